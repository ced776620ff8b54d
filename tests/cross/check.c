#include "check.h"

#include <flagtext/flagtext.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stdio.h>

static struct runner {
    int run, failed, row;
    void (*teardown)(void);
    jmp_buf escape;
} only;

SRunner *srunner_create(Suite *suite) {
    (void)suite;
    return &only;
}

int srunner_ntests_run(SRunner *runner) {
    return runner->run;
}

int srunner_ntests_failed(SRunner *runner) {
    return runner->failed;
}

void srunner_run_all(SRunner *runner, int verbosity) {
    (void)verbosity;
    printf("%d passed, %d failed\n", runner->run - runner->failed, runner->failed);
}

void tcase_add_checked_fixture(TCase *tcase, void (*setup)(void), void (*teardown)(void)) {
    (void)setup;
    tcase->teardown = teardown;
}

void tcase_add_loop_test(TCase *tcase, void (*test)(int), int first, int end) {
    for (tcase->row = first; tcase->row < end; tcase->row++) {
        tcase->run++;
        if (setjmp(tcase->escape) == 0)
            test(tcase->row);
        tcase->teardown();
    }
}

void fail_test(const char *file, int line, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    printf("%s:%d: row %d: ", file, line, only.row);
    vprintf(format, arguments);
    putchar('\n');
    va_end(arguments);
    only.failed++;
    longjmp(only.escape, 1);
}

/* With no atomics, as in tcc, the library leaves this out. The suites have one thread. */
#if defined(__STDC_NO_ATOMICS__) && !defined(__GNUC__)
const flagtext_set *flagtext_keep_(flagtext_set **slot, flagtext_set *set) {
    return *slot ? *slot : (*slot = set);
}
#endif
