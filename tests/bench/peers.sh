#!/bin/sh
# Writes every contender as a translation unit of its own, and a table of them all and of the names.
# Usage: peers.sh OUTPUT_FOLDER
set -eu
here=$(dirname "$0")
out=$1
mkdir -p "$out"

# Prints "NAME VALUE" lines. A name with no value takes the next bit, starting again after 64.
names() {
    tr ' ' '\n' <"$here/names/$workload.txt" |
        awk -F= '{ print $1, (NF > 1 ? $2 "ULL" : "1ULL<<" (NR - 1) % 64) }'
}

# begin KIND LABEL: starts a contender's file, whose path is then in $file.
begin() {
    serial=$((serial + 1))
    file=$out/peer$serial.c
    printf '#define PEER peer%s\n#define SEPARATORS "%s"\n#define ANY_CASE %s\n#define TAGS %s\n' \
        $serial "$separators" "$any_case" "$tags" >"$file"
    [ "$tags" = 1 ] && member=tags || member=text
    echo "${member}_parser peer$serial;" >>"$out/table.c"
    rows="$rows{\"$workload\", $1, \"$2\", .$member = peer$serial},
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
        { printf 'struct named_value;\n%%%%\n'; names | sed 's/ /, /'; } | gperf -t -T -C -N lookup "$@"
        echo '#include "splitters.h"'
    } >>"$file"
}

# re2c_peer OPTION...: one automaton both splits and matches.
re2c_peer() {
    begin RE2C "re2c${1:+ $*}"
    [ "$any_case" = 1 ] && quote="'" || quote='"'
    {
        echo '#include "bench.h"'
        if [ "$tags" = 1 ]; then
            echo 'uint64_t PEER(const flagtext_set *set, const char *const *tags, size_t count) {'
            echo 'uint64_t bits = 0; while (count--) { const unsigned char *YYCURSOR = (const void *)*tags++, *YYMARKER;'
            echo '/*!re2c re2c:yyfill:enable = 0; re2c:define:YYCTYPE = "unsigned char"; * { continue; }'
            names | awk '{ print "\"" $1 "\\x00\" { bits |= " $2 "; continue; }" }'
            echo '*/ } return bits; }'
        else
            echo 'flagtext_status PEER(const flagtext_set *set, const char *text, uint64_t *mask, flagtext_error *error) {'
            echo 'const unsigned char *YYCURSOR = (const void *)text, *YYMARKER; uint64_t bits = 0; for (;;) {'
            echo '/*!re2c re2c:yyfill:enable = 0; re2c:define:YYCTYPE = "unsigned char";'
            printf 'gap = [%s]; gap { continue; } [\\x00] { *mask = bits; return FLAGTEXT_OK; }\n' "$separators"
            echo '* { return FLAGTEXT_ERR_UNKNOWN_WORD; }'
            names | awk -v q="$quote" '{
                print q $1 q " gap { bits |= " $2 "; continue; }"
                print q $1 q " [\\x00] { *mask = bits | " $2 "; return FLAGTEXT_OK; }" }'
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

# workload NAME ANY_CASE TAGS SEPARATORS SPLITTER...
workload() {
    workload=$1 any_case=$2 tags=$3 separators=" \\t\\n\\v\\f\\r$4"
    shift 4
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
workload collide 1 0 ',|;' TABLE STRSPN FOLDING VECTOR
workload mail 0 1 '' STRLEN
workload wide 1 0 ',|;' TABLE STRSPN FOLDING VECTOR
workload many 0 0 ',|;' TABLE STRSPN VECTOR
workload editoritems 1 0 '' TABLE STRSPN FOLDING VECTOR
printf 'const contender peers[] = {\n%s{NULL}};\n' "$rows" >>"$out/table.c"
