/* INVERTED rows, the blank, and opposites. */
#include "support.h"

#define SEEN  "seen=~1 flagged=2"
#define MOUNT "ro=1 rw=~1 nosuid=2 suid=~2"
#define QUAKE "nonsolid=~1 lava=8+nonsolid water=0x20+nonsolid clip=0x100 liquid=lava|water"

static const spec_row tables_rows[] = {
    {"A=~4 B Z=0 ALL=*", "A:f:0/4 B:f:8/8 Z:z:4/0 ALL:m:8/c"},
    {"ALL=* A=~1 B=2", "ALL:m:2/3 A:f:0/1 B:f:2/2"},
    {"ro=1 rw=~1 B ALL=*", "ro:f:1/1 rw:f:0/1 B:f:2/2 ALL:m:3/3"},
    {"A=~1 B=~1 C=A", "A:f:0/1 B:f:0/1>A C:f:0/1>A"},
    {"A=~1 Z=0 B=2 X=Z|B", "A:f:0/1 Z:z:1/0 B:f:2/2 X:f:2/2>B"},
    {"nonsolid=~1 water=0x20+nonsolid", "nonsolid:f:0/1 water:m:20/21"},
    {"A=~0", REFUSED(0) "Row \"A\" is inverted, so it needs a value of one bit, and no parts."},
    {"A=~3", REFUSED(0) "Row \"A\" is inverted, so*"},
    {"A B=~2+A", REFUSED(1) "Row \"B\" is inverted, so*"},
    {"g:A=~1", REFUSED(0) "Row \"A\" is a choice, so it cannot be inverted or ignored."},
    {"g:A=1 B=~1", REFUSED(1) "Row \"B\" shares bits 0x1 with \"A\"*"},
    {"B=~1 g:A=1", REFUSED(1) "Row \"A\" shares bits 0x1 with \"B\"*"},
    {"ro=1 rw=~1 X=ro|rw", REFUSED(2) "Row \"X\" names \"rw\"*"},
    {"rw=~1 X=1+rw", REFUSED(1) "Row \"X\" names \"rw\"*"},
    {"-u A=~1 B=~1", REFUSED(1) "Row \"B\" repeats the value of \"A\"*"},
    {"-u A=1 B=~1", "A:f:1/1 B:f:0/1"},
};
SPEC_TABLE(tables)

static const struct {
    const char *spec;
    uint64_t blank, known;
} blanks_rows[] = {
    {"collide", 0, 255},      {SEEN, 1, 3},         {MOUNT, 0, 3}, {"seen=~1 unread=1", 1, 1},
    {"AB=3 A=~1 C=~4", 4, 7}, {"ALL=* A=~2", 2, 2},
};

START_TEST(blanks) {
    const flagtext_set *set = set_of(blanks_rows[_i].spec);
    ck_assert_uint_eq(flagtext_blank(set), blanks_rows[_i].blank);
    ck_assert_uint_eq(flagtext_from_tags(set, NULL, 0), blanks_rows[_i].blank);
    ck_assert_uint_eq(flagtext_from_tags(set, (const char *[]){"?", NULL}, 2), blanks_rows[_i].blank);
    ck_assert_uint_eq(flagtext_known_bits(set), blanks_rows[_i].known);
}
END_TEST

static const call_row calls_rows[] = {
    {SEEN, as_mask, 0, "", "0x1"},
    {SEEN, as_mask, 0, "flagged", "0x3"},
    {SEEN, as_mask, 0, "seen flagged seen", "0x2"},
    {SEEN, as_tag, 0, "seen", "0x0"},
    {SEEN, as_mask, ANY_BITS, "4", "0x5"},
    {SEEN, as_mask, NUMBERS, "0", "0x1"},
    {SEEN, as_mask, NUMBERS, "1 seen", "CONFLICT #1 @2+4 \"seen\" conflicts with \"1\"*"},
    {SEEN " none=0", as_mask, 0, "seen none", "0x0"},
    {MOUNT, as_mask, 0, "rw suid", "0x0"},
    {MOUNT, as_mask, 0, "ro nosuid rw", "CONFLICT #2 @10+2 \"rw\" conflicts with \"ro\"*"},
    {MOUNT, as_mask, SKIP, "rw x ro", "CONFLICT #2 @5+2 \"ro\" conflicts with \"rw\"*"},
    {MOUNT, as_mask, LAST_WINS, "rw,ro", "0x1"},
    {QUAKE, as_mask, 0, "clip", "0x101"},
    {QUAKE, as_mask, 0, "water clip", "0x120"},

    /* Printing */
    {SEEN, printed_mask, 0, "0", "seen"},
    {SEEN, printed_mask, 0, "1", ""},
    {SEEN, printed_mask, 0, "0x13", "flagged 0x10"},
    {SEEN " none=0 all=*", printed_mask, 0, "1", "none"},
    {SEEN " none=0 all=*", printed_mask, 0, "2", "all"},
    {SEEN " none=0 all=*", printed_mask, FLAGTEXT_FORMAT_EXPAND, "2", "seen flagged"},
    {"seen=~1 unread=1", printed_mask, 0, "1", ""},
    {MOUNT, printed_mask, 0, "0", ""},
    {MOUNT, printed_mask, 0, "1", "ro"},
    {MOUNT " defaults=rw|suid", printed_mask, FLAGTEXT_FORMAT_COMPACT, "0", ""},
    {QUAKE, printed_mask, 0, "0x20", "water"},
    {QUAKE, printed_mask, 0, "0x120", "water clip"},
    {QUAKE, printed_mask, 0, "0x21", "0x20"},
    {QUAKE, printed_mask, 0, "0x28", "liquid"},

    /* Edits */
    {SEEN, as_edit, 0, "+seen", "+0 -1"},
    {SEEN, as_edit, 0, "-seen -flagged", "+1 -2"},
    {SEEN " none=0", as_edit, 0, "seen none", "+1 -2"},
    {SEEN " all=*", as_edit, 0, "-all", "+1 -2"},
    {SEEN, as_edit, REPLACE, "flagged", "+3 -fffffffffffffffc"},
    {SEEN, printed_edit, 0, "-seen flagged", "-seen +flagged"},
    {SEEN, printed_edit, NUMBERS, "-1", "+seen"},
    {MOUNT, as_edit, 0, "-rw", "+1 -0"},
    {MOUNT, printed_edit, 0, "rw -suid", "-ro +nosuid"},
    {MOUNT " defaults=rw|suid", as_edit, 0, "-defaults", "+3 -0"},
    {MOUNT " X=rw|nosuid", as_edit, 0, "-X", "+0 -2"},
    {MOUNT " g:A=4 X=rw|A", as_edit, 0, "-X", "CONFLICT #0 @1+1 *"},
    {QUAKE, as_edit, 0, "+water", "+20 -1"},
    {QUAKE, as_edit, 0, "-water", "+0 -20"},
    {QUAKE " wet=water", as_edit, 0, "-wet", "+0 -20"},
    {QUAKE " wet=0x20+nonsolid", as_edit, 0, "-liquid", "+0 -28"},
    {QUAKE " ghost=nonsolid|clip", as_edit, 0, "-ghost", "+1 -100"},
    {QUAKE " ghost=nonsolid|clip same=0x100+nonsolid", as_edit, 0, "-same", "+1 -100"},
    {"A=~1 B=~2 X=2+A", as_edit, 0, "-X", "+1 -0"}, /* it sets no bit that it says */

    /* Faults that users reported in other programs */
    {"ro=1 rw=~1 nosuid=2", as_mask, LAST_WINS, "ro,nosuid,rw", "0x2"},   /* booster: the order did not count */
    {"unread=1 seen=~1 flagged=2", as_edit, 0, "+seen -unread", "+0 -1"}, /* mu: seen left unread set */
};
CALL_TABLE(calls)

START_TEST(taking_water_off_leaves_lava_liquid) {
    const flagtext_set *set = set_of(QUAKE);
    uint64_t brush = flagtext_from_tags(set, (const char *[]){"water", "lava"}, 2);
    ck_assert_int_eq(flagtext_state_of(member_of(set, "water"), &brush, 1), FLAGTEXT_ON);
    brush = flagtext_apply(flagtext_edit_for(set, member_of(set, "water"), false), brush);
    ck_assert_uint_eq(brush, 8);
    ck_assert(flagtext_holds(member_of(set, "lava"), brush) && !flagtext_holds(member_of(set, "water"), brush));
}
END_TEST

START_TEST(the_blank_is_a_valid_mask) {
    const flagtext_set *set = set_of(SEEN " none=0");
    ck_assert(flagtext_holds(member_of(set, "none"), 1) && !flagtext_holds(member_of(set, "none"), 0));
    ck_assert_int_eq(flagtext_validate(set, 1, NULL), FLAGTEXT_OK);
    ck_assert_int_eq(flagtext_validate(set, 5, NULL), FLAGTEXT_ERR_UNKNOWN_BITS);
    ck_assert_uint_eq(flagtext_blank(NULL), 0);
}
END_TEST

void inverted_tests(TCase *tcase) {
    ADD_TABLE(tcase, tables);
    ADD_TABLE(tcase, blanks);
    ADD_TABLE(tcase, calls);
    tcase_add_test(tcase, taking_water_off_leaves_lava_liquid);
    tcase_add_test(tcase, the_blank_is_a_valid_mask);
}
