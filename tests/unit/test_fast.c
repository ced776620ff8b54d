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

/* What a build that has the fast path does; one that has none always gives up. */
#ifdef FLAGTEXT_NO_FAST
#define IF_BUILT(answer) (false && (answer))
#else
#define IF_BUILT(answer) (answer)
#endif

static bool is_sound(flagtext_edit sum) {
    return !FAST_GAVE_UP(sum);
}

static bool takes(const flagtext_set *set, fast_mode mode, const char *text) {
    uint64_t lanes[FLAGTEXT_MAX_LANES] = {0};
    return is_sound(flagtext_fast_text(set, mode, text, strlen(text), mode == FAST_LANES ? lanes : NULL));
}

static bool is_fast(const flagtext_set *set, const char *text) {
    return takes(set, FAST_STRICT, text);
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
    for (int round = 0; round < 8; round++) {
        flagtext_set *set = (round < 6 ? random_set : random_list_set)(&definition, (size_t)_i);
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
        entries[i] = (flagtext_entry){
            .name = memcpy(names[i], pattern, i + 1), .value = i + 1, .source = FLAGTEXT_SEVERAL_BITS};
    return flagtext_new(&(flagtext_def){.entries = entries, .count = longest, .flags = flags}, NULL);
}

START_TEST(near_misses_in_each_byte) {
    size_t length = (size_t)_i;
    for (unsigned kind = 0; kind < 4; kind++) {
        flagtext_set *set = nested_names(length, (kind & 1 ? FLAGTEXT_DEF_IGNORE_CASE : 0) |
                                                     (kind & 2 ? FLAGTEXT_DEF_ENUM : 0));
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

/* In so small a table, a word often meets the name in its first slot, whatever the hash leaves out. */
START_TEST(near_misses_of_a_lone_name) {
    size_t length = (size_t)_i;
    for (size_t start = 0; start < 8; start++) {
        char word[LONGEST + 1] = {0};
        const flagtext_entry row = FLAGTEXT_VALUE(memcpy(word, pattern + start, length), 1);
        flagtext_set *set =
            flagtext_new(&(flagtext_def){.entries = &row, .count = 1, .flags = FLAGTEXT_DEF_ENUM}, NULL);
        EXPECT(set, "%s is no name", word);
        for (size_t at = 0; at < length; at++) {
            word[at] ^= 1;
            compare(set, word, length, 0);
            word[at] ^= 1;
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
            compare(set, text, strlen(text), indent % 2 ? SKIP : 0);
            bool all_names = _i >= 3 || ending < 2;
            EXPECT(is_fast(set, text) == IF_BUILT(all_names && _i <= LONGEST_FAST),
                   "\"%s\" took the wrong path", text);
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
    {"imap", "(\\Seen \\Recent)", "\\seen"},
    {"-q 2024 todo", "2024 todo", "2024"},
    {"read_local_a read_local_b send_local_a", "send_local_a read_local_b read_local_a", "read_local_a"},
    {ATTENTION, "Intra AlignSoft Intra", "ScoreCosine"},
};

START_TEST(ordinary) {
    const flagtext_set *set = set_of(ordinary_rows[_i].spec);
    const char *const tags[] = {ordinary_rows[_i].tag, "unknown"};
    ck_assert(is_fast(set, ordinary_rows[_i].text) == IF_BUILT(true));
    ck_assert(is_sound(flagtext_fast_tags(set, tags, 1, false)) == IF_BUILT(true));
    ck_assert(is_sound(flagtext_fast_tags(set, tags, 2, true)) == IF_BUILT(true));
    compare(set, ordinary_rows[_i].text, strlen(ordinary_rows[_i].text), 0);
}
END_TEST

enum { P_A = 1, P_SOLID = 2, P_A_NAME_OF_OVER_SIXTEEN_BYTES = 4, P_NONE = 0 };
FLAGTEXT_FLAGS(one_line, NULL, "P_", P_A, P_SOLID, P_A_NAME_OF_OVER_SIXTEEN_BYTES, P_NONE);

static const char *const one_line_text_rows[] = {"", "solid", "A, Solid |\tnone\r\n", "p_a P_SOLID",
                                                 "a_name_of_over_sixteen_bytes a"};

START_TEST(one_line_text) {
    const char *text = one_line_text_rows[_i];
    ck_assert(is_fast(one_line(), text) == IF_BUILT(true));
    compare(one_line(), text, strlen(text), 0);
}
END_TEST

/* The hash ignores the case bit of every byte, so it cannot tell these names apart. */
START_TEST(names_without_a_slot_still_parse) {
    const flagtext_set *set = set_of("-i a@ a` b");
    ck_assert_int_eq(is_fast(set, "a@") + is_fast(set, "a`"), IF_BUILT(1));
    ck_assert_uint_eq(flagtext_from_tags(set, (const char *[]){"a@", "x", "A`"}, 3), 3);
}
END_TEST

#define TEN_TIMES(text) text text text text text text text text text text

static const struct {
    const char *spec, *text;
    fast_mode job;
    bool taken;
} jobs_rows[] = {
    {"imap", "(\\Seen $Junk \\Flagged NonJunk)", FAST_SKIP, true},
    {"imap", "(" TEN_TIMES("$label1 \\Draft ") ")", FAST_SKIP, true},
    {"imap", "x\x1f\\Seen", FAST_SKIP, true},
    {"imap", "x\xc2\xa0\\Seen", FAST_SKIP, false},
    {"imap", "\"x \\Seen x\"", FAST_SKIP, true},
    {"0 $Junk\n", "(\\Seen $Junk other)", FAST_SKIP, true},
    {"0 $Junk\n", "\"x \\Seen x\"", FAST_SKIP, false},
    {"0 +todo\n", "\\Seen +todo", FAST_SKIP, false},
    {"ro=1 rw=~1", "ro" TEN_TIMES(" unknown") " rw", FAST_SKIP, false},
    {"mail", TEN_TIMES("unknown") " draft", FAST_SKIP, false},
    {"mail", "+draft -unread flagged -draft", FAST_EDIT, true},
    {"mail", TEN_TIMES("+draft -unread ") "-draft", FAST_EDIT, true},
    {"mail", "+draft -", FAST_EDIT, false},
    {"mail", "--draft", FAST_EDIT, false},
    {"imap", "+\\Seen -\\Recent", FAST_EDIT, true},
    {"collide", "+solid nothing", FAST_EDIT, false},
    {FONT, "+BIG +HUGE -BOLD", FAST_EDIT, true},
    {FONT, "-BIG", FAST_EDIT, false},
    {"nonsolid=~1 water=2+nonsolid", "+water", FAST_EDIT, true},
    {"nonsolid=~1 water=2+nonsolid", "-water", FAST_EDIT, false},
    {"-w A=#3 B=#300 C=#301 BC=B|C AB=A|B", "A B, BC", FAST_LANES, true},
    {"-w A=#3 B=#300 C=#301 BC=B|C AB=A|B", "AB", FAST_LANES, false},
    {"-w a_name_of_twenty_six_bytes=#70", "a_name_of_twenty_six_bytes", FAST_LANES, true},
    {"-w A", "A", FAST_STRICT, false},
    {"-b A B A^B", "A B", FAST_STRICT, true},
    {"-b A B A^B", " A B, B,A", FAST_STRICT, true},
    {"-b A B A^B", TEN_TIMES("A B, B, A, ") "A", FAST_STRICT, true},
    {"-b A B A^B", "A,  B", FAST_STRICT, false},
    {"-b A B A^B", "A , B", FAST_STRICT, false},
    {"-b A B A^B", "A, ", FAST_STRICT, false},
    {"-b A B A^B", "A , B", FAST_SKIP, false},
    {"-b A a^label^that^has^all^of^the^forty^bytes_", "A, a label that has all of the forty bytes_",
     FAST_STRICT, true},
    {"-b -s+ Ctrl Left^Shift", "Ctrl+ Left Shift", FAST_STRICT, true},
    {"-L x=1 x=2 A=4", "x", FAST_STRICT, false},
    {"-q A A^B", "A B", FAST_STRICT, false},
    {"-q 0x2", "0x2", FAST_STRICT, false},
    {"-E A=0 B=5 C=B", "A", FAST_STRICT, true},
    {"-E A=0 B=5 C=B", " B, C\n", FAST_STRICT, true},
    {"-E A=0 B=5 C=B", "A B", FAST_STRICT, false},
    {"-E A=0 B=5 C=B", "", FAST_STRICT, false},
    {"-E A=0 old=?", "old", FAST_STRICT, false},
    {"-E A=0 B=5", "+B", FAST_EDIT, false},
    {"-E A=0 B=5", "x", FAST_SKIP, false},
};

START_TEST(jobs) {
    const flagtext_set *set = set_of(jobs_rows[_i].spec);
    const char *text = jobs_rows[_i].text;
    ck_assert(takes(set, jobs_rows[_i].job, text) == IF_BUILT(jobs_rows[_i].taken));
    for (unsigned flags = 0; flags <= (SKIP | NUMBERS); flags += SKIP)
        compare(set, text, strlen(text), flags);
}
END_TEST

/* _i is the length of the longest names. Every option that changes the words must keep the fast path out. */
START_TEST(random_lines_in_every_mode) {
    static random_def definition;
    seed_random((uint64_t)_i);
    for (int round = 0; round < 10; round++) {
        flagtext_set *set = (round < 2   ? random_wide_set
                             : round < 8 ? random_set
                                         : random_list_set)(&definition, (size_t)_i);
        if (round == 6 || round == 7) { /* as flagtext.hpp builds an enum's table */
            flagtext_free(set);
            set = flagtext_new_small_(&definition.def, NULL);
            ck_assert(set);
        }
        for (int line = 0; line < 60; line++) {
            char text[2048];
            random_line(&definition.def, line % 2, text, sizeof text);
            compare(set, text, strlen(text), random_options(line % 4 == 1));
        }
        flagtext_free(set);
    }
}
END_TEST

/* Lists of over 256 bytes with single spaces, whole and with one flaw at each place in turn. */
START_TEST(long_lists_with_single_spaces) {
    static const char *const specs[] = {"a bb ccc",
                                        "a bb a_name_of_14_b",
                                        "a bb a_name_of_twenty_bytes",
                                        "a bb a_name_that_has_all_of_the_forty_bytes__",
                                        "-w a bb=#70 ccc=#200",
                                        "-w a bb=#70 a_name_of_twenty_bytes=#200"};
    const flagtext_set *set = set_of(specs[_i]);
    fast_mode job = flagtext_lanes(set) ? FAST_LANES : FAST_STRICT;
    char text[512] = "a";
    seed_random((uint64_t)_i);
    while (strlen(text) < 400) {
        append(text, sizeof text, " ");
        append(text, sizeof text, flagtext_member_at(set, 2 * below(2))->name);
        EXPECT(takes(set, job, text) == IF_BUILT(true), "\"%s\" took the wrong path", text);
        compare(set, text, strlen(text), 0);
    }
    for (size_t at = 0; text[at]; at++) {
        static const char *const flaws[] = {
            " ", ",", "b", " bb ", "\t", TEN_TIMES("aaaaaaa"), TEN_TIMES("aaaaaaaaaaaaa")};
        for (size_t flaw = 0; flaw < COUNT(flaws); flaw++) {
            char flawed[700];
            snprintf(flawed, sizeof flawed, "%.*s%s%s", (int)at, text, flaws[flaw], text + at);
            compare(set, flawed, strlen(flawed), 0);
        }
    }
}
END_TEST

/* A copy of the set whose general loop knows no name, so that only the fast path can get a mask right. */
static flagtext_set only_fast(const char *spec) {
    flagtext_set copy = *set_of(spec);
    static uint16_t no_names[1];
    copy.slots = no_names;
    copy.slot_count = 1;
    return copy;
}

START_TEST(the_public_parsers_use_it) {
    const flagtext_set plain = only_fast("A B");
    const flagtext_set labels = only_fast("-q -b A^B C");
    const flagtext_set wide = only_fast("-w A B=#64");
    const flagtext_options skip = FLAGTEXT_OPTIONS(SKIP);
    const char *const tags[] = {"B", "other"};
    uint64_t masks[7] = {0};
    flagtext_edit edit = {0, 0};
    ck_assert((!flagtext_parse(&plain, "B", &masks[0], NULL)) == IF_BUILT(true));
    ck_assert((!flagtext_parse(&labels, "C, A B", &masks[1], NULL)) == IF_BUILT(true));
    ck_assert((!flagtext_parse_n(&plain, "A B", 3, NULL, &masks[2], NULL)) == IF_BUILT(true));
    ck_assert(!flagtext_parse_n(&plain, "x B", 3, &skip, &masks[3], NULL));
    ck_assert((!flagtext_parse_tags(&plain, tags, 1, NULL, &masks[4], NULL)) == IF_BUILT(true));
    ck_assert((!flagtext_wide_parse(&wide, "A B", 3, NULL, &masks[5], 2, NULL)) == IF_BUILT(true));
    ck_assert((!flagtext_parse_edit(&plain, "+A -B", 5, NULL, &edit, NULL)) == IF_BUILT(true));
    ck_assert((flagtext_from_tags(&plain, tags, 2) == 2) == IF_BUILT(true));
    ck_assert((memcmp(masks, (uint64_t[]){2, 3, 3, 2, 2, 1, 1}, sizeof masks) == 0) == IF_BUILT(true));
    ck_assert(same_edit(edit, (flagtext_edit){1, 2}) == IF_BUILT(true));
}
END_TEST

START_TEST(no_tables_are_built_in_vain) {
    ck_assert(!set_of("-w -b A")->fast && !set_of("-w -l A")->fast);
    ck_assert((set_of("-w A")->fast != NULL) == IF_BUILT(true));
}
END_TEST

/* With the prefix, there are more ways to write a name than a slot can point to. */
START_TEST(the_largest_table_of_keys) {
    static char names[4096][36];
    static flagtext_entry entries[4096];
    for (unsigned i = 0; i < COUNT(names); i++) {
        snprintf(names[i], sizeof names[i], "n%0*u", (int)(4 + i % 30), i);
        entries[i] = (flagtext_entry){.name = names[i], .value = i, .source = FLAGTEXT_SEVERAL_BITS};
    }
    const flagtext_set *set =
        keep(flagtext_new(&(flagtext_def){.entries = entries, .count = 4096, .prefix = "P_"}, NULL));
    for (size_t i = 0; i < COUNT(names); i++) {
        char text[80];
        snprintf(text, sizeof text, "P_%.35s %.35s", names[i], names[i]);
        uint64_t mask = UNTOUCHED;
        EXPECT(!flagtext_parse_n(set, text, strlen(text), &(flagtext_options){.flags = SKIP}, &mask, NULL) &&
                   mask == i,
               "%s", text);
        EXPECT(flagtext_from_tags(set, &entries[i].name, 1) == i, "%s", names[i]);
    }
}
END_TEST

void fast_tests(TCase *tcase) {
    tcase_add_loop_test(tcase, random_text, 1, LONGEST + 1);
    tcase_add_loop_test(tcase, near_misses_in_each_byte, 1, LONGEST + 1);
    tcase_add_loop_test(tcase, near_misses_of_a_lone_name, 2, LONGEST_FAST + 2);
    tcase_add_loop_test(tcase, words_across_block_edges, 1, LONGEST + 1);
    tcase_add_loop_test(tcase, random_lines_in_every_mode, 1, LONGEST_FAST + 2);
    tcase_add_loop_test(tcase, long_lists_with_single_spaces, 0, 6);
    tcase_add_test(tcase, the_largest_table_of_keys);
    tcase_add_test(tcase, the_public_parsers_use_it);
    tcase_add_test(tcase, no_tables_are_built_in_vain);
    ADD_TABLE(tcase, jobs);
    ADD_TABLE(tcase, ordinary);
    ADD_TABLE(tcase, one_line_text);
    tcase_add_test(tcase, names_without_a_slot_still_parse);
}
