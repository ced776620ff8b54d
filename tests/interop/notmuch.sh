#!/bin/bash
# Compares mail-flags and the retag recipe with real notmuch, in a scratch folder.
# Usage: notmuch.sh PATH_OF_MAIL_FLAGS FOLDER_OF_PROGRAMS
set -euo pipefail
mail_flags=$(realpath "$1")
retag=$(realpath "$2/retag")
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
export LC_ALL=C NOTMUCH_CONFIG=$scratch/config
printf '[database]\npath=%s/mail\n[new]\ntags=\n[maildir]\nsynchronize_flags=true\n' "$scratch" >"$NOTMUCH_CONFIG"
passed=0

# Makes and indexes a maildir in which each file is named, and has as its id, a number and then SUFFIX.
# Usage: index FOLDER/SUFFIX...
index() {
    cd "$scratch" && rm -rf mail && mkdir -p mail/{cur,new,tmp,other} && cd mail
    local number=100 file
    for file in "$@"; do
        number=$((number + 1))
        printf 'From: a@example.org\nMessage-ID: <%s>\nSubject: s\n\nText\n' $number >"${file%%/*}/$number${file#*/}"
    done
    notmuch new --quiet
    test "$(notmuch count '*')" = $#
}

files() { find cur new other -type f | sort; }

agree() {
    diff -u "$scratch/notmuch" "$scratch/flagtext" || { echo "interop: they differ on $1" >&2; exit 1; }
    test -s "$scratch/notmuch"
    passed=$((passed + 1))
}

compare_flags() {
    notmuch dump | "$mail_flags" dump | sed -E 's/(\w+)\t.*id:(.*)/\2 \1/' | sort >"$scratch/notmuch"
    files | "$mail_flags" read | sed -E 's/(\w+)\t.*\/([0-9]+).*/\2 \1/' | while read -r id mask; do
        printf '%s 0x%x\n' "$id" $((mask & ~32)) # notmuch has no tag for T
    done | sort >"$scratch/flagtext"
    agree "the flags $1"
}

everything=(cur/.host:2,{,D}{,F}{,P}{,R}{,S}{,T}{,abz} new/.host{,:2\,,:2\,F,:2\,S,:2\,STa} cur/.host,U=8:2,{,RS})
index "${everything[@]}"
compare_flags "of ${#everything[@]} new messages"

for edit in {+,-}{unread,flagged,replied,passed,draft} '+flagged -unread' '+draft +passed -replied +unread'; do
    index "${everything[@]}"
    files >"$scratch/before"
    "$mail_flags" edit "$edit" <"$scratch/before" >"$scratch/renames"
    test -s "$scratch/renames"
    { cut -f 1 "$scratch/renames" | grep -vxFf - "$scratch/before" || true; cut -f 2 "$scratch/renames"; } | sort >"$scratch/flagtext"
    # shellcheck disable=SC2086
    notmuch tag $edit -- '*'
    files >"$scratch/notmuch"
    agree "the names after $edit"
    compare_flags "after $edit"
done

# The recipe gets each file with the tags that notmuch has for its message. Usage: compare_retag CHANGE...
compare_retag() {
    awk 'NR == FNR { id = substr($NF, 4); sub(/-- id:.*/, ""); gsub(/\+/, ""); tags[id] = $0; next }
        { print $0, tags[substr($0, index($0, "/") + 1, 3)] }' <(notmuch dump --include=tags) <(files) |
        "$retag" "$@" | sed -E 's/^Cannot rename "([^"]*)".*/\1/' | sort >"$scratch/flagtext"
    notmuch tag "$@" -- '*'
    files >"$scratch/notmuch"
    agree "the recipe's names after $*"
}

# Each round has a new tag, since notmuch passes over a message whose tags stay the same.
for first in +inbox -unread; do
    index "${everything[@]}" cur/.host{,:2\,{Draft,Seen,README,SJ,0AJ}} new/.host{,\,U=8} other/{,:2\,F}
    cp cur/101.host:2, cur/101.copy:2,FTz # one message in three files
    cp cur/101.host:2, new/101.again
    notmuch new --quiet
    compare_retag "$first" +first
    compare_retag +flagged +trashed '+not replied'
    compare_retag +draft +passed -flagged +unread +third
    compare_retag +replied -draft -passed -unread -first
done

# The differences in examples/mail/README.md. Usage: differs FILE NOTMUCH_NAME RECIPE_NAME
differs() {
    index "$1"
    files | sed 's/$/ unread/' | "$retag" +draft -unread | sed 's/^Cannot rename .*/refused/' >"$scratch/ours"
    notmuch tag +draft -flagged -replied -unread -- '*'
    files | cat - "$scratch/ours" >"$scratch/notmuch"
    printf '%s\n' "$2" "$3" >"$scratch/flagtext"
    agree "the documented difference for $1"
}

differs cur/:2,SF cur/101:2,SF cur/101:2,DS
differs cur/:2,SS cur/101:2,SS cur/101:2,DS
differs cur/:2,S,U=8 cur/101:2,S,U=8 cur/101:2,DS,U=8
differs cur/:2,R:2,S cur/101:2,R:2,S cur/101:2,R:2,DS
differs 'cur/;2,F' 'cur/101;2,F:2,DS' refused
differs cur/%3A2,F cur/101%3A2,F:2,DS refused
differs cur/:1,x cur/101:1,x:2,DS refused
# shellcheck disable=SC2016
differs 'cur/:2,$S' 'cur/101:2,$DS' refused

# It renames a dot file, and takes a backslash for part of a name.
index cur/:2,F cur/:2,F
mv cur/101:2,F cur/.101:2,F && mv cur/102:2,F 'cur\102:2,F' && notmuch new --quiet
test "$(printf '%s flagged unread\n' cur/.101:2,F 'cur\102:2,F' | "$retag" +draft | sed 's/^Cannot rename .*/refused/' | paste -sd ' ')" = 'refused cur\102:2,DF'
notmuch tag +draft -- '*'
test -e cur/.101:2,DF
test -e 'cur\102:2,F'
passed=$((passed + 1))

# It takes no tags from ";2," or "!2,", from a file outside cur and new, or from one in cur with no info.
index 'cur/;2,F' 'cur/!2,F' other/:2,F cur/ cur/:2,F
test "$(notmuch search --output=messages tag:flagged or tag:unread)" = id:105
test "$(files | "$mail_flags" read 2>/dev/null | cut -f 1 | xargs)" = '0x3 0x3 0x1 0x3 0x3'
passed=$((passed + 1))

# And it reads on past a byte that is no letter or digit, where the letters end for flagtext.
# shellcheck disable=SC2016
index 'cur/:2,$S' cur/:2,
test "$(notmuch search --output=messages tag:unread)" = id:102
test "$(files | "$mail_flags" read | cut -f 1 | xargs)" = '0x1 0x1'
passed=$((passed + 1))
echo "interop: $passed passed, 0 failed"
