#!/bin/bash
# Compares flagtext_maildir_rename() with real mblaze, in a scratch folder. Usage: mblaze.sh PATH_OF_MAIL_FLAGS FOLDER_OF_PROGRAMS
# shellcheck disable=SC2054 # the commas belong to file names
set -euo pipefail
letters=$(realpath "$2/letters")
command -v mflag >/dev/null || { echo "interop: install mblaze" >&2; exit 1; }
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
export LC_ALL=C MBLAZE=$scratch/settings
unset MAILSEQ MAILCUR MAILDOT
mkdir settings && touch settings/seq
passed=0

# Only names in cur, with an info and no tail: mflag has its own ways with the others.
suffixes=(.host:2,{,D}{,F}{,J}{,PR}{,S}{,T}{,abz} .host,U=8:2,{,S,09AZ} .host:2,{SF,SSa,Taz})

# Usage: compare EDIT MFLAG_OPTION...
compare() {
    rm -rf cur && mkdir cur
    local number=100 suffix
    for suffix in "${suffixes[@]}"; do
        : >"cur/$((++number))$suffix"
    done
    "$letters" "$1" ./cur/* >flagtext
    mflag "${@:2}" ./cur/* </dev/null >/dev/null
    printf '%s\n' ./cur/* | diff -u - flagtext || { echo "interop: they differ on $1" >&2; exit 1; }
    passed=$((passed + 1))
}

for letter in D F P R S T; do
    compare "+$letter" "-$letter"
    compare "-$letter" "-${letter,}"
done
compare +J -X J
compare -Jb9 -x Jb9
compare +FJ-S -F -X J -s
compare +1Zm-DTa -X 1Zm -d -t -x a
echo "interop: $passed passed, 0 failed"
