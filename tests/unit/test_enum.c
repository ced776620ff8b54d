/* FLAGTEXT_DEF_ENUM: a variable that holds just one of the table's values. */
#include "support.h"

static const spec_row tables_rows[] = {
    {"-E -W8 A=-1 B=0 C=10 D=200", "A:c:ff/ff[flag] B:c:0/ff[flag] C:c:a/ff[flag] D:c:c8/ff[flag]"},
    {"-E A=3", "A:c:3/ffffffffffffffff[flag]"},
    {"-E -W4 A=0", "A:c:0/f[flag]"},
    {"-E -W4 A B=#2 C=&3", "A:c:1/f[flag] B:c:4/f[flag] C:c:3/f[flag]"},
    {"-E -W4 A=3 B=3 C=A old=?", "A:c:3/f[flag] B:c:3/f[flag]>A C:c:3/f[flag]>A old:f:0/0"},
    {"-E -W4 -S A=7", "A:c:7/f[flag]"},
    {"-E -W4 -L A=0", "A:c:0/f[flag]"},
    {"-E", ""},
    {"-E -S A=3 B=3", REFUSED(1) "Row \"B\" repeats the value of \"A\"*"},
    {"-E A=1 g:B=2", REFUSED(1) "Row \"B\" has a group, but all of a plain enum is one group."},
    {"-E A=1 B=~2", REFUSED(1) "Row \"B\" is inverted or takes every bit, which a plain enum does not allow."},
    {"-E A=1 B=*", REFUSED(1) "Row \"B\" is inverted or takes every bit*"},
    {"-E A=1 B=2 C=A|B",
     REFUSED(2) "Row \"C\" names \"B\" after another row, but a plain enum has no composites."},
    {"-E A=1 B=2+A", REFUSED(1) "Row \"B\" has a value and parts, which a plain enum does not allow."},
    {"-E A=1 B=|", REFUSED(1) "Row \"B\" is an alias of no row."},
    {"-E -w A", REFUSED(0) "A wide set cannot have FLAGTEXT_DEF_ENUM."},
    {"-E -W8 A=256", REFUSED(0) "Row \"A\" does not fit the set's width of 8 bits."},
};
SPEC_TABLE(tables)

static const char *validated(const flagtext_set *set, const char *number, unsigned flags) {
    flagtext_error *error = dirty_error();
    (void)flags;
    return outcome(flagtext_validate(set, strtoull(number, NULL, 0), error), error);
}

#define DIRS    "-E -W8 N=0 E=1 S=2 W=3 East=E lost=-1 old=?"
#define LEVELS  "-E LOW=10 HIGH=200"
#define MISSING "MISSING_CHOICE #0 @0+0 Missing flag: choose one of *"

static const call_row calls_rows[] = {
    {DIRS, as_mask, 0, "W", "0x3"},
    {DIRS, as_mask, 0, "N", "0x0"},
    {"-E -pDIR_ -r N=0 E=1", as_mask, 0, "DIR_E", "0x1"},
    {"-E -pDIR_ -r N=0 E=1", as_mask, 0, "E", "UNKNOWN_WORD #0 @0+1 *"},
    {DIRS, as_mask, 0, "E old East E", "0x1"},
    {DIRS, as_mask, 0, "E S", "CONFLICT #1 @2+1 \"S\" conflicts with \"E\": choose one flag."},
    {DIRS, as_mask, 0, "N E", "CONFLICT #1 *"},
    {DIRS, as_mask, 0, "W E", "CONFLICT #1 *"},
    {DIRS, as_mask, LAST_WINS, "W E", "0x1"},
    {DIRS, as_mask, 0, "", MISSING},
    {DIRS, as_mask, 0, " , ", MISSING},
    {DIRS, as_mask, 0, "old", MISSING},
    {DIRS, as_mask, SKIP, "up", MISSING},
    {DIRS, as_tag, SKIP, "up", MISSING},
    {DIRS, as_tag, 0, "lost", "0xff"},
    {LEVELS, as_mask, 0, "", "MISSING_CHOICE #0 @0+0 Missing flag: choose one of LOW, HIGH."},
    {"-E", as_mask, 0, "", "MISSING_CHOICE *"},
    {"-E -q -b Not^now=0 Soon=5", as_mask, 0, "Not now", "0x0"},
    {"-E -l a=0 b=5", as_mask, 0, "ab", "CONFLICT #1 *"},

    /* Numbers */
    {DIRS, as_mask, NUMBERS, "3", "0x3"},
    {DIRS, as_mask, NUMBERS, "0", "0x0"},
    {DIRS, as_mask, NUMBERS, "-1", "0xff"},
    {DIRS, as_mask, NUMBERS, "E 1", "0x1"},
    {DIRS, as_mask, NUMBERS, "E 0", "CONFLICT #1 *"},
    {DIRS, as_mask, NUMBERS, "1 2", "CONFLICT #1 *"},
    {DIRS, as_mask, NUMBERS, "4", "UNKNOWN_BITS #0 @0+1 The number \"4\" is no flag."},
    {DIRS, as_mask, ANY_BITS, "4", "0x4"},
    {DIRS, as_mask, ANY_BITS, "256", "BAD_NUMBER *"},
    {LEVELS, as_mask, NUMBERS, "8", "UNKNOWN_BITS *"}, /* although both values have that bit */
    {LEVELS, as_mask, NUMBERS, "0", "UNKNOWN_BITS *"},
    {LEVELS, as_mask, ANY_BITS, "0x0", "0x0"},

    /* Edits */
    {DIRS, as_edit, 0, "S", "+2 -fd"},
    {DIRS, as_edit, 0, "W N", "+0 -ff"},
    {DIRS, as_edit, 0, "", "+0 -0"},
    {DIRS, as_edit, 0, "+old -old", "+0 -0"},
    {DIRS, as_edit, 0, "+S",
     "CONFLICT #0 @1+1 \"S\" cannot be added: write it with no sign to replace the flag."},
    {DIRS, as_edit, 0, "E -S", "CONFLICT #1 @3+1 \"S\" cannot be turned off: choose another flag instead."},
    {DIRS, as_edit_tag, 0, "+S", "CONFLICT #0 @1+1 *"},
    {DIRS, as_edit, NEGATIONS, "noS", "CONFLICT *"},
    {DIRS, as_edit, EXCEPT, "~S", "CONFLICT *"},
    {DIRS, as_edit, ANY_BITS, "4", "+4 -fb"},
    {DIRS, as_edit, ANY_BITS, "+4", "CONFLICT *"},
    {DIRS, as_edit, ANY_BITS, "-1", "CONFLICT *"},
    {DIRS, as_edit, REPLACE, "S", "+2 -fd"},
    {DIRS, as_edit, EQUALS, "=S", "+2 -fd"},
    {DIRS, as_edit, REPLACE, "", MISSING},
    {DIRS, as_edit, REPLACE | SKIP, "up", MISSING},
    {DIRS, as_edit, EQUALS, "S =old", MISSING},

    /* Printing */
    {DIRS, printed_mask, 0, "0", "N"},
    {DIRS, printed_mask, FLAGTEXT_FORMAT_EXPAND, "0", "N"},
    {DIRS, printed_mask, FLAGTEXT_FORMAT_EXPAND, "3", "W"},
    {DIRS, printed_mask, 0, "1", "E"},
    {DIRS, printed_mask, 0, "-1", "lost"},
    {DIRS, printed_mask, 0, "7", "0x7"},
    {LEVELS, printed_mask, 0, "0", "0x0"},
    {LEVELS " -N", printed_mask, 0, "11", ""},
    {DIRS, printed_edit, 0, "East", "E"},
    {DIRS, printed_edit, 0, "N", "N"},
    {DIRS, printed_edit, 0, "", ""},
    {LEVELS, printed_edit, ANY_BITS, "0", "0x0"},
    {LEVELS, printed_edit, ANY_BITS, "11", "0xb"},

    {DIRS, validated, 0, "0", "OK"},
    {DIRS, validated, 0, "-1", "OK"},
    {LEVELS, validated, 0, "0", MISSING},
    {LEVELS, validated, 0, "11", "CONFLICT #0 @0+0 *"},
};
CALL_TABLE(calls)

static const struct {
    const char *from;
    uint64_t value;
    const char *to, *result;
    uint64_t some, skipped;
} converting_rows[] = {
    {DIRS, 0, "-E E=5 N=6", "0x6", 6, 0},
    {DIRS, 1, "-E East=7", "0x7", 7, 0},
    {DIRS, 3, "E S W", "0x4", 4, 0},
    {DIRS, 3, "-E E=1 S=2", "UNKNOWN_WORD #3 *", 0, 0xff},
    {DIRS, 4, DIRS, "UNKNOWN_BITS *", 0, 0xff},
    {LEVELS, 0, LEVELS, "UNKNOWN_BITS *", 0, UINT64_MAX},
    {"LOW HIGH", 2, LEVELS, "0xc8", 200, 0},
    {"LOW HIGH", 0, LEVELS, MISSING, 0, 0},
};

START_TEST(converting) {
    const flagtext_set *from = set_of(converting_rows[_i].from);
    const flagtext_set *to = set_of(converting_rows[_i].to);
    uint64_t value = converting_rows[_i].value;
    uint64_t result = UNTOUCHED;
    uint64_t skipped = UNTOUCHED;
    flagtext_error *error = dirty_error();
    ASSERT_MATCH(mask_outcome(flagtext_convert(from, value, to, &result, error), &result, error),
                 converting_rows[_i].result);
    ck_assert_int_eq(flagtext_convert_some(from, value, to, &result, &skipped, NULL), FLAGTEXT_OK);
    ck_assert_uint_eq(result, converting_rows[_i].some);
    ck_assert_uint_eq(skipped, converting_rows[_i].skipped);
}
END_TEST

START_TEST(two_flags_are_no_one_value) {
    ck_assert_int_eq(flagtext_convert(set_of("LOW HIGH"), 3, set_of(LEVELS), &(uint64_t){0}, NULL),
                     FLAGTEXT_ERR_CONFLICT);
}
END_TEST

START_TEST(the_whole_field_is_one_group) {
    const flagtext_set *set = set_of(DIRS);
    ck_assert_uint_eq(flagtext_known_bits(set), 0xff);
    ck_assert_uint_eq(flagtext_known_bits(set_of(LEVELS)), UINT64_MAX);
    ck_assert(flagtext_holds(member_of(set, "W"), 3) && !flagtext_holds(member_of(set, "E"), 3));
    ck_assert_str_eq(shown(flagtext_edit_for(set, member_of(set, "S"), true)), "+2 -fd");
    ck_assert_str_eq(shown(flagtext_edit_for(set, member_of(set, "S"), false)), "+0 -0");
    ck_assert_str_eq(shown(flagtext_diff(set, 1, 3)), "+3 -fc");
}
END_TEST

START_TEST(tags_that_cannot_fail) {
    const flagtext_set *set = set_of(LEVELS);
    const char *const tags[] = {"other", "HIGH", "LOW"};
    ck_assert_uint_eq(flagtext_from_tags(set, tags, 0), 0);
    ck_assert_uint_eq(flagtext_from_tags(set, tags, 1), 0);
    ck_assert_uint_eq(flagtext_from_tags(set, tags, 3), 10);
}
END_TEST

void enum_tests(TCase *tcase) {
    ADD_TABLE(tcase, tables);
    ADD_TABLE(tcase, calls);
    ADD_TABLE(tcase, converting);
    tcase_add_test(tcase, two_flags_are_no_one_value);
    tcase_add_test(tcase, the_whole_field_is_one_group);
    tcase_add_test(tcase, tags_that_cannot_fail);
}
