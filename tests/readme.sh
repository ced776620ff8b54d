#!/bin/sh
# Hands each C snippet of the README to prints.sh. The first must be examples/quickstart.c.
# Usage: readme.sh OUTPUT_FOLDER LIBRARY COMPILER...
set -eu
out=$1
shift
mkdir -p "$out" && rm -f "$out"/snippet*.c
awk -v out="$out" '/^```/ { file = $0 == "```c" ? out "/snippet" ++count ".c" : ""; next } file { print >file }' README.md
diff -u examples/quickstart.c "$out/snippet1.c"
sh tests/prints.sh "$out" "$(echo "$out"/snippet*.c)" "$@"
