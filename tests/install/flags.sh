#!/bin/bash
# The user's compiler and flags.
. tests/install/common.sh

small_tree tree
cd tree

make CC=clang CFLAGS=-O1 CPPFLAGS=-DOWN LDFLAGS=-Wl,-z,now | grep '^clang .*-DOWN -O1 .* -c ' >/dev/null
for linked in libflagtext.so examples/quickstart; do
    readelf -d build/$linked | has BIND_NOW
done
pass "the user's compiler and flags are used"

odd_flags=(CPPFLAGS="-DTEXT='\"a  #b\"'" LDFLAGS="-Wl,-rpath,'\$\$ORIGIN'")
for setting in CC=clang CFLAGS=-g "${odd_flags[@]}"; do
    make -s
    make "$setting" >../commands
    for file in src/small.o "libflagtext.so.$version" examples/quickstart; do
        has "-o build/$file" <../commands
    done
    make -q "$setting"
done
pass "other flags rebuild, and the same flags do not"

for setting in CC=clang CFLAGS=-g CPPFLAGS=-DOWN LDFLAGS=-Wl,-z,now; do
    for goals in all install 'clean all install'; do
        make -s
        # shellcheck disable=SC2086
        env "$setting" make $goals DESTDIR="$scratch/stage" >../commands
        has "-o build/src/small.o" <../commands
        has "${setting#*=} " <../commands
    done
done
pass "flags in the environment override the recorded ones, and rebuild"

make -s CC=clang
make clean all install DESTDIR="$scratch/stage" >../commands
not has clang <../commands
pass "clean forgets the recorded flags"

make -s CC=clang "${odd_flags[@]}"
cp build/libflagtext.so ../built.so
make install DESTDIR="$scratch/stage" prefix= >../commands
not has ' -c ' <../commands
cmp ../built.so ../stage/lib/libflagtext.so
make install DESTDIR="$scratch/stage" CFLAGS=-O1 | grep ' -O1 .* -c ' >/dev/null
pass "install takes what was built, unless its command line has other flags"

# A shared library that calls libc is the one that -static breaks.
printf '#include <stdio.h>\nint flagtext_small(void) { return fputs("text", stderr); }\n' >src/libc.c
make -s LDFLAGS=-static
readelf -d build/examples/quickstart | has 'no dynamic section'
readelf -d build/libflagtext.so | has libc.so
pass "LDFLAGS=-static"

make -s clean all install amalgamation dist CXX=false DESTDIR="$scratch/stage" 2>/dev/null
pass "nothing but the tests needs a C++ compiler"

test "$(make -n check)" = "$(make -n test)"
pass "make check is make test"
