/* The fast path gives what the general loop gives, and does not give up on ordinary input. Only this suite
 * looks inside the library, since from outside a fast path that always gave up would look right. */
#include "../../src/fast.h"
#include "random.h"
#include "rules.h"
#include "support.h"

enum { LONGEST = 70, LONGEST_FAST = 40 };

static void compare(const flagtext_set *set, const char *text, size_t length, unsigned flags) {
    EXPECT(!fast_text_fault(set, text, length, flags), "the fast path differs on \"%.*s\"", (int)length, text);
}

static void compare_tag(const flagtext_set *set, const char *tag) {
    size_t size = strlen(tag) + 1;
    char *exact = memcpy(malloc(size), tag, size);
    const char *fault = fast_tags_fault(set, (const char *[]){exact}, 1, 0);
    free(exact);
    EXPECT(!fault, "the fast path differs on the tag \"%s\"", tag);
}

static bool is_fast(const flagtext_set *set, const char *text) {
    return flagtext_fast_text(set, FAST_STRICT, text, strlen(text), &(uint64_t){0});
}

/* _i is the length of the longest names. */
START_TEST(random_text) {
    static const char *const gaps[] = {
        " ",    " ",
        " ",    " ",
        ",",    " | ",
        "\t",   "\r\n",
        "/",    "\x1f",
        "\x0e", "\x08",
        "\xa0", "                                                                      "};
    static random_def definition;
    seed_random((uint64_t)_i);
    for (int round = 0; round < 6; round++) {
        flagtext_set *set = random_set(&definition, (size_t)_i);
        for (int line = 0; line < 60; line++) {
            char words[20][128];
            const char *tags[20];
            char text[4096] = "";
            size_t count = below(1 + below(20));
            size_t kinds_of_gap = below(4) ? 8 : COUNT(gaps);
            for (size_t i = 0; i < count; i++) {
                random_word(&definition.def, 4 * count, words[i], sizeof words[i]);
                tags[i] = words[i];
                append(text, sizeof text, i || below(2) ? gaps[below(kinds_of_gap)] : "");
                append(text, sizeof text, words[i]);
            }
            append(text, sizeof text, below(2) ? "\n" : "");
            unsigned flags = below(2) ? 0 : (unsigned)below(16) << 4;
            compare(set, text, strlen(text), flags);
            EXPECT(!fast_tags_fault(set, tags, count, flags), "the fast path differs on the tags \"%s\"", text);
        }
        flagtext_free(set);
    }
}
END_TEST

/* One name of each length up to `longest`, each the start of the next, with bytes that have case-bit twins. */
static const char pattern[] = "a@Z[9_m`Q{x^E~k1a@Z[9_m`Q{x^E~k2a@Z[9_m`Q{x^E~k3a@Z[9_m`Q{x^E~k4a@Z[9_m`";

static flagtext_set *nested_names(size_t longest, unsigned flags) {
    char names[LONGEST][LONGEST + 1] = {{0}};
    flagtext_entry entries[LONGEST];
    for (size_t i = 0; i < longest; i++)
        entries[i] = (flagtext_entry){.name = memcpy(names[i], pattern, i + 1), .value = i + 1};
    return flagtext_new(&(flagtext_def){.entries = entries, .count = longest, .flags = flags}, NULL);
}

START_TEST(near_misses_in_each_byte) {
    size_t length = (size_t)_i;
    for (unsigned flags = 0; flags <= FLAGTEXT_DEF_IGNORE_CASE; flags++) {
        flagtext_set *set = nested_names(length, flags);
        char word[LONGEST + 2] = {0};
        memcpy(word, pattern, length + 1);
        compare(set, word, length + 1, 0);
        compare_tag(set, word);
        word[length] = '\0';
        compare(set, word, length + 1, 0);
        for (size_t at = 0; at < length; at++) {
            for (unsigned bit = 0; bit <= 8; bit++) {
                word[at] = (char)(bit < 8 ? pattern[at] ^ 1 << bit : 0);
                compare(set, word, length, 0);
                compare_tag(set, word);
            }
            word[at] = pattern[at];
        }
        flagtext_free(set);
    }
}
END_TEST

START_TEST(words_across_block_edges) {
    flagtext_set *set = nested_names((size_t)_i, 0);
    for (int indent = 0; indent < 140; indent++) {
        for (size_t ending = 0; ending < 3; ending++) {
            static const char *const endings[] = {"", "\n", ",a a@ a@Z a a@ a@Z a a@ a@Z a a@ a@Z"};
            char text[300];
            snprintf(text, sizeof text, "%*s%.*s%s", indent, indent > 1 ? "a " : "", _i, pattern,
                     endings[ending]);
            compare(set, text, strlen(text), 0);
            bool all_names = _i >= 3 || ending < 2;
            EXPECT(is_fast(set, text) == (all_names && _i <= LONGEST_FAST), "\"%s\" took the wrong path", text);
        }
    }
    flagtext_free(set);
}
END_TEST

static const struct {
    const char *spec, *text, *tag;
} ordinary_rows[] = {
    {"collide", "Solid,glass |\tDECO;\r\n", "Everything"},
    {"editoritems", "COLLIDE_SOLID collide_everything", "Collide_Glass"},
    {"mail", "draft", "unread"},
    {"-pP_ -s/.:!? A BB", "P_A/BB.A:A!A?P_BB", "BB"},
    {"caf\xc3\xa9", "caf\xc3\xa9 caf\xc3\xa9", "caf\xc3\xa9"},
    {ATTENTION, "Intra AlignSoft Intra", "ScoreCosine"},
};

START_TEST(ordinary) {
    const flagtext_set *set = set_of(ordinary_rows[_i].spec);
    const char *const tags[] = {ordinary_rows[_i].tag, "unknown"};
    ck_assert(is_fast(set, ordinary_rows[_i].text));
    ck_assert(flagtext_fast_tags(set, tags, 1, false, &(uint64_t){0}));
    ck_assert(flagtext_fast_tags(set, tags, 2, true, &(uint64_t){0}));
}
END_TEST

/* The hash ignores the case bit of every byte, so it cannot tell these names apart. */
START_TEST(names_without_a_slot_still_parse) {
    const flagtext_set *set = set_of("-i a@ a` b");
    ck_assert(is_fast(set, "a@") != is_fast(set, "a`"));
    ck_assert_uint_eq(flagtext_from_tags(set, (const char *[]){"a@", "x", "A`"}, 3), 3);
}
END_TEST

void fast_tests(TCase *tcase) {
    tcase_add_loop_test(tcase, random_text, 1, LONGEST + 1);
    tcase_add_loop_test(tcase, near_misses_in_each_byte, 1, LONGEST + 1);
    tcase_add_loop_test(tcase, words_across_block_edges, 1, LONGEST + 1);
    ADD_TABLE(tcase, ordinary);
    tcase_add_test(tcase, names_without_a_slot_still_parse);
}
