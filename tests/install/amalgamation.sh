#!/bin/bash
# The two generated files, copied into a project.
. tests/install/common.sh

make -s -C "$checkout" amalgamation BUILD="$scratch/build"
mkdir vendor && cp -R build/amalgamation vendor/flagtext
for compiler in gcc clang; do
    $compiler -std=c11 -O2 -Wall -Wextra -Wpedantic -Wconversion -Werror -c vendor/flagtext/flagtext.c
    nm -g --defined-only flagtext.o | awk '{ print $3 }' | are_the_public_functions
    for switch in -DFLAGTEXT_NO_SIMD -DFLAGTEXT_NO_FAST; do
        $compiler -std=c11 -Wall -Wextra -Werror $switch -fsyntax-only vendor/flagtext/flagtext.c
    done
done
cc -std=c11 -Wall -Wextra -Wpedantic -Werror -Ivendor "$quickstart" flagtext.o -o program
runs_quickstart ./program
pass "the amalgamation"

c++ -std=c++17 -Wall -Wextra -Wpedantic -Werror -Ivendor "$checkout/tests/install/header.cpp" flagtext.o -o program
./program
pass "the C++ header beside it"
