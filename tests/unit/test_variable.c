/* FLAGTEXT_PARSE, _EDIT, _LOAD, _TEXT and _FORMAT: the program's own variable, to text and back. */
#include "variables.h"

#include <limits.h>

#define F_A        1
#define F_B7       0x80
#define F_B8       0x100
#define F_TOP      0x8000
#define F_B20      0x100000
#define F_NODROP   0x80000000
#define F_HI       INT_MIN
#define F_ALL      (-1)
#define F_LONG_ALL INT64_C(-1)
#define F_SIGN     ((short)SHRT_MIN)
#define F_NONE     0
FLAGTEXT_FLAGS(flags, NULL, "F_", F_A, F_B7, F_B8, F_TOP, F_B20, F_NODROP);
FLAGTEXT_FLAGS(shorts, NULL, "F_", F_A, F_TOP);
FLAGTEXT_FLAGS(with_all, NULL, "F_", F_A, F_TOP, F_ALL);
FLAGTEXT_FLAGS(with_long_all, NULL, "F_", F_A, F_LONG_ALL);
FLAGTEXT_FLAGS(far_with_all, NULL, "F_", F_A, F_B20, F_ALL);
FLAGTEXT_FLAGS(with_hi, NULL, "F_", F_NONE, F_A, F_HI);
FLAGTEXT_FLAGS(with_sign, NULL, "F_", F_A, F_SIGN);

enum { E_NONE = -1, E_WATER = -3, E_DEEP = -200, E_ONE = 1, E_FAR = 200 };
#define E_HUGE       (INT64_C(1) << 32)
#define E_CLIP       0x80000000U
#define E_ONES       0xffffffffU
#define E_LONG_CLIP  INT64_C(0x80000000)
#define E_LONG_WATER INT64_C(-4)
FLAGTEXT_ENUM(contents, NULL, "E_", E_NONE, E_WATER, E_DEEP, E_ONE, E_FAR);
FLAGTEXT_ENUM(counts, NULL, "E_", E_ONE, E_FAR);
FLAGTEXT_ENUM(huge, NULL, "E_", E_NONE, E_HUGE);
FLAGTEXT_ENUM(both_ones, NULL, "E_", E_ONES, E_NONE, E_HUGE);
#define E_LONG_ONES INT64_C(0xffffffff)
FLAGTEXT_ENUM(one_mask, NULL, "E_", E_LONG_ONES, E_ONES, E_NONE);
FLAGTEXT_ENUM(clips, NULL, "E_", E_ONE, E_CLIP);
FLAGTEXT_ENUM(long_clips, NULL, "E_", E_ONE, E_LONG_CLIP);
FLAGTEXT_ENUM(mixed, NULL, "E_", E_WATER, E_CLIP, E_LONG_WATER);

#define TABLE(function, spec)                                                                                  \
    static const flagtext_set *function(void) {                                                                \
        return set_of(spec);                                                                                   \
    }
TABLE(unsigned_rows, "-E WATER=0xfffffffd")
TABLE(signed_rows, "-E WATER=-3")
TABLE(byte_rows, "-E -W8 WATER=-3 FAR=200 OFF=? WET=WATER")
TABLE(int_rows, "-E -W32 WATER=0xfffffffd")
TABLE(like_a_number, "-q 0x100=1")
TABLE(inverted, "A=1 SEEN=~0x100000 ALL=0xffefffff")
TABLE(grouped, "A=1 g:LOW=0x8000 g:HIGH=0x10000")
TABLE(narrow, "-W12 A=1 ALL=-1")
TABLE(wide, "-w A")

#define TOO_BIG(where, word, what) "BAD_NUMBER " where " \"" word "\" does not fit in " what " bits."

static const struct {
    const flagtext_set *(*set)(void);
    typed_way way;
    int type;
    int64_t before;
    const char *text, *result;
} reading_rows[] = {
    /* Flags get the mask's bits, and no sign. */
    {flags, PARSE, AS_INT, 9, "a nodrop", "-2147483647"},
    {flags, PARSE, AS_LLONG, 9, "a nodrop", "2147483649"},
    {flags, PARSE, AS_SHORT, 9, "top", "-32768"},
    {flags, PARSE, AS_USHORT, 9, "top", "32768"},
    {flags, PARSE, AS_SCHAR, 9, "b7", "-128"},
    {flags, PARSE, AS_PLAIN_ENUM, 9, "b20", "1048576"},
    {flags, PARSE, AS_INT, 9, "", "0"},
    {with_hi, PARSE, AS_LLONG, 9, "hi", "2147483648"},
    {flags, PARSE, AS_INT, 9, "a 0x400", "UNKNOWN_WORD #1 @2+5 *"},
    {flags, LOAD, AS_INT, 9, "a 0x400", "1025"},
    {wide, PARSE, AS_INT, 9, "A", "ARGUMENT *"},
    {wide, EDIT, AS_INT, 9, "A", "ARGUMENT *"},
    {wide, LOAD, AS_INT, 9, "A", "ARGUMENT *"},

    /* A bit that has no room */
    {flags, LOAD, AS_USHORT, 9, "a 0x10000", TOO_BIG("#1 @2+7", "0x10000", "a variable of 16")},
    {flags, PARSE, AS_UCHAR, 9, "b7, b8 b20", TOO_BIG("#1 @4+2", "b8", "a variable of 8")},
    {flags, LOAD, AS_INT, 9, "0x100000000", TOO_BIG("#0 @0+11", "0x100000000", "a variable of 32")},
    {flags, EDIT, AS_SHORT, 9, "-b20 +a +b20", TOO_BIG("#2 @9+3", "b20", "a variable of 16")},
    {flags, EDIT, AS_SHORT, 9, "+b20 -b20 +nodrop", TOO_BIG("#2 @11+6", "nodrop", "a variable of 16")},
    {with_long_all, LOAD, AS_INT, 9, "0x180000000", TOO_BIG("#0 @0+11", "0x180000000", "a variable of 32")},
    {shorts, LOAD, AS_SHORT, 9, "0xffff8000 0x100000000",
     TOO_BIG("#1 @11+11", "0x100000000", "a variable of 16")},
    {inverted, PARSE, AS_SHORT, 9, "A",
     "BAD_NUMBER #0 @0+0 The bits 0x100000 do not fit in a variable of 16 bits."},
    {like_a_number, LOAD, AS_UCHAR, 9, "0x100", TOO_BIG("#0 @0+5", "0x100", "a variable of 8")},
    {inverted, PARSE, AS_SHORT, 9, "A SEEN", "1"},

    /* Bits that only repeat the top one */
    {with_all, PARSE, AS_SHORT, 9, "all", "-1"},
    {with_all, PARSE, AS_USHORT, 9, "all", "65535"},
    {with_all, PARSE, AS_ULLONG, 9, "all", "4294967295"},
    {with_long_all, PARSE, AS_UCHAR, 9, "long_all", "255"},
    {with_long_all, PARSE, AS_INT, 9, "long_all", "-1"},
    {with_sign, PARSE, AS_SHORT, 9, "a sign", "-32767"},
    {shorts, LOAD, AS_SHORT, 9, "A TOP 0xffff0000", "-32767"},
    {flags, LOAD, AS_INT, 9, "A NODROP 0xffffffff00000000", "-2147483647"},
    {shorts, LOAD, AS_SHORT, 9, "A 0xffff0000", TOO_BIG("#1 @2+10", "0xffff0000", "a variable of 16")},
    {shorts, LOAD, AS_SHORT, 9, "TOP 0x7fff0000", "BAD_NUMBER *"},
    {with_all, PARSE, AS_UCHAR, 9, "all", TOO_BIG("#0 @0+3", "all", "a variable of 8")},
    {far_with_all, PARSE, AS_SHORT, 9, "all", "BAD_NUMBER *"},
    {inverted, PARSE, AS_SHORT, 9, "ALL", "BAD_NUMBER *"},
    {grouped, LOAD, AS_SHORT, 9, "0xffff8000", "BAD_NUMBER *"},

    /* An edit keeps what it does not name. */
    {flags, EDIT, AS_SHORT, 0x401, "+top -a", "-31744"},
    {flags, EDIT, AS_SHORT, -1, "-top -b20", "32767"},
    {flags, EDIT, AS_UCHAR, 0x40, "b7", "192"},
    {flags, EDIT, AS_INT, 9, "", "9"},
    {flags, EDIT, AS_INT, 9, "+b7 +b9", "UNKNOWN_WORD #1 *"},
    {flags, EDIT, AS_LLONG, -1, "-nodrop", "-2147483649"},
    {with_all, EDIT, AS_SHORT, 0, "+all -top", "32767"},
    {with_all, EDIT, AS_SHORT, -1, "-all +a", "1"},
    {with_all, EDIT, AS_ULLONG, E_HUGE << 8, "+a", "1099511627777"},
    {with_all, EDIT, AS_ULLONG, (E_HUGE << 8) + UINT32_MAX, "-all", "1099511627776"},
    {with_hi, EDIT, AS_LLONG, F_HI, "+a", "-2147483647"},
    {with_hi, EDIT, AS_LLONG, F_HI | F_A, "-a", "-2147483648"},
    {with_hi, EDIT, AS_LLONG, F_HI | F_A, "-hi", "1"},
    {with_hi, EDIT, AS_LLONG, F_HI | F_A, "none", "0"},
    {with_hi, EDIT, AS_LLONG, F_HI, "-hi", "0"},
    {narrow, EDIT, AS_INT, 0x1001, "-ALL", "4096"},

    /* A value past the 32 bits of a list is one number. */
    {with_all, LOAD, AS_ULLONG, 9, " 0x10000000001\r\n", "1099511627777"},
    {with_all, LOAD, AS_INT, 9, " 0x10000000001", TOO_BIG("#0 @1+13", "0x10000000001", "a variable of 32")},
    {with_all, LOAD, AS_SHORT, 9, "0xffffffffffff8001", "-32767"},
    {with_all, LOAD, AS_ULLONG, 9, "0x10000000000 a", "BAD_NUMBER #0 @0+13 The number *"},
    {with_all, LOAD, AS_ULLONG, 9, "0x10000000000000000", "BAD_NUMBER *"},
    {with_all, LOAD, AS_ULLONG, 9, "1099511627777", "BAD_NUMBER *"},
    {with_all, LOAD, AS_ULLONG, 9, "", "0"},
    {narrow, LOAD, AS_ULLONG, 9, "0x10000000001", "BAD_NUMBER *"},

    /* A plain enum's variable equals the constant, as C compares them. */
    {contents, PARSE, AS_SCHAR, 9, "water", "-3"},
    {contents, PARSE, AS_INT, 9, "water", "-3"},
    {contents, PARSE, AS_LLONG, 9, "water", "-3"},
    {contents, PARSE, AS_UINT, 9, "water", "4294967293"},
    {contents, PARSE, AS_UCHAR, 9, "far", "200"},
    {contents, PARSE, AS_SHORT, 9, "deep", "-200"},
    {contents, PARSE, AS_SCHAR, 9, " far", TOO_BIG("#0 @1+3", "far", "a signed variable of 8")},
    {contents, PARSE, AS_SCHAR, 9, "deep", TOO_BIG("#0 @0+4", "deep", "a signed variable of 8")},
    {contents, PARSE, AS_USHORT, 9, "water", TOO_BIG("#0 @0+5", "water", "an unsigned variable of 16")},
    {contents, PARSE, AS_INT, 9, "", "MISSING_CHOICE *"},
    {huge, PARSE, AS_INT, 9, "none", "-1"},
    {huge, PARSE, AS_UINT, 9, "none", "4294967295"},
    {huge, PARSE, AS_LLONG, 9, "huge", "4294967296"},
    {huge, PARSE, AS_INT, 9, "huge", "BAD_NUMBER *"},
    {both_ones, PARSE, AS_INT, 9, "ones", "-1"},
    {one_mask, PARSE, AS_INT, 9, "none", "-1"},
    {one_mask, PARSE, AS_LLONG, 9, "none", "-1"},
    {one_mask, PARSE, AS_LLONG, 9, "ones", "4294967295"},
    {one_mask, EDIT, AS_INT, 9, "none long_ones", TOO_BIG("#1 @5+9", "long_ones", "a signed variable of 32")},
    {clips, PARSE, AS_INT, 9, "clip", "-2147483648"},
    {clips, PARSE, AS_LLONG, 9, "clip", "2147483648"},
    {long_clips, PARSE, AS_INT, 9, "long_clip", "BAD_NUMBER *"},
    {long_clips, PARSE, AS_UINT, 9, "long_clip", "2147483648"},
    {mixed, PARSE, AS_LLONG, 9, "clip", "2147483648"},
    {mixed, PARSE, AS_LLONG, 9, "water", "-3"},
    {mixed, PARSE, AS_INT, 9, "long_water", "-4"},
    {mixed, PARSE, AS_UINT, 9, "long_water", "BAD_NUMBER *"},
    {contents, EDIT, AS_LLONG, E_HUGE, "one", "1"},
    {contents, EDIT, AS_LLONG, 9, "one water", "-3"},
    {contents, EDIT, AS_SCHAR, 9, "deep one far", TOO_BIG("#2 @9+3", "far", "a signed variable of 8")},
    {contents, EDIT, AS_LLONG, E_HUGE, "", "4294967296"},
    {contents, EDIT, AS_INT, 9, "+one", "CONFLICT *"},
    {contents, LOAD, AS_LLONG, 9, "-5", "-5"},
    {contents, LOAD, AS_LLONG, 9, "0xfffffffb", "-5"},
    {contents, LOAD, AS_LLONG, 9, "0x0fffffffd", "4294967293"},
    {contents, LOAD, AS_INT, 9, "0x0fffffffd", TOO_BIG("#0 @0+11", "0x0fffffffd", "a signed variable of 32")},
    {counts, LOAD, AS_SHORT, 9, "0xfffffffb", "-5"},
    {counts, LOAD, AS_LLONG, 9, "0xfffffffb", "4294967291"},
    {counts, LOAD, AS_SHORT, 9, "0xfffb", "BAD_NUMBER *"},
    {counts, LOAD, AS_INT, 9, "0xffffffff00000001", "BAD_NUMBER *"},

    /* A row has only the sign that its value shows. */
    {unsigned_rows, PARSE, AS_INT, 9, "WATER", "-3"},
    {unsigned_rows, PARSE, AS_SCHAR, 9, "WATER", "-3"},
    {unsigned_rows, PARSE, AS_LLONG, 9, "WATER", "4294967293"},
    {int_rows, PARSE, AS_LLONG, 9, "WATER", "4294967293"},
    {int_rows, LOAD, AS_LLONG, 9, "0xfffffffb", "4294967291"},
    {signed_rows, PARSE, AS_SHORT, 9, "WATER", "-3"},
    {signed_rows, PARSE, AS_LLONG, 9, "WATER", "-3"},
    {byte_rows, PARSE, AS_SCHAR, 9, "WATER", "-3"},
    {byte_rows, PARSE, AS_INT, 9, "WATER", "-3"},
    {byte_rows, PARSE, AS_INT, 9, "WET", "-3"},
    {byte_rows, PARSE, AS_INT, 9, "FAR", "200"},
    {byte_rows, PARSE, AS_SCHAR, 9, "OFF FAR", TOO_BIG("#1 @4+3", "FAR", "a signed variable of 8")},
    {byte_rows, EDIT, AS_INT, 9, "OFF", "9"},
};

START_TEST(reading) {
    uint64_t value = (uint64_t)reading_rows[_i].before;
    flagtext_error *error = dirty_error();
    flagtext_status status = variable_types[reading_rows[_i].type].read(
        reading_rows[_i].way, reading_rows[_i].set(), reading_rows[_i].text, &value, error);
    char number[24];
    snprintf(number, sizeof number, "%" PRId64, (int64_t)value);
    const char *said = outcome(status, error);
    ASSERT_MATCH(status ? said : number, reading_rows[_i].result);
    ck_assert(!status || value == (uint64_t)reading_rows[_i].before);
}
END_TEST

static const struct {
    const flagtext_set *(*set)(void);
    int type;
    int64_t value;
    const char *text;
} printing_rows[] = {
    {flags, AS_INT, INT_MIN + 1, "A NODROP"},
    {flags, AS_SHORT, 0x8001, "A TOP"},
    {shorts, AS_SHORT, 0x8001, "A TOP"},
    {flags, AS_CHAR, 0x80, "B7"},
    {flags, AS_SCHAR, 0xc0, "B7 0x40"},
    {flags, AS_LLONG, INT_MIN, "NODROP 0xffffffff00000000"},

    /* A negative variable equals a negative constant, if that fits it. */
    {with_sign, AS_SHORT, 0x8001, "A SIGN"},
    {with_all, AS_SHORT, -1, "ALL"},
    {with_all, AS_SHORT, -2, "TOP 0x7ffe"},
    {with_all, AS_USHORT, -1, "A TOP 0x7ffe"},
    {with_all, AS_SCHAR, -1, "A 0xfe"},
    {with_long_all, AS_INT, -1, "LONG_ALL"},
    {with_long_all, AS_SCHAR, -1, "LONG_ALL"},
    {narrow, AS_SCHAR, -1, "A 0xfe"},

    {with_all, AS_ULLONG, (E_HUGE << 8) + 1, "0x10000000001"},
    {with_all, AS_ULLONG, F_ALL, "ALL"},
    {with_all, AS_ULLONG, UINT32_MAX, "ALL"},
    {with_hi, AS_LLONG, F_HI | F_A, "A HI"},
    {with_hi, AS_LLONG, -E_HUGE + 1, "0xffffffff00000001"},
    {narrow, AS_ULLONG, (E_HUGE << 8) + 1, "A"},

    /* A plain enum goes by the value, whatever its type. */
    {contents, AS_SCHAR, -3, "WATER"},
    {contents, AS_SIGNED_ENUM, -3, "WATER"},
    {contents, AS_UINT, -3, "WATER"},
    {contents, AS_LLONG, -3, "WATER"},
    {contents, AS_UCHAR, -3, "0xfd"},
    {contents, AS_SCHAR, 200, "0xffffffc8"},
    {contents, AS_LLONG, -5, "0xfffffffb"},
    {contents, AS_ULLONG, 0xfffffffd, "0x0fffffffd"},
    {contents, AS_LLONG, E_HUGE + 1, "0x100000001"},
    {counts, AS_SHORT, -5, "0xfffffffffffffffb"},
    {huge, AS_INT, -1, "NONE"},
    {huge, AS_UINT, -1, "NONE"},
    {huge, AS_LLONG, UINT32_MAX, "0xffffffff"},
    {huge, AS_LLONG, E_HUGE, "HUGE"},
    {both_ones, AS_INT, -1, "NONE"},
    {both_ones, AS_UINT, -1, "ONES"},
    {clips, AS_INT, INT_MIN, "CLIP"},
    {long_clips, AS_INT, INT_MIN, "0xffffffff80000000"},
    {mixed, AS_UINT, -4, "0x0fffffffc"},
    {unsigned_rows, AS_SHORT, -3, "WATER"},
    {signed_rows, AS_INT, -3, "WATER"},
    {byte_rows, AS_SCHAR, -3, "WATER"},
};

START_TEST(printing) {
    char text[64];
    size_t length = variable_types[printing_rows[_i].type].print(
        printing_rows[_i].set(), (uint64_t)printing_rows[_i].value, text, sizeof text);
    ASSERT_MATCH(text, printing_rows[_i].text);
    ck_assert_uint_eq(length, strlen(text));
}
END_TEST

START_TEST(a_switch_takes_the_case_that_was_named) {
    enum content { SOLID = -2, WATER = -3 } content = SOLID;
    ck_assert(!FLAGTEXT_PARSE(contents(), "water", &content, NULL));
    switch (content) {
    case WATER:
        return;
    default:
        ck_abort_msg("it is %d", content);
    }
}
END_TEST

START_TEST(a_short_buffer_gets_a_number_or_a_dash) {
    char text[13];
    ck_assert_uint_eq(FLAGTEXT_FORMAT(flags(), (short)-127, NULL, 0), strlen("A B7 B8 TOP 0x7e00"));
    ck_assert_uint_eq(FLAGTEXT_FORMAT(flags(), (short)-127, text, sizeof text), strlen("A B7 B8 TOP 0x7e00"));
    ck_assert_str_eq(text, "0xff81");
    ck_assert_uint_eq(FLAGTEXT_FORMAT(with_all(), E_HUGE << 8, NULL, 0), sizeof text);
    ck_assert_uint_eq(FLAGTEXT_FORMAT(with_all(), E_HUGE << 8, text, sizeof text), sizeof text);
    ck_assert_str_eq(text, "-");
}
END_TEST

START_TEST(each_argument_is_evaluated_once) {
    const flagtext_set *sets[] = {flags(), flags(), flags(), flags()};
    const char *texts[] = {"a", "+b7", "0x4"};
    flagtext_error errors[3];
    int values[] = {8, 8, 8};
    char buffers[1][8];
    size_t set = 0, text = 0, error = 0, value = 0, buffer = 0, size = sizeof *buffers;
    ck_assert(!FLAGTEXT_PARSE(sets[set++], texts[text++], &values[value++], &errors[error++]));
    ck_assert(!FLAGTEXT_EDIT(sets[set++], texts[text++], &values[value++], &errors[error++]));
    ck_assert(!FLAGTEXT_LOAD(sets[set++], texts[text++], &values[value++], &errors[error++]));
    ck_assert(values[0] == 1 && values[1] == 0x88 && values[2] == 4);
    size_t length = FLAGTEXT_FORMAT(sets[set++], values[--value], buffers[buffer++], size++);
    ck_assert(set == 4 && text == 3 && error == 3 && value == 2 && buffer == 1 && size == 9 && length == 3);
}
END_TEST

START_TEST(null_arguments) {
    flagtext_error error;
    for (typed_way way = PARSE; way <= LOAD; way++) {
        uint64_t value = 9;
        ASSERT_MATCH(outcome(variable_types[AS_INT].read(way, NULL, "a", &value, &error), &error),
                     "ARGUMENT #0 @0+0 The set is NULL.");
        ASSERT_MATCH(outcome(variable_types[AS_INT].read(way, flags(), NULL, &value, &error), &error),
                     "ARGUMENT #0 @0+0 The text is NULL.");
        ck_assert(variable_types[AS_UCHAR].read(way, flags(), "b8", &value, NULL) == FLAGTEXT_ERR_BAD_NUMBER);
        ck_assert_uint_eq(value, 9);
        int *none = NULL;
        flagtext_status status = way == PARSE  ? FLAGTEXT_PARSE(flags(), "a", none, &error)
                                 : way == EDIT ? FLAGTEXT_EDIT(flags(), "a", none, &error)
                                               : FLAGTEXT_LOAD(flags(), "a", none, &error);
        ASSERT_MATCH(outcome(status, &error), "ARGUMENT #0 @0+0 The variable is NULL.");
    }
}
END_TEST

void variable_tests(TCase *tcase) {
    ADD_TABLE(tcase, reading);
    ADD_TABLE(tcase, printing);
    tcase_add_test(tcase, a_switch_takes_the_case_that_was_named);
    tcase_add_test(tcase, a_short_buffer_gets_a_number_or_a_dash);
    tcase_add_test(tcase, each_argument_is_evaluated_once);
    tcase_add_test(tcase, null_arguments);
}
