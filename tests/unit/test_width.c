/* FLAGTEXT_DEF_WIDTH: masks that are stored in a narrower field, signed or not. */
#include "support.h"

#define TOO_WIDE(index, name, bits)                                                                            \
    REFUSED(index) "Row \"" name "\" does not fit the set's width of " #bits " bits."

static const spec_row tables_rows[] = {
    {"-W32 A=-2147483648 B=0x80000000 C=#31",
     "A:f:80000000/80000000 B:f:80000000/80000000>A C:f:80000000/80000000>A"},
    {"-W32 A=-1", "A:m:ffffffff/ffffffff"},
    {"-W8 A=~-128 g:B=1", "A:f:0/80 B:c:1/1[g]"},
    {"-W8 g:A=-1 g:B=1", "A:c:ff/ff[g] B:c:1/ff[g]"},
    {"-W1 A=-1", "A:f:1/1"},
    {"-W64 A=-1", "A:m:ffffffffffffffff/ffffffffffffffff"},
    {"-W32 A=-2147483649", TOO_WIDE(0, "A", 32)},
    {"-W32 A=0x100000000", TOO_WIDE(0, "A", 32)},
    {"-W32 A=#32", TOO_WIDE(0, "A", 32)},
    {"-W32 A=#64", TOO_WIDE(0, "A", 32)},
    {"-W8 A=-128 B", TOO_WIDE(1, "B", 8)},
    {"-W8 A B=0x100+A", TOO_WIDE(1, "B", 8)},
    {"-W8 -L x=0x100", TOO_WIDE(0, "x", 8)},
    {"-W65", REFUSED(0) "FLAGTEXT_DEF_WIDTH is at most 64. For more bits, use FLAGTEXT_DEF_WIDE."},
    {"-W8 -w", REFUSED(0) "A wide set cannot have FLAGTEXT_DEF_WIDTH."},
};
SPEC_TABLE(tables)

#define INT32 "-W32 NONE=0 LOW=1 TOP=#31"

static const call_row calls_rows[] = {
    {INT32, as_mask, ANY_BITS, "-1", "0xffffffff"},
    {INT32, as_mask, NUMBERS, "LOW -2147483648", "0x80000001"},
    {INT32, as_mask, ANY_BITS, "4294967295", "0xffffffff"},
    {INT32, as_mask, ANY_BITS, "-002", "0xfffffffe"},
    {INT32, as_tag, ANY_BITS, "-2", "0xfffffffe"},
    {INT32, as_mask, NUMBERS, "-1",
     "UNKNOWN_BITS #0 @0+2 The number \"-1\" has bits that no flag names: 0x7ffffffe."},
    {INT32, as_mask, ANY_BITS, "-2147483649",
     "BAD_NUMBER #0 @0+11 The number \"-2147483649\" does not fit in 32 bits."},
    {INT32, as_mask, ANY_BITS | SKIP, "4294967296", "BAD_NUMBER *"},
    {INT32, as_mask, ANY_BITS, "0xffffffff80000000", "BAD_NUMBER *"},
    {INT32, as_mask, ANY_BITS, "-18446744073709551616", "BAD_NUMBER *"},
    {INT32, as_mask, 0, "-1", "UNKNOWN_WORD *"},
    {INT32, as_mask, ANY_BITS, "-", "UNKNOWN_WORD *"},
    {INT32, as_mask, ANY_BITS, "-0", "UNKNOWN_WORD *"},
    {INT32, as_mask, ANY_BITS, "-0x1", "UNKNOWN_WORD *"},
    {INT32, as_mask, ANY_BITS, "--1", "UNKNOWN_WORD *"},
    {"-W1", as_mask, ANY_BITS, "-1", "0x1"},
    {"-W1", as_mask, ANY_BITS, "-2", "BAD_NUMBER *"},
    {"-W64", as_mask, ANY_BITS, "-9223372036854775808", "0x8000000000000000"},
    {"-W64", as_mask, ANY_BITS, "-9223372036854775809", "BAD_NUMBER *"},
    {"A", as_mask, ANY_BITS, "-1", "UNKNOWN_WORD *"},
    {"-W8 -l a", as_tag, ANY_BITS, "-1", "UNKNOWN_WORD *"},
    {"-W8 -q -p- 1=4", as_mask, ANY_BITS, "-1", "0x4"}, /* a name wins */

    {INT32, as_edit, ANY_BITS, "-1", "+0 -1"},
    {INT32, as_edit, ANY_BITS, "+-1", "UNKNOWN_WORD #0 @1+2 *"},
    {INT32, as_edit, ANY_BITS, "-0x100000000", "BAD_NUMBER *"},
    {INT32, as_edit, 0, "NONE", "+0 -80000001"},
    {INT32, as_edit, REPLACE, "LOW", "+1 -fffffffe"},
    {INT32, as_edit, REPLACE | EXCEPT, "~LOW", "+80000000 -7fffffff"},
    {INT32, as_edit_tag, EQUALS, "=TOP", "+80000000 -7fffffff"},

    {INT32, printed_mask, 0, "-2147483648", "TOP"},
    {INT32, printed_mask, 0, "-1", "LOW TOP 0x7ffffffe"},
    {INT32, printed_mask, 0, "0x100000000", "NONE"},
    {INT32, printed_edit, 0, "NONE", "-LOW -TOP"},
};
CALL_TABLE(calls)

START_TEST(a_negative_int_is_its_32_bits) {
    const flagtext_set *set = set_of(INT32);
    const uint64_t field = (uint64_t)INT32_MIN;
    uint64_t result = UNTOUCHED;
    uint64_t rest = UNTOUCHED;
    char text[32];
    ck_assert(flagtext_to_tags(set, field, FLAGTEXT_FORMAT_DEFAULT, NULL, 0, &rest) == 1 && rest == 0);
    ck_assert_int_eq(flagtext_validate(set, field, NULL), FLAGTEXT_OK);
    ck_assert(!flagtext_convert(set, field, set_of("X TOP"), &result, NULL) && result == 2);
    ck_assert(!flagtext_convert_some(set, field, set_of("X"), &result, &rest, NULL) && rest == 0x80000000);
    ck_assert_str_eq(shown(flagtext_diff(set, 1, field)), "+80000000 -1");
    ck_assert_str_eq(shown(flagtext_assign(set, field)), "+80000000 -1");
    ck_assert_str_eq(shown(flagtext_edit_for(set, member_of(set, "NONE"), true)), "+0 -80000001");
    flagtext_format_edit(set, (flagtext_edit){field, 1}, text, sizeof text);
    ck_assert_str_eq(text, "-LOW +TOP");
}
END_TEST

void width_tests(TCase *tcase) {
    ADD_TABLE(tcase, tables);
    ADD_TABLE(tcase, calls);
    tcase_add_test(tcase, a_negative_int_is_its_32_bits);
}
