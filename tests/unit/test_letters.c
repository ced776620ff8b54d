/* Sets with one letter for each flag. */
#include "support.h"

#define ABCD "-l a b c d"

static const spec_row tables_rows[] = {
    {"-l a 2 $ X=a2^$", "a:f:1/1 2:f:2/2 $:f:4/4 X:m:7/7"},
    {"-l -s , \"", ",:f:1/1 \":f:2/2"},
    {"-l -p a", "a:f:1/1"},
    {"-l a bc", REFUSED(1) "Row \"bc\" is not one visible ASCII character, as LETTERS needs." USE_LENIENT},
    {"-l \xe9", REFUSED(0) "Row \"\\xe9\" is not one visible*"},
    {"-l ^", REFUSED(0) "Row \" \" is not one visible*"},
    {"-l +", REFUSED(0) "Row \"+\" is a sign, a separator or 0, so it cannot be a letter." USE_LENIENT},
    {"-l 0", REFUSED(0) "Row \"0\" is a sign*"},
    {"-l ,", REFUSED(0) "Row \",\" is a sign*"},
    {"-l -i a A", REFUSED(1) "Row \"A\" clashes*"},
    {"-l a X=ab", REFUSED(1) "Row \"X\" names \"b\", which is not defined above."},
    {"-l -pP", REFUSED(0) "A set with LETTERS cannot have a prefix, QUOTES or SPACES."},
    {"-l -q", REFUSED(0) "A set with LETTERS cannot*"},
    {"-l -b", REFUSED(0) "A set with LETTERS cannot*"},
};
SPEC_TABLE(tables)

static const call_row calls_rows[] = {
    {ABCD, as_mask, 0, "da", "0x9"},
    {ABCD, as_mask, 0,
     " a,b\xc2\xa0"
     "cc",
     "0x7"},
    {ABCD " -i", as_mask, 0, "Ab", "0x3"},
    {ABCD, as_mask, 0, "a#c", /* AMX Mod X made stray bits of such characters */
     "UNKNOWN_WORD #1 @1+1 Unknown flag \"#\"! Expected one of: a, b, c, d."},
    {ABCD, as_mask, 0, "abC", "UNKNOWN_WORD #2 @2+1 Unknown flag \"C\"! Expected one of: a, b, c, d."},
    {ABCD " -s", as_mask, 0, "a,b", "UNKNOWN_WORD #1 @1+1 Unknown flag \",\"! Expected*"},
    {ABCD, as_mask, 0, "a\xe6\x97\xa5", "UNKNOWN_WORD #1 @1+3 *"},
    {ABCD, as_mask, 0, "a\xe6\x97", "UNKNOWN_WORD #1 @1+1 *"},
    {ABCD, as_mask, 0, "a+b", "UNKNOWN_WORD #1 @1+1 *"},
    {ABCD, as_mask, SKIP,
     "xa\xe6"
     "b",
     "0x3"},
    {ABCD, as_tag, 0, "b", "0x2"},
    {ABCD, as_tag, 0, "ab", "UNKNOWN_WORD #0 @0+2 *"},

    /* Numbers */
    {ABCD, as_mask, ANY_BITS, "ab0x40", "0x43"},
    {ABCD, as_mask, ANY_BITS, "0x4a,a", "0x4b"},
    {ABCD, as_mask, ANY_BITS, "012", "0xc"},
    {ABCD, as_mask, ANY_BITS, "a4", "UNKNOWN_WORD #1 @1+1 *"},
    {ABCD, as_mask, NUMBERS, "a0bc$", "UNKNOWN_WORD #1 @1+3 *"},
    {ABCD, as_mask, 0, "a0bc$", "UNKNOWN_WORD #1 @1+1 *"},
    {"-l F R S", as_mask, SKIP, "F0RS", "0x7"},
    {"-l F R S", as_edit, SKIP, "-F0RS", "+0 -7"},
    {ABCD, as_mask, SKIP, "a00b0", "0x3"},
    {ABCD, as_mask, SKIP, "a0xbc d", "0x9"}, /* the digits of a printed number are no flags */
    {ABCD, as_mask, SKIP, "a0Xbc", "0x1"},
    {ABCD, as_mask, 0, "a0x4b", "UNKNOWN_WORD #1 @1+4 Unknown flag \"0x4b\"! Numbers are not accepted here.*"},
    {ABCD, as_tag, ANY_BITS, "0x40", "0x40"},
    {ABCD, as_tag, ANY_BITS, "64", "UNKNOWN_WORD #0 @0+2 *"},

    /* Edits */
    {ABCD, as_edit, 0, "+ab-cd", "+3 -c"},
    {ABCD, as_edit, 0, "a-b c-d,a", "+5 -a"},
    {ABCD, as_edit, 0, "a-", "UNKNOWN_WORD #1 @1+1 *"},
    {ABCD, as_edit, 0, "+-a", "UNKNOWN_WORD #0 @0+1 *"},
    {ABCD, as_edit, 0, "- a", "UNKNOWN_WORD #0 @0+1 *"},
    {ABCD, as_edit, SKIP, "-axb", "+0 -3"},
    {ABCD, as_edit, EQUALS, "d=ab", "+3 -fffffffffffffffc"},
    {ABCD, as_edit, NEGATIONS, "a!bc", "+1 -6"},
    {ABCD, as_edit, EXCEPT, "~ab+c d", "+4 -b"},
    {ABCD, as_edit, ANY_BITS, "-a0x10+0x20", "+20 -11"},
    {ABCD, as_edit_tag, 0, "-ab", "UNKNOWN_WORD #0 @1+2 *"},

    /* Printing */
    {ABCD, printed_mask, 0, "0x4b", "abd0x40"},
    {ABCD " X=ab", printed_mask, FLAGTEXT_FORMAT_COMPACT, "7", "cX"},
    {ABCD, printed_edit, ANY_BITS, "ab-c0x10", "+a+b-c-0x10"},
};
CALL_TABLE(calls)

void letters_tests(TCase *tcase) {
    ADD_TABLE(tcase, tables);
    ADD_TABLE(tcase, calls);
}
