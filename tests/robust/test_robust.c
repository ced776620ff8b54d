/* What the unit suites cannot show in portable C: unreadable pages, failing allocation, threads and a locale.
 */
#include "../unit/rules.h"

#include <check.h>
#include <ctype.h>
#include <flagtext/collide.h>
#include <locale.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

/* ---- The linker sends this program's allocations through these. */

static _Thread_local long attempts, live, fail_at;

static bool may_allocate(void) {
    bool allowed = ++attempts != fail_at;
    live += allowed;
    return allowed;
}

// NOLINTBEGIN(bugprone-reserved-identifier): the linker chooses these names
void *__real_malloc(size_t size);
void *__real_calloc(size_t count, size_t size);
void *__real_realloc(void *block, size_t size);
void __real_free(void *block);

void *__wrap_malloc(size_t size) {
    return may_allocate() ? __real_malloc(size) : NULL;
}

void *__wrap_calloc(size_t count, size_t size) {
    return may_allocate() ? __real_calloc(count, size) : NULL;
}

void *__wrap_realloc(void *block, size_t size) {
    attempts++;
    return __real_realloc(block, size);
}

void __wrap_free(void *block) {
    live -= block != NULL;
    __real_free(block);
}
// NOLINTEND(bugprone-reserved-identifier)

/* Calls each kind of function on the collide set, failures included, and says whether all were right. */
static bool does_everything(const flagtext_set *set) {
    uint64_t mask = 0;
    flagtext_edit edit = {0, 0};
    flagtext_error error;
    char text[64];
    return flagtext_parse(set, "SOLID fizzler", &mask, &error) == FLAGTEXT_OK && mask == 0x21 &&
           flagtext_parse(set, "solid FIZLER", &mask, &error) == FLAGTEXT_ERR_UNKNOWN_WORD &&
           strcmp(error.message, "Unknown collide type \"FIZLER\"! Did you mean \"FIZZLER\"?") == 0 &&
           !flagtext_find(set,
                          "sol\xfd"
                          "d",
                          5, NULL) && /* the dotless i of ISO 8859-9 */
           flagtext_from_tags(set, (const char *[]){"bridge", "x", "GRATING"}, 3) == 0x14 &&
           flagtext_parse_edit(set, "-solid +Antline", 15, NULL, &edit, &error) == FLAGTEXT_OK &&
           flagtext_format_edit(set, edit, text, sizeof text) && strcmp(text, "-SOLID +ANTLINES") == 0 &&
           flagtext_format(set, 0x1000010, text, sizeof text) && strcmp(text, "BRIDGE 0x1000000") == 0 &&
           flagtext_convert(set, 0x41, set, &mask, &error) == FLAGTEXT_OK && mask == 0x41 &&
           flagtext_validate(set, 0x100, &error) == FLAGTEXT_ERR_UNKNOWN_BITS &&
           flagtext_maildir_edit("new/1", edit, 0, text, sizeof text) && strcmp(text, "cur/1:2,S") == 0;
}

START_TEST(each_allocation_may_fail) {
    flagtext_error error;
    flagtext_set *set = NULL;
    long failures = 0;
    for (; !set; failures++) {
        attempts = live = 0;
        fail_at = failures + 1;
        set = flagtext_new(flagtext_collide_def(), &error);
        long leaked = set ? 0 : live;
        bool failed = attempts >= fail_at;
        fail_at = 0;
        ck_assert(leaked == 0 && failed == !set);
        ck_assert_str_eq(error.message, set ? "" : "There is not enough memory for the set.");
        ck_assert_int_eq(error.status, set ? FLAGTEXT_OK : FLAGTEXT_ERR_NO_MEMORY);
    }
    ck_assert_int_gt(failures, 1);
    flagtext_free(set);
}
END_TEST

START_TEST(only_new_allocates) {
    flagtext_set *set = flagtext_new(flagtext_collide_def(), NULL);
    attempts = 0;
    bool right = does_everything(set) && attempts == 0;
    ck_assert(right);
    flagtext_free(set);
}
END_TEST

static void *keep_doing_everything(void *set) {
    for (int i = 0; i < 500; i++)
        if (!does_everything(set))
            return NULL;
    return set;
}

START_TEST(eight_threads_share_a_set) {
    flagtext_set *set = flagtext_new(flagtext_collide_def(), NULL);
    pthread_t threads[8];
    for (size_t i = 0; i < 8; i++)
        ck_assert_int_eq(pthread_create(&threads[i], NULL, keep_doing_everything, set), 0);
    for (size_t i = 0; i < 8; i++) {
        void *result = NULL;
        pthread_join(threads[i], &result);
        ck_assert_ptr_eq(result, set);
    }
    flagtext_free(set);
}
END_TEST

START_TEST(a_turkish_locale_changes_nothing) {
    ck_assert_ptr_nonnull(setlocale(LC_ALL, "tr_TR.ISO-8859-9"));
    ck_assert_int_ne(toupper('i'), 'I');
    flagtext_set *set = flagtext_new(flagtext_collide_def(), NULL);
    ck_assert(does_everything(set));
    flagtext_free(set);
}
END_TEST

static bool reads_like_a_copy(const flagtext_set *set, const char *fenced, const char *copy, size_t length) {
    const flagtext_options numbers = {.flags = FLAGTEXT_PARSE_NUMBERS};
    uint64_t masks[2] = {0, 0};
    flagtext_edit edit;
    flagtext_error error;
    return flagtext_parse_n(set, fenced, length, NULL, &masks[0], &error) ==
               flagtext_parse_n(set, copy, length, NULL, &masks[1], &error) &&
           masks[0] == masks[1] &&
           flagtext_parse_edit(set, fenced, length, &numbers, &edit, &error) ==
               flagtext_parse_edit(set, copy, length, &numbers, &edit, &error) &&
           flagtext_find(set, fenced, length, &error) == flagtext_find(set, copy, length, &error);
}

static bool string_reads_like_a_copy(const flagtext_set *set, const char *fenced, const char *copy) {
    uint64_t mask;
    return flagtext_parse(set, fenced, &mask, NULL) == flagtext_parse(set, copy, &mask, NULL) &&
           flagtext_from_tags(set, &fenced, 1) == flagtext_from_tags(set, &copy, 1) &&
           !maildir_fault(fenced, (flagtext_edit){.set = 2}, 0);
}

/* The set has a name of each length up to _i, so that every prefix of the first pattern is known. */
START_TEST(text_between_unreadable_pages) {
    static const char *const patterns[] = {"aaaa aa,a ", "a", " ", "a\xe2\x80\x83", "+0x1 ", "new/a:2,S"};
    size_t page = (size_t)sysconf(_SC_PAGESIZE);
    char *readable = (char *)mmap(NULL, 3 * page, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0) + page;
    ck_assert_int_eq(mprotect(readable, page, PROT_READ | PROT_WRITE), 0);
    char names[64] = {0};
    flagtext_entry entries[64];
    memset(names, 'a', (size_t)_i);
    for (int i = 0; i < _i; i++)
        entries[i] = (flagtext_entry){.name = names + i, .source = FLAGTEXT_NEXT_BIT};
    flagtext_set *set = flagtext_new(&(flagtext_def){.entries = entries, .count = (size_t)_i}, NULL);

    for (size_t p = 0; p < sizeof patterns / sizeof patterns[0]; p++) {
        char text[202] = {0};
        for (size_t length = 0; length <= 200; length++) {
            bool same =
                reads_like_a_copy(set, memcpy(readable + page - length, text, length), text, length) &&
                reads_like_a_copy(set, memcpy(readable, text, length + 1), text, length) &&
                string_reads_like_a_copy(set, readable, text) &&
                string_reads_like_a_copy(set, memcpy(readable + page - length - 1, text, length + 1), text);
            ck_assert_msg(same, "\"%s\" reads differently beside an unreadable page", text);
            text[length] = patterns[p][length % strlen(patterns[p])];
        }
    }
    flagtext_free(set);
    munmap(readable - page, 3 * page);
}
END_TEST

int main(void) {
    TCase *tcase = tcase_create("robust");
    tcase_set_timeout(tcase, 600); /* only to end a hang */
    tcase_add_test(tcase, each_allocation_may_fail);
    tcase_add_test(tcase, only_new_allocates);
    tcase_add_test(tcase, eight_threads_share_a_set);
    tcase_add_test(tcase, a_turkish_locale_changes_nothing);
    for (int longest = 8; longest <= 48; longest += 8)
        tcase_add_loop_test(tcase, text_between_unreadable_pages, longest, longest + 1);
    Suite *suite = suite_create("robust");
    suite_add_tcase(suite, tcase);
    SRunner *runner = srunner_create(suite);
    srunner_run_all(runner, CK_ENV);
    int failed = srunner_ntests_failed(runner);
    srunner_free(runner);
    return failed ? EXIT_FAILURE : EXIT_SUCCESS;
}
