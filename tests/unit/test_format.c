/* Mask -> text and tags, and validation. */
#include "support.h"

/* NULL stands for the text to its left. */
static const struct {
    const char *spec;
    uint64_t mask;
    const char *by_style[3]; /* DEFAULT, EXPAND, COMPACT */
} styles_rows[] = {
    {"collide", 0, {"NOTHING", "", "NOTHING"}},
    {"collide", 0x86, {"DECORATION GRATING ANTLINES"}},
    {"collide", 0x41, {"PHYSICS", "SOLID TEMPORARY", "PHYSICS"}},
    {"collide", 0x49, {"SOLID GLASS TEMPORARY", NULL, "GLASS PHYSICS"}},
    {"collide",
     0xff,
     {"EVERYTHING", "SOLID DECORATION GRATING GLASS BRIDGE FIZZLER TEMPORARY ANTLINES", "EVERYTHING"}},
    {"collide", 0xa41, {"SOLID TEMPORARY 0xa00", NULL, "PHYSICS 0xa00"}},
    {"mail", 0, {""}},
    {"", UINT64_MAX, {"0xffffffffffffffff"}},
    {"C=4 A=1 TOP=0x8000000000000000 B=2", 0x8000000000000007, {"C A TOP B"}},
    {"-pP_ A B", 3, {"A B"}},
    {"AB=3 C=4", 5, {"C 0x1"}},
    {"A=1 AB=3 C=4", 7, {"AB C"}},
    {"AB=3 BC=6 AC=5 D=8", 15, {"AB BC D"}},
    {"AB=3 CD=12 ABC=7 E=16", 31, {"CD ABC E"}},
    {"AB=3 CD=12 ABCD=15 E=16", 31, {"ABCD E"}},
    {LEVEL, 0, {"LOW"}},
    {LEVEL, 1, {"MEDIUM"}},
    {LEVEL, 3, {"0x3"}},
    {"NONE=0 " FONT, 0, {"NONE", "SMALL", "NONE"}},
    {FONT, 4, {"SMALL BOLD"}},
    {FONT, 5, {"TITLE", "BIG BOLD", "TITLE"}},
    {FONT, 13, {"BIG BOLD ITALIC", NULL, "ITALIC TITLE"}},
    {FONT, 7, {"BOLD 0x3"}},
    {"g:A=0 g:B=1 X=6 Y=A|X", 6, {"X", "Y", "X"}},
    {"-N A B AB=A|B", 0x103, {"A B", NULL, "AB"}},
    {"-N A", 0x100, {""}},
    {"-N -l a b", 0x43, {"ab"}},
    {"-N " FONT, 7, {"BOLD"}},
    {"notmuch", 0x42, {"flagged"}},
    {"imap", 0x42, {"\\Seen \\Flagged"}},
    {"jmap", 0x43, {"$flagged"}},
    {"mbox", 0x43, {"F"}},
    {"0 $Junk\n", 0xc1, {"$Junk"}},

    /* Faults that users reported in other programs */
    {"FIRE=1 ICE=2", 5, {"FIRE 0x4"}},                              /* Godot: a nameless bit was hidden */
    {"collide", 8, {"GLASS"}},                                      /* bitflags: zero was printed too */
    {"A=1 B=2 AB=A|B", 3, {"AB", "A B", "AB"}},                     /* bitflags: the parts were printed too */
    {"editoritems", 0, {"COLLIDE_NOTHING", "", "COLLIDE_NOTHING"}}, /* magic_enum: zero lost its name */
    {"AB=3 BC=6", 7, {"AB BC"}},                                    /* CPython: no one-bit member */
    {"mail", 0x10000000002, {"flagged 0x10000000000"}},             /* systemd: a nameless bit failed it all */
};

START_TEST(styles) {
    const flagtext_set *set = set_of(styles_rows[_i].spec);
    const char *expected = styles_rows[_i].by_style[0];
    char text[256];
    ck_assert_uint_eq(flagtext_format(set, styles_rows[_i].mask, text, sizeof text), strlen(expected));
    ck_assert_str_eq(text, expected);
    for (int style = 0; style < 3; style++) {
        expected = styles_rows[_i].by_style[style] ? styles_rows[_i].by_style[style] : expected;
        flagtext_format_with(set, styles_rows[_i].mask, NULL, (flagtext_style)style, text, sizeof text);
        ck_assert_str_eq(text, expected);
    }
}
END_TEST

START_TEST(separators) {
    char text[64];
    const flagtext_set *set = set_of("collide");
    ck_assert_uint_eq(flagtext_format_with(set, 0x109, " | ", FLAGTEXT_FORMAT_DEFAULT, text, sizeof text), 21);
    ck_assert_str_eq(text, "SOLID | GLASS | 0x100");
    ck_assert_uint_eq(flagtext_format_with(set, 9, "", FLAGTEXT_FORMAT_DEFAULT, text, sizeof text), 10);
    ck_assert_str_eq(text, "SOLIDGLASS");
    ck_assert_uint_eq(flagtext_format_with(set_of("mail"), 0x13, " or ", FLAGTEXT_FORMAT_EXPAND, text, 27), 26);
    ck_assert_str_eq(text, "unread or flagged or draft");
}
END_TEST

START_TEST(names_of_every_length_print_whole) {
    char name[41] = "";
    for (size_t length = 1; length < sizeof name; length++) {
        name[length - 1] = (char)('A' + length);
        flagtext_entry table[] = {FLAGTEXT_AUTO(name)};
        flagtext_set *set = flagtext_new(&(flagtext_def){.entries = table, .count = 1}, NULL);
        char text[sizeof name] = "";
        ck_assert_uint_eq(flagtext_format(set, 1, text, length + 1), length);
        ck_assert_str_eq(text, name);
        flagtext_free(set);
    }
}
END_TEST

static const struct {
    const char *spec;
    uint64_t mask;
    size_t size;
    const char *text;
} small_buffers_rows[] = {
    {"editoritems", 0x13f, 64, "0x13f"}, /* a line of a log */
    {"collide", 0x102, 17, "DECORATION 0x100"},
    {"collide", 0x102, 16, "0x102"},
    {"collide", 0x102, 6, "0x102"},
    {"collide", 0x102, 5, "-"},
    {"collide", 0x102, 1, ""},
    {"collide", 0, 4, "0x0"},
    {"-W32 HIGHEST_OF_ALL=#31", UINT64_MAX << 31, 11, "0x80000000"},
    {"-E NORTH=0 SOUTH=2", 2, 5, "0x2"},
    {"-N FLAGGED", 1, 7, "-"},
    {"SEEN=~1 FLAGGED=2", 3, 7, "0x3"},
    {"SEEN=~1 FLAGGED=2", 2, 7, "-"}, /* 0x2 would parse to 3 */
};

START_TEST(small_buffers) {
    const flagtext_set *set = set_of(small_buffers_rows[_i].spec);
    uint64_t mask = small_buffers_rows[_i].mask;
    size_t size = small_buffers_rows[_i].size;
    size_t needed = flagtext_format(set, mask, NULL, 0);
    char texts[2][64];
    ck_assert_uint_eq(flagtext_format(set, mask, texts[0], size), needed);
    ck_assert_uint_eq(flagtext_format_with(set, mask, " ", FLAGTEXT_FORMAT_COMPACT, texts[1], size), needed);
    ASSERT_MATCH(texts[0], small_buffers_rows[_i].text);
    ASSERT_MATCH(texts[1], small_buffers_rows[_i].text);
}
END_TEST

START_TEST(names_only_is_about_writing_text) {
    const flagtext_set *set = set_of("-N A B");
    uint64_t left_over = 0;
    ASSERT_MATCH(printed_edit(set, "+A -B +0x10 -0x20", ANY_BITS), "+A -B");
    ASSERT_MATCH(as_mask(set, "A 0x10", ANY_BITS), "0x11");
    ck_assert(flagtext_to_tags(set, 0x11, FLAGTEXT_FORMAT_DEFAULT, NULL, 0, &left_over) == 1 &&
              left_over == 0x10);
}
END_TEST

START_TEST(text_that_does_not_fit_parses_as_nothing) {
    const flagtext_set *set = set_of("collide");
    char text[3];
    ck_assert_uint_eq(flagtext_format(set, FLAGTEXT_COLLIDE_DECORATION, text, sizeof text), 10);
    ck_assert_str_eq(text, "-");
    ck_assert_int_eq(flagtext_parse(set, text, &(uint64_t){0}, NULL), FLAGTEXT_ERR_UNKNOWN_WORD);
    ck_assert_uint_eq(flagtext_format(set, FLAGTEXT_COLLIDE_DECORATION, NULL, 100), 10);
    ASSERT_MATCH(printed_mask(NULL, "10", 0), "0xa");
}
END_TEST

START_TEST(to_tags) {
    const flagtext_set *set = set_of("collide");
    const char *tags[3] = {NULL, NULL, "untouched"};
    uint64_t left_over = UNTOUCHED;
    ck_assert_uint_eq(flagtext_to_tags(set, 0x149, FLAGTEXT_FORMAT_DEFAULT, tags, 2, &left_over), 3);
    ck_assert_str_eq(tags[0], "SOLID");
    ck_assert_str_eq(tags[1], "GLASS");
    ck_assert_str_eq(tags[2], "untouched");
    ck_assert_uint_eq(left_over, 0x100);
    ck_assert_uint_eq(flagtext_to_tags(set, 0x149, FLAGTEXT_FORMAT_COMPACT, NULL, 9, NULL), 2);
    ck_assert_uint_eq(flagtext_to_tags(NULL, 5, FLAGTEXT_FORMAT_DEFAULT, tags, 3, &left_over), 0);
    ck_assert_uint_eq(left_over, 5);
}
END_TEST

static const struct {
    const char *spec;
    uint64_t mask;
    const char *result;
} validating_rows[] = {
    {"collide", 0, "OK"},
    {"collide", 0x101, "UNKNOWN_BITS #0 @0+0 The mask 0x101 has bits that no collide type names: 0x100."},
    {"AB=3", 1, "UNKNOWN_BITS *"},
    {ATTENTION, 0x125, "OK"},
    {ATTENTION, 0x105,
     "MISSING_CHOICE #5 @0+0 Missing alignment: choose one of AlignSoft, AlignHard, AlignRelax."},
    {ATTENTION, 0x3, "CONFLICT #0 @0+0 Bits 0x3 are no single input space: choose one of Intra, Inter."},
    {ATTENTION, 0xc, "MISSING_CHOICE #0 *"},
    {ATTENTION, 0x2003, "UNKNOWN_BITS #0 @0+0 The mask 0x2003 has bits that no flag names: 0x2000."},
    {LEVEL, 0, "OK"},
    {LEVEL, 3, "CONFLICT #0 @0+0 Bits 0x3 are no single level: choose one of LOW, MEDIUM, HIGH."},
};

START_TEST(validating) {
    flagtext_error *error = dirty_error();
    flagtext_status status =
        flagtext_validate(set_of(validating_rows[_i].spec), validating_rows[_i].mask, error);
    ASSERT_MATCH(outcome(status, error), validating_rows[_i].result);
}
END_TEST

START_TEST(ninety_masks_choose_one_of_each_group) {
    const flagtext_set *set = set_of(ATTENTION);
    unsigned valid = 0;
    for (uint64_t mask = 0; mask < 8192; mask++)
        valid += flagtext_validate(set, mask, NULL) == FLAGTEXT_OK;
    ck_assert_uint_eq(valid, 90);
    ck_assert_int_eq(flagtext_validate(NULL, 0, NULL), FLAGTEXT_ERR_ARGUMENT);
}
END_TEST

void format_tests(TCase *tcase) {
    ADD_TABLE(tcase, styles);
    ADD_TABLE(tcase, validating);
    ADD_TABLE(tcase, small_buffers);
    tcase_add_test(tcase, names_only_is_about_writing_text);
    tcase_add_test(tcase, separators);
    tcase_add_test(tcase, names_of_every_length_print_whole);
    tcase_add_test(tcase, text_that_does_not_fit_parses_as_nothing);
    tcase_add_test(tcase, to_tags);
    tcase_add_test(tcase, ninety_masks_choose_one_of_each_group);
}
