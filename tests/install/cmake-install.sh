#!/bin/bash
# What CMake installs, for a parent project and for flagtext alone.
. tests/install/common.sh

small_tree tree
small=$scratch/tree/examples/quickstart.c
prefix="$scratch/a prefix"

installs() {
    rm -rf "$prefix"
    quietly cmake --install cmake --prefix "$prefix"
    rm -rf cmake
}

parent_installs() {
    builds_with_cmake subdirectory "$small" -DFROM="$scratch/tree" -DCMAKE_INSTALL_LIBDIR=lib "$@"
    installs
}

has_only_the_program() { test "$(find "$prefix" ! -type d)" = "$prefix/bin/program"; }

is_a_package() {
    diff -r tree/include/flagtext "$prefix/include/flagtext"
    builds_with_cmake package "$small" -DCMAKE_PREFIX_PATH="$prefix"
    cmake/program
    builds_with_pkg_config "$small" "$prefix"
}

parent_installs -DBUILD_SHARED_LIBS=ON -DEXPORTS=ON
needs_flagtext "$prefix/bin/program"
"$prefix/bin/program"
has flagtext::flagtext <"$prefix/lib/cmake/parent/parent.cmake"
is_a_package
parent_installs -DBUILD_SHARED_LIBS=ON -DFLAGTEXT_INSTALL=OFF
has_only_the_program
pass "a parent installs and exports a shared flagtext, unless FLAGTEXT_INSTALL is off"

parent_installs
has_only_the_program
"$prefix/bin/program"
parent_installs -DFLAGTEXT_INSTALL=ON -DEXPORTS=ON
is_a_package
pass "a parent installs and exports a static flagtext only if FLAGTEXT_INSTALL is on"

rm -rf cmake
quietly cmake -G Ninja -S tree/src -B cmake -DCMAKE_INSTALL_LIBDIR=lib
quietly cmake --build cmake
installs
is_a_package
pass "CMake installs flagtext alone"
