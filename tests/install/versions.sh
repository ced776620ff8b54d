#!/bin/bash
# Which requests the installed CMake package answers.
. tests/install/common.sh

small_tree tree
mkdir project

# finds REQUEST POINTER_SIZE
finds() {
    printf '%s\n' 'cmake_minimum_required(VERSION 3.19)' 'project(consumer NONE)' \
        "find_package(flagtext $1 REQUIRED PATHS $scratch/prefix NO_DEFAULT_PATH)" >project/CMakeLists.txt
    rm -rf cmake
    cmake -G Ninja -S project -B cmake -DCMAKE_SIZEOF_VOID_P="${2-}"
}

make -s -C tree install prefix="$scratch/prefix"
for request in '' "$major" "$major.0" "$version" '1...<99' "0.1...$version" "$version...99"; do
    quietly finds "$request"
done
for request in 99 1.2 2 "$major.99" 0.1...0.9 "0.1...<$version" 98...99; do
    fails_with "version: $version" finds "$request"
done
pass "versions and version ranges"

# The size is that of the library that was built, whatever compiler the install would choose. No C library is
# needed for the other machine, since the small tree calls none.
for machine in i686:4:8 x86_64:8:4; do
    IFS=: read -r processor size other <<<"$machine"
    make -s -C tree build/libflagtext.{a,so} CC="clang --target=$processor-linux-gnu" CFLAGS=-ffreestanding \
        LDFLAGS='-fuse-ld=lld -nostdlib'
    make -s -C tree install prefix="$scratch/prefix"
    quietly finds "$major" "$size"
    fails_with "$size-byte pointers" finds "$major" "$other"
done
pass "the pointer size"
