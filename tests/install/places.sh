#!/bin/bash
# Where and how "make install" writes, and the paths that it refuses.
. tests/install/common.sh

small_tree tree
small=$scratch/tree/examples/quickstart.c
run_make() { make -s -C "$scratch/tree" "$@"; }

mkdir refused
for setting in prefix={relative,\~/x,/a\"b,/a\\b,/a\#b,/a\;b,/a\|b,/a\$\$b,'/a ',$'/a\tb',$'/a\nb'} \
    {PREFIX,exec_prefix,libdir,includedir}=relative libdir= DESTDIR=\~/x; do
    before=$(find tree refused)
    for target in install install-strip uninstall; do
        HOME=$scratch/refused fails_with Stop. run_make $target DESTDIR="$scratch/refused/" "$setting"
    done
    test "$(find tree refused)" = "$before"
done
pass "a path that cannot work is refused before anything is written"

odd="$scratch/Tom's R&D"
run_make install PREFIX="$odd"
builds_with_pkg_config "$small" "$odd"
builds_with_cmake package "$small" -DCMAKE_PREFIX_PATH="$odd"
diff -r tree/include/flagtext "$odd/include/flagtext"
run_make uninstall PREFIX="$odd"
test -z "$(find "$odd" ! -type d)"
pass "a prefix with a space, & and '"

run_make install prefix="$scratch/here"
mv here there
builds_with_pkg_config "$small" "$scratch/there" --define-variable=prefix="$scratch/there"
builds_with_pkg_config "$small" "$scratch/there" --define-prefix
builds_with_cmake package "$small" -DCMAKE_PREFIX_PATH="$scratch/there"
pass "an installed tree can move"

stage="$scratch/a stage"
places=(DESTDIR="$stage" prefix=/opt/x libdir=/opt/x/lib64 includedir=/opt/headers)
run_make install "${places[@]}"
grep -qx 'includedir=/opt/headers' "$stage/opt/x/lib64/pkgconfig/flagtext.pc"
not grep -rF "$stage" "$stage"
builds_with_cmake package "$small" -Dflagtext_DIR="$stage/opt/x/lib64/cmake/flagtext"
touch "$stage/opt/headers/other.h"
run_make uninstall "${places[@]}"
test "$(find "$stage" ! -type d)" = "$stage/opt/headers/other.h"
pass "a staged install with its own folders, and uninstall"

run_make install DESTDIR="$scratch/plain" prefix=/p exec_prefix=/e CFLAGS=-g INSTALL='install -v' | has libflagtext.a
test -f plain/p/include/flagtext/flagtext.h
run_make install-strip DESTDIR="$scratch/stripped" prefix=/p exec_prefix=/e
has_debug_info() { readelf -S "$1" | has .debug_info; }
for library in e/lib/libflagtext.{a,so}; do
    has_debug_info "plain/$library"
    not has_debug_info "stripped/$library"
    cc "$small" -Istripped/p/include "stripped/$library" -o program
done
pass "exec_prefix, INSTALL and install-strip"
