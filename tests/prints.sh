#!/bin/sh
# Runs whole programs. The output of each must be what its "// prints: " or "# prints: " comments say.
# Usage: prints.sh OUTPUT_FOLDER 'SOURCE...' LIBRARY COMPILER...
# For Python, LIBRARY is the shared one, which the program finds in FLAGTEXT_LIBRARY, and COMPILER is the interpreter.
set -eu
out=$1 sources=$2 library=$3
shift 3
mkdir -p "$out"

fail() { echo "$1" >&2 && exit 1; }

count=0
for source in $sources; do
    sed -nE 's,.*(//|#) prints:( |$),,p' "$source" >"$out/expected"
    [ -s "$out/expected" ] || fail "$source: no \"prints: \" comment says what it prints"
    case $source in
    *.py) FLAGTEXT_LIBRARY=$library "$@" "$source" ;;
    *) "$@" -Wall -Wextra -Wpedantic -Werror "$source" "$library" -o "$out/program" && "$out/program" ;;
    esac </dev/null >"$out/output" || fail "$source: exit status $?"
    diff -u -L "$source" -L output "$out/expected" "$out/output"
    count=$((count + 1))
done
[ $count -gt 0 ] || fail "${out##*/}: no program was given"
echo "${out##*/}: $count passed, 0 failed"
