#!/bin/bash
# A Meson project that builds flagtext from a wrap.
. tests/install/common.sh
export CFLAGS=-O0

make -s -C "$checkout" dist BUILD="$scratch/dist"
mkdir -p "a project/subprojects/packagefiles/flagtext" && cd "a project"
cp "$checkout/tests/install/meson/meson.build" "$quickstart" .
cp "$checkout/src/package/meson.build" subprojects/packagefiles/flagtext
cp "../dist/flagtext-$version.tar.gz" subprojects/packagefiles
cat >subprojects/flagtext.wrap <<END
[wrap-file]
directory = flagtext-$version
source_filename = flagtext-$version.tar.gz
patch_directory = flagtext

[provide]
dependency_names = flagtext
END

for kind in static shared; do
    quietly meson setup $kind -Ddefault_library=$kind --force-fallback-for=flagtext --fatal-meson-warnings
    has "flagtext is $version." <"$scratch/log"
    quietly ninja -C $kind
    runs_quickstart $kind/program
done
not needs_flagtext static/program
needs_flagtext shared/program
exports_the_public_functions "shared/subprojects/flagtext-$version/libflagtext.so.$version"
pass "a Meson wrap, static and shared"
