#!/bin/sh
# Compiles and runs whole programs. The output of each must be what its "// prints: " comments say.
# Usage: prints.sh OUTPUT_FOLDER 'SOURCE...' LIBRARY COMPILER...
set -eu
out=$1 sources=$2 library=$3
shift 3
mkdir -p "$out"

count=0
for source in $sources; do
    "$@" -Wall -Wextra -Wpedantic -Werror "$source" "$library" -o "$out/program"
    "$out/program" </dev/null >"$out/output" || { echo "$source: exit status $?" >&2 && exit 1; }
    sed -n 's|.*// prints: ||p' "$source" | diff -u -L "$source" -L output - "$out/output"
    count=$((count + 1))
done
echo "${out##*/}: $count passed, 0 failed"
