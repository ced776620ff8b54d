#!/bin/sh
# Checks that each relative link in the docs leads to a file or folder. Code, in fences or backquotes, has no links.
set -eu
# shellcheck disable=SC2016 # the program is awk's
links=$(find README.md include src examples tests -name '*.md' -exec awk '
    function report(target) {
        sub(/[# ].*/, "", target)
        if (target != "" && target !~ /^[a-z]+:/) print FILENAME, FNR, target
    }
    /^ *```/ { fenced = !fenced }
    fenced { next }
    /^\[[^]]*\]: / { sub(/^[^]]*\]: */, ""); report($0); next }
    {
        gsub(/`[^`]*`/, "")
        for (rest = $0; match(rest, /\]\([^)]*\)/); rest = substr(rest, RSTART + RLENGTH))
            report(substr(rest, RSTART + 2, RLENGTH - 3))
    }' {} +)
[ -n "$links" ] || { echo 'links: the docs have none' >&2 && exit 1; }

echo "$links" | {
    status=0
    while read -r page line target; do
        [ -e "$(dirname "$page")/$target" ] || { echo "$page:$line: there is no $target" >&2 && status=1; }
    done
    exit $status
}
