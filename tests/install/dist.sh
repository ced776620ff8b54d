#!/bin/bash
# What "make dist" packs.
. tests/install/common.sh

tarball=build/flagtext-$version.tar.gz
packed() { make -s -C "$1" dist && tar -tzf "$1/$tarball" | sort; }
add_strays() { touch "$1"/{src/stray.c,src/stray.o,tests/notes.txt,examples/data/core}; }

copy_tree tree
touch "tree/examples/data/a b" "tree/examples/data/*"
packed tree >expected 2>notice
has "all are packed" <notice
for file in "$checkout"/{src/CMakeLists.txt,include/{README.md,CHANGELOG.md,flagtext/*}}; do
    has "flagtext-$version/${file#"$checkout/"}" <expected
done
pass "make dist from a bare copy"

git -C tree init -q
git -C tree add -f .
add_strays tree
packed tree | diff -u expected -
pass "make dist from git packs no stray file"

mkdir applets && busybox --install -s applets
PATH=$scratch/applets:$PATH packed tree | diff -u expected -
pass "make dist with BusyBox's tar and its other tools"

tar -xzf "tree/$tarball"
add_strays "flagtext-$version"
packed "flagtext-$version" | diff -u expected -
pass "make dist from a tarball packs no stray file"
