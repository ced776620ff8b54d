/* Masks of more than 64 bits. Arrays have their exact size, so that a sanitizer sees any access past `lanes`.
 */
#include "rules.h"
#include "support.h"

#define ACTOR                                                                                                  \
    "-w -i SOLID=#1 SHOOTABLE=#63 COUNTKILL ISMONSTER=#130 MONSTER=SOLID|COUNTKILL|ISMONSTER "                 \
    "KILL=COUNTKILL NONE=0 OLD=? ALL=*"

static const spec_row tables_rows[] = {
    {ACTOR, "SOLID:f:0/0 SHOOTABLE:f:0/0 COUNTKILL:f:0/0 ISMONSTER:f:0/0 MONSTER:m:0/0 KILL:f:0/0>COUNTKILL "
            "NONE:z:0/0 OLD:f:0/0 ALL:m:0/0"},
    {"-w A=#0 B=#64 C=#64 D=1", "A:f:0/0 B:f:0/0 C:f:0/0>B D:f:0/0>A"},
    {"-w A=#4094 B", "A:f:0/0 B:f:0/0"},
    {"-w A=#4095 B", REFUSED(1) "Row \"B\" would need a 4097th bit."},
    {"-w A=#4096", REFUSED(0) "Row \"A\" has a bit number past 4095."},
    {"-w A g:B", REFUSED(1) "Row \"B\" is a choice, which a wide set does not allow."},
    {"-w A=~1", REFUSED(0) "Row \"A\" is inverted, which a wide set does not allow."},
    {"-w -u A=#70 B=#6 C=#70", REFUSED(2) "Row \"C\" repeats the value of \"A\"*"},
};
SPEC_TABLE(tables)

static void *junk(size_t size) {
    return memset(malloc(size ? size : 1), 0xaa, size);
}

static bool is_junk(const void *block, size_t size) {
    for (size_t i = 0; i < size; i++)
        if (((const unsigned char *)block)[i] != 0xaa)
            return false;
    return true;
}

/* Frees the words, and gives them in hex with the lowest first, or the failure. */
static const char *lanes_outcome(flagtext_status status, uint64_t *words, size_t count,
                                 const flagtext_error *error) {
    static char text[256];
    text[0] = '\0';
    for (size_t i = 0; i < count && !status; i++)
        snprintf(text + strlen(text), sizeof text - strlen(text), "%s%" PRIx64, i ? " " : "", words[i]);
    bool untouched = is_junk(words, count * sizeof *words);
    free(words);
    EXPECT(!status || untouched, "a failed call changed its result");
    const char *failure = outcome(status, error);
    return status ? failure : text;
}

static size_t lanes = 3;

static const char *wide_mask(const flagtext_set *set, const char *text, unsigned flags) {
    flagtext_options options = FLAGTEXT_OPTIONS(flags);
    flagtext_error *error = dirty_error();
    uint64_t *mask = junk(lanes * sizeof *mask);
    return lanes_outcome(flagtext_wide_parse(set, text, strlen(text), &options, mask, lanes, error), mask,
                         lanes, error);
}

static const char *wide_tag(const flagtext_set *set, const char *tag, unsigned flags) {
    flagtext_options options = FLAGTEXT_OPTIONS(flags);
    flagtext_error *error = dirty_error();
    uint64_t *mask = junk(lanes * sizeof *mask);
    return lanes_outcome(flagtext_wide_parse_tags(set, &tag, 1, &options, mask, lanes, error), mask, lanes,
                         error);
}

/* Set and clear, lane by lane. */
static const char *wide_edit(const flagtext_set *set, const char *text, unsigned flags) {
    flagtext_options options = FLAGTEXT_OPTIONS(flags);
    flagtext_error *error = dirty_error();
    void *edit = junk(lanes * sizeof(flagtext_edit));
    return lanes_outcome(flagtext_wide_parse_edit(set, text, strlen(text), &options, edit, lanes, error), edit,
                         2 * lanes, error);
}

static const char *click(const flagtext_set *set, const char *name, unsigned on) {
    void *edit = junk(lanes * sizeof(flagtext_edit));
    flagtext_wide_edit_for(set, flagtext_find(set, name, strlen(name), NULL), on, edit, lanes);
    return lanes_outcome(FLAGTEXT_OK, edit, 2 * lanes, &(flagtext_error){.status = FLAGTEXT_OK});
}

static const char *reprinted(const flagtext_set *set, const char *text, unsigned flags) {
    static char printed[256];
    flagtext_options options = FLAGTEXT_OPTIONS(flags);
    uint64_t mask[3];
    ck_assert(!flagtext_wide_parse(set, text, strlen(text), &options, mask, 3, NULL));
    ck_assert(!wide_round_trip_fault(set, mask, 3));
    flagtext_wide_format(set, mask, 3, NULL, printed, sizeof printed);
    return printed;
}

#define ONES  "ffffffffffffffff"
#define ZEROS "0000000000000000"

static const call_row calls_rows[] = {
    {ACTOR, wide_mask, 0, "", "0 0 0"},
    {ACTOR, wide_mask, 0, "monster, old none", "2 1 4"},
    {ACTOR, wide_mask, 0, "all", "8000000000000002 1 4"},
    {ACTOR, wide_mask, 0, "solid monstre",
     "UNKNOWN_WORD #1 @6+7 Unknown flag \"monstre\"! Did you mean \"MONSTER\"?"},
    {ACTOR, wide_mask, SKIP, "x kill", "0 1 0"},
    {ACTOR, wide_mask, REPLACE, "kill", "ARGUMENT *"},
    {"-w A=#64 B=6+A", wide_mask, 0, "B", "6 1 0"},
    {ACTOR, wide_tag, 0, "IsMonster", "0 0 4"},
    {ACTOR, wide_tag, 0, "solid kill", "UNKNOWN_WORD #0 @0+10 *"},
    {ACTOR, wide_tag, 0, NULL, "ARGUMENT #0 @0+0 The tag at index 0 is NULL."},

    /* Numbers */
    {ACTOR, wide_mask, NUMBERS, "18446744073709551618", "2 1 0"},
    {ACTOR, wide_mask, NUMBERS, "0b1" ZEROS ZEROS ZEROS ZEROS, "0 1 0"},
    {ACTOR, wide_mask, NUMBERS, "0x3" ZEROS,
     "UNKNOWN_BITS #0 @0+19 The number \"0x3" ZEROS "\" has bits that no flag names: 0x2 << 64."},
    {"-w A", wide_mask, NUMBERS, "0x1" ZEROS ZEROS, "UNKNOWN_BITS *"},
    {"-w A", wide_mask, ANY_BITS, "0x000" ONES ONES ONES, ONES " " ONES " " ONES},
    {"-w A", wide_mask, ANY_BITS, "6277101735386680763835789423207666416102355444464034512895",
     ONES " " ONES " " ONES},
    {"-w A", wide_mask, ANY_BITS, "6277101735386680763835789423207666416102355444464034512896", "BAD_NUMBER *"},
    {"-w A", wide_tag, ANY_BITS, "0x1" ZEROS ZEROS ZEROS,
     "BAD_NUMBER #0 @0+51 The number \"0x1" ZEROS ZEROS ZEROS "\" does not fit in 192 bits."},
    {"-w A", wide_mask, ANY_BITS, "0x1" ZEROS ZEROS ZEROS "g", "UNKNOWN_WORD *"},

    /* Edits */
    {ACTOR, wide_edit, 0, "+MONSTER -SHOOTABLE -kill", "2 8000000000000000 0 1 4 0"},
    {ACTOR, wide_edit, 0, "-none", "CONFLICT #0 @1+4 \"none\" cannot be turned off*"},
    {ACTOR, wide_edit, ANY_BITS | GLUED, "monster-0x3" ZEROS, "2 0 0 3 4 0"},
    {"-w A", wide_edit, REPLACE, "A", "1 fffffffffffffffe 0 " ONES " 0 " ONES},
    {"-w A=#64 B", wide_edit, REPLACE | EXCEPT, "~A", "0 " ONES " 2 fffffffffffffffd 0 " ONES},
    {ACTOR, click, true, "monster", "2 0 1 0 4 0"},
    {ACTOR, click, false, "kill", "0 0 0 1 0 0"},
    {"-w Z=0 A B=#65", click, true, "Z", "0 1 0 2 0 0"},
    {"-w Z=0 A B=#65", wide_edit, 0, "Z", "0 1 0 2 0 0"},
    {"-w Z=0 A B=#65", wide_edit, 0, "+Z", "CONFLICT #0 @1+1 *"},
    {ACTOR, click, false, "none", "0 0 0 0 0 0"},
    {ACTOR, click, true, "old", "0 0 0 0 0 0"},
    {ACTOR, click, true, "no such member", "0 0 0 0 0 0"},

    /* Printing */
    {ACTOR, reprinted, 0, "none", ""},
    {ACTOR, reprinted, 0, "monster", "SOLID COUNTKILL ISMONSTER"},
    {ACTOR, reprinted, ANY_BITS, "0x5" ZEROS "0000000000000003",
     "SOLID ISMONSTER 0x1" ZEROS "0000000000000001"},
    {"-w B=#128 A=#0 AB=6", reprinted, 0, "A B AB", "B A 0x6"},
    {"-w -q -b -pP_ -r a^b=#64 c,d", reprinted, ANY_BITS, "P_a b, \"P_c,d\", 1", "P_a b, \"P_c,d\", 0x1"},
    {"-w -N A B=#64", reprinted, ANY_BITS, "B 0x7", "A B"},
    {"-w -l a=#64 b", reprinted, ANY_BITS, "ba01", "ab0x1"},
};
CALL_TABLE(calls)

START_TEST(counting_lanes) {
    ck_assert_uint_eq(flagtext_lanes(set_of("-w")), 1);
    ck_assert_uint_eq(flagtext_lanes(set_of("-w A=#63")), 1);
    ck_assert_uint_eq(flagtext_lanes(set_of("-w A=#63 B")), 2);
    ck_assert_uint_eq(flagtext_lanes(set_of("-w A=#4095")), 64);
    ck_assert_uint_eq(flagtext_lanes(set_of("A")), 0);
    ck_assert_uint_eq(flagtext_lanes(NULL), 0);
    ck_assert(FLAGTEXT_LANES(1) == 1 && FLAGTEXT_LANES(32 << 1) == 1 && FLAGTEXT_LANES(65) == 2);
}
END_TEST

START_TEST(holding) {
    const flagtext_set *set = set_of(ACTOR);
    const uint64_t monster[] = {2, 1, 4, 0};
    const uint64_t almost[] = {2, 1, 0};
    const uint64_t beyond[] = {0, 0, 0, 1};
    ck_assert(flagtext_wide_holds(set, member_of(set, "monster"), monster, 4));
    ck_assert(!flagtext_wide_holds(set, member_of(set, "monster"), almost, 3));
    ck_assert(flagtext_wide_holds(set, member_of(set, "none"), beyond, 3));
    ck_assert(!flagtext_wide_holds(set, member_of(set, "none"), beyond, 4));
    ck_assert(!flagtext_wide_holds(set, member_of(set, "old"), beyond, 3));
    ck_assert(!flagtext_wide_holds(set, NULL, monster, 3));

    const flagtext_member *foreign = member_of(set_of(ACTOR), "solid");
    flagtext_edit edit[3] = {{1, 1}};
    ck_assert(!flagtext_wide_holds(set, foreign, monster, 3));
    flagtext_wide_edit_for(set, foreign, true, edit, 3);
    ck_assert_str_eq(shown(edit[0]), "+0 -0");
}
END_TEST

START_TEST(buffers) {
    const flagtext_set *set = set_of("-w A=#64 B C");
    const uint64_t mask[] = {1, 7};
    char text[16] = "##########";
    const char *tags[3] = {NULL};
    ck_assert(flagtext_wide_format(set, mask, 2, "|", text, 9) == 9 && strcmp(text, "-") == 0 &&
              text[9] == '#');
    ck_assert(flagtext_wide_format(set, mask, 2, "|", text, 1) == 9 && !*text);
    ck_assert(flagtext_wide_format(set, mask, 2, "|", text, 10) == 9 && strcmp(text, "A|B|C|0x1") == 0);
    ck_assert(flagtext_wide_format(set, mask, 2, "|", NULL, 10) == 9);
    ck_assert(flagtext_wide_to_tags(set, mask, 2, tags, 2) == 3 && strcmp(tags[1], "B") == 0 && !tags[2]);
    ck_assert(flagtext_wide_to_tags(set, mask, 2, NULL, 2) == 3);
}
END_TEST

START_TEST(null_arguments) {
    const flagtext_set *set = set_of("-w A");
    uint64_t mask = UNTOUCHED;
    char text[4] = "#";
    ck_assert_int_eq(flagtext_wide_parse(set, "A", 1, NULL, NULL, 1, NULL), FLAGTEXT_ERR_ARGUMENT);
    ck_assert_int_eq(flagtext_wide_parse(set, NULL, 1, NULL, &mask, 1, NULL), FLAGTEXT_ERR_ARGUMENT);
    ck_assert_int_eq(flagtext_wide_parse_tags(set, NULL, 1, NULL, &mask, 1, NULL), FLAGTEXT_ERR_ARGUMENT);
    ck_assert_int_eq(flagtext_wide_parse_tags(set, NULL, 0, NULL, NULL, 1, NULL), FLAGTEXT_ERR_ARGUMENT);
    ck_assert_int_eq(flagtext_wide_parse_edit(set, "A", 1, NULL, NULL, 1, NULL), FLAGTEXT_ERR_ARGUMENT);
    ck_assert(mask == UNTOUCHED && !flagtext_wide_parse(set, NULL, 0, NULL, &mask, 1, NULL) && mask == 0);
    ck_assert(flagtext_wide_format(set, NULL, 1, NULL, text, sizeof text) == 1 && strcmp(text, "-") == 0);
    flagtext_wide_edit_for(set, member_of(set, "A"), true, NULL, 1);
    ck_assert(!flagtext_wide_to_tags(set, NULL, 1, NULL, 0) &&
              !flagtext_wide_holds(set, member_of(set, "A"), NULL, 1));
}
END_TEST

static const struct {
    const char *spec;
    size_t lanes;
    const char *result;
} wrong_widths_rows[] = {
    {NULL, 1, "ARGUMENT #0 @0+0 The set is NULL."},
    {"A=2", 1, "ARGUMENT #0 @0+0 The set was built without FLAGTEXT_DEF_WIDE."},
    {"A=2", 0, "ARGUMENT #0 @0+0 The set was built without*"},
    {"-w A=2", 0, "ARGUMENT #0 @0+0 The count of lanes is 0, but must be 1 to 64."},
    {"-w A=2 B=#128", 2, "ARGUMENT #0 @0+0 The count of lanes is 2, but must be 3 to 64."},
    {"-w A=2", 65, "ARGUMENT #0 @0+0 The count of lanes is 65, but must be 1 to 64."},
};

/* A lane of junk holds A. */
START_TEST(wrong_widths) {
    const flagtext_set *set = wrong_widths_rows[_i].spec ? set_of(wrong_widths_rows[_i].spec) : NULL;
    const flagtext_member *member = flagtext_member_at(set, 0);
    lanes = wrong_widths_rows[_i].lanes;
    ASSERT_MATCH(wide_mask(set, "A", 0), wrong_widths_rows[_i].result);
    ASSERT_MATCH(wide_tag(set, "A", 0), wrong_widths_rows[_i].result);
    ASSERT_MATCH(wide_edit(set, "A", 0), wrong_widths_rows[_i].result);

    uint64_t *mask = junk(lanes * sizeof *mask);
    flagtext_edit *edit = junk(lanes * sizeof *edit);
    char text[4] = "#";
    const char *tag = NULL;
    flagtext_wide_edit_for(set, member, true, edit, lanes);
    bool refused = is_junk(edit, lanes * sizeof *edit) && !flagtext_wide_holds(set, member, mask, lanes) &&
                   flagtext_wide_format(set, mask, lanes, NULL, text, sizeof text) == 1 &&
                   strcmp(text, "-") == 0 && !flagtext_wide_to_tags(set, mask, lanes, &tag, 1) && !tag;
    free(mask);
    free(edit);
    lanes = 3;
    ck_assert(refused);
}
END_TEST

START_TEST(a_wide_set_fails_where_null_does) {
    const char *refused = "ARGUMENT #0 @0+0 The set is wide: use the functions of wide.h.";
    const flagtext_set *set = set_of("-w A B");
    const flagtext_set *narrow = set_of("A B");
    flagtext_error *error = dirty_error();
    uint64_t mask = UNTOUCHED;
    flagtext_edit edit = {UNTOUCHED, UNTOUCHED};
    ASSERT_MATCH(mask_outcome(flagtext_parse(set, "A", &mask, error), &mask, error), refused);
    ASSERT_MATCH(as_mask(set, "A", 0), refused);
    ASSERT_MATCH(as_mask(set, "", SKIP), refused);
    ASSERT_MATCH(as_tag(set, "A", 0), refused);
    ASSERT_MATCH(as_edit(set, "A", 0), refused);
    ASSERT_MATCH(as_edit_tag(set, "A", 0), refused);
    ASSERT_MATCH(outcome(flagtext_validate(set, 0, error), error), refused);
    ASSERT_MATCH(mask_outcome(flagtext_convert(set, 1, narrow, &mask, error), &mask, error), refused);
    ASSERT_MATCH(mask_outcome(flagtext_convert(narrow, 1, set, &mask, error), &mask, error), refused);
    ASSERT_MATCH(edit_outcome(flagtext_imap_parse_store(set, "FLAGS A", 7, NULL, &edit, error), &edit, error),
                 refused);
}
END_TEST

START_TEST(a_wide_set_is_empty_where_null_is) {
    const flagtext_set *set = set_of("-w -b A B Z=0");
    const flagtext_member *member = member_of(set, "A");
    uint64_t left_over = 0;
    char text[32];
    ck_assert(!flagtext_from_tags(set, (const char *[]){"A"}, 1) && !flagtext_known_bits(set) &&
              !flagtext_blank(set));
    ASSERT_MATCH(printed_mask(set, "3", 0), "0x3");
    ASSERT_MATCH(printed_mask(set, "0", FLAGTEXT_FORMAT_COMPACT), "");
    ck_assert(!flagtext_to_tags(set, 3, FLAGTEXT_FORMAT_DEFAULT, NULL, 0, &left_over) && left_over == 3);
    flagtext_format_edit(set, flagtext_diff(set, 1, 2), text, sizeof text);
    ck_assert_str_eq(text, "-0x1 +0x2");
    ck_assert_str_eq(shown(flagtext_assign(set, 1)), "+0 -0");
    ck_assert(flagtext_imap_format_store(set, (flagtext_edit){1, 2}, true, text, sizeof text) == 0);

    ck_assert(!flagtext_holds(member, 0) && !flagtext_holds(member, 1) &&
              flagtext_holds(member_of(set, "Z"), 0));
    ck_assert_int_eq(flagtext_state_of(member, (uint64_t[]){0, 1}, 2), FLAGTEXT_OFF);
    ck_assert_str_eq(shown(flagtext_edit_for(set, member, true)), "+0 -0");
    ck_assert_str_eq(shown(flagtext_edit_for(set, member, false)), "+0 -0");
    ck_assert_str_eq(shown(flagtext_edit_for(set, member_of(set, "Z"), true)), "+0 -0");
}
END_TEST

START_TEST(every_one_of_4096_flags_has_its_bit) {
    static char names[4096][8];
    static flagtext_entry table[4096];
    for (unsigned i = 0; i < 4096; i++) {
        snprintf(names[i], sizeof names[i], "n%u", i);
        table[i] = (flagtext_entry)FLAGTEXT_AUTO(names[i]);
    }
    const flagtext_set *set =
        keep(flagtext_new(&(flagtext_def)FLAGTEXT_DEF(NULL, table, FLAGTEXT_DEF_WIDE), NULL));
    uint64_t mask[64];
    for (size_t i = 0; i < 4096; i++) {
        EXPECT(!flagtext_wide_parse(set, names[i], strlen(names[i]), NULL, mask, 64, NULL), "%s is unknown",
               names[i]);
        for (size_t lane = 0; lane < 64; lane++)
            EXPECT(mask[lane] == (uint64_t)(lane == i / 64) << i % 64, "%s has the wrong bits", names[i]);
    }
    memset(mask, 0xff, sizeof mask);
    ck_assert_uint_eq(flagtext_wide_to_tags(set, mask, 64, NULL, 0), 4096);
    ck_assert(!wide_round_trip_fault(set, mask, 64) && !wide_round_trip_fault(set_of("-w"), mask, 64));
}
END_TEST

START_TEST(a_huge_number_is_refused) {
    static char number[1000000];
    uint64_t mask[64];
    flagtext_options options = FLAGTEXT_OPTIONS(ANY_BITS);
    const flagtext_set *set = set_of("-w A");
    memset(number, '9', sizeof number);
    ck_assert_int_eq(flagtext_wide_parse(set, number, sizeof number, &options, mask, 64, NULL),
                     FLAGTEXT_ERR_BAD_NUMBER);
}
END_TEST

void wide_tests(TCase *tcase) {
    ADD_TABLE(tcase, tables);
    ADD_TABLE(tcase, calls);
    ADD_TABLE(tcase, wrong_widths);
    tcase_add_test(tcase, counting_lanes);
    tcase_add_test(tcase, holding);
    tcase_add_test(tcase, buffers);
    tcase_add_test(tcase, null_arguments);
    tcase_add_test(tcase, a_wide_set_fails_where_null_does);
    tcase_add_test(tcase, a_wide_set_is_empty_where_null_is);
    tcase_add_test(tcase, every_one_of_4096_flags_has_its_bit);
    tcase_add_test(tcase, a_huge_number_is_refused);
}
