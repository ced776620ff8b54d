/* The numbers that a binding copies from the headers, and the version. */
#include "support.h"

#define NAMED(name) #name, FLAGTEXT_##name

static const struct {
    const char *name;
    uint64_t actual, expected;
} constants[] = {
    {NAMED(OK), 0},
    {NAMED(ERR_UNKNOWN_WORD), 1},
    {NAMED(ERR_BAD_NUMBER), 2},
    {NAMED(ERR_UNKNOWN_BITS), 3},
    {NAMED(ERR_CONFLICT), 4},
    {NAMED(ERR_MISSING_CHOICE), 5},
    {NAMED(ERR_DEFINITION), 6},
    {NAMED(ERR_ARGUMENT), 7},
    {NAMED(ERR_NO_MEMORY), 8},
    {NAMED(ERR_NOT_MAILDIR), 9},
    {NAMED(GIVEN), 0},
    {NAMED(NEXT_BIT), 1},
    {NAMED(EVERY_BIT), 2},
    {NAMED(CLEARED_BIT), 3},
    {NAMED(BIT_NUMBER), 4},
    {NAMED(NO_BITS), 5},
    {NAMED(SEVERAL_BITS), 6},
    {NAMED(DEF_IGNORE_CASE), 1},
    {NAMED(DEF_PREFIX_REQUIRED), 2},
    {NAMED(DEF_UNIQUE), 4},
    {NAMED(DEF_QUOTES), 8},
    {NAMED(DEF_SPACES), 0x10000},
    {NAMED(DEF_LABELS), 0x10008},
    {NAMED(DEF_LETTERS), 0x20000},
    {NAMED(DEF_WIDE), 0x40000},
    {NAMED(DEF_STRICT), 0x80004},
    {NAMED(DEF_LENIENT), 0x100000},
    {NAMED(DEF_BACKSLASH), 0x200008},
    {NAMED(DEF_ENUM), 0x400000},
    {NAMED(DEF_NAMES_ONLY), 0x800000},
    {NAMED(DEF_WIDTH(1)), 0x1000000},
    {NAMED(DEF_WIDTH(64)), 0x40000000},
    {NAMED(PARSE_SKIP_UNKNOWN), 0x10},
    {NAMED(PARSE_NUMBERS), 0x20},
    {NAMED(PARSE_ANY_BITS), 0x40},
    {NAMED(PARSE_LAST_WINS), 0x80},
    {NAMED(EDIT_NEGATIONS), 0x100},
    {NAMED(EDIT_GLUED), 0x200},
    {NAMED(EDIT_REPLACE), 0x400},
    {NAMED(EDIT_EQUALS), 0x800},
    {NAMED(EDIT_EXCEPT), 0x1000},
    {NAMED(FORMAT_DEFAULT), 0},
    {NAMED(FORMAT_EXPAND), 1},
    {NAMED(FORMAT_COMPACT), 2},
    {NAMED(KIND_ZERO), 0},
    {NAMED(KIND_FLAG), 1},
    {NAMED(KIND_COMPOSITE), 2},
    {NAMED(KIND_CHOICE), 3},
    {NAMED(OFF), 0},
    {NAMED(ON), 1},
    {NAMED(MIXED), 2},
    {NAMED(MAILDIR_OTHER), 0},
    {NAMED(MAILDIR_NEW), 1},
    {NAMED(MAILDIR_CUR), 2},
    {NAMED(MAILDIR_TMP), 3},
};

START_TEST(constants_keep_their_values) {
    for (size_t i = 0; i < COUNT(constants); i++)
        EXPECT(constants[i].actual == constants[i].expected, "%s is now %" PRIu64, constants[i].name,
               constants[i].actual);
}
END_TEST

START_TEST(the_version_number_counts_in_hundreds) {
    char *rest;
    unsigned long major = strtoul(flagtext_version(), &rest, 10);
    unsigned long minor = strtoul(rest + 1, &rest, 10);
    ck_assert_uint_eq(FLAGTEXT_VERSION_NUMBER, 10000 * major + 100 * minor + strtoul(rest + 1, NULL, 10));
}
END_TEST

void constants_tests(TCase *tcase) {
    tcase_add_test(tcase, constants_keep_their_values);
    tcase_add_test(tcase, the_version_number_counts_in_hundreds);
}
