/* FLAGTEXT_FLAGS, FLAGTEXT_ENUM, FLAGTEXT_STATIC and FLAGTEXT_TEXT. Wrong lists abort, and tests/robust
 * checks what they print. */
#include "rules.h"
#include "support.h"

#include <limits.h>
#include <setjmp.h>
#include <signal.h>

enum {
    SURF_NONE,
    SURF_SOLID = 1,
    SURF_GLASS = 2,
    SURF_SKY = 8,
    SURF_HEAVEN = SURF_SKY,
    SURF_PANE = SURF_SOLID | SURF_GLASS
};
FLAGTEXT_FLAGS(surfaces, "surface", "SURF_", SURF_NONE, SURF_SOLID, SURF_GLASS, SURF_SKY, SURF_HEAVEN,
               SURF_PANE);
FLAGTEXT_FLAGS(whole_names, NULL, "", SURF_SOLID, SURF_GLASS);
FLAGTEXT_FLAGS(just_one, NULL, "SURF_", SURF_SKY);
FLAGTEXT_FLAGS(never_called, NULL, "SURF_", SURF_SKY);

/* One expands to an expression, and one to another's name. */
#define OPT_FAST  (1U << 4)
#define OPT_QUICK OPT_FAST
#define OPT_HUGE  (UINT64_C(1) << 40)
#define OPT_TOP   (UINT64_C(1) << 63)
/* clang-format off */
FLAGTEXT_FLAGS(defines, NULL, "OPT_",OPT_FAST ,OPT_QUICK  /* a comment, with a comma */ ,
               OPT_HUGE,   OPT_TOP);
/* clang-format on */

enum { KEY_1 = 1, KEY_2D = 2, KEY_0x = 4, KEY_ = 8, key_LOW = 16, OTHER = 32 };
FLAGTEXT_FLAGS(keys, "key", "KEY_", KEY_1, KEY_2D, KEY_0x, KEY_, key_LOW, OTHER);

enum { M_r = 1, M_R = 2, M_all = 4 };
FLAGTEXT_FLAGS(cased, NULL, "M_", M_r, M_R, M_all);

enum { READ = 1, WRITE = 2, BOTH = 3, RUN = 4 };
FLAGTEXT_FLAGS(rights, NULL, "", READ, WRITE, BOTH, RUN);

enum { A = 1, HI = INT_MIN, ALL = -1 };
#define UNSIGNED_HI 0x80000000U
#define LONG_ALL    INT64_C(-1)
#define BYTE_HI     ((signed char)-128)
#define BYTE_TOP    ((unsigned char)128)
FLAGTEXT_FLAGS(signed_int, NULL, "", A, HI);
FLAGTEXT_FLAGS(signed_and_not, NULL, "", UNSIGNED_HI, ALL);
FLAGTEXT_FLAGS(unsigned_int, NULL, "UNSIGNED_", A, UNSIGNED_HI);
FLAGTEXT_FLAGS(int_among_longs, NULL, "", HI, OPT_HUGE);
FLAGTEXT_FLAGS(signed_long, NULL, "", A, LONG_ALL);
FLAGTEXT_FLAGS(bytes, NULL, "BYTE_", BYTE_HI, BYTE_TOP);

enum { DIR_N, DIR_E, DIR_S, DIR_W, DIR_UP, DIR_DOWN, DIR_LOST = -1, DIR_EAST = DIR_E };
FLAGTEXT_ENUM(directions, "direction", "DIR_", DIR_N, DIR_E, DIR_S, DIR_W, DIR_UP, DIR_DOWN, DIR_LOST,
              DIR_EAST);
FLAGTEXT_ENUM(long_values, NULL, "", ALL, OPT_HUGE);

/* Constants of 0: a choice, a flag that a platform lacks, and the three names for no flags. */
enum {
    OP_RDONLY,
    OP_WRONLY,
    OP_APPEND = 8,
    OP_LARGEFILE = 0,
    OP_None = 0,
    OP_NOTHING = 0,
    OP_empty = 0,
    OP_NON = 0,
    OP_NONE_SET = 0,
    OP_NOTHING_NEW = 0,
    OP_EMPTY_PATH = 0
};
FLAGTEXT_FLAGS(zeros, NULL, "OP_", OP_RDONLY, OP_WRONLY, OP_APPEND, OP_LARGEFILE, OP_None, OP_NOTHING, OP_empty,
               OP_NON, OP_NONE_SET, OP_NOTHING_NEW, OP_EMPTY_PATH);

/* Four may be masks. */
enum { NOT_A = ~1, NOT_B = ~2, NOT_AB = ~3, NOT_D = ~5 };
FLAGTEXT_FLAGS(negated, NULL, "", ALL, NOT_A, NOT_B, NOT_AB, NOT_D);

/* Nor do these count down, since none is negative. */
#define BUT_0 (~UINT64_C(0))
#define BUT_1 (~UINT64_C(1))
#define BUT_2 (~UINT64_C(2))
#define BUT_3 (~UINT64_C(3))
#define BUT_4 (~UINT64_C(4))
FLAGTEXT_FLAGS(complements, NULL, "", BUT_0, BUT_1, BUT_2, BUT_3, BUT_4);

/* clang-format off */
FLAGTEXT_FLAGS(last_comma, NULL, "OPT_", OPT_FAST, OPT_HUGE, );
FLAGTEXT_ENUM(five_and_a_comma, NULL, "DIR_",
    DIR_N,
    DIR_E,
    DIR_S,
    DIR_W,
    DIR_UP, /* the last */
);
/* clang-format on */

static const struct {
    const flagtext_set *(*set)(void);
    uint64_t field;
    const char *members;
} lists_rows[] = {
    {surfaces, UINT64_MAX, "NONE:z:0/0 SOLID:f:1/1 GLASS:f:2/2 SKY:f:8/8 HEAVEN:f:8/8>SKY PANE:m:3/3"},
    {whole_names, UINT64_MAX, "SURF_SOLID:f:1/1 SURF_GLASS:f:2/2"},
    {just_one, UINT64_MAX, "SKY:f:8/8"},
    {defines, UINT64_MAX,
     "FAST:f:10/10 QUICK:f:10/10>FAST HUGE:f:10000000000/10000000000 "
     "TOP:f:8000000000000000/8000000000000000"},
    {keys, UINT64_MAX, "KEY_1:f:1/1 2D:f:2/2 KEY_0x:f:4/4 KEY_:f:8/8 key_LOW:f:10/10 OTHER:f:20/20"},
    {rights, UINT64_MAX, "READ:f:1/1 WRITE:f:2/2 BOTH:m:3/3 RUN:f:4/4"},
    {signed_int, UINT32_MAX, "A:f:1/1 HI:f:80000000/80000000"},
    {signed_and_not, UINT32_MAX, "UNSIGNED_HI:f:80000000/80000000 ALL:m:ffffffff/ffffffff"},
    {unsigned_int, UINT64_MAX, "A:f:1/1 HI:f:80000000/80000000"},
    {int_among_longs, UINT64_MAX, "HI:f:80000000/80000000 OPT_HUGE:f:10000000000/10000000000"},
    {signed_long, UINT64_MAX, "A:f:1/1 LONG_ALL:m:ffffffffffffffff/ffffffffffffffff"},
    {bytes, UINT32_MAX, "HI:m:ffffff80/ffffff80 TOP:f:80/80"},
    {directions, UINT32_MAX, "N:c:0/ffffffff[direction] E:c:1/ffffffff[direction] *"},
    {long_values, UINT64_MAX, "ALL:c:ffffffffffffffff/ffffffffffffffff[flag] OPT_HUGE:c:10000000000/*"},
    {negated, UINT32_MAX, "ALL:m:ffffffff/ffffffff NOT_A:m:fffffffe/fffffffe *"},
    {complements, UINT64_MAX, "BUT_0:m:*"},
    {last_comma, UINT64_MAX, "FAST:f:10/10 HUGE:f:10000000000/10000000000"},
    {five_and_a_comma, UINT64_MAX, "N:c:0/*"},
};

START_TEST(lists) {
    const flagtext_set *set = lists_rows[_i].set();
    ASSERT_MATCH(listing(set), lists_rows[_i].members);
    ck_assert_uint_eq(field_of(set), lists_rows[_i].field);
    ck_assert(lists_rows[_i].set() == set);
}
END_TEST

static const struct {
    const flagtext_set *(*set)(void);
    text_call *call;
    unsigned flags;
    const char *text, *result;
} calls_rows[] = {
    {surfaces, as_mask, 0, "heaven, Solid", "0x9"},
    {surfaces, as_mask, 0, "SURF_GLASS|surf_sky;none", "0xa"},
    {surfaces, as_mask, 0, "", "0x0"},
    {surfaces, as_mask, 0, "solid glas",
     "UNKNOWN_WORD #1 @6+4 Unknown surface \"glas\"! Did you mean \"GLASS\"?"},
    {surfaces, as_mask, SKIP, "lava sky", "0x8"},
    {surfaces, as_mask, NUMBERS, "8 glass", "0xa"},
    {surfaces, as_tag, 0, "pane", "0x3"},
    {surfaces, as_edit, 0, "+sky -pane", "+8 -3"},
    {surfaces, as_edit, 0, "none glass", "+2 -9"},
    {surfaces, printed_mask, 0, "0", "NONE"},
    {surfaces, printed_mask, 0, "3", "PANE"},
    {surfaces, printed_mask, 0, "0x1b", "SOLID GLASS SKY 0x10"},
    {surfaces, printed_edit, 0, "heaven -solid", "-SOLID +SKY"},
    {zeros, as_edit, 0, "largefile",
     "CONFLICT #0 @0+9 \"largefile\" is 0, so an edit cannot turn it on or off."},
    {zeros, as_edit, 0, "append +rdonly", "CONFLICT #1 @8+6 \"rdonly\" is 0,*"},
    {zeros, as_edit_tag, 0, "-rdonly", "CONFLICT #0 @1+6 \"rdonly\" is 0,*"},
    {zeros, as_edit, 0, "non", "CONFLICT *"},
    {zeros, as_edit, 0, "none_set", "CONFLICT *"},
    {zeros, as_edit, 0, "nothing_new", "CONFLICT *"},
    {zeros, as_edit, 0, "empty_path", "CONFLICT *"},
    {zeros, as_edit, 0, "none", "+0 -9"},
    {zeros, as_edit, 0, "nothing", "+0 -9"},
    {zeros, as_edit, 0, "OP_EMPTY append", "+8 -1"},
    {zeros, as_edit, 0, "+none", "CONFLICT #0 @1+4 \"none\" cannot be added*"},
    {zeros, as_edit, REPLACE, "rdonly append", "+8 -fffffffffffffff7"},
    {zeros, as_edit, EQUALS, "=rdonly", "+0 -ffffffffffffffff"},
    {zeros, as_edit, REPLACE, "append rdonly", "CONFLICT #1 *"},
    {zeros, as_edit, REPLACE, "+rdonly", "CONFLICT #0 *"},
    {zeros, as_edit, REPLACE | EXCEPT, "~rdonly", "CONFLICT #0 @1+6 \"rdonly\" is 0,*"},
    {zeros, as_mask, 0, "wronly largefile append", "0x9"},
    {zeros, printed_mask, 0, "0", "RDONLY"},
    {five_and_a_comma, as_mask, 0, "up", "0x4"},
    {whole_names, as_mask, 0, "solid", "UNKNOWN_WORD #0 @0+5 Unknown flag \"solid\"!*"},
    {keys, as_mask, 0, "key_1 2d KEY_2D other", "0x23"},
    {keys, as_mask, 0, "1", "UNKNOWN_WORD *"},
    {keys, as_mask, NUMBERS, "2", "0x2"},
    {cased, as_mask, 0, "R", "0x2"},
    {cased, as_mask, 0, "M_r all", "0x5"},
    {cased, as_mask, 0, "ALL", "UNKNOWN_WORD #0 @0+3 Unknown flag \"ALL\"! Did you mean \"all\"?"},
    {signed_int, printed_mask, 0, "-2147483647", "A HI"},
    {signed_int, as_mask, NUMBERS, "-2147483648", "0x80000000"},
    {directions, as_mask, 0, "down", "0x5"},
    {directions, as_mask, 0, "lost", "0xffffffff"},
    {directions, as_mask, 0, "E S", "CONFLICT #1 @2+1 \"S\" conflicts with \"E\": choose one direction."},
    {directions, as_mask, 0, "E east", "0x1"},
    {directions, as_mask, 0, "", "MISSING_CHOICE *"},
    {directions, as_edit, 0, "n", "+0 -ffffffff"},
    {directions, printed_mask, 0, "-1", "LOST"},
    {directions, printed_mask, 0, "7", "0x7"},
};

START_TEST(calls) {
    ASSERT_MATCH(calls_rows[_i].call(calls_rows[_i].set(), calls_rows[_i].text, calls_rows[_i].flags),
                 calls_rows[_i].result);
}
END_TEST

START_TEST(a_click_on_a_mere_0_changes_nothing) {
    flagtext_member copy = *member_of(zeros(), "largefile");
    ASSERT_MATCH(shown(flagtext_edit_for(zeros(), &copy, true)), "+0 -0");
    ASSERT_MATCH(shown(flagtext_edit_for(zeros(), member_of(zeros(), "none"), true)), "+0 -9");
}
END_TEST

/* The list must be written out, since the macros spell their arguments before those expand. */
#define TEN(x) x##0, x##1, x##2, x##3, x##4, x##5, x##6, x##7, x##8, x##9
enum { TEN(a), TEN(b), TEN(c), TEN(d), TEN(e), TEN(f), TEN(g), TEN(h), TEN(i), TEN(k), TEN(m), TEN(n) };
FLAGTEXT_ENUM(longest, NULL, "", a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, b0, b1, b2, b3, b4, b5, b6, b7, b8, b9,
              c0, c1, c2, c3, c4, c5, c6, c7, c8, c9, d0, d1, d2, d3, d4, d5, d6, d7, d8, d9, e0, e1, e2, e3,
              e4, e5, e6, e7, e8, e9, f0, f1, f2, f3, f4, f5, f6, f7, f8, f9, g0, g1, g2, g3, g4, g5, g6, g7,
              g8, g9, h0, h1, h2, h3, h4, h5, h6, h7, h8, h9, i0, i1, i2, i3, i4, i5, i6, i7, i8, i9, k0, k1,
              k2, k3, k4, k5, k6, k7, k8, k9, m0, m1, m2, m3, m4, m5, m6, m7, m8, m9, n0, n1, n2, n3, n4, n5,
              n6, n7, n8, n9);

START_TEST(each_of_120_constants_has_its_place) {
    ck_assert_uint_eq(flagtext_count(longest()), 120);
    for (unsigned i = 0; i < 120; i++) {
        const char name[] = {"abcdefghikmn"[i / 10], (char)('0' + i % 10), '\0'};
        const flagtext_member *member = member_of(longest(), name);
        EXPECT(member->index == i && member->value == i, "%s is out of place", name);
    }
}
END_TEST

static jmp_buf before_the_abort;

static void go_back(int number) {
    longjmp(before_the_abort, number); // NOLINT(bugprone-signal-handler,cert-*): only abort() raises it
}

/* Whether a list of one constant builds. If not, it prints a line. */
static bool builds_with(const char *prefix, char first, size_t length) {
    char spelling[300] = {first};
    memset(spelling + 1, 'n', length - 1);
    void (*usual)(int) = signal(SIGABRT, go_back);
    volatile bool built = false;
    if (!setjmp(before_the_abort))
        built = keep(flagtext_of_list_("too_long_on_purpose", NULL, prefix, 0, spelling,
                                       &(flagtext_constant_){1, 4, false}, 1));
    signal(SIGABRT, usual);
    return built;
}

/* Text may put the prefix in front of any name, also of one that did not have it. */
START_TEST(a_name_has_up_to_255_bytes_with_the_prefix) {
    ck_assert(builds_with("", 'n', 255) && builds_with("P", 'P', 255) && builds_with("P", 'n', 254));
    ck_assert(!builds_with("P", 'n', 255));
}
END_TEST

/* ---- FLAGTEXT_STATIC */

static const flagtext_entry layer_rows[] = {FLAGTEXT_AUTO("Far away"), FLAGTEXT_AUTO("Near")};
static const flagtext_def layer_def = FLAGTEXT_DEF("layer", layer_rows, FLAGTEXT_DEF_LABELS);
FLAGTEXT_STATIC(layers, &layer_def);

static unsigned builds;

static const flagtext_def *counted_def(void) {
    builds++;
    return flagtext_collide_def();
}
FLAGTEXT_STATIC(collide, counted_def());

START_TEST(any_definition_is_built_once_at_its_first_use) {
    ASSERT_MATCH(as_mask(layers(), "Near, Far away", 0), "0x3");
    ck_assert_uint_eq(builds, 0);
    const flagtext_set *first = collide();
    ASSERT_MATCH(as_mask(collide(), "physics", 0), "0x41");
    ck_assert(collide() == first && builds == 1);
}
END_TEST

/* ---- FLAGTEXT_TEXT */

START_TEST(text_of_any_integer_has_no_sign) {
    const flagtext_set *set = unsigned_int();
    const struct {
        unsigned low : 3;
        signed int all : 2;
    } fields = {5, -1};
    ASSERT_MATCH(FLAGTEXT_TEXT(set, A | HI), "A HI");
    ASSERT_MATCH(FLAGTEXT_TEXT(signed_int(), A | HI), "A HI");
    ASSERT_MATCH(FLAGTEXT_TEXT(set, 0x80000001U), "A HI");
    ASSERT_MATCH(FLAGTEXT_TEXT(set, (bool)true), "A");
    ASSERT_MATCH(FLAGTEXT_TEXT(set, (uint8_t)0x81), "A 0x80");
    ASSERT_MATCH(FLAGTEXT_TEXT(set, (int16_t)-1), "A 0xfffe");
    ASSERT_MATCH(FLAGTEXT_TEXT(set, fields.low), "A 0x4");
    ASSERT_MATCH(FLAGTEXT_TEXT(set, fields.all), "A HI 0x7ffffffe");
    ASSERT_MATCH(FLAGTEXT_TEXT(set, OPT_HUGE | A), "A 0x10000000000");
    ASSERT_MATCH(FLAGTEXT_TEXT(set, INT64_MIN), "0x8000000000000000");
    ASSERT_MATCH(FLAGTEXT_TEXT(directions(), DIR_LOST), "LOST");
    ASSERT_MATCH(FLAGTEXT_TEXT(NULL, 10), "0xa");
}
END_TEST

START_TEST(each_text_has_its_own_room_and_reads_its_arguments_once) {
    const flagtext_set *sets[] = {surfaces(), NULL};
    const flagtext_set **set = sets;
    int mask = SURF_SOLID;
    const char *first = FLAGTEXT_TEXT(*set++, mask++);
    const char *second = FLAGTEXT_TEXT(surfaces(), mask++);
    ck_assert_str_eq(first, "SOLID");
    ck_assert_str_eq(second, "GLASS");
    ck_assert(mask == 3 && set == sets + 1);
}
END_TEST

/* Four names of 255 bytes and their spaces are 1,023 bytes. */
START_TEST(text_has_1024_bytes) {
    char names[5][256] = {"", "", "", "", "z"};
    flagtext_entry rows[COUNT(names)];
    for (size_t i = 0; i < COUNT(names); i++)
        rows[i] = (flagtext_entry)FLAGTEXT_AUTO(i < 4 ? memset(names[i], 'a' + (int)i, 255) : names[i]);
    const flagtext_set *set = keep(flagtext_new(&(flagtext_def)FLAGTEXT_DEF(NULL, rows, 0), NULL));
    ck_assert_uint_eq(strlen(FLAGTEXT_TEXT(set, 0xf)), 1023);
    ASSERT_MATCH(FLAGTEXT_TEXT(set, 0x1f), "0x1f");
}
END_TEST

void one_line_tests(TCase *tcase) {
    ADD_TABLE(tcase, lists);
    ADD_TABLE(tcase, calls);
    tcase_add_test(tcase, a_click_on_a_mere_0_changes_nothing);
    tcase_add_test(tcase, a_name_has_up_to_255_bytes_with_the_prefix);
    tcase_add_test(tcase, each_of_120_constants_has_its_place);
    tcase_add_test(tcase, any_definition_is_built_once_at_its_first_use);
    tcase_add_test(tcase, text_of_any_integer_has_no_sign);
    tcase_add_test(tcase, each_text_has_its_own_room_and_reads_its_arguments_once);
    tcase_add_test(tcase, text_has_1024_bytes);
}
