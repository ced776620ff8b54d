#!/bin/bash
# What the Makefile may remove, and what it must leave.
. tests/install/common.sh

small_tree tree
mkdir -p My yours/{src,coverage,"flagtext-$version"}
touch {My,yours,yours/coverage,"yours/flagtext-$version"}/keep yours/src/keep.o
cd tree

before=$(find "$scratch" ! -name complaint | sort)
for path in '../My Projects/build' '../My ' '../M*' '../My;x' '../My&x' "../My'x" ../a:b ../a%b -x; do
    for target in all clean dist; do
        fails_with 'BUILD must be' make $target BUILD="$path"
    done
done
fails_with 'BUILD must be' make -n BUILD=
test "$(find "$scratch" ! -name complaint | sort)" = "$before"
pass "a BUILD that make cannot handle is refused"

make -s BUILD=../other
BUILD=../other make -s clean
test -f ../other/libflagtext.a
pass "BUILD in the environment is ignored"

before=$(find ../yours -type f | sort)
make -s clean BUILD=../yours
quietly make all dist amalgamation BUILD=../yours
not make -s coverage BUILD=../yours MAKE=false TURKISH=Makefile 2>/dev/null
make -s clean BUILD=../yours
test "$(find ../yours ! -type d | sort)" = "$before"
pass "a folder that the build did not make keeps its own files"

# None of these is a folder until the build makes "new".
for path in ../yours/new/.. ../yours/new/../ ../yours/new/../. ../new/../yours ../yours/new/../coverage ../yours/a/b/../..; do
    quietly make dist BUILD=$path
    for folder in $path ../yours ../yours/coverage; do make -s clean BUILD="$folder"; done
    test "$(find ../yours ! -type d | sort)" = "$before"
    rm -rf ../new ../yours/{new,a}
done
pass "nor does it lose them when BUILD reaches it through a new folder"

make -s amalgamation BUILD=../made
cp -R ../made/. ../yours
make -s clean BUILD=../yours
test -f ../yours/keep
make -s clean BUILD=../made/amalgamation/..
test ! -e ../made
pass "a copy of a build's mark counts for nothing"

for target in all dist amalgamation; do
    quietly make -j2 $target BUILD=../made
    make -s clean BUILD=../made
    test ! -e ../made
done
mkdir -p build/src && touch build/src/small.o build/libflagtext.a # with no mark and no record
make -s
build/examples/quickstart
make -s clean
test ! -e build
pass "build/, and a folder that the build made, go whole"

# A slow rm makes sure that clean would lose the race.
mkdir ../slow
printf '#!/bin/sh\n[ "$1" != -rf ] || sleep 1\nexec %s "$@"\n' "$(command -v rm)" >../slow/rm && chmod +x ../slow/rm
make -s
PATH=$scratch/slow:$PATH make -s -j2 clean all
test -f build/libflagtext.a
pass "make -j2 clean all"
