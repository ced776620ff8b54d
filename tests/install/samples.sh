#!/bin/bash
# The checks of the docs' samples and links can fail.
. tests/install/common.sh

small_tree tree
cd tree
find . -name '*.md' -delete
printf '#include <stdio.h>\nint main(void) { puts("one"); } // prints: one\n' >examples/quickstart.c
fence() { printf '```%s\n%s\n```\n' "$@"; }

fails_with 'no program was given' sh tests/prints.sh out '' library cc
echo 'No sample.' >README.md
fails_with 'no C sample' make -s test-readme
fence c 'int main(void) {}' >README.md
fails_with '--- examples/quickstart.c' make -s test-readme
fence c "$(cat examples/quickstart.c)" >README.md
pass "the README must start with the quick start"

# is_checked LANGUAGE COMMENT PROGRAM: the program prints the version.
is_checked() {
    local page=examples/$1.md
    fence "$1" "$3 $2 prints: 0" >"$page"
    fails_with "+$version" make -s test-readme
    fence "$1" "$3" >"$page"
    fails_with 'no "prints: " comment' make -s test-readme
    fence "$1" "$3 $2 prints: $version" | sed 's/^/  /' >"$page"
}
program=$'#include <flagtext/flagtext.h>\n#include <stdio.h>\nint main(void) { puts(flagtext_version()); }'
is_checked c // "$program"
fails_with 'readme-c++: no program' make -s test-readme
is_checked cpp // "$program static_assert(__cplusplus == 201703L);"
fails_with 'readme-python: no program' make -s test-readme
is_checked python '#' 'import ctypes, os
version = ctypes.CDLL(os.environ["FLAGTEXT_LIBRARY"]).flagtext_version
version.restype = ctypes.c_char_p
print(version().decode())'
quietly make -s test-readme
pass "there are samples in C, C++ and Python, and each prints what it says"

make -s test-readme CXX=false LDFLAGS=-static >../output
has 'skipped c++17' <../output
has 'skipped Python' <../output
pass "a sample that cannot run is skipped with a message"

# shellcheck disable=SC2016
echo '[a](../../LICENSE#top) [`b`](../data/) [c](https://example.org) [d](#e) `f[0](g)`' >examples/mail/README.md
sh tests/links.sh
for link in '[a](../data) [b](LICENSE)' '[b]: LICENSE'; do
    echo "$link" >examples/mail/README.md
    fails_with 'README.md:1: there is no LICENSE' sh tests/links.sh
done
pass "a relative link leads to a file"
