#!/bin/bash
# The user's compiler and flags.
. tests/install/common.sh

small_tree tree
cd tree

make CC=clang CFLAGS=-O1 CPPFLAGS=-DOWN LDFLAGS=-Wl,-z,now | grep '^clang .*-DOWN -O1 .* -c ' >/dev/null
for linked in libflagtext.so examples/small; do
    readelf -d build/$linked | has BIND_NOW
done
pass "the user's compiler and flags are used"

odd_flags=(CPPFLAGS="-DTEXT='\"a  #b\"'" LDFLAGS="-Wl,-rpath,'\$\$ORIGIN'")
for setting in CC=clang CFLAGS=-g "${odd_flags[@]}"; do
    make -s
    make "$setting" >../commands
    for file in src/small.o "libflagtext.so.$version" examples/small; do
        has "-o build/$file" <../commands
    done
    make -q "$setting"
done
pass "other flags rebuild, and the same flags do not"

make -s CC=clang "${odd_flags[@]}"
cp build/libflagtext.so ../built.so
make install DESTDIR="$scratch/stage" prefix= >../commands
not has ' -c ' <../commands
cmp ../built.so ../stage/lib/libflagtext.so
make install DESTDIR="$scratch/stage" CFLAGS=-O1 | has '-O1 -fPIC -c'
pass "install takes what was built, unless its command line has other flags"

# A shared library that calls libc is the one that -static breaks.
printf '#include <stdio.h>\nint flagtext_small(void) { return fputs("text", stderr); }\n' >src/libc.c
make -s LDFLAGS=-static
readelf -d build/examples/small | has 'no dynamic section'
readelf -d build/libflagtext.so | has libc.so
pass "LDFLAGS=-static"

test "$(make -n check)" = "$(make -n test)"
pass "make check is make test"
