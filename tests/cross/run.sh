#!/bin/sh
# Builds the library and the examples without a warning for other targets, and runs the unit suites and a tool
# on each. Usage: run.sh OUTPUT_FOLDER. Needs these Debian packages:
#   qemu-user gcc-i686-linux-gnu libc6-dev-i386-cross gcc-s390x-linux-gnu libc6-dev-s390x-cross
#   gcc-aarch64-linux-gnu libc6-dev-arm64-cross gcc-mingw-w64-x86-64 wine wine64 musl-tools tcc
set -eu
mkdir -p "$1"
out=$(cd "$1" && pwd)
export WINEPREFIX="$out/wine" WINEDEBUG=-all

# target NAME EMULATOR COMPILER...
target() {
    name=$1 emulator=$2
    shift 2
    printf '%s: ' "$name"
    rm -f "$out"/*.o
    for file in src/*.c examples/*.c; do
        case $file in src/*) object=lib-${file##*/} ;; *) object=${file##*/} ;; esac
        "$@" -std=c11 -O2 -Iinclude -Wall -Wextra -Wpedantic -Wconversion -Werror -c "$file" -o "$out/$object.o"
    done
    "$@" "$out/collide-lint.c.o" "$out"/lib-*.o -o "$out/lint.exe"
    "$emulator" "$out/lint.exe" <examples/data/items.txt 2>&1 | grep -q ':18:40: error: .*"COLLIDE_GLASS"?'
    "$@" -std=c11 -O2 -Iinclude -Itests/cross tests/unit/*.c tests/cross/check.c "$out"/lib-*.o -o "$out/unit.exe"
    "$emulator" "$out/unit.exe"
}

target '32-bit x86' qemu-i386 i686-linux-gnu-gcc -static
target '32-bit x86 with SSE2' qemu-i386 i686-linux-gnu-gcc -static -msse2
target 's390x, big-endian' qemu-s390x s390x-linux-gnu-gcc -static
target 'aarch64' qemu-aarch64 aarch64-linux-gnu-gcc -static
target 'x86-64 with musl' env musl-gcc -static
target 'x86-64 with tcc, without GNU builtins' env tcc
target 'Windows x86-64' wine x86_64-w64-mingw32-gcc
