/* What the unit suites cannot show in portable C. Here are threads and a locale, and the program's start. */
#include "robust.h"

#include <ctype.h>
#include <locale.h>
#include <pthread.h>

bool does_everything(const flagtext_set *set) {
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
           !flagtext_maildir_rename("new/1", edit, NULL, text, sizeof text, &error) &&
           strcmp(text, "cur/1:2,Sb") == 0;
}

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

int main(void) {
    TCase *tcase = tcase_create("robust");
    tcase_set_timeout(tcase, 600); /* only to end a hang */
    allocation_tests(tcase);
    page_tests(tcase);
    stack_tests(tcase);
    abort_tests(tcase);
    header_tests(tcase);
    tcase_add_test(tcase, a_turkish_locale_changes_nothing);
    TCase *threads = tcase_create("threads");
    tcase_set_timeout(threads, 600);
    tcase_add_test(threads, eight_threads_share_a_set);
    first_call_tests(threads);
    Suite *suite = suite_create("robust");
    suite_add_tcase(suite, tcase);
    suite_add_tcase(suite, threads);
    SRunner *runner = srunner_create(suite);
    srunner_run_all(runner, CK_ENV);
    bool failed = srunner_ntests_run(runner) == 0 || srunner_ntests_failed(runner) > 0;
    srunner_free(runner);
    return failed ? EXIT_FAILURE : EXIT_SUCCESS;
}
