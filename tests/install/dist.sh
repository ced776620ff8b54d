#!/bin/bash
# What "make dist" packs.
. tests/install/common.sh

tarball=build/flagtext-$version.tar.gz
packed() { make -s -C "$1" dist && tar -tzf "$1/$tarball" | sort; }
add_strays() { touch "$1"/{src/stray.c,src/stray.o,tests/notes.txt,examples/data/core}; }

copy_tree tree
packed tree >expected 2>notice
has "all are packed" <notice
has "flagtext-$version/src/CMakeLists.txt" <expected
pass "make dist from a bare copy"

git -C tree init -q
git -C tree add -f .
add_strays tree
packed tree | diff -u expected -
pass "make dist from git packs no stray file"

tar -xzf "tree/$tarball"
add_strays "flagtext-$version"
packed "flagtext-$version" | diff -u expected -
pass "make dist from a tarball packs no stray file"
