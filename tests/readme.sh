#!/bin/sh
# Compiles and runs each C snippet of the README. Its output must be what its "// prints: " comments say.
# Usage: readme.sh OUTPUT_FOLDER LIBRARY COMPILER...
set -eu
out=$1 library=$2
shift 2
rm -rf "$out" && mkdir -p "$out"
awk -v out="$out" '/^```/ { file = $0 == "```c" ? out "/snippet" ++count ".c" : ""; next } file { print >file }' README.md
diff -u examples/quickstart.c "$out/snippet1.c"

count=0
for snippet in "$out"/snippet*.c; do
    "$@" -Wall -Wextra -Wpedantic -Werror "$snippet" "$library" -o "$out/program"
    "$out/program" >"$out/output"
    sed -n 's|.*// prints: ||p' "$snippet" | diff -u - "$out/output"
    count=$((count + 1))
done
echo "readme: $count passed, 0 failed"
