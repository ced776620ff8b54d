#!/bin/sh
# Runs the "$ " lines of each transcript beside this file, and compares the transcript that this makes with the
# stored one. In it, standard error is marked "! " and an exit status other than 0 is "[status]".
# Usage: run.sh FOLDER_OF_THE_BUILT_EXAMPLES. The new transcripts stay in that folder.
set -u
built=$(cd "$1" && pwd) && here=$(cd "$(dirname "$0")" && pwd) || exit
export PATH="$built:$PATH" LC_ALL=C
scratch=$(mktemp -d) || exit
trap 'cd / && rm -rf "$scratch"' EXIT
trap 'exit 1' HUP INT TERM

replay() {
    while IFS= read -r line; do
        case $line in
        '#'* | '') printf '%s\n' "$line" ;;
        '$ '*)
            printf '%s\n' "$line"
            sh -c "${line#??}" </dev/null 2>"$scratch/errors"
            status=$?
            sed 's/^/! /' "$scratch/errors"
            [ $status = 0 ] || echo "[$status]"
            ;;
        esac
    done
}

passed=0 failed=0
for stored in "$here"/*.txt; do
    actual=$built/${stored##*/}
    cp -R "$here/../../examples/data" "$scratch/${stored##*/}" && cd "$scratch/${stored##*/}" || exit
    replay <"$stored" >"$actual"
    if diff -u "$stored" "$actual"; then passed=$((passed + 1)); else failed=$((failed + 1)); fi
done
echo "tools: $passed passed, $failed failed"
[ $failed = 0 ]
