#!/bin/sh
# Builds the library and the examples without a warning for other targets, and runs the unit suites and a tool
# on each. Then tries a Windows DLL. Usage: run.sh OUTPUT_FOLDER. Needs these Debian packages:
#   qemu-user gcc-i686-linux-gnu libc6-dev-i386-cross gcc-s390x-linux-gnu libc6-dev-s390x-cross
#   gcc-aarch64-linux-gnu libc6-dev-arm64-cross gcc-mingw-w64-x86-64 wine wine64 musl-tools tcc
#   cmake meson ninja-build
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
    for file in src/*.c examples/*.c examples/*/*.c examples/tools/*/*.c; do
        object=$(echo "$file" | tr / -)
        "$@" -std=c11 -O2 -Iinclude -Wall -Wextra -Wpedantic -Wconversion -Werror -c "$file" -o "$out/$object.o"
    done
    "$@" "$out"/examples-tools-collide-lint-*.o "$out"/examples-tools-common-*.o "$out"/src-*.o -o "$out/lint.exe"
    "$emulator" "$out/lint.exe" <examples/data/items.txt 2>&1 | grep -q ':18:40: error: .*"COLLIDE_GLASS"?'
    "$@" -std=c11 -O2 -Iinclude -Itests/cross tests/unit/*.c tests/cross/check.c "$out"/src-*.o -o "$out/unit.exe"
    "$emulator" "$out/unit.exe"
}

# dll NAME DLL PROGRAM: the DLL exports the public functions alone, and the quickstart runs with it.
dll() {
    printf 'A Windows DLL from %s: ' "$1"
    sh tests/public-functions.sh >"$out/expected"
    x86_64-w64-mingw32-objdump -p "$2" | sed -n '/Name Pointer. Table/,/^$/s/^[[:space:]]*\[ *[0-9].* //p' |
        LC_ALL=C sort | diff -u "$out/expected" -
    x86_64-w64-mingw32-objdump -p "$3" | grep -qF "DLL Name: ${2##*/}"
    sed -n 's|.*// prints: ||p' examples/quickstart.c >"$out/expected"
    WINEPATH=${2%/*} wine "$3" >"$out/output"
    tr -d '\r' <"$out/output" | diff -u "$out/expected" -
    echo ok
}

dlls() {
    scratch=$(mktemp -d)
    trap 'rm -rf "$scratch"' EXIT
    mingw=x86_64-w64-mingw32-gcc

    $mingw -std=c11 -Iinclude -DFLAGTEXT_BUILD_SHARED -shared src/*.c -o "$scratch/flagtext.dll"
    $mingw -std=c11 -Iinclude examples/quickstart.c "$scratch/flagtext.dll" -o "$scratch/program.exe"
    dll 'the sources' "$scratch/flagtext.dll" "$scratch/program.exe"

    cmake -G Ninja -S tests/install/cmake -B "$scratch/cmake" -DCMAKE_SYSTEM_NAME=Windows -DCMAKE_C_COMPILER=$mingw \
        -DBUILD_SHARED_LIBS=ON -DWAY=subdirectory -DFROM="$PWD" -DSOURCE="$PWD/examples/quickstart.c" >/dev/null
    ninja --quiet -C "$scratch/cmake"
    dll CMake "$scratch/cmake/flagtext/libflagtext.dll" "$scratch/cmake/program.exe"

    mkdir -p "$scratch/project/subprojects/flagtext"
    cp tests/install/meson/meson.build examples/quickstart.c "$scratch/project"
    cp -R include src src/package/meson.build "$scratch/project/subprojects/flagtext"
    printf '%s\n' '[binaries]' "c = '$mingw'" "ar = '$mingw-ar'" "strip = '${mingw%gcc}strip'" '[host_machine]' \
        "system = 'windows'" "cpu_family = 'x86_64'" "cpu = 'x86_64'" "endian = 'little'" >"$scratch/mingw.ini"
    meson setup --cross-file "$scratch/mingw.ini" "$scratch/meson" "$scratch/project" >/dev/null
    ninja --quiet -C "$scratch/meson"
    dll Meson "$scratch"/meson/subprojects/flagtext/libflagtext-*.dll "$scratch/meson/program.exe"
}

target '32-bit x86' qemu-i386 i686-linux-gnu-gcc -static
target '32-bit x86 with SSE2' qemu-i386 i686-linux-gnu-gcc -static -msse2
target 's390x, big-endian' qemu-s390x s390x-linux-gnu-gcc -static
target 'aarch64' qemu-aarch64 aarch64-linux-gnu-gcc -static
target 'x86-64 with musl' env musl-gcc -static
target 'x86-64 with tcc, without GNU builtins' env tcc
target 'Windows x86-64' wine x86_64-w64-mingw32-gcc
dlls
