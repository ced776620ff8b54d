#!/bin/bash
# What the CMake targets are, in each way that a project gets them.
. tests/install/common.sh

small_tree tree
small=$scratch/tree/examples/quickstart.c

make -s -C tree install prefix="$scratch/make"
for shared in OFF ON; do
    quietly cmake -G Ninja -S tree/src -B alone -DBUILD_SHARED_LIBS=$shared
    quietly cmake --build alone
    quietly cmake --install alone --prefix "$scratch/shared-$shared"
done

# builds WAY SOURCE OPTION...
builds() {
    case $1 in
    subdirectory-static) builds_with_cmake subdirectory "${@:2}" -DFROM="$scratch/tree" ;;
    subdirectory-shared) builds_with_cmake subdirectory "${@:2}" -DFROM="$scratch/tree" -DBUILD_SHARED_LIBS=ON ;;
    installed-static) builds_with_cmake package "${@:2}" -DCMAKE_PREFIX_PATH="$scratch/shared-OFF" ;;
    installed-shared) builds_with_cmake package "${@:2}" -DCMAKE_PREFIX_PATH="$scratch/shared-ON" ;;
    make) builds_with_cmake package "${@:2}" -DCMAKE_PREFIX_PATH="$scratch/make" ;;
    esac
}
ways=({subdirectory,installed}-{static,shared} make)

for way in "${ways[@]}"; do
    builds "$way" "$small"
    if [[ $way = *-shared ]]; then
        test ! -e cmake/program-static
    else
        cmake/program-static
        not needs_flagtext cmake/program-static
    fi
done
pass "flagtext::static is there whenever a static library is"

library_flags() { ninja -C cmake -t commands | grep -e ' -c .*/small\.c'; }

builds subdirectory-static "$small"
library_flags | has -fPIC
builds subdirectory-static "$small" -DCMAKE_POSITION_INDEPENDENT_CODE=OFF
flags=$(library_flags)
not has -fPIC <<<"$flags"
builds subdirectory-shared "$small" -DCMAKE_POSITION_INDEPENDENT_CODE=OFF
library_flags | has -fPIC
pass "the code is position-independent, unless a static build turns that off"
