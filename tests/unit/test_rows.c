/* AT and IGNORED rows, and the macros for constants and options. */
#include "support.h"

static const spec_row tables_rows[] = {
    {"A=#0 B=#62 C D=#0",
     "A:f:1/1 B:f:4000000000000000/4000000000000000 C:f:8000000000000000/8000000000000000 D:f:1/1>A"},
    {"g:A=#1 g:B=#3", "A:c:2/a[g] B:c:8/a[g]"},
    {"A B=#64", REFUSED(1) "Row \"B\" has a bit number past 63, which needs FLAGTEXT_DEF_WIDE."},
    {"A=#0x100000000", REFUSED(0) "Row \"A\" has a bit number past 63*"},
    {"A B=#1+A", REFUSED(1) "Row \"B\" has a bit number, so it cannot have parts."},
    {"-u A=1 B=#0", REFUSED(1) "Row \"B\" repeats the value of \"A\"*"},
    {"X=? Z=0 Y=? A ALL=*", "X:f:0/0 Z:z:0/0 Y:f:0/0 A:f:1/1 ALL:f:1/1>A"},
    {"-u X=? Y=? Z=0", "X:f:0/0 Y:f:0/0 Z:z:0/0"},
    {"X=?1", REFUSED(0) "Row \"X\" is ignored, so it cannot have a value or parts."},
    {"A X=?0+A", REFUSED(1) "Row \"X\" is ignored, so*"},
    {"g:A g:X=?", REFUSED(1) "Row \"X\" is a choice, so it cannot be inverted or ignored."},
    {"X=? Y=X", REFUSED(1) "Row \"Y\" names \"X\", which is ignored*"},
    {"X=? X", REFUSED(1) "Row \"X\" clashes*"},
};
SPEC_TABLE(tables)

#define RETIRED "old=? A B"

static const call_row ignoring_rows[] = {
    {RETIRED, as_mask, 0, "A old", "0x1"},
    {RETIRED, as_tag, 0, "old", "0x0"},
    {RETIRED, as_edit, 0, "+A +old -B -old", "+1 -2"},
    {RETIRED, as_edit, NEGATIONS, "noold !old", "+0 -0"},
    {RETIRED, as_edit, EQUALS, "A =old", "+0 -ffffffffffffffff"},
    {RETIRED, printed_mask, 0, "0", ""},
    {RETIRED, printed_mask, FLAGTEXT_FORMAT_COMPACT, "3", "A B"},
    {RETIRED, printed_edit, 0, "old -B", "-B"},
    {RETIRED, as_mask, 0, "olde", "UNKNOWN_WORD #0 @0+4 Unknown flag \"olde\"! Expected one of: A, B."},
    {"old=?", as_mask, 0, "x", "UNKNOWN_WORD #0 @0+1 Unknown flag \"x\"! Only ignored names are defined."},
};
CALL_TABLE(ignoring)

/* In Quake's FGD, "Spike" has the value 0. */
START_TEST(an_ignored_box_is_never_ticked_and_changes_nothing) {
    const flagtext_set *set = set_of("Spike=? Superspike=1");
    const flagtext_member *spike = member_of(set, "Spike");
    ck_assert(!flagtext_holds(spike, 0) && !flagtext_holds(spike, UINT64_MAX));
    ck_assert_int_eq(flagtext_state_of(spike, (uint64_t[]){0, 1}, 2), FLAGTEXT_OFF);
    ck_assert_str_eq(shown(flagtext_edit_for(set, spike, true)), "+0 -0");
    ck_assert_str_eq(shown(flagtext_edit_for(set, spike, false)), "+0 -0");
}
END_TEST

START_TEST(the_macros_make_these_rows) {
    enum { TOP = INT32_MIN };
    static const flagtext_entry table[] = {FLAGTEXT_AT("A", 2), FLAGTEXT_INVERTED("B", 1),
                                           FLAGTEXT_IGNORED("C"), FLAGTEXT_VALUE("D", FLAGTEXT_BITS(TOP))};
    flagtext_def def = FLAGTEXT_DEF(NULL, table, 0);
    ck_assert_str_eq(listing(keep(flagtext_new(&def, NULL))), "A:f:4/4 B:f:0/1 C:f:0/0 D:f:80000000/80000000");
    def = (flagtext_def){.entries = &(flagtext_entry)FLAGTEXT_AT("A", -1), .count = 1};
    ck_assert(!keep(flagtext_new(&def, NULL)));
}
END_TEST

/* As under -DDEBUG. The name must not become "1", nor the constant LOG_1. */
#undef DEBUG
#define DEBUG       1
#define OPEN_APPEND 0x400

START_TEST(a_constant_gives_its_name_and_bits) {
    enum { LOG_DEBUG = 2, LOG_TOP = INT32_MIN };
    static const flagtext_entry table[] = {FLAGTEXT_CONSTANT(LOG_, DEBUG), FLAGTEXT_CONSTANT(LOG_, TOP),
                                           FLAGTEXT_CONSTANT(, OPEN_APPEND),
                                           FLAGTEXT_FLAG("sky", (int8_t)-128, "Draws the sky")};
    flagtext_def def = FLAGTEXT_DEF(NULL, table, FLAGTEXT_DEF_STRICT);
    const flagtext_set *set = keep(flagtext_new(&def, NULL));
    ck_assert_str_eq(listing(set), "DEBUG:f:2/2 TOP:f:80000000/80000000 OPEN_APPEND:f:400/400 sky:f:80/80");
    ck_assert(!member_of(set, "DEBUG")->help);
    ck_assert_str_eq(member_of(set, "sky")->help, "Draws the sky");
}
END_TEST

START_TEST(constants_are_widened_without_their_sign) {
    ck_assert_uint_eq(FLAGTEXT_BITS((int8_t)-128), 0x80);
    ck_assert_uint_eq(FLAGTEXT_BITS((int16_t)-1), 0xffff);
    ck_assert_uint_eq(FLAGTEXT_BITS((int32_t)-4), 0xfffffffc);
    ck_assert_uint_eq(FLAGTEXT_BITS(INT64_MIN), UINT64_C(0x8000000000000000));
}
END_TEST

START_TEST(options_have_only_their_flags) {
    static const flagtext_options options = FLAGTEXT_OPTIONS(FLAGTEXT_PARSE_NUMBERS | FLAGTEXT_EDIT_GLUED);
    ck_assert(options.flags == 0x220 && !options.on_unknown && !options.context);
}
END_TEST

void rows_tests(TCase *tcase) {
    ADD_TABLE(tcase, tables);
    ADD_TABLE(tcase, ignoring);
    tcase_add_test(tcase, an_ignored_box_is_never_ticked_and_changes_nothing);
    tcase_add_test(tcase, the_macros_make_these_rows);
    tcase_add_test(tcase, a_constant_gives_its_name_and_bits);
    tcase_add_test(tcase, constants_are_widened_without_their_sign);
    tcase_add_test(tcase, options_have_only_their_flags);
}
