/* Flag lists, PERMANENTFLAGS, and STORE in both directions. */
#include "random.h"
#include "rules_mail.h"
#include "support.h"

#include <ctype.h>

#define FOLDER "0 $Junk\n1 2024\n2 +todo\n3 0xdead\n"
#define OWN    "-s() none=0 A B AB=A^B"
#define JUNK   "-s() junk:$junk=1 junk:$notjunk=2"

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
    {"-w A B", 3, ""},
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

/* Both STOREs of an edit that is written as two hex numbers, "SET CLEAR". */
static const char *stores(const flagtext_set *set, const char *numbers, unsigned flags) {
    static char text[256];
    char halves[2][120];
    char *rest;
    flagtext_edit edit = {.set = strtoull(numbers, &rest, 16)};
    edit.clear = strtoull(rest, NULL, 16);
    for (int on = 0; on < 2; on++)
        ck_assert_uint_lt(flagtext_imap_format_store(set, edit, on, halves[on], sizeof halves[on]),
                          sizeof halves[on]);
    snprintf(text, sizeof text, "%s%s%s", halves[1], *halves[0] && *halves[1] ? " " : "", halves[0]);
    (void)flags;
    return text;
}

static const call_row both_halves_rows[] = {
    {JUNK, stores, 0, "2 1", "+FLAGS ($notjunk) -FLAGS ($junk)"}, /* Bulwark left $junk on the server */
    {JUNK, stores, 0, "0 3", "-FLAGS ($junk $notjunk)"},
    {JUNK, stores, 0, "3 0", "-FLAGS ($junk $notjunk)"},
    {JUNK, stores, 0, "2 0", "+FLAGS ($notjunk) -FLAGS ($junk)"},
    {JUNK, stores, 0, "0 1", "-FLAGS ($junk $notjunk)"},
    {JUNK " A=4", stores, 0, "4 0", "+FLAGS (A)"},
    {LEVEL, stores, 0, "0 3", "+FLAGS (LOW) -FLAGS (MEDIUM DEFAULT HIGH)"},
    {LEVEL, stores, 0, "2 1", "+FLAGS (HIGH) -FLAGS (LOW MEDIUM DEFAULT)"},
    {"g:A=1 g:B=2 h:C=4 h:D=8", stores, 0, "8 4", "+FLAGS (D) -FLAGS (C)"},
    {"-q g:a=1 g:b^c=2 g:d=3", stores, 0, "1 2", "+FLAGS (a) -FLAGS (d)"},
    {FONT, stores, 0, "5 2", "+FLAGS (BIG BOLD) -FLAGS (SMALL HUGE)"},

    /* Composites with a bit that no flag or group has */
    {"AB=3", stores, 0, "3 0", "+FLAGS (AB)"},
    {"AB=3", stores, 0, "1 0", ""},
    {"AB=3", stores, 0, "1 2", "-FLAGS (AB)"},
    {"AB=3", stores, 0, "3 3", "+FLAGS (AB)"},
    {"AB=3 Both=AB", stores, 0, "0 3", "-FLAGS (AB Both)"},
    {"AB=3 BC=6", stores, 0, "3 4", "+FLAGS (AB) -FLAGS (BC)"},
    {"A=1 AB=3", stores, 0, "3 0", "+FLAGS (A AB)"},
    {"A=1 AB=3", stores, 0, "2 0", ""},
    {"A=1 AB=3", stores, 0, "0 1", "-FLAGS (A)"},
    {"A=1 AB=3", stores, 0, "0 2", "-FLAGS (AB)"},
    {"seen=~1 done=2+seen", stores, 0, "2 1", "+FLAGS (seen done)"},
    {"seen=~1 done=2+seen", stores, 0, "2 0", ""},
    {"g:A=1 g:B=2 X=4+B", stores, 0, "6 1", "+FLAGS (B X) -FLAGS (A)"},
    {"g:A=1 g:B=2 X=4+B", stores, 0, "6 0", "+FLAGS (B X) -FLAGS (A)"},
    {OWN, stores, 0, "0 3", "-FLAGS (A B)"},

    /* The server may hold a flag under any of its names */
    {"Spam Ham $Junk=Spam Junk=Spam", stores, 0, "0 3", "-FLAGS (Spam $Junk Junk Ham)"},
    {"Spam Ham $Junk=Spam", stores, 0, "1 2", "+FLAGS (Spam) -FLAGS (Ham)"},
    {"-q Spam a^b=1 Junk=1", stores, 0, "0 1", "-FLAGS (Spam Junk)"},
    {"\\Seen=~1 Read=\\Seen", stores, 0, "1 0", "-FLAGS (\\Seen Read)"},

    /* Opposites and ignored names are never listed */
    {"ro=1 rw=~1 old=?", stores, 0, "0 ff", "-FLAGS (ro)"},
    {"ro=1 rw=~1 old=?", stores, 0, "ff 0", "+FLAGS (ro)"},
};
CALL_TABLE(both_halves)

START_TEST(a_group_may_have_more_choices_than_a_mask_has_bits) {
    enum { CHOICES = 200, MADE = 130 };
    static char names[CHOICES][8], others[CHOICES * 8] = "-FLAGS", text[CHOICES * 8], list[CHOICES * 8];
    static flagtext_entry rows[CHOICES];
    for (unsigned i = 0; i < CHOICES; i++) {
        snprintf(names[i], sizeof names[i], "c%u", i);
        rows[i] = (flagtext_entry)FLAGTEXT_CHOICE("g", names[i], i);
        if (i != MADE)
            snprintf(others + strlen(others), 8, i ? " c%u" : " (c%u", i);
    }
    others[strlen(others)] = ')';
    const flagtext_set *set = keep(flagtext_new(&(flagtext_def){NULL, rows, CHOICES, 0, NULL, "()"}, NULL));
    flagtext_imap_format_store(set, flagtext_assign(set, MADE), true, text, sizeof text);
    ck_assert_str_eq(text, "+FLAGS (c130)");
    flagtext_imap_format_store(set, flagtext_assign(set, MADE), false, text, sizeof text);
    ck_assert_str_eq(text, others);

    ck_assert_uint_eq(flagtext_imap_permanent(set, others, strlen(others)), 0);
    snprintf(list, sizeof list, "%.1500s c130", others);
    ck_assert_uint_eq(flagtext_imap_permanent(set, list, strlen(list)), 0xff);
}
END_TEST

static const char *permanent(const flagtext_set *set, const char *list, unsigned flags) {
    static char text[24];
    snprintf(text, sizeof text, "0x%" PRIx64, flagtext_imap_permanent(set, list, list ? strlen(list) : 0));
    (void)flags;
    return text;
}

static const call_row permanent_bits_rows[] = {
    {"imap", permanent, 0, NULL, "0x3f"},
    {"imap", permanent, 0, "()", "0x0"},
    {"imap", permanent, 0, "", "0x0"},
    {"imap", permanent, 0, "(\\Seen \\Deleted \\*)", "0x29"},
    {"imap", permanent, 0, "(\\*)", "0x8"},
    {"imap", permanent, 0, "(\\SEEN Work \\Recent $forwarded)\r\n", "0x9"},
    {"imap", permanent, 0, "(* \\** a\\* \\ 63 0x3f -\\Seen)", "0x0"},
    {FOLDER, permanent, 0, "(\\Draft \\*)", "0x3d0"},
    {FOLDER, permanent, 0, "(2024 +todo 0xdead)", "0x380"},
    {"A B", permanent, 0, "(A B)", "0x3"},
    {"A B", permanent, 0, "(A,B)", "0x0"},
    {"-b A B", permanent, 0, "(B \\*)", "0x3"},
    {JUNK, permanent, 0, "($junk)", "0x0"},
    {JUNK, permanent, 0, "($notjunk $junk)", "0x3"},
    {JUNK, permanent, 0, "(\\*)", "0x3"},
    {"-s() " LEVEL, permanent, 0, "(MEDIUM HIGH)", "0x0"},
    {"-s() " LEVEL, permanent, 0, "(LOW DEFAULT HIGH)", "0x3"},
    {"-s() g:a=1 g:\\b=2 c=4", permanent, 0, "(\\*)", "0x4"},
    {"-s() -q g:a=1 g:b]=2 c=4", permanent, 0, NULL, "0x4"},
    {"-s() Spam $Spam=Spam Ham", permanent, 0, "($Spam)", "0x1"},
    {"-s() Spam Ham", permanent, 0, "(spam Ham)", "0x3"},
    {"-s() \\Junk Junk=\\Junk", permanent, 0, "(\\*)", "0x0"},
    {"-s() ro=1 rw=~1", permanent, 0, "(ro)", "0x1"},
    {"-s() ro=1 rw=~1", permanent, 0, "(rw)", "0x0"},
    {OWN, permanent, 0, "(AB none)", "0x0"},
    {OWN, permanent, 0, "(A B)", "0x3"},
    {"-s() A=1 AB=3", permanent, 0, NULL, "0x1"},
    {"-s() -L x=1 x=2 y=4", permanent, 0, NULL, "0x4"},
    {"-s() -w A B", permanent, 0, NULL, "0x0"},
    {"-s() -q Work=1 Th\xc3\xa9=2", permanent, 0, "(Work Th\xc3\xa9)", "0x1"},
    {"-q Work=1 Th\xc3\xa9=2", permanent, 0, "\\*", "0x1"}, /* Modoboa met a keyword that is not ASCII */
};
CALL_TABLE(permanent_bits)

START_TEST(the_length_bounds_the_list) {
    ck_assert_uint_eq(flagtext_imap_permanent(set_of("imap"), "\\Seen \\Draft", 8), 1);
    ck_assert_uint_eq(flagtext_imap_permanent(set_of("imap"), "\\*x", 2), 8);
    ck_assert_uint_eq(flagtext_imap_permanent(set_of("imap"), NULL, 9), 0x3f);
}
END_TEST

static const char *store(const flagtext_set *set, const char *text, unsigned flags) {
    flagtext_options options = FLAGTEXT_OPTIONS(flags);
    flagtext_edit edit = {UNTOUCHED, UNTOUCHED};
    flagtext_error *error = dirty_error();
    return edit_outcome(flagtext_imap_parse_store(set, text, text ? strlen(text) : 1, &options, &edit, error),
                        &edit, error);
}

#define BRACKETS "-q -s() a)=1 (b=2 c\")=4"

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
    {"-s() " LEVEL, store, 0, "-FLAGS (HIGH)", "+0 -2"},
    {LEVEL, store, 0, "-FLAGS (LOW MEDIUM DEFAULT)", "+0 -1"},
    {JUNK, store, 0, "-FLAGS ($junk $notjunk)", "+0 -3"},
    {"g:A=1 g:B=2 g:C=3", store, 0, "-FLAGS (A)", "CONFLICT #0 @8+1 \"A\" cannot be turned off*"},
    {"-s() " LEVEL, store, 0, "+FLAGS (LOW HIGH)", "CONFLICT #1 @12+4 \"HIGH\" conflicts with \"LOW\"*"},
    {"-s() " LEVEL, store, LAST_WINS, "+FLAGS (LOW HIGH)", "+2 -1"},
    {"-s() ro=1 rw=~1", store, 0, "-FLAGS (ro rw)", "CONFLICT #1 @11+2 \"rw\" conflicts with \"ro\"*"},

    /* A set's own way to split text does not count */
    {"\\Seen \\Flagged", store, SKIP, "FLAGS (\\Seen \\Flagged)", "+3 -0"},
    {"-b A B", store, SKIP, "FLAGS (A B)", "+3 -0"},
    {"A B", store, SKIP, "+FLAGS (A,B)", "+0 -0"},
    {"-l A B", store, SKIP, "+FLAGS (Away B)", "+2 -0"},

    /* A list that is missing, cut off, or not in one pair of brackets */
    {"imap", store, 0, "FLAGS (",
     "UNKNOWN_WORD #0 @5+2 Unknown flag list \" (\"! Expected flags in one pair of brackets."},
    {"imap", store, SKIP, "FLAGS", "UNKNOWN_WORD #0 @5+0 *"},
    {"imap", store, SKIP, "+FLAGS.SILENT \r\n", "UNKNOWN_WORD #0 @13+*"},
    {"imap", store, SKIP, "FLAGS (\\Seen", "UNKNOWN_WORD #0 @5+*"},
    {"imap", store, SKIP, "FLAGS (\\Seen \\Dra", "UNKNOWN_WORD #0 @5+*"},
    {"imap", store, SKIP, "-FLAGS \\Seen)", "UNKNOWN_WORD #0 @6+*"},
    {"imap", store, SKIP, "FLAGS )", "UNKNOWN_WORD #0 @5+*"},
    {"imap", store, SKIP, "FLAGS )(", "UNKNOWN_WORD #0 @5+*"},
    {"imap", store, SKIP, "FLAGS ((\\Seen))", "UNKNOWN_WORD #0 @5+*"},
    {"imap", store, SKIP, "FLAGS (\\Seen))", "UNKNOWN_WORD #0 @5+*"},
    {"imap", store, SKIP, "FLAGS (\\Seen) (\\Draft)", "UNKNOWN_WORD #0 @5+*"},
    {"imap", store, SKIP, "FLAGS \\Seen (\\Draft)", "UNKNOWN_WORD #0 @5+*"},
    {"imap", store, SKIP, "FLAGS (\\Seen) Work", "UNKNOWN_WORD #0 @5+*"},
    {"imap", store, SKIP, "FLAGS () \\Seen", "UNKNOWN_WORD #0 @5+*"},
    {"imap", store, 0, "FLAGS \t( \\Seen ) \r\n", "+0 -3f"},
    {"imap", store, SKIP, "FLAGS Work", "+1 -3e"},
    {"imap", store, 0, "FLAGS (\\Seen \\Dra", "UNKNOWN_WORD #1 @13+4 Unknown IMAP flag*"},
    {"imap", store, 0, "FLAG (", "UNKNOWN_WORD #0 @0+4 Unknown STORE item*"},
    {JUNK, store, 0, "+FLAGS ($junk $notjunk", "CONFLICT #1 *"},

    /* Brackets between quotes do not count */
    {BRACKETS, store, 0, "+FLAGS (\"a)\" \"(b\")", "+3 -0"},
    {BRACKETS, store, 0, "+FLAGS \"a)\"", "+1 -0"},
    {BRACKETS, store, 0, "+FLAGS (\"c\"\")\")", "+4 -0"},
    {BRACKETS, store, 0, "+FLAGS (\"a)\"", "UNKNOWN_WORD #0 @6+*"},
    {BRACKETS, store, 0, "+FLAGS \"(b\")", "UNKNOWN_WORD #0 @6+*"},
    {BRACKETS, store, SKIP, "+FLAGS (\"a)", "UNKNOWN_WORD #0 @8+3 *"},
    {"-B " BRACKETS, store, 0, "+FLAGS (\"c\\\")\")", "+4 -0"},
    {"-B " BRACKETS, store, 0, "+FLAGS (\"c\\\")\"", "UNKNOWN_WORD #0 @6+*"},
    {"imap", store, SKIP, "+FLAGS (\"a)\" \\Draft)", "+10 -0"},
    {"imap", store, SKIP, "+FLAGS (\\Draft \"a)\"", "UNKNOWN_WORD #0 @6+*"},
    {"imap", store, SKIP, "+FLAGS (12\" \\Draft)", "+10 -0"},
    {"imap", store, SKIP, "+FLAGS (12\" \\Draft", "UNKNOWN_WORD #0 @6+*"},
};
CALL_TABLE(storing)

static const char *fetch(const flagtext_set *set, const char *list, unsigned flags) {
    flagtext_options options = FLAGTEXT_OPTIONS(flags);
    uint64_t mask = UNTOUCHED;
    flagtext_error *error = dirty_error();
    flagtext_status status =
        flagtext_imap_parse(set, list, list ? strlen(list) : 1, flags ? &options : NULL, &mask, error);
    return mask_outcome(status, &mask, error);
}

static const call_row fetching_rows[] = {
    {"imap", fetch, 0, "(\\Seen $NotJunk Bills)", "0x0"},
    {"imap", fetch, 0, "(\\Seen \\Flagged $NotJunk Bills)", "0x2"}, /* OfflineIMAP met keywords here */
    {"imap", fetch, 0, "()", "0x1"},
    {"imap", fetch, 0, " ( \\RECENT\t$forwarded )\r\n", "0x9"},
    {"imap", fetch, 0, "(\\Important \\Flagge 2 0x2 -\\Seen a,\\Draft Th\xc3\xa9)", "0x1"},
    {"imap", fetch, NUMBERS, "(\\Seen 6)", "0x6"},
    {"imap", fetch, REPLACE, "()", "ARGUMENT *"},
    {"imap", fetch, 0, NULL, "ARGUMENT #0 @0+0 The text is NULL."},
    {"-w A B", fetch, 0, "(A)", "ARGUMENT *"},
    {FOLDER, fetch, 0, "(\\Seen 2024 +todo 0xdead Late)", "0x380"},
    {JUNK, fetch, 0, "($junk $notjunk)", "CONFLICT #1 @7+8 *"},
    {JUNK, fetch, LAST_WINS, "($junk $notjunk)", "0x2"},

    /* Nor does its rule for case: an exact match comes first, and then the earliest row */
    {"$Junk", fetch, 0, "($junk)", "0x1"},
    {"\\Seen a_keyword_of_more_than_16_bytes", fetch, 0, "(\\SEEN A_KEYWORD_OF_MORE_THAN_16_BYTES)", "0x3"},
    {"work Work WORK", fetch, 0, "(Work)", "0x2"},
    {"play Work work", fetch, 0, "(wORK)", "0x2"},
    {"a@ a_ ab", fetch, 0, "(a` a\x7f A)", "0x0"},
    {"-p$ -r Junk", fetch, 0, "(junk Junk)", "0x0"},
    {"-pMy -r Junk", fetch, 0, "(mYjUNK)", "0x1"},
    {"-pMy a myB b MYa", fetch, 0, "(mya)", "0x1"},
    {"-pMy a myB b MYa", fetch, 0, "(MYB)", "0x2"},
    {"-L x=1 x=2 Y=4", fetch, 0, "(X y)", "0x4"},
    {"-q $Junk", fetch, 0, "(\"$junk\")", "0x1"},
    {"$Junk", store, 0, "+FLAGS ($JUNK)", "+1 -0"},

    /* A set's own way to split text does not count */
    {"\\Seen \\Flagged", fetch, 0, "(\\Seen \\Flagged)", "0x3"},
    {"A B", fetch, 0, "(A,B A|B)", "0x0"},
    {"-b A B A^B", fetch, 0, "(A B)", "0x3"},
    {"-l A B", fetch, 0, "(Away B)", "0x2"},

    /* Anything but one pair of brackets */
    {"imap", fetch, 0, "(\\Flagged",
     "UNKNOWN_WORD #0 @0+9 Unknown flag list \"(\\Flagged\"! Expected flags in one pair of brackets."},
    {"imap", fetch, SKIP, "(\\Flagged \\Se", "UNKNOWN_WORD #0 @0+13 *"},
    {"imap", fetch, 0, "", "UNKNOWN_WORD #0 @0+0 *"},
    {"imap", fetch, 0, "(", "UNKNOWN_WORD *"},
    {"imap", fetch, 0, ")(", "UNKNOWN_WORD *"},
    {"imap", fetch, 0, "\\Seen", "UNKNOWN_WORD *"},
    {"imap", fetch, 0, "\\Seen)", "UNKNOWN_WORD *"},
    {"imap", fetch, 0, "(\\Seen))", "UNKNOWN_WORD *"},
    {"imap", fetch, 0, "((\\Seen))", "UNKNOWN_WORD *"},
    {"imap", fetch, 0, "(\\Seen) (\\Draft)", "UNKNOWN_WORD *"},
    {"imap", fetch, 0, "FLAGS (\\Seen)", "UNKNOWN_WORD *"},
    {"imap", fetch, 0, "(UID 7 FLAGS (\\Seen))", "UNKNOWN_WORD *"},

    /* Quotes, which could hide a flag or make one up */
    {"imap", fetch, 0, "(\"\\Seen\")", "UNKNOWN_WORD #0 @1+7 *"},
    {"imap", fetch, SKIP, "(\"not \\Seen yet\")", "UNKNOWN_WORD #0 @1+4 *"},
    {"imap", fetch, 0, "(\\Seen 12\")",
     "UNKNOWN_WORD #1 @7+3 Unknown IMAP flag \"12\\\"\"! A keyword has no quotes."},
    {FOLDER, fetch, 0, "(\"to do\")", "UNKNOWN_WORD #0 *"},
    {FOLDER, fetch, 0, "(\"2024\")", "0x81"},
};
CALL_TABLE(fetching)

START_TEST(a_keyword_is_permanent_in_any_case) {
    ck_assert_uint_eq(flagtext_imap_permanent(set_of("$Junk $Phishing Work"), "($junk WORK)", 12), 5);
}
END_TEST

START_TEST(a_fetch_hands_over_what_it_skips) {
    word_log log = {""};
    flagtext_options options = {0, log_word, &log};
    uint64_t mask;
    ck_assert(!flagtext_imap_parse(set_of("imap"), "(\\Seen Bills \\X) junk", 16, &options, &mask, NULL));
    ck_assert_uint_eq(mask, 0);
    ck_assert(flagtext_imap_parse(set_of("imap"), "(Cut Of", 7, &options, &mask, NULL));
    ck_assert_str_eq(log.text, "[ Bills #1 @7][ \\X #2 @13]");
}
END_TEST

/* Mostly as a server writes it, and now and then damaged. */
static void random_list(const flagtext_def *def, char *list, size_t size) {
    static const char *const gaps[] = {"  ", "\t", "\r\n", ",", "(", ")", "\"", "", "\xc2\xa0", " \\* "};
    snprintf(list, size, "%s", below(20) ? "(" : gaps[below(COUNT(gaps))]);
    for (size_t count = below(below(8) ? 5 : 30); count; count--) {
        char word[64];
        random_word(def, 4, word, sizeof word);
        char *letter = &word[below(strlen(word))];
        *letter = (char)(isalpha((unsigned char)*letter) && !below(4) ? *letter ^ 0x20 : *letter);
        append(list, size, word);
        append(list, size, !below(20) ? gaps[below(COUNT(gaps))] : count > 1 ? " " : "");
    }
    append(list, size, below(20) ? ")" : gaps[below(COUNT(gaps))]);
}

START_TEST(a_fetch_means_what_its_words_do) {
    static random_def d;
    seed_random(1);
    for (int round = 0; round < 400; round++) {
        const flagtext_def *def = round % 4 ? &d.def : flagtext_imap_def();
        const flagtext_set *set =
            keep(round % 4 ? random_set(&d, round % 2 ? 8 : 24) : flagtext_new(def, NULL));
        for (int i = 0; i < 60; i++) {
            char list[1024];
            random_list(def, list, sizeof list);
            const char *fault = fetch_fault(set, def->flags & FLAGTEXT_DEF_PREFIX_REQUIRED ? NULL : def->prefix,
                                            list, strlen(list), below(2) ? 0 : random_options(false));
            EXPECT(!fault, "round %d, %s: %s", round, list, fault);
        }
        free_sets();
    }
}
END_TEST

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
    ck_assert_uint_eq(flagtext_imap_permanent(NULL, "\\*", 2), 0);
    ASSERT_MATCH(fetch(NULL, "()", 0), "ARGUMENT #0 @0+0 The set is NULL.");
    ck_assert_int_eq(flagtext_imap_parse(set_of("imap"), "()", 2, NULL, NULL, NULL), FLAGTEXT_ERR_ARGUMENT);
    ck_assert_int_eq(flagtext_imap_parse(set_of("imap"), NULL, 0, NULL, &(uint64_t){0}, NULL),
                     FLAGTEXT_ERR_UNKNOWN_WORD);
    ck_assert(flagtext_imap_format(NULL, 3, text, sizeof text) == 0 && !*text);
    ck_assert(flagtext_imap_format_store(NULL, (flagtext_edit){3, 0}, true, text, sizeof text) == 0 && !*text);
}
END_TEST

void mail_imap_tests(TCase *tcase) {
    ADD_TABLE(tcase, lists);
    ADD_TABLE(tcase, halves);
    ADD_TABLE(tcase, both_halves);
    tcase_add_test(tcase, a_group_may_have_more_choices_than_a_mask_has_bits);
    ADD_TABLE(tcase, permanent_bits);
    tcase_add_test(tcase, the_length_bounds_the_list);
    ADD_TABLE(tcase, storing);
    ADD_TABLE(tcase, fetching);
    tcase_add_test(tcase, a_keyword_is_permanent_in_any_case);
    tcase_add_test(tcase, a_fetch_hands_over_what_it_skips);
    tcase_add_test(tcase, a_fetch_means_what_its_words_do);
    tcase_add_test(tcase, only_unknown_flags_are_heard);
    tcase_add_test(tcase, null_arguments);
}
