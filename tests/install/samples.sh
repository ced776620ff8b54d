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

# is_checked LANGUAGE NAME COMMENT PROGRAM: the program prints the version.
is_checked() {
    fence "$1" "$4 $3 prints: $version" | sed 's/^/  /' >examples/mail/README.md
    make -s test-readme | grep "^$2: [1-9] passed" >/dev/null
    fence "$1" "$4 $3 prints: 0" >examples/mail/README.md
    fails_with "+$version" make -s test-readme
    fence "$1" "$4" >examples/mail/README.md
    fails_with 'no "prints: " comment' make -s test-readme
}
program=$'#include <flagtext/flagtext.h>\n#include <stdio.h>\nint main(void) { puts(flagtext_version()); }'
is_checked c readme // "$program"
is_checked cpp readme-c++ // "$program static_assert(__cplusplus == 201703L);"
is_checked python readme-python '#' 'import ctypes, os
version = ctypes.CDLL(os.environ["FLAGTEXT_LIBRARY"]).flagtext_version
version.restype = ctypes.c_char_p
print(version().decode())'
pass "a sample in C, C++ or Python prints what it says"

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
