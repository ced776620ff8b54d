#!/bin/bash
# Compares the library with real Dovecot, whose imap program runs on pipes in a scratch folder: there is no service
# and no socket. Usage: dovecot.sh PATH_OF_MAIL_FLAGS FOLDER_OF_PROGRAMS
# shellcheck disable=SC2016,SC2054 # $Junk is a keyword, and the commas belong to file names
set -euo pipefail
shopt -s inherit_errexit
driver=$(realpath "$2/folder")
sync_recipe=$(realpath "$2/sync")
move_recipe=$(realpath "$2/move")
imap_program=${DOVECOT_IMAP:-/usr/lib/dovecot/imap}
test -x "$imap_program" || { echo "interop: install dovecot-imapd, or set DOVECOT_IMAP to its imap program" >&2; exit 1; }
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
export LC_ALL=C
mail=$scratch/home/mail
passed=0

# Dovecot 2.4 renamed its settings, and refuses those of 2.3. The imap program cannot tell its version, so
# ask the dovecot on the PATH.
version=$(PATH=$PATH:/usr/sbin:/usr/local/sbin dovecot --version) || version=unknown
case $version in
2.3.*) cat >config <<EOF ;;
mail_location = maildir:$mail
plugin {
  acl = vfile
}
EOF
2.4.*) cat >config <<EOF ;;
dovecot_config_version = 2.4.0
dovecot_storage_version = 2.4.0
mail_driver = maildir
mail_path = $mail
acl_driver = vfile
import_environment {
  USER = test
  HOME = $scratch/home
}
EOF
*)
    echo "interop: skipped Dovecot, since this test has settings for 2.3 and 2.4, and its version is $version"
    exit
    ;;
esac
cat >>config <<EOF
mail_plugins = acl
protocols =
ssl = no
stats_writer_socket_path =
log_path = /dev/stderr
base_dir = $scratch/home/run
state_dir = $scratch/home/state
EOF
if ((EUID == 0)); then # Dovecot will not touch mail as root
    printf 'mail_uid = %s\nmail_gid = %s\n' "$(id -u nobody)" "$(id -g nobody)" >>config
    chmod 711 .
fi

fail() { echo "interop: $1" >&2; exit 1; }

# Makes a maildir in which each file is named by a number, from 101, and then SUFFIX. KEYWORDS has the escapes of
# printf's %b, and is "" for no file. Usage: make_folder KEYWORDS FOLDER/SUFFIX...
make_folder() {
    rm -rf home && mkdir -p "$mail"/{cur,new,tmp}
    test -z "$1" || printf %b "$1" >"$mail/dovecot-keywords"
    local number=100 file
    for file in "${@:2}"; do
        number=$((number + 1))
        printf 'Subject: s\n\nText\n' >"$mail/${file%%/*}/$number${file#*/}"
    done
    ((EUID != 0)) || chown -R nobody: home
}

# Opens the folder with $open and runs each COMMAND, with the answers in "session". Usage: try_imap COMMAND...
open=SELECT
try_imap() {
    printf 'a %s\r\n' "$open INBOX" "$@" LOGOUT |
        env -i USER=test HOME="$scratch/home" "$imap_program" -c "$scratch/config" 2>&1 | tr -d '\r' >session ||
        { cat session >&2; fail "Dovecot did not run"; }
}

# The same, for commands that must succeed.
imap() {
    try_imap "$@"
    test "$(grep -ac '^a OK' session)" = $(($# + 2)) || { cat session >&2; fail "Dovecot refused: $*"; }
}

# Lines of "NUMBER (FLAG...)", as Dovecot sends them. The X-GUID of a message is the start of its file's name.
fetch() {
    imap 'FETCH 1:* (FLAGS X-GUID)'
    sed -nE 's/^\* [0-9]+ FETCH \(FLAGS (\(.*\)) X-GUID "?([0-9]+).*/\2 \1/p' session | sort
}

# Flag lists without \Recent, which no file name holds, and with their words in order.
tidy() {
    awk '{
        sub(/^[^(]*\(/, ""); sub(/\)$/, ""); list = ""
        for (i = 1; i <= NF; i++)
            for (j = i + 1; j <= NF; j++)
                if (($j "") < ($i "")) { word = $i; $i = $j; $j = word }
        for (i = 1; i <= NF; i++)
            if ($i != "\\Recent") list = list (list == "" ? "" : " ") $i
        print "(" list ")"
    }'
}

files() { (cd "$mail" && find cur new -type f | sort -t / -k 2); }
flagtext() { "$driver" "$mail/dovecot-keywords" "$@"; }

# Usage: same WHAT FILE FILE
same() {
    test -s "$2" || fail "there is nothing to compare for $1"
    diff -au "$2" "$3" || fail "they differ on $1"
    passed=$((passed + 1))
}

# Usage: expect WHAT FILE LINE...
expect() {
    printf '%s\n' "${@:3}" >expected
    same "$1" expected "$2"
}

compare_flags() {
    files | flagtext list | tidy >ours
    fetch | tidy >theirs
    same "the flags $1" theirs ours
}

# Checks that Dovecot has renamed the files from "before" to "ours", and that this is a change. Opening a folder also
# moves the files out of new that no edit has moved.
compare_names() {
    files >theirs
    ! cmp -s <(sed 's/^new/cur/; /:2,/!s/$/:2,/' before) theirs || fail "no flag changed after $1"
    sed -E 's|^new(/[^:]*)$|cur\1:2,|' ours >opened
    same "the names after $1" theirs opened
}

keywords='0 $Junk\n1 2024\n2 +todo\n3 0xdead\n4 $Forwarded\n25 Last\n'
everything=(cur/.host:2,{,D}{,F}{,P}{,R}{,S}{,T}{,a,bcd,ez} new/.host{,:2\,,:2\,Fa} cur/.host,S=17:2,{,RSb})
some=(cur/.host:2,{,S,Sa,FRb,P,PScd,Tez,DFPRSTabcdez} new/.host{,:2\,Fa} cur/.host:2,Sb,U=8)

# ---- File names against FETCH, both ways

make_folder "$keywords" "${everything[@]}"
compare_flags "of ${#everything[@]} messages"

# From a name with only its P, which IMAP cannot see, and the FETCH, back to the whole name.
fetch | cut -d ' ' -f 2- >lists
files >theirs
sed -E 's/:2,[^P]*(P?).*/:2,\1/' theirs | paste -d ' ' - lists | flagtext name >ours
same "the names made from FETCH" theirs ours

make_folder "$keywords" cur/.host:2,{SF,SSaa,zaT,'S,U=8'}
compare_flags "of unsorted and repeated letters, and before a tail"

# ---- The keywords file that Dovecot writes itself, up to its last letter

make_folder '' cur/.host:2,{,,,,S,P}
imap 'STORE 1 +FLAGS ($Junk 2024)' 'STORE 2 +FLAGS (+todo)' 'STORE 3 +FLAGS (0xdead $junk)' \
    'STORE 4 +FLAGS ($Forwarded -x a,b;c|d)' "STORE 5 +FLAGS ($(echo word{1..19}))"
test "$(wc -l <"$mail/dovecot-keywords")" = 26 || fail "Dovecot did not write 26 keywords"
compare_flags "with Dovecot's own keywords file"
files | sed -n '1,4p; 6p' | flagtext list | tidy >ours
expect "keywords that look like numbers or edits" ours \
    '($Junk 2024)' '(+todo)' '($Junk 0xdead)' '($Forwarded -x a,b;c|d)' '()'

# A list that we write is one that Dovecot takes, with no new keyword.
cp "$mail/dovecot-keywords" keywords-before
list=$(echo cur/1:2,DFPRST"$(printf %s {a..z})" | flagtext list)
imap "STORE 1 FLAGS $list"
files | sed -n 1p >theirs
expect "a STORE of every flag" theirs cur/101.host:2,DFRSTabcdefghijklmnopqrstuvwxyz
same "the keywords file after that" keywords-before "$mail/dovecot-keywords"

# ---- The move recipe, and a 27th keyword, which is in no file name

# Usage: move_first FOLDER. Prints the recipe's answer for the first message.
move_first() {
    "$move_recipe" "$mail/$(files | sed -n 1p)" "$(<"$mail/dovecot-keywords")" "$mail/.$1" "$(<"$mail/.$1/dovecot-keywords")"
}

# Fills the inbox's letters with KEYWORDS, gives its message $Junk and Late, and makes a folder that has other letters
# for those two. Usage: prepare_move KEYWORDS
prepare_move() {
    make_folder '' cur/.host,U=7:2,S cur/.host:2,
    imap 'STORE 1 +FLAGS ($Junk)' "STORE 2 +FLAGS ($1)"
    imap 'STORE 1 +FLAGS (Late)' 'CREATE Old' # a later session, as Dovecot may hand out letters only at the end of one
    printf '0 Late\n1 $Junk\n' >"$mail/.Old/dovecot-keywords"
}

flags_in_old() {
    imap 'SELECT Old' 'FETCH 1 FLAGS'
    sed -nE 's/^\* 1 FETCH \(FLAGS (\(.*\))\)$/\1/p' session | tidy
}

prepare_move "$(echo word{1..23})"
moved=$(move_first Old)
mv "$mail/$(files | sed -n 1p)" "$moved"
{ echo "${moved#"$mail"/}" && flags_in_old; } >both
expect "a move from a folder with a letter to spare" both .Old/cur/101.host:2,Sab '($Junk Late \Seen)'

# The library has no name for the keyword "-", but its letter is in use all the same.
for last in word25 -; do
    prepare_move "$(echo word{1..24}) $last"
    fetch | sed -n 1p | cut -d ' ' -f 2- >lists
    { files | sed -n 1p && tidy <lists && echo "cur/1 $(<lists)" | flagtext name && move_first Old; } >both
    imap 'MOVE 1 Old'
    flags_in_old >>both
    expect "a 27th keyword, after $last" both cur/101.host,U=7:2,Sa '($Junk Late \Seen)' cur/1:2,Sa "use IMAP's MOVE" \
        '($Junk Late \Seen)'
done

# ---- An edit as renames and as STOREs. Usage: compare_edit EDIT STORE...

compare_edit() {
    local stores old new
    make_folder "$keywords" "${some[@]}"
    flagtext stores "$1" >arguments
    expect "the STOREs for $1" arguments "${@:2}"
    files | tee before | flagtext edit "$1" >ours
    mapfile -t stores <arguments
    imap "${stores[@]/#/STORE 1:* }"
    compare_names "$1"
    fetch | tidy >stored

    # This time we rename the files, in a folder that Dovecot has indexed.
    make_folder "$keywords" "${some[@]}"
    imap
    files | tee before | flagtext edit "$1" >ours
    while read -r old new; do
        test "$old" = "$new" || mv "$mail/$old" "$mail/$new"
    done < <(paste before ours)
    fetch | tidy >renamed
    same "the flags after renaming for $1" stored renamed
}

for flag in '\Seen' '\Answered' '\Flagged' '\Deleted' '\Draft' '$Junk' '$Forwarded' 2024 +todo 0xdead Last; do
    compare_edit "+$flag" "+FLAGS ($flag)"
    compare_edit "-$flag" "-FLAGS ($flag)"
done
compare_edit '+$Junk -\Seen' '+FLAGS ($Junk)' '-FLAGS (\Seen)'
compare_edit '+\seen -$JUNK +"+todo" -2024 +0xdead' '+FLAGS (\Seen +todo 0xdead)' '-FLAGS ($Junk 2024)'
compare_edit '+\Draft -\Draft +\Recent' '-FLAGS (\Draft)'

# ---- A STORE as we read it, and as Dovecot does

for store in {,+,-}'FLAGS '{'(\Seen)','(\Flagged $Junk)','(2024 +todo 0xdead)','\Deleted Last'} \
    'FLAGS ()' {,+,-}'flags.silent (\SEEN $junk)' '+FLAGS.SILENT ($Forwarded $Forwarded)'; do
    make_folder "$keywords" "${some[@]}"
    files | tee before | flagtext store "$store" >ours
    imap "STORE 1:* $store"
    compare_names "$store"
done

for store in 'FLAG (\Seen)' '=FLAGS (\Seen)' '+FLAGS.LOUD (\Seen)' '(\Seen)' '+FLAGS (\Sen)' \
    'FLAGS (' '+FLAGS (\Seen' '+FLAGS ((\Seen))'; do
    make_folder "$keywords" cur/.host:2,F
    status=0
    files | flagtext store "$store" >ours 2>complaint || status=$?
    try_imap "STORE 1 $store"
    { echo "status $status, $(grep -ac '^a BAD' session || true) BAD" && files; } >both
    expect "refusing $store" both 'status 1, 1 BAD' cur/101.host:2,F
done

# Dovecot takes a missing list for an empty one, and so clears every flag. The library refuses it.
make_folder "$keywords" cur/.host:2,F
{ files | flagtext store FLAGS 2>complaint || echo "status $?"; } >both
imap 'STORE 1 FLAGS' && files >>both
expect "a STORE with no list" both 'status 1' cur/101.host:2,

# The library reads these, though Dovecot refuses them. Usage: lenient STORE LETTERS_AFTER
lenient() {
    make_folder "$keywords" cur/.host:2,Fa
    files | flagtext store "$1" >both
    try_imap "STORE 1 $1"
    { echo "$(grep -ac '^a BAD' session || true) BAD" && files; } >>both
    expect "the malformed $1" both "cur/101.host:2,$2" '1 BAD' cur/101.host:2,Fa
}

lenient '+FLAGS (\Recent \Draft)' DFa
lenient '+FLAGS(\Draft)' DFa
lenient '+FLAGS ("2024")' Fab

# ---- No letter is lost: P, an unknown capital, and keyword letters that have no name

for store in '+FLAGS (\Draft)' '-FLAGS (\Seen $Junk)'; do
    make_folder '0 $Junk\n' cur/.host:2,{PSaqz,SXa,Pm}
    files | tee before | flagtext store "$store" >ours
    imap "STORE 1:* $store"
    compare_names "$store with unnamed letters"
done
expect "the letters kept" ours cur/101.host:2,Pqz cur/102.host:2,X cur/103.host:2,Pm

# Dovecot calls such a letter unknown-N and adds it to the file, so its FLAGS takes the letter off. Ours keeps it,
# until it has read that file.
make_folder '0 $Junk\n' cur/.host:2,PSaz
files | tee before | flagtext store 'FLAGS (\Draft)' >ours
expect "FLAGS with an unnamed letter" ours cur/101.host:2,DPz
fetch | tidy >theirs
expect "Dovecot's name for that letter" theirs '($Junk \Seen unknown-25)'
flagtext store 'FLAGS (\Draft)' <before >ours
imap 'STORE 1 FLAGS (\Draft)'
compare_names "FLAGS, once the letter has a name"

# ---- The sync recipe, between our file $path and a folder that keeps only some changes

# Runs one round, and checks our file's name and the server's flags. Usage: sync_round WHAT PATH FLAGS
sync_round() {
    local flags permanent stores
    flags=$(fetch | cut -d ' ' -f 2-)
    permanent=$(sed -nE 's/^\* OK \[PERMANENTFLAGS (.*)\].*/\1/p' session | tail -n 1)
    "$sync_recipe" "$permanent" "$base" "$path" "$flags" >plan
    mapfile -t stores < <(sed -n 's/^UID STORE 17/STORE 1/p' plan)
    ((${#stores[@]} == 0)) || imap "${stores[@]}"
    path=$({ echo "$path" && sed -n 's/^rename to //p' plan; } | tail -n 1)
    base=$(sed -n 's/^base //p' plan)
    { echo "$path" && fetch | tidy; } >both
    expect "a sync $1" both "${@:2}"
}

make_folder '0 Work\n' cur/.host:2,Fa
base=1 path=cur/1:2,
sync_round "for the first time" cur/1:2,F '(Work \Flagged)'

# We read, forward and unflag the message, while someone else answers it.
path=cur/1:2,PS
imap 'STORE 1 +FLAGS (\Answered)'
for round in first second; do
    open=EXAMINE sync_round "with a read-only folder, $round round" cur/1:2,PRS '(Work \Answered \Flagged)'
done
echo 'owner lrs' >"$mail/dovecot-acl"
for round in first second; do
    sync_round "with the right to \\Seen alone, $round round" cur/1:2,PRS '(Work \Answered \Flagged \Seen)'
done
rm "$mail/dovecot-acl"
for round in first second; do
    sync_round "with every right, $round round" cur/1:2,PRS '($Forwarded Work \Answered \Seen)'
done

# Another client used our $Junk first, as $junk, and the server answers in that spelling.
make_folder '' cur/.host:2,
imap 'STORE 1 +FLAGS ($junk)' 'STORE 1 -FLAGS ($junk)'
base=1 path=cur/1:2,Fa
for round in first second; do
    OWN_SET=1 sync_round "of a keyword in another case, $round round" cur/1:2,Fa '($junk \Flagged)'
done
imap 'STORE 1 -FLAGS ($junk)'
OWN_SET=1 sync_round "after the server lost that keyword" cur/1:2,F '(\Flagged)'

# ---- Damaged keywords files

# Checks what the letters a, b and c are called, with ? for no name. Without DOVECOT, the two must agree.
# Usage: damaged WHAT KEYWORDS FLAGTEXT [DOVECOT]
damaged() {
    make_folder "$2" cur/.host:2,{a,b,c}
    files | flagtext list | sed 's/^()$/?/; s/^(\(.*\))$/\1/' | paste -sd / >both # before Dovecot mends the file
    fetch | sed -E 's/^[0-9]+ \((\\Recent )?(.*)\)$/\2/; s/^unknown-[0-9]+$/?/' | paste -sd / >>both
    expect "a keywords file with $1" both "$3" "${4:-$3}"
}

damaged 'lines out of order' '2 c\n0 a\n1 b\n' a/b/c
damaged 'CRLF' '0 a\r\n1 b\r\n2 c\r\n' a/b/c
damaged 'empty lines and stray text' '\n0 a\nstray\nsome words\n\n2 c\n' 'a/?/c'
damaged 'numbers over 25' '26 x\n4294967296 y\n18446744073709551617 z\n2 c\n' '?/?/c'
damaged 'signs' '-0 x\n+1 y\n2 c\n' '?/?/c'
damaged 'other text in a number' '0x0 x\n1st y\n2 c\n' '?/?/c'
damaged 'zeros in front' '00 a\n001 b\n2 c\n' a/b/c
damaged 'an indent and a tab' ' 0 x\n1\ty\n2 c\n' '?/?/c'
damaged 'a byte order mark' '\xef\xbb\xbf0 x\n1 b\n2 c\n' '?/b/c'
damaged 'no name' '0 a\n0 \n0\n1 \n2 c\n' 'a/?/c'
damaged 'a name twice' '0 a\n1 a\n2 c\n' 'a/?/c'
damaged 'a name twice, in another case' '1 b\n0 B\n2 c\n' '?/b/c'
damaged 'a number twice' '0 old\n0 new\n1 b\n' 'new/b/?'
damaged 'a number twice, then with a name in use' '0 a\n1 b\n0 b\n' 'a/b/?'
long=$(printf 'x%.0s' {1..255})
damaged 'a name of 255 bytes' "0 $long\n1 b\n" "$long/b/?"

# The documented differences.
damaged 'no last line end' '0 a\n1 b' 'a/b/?' 'a/?/?'
damaged 'a replaced name used again' '0 old\n0 new\n1 old\n' 'new/old/?' 'new/?/?'
damaged 'names that are no atoms' '0 to do\n1 a]\n2 \\Seen\n' '?/?/?' 'to do/a]/\Seen'
damaged 'two spaces, and UTF-8' '0  a\n1 café\n2 c\n' '?/?/c' ' a/café/c'
damaged 'a name replaced by one that is no atom' '0 a\n0 x y\n1 b\n' '?/b/?' 'x y/b/?'
damaged 'the name -' '0 -\n1 b\n' '?/b/?' '-/b/?'
damaged 'a name of 256 bytes' "0 ${long}x\n1 b\n" '?/b/?' "${long}x/b/?"

# Dovecot reads no further than a very long line, and ends a name at a NUL.
damaged 'a line of 2 KB' "0 a\n1 $long$long$long$long$long$long$long$long\n2 c\n" 'a/?/c' 'a/?/?'
damaged 'a NUL' '0 a\x00x\n1 b\n' '?/b/?' 'a/b/?'

# ---- Odd file names: for Dovecot, as for notmuch, a "$" does not end the letters, and only a colon starts an info

make_folder "$keywords" 'cur/.host:2,$S' 'cur/.host;2,F' 'cur/.host!2,F'
{ files | flagtext list && fetch | tidy; } >both
expect "odd file names" both '()' '(\Flagged)' '(\Flagged)' '(\Seen)' '()' '()'

echo "interop: $passed passed, 0 failed"
