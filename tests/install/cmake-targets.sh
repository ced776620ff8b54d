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

# write_program FILE CONDITION: it compiles only if the preprocessor finds the condition true.
write_program() { printf '#if !(%s)\n#error wrong standard\n#endif\n' "$2" | cat - "$small" >"$1"; }
write_program c11.c '__STDC_VERSION__ == 201112L'
write_program c17.c '__STDC_VERSION__ == 201710L'
write_program cxx11.cpp '__cplusplus == 201103L'

for way in "${ways[@]}"; do
    builds "$way" "$scratch/c11.c" -DCMAKE_C_STANDARD=99
    builds "$way" "$scratch/c17.c" -DCMAKE_C_STANDARD=17
    [[ $way != subdirectory-* ]] || library_flags | has -std=gnu17
    builds "$way" "$scratch/cxx11.cpp" -DCMAKE_CXX_STANDARD=11
    cmake/program
done
pass "each target raises C99 to C11, keeps C17, and serves a project that has only C++"
