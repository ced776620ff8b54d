#!/bin/bash
# The C headers and their macros in a user's program, and how much of the library that program links.
. tests/install/common.sh

make -s -C "$checkout" BUILD="$scratch/build" CFLAGS=-O0 "$scratch/build/libflagtext.a"
compilers=('gcc -x c -std=c11' 'clang -x c -std=c11' {g++,clang++}' -x c++ -std=c++11')

# builds COMPILER SOURCE OPTION...
builds() { $1 "${warnings[@]}" -I"$checkout/include" "${@:2}" -x none build/libflagtext.a -o program; }

for compiler in "${compilers[@]}" {gcc,clang}' -x c -std=gnu99' 'gcc -x c -std=c11 -fshort-enums -funsigned-char'; do
    for level in -O0 -O2; do
        builds "$compiler" "$checkout/tests/install/one-line.c" -DWITH_TABLE $level
        ./program
    done
done
pass "a set in one line has no warning as GNU C99, C11 or C++11, used or not"

for compiler in {g++,clang++}' -std=c++'{11,20}; do
    builds "$compiler" "$checkout/tests/install/macros.cpp"
    ./program
done
pass "nor has a table, as C++11 or C++20"

# list_of MACRO COUNT: a program with that many constants, whose names together pass C's 4,095 bytes for a string.
list_of() {
    local names
    names=$(seq -s , -f 'A_CONSTANT_WITH_A_NAME_OF_SOME_LENGTH_%g' "$2")
    printf '%s\n' '#include <flagtext/flagtext.h>' "enum { ${names//,/ = 1,} };" "$1(set, \"word\", \"\", $names);" \
        "int main(void) { return flagtext_count(set()) != $2; }" >list.c
}
for compiler in "${compilers[@]}"; do
    for macro in FLAGTEXT_FLAGS FLAGTEXT_ENUM; do
        list_of $macro 120
        builds "$compiler" list.c
        ./program
        for count in 121 300; do
            list_of $macro $count
            fails_with 'up to 120 constants' builds "$compiler" list.c
        done
    done
done
pass "120 constants compile, and more do not"

printf '%s\n' '#include <flagtext/flagtext.h>' '#define NONE 0' 'enum { RED = 1 };' \
    'FLAGTEXT_ENUM(set, "team", "", NONE, RED);' 'int main(void) { return flagtext_count(set()) != 2; }' >prefix.c
sed 's/ "",//' prefix.c >no-prefix.c
for compiler in "${compilers[@]}"; do
    builds "$compiler" prefix.c
    ./program
    fails_with 'error' builds "$compiler" no-prefix.c -w
done
pass "a list with no prefix does not compile, even if it starts with 0"

# body STATEMENTS: a function that has a set and a buffer.
body() { printf '%s\n' '#include <flagtext/flagtext.h>' "int f(const flagtext_set *set, char *text) { $1 }" >body.c; }
compiles() { $1 -I"$checkout/include" -c body.c "${@:2}"; }
for compiler in "${compilers[@]:0:2}"; do
    for macro in FLAGTEXT_{PARSE,EDIT,LOAD}; do
        body "int v = 0; return (int)$macro(set, text, &v, NULL);"
        compiles "$compiler" "${warnings[@]}"
        body "int v = 0; $macro(set, text, &v, NULL); return v;"
        fails_with 'unused-result' compiles "$compiler" -Werror
        for type in 'const int' 'volatile int' '_Atomic int' bool float double 'int *' 'struct { int i; }' __int128; do
            body "static $type v; return $macro(set, text, &v, NULL);"
            fails_with 'eneric' compiles "$compiler" -w
        done
        for variable in v '(void *)&v'; do
            body "int v = 0; return $macro(set, text, $variable, NULL);"
            fails_with 'eneric' compiles "$compiler" -w
        done
    done
    for call in '*FLAGTEXT_TEXT(set, v)' 'FLAGTEXT_FORMAT(set, v, text, 8)'; do
        body "static const volatile long v; return $call;"
        compiles "$compiler" -w
        for type in double 'int *' __int128; do
            body "static $type v; return $call;"
            fails_with 'error' compiles "$compiler" -w
        done
    done
done
pass "a variable of a wrong type does not compile, and a status must be used"

for compiler in "${compilers[@]:2}"; do
    for call in FLAGTEXT_{PARSE,EDIT,LOAD}'(set, text, &v, 0)' '*FLAGTEXT_TEXT(set, v)' 'FLAGTEXT_FORMAT(set, v, text, 8)'; do
        body "int v = 0; return $call;"
        fails_with 'is for C. In C++, include flagtext.hpp' compiles "$compiler"
    done
done
pass "in C++, the typed macros point to flagtext.hpp"

printf '%s\n' '#include <flagtext/flagtext.h>' 'const char *f(int v) { return FLAGTEXT_TEXT(NULL, v); }' >body.c
fails_with 'return-local-addr' compiles gcc -O2 -Werror
pass "returning the text of FLAGTEXT_TEXT gets a warning"

fast_path_in() { comm -12 <(symbols_of -g build/src/fast{,_table}.o) <(symbols_of "$1"); }
builds cc "$checkout/tests/install/one-line.c" -Wl,--gc-sections -DWITH_TABLE
test -n "$(fast_path_in program)"
builds cc "$checkout/tests/install/one-line.c" -Wl,--gc-sections -O2
fast_path_in program | diff -u /dev/null -
pass "a program whose sets are all in one line links none of the fast path"

builds 'c++ -std=c++17' "$checkout/tests/install/header.cpp" -Wl,--gc-sections -O2
fast_path_in program | diff -u /dev/null -
pass "nor does one whose sets are those of C++ enums"
