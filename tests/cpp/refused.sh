#!/bin/sh
# What must not compile fails with the right message, and the control compiles. Usage: refused.sh COMPILER...
set -eu
source=tests/cpp/refused.cpp
export LC_ALL=C

compile() { "$@" -fsyntax-only -x c++ - 2>&1; }
refuses() {
    pattern=$1
    shift
    output=$(compile "$@") || ! echo "$output" | grep -Eq "error.*$pattern" || return 0
    printf '%s\n' "$output" "$source: $1 gave no error like: $pattern" >&2
    return 1
}

compile "$@" <$source
lines=$(grep -n '^ *// wrong: ' $source | cut -d: -f1)
for line in $lines; do
    sed "$((line - 1))d; ${line}s|// wrong: ||" $source |
        refuses "$(sed -n "$((line + 1))s|.*// error: ||p" $source)" "$@"
done
refuses 'needs C\+\+17' "$@" -std=c++14 -Wfatal-errors <$source
refuses 'does not give the names' "$@" -w -Wfatal-errors -D__PRETTY_FUNCTION__='"name_at"' <$source
echo "refused: $(($(echo "$lines" | wc -l) + 2)) passed, 0 failed"
