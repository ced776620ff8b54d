#!/bin/bash
# The link for macOS, with clang and ld64.lld. With no SDK, it borrows this system's C headers, and nothing runs.
. tests/install/common.sh

copy_tree tree
cc=(clang --target="$(uname -m)-apple-macos11")
cflags=(-isystem /usr/include -isystem "/usr/include/$(cc -print-multiarch)" -U__nonnull)
ldflags=(-fuse-ld=lld -nostdlib "-Wl,-undefined,dynamic_lookup")
llvm() { clang -print-prog-name="llvm-$1"; }

make -s -j2 -C tree SYSTEM=Darwin CC="${cc[*]}" AR="$(llvm ar)" CFLAGS="${cflags[*]}" LDFLAGS="${ldflags[*]}" \
    build/libflagtext.{a,dylib}
places=(DESTDIR="$scratch/stage" prefix="/opt/chosen after the build")
make -s -C tree install-strip "${places[@]}" INSTALL_NAME_TOOL="$(llvm install-name-tool)" STRIP="$(llvm strip)"

lib="stage/opt/chosen after the build/lib"
test -f "$lib/libflagtext.$version.dylib"
"$(llvm nm)" -g --defined-only "$lib/libflagtext.dylib" | sed 's/.* _//' | are_the_public_functions
"${cc[@]}" "${cflags[@]}" "${ldflags[@]}" -I"$lib/../include" "$quickstart" -L"$lib" -lflagtext -o program
"$(llvm objdump)" --macho --dylibs-used program |
    has "${lib#stage}/libflagtext.$major.dylib (compatibility version ${version%.*}.0, current version $version)"
make -s -C tree uninstall SYSTEM=Darwin "${places[@]}"
test -z "$(find stage ! -type d)"
pass "a .dylib with its versions, its exports and the install name of where it is installed"
