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
not make -s coverage BUILD=../yours MAKE=false 2>/dev/null
make -s clean BUILD=../yours
test "$(find ../yours ! -type d | sort)" = "$before"
pass "a folder that the build did not make keeps its own files"

for target in all dist amalgamation; do
    quietly make -j2 $target BUILD=../made
    make -s distclean BUILD=../made
    test ! -e ../made
done
mkdir -p build/src && touch build/src/small.o build/libflagtext.a # as a Makefile that keeps no records leaves it
make -s
build/examples/small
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
