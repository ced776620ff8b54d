# shellcheck shell=bash disable=SC2034
# Read by each script beside it. They run from the top of the checkout, take the version as their one argument,
# and write only to a scratch folder.
set -Eeuo pipefail
version=$1
major=${version%%.*}
soname=libflagtext.so.$major
checkout=$PWD
quickstart=$checkout/examples/quickstart.c
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
trap 'echo "$0: failed at ${BASH_SOURCE[0]##*/}:$LINENO" >&2' ERR
unset MAKEFLAGS MAKELEVEL BUILD SYSTEM AR CC CXX CFLAGS CPPFLAGS CXXFLAGS LDFLAGS
unset DESTDIR PREFIX prefix exec_prefix libdir includedir "${!GIT_@}"
export LC_ALL=C
warnings=(-Wall -Wextra -Wpedantic -Wconversion -Werror)
cd "$scratch"

pass() { echo "ok: $1"; }

# Unlike "grep -q", this reads to the end, and so breaks no pipe.
has() { grep -F -- "$1" >/dev/null; }

# Unlike "!", this stops the script.
not() { if "$@"; then return 1; fi; }

# fails_with TEXT COMMAND...
fails_with() {
    not "${@:2}" >"$scratch/complaint" 2>&1
    has "$1" <"$scratch/complaint" || { cat "$scratch/complaint" >&2 && false; }
}

quietly() { "$@" >"$scratch/log" 2>&1 || { cat "$scratch/log" >&2 && false; }; }

runs_quickstart() { "$@" | diff -u <(sed -n 's|.*// prints: ||p' "$quickstart") -; }

needs_flagtext() { readelf -d "$1" | has "[$soname]"; }

# The names on standard input are exactly the functions that the headers declare.
are_the_public_functions() { sort | diff -u <(cd "$checkout" && sh tests/public-functions.sh) -; }

# symbols_of [NM_OPTION] FILE...: what the files define, without a suffix such as ".cold".
symbols_of() { nm --defined-only "$@" | awk 'NF == 3 { sub(/\..*/, "", $3); print $3 }' | sort -u; }

exports_the_public_functions() { symbols_of -D "$1" | are_the_public_functions; }

# copy_tree FOLDER: the checkout as it stands, without git.
copy_tree() {
    mkdir "$1"
    cp -R "$checkout"/{include,src,examples,tests,Makefile,README.md,LICENSE,.ci,.clang-format,.clang-tidy} "$1"
}

# small_tree FOLDER: the same with one function and a quick start that calls it, for checks that build many times.
small_tree() {
    copy_tree "$1"
    rm -r "$1"/src/*.c "$1"/examples/tools/*
    printf '#include <flagtext/flagtext.h>\nconst char *flagtext_version(void) { return FLAGTEXT_VERSION; }\n' >"$1/src/small.c"
    printf '#include <flagtext/flagtext.h>\nint main(void) { return !flagtext_version(); }\n' >"$1/examples/quickstart.c"
}

# builds_with_cmake WAY SOURCE OPTION...: the project in cmake/, built in $scratch/cmake.
builds_with_cmake() {
    rm -rf "$scratch/cmake"
    quietly cmake -G Ninja -S "$checkout/tests/install/cmake" -B "$scratch/cmake" -DWAY="$1" -DSOURCE="$2" \
        -DVERSION="$version" "${@:3}"
    quietly cmake --build "$scratch/cmake"
}

# builds_with_pkg_config SOURCE PREFIX OPTION...: pkg-config's output is quoted for a shell, which make or eval reads.
builds_with_pkg_config() {
    eval "cc \"\$1\" $(PKG_CONFIG_PATH=$2/lib/pkgconfig pkg-config "${@:3}" --cflags --libs flagtext) -o program"
    LD_LIBRARY_PATH=$2/lib ./program
}
