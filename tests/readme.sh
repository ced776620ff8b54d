#!/bin/sh
# Hands the docs' samples in one language to prints.sh, each in a file named after its page and line.
# Usage: readme.sh c|cpp|py OUTPUT_FOLDER LIBRARY COMPILER...
set -eu
language=$1 out=$2
shift 2
mkdir -p "$out" && rm -f "$out"/*."$language"

# shellcheck disable=SC2016 # the program is awk's
samples=$(find README.md include src examples tests -name '*.md' -exec awk -v out="$out" -v language="$language" '
    BEGIN { tags["c"] = "c"; tags["cpp"] = "cpp|c[+][+]|cxx"; tags["py"] = "python3?|py" }
    /^ *```/ {
        if (file) close(file)
        file = ""
        if (tolower($0) ~ "^ *``` *(" tags[language] ")([ \r].*)?$") {
            indent = index($0, "`")
            file = FILENAME
            gsub("[/ ]", "-", file)
            file = out "/" file "-" FNR "." language
            printf "" >file
            print file
        }
        next
    }
    file { print substr($0, indent) >file }' {} +)

if [ "$language" = c ]; then
    first=$(echo "$samples" | grep -F "$out/README.md-" | head -n 1)
    [ -n "$first" ] || { echo 'README.md has no C sample' >&2 && exit 1; }
    diff -u examples/quickstart.c "$first"
fi
sh tests/prints.sh "$out" "$samples" "$@"
