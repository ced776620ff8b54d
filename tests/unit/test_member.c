/* What entries resolve to, the ready-made sets, and looking members up. */
#include "support.h"

static const struct {
    const char *spec, *members;
    uint64_t known;
} resolving_rows[] = {
    {"", "", 0},
    {"Z=0 A B=0x11 C D=2 E", "Z:z:0/0 A:f:1/1 B:m:11/11 C:f:20/20 D:f:2/2 E:f:40/40", 0x73},
    {"ALL=* A B", "ALL:m:3/3 A:f:1/1 B:f:2/2", 3},
    {"ALL=* A", "ALL:f:1/1 A:f:1/1>ALL", 1},
    {"g:A g:B ALL=*", "A:c:1/3[g] B:c:2/3[g] ALL:z:0/0", 3},
    {"g:A F ALL=* g:B G", "A:c:1/5[g] F:f:2/2 ALL:m:a/a B:c:4/5[g] G:f:8/8", 15},
    {"A B=1 C=B Z=0 Y=Z", "A:f:1/1 B:f:1/1>A C:f:1/1>A Z:z:0/0 Y:z:0/0>Z", 1},
    {"A B X=8+A Y=9", "A:f:1/1 B:f:2/2 X:m:9/9 Y:m:9/9>X", 11},
    {"g:OFF=0 X=OFF g:ON=1", "OFF:c:0/1[g] X:c:0/1[g]>OFF ON:c:1/1[g]", 1},
    {"g:A=0 F=4 X=A|F g:B=3", "A:c:0/3[g] F:f:4/4 X:m:4/7 B:c:3/3[g]", 7},
    {"-pP_ A", "A:f:1/1", 1},
    {"-pP_ -r A B=A", "P_A:f:1/1 P_B:f:1/1>P_A", 1},
    {LEVEL, "LOW:c:0/3[level] MEDIUM:c:1/3[level] HIGH:c:2/3[level] DEFAULT:c:1/3[level]>MEDIUM", 3},
    /* Users store these values, so they never change. */
    {"collide",
     "NOTHING:z:0/0 SOLID:f:1/1 DECORATION:f:2/2 GRATING:f:4/4 GLASS:f:8/8 BRIDGE:f:10/10 FIZZLER:f:20/20 "
     "TEMPORARY:f:40/40 ANTLINES:f:80/80 GRATE:f:4/4>GRATING DECO:f:2/2>DECORATION ANTLINE:f:80/80>ANTLINES "
     "PHYSICS:m:41/41 EVERYTHING:m:ff/ff",
     255},
    {"editoritems",
     "COLLIDE_NOTHING:z:0/0 COLLIDE_SOLID:f:1/1 COLLIDE_GRATING:f:2/2 COLLIDE_GLASS:f:4/4 COLLIDE_BRIDGE:f:8/8 "
     "COLLIDE_FIZZLER:f:10/10 COLLIDE_PHYSICS:f:20/20 COLLIDE_ANTLINES:f:40/40 COLLIDE_EVERYTHING:m:7f/7f",
     127},
    {"mail", "unread:f:1/1 flagged:f:2/2 replied:f:4/4 passed:f:8/8 draft:f:10/10 trashed:f:20/20", 63},
};

START_TEST(resolving) {
    const flagtext_set *set = set_of(resolving_rows[_i].spec);
    ck_assert_str_eq(listing(set), resolving_rows[_i].members);
    ck_assert_uint_eq(flagtext_known_bits(set), resolving_rows[_i].known);
    ck_assert(!flagtext_member_at(set, flagtext_count(set)));
}
END_TEST

START_TEST(collide_has_help) {
    const flagtext_set *set = set_of("collide");
    for (size_t i = 0; i < flagtext_count(set); i++)
        ck_assert(strlen(flagtext_member_at(set, i)->help) > 0);
    ck_assert_uint_eq(member_of(set, "physics")->value, FLAGTEXT_COLLIDE_PHYSICS);
}
END_TEST

START_TEST(a_group_has_one_name) {
    const flagtext_set *set = set_of(LEVEL);
    for (size_t i = 1; i < flagtext_count(set); i++)
        ck_assert(flagtext_member_at(set, i)->group == flagtext_member_at(set, 0)->group);
}
END_TEST

START_TEST(strings_are_copied) {
    char strings[][8] = {"noun", "P_", "/", "NAME", "group", "help"};
    flagtext_entry table[] = {FLAGTEXT_ENTRY(strings[3], 1, NULL, strings[4], strings[5], FLAGTEXT_GIVEN)};
    flagtext_def def = {strings[0], table, 1, 0, strings[1], strings[2]};
    flagtext_set *set = flagtext_new(&def, NULL);
    memset(strings, '?', sizeof strings);
    memset(table, 0, sizeof table);
    ck_assert_str_eq(listing(set), "NAME:c:1/1[group]");
    ck_assert_str_eq(flagtext_member_at(set, 0)->help, "help");
    uint64_t mask = UNTOUCHED;
    flagtext_error *error = dirty_error();
    ASSERT_MATCH(mask_outcome(flagtext_parse(set, "P_NAME/x", &mask, error), &mask, error),
                 "UNKNOWN_WORD #1 @7+1 Unknown noun \"x\"!*");
    flagtext_free(set);
}
END_TEST

START_TEST(one_list_gives_enum_and_table) {
#define SURFACES(X)            X(SLICK, 0) X(LADDER, 1) X(SKY, 2)
#define AS_CONSTANT(name, bit) SURFACE_##name = 1 << (bit),
#define AS_ENTRY(name, bit)    FLAGTEXT_AT(#name, bit),
    enum { SURFACES(AS_CONSTANT) };
    static const flagtext_entry surfaces[] = {SURFACES(AS_ENTRY) FLAGTEXT_ALL("EVERYTHING")};
    static const flagtext_def surface_def = FLAGTEXT_DEF("surface", surfaces, FLAGTEXT_DEF_IGNORE_CASE);
    flagtext_set *set = flagtext_new(&surface_def, NULL);
    ck_assert_uint_eq(member_of(set, "sky")->value, SURFACE_SKY);
    ck_assert_uint_eq(member_of(set, "everything")->value, SURFACE_SLICK | SURFACE_LADDER | SURFACE_SKY);
    flagtext_free(set);
}
END_TEST

START_TEST(finding) {
    const flagtext_set *set = set_of(LEVEL);
    flagtext_error *error = dirty_error();
    ck_assert(flagtext_find(set, "DEFAULTS", 7, error) == flagtext_member_at(set, 3));
    ASSERT_MATCH(outcome(FLAGTEXT_OK, error), "OK");
    ck_assert(!flagtext_find(set, "HIHG", 4, error));
    ASSERT_MATCH(outcome(error->status, error),
                 "UNKNOWN_WORD #0 @0+4 Unknown flag \"HIHG\"! Did you mean \"HIGH\"?");
    ck_assert(!flagtext_find(set, " LOW", 4, NULL));
    ck_assert(!flagtext_find(set, "1", 1, NULL));
    ck_assert(!flagtext_find(set, NULL, 0, error));
    ASSERT_MATCH(outcome(error->status, error), "UNKNOWN_WORD #0 @0+0 Unknown flag \"\"!*");
    ck_assert(!flagtext_find(set, NULL, 1, error));
    ASSERT_MATCH(outcome(error->status, error), "ARGUMENT #0 @0+0 The word is NULL.");
    ck_assert(!flagtext_find(NULL, "LOW", 3, error));
    ASSERT_MATCH(outcome(error->status, error), "ARGUMENT #0 @0+0 The set is NULL.");
}
END_TEST

static const struct {
    const char *spec, *name;
    uint64_t mask;
    bool held;
} holding_rows[] = {
    {"collide", "nothing", 0, true},
    {"collide", "nothing", 0x100, false},
    {"collide", "solid", 3, true},
    {"collide", "physics", 1, false},
    {"collide", "physics", 0x43, true},
    {FONT, "SMALL", 4, true},
    {FONT, "BIG", 3, false},
    {FONT, "TITLE", 13, true},
    {FONT, "TITLE", 7, false},
};

START_TEST(holding) {
    const flagtext_member *member = member_of(set_of(holding_rows[_i].spec), holding_rows[_i].name);
    ck_assert(flagtext_holds(member, holding_rows[_i].mask) == holding_rows[_i].held);
}
END_TEST

START_TEST(null_is_an_empty_set) {
    ck_assert_uint_eq(flagtext_count(NULL), 0);
    ck_assert_uint_eq(flagtext_known_bits(NULL), 0);
    ck_assert(!flagtext_member_at(NULL, 0));
    ck_assert(!flagtext_holds(NULL, 0));
}
END_TEST

START_TEST(version) {
    char dotted[32];
    snprintf(dotted, sizeof dotted, "%d.%d.%d", FLAGTEXT_VERSION_MAJOR, FLAGTEXT_VERSION_MINOR,
             FLAGTEXT_VERSION_PATCH);
    ck_assert_str_eq(FLAGTEXT_VERSION, dotted);
    ck_assert_str_eq(flagtext_version(), dotted);
}
END_TEST

static const struct {
    const char *spec;
    uint64_t value;
    int row; /* or -1 */
} values_rows[] = {
    {"Z=0 A B AB=A|B C=B", 0, 0},
    {"Z=0 A B AB=A|B C=B", 2, 2},
    {"Z=0 A B AB=A|B C=B", 3, 3},
    {"A B", 3, -1},
    {"A B", 0, -1},
    {LEVEL, 0, 0},
    {LEVEL, 1, 1},
    {"-E -W32 A=10 B=-1", UINT64_MAX, 1},
    {"-E A=10 B=200", 8, -1},
    {"-L x=1 x=2 A=2", 1, 0},
    {"-L x=1 x=2 A=2", 2, 2},
    {"-L off=0", 0, -1},
    {"old=? Z=0", 0, 1},
    {"seen=~1", 0, -1},
    {"seen=~1", 1, -1},
    {"-w Z=0 A", 0, -1},
    {"-w Z=0 A", 1, -1},
    {NULL, 0, -1},
};

START_TEST(values) {
    const flagtext_set *set = values_rows[_i].spec ? set_of(values_rows[_i].spec) : NULL;
    const flagtext_member *found = flagtext_find_value(set, values_rows[_i].value);
    ck_assert_int_eq(found ? (int)found->index : -1, values_rows[_i].row);
}
END_TEST

void member_tests(TCase *tcase) {
    ADD_TABLE(tcase, values);
    ADD_TABLE(tcase, resolving);
    ADD_TABLE(tcase, holding);
    tcase_add_test(tcase, collide_has_help);
    tcase_add_test(tcase, a_group_has_one_name);
    tcase_add_test(tcase, strings_are_copied);
    tcase_add_test(tcase, one_list_gives_enum_and_table);
    tcase_add_test(tcase, finding);
    tcase_add_test(tcase, null_is_an_empty_set);
    tcase_add_test(tcase, version);
}
