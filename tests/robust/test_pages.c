/* No function reads outside its text: beside an unreadable page, each gives what it gives for a copy. */
#include "../unit/model_maildir.h"
#include "../unit/random.h"
#include "../unit/rules_mail.h"
#include "robust.h"

#include <sys/mman.h>
#include <unistd.h>

enum { LANES = 2, LONGEST = 200 };

static uint64_t digest;

static void note(uint64_t result) {
    digest = digest * 1000003 + result;
}

static void read_with(const flagtext_set *set, const char *text, size_t length, unsigned flags) {
    flagtext_options edit_options = FLAGTEXT_OPTIONS(flags);
    flagtext_options options = FLAGTEXT_OPTIONS(flags & PARSE_OPTIONS);
    uint64_t mask[LANES] = {0};
    flagtext_edit edit[LANES] = {{0, 0}};
    flagtext_error error;
    if (flagtext_lanes(set)) {
        note(flagtext_wide_parse(set, text, length, &options, mask, LANES, &error));
        note(flagtext_wide_parse_edit(set, text, length, &edit_options, edit, LANES, NULL));
    } else {
        note(flagtext_parse_n(set, text, length, &options, mask, &error));
        note(flagtext_parse_edit(set, text, length, &edit_options, edit, NULL));
        note(flagtext_imap_parse_store(set, text, length, &options, edit + 1, NULL));
        note(flagtext_imap_permanent(set, text, length));
        note(flagtext_imap_parse(set, text, length, &options, mask + 1, &error));
    }
    for (size_t i = 0; i < LANES; i++)
        note(mask[i] + 3 * edit[i].set + 5 * edit[i].clear);
    flagtext_scanner words = (length % 2 ? flagtext_scan : flagtext_scan_edit)(set, text, length, flags);
    while (flagtext_next(&words))
        note(words.word.offset + words.word.length);
}

static uint64_t read_text(const flagtext_set *set, const char *text, size_t length) {
    static const unsigned options[] = {
        0, FLAGTEXT_PARSE_SKIP_UNKNOWN, FLAGTEXT_PARSE_ANY_BITS | FLAGTEXT_EDIT_EXCEPT | FLAGTEXT_EDIT_REPLACE,
        FLAGTEXT_PARSE_SKIP_UNKNOWN | FLAGTEXT_PARSE_NUMBERS | FLAGTEXT_EDIT_NEGATIONS | FLAGTEXT_EDIT_GLUED |
            FLAGTEXT_EDIT_EQUALS};
    digest = 0;
    for (size_t i = 0; i < COUNT(options); i++)
        read_with(set, text, length, options[i]);
    note(flagtext_find(set, text, length, &(flagtext_error){.index = 0}) != NULL);
    note(flagtext_complete(set, text, length, NULL, 0));
    return digest;
}

static uint64_t read_string(const flagtext_set *set, const char *text) {
    flagtext_options every_way = FLAGTEXT_OPTIONS(0xff0);
    uint64_t mask[LANES] = {0};
    flagtext_edit edit = {0, 0};
    digest = 0;
    note(flagtext_parse(set, text, mask, NULL));
    note(flagtext_parse_tags(set, &text, 1, NULL, mask, NULL));
    note(flagtext_wide_parse_tags(set, &text, 1, NULL, mask, LANES, NULL));
    note(flagtext_parse_edit_tags(set, &text, 1, &every_way, &edit, NULL));
    note(flagtext_from_tags(set, &text, 1) + 3 * mask[0] + 5 * mask[1] + 7 * edit.set);
    return digest;
}

/* These two need no set. */
static uint64_t read_mail(const flagtext_set *set, const char *text, size_t length) {
    (void)set;
    flagtext_set *folder = flagtext_dovecot_new(text, length, NULL);
    flagtext_options skip = FLAGTEXT_OPTIONS(FLAGTEXT_PARSE_SKIP_UNKNOWN);
    digest = flagtext_known_bits(folder);
    note(flagtext_imap_permanent(folder, text, length));
    note(flagtext_imap_parse_store(folder, text, length, &skip, &(flagtext_edit){0, 0}, NULL));
    flagtext_free(folder);

    const flagtext_span span = {text, length};
    note(!join_fault(&(flagtext_maildir_name){.folder = span, .unique = span, .fields = span, .tail = span}));
    return digest;
}

static uint64_t read_path(const flagtext_set *set, const char *path) {
    (void)set;
    const char *fault = maildir_fault(path, (flagtext_edit){.set = 0x42}, NULL);
    fault = fault ? fault : parts_fault(path, NULL, 0x42);
    fault = fault ? fault : parts_fault("1a2,S", path, 0x42);
    if (fault)
        ck_abort_msg("%s: %s", path, fault);
    return flagtext_maildir_mask(path);
}

/* Tries each pattern, repeated to every length, at both ends of a page whose neighbours are unreadable. */
static void fence(const flagtext_set *set, const char *const *patterns, size_t count,
                  uint64_t (*as_text)(const flagtext_set *, const char *, size_t),
                  uint64_t (*as_string)(const flagtext_set *, const char *)) {
    size_t page = (size_t)sysconf(_SC_PAGESIZE);
    char *readable = (char *)mmap(NULL, 3 * page, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0) + page;
    ck_assert_int_eq(mprotect(readable, page, PROT_READ | PROT_WRITE), 0);
    for (size_t p = 0; p < count; p++) {
        char text[LONGEST + 2] = {0};
        for (size_t length = 0; length <= LONGEST; length++) {
            uint64_t expected[] = {as_text(set, text, length), as_string(set, text)};
            if (as_text(set, memcpy(readable + page - length, text, length), length) != expected[0] ||
                as_text(set, memcpy(readable, text, length + 1), length) != expected[0] ||
                as_string(set, readable) != expected[1] ||
                as_string(set, memcpy(readable + page - length - 1, text, length + 1)) != expected[1])
                ck_abort_msg("\"%s\" reads differently beside an unreadable page", text);
            text[length] = patterns[p][length % strlen(patterns[p])];
        }
    }
    munmap(readable - page, 3 * page);
}

/* The set has a name of each length up to `longest`, so that every prefix of the first pattern is known. */
static const struct {
    unsigned flags;
    size_t longest;
} sets[] = {{0, 8},
            {0, 16},
            {0, 24},
            {0, 32},
            {0, 40},
            {0, 48},
            {FLAGTEXT_DEF_QUOTES | FLAGTEXT_DEF_IGNORE_CASE, 16},
            {FLAGTEXT_DEF_LABELS, 8},
            {FLAGTEXT_DEF_BACKSLASH | FLAGTEXT_DEF_LENIENT | FLAGTEXT_DEF_WIDTH(32), 8},
            {FLAGTEXT_DEF_LETTERS, 1},
            {FLAGTEXT_DEF_ENUM, 24},
            {FLAGTEXT_DEF_ENUM | FLAGTEXT_DEF_IGNORE_CASE | FLAGTEXT_DEF_WIDTH(32), 8},
            {FLAGTEXT_DEF_WIDE, 8},
            {FLAGTEXT_DEF_WIDE | FLAGTEXT_DEF_QUOTES, 40}};

static const char *const text_patterns[] = {"aaaa aa,a ",
                                            "a",
                                            " ",
                                            "a\xe2\x80\x83",
                                            "+0x1 ",
                                            "-aa +a,",
                                            "a bbb ",
                                            "\"a\",\"a\"\"\" ",
                                            "~no-a noa=a, - ",
                                            "+FLAGS.SILENT a ",
                                            "\"\\a\\\" a\" ",
                                            "-1 ",
                                            "x_a::a.",
                                            "(a) aa)"};

START_TEST(text_between_unreadable_pages) {
    char names[64] = {0};
    flagtext_entry entries[64];
    memset(names, 'a', sets[_i].longest);
    for (size_t i = 0; i < sets[_i].longest; i++)
        entries[i] = (flagtext_entry)FLAGTEXT_AT(names + i, sets[_i].flags & FLAGTEXT_DEF_WIDE ? 60 + i : i);
    flagtext_def def = {.entries = entries, .count = sets[_i].longest, .flags = sets[_i].flags};
    flagtext_set *set = flagtext_new(&def, NULL);
    ck_assert_ptr_nonnull(set);
    fence(set, text_patterns, COUNT(text_patterns), read_text, read_string);
    flagtext_free(set);
}
END_TEST

/* Flags and a plain enum, each without and with a prefix. */
START_TEST(one_line_sets_between_unreadable_pages) {
    constant_list list = {
        .prefix = _i & 1 ? "x_" : "", .flags = _i & 2 ? FLAGTEXT_DEF_ENUM : 0, .count = RANDOM_ENTRIES};
    for (size_t i = 0; i < list.count; i++) {
        memset(list.spellings[i], 'a', i + 1);
        list.constants[i] = (flagtext_constant_){.value = UINT64_C(1) << i, .size = sizeof(int)};
    }
    flagtext_set *set = build_list(&list);
    fence(set, text_patterns, COUNT(text_patterns), read_text, read_string);
    flagtext_free(set);
}
END_TEST

START_TEST(mail_between_unreadable_pages) {
    static const char *const patterns[] = {"new/a:2,Sb",
                                           ":2,",
                                           "new\\",
                                           "/",
                                           ("cur/1,U=4;2," MAILDIR_LETTERS),
                                           "12 a\r\n3 bc\n",
                                           "FLAGS (\\* \"a)\"\"\" \\Seen)",
                                           "0",
                                           "a"};
    fence(NULL, patterns, COUNT(patterns), read_mail, read_path);
}
END_TEST

void page_tests(TCase *tcase) {
    tcase_add_loop_test(tcase, text_between_unreadable_pages, 0, (int)COUNT(sets));
    tcase_add_loop_test(tcase, one_line_sets_between_unreadable_pages, 0, 4);
    tcase_add_test(tcase, mail_between_unreadable_pages);
}
