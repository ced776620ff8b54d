/* Carrying a mask from one set to another. */
#include "support.h"

static const char *converted(const flagtext_set *from, uint64_t mask, const flagtext_set *to) {
    uint64_t result = UNTOUCHED;
    flagtext_error *error = dirty_error();
    return mask_outcome(flagtext_convert(from, mask, to, &result, error), &result, error);
}

static const struct {
    const char *from;
    uint64_t mask;
    const char *to, *result;
} converting_rows[] = {
    {"editoritems", 127, "collide", "0xfd"},
    {"collide", 65, "editoritems", "0x21"},
    {"collide", 253, "editoritems", "0x7f"},
    {"collide", 255, "editoritems", "0x7f"},
    {"collide", 0, "mail", "0x0"},
    {"collide", 2, "editoritems", "UNKNOWN_WORD #2 @0+10 Unknown editoritems collide type \"DECORATION\"!*"},
    {"collide", 64, "editoritems", "UNKNOWN_WORD #7 *"},
    {"collide", 0x101, "collide",
     "UNKNOWN_BITS #0 @0+0 The mask 0x101 has bits that no collide type names: 0x100."},
    {LEVEL, 3, LEVEL, "UNKNOWN_BITS *"},
    {LEVEL, 0, "g:HIGH=1 g:LOW=2", "0x2"},
    {LEVEL, 0, "g:HIGH=1", "UNKNOWN_WORD #0 *"},
    {LEVEL, 1, "X DEFAULT", "0x2"},
    {"A B=A C=A", 1, "C B A", "0x4"},
    {"A B=A C=A", 1, "C B", "0x2"},
    {"-i a", 1, "A", "UNKNOWN_WORD #0 @0+1 Unknown flag \"a\"! Did you mean \"A\"?"},
    {"a", 1, "-i X A", "0x2"},
    {"P_A", 1, "-pP_ A", "UNKNOWN_WORD *"},
    {"AB=&3 A=1 B=2", 3, "A B AB", "0x3"},
    {"AB=&3 A=1 B=2", 3, "A AB", "0x3"},
    {"AB=&3 A=1 B=2", 3, "A", "UNKNOWN_WORD #2 @0+1 Unknown flag \"B\"!*"},
    {"X=3 Y=6 Z=5", 7, "X Y Z", "0x3"},
    {"X=3", 3, "other", "UNKNOWN_WORD #0 *"},
    {"A B", 3, "side:A side:B", "CONFLICT #1 @0+1 \"B\" conflicts with \"A\": choose one side."},
    {"-L x=1 x=2", 1, "x", "UNKNOWN_BITS *"},
    /* In Qfusion, two games gave one bit different meanings. */
    {"SLICK=2 NOBOUNCE=0x80000", 0x80002, "SLICK=2 NOJUMP=0x80000",
     "UNKNOWN_WORD #1 @0+8 Unknown flag \"NOBOUNCE\"!*"},

    /* Inverted and ignored flags */
    {"seen=~1 F=2", 0, "F=1 seen=2", "0x2"},
    {"seen=~1 F=2", 3, "F=1 seen=2", "0x1"},
    {"F=1 seen=2", 1, "seen=~4 F=8", "0xc"},
    {"F=1 seen=2", 2, "seen=~4 F=8", "0x0"},
    {"seen=~1 F=2", 3, "F",
     "UNKNOWN_WORD #0 @0+4 Unknown flag \"seen\"! It is inverted, so both sets must have it."},
    {"F", 0, "F=2 seen=~1", "UNKNOWN_WORD #1 @0+4 Unknown flag \"seen\"! It is inverted*"},
    {"seen=~1 F=2", 2, "F seen=?", "0x1"},
    {"F old", 3, "old=? F=8", "0x8"},
    {"old=? F", 1, "F=8", "0x8"},
    {"seen=~1 read=seen", 0, "X read", "0x2"},
    {"ro=1 rw=~1", 1, "X ro", "0x2"},
    {"ro=1 rw=~1", 0, "X", "0x0"},
    {"ro=1 rw=~1", 0, "rw=1 ro=~1",
     "UNKNOWN_WORD #0 @0+2 Unknown flag \"ro\"! It is on by default in one set, and off in the other."},
    {"X", 0, "ro=1 rw=~1", "0x0"},
    {"rw", 0, "ro=1 rw=~1", "UNKNOWN_WORD #0 @0+2 *"},
    {"A B", 3, "A=~1 B=1", "UNKNOWN_WORD #1 *"},
    {"nonsolid=~1 water=2+nonsolid", 2, "water=4 nonsolid=8", "0xc"},
    {"nonsolid=~1 water=2+nonsolid", 3, "water=4 nonsolid=8", "UNKNOWN_BITS *"},
    {"-q -b Not^on^Easy=256", 256, "-i -b x not^on^easy", "0x2"},
    {"collide", 0x41, "bee2", "0x41"},
    {"bee2", 0x100, "collide", "UNKNOWN_WORD #9 @0+3 Unknown collide type \"OOB\"!*"},
    {"0 $Junk\n1 work\n", 0xc1, "3 WORK\n25 $junk\n", "0x80000201"},
    {"0 $Junk\n1 work\n", 0x81, "0 $Junk\n", "UNKNOWN_WORD #7 @0+4 *"},
};

START_TEST(converting) {
    ASSERT_MATCH(
        converted(set_of(converting_rows[_i].from), converting_rows[_i].mask, set_of(converting_rows[_i].to)),
        converting_rows[_i].result);
}
END_TEST

/* The skipped bits are UNTOUCHED after a failure. */
static const struct {
    const char *from;
    uint64_t mask;
    const char *to, *result;
    uint64_t skipped;
} converting_some_rows[] = {
    {"collide", 0x41, "editoritems", "0x21", 0},
    {"collide", 0x10b, "editoritems", "0x5", 0x102},
    {"SLICK=2 NOBOUNCE=0x80000", 0x80002, "SLICK=2 NOJUMP=0x80000", "0x2", 0x80000},
    {"A=1 B=2 AB=&3", 3, "X AB", "0x2", 0},
    {"A=1 AB=3", 3, "X A", "0x2", 2},
    {"F old", 3, "old=? F=8", "0x8", 0},
    {LEVEL, 0, "g:HIGH=1", "0x0", 3},
    {LEVEL, 3, LEVEL, "0x0", 3},
    {"-L x=1 x=2 A=4", 7, "x A", "0x2", 3},
    {"x A", 3, "-L x=1 x=2 A=4", "0x4", 1},
    {"A B", 3, "side:A side:B", "CONFLICT #1 *", UNTOUCHED},
    {"seen=~1 F=2", 3, "F", "UNKNOWN_WORD #0 *", UNTOUCHED},
    {"ro=1 rw=~1", 0, "rw=1 ro=~1", "UNKNOWN_WORD #0 *", UNTOUCHED},
    {"A", 1, "-w A", "ARGUMENT *", UNTOUCHED},
};

START_TEST(converting_some) {
    const flagtext_set *from = set_of(converting_some_rows[_i].from);
    const flagtext_set *to = set_of(converting_some_rows[_i].to);
    uint64_t skipped = UNTOUCHED;
    for (int asked = 0; asked < 2; asked++) {
        uint64_t result = UNTOUCHED;
        flagtext_error *error = dirty_error();
        flagtext_status status = flagtext_convert_some(from, converting_some_rows[_i].mask, to, &result,
                                                       asked ? &skipped : NULL, error);
        ASSERT_MATCH(mask_outcome(status, &result, error), converting_some_rows[_i].result);
    }
    ck_assert_uint_eq(skipped, converting_some_rows[_i].skipped);
}
END_TEST

/* The distinct collide values of 30 public Portal 2 item files. */
static const struct {
    const char *text;
    uint64_t mask;
    const char *as_collide;
} real_items_rows[] = {
    {"COLLIDE_NOTHING", 0, "0x0"},
    {"COLLIDE_SOLID", 0x1, "0x1"},
    {"COLLIDE_PHYSICS", 0x20, "0x41"},
    {"COLLIDE_ANTLINES", 0x40, "0x80"},
    {"COLLIDE_SOLID COLLIDE_PHYSICS", 0x21, "0x41"},
    {"COLLIDE_SOLID COLLIDE_ANTLINES", 0x41, "0x81"},
    {"COLLIDE_PHYSICS COLLIDE_ANTLINES", 0x60, "0xc1"},
    {"COLLIDE_SOLID COLLIDE_PHYSICS COLLIDE_ANTLINES", 0x61, "0xc1"},
    {"COLLIDE_SOLID COLLIDE_GLASS COLLIDE_GRATING COLLIDE_ANTLINES", 0x47, "0x8d"},
};

START_TEST(real_items) {
    const flagtext_set *set = set_of("editoritems");
    uint64_t mask = UNTOUCHED;
    ck_assert_int_eq(flagtext_parse(set, real_items_rows[_i].text, &mask, NULL), FLAGTEXT_OK);
    ck_assert_uint_eq(mask, real_items_rows[_i].mask);
    ASSERT_MATCH(converted(set, mask, set_of("collide")), real_items_rows[_i].as_collide);
}
END_TEST

START_TEST(null_arguments) {
    const flagtext_set *set = set_of("mail");
    ASSERT_MATCH(converted(NULL, 0, set), "ARGUMENT #0 @0+0 The set is NULL.");
    ASSERT_MATCH(converted(set, 0, NULL), "ARGUMENT #0 @0+0 The set is NULL.");
    ck_assert_int_eq(flagtext_convert(set, 0, set, NULL, NULL), FLAGTEXT_ERR_ARGUMENT);
    ck_assert_int_eq(flagtext_convert_some(set, 0, set, NULL, NULL, NULL), FLAGTEXT_ERR_ARGUMENT);
}
END_TEST

void convert_tests(TCase *tcase) {
    ADD_TABLE(tcase, converting);
    ADD_TABLE(tcase, converting_some);
    ADD_TABLE(tcase, real_items);
    tcase_add_test(tcase, null_arguments);
}
