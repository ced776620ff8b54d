#!/bin/bash
# The generated files, copied into a project.
. tests/install/common.sh

make -s -C "$checkout" amalgamation BUILD="$scratch/build"
cp -R build/amalgamation flagtext
test "$(echo flagtext/*)" = 'flagtext/flagtext.c flagtext/flagtext.h flagtext/flagtext.hpp'
has "flagtext $version " <flagtext/flagtext.c
for compiler in gcc clang; do
    $compiler -std=c11 -O2 "${warnings[@]}" -c flagtext/flagtext.c
    symbols_of -g flagtext.o | are_the_public_functions
    for switch in -DFLAGTEXT_NO_SIMD -DFLAGTEXT_NO_FAST; do
        $compiler -std=c11 "${warnings[@]}" $switch -fsyntax-only flagtext/flagtext.c
    done
done
pass "the amalgamation"

c++ -std=c++17 "${warnings[@]}" -I. "$checkout/tests/install/header.cpp" flagtext.o -o program
./program
pass "the C++ header beside it"

cd flagtext
sed 's|<flagtext/.*>|"flagtext.h"|' "$quickstart" >app.c
command=$(grep -o 'cc -std=c11 [^`]*app.c flagtext.c' "$checkout/src/package/README.md")
has "$command" <"$checkout/README.md"
$command
runs_quickstart ./a.out
# Here every function is in one file, so the fast path's are told by the files that they came from.
cc -std=c11 -I"$checkout/include" -c "$checkout"/src/fast{,_table}.c
test -n "$(comm -12 <(symbols_of -g fast*.o) <(symbols_of ../flagtext.o))"
comm -12 <(symbols_of -g fast*.o) <(symbols_of a.out) | diff -u /dev/null -
symbols_of a.out | not has flagtext_new
pass "the documented command drops the code that a program does not use"
