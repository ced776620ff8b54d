#!/bin/sh
# Fails each allocation of each tool in turn. The tool must say so, and stop with status 2.
# Usage: no-memory.sh FOLDER LIBRARY COMPILER..., from the top of the repository. The linker must have --wrap.
set -u
folder=$1 library=$2
shift 2
mkdir -p "$folder" && cp examples/data/* "$folder" || exit
for tool in collide-lint flagcalc mail-flags; do
    "$@" -O0 examples/tools/$tool/*.c examples/tools/common/*.c tests/tools/no-memory.c "$library" \
        -Wl,--wrap=malloc,--wrap=calloc,--wrap=realloc,--wrap=fopen -o "$folder/$tool" || exit
done
cd "$folder" || exit
export ASAN_OPTIONS=detect_leaks=0 # a tool that stops frees nothing

total=0
starve() {
    number=1
    while rm -f failed; FAIL_ALLOCATION=$number "./$@" <maildir.txt >output 2>errors; status=$?; [ -e failed ]; do
        if [ $status != 2 ] || [ "$(tail -n 1 errors)" != "$1: out of memory" ]; then
            echo "no-memory: allocation $number failed, and $* ended with status $status" >&2
            exit 1
        fi
        number=$((number + 1)) total=$((total + 1))
    done
    [ $number -gt 1 ] && [ $status = 0 ] || { echo "no-memory: $* does not work as it should" >&2; exit 1; }
}

printf 'r\nR\n' >jmap # hides a ready-made set, and is built a second time, with exact case
starve flagcalc --edit=glued surfaces.txt liquid -slime+ladder
starve flagcalc jmap R
printf 'enum {\nA, // One\n/* Two */ B = A + 2\n};\n' >enum.h
starve flagcalc enum.h
starve collide-lint boxes.txt
starve mail-flags --keywords dovecot-keywords edit +Work
echo "no-memory: $total allocations failed in turn"
