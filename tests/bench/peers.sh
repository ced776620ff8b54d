#!/bin/sh
# Writes every contender as a translation unit of its own, and a table of them all and of the names.
# Usage: peers.sh OUTPUT_FOLDER
set -eu
here=$(dirname "$0")
out=$1
mkdir -p "$out"

# Prints "NAME VALUE" lines, with each name as in a C string. A name with no value takes the next bit, starting
# again after 64; for a mask of several lanes, the value is the bit's number.
names() {
    tr ' ' '\n' <"$here/names/$list.txt" | sed 's/\\/&&/' | awk -F= -v job="$job" '{
        print $1, (NF > 1 ? $2 "ULL" : job == "lanes" ? NR - 1 : "(1ULL<<" (NR - 1) % 64 ")") }'
}

# begin KIND LABEL: starts a contender's file, whose path is then in $file.
begin() {
    serial=$((serial + 1))
    file=$out/peer$serial.c
    printf '#define PEER peer%s\n#define SEPARATORS "%s"\n#define ANY_CASE %s\n#define JOB_%s\n' \
        $serial "$separators" "$any_case" "$job" >"$file"
    echo "${job}_parser peer$serial;" >>"$out/table.c"
    rows="$rows{\"$workload\", $1, \"$2\", .$job = peer$serial},
"
}

# gperf_peer SPLITTER OPTION...
gperf_peer() {
    splitter=$1
    shift
    begin GPERF "gperf $*, $splitter"
    # The folding splitter hands over upper case, so its table can compare with memcmp.
    [ "$any_case" = 0 ] || [ "$splitter" = FOLDING ] || set -- "$@" --ignore-case
    {
        printf '#define SPLIT_%s\n#include "bench.h"\nstatic const named_value *lookup(const char *, size_t);\n' "$splitter"
        { printf 'struct named_value;\n%%%%\n'; names; } | awk -v splitter="$splitter" '
            NR > 2 { $0 = "\"" (splitter == "FOLDING" ? toupper($1) : $1) "\", " $2 } { print }' |
            gperf -t -T -C -N lookup "$@"
        echo '#include "splitters.h"'
    } >>"$file"
}

# re2c_peer OPTION...: one automaton both splits and matches.
re2c_peer() {
    begin RE2C "re2c${1:+ $*}"
    [ "$any_case" = 1 ] && quote="'" || quote='"'
    {
        echo '#include "bench.h"'
        if [ "$job" = tags ]; then
            echo 'uint64_t PEER(const flagtext_set *set, const char *const *tags, size_t count) {'
            echo 'uint64_t bits = 0; while (count--) { const unsigned char *YYCURSOR = (const void *)*tags++, *YYMARKER;'
            echo '/*!re2c re2c:yyfill:enable = 0; re2c:define:YYCTYPE = "unsigned char"; * { continue; }'
            names | awk '{ print "\"" $1 "\\x00\" { bits |= " $2 "; continue; }" }'
            echo '*/ } return bits; }'
        else
            echo '#include "jobs.h"'
            echo 'SIGNATURE { const unsigned char *YYCURSOR = (const void *)text, *YYMARKER; SUMS; for (;;) {'
            sign=
            [ "$job" != edit ] || { sign='[+-]?' && echo "off = -(uint64_t)(*YYCURSOR == '-');"; }
            echo '/*!re2c re2c:yyfill:enable = 0; re2c:define:YYCTYPE = "unsigned char";'
            printf 'gap = [%s]; gap { continue; } [\\x00] { FINISH; return FLAGTEXT_OK; }\n' "$separators"
            [ "$job" = skip ] && printf '[^%s\\x00]+ { continue; }\n' "$separators" || echo '* { MISS; }'
            names | awk -v q="$quote" -v sign="$sign" '{
                print sign q $1 q " gap { TAKE(" $2 "); continue; }"
                print sign q $1 q " [\\x00] { TAKE(" $2 "); FINISH; return FLAGTEXT_OK; }" }'
            echo '*/ } }'
        fi
    } | re2c -i "$@" - >>"$file"
}

loop_peer() {
    begin LOOP "a loop over the names"
    {
        printf '#define SPLIT_TABLE\n#include "bench.h"\nstatic const named_value names[] = {\n'
        names | awk '{ print "{\"" $1 "\", " $2 "}," }'
        printf '};\n#include "loop.h"\n#include "splitters.h"\n'
    } >>"$file"
}

# workload NAME LIST_OF_NAMES ANY_CASE JOB SEPARATORS SPLITTER...
workload() {
    workload=$1 list=$2 any_case=$3 job=$4 separators=" \\t\\n\\v\\f\\r$5"
    shift 5
    {
        echo "const named_value ${workload}_names[] = {"
        names | awk '{ print "{\"" $1 "\", " $2 "}," }'
        echo '{NULL, 0}};'
    } >>"$out/table.c"
    for each in "$@"; do
        gperf_peer "$each" -c
        gperf_peer "$each" -l
        gperf_peer "$each" -l -m 20
        gperf_peer "$each" -l -S 1
    done
    re2c_peer
    re2c_peer -s
    re2c_peer -b
    re2c_peer -g
    loop_peer
}

serial=0 rows=
echo '#include "bench.h"' >"$out/table.c"
workload collide collide 1 text ',|;' TABLE STRSPN FOLDING VECTOR
workload mail mail 0 tags '' STRLEN
workload wide wide 1 text ',|;' TABLE STRSPN FOLDING VECTOR
workload many many 0 text ',|;' TABLE STRSPN VECTOR
workload editoritems editoritems 1 text '' TABLE STRSPN FOLDING VECTOR
workload items editoritems 1 text '' TABLE STRSPN FOLDING VECTOR
workload imap imap 1 skip '()' TABLE STRSPN FOLDING VECTOR
workload fetch imap 1 skip '()' TABLE STRSPN FOLDING VECTOR
workload edit mail 0 edit '' TABLE STRSPN VECTOR
workload cpu many 0 lanes ',|;' TABLE STRSPN VECTOR
printf 'const contender peers[] = {\n%s{NULL}};\n' "$rows" >>"$out/table.c"
