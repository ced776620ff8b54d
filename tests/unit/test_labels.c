/* Names as people write them: QUOTES, BACKSLASH, SPACES, and + as a separator. */
#include "random.h"
#include "rules.h"
#include "support.h"

#define TAGS   "-q inbox to^do 2024 +todo 0xdead 12\"^record a,b a\\"
#define SPACED "-b Not^on^Easy Not^on^Hard Laser"
#define FGD    "-q -b Not^on^Easy=256 Trigger^spawn,teleports^when^activated=2 +Use^Deactivates=4 ^padded=8"
#define GMAIL  "-B \\Inbox 12\"^record a\\^b to^do"
#define KEYS   "-s+ Ctrl Shift Alt"

static const spec_row tables_rows[] = {
    {"-q a^b 7 X=\"a^b\"|\"7\"", "a b:f:1/1 7:f:2/2 X:m:3/3"},
    {"-b a^b c X=^a^b^,^c", "a b:f:1/1 c:f:2/2 X:m:3/3"},
    {"-q a\"b X=\"a\"\"b\"", "a\"b:f:1/1 X:f:1/1>a\"b"},
    {"-q -p+ -r A", "+A:f:1/1"},
    {"-s\" A", "A:f:1/1"},
    {"-q a^b X=a^b", REFUSED(1) "Row \"X\" names \"a\", which is not defined above*"},
    {"-q a X=\"a", REFUSED(1) "Row \"X\" names \"\\\"a\", in which a quote is left open."},
    {"-q a\tb", REFUSED(0) "Row \"a\\x09b\" holds a control character." USE_LENIENT},
    {"-q -s,\"", REFUSED(0) "In a set with QUOTES, the quote cannot be a separator."},
    {"-B a\"b X=\"a\\\"b\"", "a\"b:f:1/1 X:f:1/1>a\"b"},
    {"-B -s,\\", REFUSED(0) "In a set with BACKSLASH, the backslash cannot be a separator."},
    {"-q -s\\ A", "A:f:1/1"},
    {"-s+ A B X=0+A+B", "A:f:1/1 B:f:2/2 X:m:3/3"},
    {"-s+ c++", REFUSED(0) "Row \"c++\" holds white space or a separator." USE_QUOTES},
    {"-b -s", REFUSED(0) "A set with SPACES needs a separator, since a space does not split its words."},
    {"-b ^a", REFUSED(0) "Row \" a\" starts or ends with a space." USE_QUOTES},
    {"-b a^", REFUSED(0) "Row \"a \" starts or ends with a space." USE_QUOTES},
    {"-b a,b", REFUSED(0) "Row \"a,b\" holds white space or a separator." USE_QUOTES},
    {"-b a\xc2\xa0z", REFUSED(0) "Row \"a\\u00a0z\" holds white space or a separator." USE_QUOTES},
    {"-b +a", REFUSED(0) "Row \"+a\" starts with a sign*"},
    {"-b 12", REFUSED(0) "Row \"12\" is all digits*"},
};
SPEC_TABLE(tables)

static const call_row calls_rows[] = {
    {TAGS, as_mask, 0, "inbox \"to do\" 2024 +todo", "0xf"},
    {TAGS, as_mask, 0, "\"inbox\",\"12\"\" record\"|\"a,b\"", "0x61"},
    {TAGS, as_mask, 0, "\"a\\\" inbox", "0x81"},
    {TAGS, as_mask, 0, "inbox \"to  do\"",
     "UNKNOWN_WORD #1 @7+6 Unknown flag \"to  do\"! Did you mean \"to do\"?"},
    {TAGS, as_mask, 0, "\"\"", "UNKNOWN_WORD #0 @1+0 *"},
    {TAGS, as_mask, 0, "to\" \"do", "UNKNOWN_WORD #0 @0+7 *"},
    {TAGS, as_mask, 0, "\"to\" \"do\"", "UNKNOWN_WORD #0 @1+2 *"},
    {TAGS, as_mask, 0, "\"in\"box\"\"", "UNKNOWN_WORD #0 @0+9 *"},
    {TAGS, as_mask, SKIP, "context=\"a inbox b\" 2024", "0x4"},
    {TAGS, as_mask, SKIP, "inbox \"to do ",
     "UNKNOWN_WORD #1 @6+7 Unknown flag \"\\\"to do \"! A quote is left open."},
    {TAGS, as_mask, SKIP, "12\" record", "UNKNOWN_WORD #0 @0+10 *"},
    {"-q a\"b\"c", as_mask, 0, "a\"b\"c", "0x1"},
    {"-q -pP_ a^b", as_mask, 0, "\"P_a b\"", "0x1"},
    {"A", as_mask, 0, "\"A\"", "UNKNOWN_WORD #0 @0+3 *"},

    /* Names that look like numbers */
    {TAGS, as_mask, 0, "0xdead", "0x10"},
    {TAGS, as_mask, ANY_BITS, "2024 2", "0x6"},
    {TAGS, as_mask, ANY_BITS, "0xdead", "0xdead"},
    {TAGS, as_mask, ANY_BITS, "\"0xdead\"", "0x10"},
    {TAGS, as_mask, ANY_BITS, "\"2\"", "UNKNOWN_WORD #0 @1+1 *"},
    {TAGS, as_tag, ANY_BITS, "0xdead", "0x10"},
    {"-q A 0xz 0b1", as_mask, ANY_BITS, "0xz 0b1", "0x6"},

    /* Tags and edits */
    {TAGS, as_tag, 0, "12\" record", "0x20"},
    {TAGS, as_tag, 0, "\"inbox\"", "UNKNOWN_WORD #0 @0+7 *"},
    {TAGS, as_edit, 0, "++todo -\"to do\"", "+8 -2"},
    {TAGS, as_edit, 0, "\"+todo\"", "+8 -0"},
    {TAGS, as_edit, 0, "+todo", "UNKNOWN_WORD #0 @1+4 *"},
    {TAGS, as_edit, 0, "-\"x y\"", "UNKNOWN_WORD #0 @2+3 *"},
    {TAGS, as_edit_tag, 0, "-to do", "+0 -2"},
    {"-q +", as_edit, 0, "+", "UNKNOWN_WORD #0 @0+1 *"},
    {"-q +", as_edit, 0, "++", "+1 -0"},
    {"-q inbox=1 Trips/Road^trip=2", as_edit, 0, "+\"Trips/Road trip\"", "+2 -0"}, /* NeoMutt split it */

    /* Spaces */
    {SPACED, as_mask, 0, "  Not on Easy ,Not on Hard  ", "0x3"},
    {SPACED, as_mask, 0, "Laser\tNot on Easy\xc2\xa0Laser\r\n", "0x5"},
    {SPACED, as_mask, 0, " , ", "0x0"},
    {SPACED, as_mask, 0, "Laser, Not on  Easy ", "UNKNOWN_WORD #1 @7+12 *"},
    {SPACED, as_mask, 0, "Laser Laser", "UNKNOWN_WORD #0 @0+11 *"},
    {SPACED, as_tag, 0, "Laser ", "UNKNOWN_WORD #0 @0+6 *"},
    {SPACED, as_edit, 0, "+ Laser, -  Not on Easy", "+4 -1"},
    {SPACED, as_edit, 0, "+Laser -Laser", "UNKNOWN_WORD #0 @1+12 *"},
    {SPACED, as_edit, 0, "Laser, -  ,", "UNKNOWN_WORD #1 @7+1 *"},
    {SPACED, as_edit, GLUED, "+Laser - Not on Hard", "+4 -2"},
    {FGD, as_mask, 0, "Not on Easy, \"Trigger spawn,teleports when activated\" , +Use Deactivates", "0x106"},
    {FGD, as_edit, 0, "- \" padded\" ", "+0 -8"},

    /* Backslashes */
    {GMAIL, as_mask, 0, "\"\\\\Inbox\" \"12\\\" record\"", "0x3"},
    {GMAIL, as_mask, 0, "\\Inbox \"a\\\\ b\" \"\\t\\o\\ do\"", "0xd"},
    {GMAIL, as_mask, 0, "\"\\Inbox\"", "UNKNOWN_WORD #0 @1+6 *"},
    {GMAIL, as_mask, 0, "\"12\"\" record\"", "UNKNOWN_WORD #0 @0+13 *"},
    {GMAIL, as_mask, SKIP, "x\\\"a b\" \\Inbox", "0x1"},
    {GMAIL, as_mask, SKIP, "\"a\\\"",
     "UNKNOWN_WORD #0 @0+4 Unknown flag \"\\\"a\\\\\"\"! A quote is left open."},
    {GMAIL, as_mask, SKIP, "\"a\\", "UNKNOWN_WORD #0 @0+3 *"},
    {GMAIL, as_tag, 0, "a\\ b", "0x4"},
    {GMAIL, printed_mask, 0, "15", "\\Inbox \"12\\\" record\" \"a\\\\ b\" \"to do\""},
    {GMAIL, printed_edit, 0, "-\"12\\\" record\"", "-\"12\\\" record\""},
    /* Ruby's net-imap misread Gmail's labels. */
    {"-B \\Draft=1 \\Starred=2 fav=4", as_mask, 0, "\"\\\\Draft\" \"\\\\Starred\" fav", "0x7"},

    /* + as a separator is no sign, except in a tag */
    {KEYS, as_mask, 0, "Ctrl+Shift", "0x3"},
    {KEYS, as_mask, 0, "+Ctrl + Alt+", "0x5"},
    {KEYS, as_edit, 0, "-Ctrl+Shift + -Alt", "+2 -5"},
    {KEYS, as_edit, REPLACE, "+Ctrl", "+1 -fffffffffffffffe"},
    {KEYS, as_edit, EXCEPT, "~Ctrl+Alt", "+0 -5"},
    {KEYS, as_edit_tag, REPLACE, "+Ctrl", "+1 -0"},
    {KEYS, as_tag, 0, "Ctrl+Alt", "UNKNOWN_WORD #0 @0+8 *"},
    {KEYS " -q c++", printed_mask, 0, "9", "Ctrl \"c++\""},
    {KEYS " -b Page^Up", as_mask, 0, "Ctrl + Page Up", "0x9"},
    {"-l -s+ a b", as_edit, 0, "-a+b", "+2 -1"},

    /* Printing */
    {TAGS, printed_mask, 0, "0x1ff",
     "inbox \"to do\" 2024 \"+todo\" \"0xdead\" \"12\"\" record\" \"a,b\" a\\ 0x100"},
    {"-q -s 0Xa 0b1 a,b a\xc2\xa0 !a", printed_mask, 0, "31", "\"0Xa\" 0b1 a,b \"a\xc2\xa0\" !a"},
    {"-q -p- -r A", printed_mask, 0, "1", "\"-A\""},
    {"-q -p- A", printed_mask, 0, "1", "A"},
    {"-q A B a^b=&3", printed_mask, 0, "3", "\"a b\""},
    {TAGS, printed_edit, 0, "-+todo inbox", "+inbox -\"+todo\""},
    {SPACED, printed_mask, 0, "0xb", "Not on Easy, Not on Hard, 0x8"},
    {SPACED " -s|,", printed_mask, FLAGTEXT_FORMAT_EXPAND, "6", "Not on Hard| Laser"},
    {SPACED, printed_edit, ANY_BITS, "Laser,-Not on Easy,-16,8", "-Not on Easy, +Laser, -0x10, +0x8"},
    {FGD, printed_mask, 0, "0x10e",
     "Not on Easy, \"Trigger spawn,teleports when activated\", \"+Use Deactivates\", \" padded\""},
};
CALL_TABLE(calls)

START_TEST(tags_and_find_never_quote) {
    const flagtext_set *set = set_of(TAGS);
    const char *tag = NULL;
    ck_assert_uint_eq(flagtext_to_tags(set, 0x20, FLAGTEXT_FORMAT_DEFAULT, &tag, 1, NULL), 1);
    ck_assert_str_eq(tag, "12\" record");
    ck_assert_uint_eq(member_of(set, tag)->value, 0x20);
    ck_assert(!flagtext_find(set, "\"inbox\"", 7, NULL));
}
END_TEST

START_TEST(a_lone_minus_is_no_name) {
    flagtext_entry table[] = {FLAGTEXT_AUTO("--"), FLAGTEXT_AUTO("-")};
    flagtext_def def = FLAGTEXT_DEF(NULL, table, FLAGTEXT_DEF_LABELS);
    flagtext_error *error = dirty_error();
    ck_assert(!keep(flagtext_new(&def, error)));
    ASSERT_MATCH(outcome(error->status, error),
                 REFUSED(1) "Row \"-\" is what stands for text that did not fit its buffer." USE_LENIENT);
}
END_TEST

static const struct {
    unsigned flags;
    char byte;
    const char *prefix;
} longest_names_rows[] = {
    {0, 'n', ""},
    {FLAGTEXT_DEF_IGNORE_CASE, 'N', "P_"},
    {FLAGTEXT_DEF_PREFIX_REQUIRED, 'n', "P_"},
    {FLAGTEXT_DEF_SPACES, 'n', ""},
    {FLAGTEXT_DEF_QUOTES, 'n', "P_"},
    {FLAGTEXT_DEF_QUOTES, '"', ""},
    {FLAGTEXT_DEF_LABELS, ' ', ""},
    {FLAGTEXT_DEF_BACKSLASH, '"', ""},
    {FLAGTEXT_DEF_BACKSLASH, '\\', "P_"},
};

/* With its prefix, the name has 255 bytes. */
START_TEST(longest_names) {
    unsigned flags = longest_names_rows[_i].flags;
    const char *prefix = longest_names_rows[_i].prefix;
    appender *write = quoter_of(&(flagtext_def){.flags = flags});
    char full[257] = "";
    memset(full, longest_names_rows[_i].byte, 255);
    for (size_t i = 0; prefix[i]; i++)
        full[i] = prefix[i];
    char part[520] = "";
    char edit[520] = "-";
    write(part, sizeof part, full + strlen(prefix));
    write(edit, sizeof edit, full);
    const char *text = edit + 1;
    flagtext_entry table[] = {FLAGTEXT_VALUE(full + strlen(prefix), 2), FLAGTEXT_ALIAS("short", part)};
    flagtext_def def = {NULL, table, 2, flags, prefix, NULL};
    const flagtext_set *set = keep(flagtext_new(&def, NULL));
    const flagtext_member *member = flagtext_member_at(set, 0);
    ck_assert(member && flagtext_member_at(set, 1)->alias_of == member && member_of(set, full) == member);

    uint64_t mask = 0;
    ck_assert(flagtext_parse(set, text, &mask, NULL) == FLAGTEXT_OK && mask == 2);
    ASSERT_MATCH(as_mask(set, text, ANY_BITS), "0x2");
    ASSERT_MATCH(as_tag(set, full, 0), "0x2");
    ASSERT_MATCH(as_edit(set, edit, 0), "+0 -2");
    ASSERT_MATCH(as_edit_tag(set, full, 0), "+2 -0");
    ck_assert_uint_eq(flagtext_from_tags(set, (const char *[]){full}, 1), 2);
    ck_assert_uint_eq(flagtext_complete(set, full, 255, NULL, 0), 1);
    flagtext_scanner words = flagtext_scan(set, text, strlen(text), 0);
    ck_assert(flagtext_next(&words) && words.member == member);
    ck_assert(!round_trip_fault(set, 2) && !edit_fault(set, (flagtext_edit){2, 0}));
    char store[530] = "-FLAGS ";
    flagtext_edit stored = {0, 0};
    append(store, sizeof store, text);
    ck_assert(!flagtext_imap_parse_store(set, store, strlen(store), NULL, &stored, NULL) && stored.clear == 2);

    def.count = 1;
    ck_assert(flagtext_convert(set, 2, keep(flagtext_new(&def, NULL)), &mask, NULL) == FLAGTEXT_OK &&
              mask == 2);
    def.flags |= FLAGTEXT_DEF_WIDE;
    const flagtext_set *wide = keep(flagtext_new(&def, NULL));
    ck_assert(!twin_fault(set, wide, text, strlen(text), 0) && !wide_round_trip_fault(wide, &mask, 1));

    full[255] = full[254];
    edit[0] = '\0';
    write(edit, sizeof edit, full);
    ASSERT_MATCH(as_mask(set, edit, 0), "UNKNOWN_WORD #0 *");
    ASSERT_MATCH(as_tag(set, full, 0), "UNKNOWN_WORD #0 @0+256 *");
}
END_TEST

void labels_tests(TCase *tcase) {
    ADD_TABLE(tcase, tables);
    ADD_TABLE(tcase, calls);
    ADD_TABLE(tcase, longest_names);
    tcase_add_test(tcase, tags_and_find_never_quote);
    tcase_add_test(tcase, a_lone_minus_is_no_name);
}
