/* What an unknown word's message says, and that any word is safe in it. */
#include "rules.h"
#include "support.h"

static const flagtext_error *miss(const flagtext_set *set, const char *word) {
    flagtext_error *error = dirty_error();
    EXPECT(!flagtext_find(set, word, strlen(word), error), "%s was found", word);
    EXPECT(is_safe_message(error), "unsafe message: %s", error->message);
    return error;
}

#define LONG_NAME "VK_PIPELINE_CREATE_RENDERING_FRAGMENT_SHADING_RATE_ATTACHMENT_BIT_"

static const struct {
    const char *spec, *word, *message;
} wording_rows[] = {
    {"collide", "glas", "Unknown collide type \"glas\"! Did you mean \"GLASS\"?"},
    {"mail", "spam",
     "Unknown mail tag \"spam\"! Expected one of: unread, flagged, replied, passed, draft, trashed."},
    {"editoritems", "SOLID", "Unknown editoritems collide type \"SOLID\"! Did you mean \"COLLIDE_SOLID\"?"},
    {"mail", "draft;", "Unknown mail tag \"draft;\"! Did you mean \"draft\"?"},
    {"mail", "read", "Unknown mail tag \"read\"! It looks like the opposite of \"unread\"."},
    {LONG_NAME "KHR", LONG_NAME "KRH", "Unknown flag \"" LONG_NAME "KRH\"! Did you mean \"" LONG_NAME "KHR\"?"},
    {LEVEL, "x", "Unknown flag \"x\"! Expected one of: LOW, MEDIUM, HIGH."},
    {"a\"b \xff", "other", "Unknown flag \"other\"! Expected one of: a\\\"b, \\xff."},
    {"caf\xe9", "caf", "Unknown flag \"caf\"! Did you mean \"caf\\xe9\"?"},
};

static const struct {
    const char *spec, *text, *message;
} lists_rows[] = {
    {"editoritems", "COLLIDE_SOLID,COLLIDE_GLASS",
     "Unknown editoritems collide type \"COLLIDE_SOLID,COLLIDE_GLASS\"! Separate names with spaces."},
    {"mail", "draft;", "Unknown mail tag \"draft;\"! Separate names with spaces."},
    {"mail", "|", "Unknown mail tag \"|\"! Separate names with spaces."},
};

/* The advice is for text alone: a tag is never split. */
START_TEST(lists) {
    const flagtext_set *set = set_of(lists_rows[_i].spec);
    flagtext_error error;
    ck_assert(flagtext_parse(set, lists_rows[_i].text, &(uint64_t){0}, &error));
    ASSERT_MATCH(error.message, lists_rows[_i].message);
    ck_assert(flagtext_parse_tags(set, &lists_rows[_i].text, 1, NULL, &(uint64_t){0}, &error));
    ck_assert(!strstr(error.message, "Separate") &&
              !strstr(miss(set, lists_rows[_i].text)->message, "Separate"));
}
END_TEST

START_TEST(wording) {
    ck_assert_str_eq(miss(set_of(wording_rows[_i].spec), wording_rows[_i].word)->message,
                     wording_rows[_i].message);
}
END_TEST

static const struct {
    const char *word, *shown;
} escaping_rows[] = {
    {"a\"b", "a\\\"b"},
    {"\\Seen", "\\Seen"},
    {"%s%w%n", "%s%w%n"},
    {"\x1b[2J\n\x7f", "\\x1b[2J\\x0a\\x7f"},
    {"\xc3\xa9\xe6\x97\xa5\xf0\x9f\x98\x80", "\xc3\xa9\xe6\x97\xa5\xf0\x9f\x98\x80"},
    {"\xc2\x9b\xc2\xa0\xc2\xad", "\\u009b\\u00a0\\u00ad"},
    {"a\xe2\x80\x8b\xe2\x80\x8f\xe2\x81\xa0\xe3\x80\x80\xef\xbb\xbf", "a\\u200b\\u200f\\u2060\\u3000\\ufeff"},
    {"\xe2\x80\xaex\xe2\x80\xac", "\\u202ex\\u202c"},
    {"\xf3\xa0\x81\x81", "\\xf3\\xa0\\x81\\x81"}, /* an invisible tag character, beyond \uNNNN */
    {"\x80\xff\xc3", "\\x80\\xff\\xc3"},
    {"\xc0\xaf\xe0\x9f\xbf", "\\xc0\\xaf\\xe0\\x9f\\xbf"}, /* overlong */
    {"\xed\xa0\x80", "\\xed\\xa0\\x80"},                   /* a surrogate */
    {"\xf4\x90\x80\x80", "\\xf4\\x90\\x80\\x80"},          /* past U+10FFFF */
    {"\xf8\x90\x80\x80", "\\xf8\\x90\\x80\\x80"},          /* no lead byte */
    {"\xe2\x82x", "\\xe2\\x82x"},                          /* cut short */
};

START_TEST(escaping) {
    char expected[256];
    snprintf(expected, sizeof expected, "Unknown flag \"%s\"! No names are defined.", escaping_rows[_i].shown);
    ck_assert_str_eq(miss(set_of(""), escaping_rows[_i].word)->message, expected);
}
END_TEST

static const struct {
    const char *spec, *word, *suggestion;
} suggesting_rows[] = {
    {"collide", "sloid", "SOLID"},
    {"collide", "slodi", NULL},
    {"collide", "deko", "DECO"},
    {"collide", "dekorashon", "DECORATION"},
    {"collide", "dekorashun", NULL},
    {"collide", "antlinez", "ANTLINES"},
    {"mail", "UNREAD", "unread"},
    {"mail", "draft,", "draft"},
    {"mail", "unred", "unread"},
    {"mail", "unrd", "unread"},
    {"mail", "und", NULL},
    {"editoritems", "glas", "COLLIDE_GLASS"},
    {"editoritems", "colide_glass", "COLLIDE_GLASS"},
    {"editoritems", "COLLIDE_GXXSS", NULL},
    {"-pP_ GLASS", "p_glas", "GLASS"},
    {"cat bat", "hat", "cat"},
    {"abcdxx abcdex", "abcdef", "abcdex"},
    {"A", "B", "A"},
    {"A", "BB", NULL},
    {"abcdefghijklmnop", "abcdefghijklm", "abcdefghijklmnop"},
    {"abcdefghijklmnop", "bcdefghijklm", NULL},
    {"caf\xc3\xa9", "cafe", "caf\xc3\xa9"},
};

START_TEST(suggesting) {
    const char *expected = suggesting_rows[_i].suggestion;
    const char *actual = miss(set_of(suggesting_rows[_i].spec), suggesting_rows[_i].word)->suggestion;
    ck_assert_str_eq(actual ? actual : "(none)", expected ? expected : "(none)");
}
END_TEST

/* Unicode's white space, bidirectional controls and default-ignorable characters, below U+10000. */
static bool should_be_escaped(unsigned c) {
    static const unsigned alone[] = {0xad,   0x34f,  0x61c,  0x115f, 0x1160, 0x1680,
                                     0x17b4, 0x17b5, 0x3000, 0x3164, 0xfeff, 0xffa0};
    for (size_t i = 0; i < COUNT(alone); i++)
        if (c == alone[i])
            return true;
    return c <= 0xa0 || (c >= 0x180b && c <= 0x180f) || c >> 4 == 0x200 || c >> 3 == 0x2028 >> 3 ||
           c == 0x205f || c >> 4 == 0x206 || c >> 4 == 0xfe0 || (c >= 0xfff0 && c <= 0xfffb);
}

START_TEST(exactly_the_invisible_characters_are_escaped) {
    const flagtext_set *set = set_of("");
    for (unsigned c = 0x80; c <= 0xffff; c = c == 0xd7ff ? 0xe000 : c + 1) {
        char word[4] = {0};
        char escape[8];
        encode_utf8(c, word);
        snprintf(escape, sizeof escape, "\\u%04x", c);
        EXPECT(strstr(miss(set, word)->message, should_be_escaped(c) ? escape : word), "%s is shown wrongly",
               escape);
    }
}
END_TEST

START_TEST(a_word_longer_than_any_name_gets_a_suggestion) {
    char word[260] = {0};
    flagtext_entry table[] = {FLAGTEXT_AUTO(memset(word, 'n', 255))};
    flagtext_set *set = flagtext_new(&(flagtext_def){.entries = table, .count = 1}, NULL);
    for (size_t length = 256; length < sizeof word; length++)
        ck_assert((miss(set, memset(word, 'n', length))->suggestion != NULL) == (length <= 258));
    flagtext_free(set);
}
END_TEST

static bool ends_with(const char *text, const char *end) {
    return strlen(text) >= strlen(end) && strcmp(text + strlen(text) - strlen(end), end) == 0;
}

/* Every alignment of multi-byte characters and escapes against the place of the cut. */
START_TEST(long_strings_are_cut) {
    static const char *const fillers[] = {"x", "\xe6\x97\xa5", "\xff", "\xe2\x80\x8b"};
    for (size_t round = 0; round < 6 * COUNT(fillers); round++) {
        char name[256] = "abcdef";
        const char *filler = fillers[round / 6];
        for (size_t at = round % 6 + 1; at < 250; at += strlen(filler))
            snprintf(name + at, sizeof name - at, "%s", filler);
        char typo[256];
        memcpy(typo, name, sizeof typo);
        typo[0] = 'z';
        flagtext_entry table[] = {FLAGTEXT_CHOICE(name, name, 1), FLAGTEXT_CHOICE(name, name + 1, 2),
                                  FLAGTEXT_COMPOSITE(name + 2, typo)};
        flagtext_def def = FLAGTEXT_DEF(name, table, 0);
        flagtext_error error;
        ck_assert(!flagtext_new(&def, &error) && is_safe_message(&error) && ends_with(error.message, "...\"?"));

        def.count--;
        flagtext_set *set = flagtext_new(&def, NULL);
        const char *message = miss(set, typo)->message;
        ck_assert(strstr(message, "... \"z") && strstr(message, "...\"! Did you mean \"a") &&
                  ends_with(message, "...\"?"));
        memset(typo, '?', 200);
        message = miss(set, typo)->message;
        ck_assert(strstr(message, "?...\"! Expected one of: a") && ends_with(message, "..."));
        ck_assert(flagtext_parse_tags(set, (const char *[]){name, name + 1}, 2, NULL, &(uint64_t){0}, &error));
        ck_assert(is_safe_message(&error) && strstr(error.message, "...\": choose one a") &&
                  ends_with(error.message, "...."));
        flagtext_free(set);
    }
}
END_TEST

START_TEST(long_lists_are_cut_between_names) {
    char spec[1024] = "";
    for (int i = 0; i < 60; i++)
        snprintf(spec + strlen(spec), sizeof spec - strlen(spec), "name%02d ", i);
    const flagtext_set *set = set_of(spec);
    char word[16] = "";
    for (size_t length = 0; length < 12; length++) {
        word[length] = '?';
        const char *message = miss(set, word)->message;
        ck_assert(strstr(message, "one of: name00, name01, ") && ends_with(message, ", ...") &&
                  strlen(message) > 240);
        ck_assert(strncmp(message + strlen(message) - strlen("name00, ..."), "name", 4) == 0);
    }
}
END_TEST

START_TEST(a_huge_word_keeps_its_length) {
    static char word[100000];
    memset(word, 'x', sizeof word - 1);
    const flagtext_error *error = miss(set_of("x"), word);
    ck_assert_uint_eq(error->length, sizeof word - 1);
    ck_assert(ends_with(error->message, "xxx...\"! Expected one of: x."));
}
END_TEST

void message_tests(TCase *tcase) {
    ADD_TABLE(tcase, wording);
    ADD_TABLE(tcase, lists);
    ADD_TABLE(tcase, escaping);
    ADD_TABLE(tcase, suggesting);
    tcase_add_test(tcase, exactly_the_invisible_characters_are_escaped);
    tcase_add_test(tcase, a_word_longer_than_any_name_gets_a_suggestion);
    tcase_add_test(tcase, long_strings_are_cut);
    tcase_add_test(tcase, long_lists_are_cut_between_names);
    tcase_add_test(tcase, a_huge_word_keeps_its_length);
}
