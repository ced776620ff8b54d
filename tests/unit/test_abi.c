/* What a program that was compiled against an earlier release has built in. A row here never changes. */
#include "support.h"

#define FIELD(type, field) #type "." #field, offsetof(type, field)
#define SIZE(type)         "the size of " #type, sizeof(type)

/* With 64-bit pointers; with 32-bit ones and uint64_t aligned to 4, as on i686; and aligned to 8, as on ARM. */
static const struct {
    const char *name;
    size_t actual, expected[3];
} layout[] = {
    {FIELD(flagtext_error, status), {0, 0, 0}},
    {FIELD(flagtext_error, index), {8, 4, 4}},
    {FIELD(flagtext_error, offset), {16, 8, 8}},
    {FIELD(flagtext_error, length), {24, 12, 12}},
    {FIELD(flagtext_error, suggestion), {32, 16, 16}},
    {FIELD(flagtext_error, message), {40, 20, 20}},
    {SIZE(flagtext_error), {296, 276, 276}},
    {FIELD(flagtext_entry, name), {0, 0, 0}},
    {FIELD(flagtext_entry, value), {8, 4, 8}},
    {FIELD(flagtext_entry, of), {16, 12, 16}},
    {FIELD(flagtext_entry, group), {24, 16, 20}},
    {FIELD(flagtext_entry, help), {32, 20, 24}},
    {FIELD(flagtext_entry, source), {40, 24, 28}},
    {SIZE(flagtext_entry), {48, 28, 32}},
    {FIELD(flagtext_def, noun), {0, 0, 0}},
    {FIELD(flagtext_def, entries), {8, 4, 4}},
    {FIELD(flagtext_def, count), {16, 8, 8}},
    {FIELD(flagtext_def, flags), {24, 12, 12}},
    {FIELD(flagtext_def, prefix), {32, 16, 16}},
    {FIELD(flagtext_def, separators), {40, 20, 20}},
    {SIZE(flagtext_def), {48, 24, 24}},
    {FIELD(flagtext_word, text), {0, 0, 0}},
    {FIELD(flagtext_word, length), {8, 4, 4}},
    {FIELD(flagtext_word, offset), {16, 8, 8}},
    {FIELD(flagtext_word, index), {24, 12, 12}},
    {FIELD(flagtext_word, sign), {32, 16, 16}},
    {SIZE(flagtext_word), {40, 20, 20}},
    {FIELD(flagtext_options, flags), {0, 0, 0}},
    {FIELD(flagtext_options, on_unknown), {8, 4, 4}},
    {FIELD(flagtext_options, context), {16, 8, 8}},
    {SIZE(flagtext_options), {24, 12, 12}},
    {FIELD(flagtext_member, name), {0, 0, 0}},
    {FIELD(flagtext_member, value), {8, 4, 8}},
    {FIELD(flagtext_member, scope), {16, 12, 16}},
    {FIELD(flagtext_member, index), {24, 20, 24}},
    {FIELD(flagtext_member, kind), {32, 24, 28}},
    {FIELD(flagtext_member, alias_of), {40, 28, 32}},
    {FIELD(flagtext_member, group), {48, 32, 36}},
    {FIELD(flagtext_member, help), {56, 36, 40}},
    {SIZE(flagtext_member), {64, 40, 48}},
    {FIELD(flagtext_edit, set), {0, 0, 0}},
    {FIELD(flagtext_edit, clear), {8, 8, 8}},
    {SIZE(flagtext_edit), {16, 16, 16}},
    {FIELD(flagtext_scanner, word), {0, 0, 0}},
    {FIELD(flagtext_scanner, member), {40, 20, 20}},
    {FIELD(flagtext_scanner, private_), {48, 24, 24}},
    {SIZE(flagtext_scanner), {144, 76, 76}},
    {FIELD(flagtext_span, text), {0, 0, 0}},
    {FIELD(flagtext_span, length), {8, 4, 4}},
    {SIZE(flagtext_span), {16, 8, 8}},
    {FIELD(flagtext_maildir_name, folder), {0, 0, 0}},
    {FIELD(flagtext_maildir_name, unique), {16, 8, 8}},
    {FIELD(flagtext_maildir_name, fields), {32, 16, 16}},
    {FIELD(flagtext_maildir_name, letters), {48, 24, 24}},
    {FIELD(flagtext_maildir_name, tail), {64, 32, 32}},
    {FIELD(flagtext_maildir_name, mask), {80, 40, 40}},
    {FIELD(flagtext_maildir_name, place), {88, 48, 48}},
    {FIELD(flagtext_maildir_name, slash), {92, 52, 52}},
    {FIELD(flagtext_maildir_name, delimiter), {93, 53, 53}},
    {FIELD(flagtext_maildir_name, regular), {94, 54, 54}},
    {SIZE(flagtext_maildir_name), {96, 56, 56}},
    {FIELD(flagtext_sync_plan, push), {0, 0, 0}},
    {FIELD(flagtext_sync_plan, pull), {16, 16, 16}},
    {FIELD(flagtext_sync_plan, base), {32, 32, 32}},
    {SIZE(flagtext_sync_plan), {40, 40, 40}},
};

START_TEST(structs_keep_their_layout) {
    struct padded {
        char first;
        uint64_t second;
    };
    size_t target = sizeof(void *) == 8 ? 0 : offsetof(struct padded, second) / 4;
    for (size_t i = 0; i < COUNT(layout); i++)
        EXPECT(layout[i].actual == layout[i].expected[target], "%s is now %u", layout[i].name,
               (unsigned)layout[i].actual);
}
END_TEST

#define NAMED(name) #name, FLAGTEXT_##name

static const struct {
    const char *name;
    uint64_t actual, expected;
} constants[] = {
    {NAMED(OK), 0},
    {NAMED(ERR_UNKNOWN_WORD), 1},
    {NAMED(ERR_BAD_NUMBER), 2},
    {NAMED(ERR_UNKNOWN_BITS), 3},
    {NAMED(ERR_CONFLICT), 4},
    {NAMED(ERR_MISSING_CHOICE), 5},
    {NAMED(ERR_DEFINITION), 6},
    {NAMED(ERR_ARGUMENT), 7},
    {NAMED(ERR_NO_MEMORY), 8},
    {NAMED(GIVEN), 0},
    {NAMED(NEXT_BIT), 1},
    {NAMED(EVERY_BIT), 2},
    {NAMED(CLEARED_BIT), 3},
    {NAMED(BIT_NUMBER), 4},
    {NAMED(NO_BITS), 5},
    {NAMED(DEF_IGNORE_CASE), 1},
    {NAMED(DEF_PREFIX_REQUIRED), 2},
    {NAMED(DEF_UNIQUE), 4},
    {NAMED(DEF_QUOTES), 8},
    {NAMED(DEF_SPACES), 0x10000},
    {NAMED(DEF_LABELS), 0x10008},
    {NAMED(DEF_LETTERS), 0x20000},
    {NAMED(DEF_WIDE), 0x40000},
    {NAMED(DEF_STRICT), 0x80004},
    {NAMED(DEF_LENIENT), 0x100000},
    {NAMED(DEF_BACKSLASH), 0x200008},
    {NAMED(DEF_WIDTH(1)), 0x1000000},
    {NAMED(DEF_WIDTH(64)), 0x40000000},
    {NAMED(PARSE_SKIP_UNKNOWN), 0x10},
    {NAMED(PARSE_NUMBERS), 0x20},
    {NAMED(PARSE_ANY_BITS), 0x40},
    {NAMED(PARSE_LAST_WINS), 0x80},
    {NAMED(EDIT_NEGATIONS), 0x100},
    {NAMED(EDIT_GLUED), 0x200},
    {NAMED(EDIT_REPLACE), 0x400},
    {NAMED(EDIT_EQUALS), 0x800},
    {NAMED(EDIT_EXCEPT), 0x1000},
    {NAMED(FORMAT_DEFAULT), 0},
    {NAMED(FORMAT_EXPAND), 1},
    {NAMED(FORMAT_COMPACT), 2},
    {NAMED(KIND_ZERO), 0},
    {NAMED(KIND_FLAG), 1},
    {NAMED(KIND_COMPOSITE), 2},
    {NAMED(KIND_CHOICE), 3},
    {NAMED(OFF), 0},
    {NAMED(ON), 1},
    {NAMED(MIXED), 2},
    {NAMED(COLLIDE_NOTHING), 0},
    {NAMED(COLLIDE_SOLID), 1},
    {NAMED(COLLIDE_DECORATION), 2},
    {NAMED(COLLIDE_GRATING), 4},
    {NAMED(COLLIDE_GLASS), 8},
    {NAMED(COLLIDE_BRIDGE), 16},
    {NAMED(COLLIDE_FIZZLER), 32},
    {NAMED(COLLIDE_TEMPORARY), 64},
    {NAMED(COLLIDE_ANTLINES), 128},
    {NAMED(COLLIDE_PHYSICS), 65},
    {NAMED(COLLIDE_EVERYTHING), 255},
    {NAMED(BEE2_OOB), 256},
    {NAMED(BEE2_EVERYTHING), 511},
    {NAMED(EDITORITEMS_NOTHING), 0},
    {NAMED(EDITORITEMS_SOLID), 1},
    {NAMED(EDITORITEMS_GRATING), 2},
    {NAMED(EDITORITEMS_GLASS), 4},
    {NAMED(EDITORITEMS_BRIDGE), 8},
    {NAMED(EDITORITEMS_FIZZLER), 16},
    {NAMED(EDITORITEMS_PHYSICS), 32},
    {NAMED(EDITORITEMS_ANTLINES), 64},
    {NAMED(EDITORITEMS_EVERYTHING), 127},
    {NAMED(MAIL_UNREAD), 1},
    {NAMED(MAIL_FLAGGED), 2},
    {NAMED(MAIL_REPLIED), 4},
    {NAMED(MAIL_PASSED), 8},
    {NAMED(MAIL_DRAFT), 16},
    {NAMED(MAIL_TRASHED), 32},
    {NAMED(MAIL_KEYWORD(0)), 0x40},
    {NAMED(MAIL_KEYWORD(25)), 0x80000000},
    {NAMED(MAIL_KEYWORDS), 0xffffffc0},
    {NAMED(MAILDIR_OTHER), 0},
    {NAMED(MAILDIR_NEW), 1},
    {NAMED(MAILDIR_CUR), 2},
    {NAMED(MAILDIR_TMP), 3},
    {NAMED(VERSION_MAJOR), 1},
};

START_TEST(constants_keep_their_values) {
    for (size_t i = 0; i < COUNT(constants); i++)
        EXPECT(constants[i].actual == constants[i].expected, "%s is now %" PRIu64, constants[i].name,
               constants[i].actual);
}
END_TEST

START_TEST(the_version_number_counts_in_hundreds) {
    char *rest;
    unsigned long major = strtoul(flagtext_version(), &rest, 10);
    unsigned long minor = strtoul(rest + 1, &rest, 10);
    ck_assert_uint_eq(FLAGTEXT_VERSION_NUMBER, 10000 * major + 100 * minor + strtoul(rest + 1, NULL, 10));
}
END_TEST

void abi_tests(TCase *tcase) {
    tcase_add_test(tcase, structs_keep_their_layout);
    tcase_add_test(tcase, constants_keep_their_values);
    tcase_add_test(tcase, the_version_number_counts_in_hundreds);
}
