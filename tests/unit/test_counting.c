/* A table whose values count is no set of flags, and the rows that may have several bits. */
#include "support.h"

#include <limits.h>

#define COUNTS(index, name)                                                                                    \
    REFUSED(index)                                                                                             \
    "Row \"" name "\" is no flag: the values count up. For a plain enum use FLAGTEXT_DEF_ENUM; "               \
    "for bit numbers, FLAGTEXT_AT; for several bits on purpose, FLAGTEXT_MASK."
#define BUILDS "A:*"

static const spec_row tables_rows[] = {
    {"N=0 E=1 S=2 W=3", COUNTS(3, "W")},
    {"A=3 B=1 C=2", COUNTS(0, "A")},
    {"A=2 B=3 C=4", COUNTS(1, "B")},
    {"A=4 B=6 C=5", COUNTS(1, "B")},
    {"A=100 B=101 C=102", COUNTS(0, "A")},
    {"A=0x1ffff B=0x20000 C=0x20001", COUNTS(0, "A")},
    {"A B=#1 C=3", COUNTS(2, "C")},
    {"A=1 B=2 C=3 D=3 E=1", COUNTS(2, "C")},
    {"-w A=1 B=2 C=3", COUNTS(2, "C")},

    /* The cures, and the tables that are exempt */
    {"-E A=0 E=1 S=2 W=3", BUILDS},
    {"A=#0 E=#1 S=#2 W=#3", BUILDS},
    {"A=0 E=1 S=2 W=&3", BUILDS},
    {"A=0 E=1 S=2 W=E|S", BUILDS},
    {"g:A=0 g:E=1 g:S=2 g:W=3", BUILDS},
    {"-L A=0 E=1 S=2 W=3", BUILDS},
    {"A=0 E=1 S=2 W=%3", BUILDS},

    /* Too few values, or a gap */
    {"A=0 B=1 C=2", BUILDS},
    {"A=2 B=3 C=3 D=0", BUILDS},
    {"A=1 B=2 C=3 D=8", BUILDS},
    {"A=1 B=3 C=4 D=4", BUILDS},
    {"A=1 B=2 C=0x1003", BUILDS},
    {"A=1 B=2 C=3 D=0x1001", BUILDS},
    {"-w A=1 B=2 C=3 D=#66", BUILDS},

    /* What may be negative, and what is not plain, is no gap. */
    {"A=-1 B=1 C=2 D=3", COUNTS(3, "D")},
    {"A=1 B=2 C=3 D=0xffffffff", COUNTS(2, "C")},
    {"A=1 B=2 C=3 D=#31 E=#63", COUNTS(2, "C")},
    {"-W8 A=1 B=2 C=3 D=0x80", COUNTS(2, "C")},
    {"-W7 A=1 B=2 C=3 D=0x40", BUILDS},
    {"A=1 B=2 C=3 D=0x80", BUILDS},
    {"A=1 B=2 C=3 D=&0x30 E=~0x40 g:F=0x100 G=? H=*", COUNTS(2, "C")},
    {"A=-1 B=-2 C=-3", BUILDS},
};
SPEC_TABLE(tables)

START_TEST(a_mask_is_a_constant_of_several_bits) {
    enum { LOW = 1, TOP = INT_MIN, ENDS = LOW | TOP };
    static const flagtext_entry rows[] = {FLAGTEXT_CONSTANT(, LOW), FLAGTEXT_MASK("ENDS", ENDS),
                                          FLAGTEXT_MASK("NONE", 0)};
    const flagtext_set *set =
        keep(flagtext_new(&(flagtext_def)FLAGTEXT_DEF(NULL, rows, FLAGTEXT_DEF_STRICT), NULL));
    ASSERT_MATCH(listing(set), "LOW:f:1/1 ENDS:m:80000001/80000001 NONE:z:0/0");
}
END_TEST

/* flagtext.hpp writes these rows for an enumerator such as Both = Read | Write. */
static const call_row combinations_rows[] = {
    {"R=1 W=2 RW=%3", as_mask, 0, "RW", "0x3"},
    {"R=1 W=2 RW=%3", printed_mask, 0, "3", "R W"},
    {"RW=%3 R=1 W=2", printed_mask, FLAGTEXT_FORMAT_COMPACT, "3", "R W"},
    {"R=1 RW=%3", printed_mask, 0, "3", "RW"},
    {"R=1 W=2 RW=%3 Both=RW", printed_mask, 0, "3", "Both"},
};
CALL_TABLE(combinations)

void counting_tests(TCase *tcase) {
    ADD_TABLE(tcase, tables);
    ADD_TABLE(tcase, combinations);
    tcase_add_test(tcase, a_mask_is_a_constant_of_several_bits);
}
