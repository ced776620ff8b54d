#!/bin/bash
# Checks that programs written for an earlier release work with today's shared library, as they were built then and
# when compiled again. What fails must be exactly what changed.txt lists.
# Usage, with CC and CXX set: run.sh RELEASE COMMIT FOLDER_OF_THE_LIBRARY FLAG_FOR_CHECK...
set -euo pipefail
shopt -s nullglob
release=$1 commit=$2 library=$(realpath "$3") check=("${@:4}") today=$PWD
if ! { [ -e .git ] && git cat-file -e "$commit^{commit}" 2>/dev/null; }; then
    echo "compat $release: skipped, since there is no git history with its commit $commit"
    exit
fi
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
git archive "$commit" | tar -xf - -C "$scratch"
cd "$scratch"
unset MAKEFLAGS MAKELEVEL "${!CK_@}"
export LC_ALL=C LD_LIBRARY_PATH=$library

# The "fast" suite looks inside a set, which no program may do.
grep -l '"\.\./\.\./src/' tests/unit/*.c | xargs rm
printf '#include "support.h"\nvoid fast_tests(TCase *tcase) { (void)tcase; }\n' >tests/unit/test_fast.c

# failures PROGRAM: prints SUITE:TEST:ROW for each test that fails. Check's messages stay in PROGRAM.log.
failures() {
    "./$1" >"$1.log" 2>&1 || true
    grep -aq '%: Checks: [1-9]' "$1.log" || { cat "$1.log" >&2 && exit 1; }
    sed -nE 's/^[^:]*:[0-9]+:[FES]:([^:]+:[^:]+:[0-9]+):.*/\1/p' "$1.log"
}

# The release's own library is only linked against, and is in no place where the loader looks.
make -s build/libflagtext.so BUILD=build CC="$CC" CFLAGS= LDFLAGS=
$CC -std=c11 -Iinclude tests/unit/*.c -Lbuild -lflagtext "${check[@]}" -o built-then
# A program that is already built rightly finds that the library's version is not its header's.
failures built-then | sed '/^member:version:/d; /^abi:the_version_number_/d' >built-then.failed

rm -r include src build
$CC -std=c11 -I"$today/include" tests/unit/*.c -L"$library" -lflagtext "${check[@]}" -o built-now
failures built-now >built-now.failed

for source in examples/*.c examples/recipes/*.{c,cpp}; do
    [[ $source == *.c ]] && compiler="$CC -std=c11" || compiler="$CXX -std=c++11"
    # shellcheck disable=SC2086
    if grep -q '// prints: ' "$source"; then
        sh "$today/tests/prints.sh" out "$source" "$library/libflagtext.so" $compiler -I"$today/include"
    else
        $compiler -I"$today/include" -Wall -Wextra -Wpedantic -Werror "$source" -L"$library" -lflagtext -o program
    fi >>examples.log 2>&1 || echo "$source"
done >examples.failed

awk -v release="$release" '!/^#/ && index("," $1 ",", "," release ",") {
    test = $2
    if (!sub(/[0-9,]+$/, "", test)) print test
    for (i = split(substr($2, length(test) + 1), rows, ","); i; i--) print test rows[i]
}' "$today/tests/releases/changed.txt" | sort >listed

for program in built-then built-now; do
    sort $program.failed examples.failed >failed
    comm -23 listed failed | sed "s/.*/$program: & passes, but is listed/"
    for test in $(comm -13 listed failed); do
        echo "$program: $test fails, and is not listed"
        grep -ahF -A2 -- "$test" $program.log examples.log
    done
done >surprises
[ ! -s surprises ] || { cat surprises && echo "compat $release: see tests/releases/changed.txt" && exit 1; } >&2
echo "compat $release: $(grep -ao 'Checks: [0-9]*' built-then.log), changed on purpose: $(wc -l <listed)"
