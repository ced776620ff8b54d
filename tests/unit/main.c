/* Runs the suites. CK_RUN_SUITE=parse picks one, and CK_FORK=no suits a debugger. */
#include "support.h"

int main(void) {
    static const struct {
        const char *name;
        void (*add_tests)(TCase *);
    } suites[] = {
        {"definition", definition_tests},
        {"one_line", one_line_tests},
        {"variable", variable_tests},
        {"variable_property", variable_property_tests},
        {"enum", enum_tests},
        {"counting", counting_tests},
        {"member", member_tests},
        {"parse", parse_tests},
        {"message", message_tests},
        {"format", format_tests},
        {"edit", edit_tests},
        {"convert", convert_tests},
        {"mail_maildir", mail_maildir_tests},
        {"rows", rows_tests},
        {"inverted", inverted_tests},
        {"labels", labels_tests},
        {"leniency", leniency_tests},
        {"width", width_tests},
        {"spawnflags", spawnflags_tests},
        {"letters", letters_tests},
        {"syntax", syntax_tests},
        {"scanner", scanner_tests},
        {"hints", hints_tests},
        {"mail_sets", mail_sets_tests},
        {"mail_dovecot", mail_dovecot_tests},
        {"mail_imap", mail_imap_tests},
        {"mail_parts", mail_parts_tests},
        {"mail_paths", mail_paths_tests},
        {"mail_sync", mail_sync_tests},
        {"wide", wide_tests},
        {"constants", constants_tests},
        {"stored", stored_tests},
        {"property", property_tests},
        {"fast", fast_tests},
    };
    SRunner *runner = srunner_create(NULL);
    for (size_t i = 0; i < COUNT(suites); i++) {
        Suite *suite = suite_create(suites[i].name);
        TCase *tcase = tcase_create(suites[i].name);
        tcase_set_timeout(tcase, 600); /* only to end a hang */
        tcase_add_checked_fixture(tcase, NULL, free_sets);
        suites[i].add_tests(tcase);
        suite_add_tcase(suite, tcase);
        srunner_add_suite(runner, suite);
    }
    srunner_run_all(runner, CK_ENV);
    bool passed = srunner_ntests_run(runner) > 0 && srunner_ntests_failed(runner) == 0;
    srunner_free(runner);
    return passed ? EXIT_SUCCESS : EXIT_FAILURE;
}
