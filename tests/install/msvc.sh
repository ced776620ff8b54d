#!/bin/bash
# The flags that CMake and Meson choose for a compiler with MSVC's command line: clang-cl. Nothing is built.
. tests/install/common.sh

small_tree tree
PATH=$(dirname "$(realpath "$(command -v clang)")"):$PATH
mkdir headers && touch headers/stdio.h # Meson compiles a file that includes it
export INCLUDE=$scratch/headers

quietly cmake -G Ninja -S tree/src -B cmake -DCMAKE_SYSTEM_NAME=Windows -DCMAKE_C_COMPILER=clang-cl \
    -DCMAKE_TRY_COMPILE_TARGET_TYPE=STATIC_LIBRARY
has /std:c11 <cmake/build.ninja

cp tree/src/package/meson.build tree
printf '%s\n' '[binaries]' "c = 'clang-cl'" "ar = 'llvm-lib'" '[host_machine]' \
    "system = 'windows'" "cpu_family = 'x86_64'" "cpu = 'x86_64'" "endian = 'little'" >windows.ini
quietly meson setup --cross-file windows.ini meson tree
has /std:c11 <meson/build.ninja
pass "CMake and Meson ask MSVC for C11"
