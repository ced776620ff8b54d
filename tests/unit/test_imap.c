/* Flag lists and STORE, in both directions. */
#include "support.h"

#define FOLDER "0 $Junk\n1 2024\n2 +todo\n3 0xdead\n"
#define OWN    "-s() none=0 A B AB=A^B"

static const flagtext_set *row_set;

static const struct {
    const char *spec;
    uint64_t mask;
    const char *list;
} lists_rows[] = {
    {"imap", 1, "()"},
    {"imap", 0x10c, "(\\Seen \\Answered $Forwarded)"},
    {FOLDER, 0x7c9, "($Junk 2024 +todo 0xdead)"},
    {OWN, 0, "()"},
    {OWN, 3, "(A B)"},
    {"-q a^b \\ \\\\c d\\ e% caf\xc3\xa9 \\f", 127, "(\\f)"},
    {"-b -pP_ -r A B", 3, "(P_A P_B)"},
};

static size_t list_row(int row, char *buffer, size_t size) {
    return flagtext_imap_format(row_set, lists_rows[row].mask, buffer, size);
}

START_TEST(lists) {
    row_set = set_of(lists_rows[_i].spec);
    assert_whole_or_empty(list_row, _i, lists_rows[_i].list);
}
END_TEST

static const struct {
    const char *spec;
    flagtext_edit edit;
    bool on;
    const char *store;
} halves_rows[] = {
    {"imap", {2, 0x21}, true, "+FLAGS (\\Seen \\Flagged)"},
    {"imap", {2, 0x21}, false, "-FLAGS (\\Deleted)"},
    {"imap", {1, 0}, false, "-FLAGS (\\Seen)"},
    {"imap", {1, 0}, true, ""},
    {"imap", {0x100, 0x200}, false, ""},
    {"imap", {2, 2}, true, "+FLAGS (\\Flagged)"},
    {"imap", {2, 2}, false, ""},
    {FOLDER, {0x308, 0}, true, "+FLAGS (+todo 0xdead)"},
    {OWN, {3, 0}, true, "+FLAGS (A B)"},
    {"-q a^b c", {1, 2}, true, ""},
    {"seen=~1 unread=1", {1, 0}, true, ""},
    {"seen=~1 unread=1", {1, 0}, false, "-FLAGS (seen)"},
};

static size_t half_row(int row, char *buffer, size_t size) {
    return flagtext_imap_format_store(row_set, halves_rows[row].edit, halves_rows[row].on, buffer, size);
}

START_TEST(halves) {
    row_set = set_of(halves_rows[_i].spec);
    assert_whole_or_empty(half_row, _i, halves_rows[_i].store);
}
END_TEST

static const char *store(const flagtext_set *set, const char *text, unsigned flags) {
    flagtext_options options = FLAGTEXT_OPTIONS(flags);
    flagtext_edit edit = {UNTOUCHED, UNTOUCHED};
    flagtext_error *error = dirty_error();
    return edit_outcome(flagtext_imap_parse_store(set, text, text ? strlen(text) : 1, &options, &edit, error),
                        &edit, error);
}

static const call_row storing_rows[] = {
    {"imap", store, 0, "+FLAGS (\\Seen \\Flagged)", "+2 -1"},
    {"imap", store, 0, "-flags.Silent (\\Seen \\Deleted \\Recent)", "+1 -20"},
    {"imap", store, 0, " +FLAGS \\Draft \\Answered\r\n", "+14 -0"},
    {"imap", store, 0, "+FLAGS(\\Draft)", "+10 -0"},
    {"imap", store, 0, "FLAGS.SILENT (\\Flagged)", "+3 -3c"},
    {"imap", store, 0, "FLAGS ()", "+1 -3e"},
    {"imap", store, 0, "-FLAGS ()", "+0 -0"},
    {"imap", store, 0, "+FLAGS (\\Seen \\Flaged)",
     "UNKNOWN_WORD #1 @14+7 Unknown IMAP flag \"\\Flaged\"! Did you mean \"\\Flagged\"?"},
    {"imap", store, 0, "+FLAGS (-\\Seen)", "UNKNOWN_WORD #0 @8+6 *"},
    {"imap", store, SKIP, "-FLAGS ($Junk \\Draft)", "+0 -10"},
    {"imap", store, NUMBERS, "-FLAGS (6)", "+0 -6"},
    {"imap", store, ANY_BITS, "FLAGS (\\Seen 0x102)", "+2 -3d"},
    {"imap", store, SKIP, " FLAG (\\Seen)",
     "UNKNOWN_WORD #0 @1+4 Unknown STORE item \"FLAG\"! Expected FLAGS, +FLAGS or -FLAGS."},
    {"imap", store, SKIP, "", "UNKNOWN_WORD #0 @0+0 *"},
    {"imap", store, SKIP, "+ FLAGS ()", "UNKNOWN_WORD #0 @0+1 *"},
    {"imap", store, SKIP, "(\\Seen)", "UNKNOWN_WORD #0 @0*"},
    {"imap", store, SKIP, "FLAGS.LOUD ()", "UNKNOWN_WORD #0 @0+10 *"},
    {"imap", store, SKIP, "FLAGS.SILENTLY ()", "UNKNOWN_WORD #0 @0+14 *"},
    {"imap", store, SKIP, "=FLAGS ()", "UNKNOWN_WORD #0 @0+6 *"},
    {"imap", store, REPLACE, "FLAGS ()", "ARGUMENT *"},
    {"imap", store, 0, NULL, "ARGUMENT #0 @0+0 The text is NULL."},
    {FOLDER, store, 0, "-FLAGS (+todo 2024 0xdead)", "+0 -380"},
    {FOLDER, store, 0, "FLAGS ($Junk)", "+41 -3b6"},
    {OWN, store, 0, "+FLAGS (A none)", "+1 -0"},
    {OWN, store, 0, "-FLAGS (none AB)", "+0 -3"},
    {"-s() " LEVEL, store, 0, "-FLAGS (HIGH)", "CONFLICT #0 @8+4 \"HIGH\" cannot be turned off*"},
    {"-s() " LEVEL, store, 0, "+FLAGS (LOW HIGH)", "CONFLICT #1 @12+4 \"HIGH\" conflicts with \"LOW\"*"},
    {"-s() " LEVEL, store, LAST_WINS, "+FLAGS (LOW HIGH)", "+2 -1"},
    {"-s() ro=1 rw=~1", store, 0, "-FLAGS (ro rw)", "CONFLICT #1 @11+2 \"rw\" conflicts with \"ro\"*"},
};
CALL_TABLE(storing)

START_TEST(only_unknown_flags_are_heard) {
    const flagtext_set *set = set_of("imap");
    word_log log = {""};
    flagtext_options options = {SKIP, log_word, &log};
    flagtext_edit edit;
    ck_assert(!flagtext_imap_parse_store(set, "-FLAGS (\\Seen +x)", 17, &options, &edit, NULL));
    ck_assert(flagtext_imap_parse_store(set, "LABELS (y)", 10, &options, &edit, NULL));
    ck_assert_str_eq(log.text, "[ +x #1 @14]");
}
END_TEST

START_TEST(null_arguments) {
    char text[8];
    ASSERT_MATCH(store(NULL, "FLAGS ()", 0), "ARGUMENT #0 @0+0 The set is NULL.");
    ck_assert_int_eq(flagtext_imap_parse_store(set_of("imap"), "FLAGS", 5, NULL, NULL, NULL),
                     FLAGTEXT_ERR_ARGUMENT);
    ck_assert_int_eq(flagtext_imap_parse_store(set_of("imap"), NULL, 0, NULL, &(flagtext_edit){0, 0}, NULL),
                     FLAGTEXT_ERR_UNKNOWN_WORD);
    ck_assert(flagtext_imap_format(NULL, 3, text, sizeof text) == 2 && strcmp(text, "()") == 0);
    ck_assert(flagtext_imap_format_store(NULL, (flagtext_edit){3, 0}, true, text, sizeof text) == 0 && !*text);
}
END_TEST

void imap_tests(TCase *tcase) {
    ADD_TABLE(tcase, lists);
    ADD_TABLE(tcase, halves);
    ADD_TABLE(tcase, storing);
    tcase_add_test(tcase, only_unknown_flags_are_heard);
    tcase_add_test(tcase, null_arguments);
}
