/* Which tables flagtext_new() refuses, and how it says so. */
#include "support.h"

static const char *verdict(const flagtext_def *def) {
    flagtext_error *error = dirty_error();
    flagtext_set *set = flagtext_new(def, error);
    ck_assert((set != NULL) == (error->status == FLAGTEXT_OK));
    flagtext_free(set);
    return outcome(error->status, error);
}

static const struct {
    const char *spec, *result;
} tables_rows[] = {
    {"", "OK"},
    {"-p-bad", "OK"},
    {"a A", "OK"},
    {"A=1 B=1", "OK"},
    {"AB=3 BC=6", "OK"},
    {"-r A", "OK"},
    {"A B A", REFUSED(2) "Row \"A\" clashes with the earlier \"A\": one word matches both." USE_LENIENT},
    {"-i a B A", REFUSED(2) "Row \"A\" clashes with the earlier \"a\": one word matches both. Leave "
                            "FLAGTEXT_DEF_IGNORE_CASE out."},
    {"-i \xc3\xa9 \xc3\x89 @ ` [ {", "OK"},
    {"-pP_ A P_A", REFUSED(1) "Row \"P_A\" clashes with the earlier \"A\": one word matches both." USE_LENIENT},
    {"-pP_ P_A B A",
     REFUSED(2) "Row \"A\" clashes with the earlier \"P_A\": one word matches both." USE_LENIENT},
    {"-i -pP_ A p_a", REFUSED(1) "*"},
    {"-pP_ A p_A P_", "OK"},
    {"-pP_ -r A P_A", "OK"},
    {"-p0 A x1", REFUSED(1) "Row \"x1\" with its prefix starts with 0x or 0b, as a number does." USE_QUOTES},
    {"-p+ A", REFUSED(0) "Row \"A\" with its prefix starts with a sign, as an edit does." USE_QUOTES},
    {"-pP, A", REFUSED(0) "Row \"A\" with its prefix holds white space or a separator." USE_QUOTES},
    {"-pP\xc2 \xa0x", REFUSED(0) "Row \"\\xa0x\" with its prefix holds white space or a separator." USE_QUOTES},
    {"-pP_ -r 12", REFUSED(0) "Row \"12\" is all digits, as a number is." USE_QUOTES},
    {"-s a,b c|d e;f", "OK"},
    {"-s/ a,b c/d", REFUSED(1) "Row \"c/d\" holds white space or a separator." USE_QUOTES},
    {"-s!\"#$%&'()*,./:;<=>?@[\\]^`{|}~ A", "OK"},
    {"-s,a", REFUSED(0) "\"a\" cannot be a separator: use ASCII punctuation other than - and _."},
    {"-s+", "OK"},
    {"-s-", REFUSED(0) "\"-\" cannot*"},
    {"-s_", REFUSED(0) "\"_\" cannot*"},
    {"-s7", REFUSED(0) "\"7\" cannot*"},
    {"-s\t", REFUSED(0) "\"\\x09\" cannot*"},
    {"-s\xc2\xb7", REFUSED(0) "\"\xc2\xb7\" cannot*"},
    {"FIRE ICE X=ICE|EARTH", REFUSED(2) "Row \"X\" names \"EARTH\", which is not defined above."},
    {"FIRE X=FIER", REFUSED(1) "Row \"X\" names \"FIER\", which is not defined above. Did you mean \"FIRE\"?"},
    {"BOTH=FIRE FIRE", REFUSED(0) "Row \"BOTH\" names \"FIRE\", which is not defined above."},
    {"SELF=SELF", REFUSED(0) "Row \"SELF\" names \"SELF\", which is not defined above."},
    {"FIRE X=fire", REFUSED(1) "*"},
    {"-i FIRE X=fire", "OK"},
    {"-pP_ FIRE X=P_FIRE",
     REFUSED(1) "Row \"X\" names \"P_FIRE\", which is not defined above. Did you mean \"FIRE\"?"},
    {"-s A B X=A|B", REFUSED(2) "Row \"X\" names \"A|B\", which*"},
    {"A ALL=* X=ALL", REFUSED(2) "Row \"X\" names \"ALL\", which takes every bit and is no part."},
    {"g:A=0 g:B=1 X=A|B", REFUSED(2) "Row \"X\" names \"B\" after another choice of its group."},
    {"g:A g:B F X=A|F Y=B|F Z=X|Y", REFUSED(5) "Row \"Z\" names \"Y\" after another choice of its group."},
    {"g:A g:B F X=A|F Z=X|A", "OK"},
    {"A g:B=A", REFUSED(1) "Row \"B\" is a choice, so it cannot have parts."},
    {"A g:B=*", REFUSED(1) "Row \"B\" is a choice, so it cannot take every bit."},
    {"A=0x4000000000000000 B", "OK"},
    {"A=0x8000000000000000 B", REFUSED(1) "Row \"B\" would need a 65th bit. For more, use FLAGTEXT_DEF_WIDE."},
    {"A g:B=0", REFUSED(1) "Row \"B\" is in the group \"g\", which has no bits."},
    {"g:A=1 G:B=0", REFUSED(1) "Row \"B\" is in the group \"G\", which has no bits."},
    {"g:A=1 g:B=6 h:C=12", REFUSED(2) "Row \"C\" shares bits 0x4 with \"B\"; a group's bits are its own."},
    {"g:A=1 F=3", REFUSED(1) "Row \"F\" shares bits 0x1 with \"A\"; a group's bits are its own."},
    {"F g:A=2 g:B=3", REFUSED(2) "Row \"B\" shares bits 0x1 with \"F\"; a group's bits are its own."},
    {"g:A=1 X=2+A g:B=2", REFUSED(2) "Row \"B\" shares bits 0x2 with \"X\"*"},
    {"-u A=1 B=2 C=1", REFUSED(2) "Row \"C\" repeats the value of \"A\"; if that is meant, make it an alias."},
    {"-u ALL=* A", REFUSED(1) "Row \"A\" repeats the value of \"ALL\"; move that one below it."},
    {"-u g:A=1 g:B=1", REFUSED(1) "*"},
    {"-u A=0 B=0", REFUSED(1) "*"},
    {"-u A B=A ALL=*", "OK"},
    {"-u NONE=0 g:A=0 g:B=1", "OK"},
};

START_TEST(tables) {
    flagtext_error *error = dirty_error();
    const flagtext_set *set = try_set(tables_rows[_i].spec, error);
    ASSERT_MATCH(outcome(error->status, error), tables_rows[_i].result);
    ck_assert((set != NULL) == (error->status == FLAGTEXT_OK));
    ck_assert((try_set(tables_rows[_i].spec, NULL) != NULL) == (set != NULL));
}
END_TEST

#define NAMED(name) FLAGTEXT_AUTO(name)

/* Each stands second in a table. */
static const struct {
    flagtext_entry entry;
    const char *result;
} entries_rows[] = {
    {NAMED(NULL), REFUSED(1) "The row at index 1 has no name." USE_LENIENT},
    {NAMED(""), REFUSED(1) "The row at index 1 has no name." USE_LENIENT},
    {NAMED("a\x01"), REFUSED(1) "Row \"a\\x01\" holds a control character." USE_LENIENT},
    {NAMED("a\x7f"), REFUSED(1) "Row \"a\\x7f\" holds a control character." USE_LENIENT},
    {NAMED("a b"), REFUSED(1) "Row \"a b\" holds white space or a separator." USE_QUOTES},
    {NAMED(" "), REFUSED(1) "Row \" \" holds white space or a separator." USE_QUOTES},
    {NAMED("a;"), REFUSED(1) "Row \"a;\" holds white space or a separator." USE_QUOTES},
    {NAMED("\xef\xbb\xbfx"), REFUSED(1) "Row \"\\ufeffx\" holds white space or a separator." USE_QUOTES},
    {NAMED("+a"), REFUSED(1) "Row \"+a\" starts with a sign, as an edit does." USE_QUOTES},
    {NAMED("-"), REFUSED(1) "Row \"-\" starts with a sign, as an edit does." USE_LENIENT},
    {NAMED("0x"), REFUSED(1) "Row \"0x\" starts with 0x or 0b, as a number does." USE_QUOTES},
    {NAMED("0Xz"), REFUSED(1) "*"},
    {NAMED("0bey"), REFUSED(1) "*"},
    {NAMED("0B1"), REFUSED(1) "*"},
    {NAMED("0"), REFUSED(1) "Row \"0\" is all digits, as a number is." USE_QUOTES},
    {NAMED("3dnow"), "OK"},
    {NAMED("c++"), "OK"},
    {NAMED("\\Seen"), "OK"},
    {NAMED("caf\xe9"), "OK"},
    {{.name = "X", .source = (flagtext_source)99}, REFUSED(1) "Row \"X\" has an unknown source."},
    {{.name = "X", .value = 2, .source = FLAGTEXT_NEXT_BIT},
     REFUSED(1) "Row \"X\" is automatic, so it cannot have a value or parts."},
    {{.name = "X", .of = "A", .source = FLAGTEXT_NEXT_BIT}, REFUSED(1) "Row \"X\" is automatic*"},
    {{.name = "X", .value = 2, .source = FLAGTEXT_EVERY_BIT}, REFUSED(1) "Row \"X\" is automatic*"},
    {{.name = "X", .of = "A", .source = FLAGTEXT_EVERY_BIT}, REFUSED(1) "Row \"X\" is automatic*"},
    {FLAGTEXT_COMPOSITE("X", " A,\xc2\xa0"
                             "A\n"),
     "OK"},
};

START_TEST(entries) {
    flagtext_entry table[] = {FLAGTEXT_AT("A", 0), entries_rows[_i].entry};
    flagtext_def def = FLAGTEXT_DEF(NULL, table, 0);
    ASSERT_MATCH(verdict(&def), entries_rows[_i].result);
}
END_TEST

START_TEST(arguments) {
    ASSERT_MATCH(verdict(NULL), "ARGUMENT #0 @0+0 The definition is NULL.");
    ASSERT_MATCH(verdict(&(flagtext_def){.count = 1}), "ARGUMENT #0 @0+0 The table is NULL.");
    ASSERT_MATCH(verdict(&(flagtext_def){.count = 0}), "OK");
    ASSERT_MATCH(verdict(&(flagtext_def){.flags = FLAGTEXT_DEF_UNIQUE | SKIP}),
                 REFUSED(0) "The definition's flags have bits that are no FLAGTEXT_DEF_ option: 0x10.");
}
END_TEST

START_TEST(name_length_limit) {
    char name[257] = {0};
    flagtext_entry table[] = {NAMED(name)};
    flagtext_def def = FLAGTEXT_DEF(NULL, table, 0);
    memset(name, 'n', 255);
    ASSERT_MATCH(verdict(&def), "OK");
    def.prefix = "P";
    ck_assert(strstr(verdict(&def), "n...\" with its prefix is 256 bytes long; the limit is 255."));
    name[255] = 'n';
    ck_assert(strstr(verdict(&def), "n...\" is 256 bytes long; the limit is 255."));
}
END_TEST

static flagtext_entry many[4097];

static flagtext_def numbered(size_t count, bool as_groups) {
    static char names[COUNT(many)][8];
    for (size_t i = 0; i < count; i++) {
        snprintf(names[i], sizeof names[i], "n%u", (unsigned)i);
        many[i] = (flagtext_entry){.name = names[i], .value = i, .group = "g"};
        if (as_groups)
            many[i] =
                (flagtext_entry){.name = names[i], .value = i < 64 ? UINT64_C(1) << i : 0, .group = names[i]};
    }
    return (flagtext_def){.entries = many, .count = count};
}

START_TEST(entry_limit) {
    flagtext_def def = numbered(4097, false);
    ASSERT_MATCH(verdict(&def), REFUSED(4096) "The table has 4097 rows; the limit is 4096.");
    def.count--;
    flagtext_set *set = flagtext_new(&def, NULL);
    for (size_t i = 0; i < def.count; i++) {
        uint64_t mask = UNTOUCHED;
        char text[8];
        EXPECT(flagtext_parse(set, many[i].name, &mask, NULL) == FLAGTEXT_OK && mask == i, "%s", many[i].name);
        flagtext_format(set, i, text, sizeof text);
        EXPECT(strcmp(text, many[i].name) == 0, "%s prints as %s", many[i].name, text);
    }
    flagtext_free(set);
}
END_TEST

START_TEST(group_limit) {
    flagtext_def def = numbered(65, true);
    ASSERT_MATCH(verdict(&def), REFUSED(64) "Row \"n64\" starts a 65th group, but each needs a bit.");
    def.count--;
    ASSERT_MATCH(verdict(&def), "OK");
}
END_TEST

void definition_tests(TCase *tcase) {
    ADD_TABLE(tcase, tables);
    ADD_TABLE(tcase, entries);
    tcase_add_test(tcase, arguments);
    tcase_add_test(tcase, name_length_limit);
    tcase_add_test(tcase, entry_limit);
    tcase_add_test(tcase, group_limit);
}
