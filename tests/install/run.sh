#!/bin/bash
# Tries every way into a user's build, outside the checkout. Usage: run.sh VERSION
set -euo pipefail
version=$1
checkout=$PWD
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
trap 'echo "install: failed at line $LINENO" >&2' ERR
set -E
unset MAKEFLAGS MAKELEVEL BUILD CFLAGS CPPFLAGS LDFLAGS
export LC_ALL=C
warnings=(-Wall -Wextra -Wpedantic -Werror)
quickstart=$checkout/examples/quickstart.c
passed=0

pass() { passed=$((passed + 1)) && echo "ok: $1"; }

runs_quickstart() { "$@" | diff -u <(sed -n 's|.*// prints: ||p' "$quickstart") -; }

# builds_quickstart FLAG...: as C11 and as C++11.
builds_quickstart() {
    cc -std=c11 "${warnings[@]}" "$quickstart" "$@" -o "$scratch/program"
    runs_quickstart "$scratch/program"
    c++ -std=c++11 "${warnings[@]}" -x c++ "$quickstart" -x none "$@" -o "$scratch/program"
    runs_quickstart "$scratch/program"
    c++ -std=c++11 "${warnings[@]}" "$checkout/tests/install/macros.cpp" "$@" -o "$scratch/program"
    "$scratch/program"
}

builds_with_cmake() {
    rm -rf "$scratch/cmake"
    cmake -S "$checkout/tests/install" -B "$scratch/cmake" -DVERSION="$version" "$@" >/dev/null
    cmake --build "$scratch/cmake" >/dev/null
    runs_quickstart "$scratch/cmake/quickstart"
}

# The names on standard input are exactly the functions that the headers declare.
are_the_public_functions() {
    sort | diff -u <(cc -E -P -x c <(cat "$checkout"/include/flagtext/{collide,mail}.h) -I"$checkout/include/flagtext" |
        grep -oE '\bflagtext_[a-z_]+\(' | tr -d '(' | sort -u) -
}

installs_from() {
    local prefix=$scratch/prefix-$1
    make -s -j2 -C "$2" install prefix="$prefix"
    export PKG_CONFIG_PATH=$prefix/lib/pkgconfig
    test "$(pkg-config --modversion flagtext)" = "$version"
    # shellcheck disable=SC2046
    builds_quickstart $(pkg-config --cflags --libs flagtext) -Wl,-rpath,"$prefix/lib"
    readelf -d "$scratch/program" | grep -F "[libflagtext.so.${version%%.*}]" >/dev/null
    builds_quickstart -I"$prefix/include" "$prefix/lib/libflagtext.a"
    builds_with_cmake -DCMAKE_PREFIX_PATH="$prefix"
    pass "pkg-config, static and CMake builds from the $1"
}

make -s dist BUILD="$scratch/dist"
tar -xzf "$scratch/dist/flagtext-$version.tar.gz" -C "$scratch"
tree=$scratch/flagtext-$version
installs_from tarball "$tree"
if [ -e .git ]; then
    git clone -q "file://$checkout" "$scratch/clone"
    installs_from clone "$scratch/clone"
fi

shared=$scratch/prefix-tarball/lib/libflagtext.so
nm -D --defined-only "$shared" | awk '{ print $3 }' | are_the_public_functions
test "$(readelf -d "$shared" | sed -n 's/.*NEEDED.*\[\(.*\)\.so.*/\1/p')" = libc
pass "the shared library exports the public functions, and needs libc alone"

stage="$scratch/a stage"
places=(DESTDIR="$stage" prefix=/opt/x libdir=/opt/x/lib64 includedir=/opt/headers)
make -s -C "$tree" install "${places[@]}"
grep -qx 'includedir=/opt/headers' "$stage/opt/x/lib64/pkgconfig/flagtext.pc"
test "$(grep -rlF "$stage" "$stage" || echo "status $?")" = "status 1" # no installed file names the stage
builds_with_cmake -Dflagtext_DIR="$stage/opt/x/lib64/cmake/flagtext"
touch "$stage/opt/headers/other.h"
make -s -C "$tree" uninstall "${places[@]}"
test "$(find "$stage" ! -type d)" = "$stage/opt/headers/other.h"
pass "a staged install with its own folders, and uninstall"

make -C "$tree" -j2 BUILD=own CC=clang CFLAGS=-O1 CPPFLAGS=-DOWN LDFLAGS=-Wl,-z,now >"$scratch/commands"
test "$(grep -c '^clang .*-DOWN -O1 .* -c ' "$scratch/commands")" = "$(find "$tree/src" -name '*.c' | wc -l)"
for linked in libflagtext.so examples/quickstart; do
    readelf -d "$tree/own/$linked" | grep BIND_NOW >/dev/null
done
pass "the user's compiler and flags"

make -s -C "$tree" amalgamation
mkdir "$scratch/vendor" && cp -R "$tree/build/amalgamation" "$scratch/vendor/flagtext"
for compiler in gcc clang; do
    $compiler -std=c11 -O2 "${warnings[@]}" -Wconversion -c "$scratch/vendor/flagtext/flagtext.c" -o "$scratch/flagtext.o"
    nm -g --defined-only "$scratch/flagtext.o" | awk '{ print $3 }' | are_the_public_functions
done
cc -std=c11 "${warnings[@]}" -I"$scratch/vendor" "$quickstart" "$scratch/flagtext.o" -o "$scratch/program"
runs_quickstart "$scratch/program"
pass "the amalgamation"
echo "install: $passed passed, 0 failed"
