#!/bin/bash
# A CMake project that builds flagtext from source.
. tests/install/common.sh
export CFLAGS=-O0

make -s -C "$checkout" dist BUILD="$scratch/dist"
copy_tree "a tree"

# builds WAY FROM
builds() {
    builds_with_cmake "$1" "$quickstart" -DFROM="$2"
    runs_quickstart cmake/program
    not needs_flagtext cmake/program
    builds_with_cmake "$1" "$quickstart" -DFROM="$2" -DBUILD_SHARED_LIBS=ON
    runs_quickstart cmake/program
    needs_flagtext cmake/program
    exports_the_public_functions "$(find cmake -name "libflagtext.so.$version")"
}

builds fetch "$scratch/dist/flagtext-$version.tar.gz"
pass "CMake's FetchContent, static and shared"
builds subdirectory "$scratch/a tree"
pass "CMake's add_subdirectory, static and shared"
