#!/bin/bash
# Prints the compile time that the header, the first enum and each further enum add. README.md has the method.
# Usage: compile-time.sh COMPILER...
set -eu
compiler=("$@")
TIMEFORMAT=%3U

program() {
    echo "#include <$1>"
    for ((i = 0; i < $2; i++)); do
        echo "enum class E$i : unsigned { A = 1, B = 2, C = 4, D = 8, E = 16, F = 32, G = 64, H = 128 };"
        echo "FLAGTEXT_IS_FLAGS(E$i);"
        echo "std::string f$i(const char *text) { return flagtext::format(flagtext::parse<E$i>(text).value()); }"
    done
}
milliseconds() {
    for _ in 1 2 3 4 5; do
        { time program "$@" | "${compiler[@]}" -Iinclude -x c++ -c -o /dev/null -; } 2>&1 | tr -d '.,'
    done | sort -n | awk 'NR == 1 { print $0 + 0 }'
}

program flagtext/flagtext.hpp 1 | "$@" -Iinclude -x c++ -fsyntax-only -
string=$(milliseconds string 0) header=$(milliseconds flagtext/flagtext.hpp 0)
one=$(milliseconds flagtext/flagtext.hpp 1) many=$(milliseconds flagtext/flagtext.hpp 21)
echo "$*: <string> $string ms, flagtext.hpp $header, first enum $((one - header)), each further $(((many - one) / 20))"
