#!/bin/bash
# The installed library, from the tarball and from a clone: pkg-config, find_package, C++ and the exports.
. tests/install/common.sh
export CFLAGS=-O0

# builds_quickstart FLAG...
builds_quickstart() {
    cc -std=c11 "${warnings[@]}" "$quickstart" "$@" -o program
    runs_quickstart ./program
}

# installs_from NAME TREE MAKE_ARGUMENT...
installs_from() {
    local prefix=$scratch/prefix-$1
    make -s -j2 -C "$2" install prefix="$prefix" "${@:3}"
    export PKG_CONFIG_PATH=$prefix/lib/pkgconfig
    test "$(pkg-config --modversion flagtext)" = "$version"
    # shellcheck disable=SC2046
    builds_quickstart $(pkg-config --cflags --libs flagtext) -Wl,-rpath,"$prefix/lib"
    needs_flagtext program
    builds_quickstart -I"$prefix/include" "$prefix/lib/libflagtext.a"
    builds_with_cmake package "$quickstart" -DCMAKE_PREFIX_PATH="$prefix"
    runs_quickstart cmake/program
    runs_quickstart cmake/program-static
    needs_flagtext cmake/program
    not needs_flagtext cmake/program-static
    pass "pkg-config, static and CMake builds from the $1"
}

make -s -C "$checkout" dist BUILD="$scratch/dist"
tar -xzf "dist/flagtext-$version.tar.gz"
installs_from tarball "flagtext-$version"
if [ -e "$checkout/.git" ]; then
    git clone -q "file://$checkout" clone
    installs_from clone clone
fi

lib=$scratch/prefix-tarball/lib
exports_the_public_functions "$lib/libflagtext.so"
test "$(readelf -d "$lib/libflagtext.so" | sed -n 's/.*NEEDED.*\[\(.*\)\.so.*/\1/p')" = libc
make -s -j2 -C "flagtext-$version" build/libflagtext.so CFLAGS=-fvisibility=hidden
exports_the_public_functions "flagtext-$version/build/libflagtext.so"
pass "the shared library exports the public functions, also with -fvisibility=hidden, and needs libc alone"

diff -r "$checkout/include/flagtext" prefix-tarball/include/flagtext
c++ -std=c++17 "${warnings[@]}" -Iprefix-tarball/include "$checkout/tests/install/header.cpp" "$lib/libflagtext.a" -o program
./program
pass "every header is installed from the tarball, and the C++ one works there"
