/* Text and tags -> mask. */
#include "support.h"

static const char *parsed(const flagtext_set *set, const char *text, size_t length,
                          const flagtext_options *options) {
    uint64_t mask = UNTOUCHED;
    flagtext_error *error = dirty_error();
    return mask_outcome(flagtext_parse_n(set, text, length, options, &mask, error), &mask, error);
}

static const char *parsed_tags(const flagtext_set *set, const char *const *tags, size_t count,
                               const flagtext_options *options) {
    uint64_t mask = UNTOUCHED;
    flagtext_error *error = dirty_error();
    return mask_outcome(flagtext_parse_tags(set, tags, count, options, &mask, error), &mask, error);
}

static const struct {
    const char *spec;
    unsigned flags;
    const char *text, *result;
} texts_rows[] = {
    {"collide", 0, "solid Glass deco", "0xb"},
    {"collide", 0, "", "0x0"},
    {"collide", 0, " ,|; \r\n", "0x0"},
    {"collide", 0, "|solid,,SOLID ;\tgrate|antline\r\n", "0x85"},
    {"collide", 0, "nothing glass nothing", "0x8"},
    {"collide", 0, "everything", "0xff"},
    {"collide", 0, "sol", "UNKNOWN_WORD #0 @0+3 *"},
    {"collide", 0, "solidglass", "UNKNOWN_WORD #0 @0+10 *"},
    {"collide", 0, "solid,  lava glas", "UNKNOWN_WORD #1 @8+4 *"},
    {"collide", 0, "+solid", "UNKNOWN_WORD #0 @0+6 *"},
    {"collide", 0, "-", "UNKNOWN_WORD #0 @0+1 *"},
    {"collide", 0, "solid\x01glass", "UNKNOWN_WORD #0 @0+11 *"},
    {"collide", 0, "solid\xa0glass", "UNKNOWN_WORD #0 @0+11 *"},
    {"collide", 0, "solid\xc0\xa0glass", "UNKNOWN_WORD #0 @0+12 *"},
    {"collide", 0, "solid \xe2\x80", "UNKNOWN_WORD #1 @6+2 *"},
    {"collide", 0, "f\xc4\xb1zzler", "UNKNOWN_WORD #0 @0+8 *"},
    {"collide", SKIP, "lava", "0x0"},
    {"mail", 0, "unread draft", "0x11"},
    {"mail", 0, "Unread", "UNKNOWN_WORD #0 @0+6 *"},
    {"mail", 0, "unread,draft", "UNKNOWN_WORD #0 @0+12 *"},
    {"mail", SKIP, "unread,draft flagged", "0x2"},
    {"editoritems", 0, "collide_solid Collide_GLASS", "0x5"},
    {"editoritems", 0, "SOLID", "UNKNOWN_WORD #0 @0+5 *"},
    {"editoritems", 0, "COLLIDE_", "UNKNOWN_WORD #0 @0+8 *"},
    {"-pP_ A B P_C", 0, "P_A B P_C P_P_C", "0x7"},
    {"-pP_ A", 0, "p_A", "UNKNOWN_WORD #0 @0+3 *"},
    {"-pP_ A", 0, "P_P_A", "UNKNOWN_WORD #0 @0+5 *"},
    {"-r A", 0, "A", "0x1"},
    {"-s/.:!? A B C", 0, "A/B?C!A:B.", "0x7"},
    {"-s/.:!? A B C", SKIP, "A?x!B,C", "0x1"},
    {"-i caf\xc3\xa9 B", 0, "CAF\xc3\xa9 b", "0x3"},
    {"-i caf\xc3\xa9", 0, "CAF\xc3\x89", "UNKNOWN_WORD #0 @0+5 *"},
    {"-i a@ a` a[ a{", 0, "A` A[", "0x6"},
    {"-i a@", 0, "a`", "UNKNOWN_WORD #0 @0+2 *"},
    {"", 0, "x", "UNKNOWN_WORD #0 @0+1 Unknown flag \"x\"! No names are defined."},

    /* Numbers */
    {"collide", 0, "1", "UNKNOWN_WORD #0 @0+1 *"},
    {"collide", NUMBERS, "010 0 glass", "0xa"},
    {"collide", NUMBERS, "0xA0 0Xc 0b1 0B10", "0xaf"},
    {"collide", NUMBERS, "0x000000000000000000000001", "0x1"},
    {"collide", NUMBERS, "solid 0x105",
     "UNKNOWN_BITS #1 @6+5 The number \"0x105\" has bits that no collide type names: 0x100."},
    {"collide", NUMBERS | SKIP, "256", "UNKNOWN_BITS #0 @0+3 *"},
    {"collide", ANY_BITS, "0x105", "0x105"},
    {"collide", ANY_BITS, "18446744073709551615", "0xffffffffffffffff"},
    {"collide", ANY_BITS, "18446744073709551616",
     "BAD_NUMBER #0 @0+20 The number \"18446744073709551616\" does not fit in 64 bits."},
    {"collide", ANY_BITS | SKIP, "0x10000000000000000", "BAD_NUMBER #0 @0+19 *"},
    {"collide", ANY_BITS, "0x100000000000000000z", "UNKNOWN_WORD #0 @0+21 *"},
    {"collide", ANY_BITS | SKIP, "0x 0b 0b2 0xg 1a -1 +1 1.0 0o7 4", "0x4"},
    {"3d=2", NUMBERS, "3d", "0x2"},

    /* Groups */
    {ATTENTION, 0, "Intra AlignHard Intra", "0x41"},
    {ATTENTION, 0, "Intra AlignHard Inter",
     "CONFLICT #2 @16+5 \"Inter\" conflicts with \"Intra\": choose one input space."},
    {ATTENTION, SKIP, "Intra Inter", "CONFLICT #1 @6+5 *"},
    {ATTENTION, LAST_WINS, "Intra AlignHard Inter", "0x42"},
    {LEVEL, 0, "DEFAULT MEDIUM", "0x1"},
    {LEVEL, 0, "LOW HIGH", "CONFLICT #1 @4+4 \"HIGH\" conflicts with \"LOW\": choose one level."},
    {LEVEL, 0, "HIGH LOW", "CONFLICT #1 @5+3 *"},
    {LEVEL, LAST_WINS, "HIGH LOW", "0x0"},
    {"-i " FONT, 0, "title big Huge", "CONFLICT #2 @10+4 \"Huge\" conflicts with \"title\": choose one size."},
    {FONT, LAST_WINS, "TITLE HUGE", "0x6"},
    {FONT, NUMBERS, "SMALL 12 0", "0xc"},
    {"ro=1 rw=~1 size:S=2 size:L=4 X=rw|L", 0, "ro S X",
     "CONFLICT #2 @5+1 \"X\" conflicts with \"S\": choose one size."},
    {FONT, NUMBERS, "HUGE 1", "CONFLICT #1 @5+1 \"1\" conflicts with \"HUGE\": choose one size."},
    {FONT, NUMBERS, "3 BIG", "CONFLICT #1 @2+3 *"},
    {FONT, NUMBERS | LAST_WINS, "HUGE 5", "0x5"},

    /* Faults that users reported in other programs */
    {"LOW=1 B30=0x40000000 B31=0x80000000", 0, "LOW B30 B31", "0xc0000001"}, /* Tiled: bit 31 was lost */
    {"-i Spam=1 $Spam=Spam Ham=2", 0, "$SPAM spam hAM", "0x3"}, /* OfflineIMAP: spellings of one keyword */
    {"collide", 0, "physics", "0x41"},                          /* magic_enum: a combined name was refused */
    {"dir:NORTH=0 dir:EAST=1 dir:SOUTH=2 dir:WEST=3", 0, "EAST,SOUTH", "CONFLICT #1 *"}, /* .NET: gave WEST */
    {"collide", 0, "solid fizzler", "0x21"},      /* JCommander; tests/robust repeats it in a Turkish locale */
    {"collide", SKIP, "solid,lava,glass", "0x9"}, /* Virto Commerce: one bad word lost the good ones */
};

START_TEST(texts) {
    const flagtext_set *set = set_of(texts_rows[_i].spec);
    const char *text = texts_rows[_i].text;
    flagtext_options options = {.flags = texts_rows[_i].flags};
    ASSERT_MATCH(parsed(set, text, strlen(text), &options), texts_rows[_i].result);
    if (!options.flags) {
        uint64_t mask = UNTOUCHED;
        flagtext_error *error = dirty_error();
        ASSERT_MATCH(mask_outcome(flagtext_parse(set, text, &mask, error), &mask, error),
                     texts_rows[_i].result);
        ck_assert_int_eq(flagtext_parse(set, text, &mask, NULL), error->status);
    }
}
END_TEST

START_TEST(exactly_the_listed_characters_split) {
    static const unsigned spaces[] = {9,      10,     11,     12,     13,     0x1c,   0x1d,   0x1e,
                                      0x1f,   0x20,   0x85,   0xa0,   0x1680, 0x2000, 0x2001, 0x2002,
                                      0x2003, 0x2004, 0x2005, 0x2006, 0x2007, 0x2008, 0x2009, 0x200a,
                                      0x2028, 0x2029, 0x202f, 0x205f, 0x3000, 0xfeff};
    const flagtext_set *set = set_of("-s A B");
    size_t found = 0;
    for (unsigned c = 0; c <= 0xffff; c++) {
        char text[5] = "A";
        size_t length = 1 + encode_utf8(c, text + 1);
        text[length++] = 'B';
        if (flagtext_parse_n(set, text, length, NULL, &(uint64_t){0}, NULL) == FLAGTEXT_OK)
            EXPECT(found < COUNT(spaces) && spaces[found++] == c, "U+%04X splits words", c);
    }
    ck_assert_uint_eq(found, COUNT(spaces));
}
END_TEST

START_TEST(length_bounds_the_text) {
    const flagtext_set *set = set_of("collide");
    ASSERT_MATCH(parsed(set, "solid glass", 5, NULL), "0x1");
    ASSERT_MATCH(parsed(set, "decoration", 4, NULL), "0x2");
    ASSERT_MATCH(parsed(set, "solid\xc2\xa0", 6, NULL), "UNKNOWN_WORD #0 @0+6 *");
    ASSERT_MATCH(parsed(set, "solid\0 glass", 12, NULL),
                 "UNKNOWN_WORD #0 @0+6 Unknown collide type \"solid\\x00\"!*");
    ASSERT_MATCH(parsed(set, "\0\0\0", 3, NULL), "UNKNOWN_WORD #0 @0+3 *");
    ASSERT_MATCH(parsed(set, "1\0", 2, &(flagtext_options){.flags = NUMBERS}), "UNKNOWN_WORD #0 @0+2 *");
}
END_TEST

static const struct {
    const char *spec;
    unsigned flags;
    const char *tags[3], *result;
    uint64_t lenient;
} tags_rows[] = {
    {"mail", 0, {"unread", "draft", "unread"}, "0x11", 0x11},
    {"mail", 0, {"draft", "inbox", "flagged"}, "UNKNOWN_WORD #1 @0+5 *", 0x12},
    {"mail", SKIP, {"draft", "inbox", "flagged"}, "0x12", 0x12},
    {"mail", 0, {"unread draft", " unread", "passed\n"}, "UNKNOWN_WORD #0 @0+12 *", 0},
    {"mail", NUMBERS, {"2", "", "draft"}, "UNKNOWN_WORD #1 @0+0 *", 0x10},
    {"mail", NUMBERS, {"2", "0x4", "draft"}, "0x16", 0x10},
    {"mail", SKIP, {"draft", NULL, "unread"}, "ARGUMENT #1 @0+0 The tag at index 1 is NULL.", 0x11},
    {"editoritems", SKIP, {"collide_glass", "SOLID", "COLLIDE_"}, "0x4", 4},
    {LEVEL,
     0,
     {"MEDIUM", "DEFAULT", "HIGH"},
     "CONFLICT #2 @0+4 \"HIGH\" conflicts with \"MEDIUM\": choose one level.",
     2},
    {LEVEL, LAST_WINS | SKIP, {"HIGH", "LOW", "x"}, "0x0", 0},
};

START_TEST(tags) {
    const flagtext_set *set = set_of(tags_rows[_i].spec);
    flagtext_options options = {.flags = tags_rows[_i].flags};
    ASSERT_MATCH(parsed_tags(set, tags_rows[_i].tags, 3, &options), tags_rows[_i].result);
    ck_assert_uint_eq(flagtext_from_tags(set, tags_rows[_i].tags, 3), tags_rows[_i].lenient);
}
END_TEST

START_TEST(unknown_words_are_heard) {
    const flagtext_set *set = set_of("collide");
    word_log log = {""};
    flagtext_options options = {.flags = SKIP, .on_unknown = log_word, .context = &log};
    ASSERT_MATCH(parsed(set, "lava solid, ice", 15, &options), "0x1");
    ASSERT_MATCH(parsed_tags(set, (const char *[]){"glass", "a b"}, 2, &options), "0x8");
    options.flags = 0;
    ASSERT_MATCH(parsed(set, "solid mud fog", 13, &options), "UNKNOWN_WORD #1 @6+3 *");
    ASSERT_MATCH(parsed(set, "solid glass", 11, &options), "0x9");
    ck_assert_str_eq(log.text, "[ lava #0 @0][ ice #2 @12][ a b #1 @0][ mud #1 @6]");
}
END_TEST

START_TEST(bad_arguments) {
    const flagtext_set *set = set_of("collide");
    const char *const solid[] = {"solid"};
    const flagtext_options wrong = {.flags = FLAGTEXT_DEF_IGNORE_CASE | SKIP};
    const char *refused = "ARGUMENT #0 @0+0 The options have bits that are no FLAGTEXT_PARSE_ option: 0x1.";
    flagtext_error *error = dirty_error();
    ASSERT_MATCH(parsed(NULL, "solid", 5, NULL), "ARGUMENT #0 @0+0 The set is NULL.");
    ASSERT_MATCH(parsed(set, NULL, 5, NULL), "ARGUMENT #0 @0+0 The text is NULL.");
    ASSERT_MATCH(parsed(set, NULL, 0, NULL), "0x0");
    ASSERT_MATCH(parsed(set, "solid", 5, &wrong), refused);
    ASSERT_MATCH(parsed_tags(NULL, solid, 1, NULL), "ARGUMENT #0 @0+0 The set is NULL.");
    ASSERT_MATCH(parsed_tags(set, NULL, 1, NULL), "ARGUMENT #0 @0+0 The array of tags is NULL.");
    ASSERT_MATCH(parsed_tags(set, NULL, 0, NULL), "0x0");
    ASSERT_MATCH(parsed_tags(set, solid, 1, &wrong), refused);
    ASSERT_MATCH(outcome(flagtext_parse(set, NULL, &(uint64_t){0}, error), error),
                 "ARGUMENT #0 @0+0 The text is NULL.");
    ASSERT_MATCH(outcome(flagtext_parse(NULL, "solid", &(uint64_t){0}, error), error),
                 "ARGUMENT #0 @0+0 The set is NULL.");
    ASSERT_MATCH(outcome(flagtext_parse(set, "solid", NULL, error), error),
                 "ARGUMENT #0 @0+0 The result is NULL.");
    ASSERT_MATCH(outcome(flagtext_parse_tags(set, solid, 1, NULL, NULL, error), error), "ARGUMENT *");
    ck_assert_uint_eq(flagtext_from_tags(NULL, solid, 1), 0);
    ck_assert_uint_eq(flagtext_from_tags(set, NULL, 1), 0);
}
END_TEST

void parse_tests(TCase *tcase) {
    ADD_TABLE(tcase, texts);
    ADD_TABLE(tcase, tags);
    tcase_add_test(tcase, exactly_the_listed_characters_split);
    tcase_add_test(tcase, length_bounds_the_text);
    tcase_add_test(tcase, unknown_words_are_heard);
    tcase_add_test(tcase, bad_arguments);
}
