/* The part of Check's interface that the unit suites use, for targets that have no Check. A test runs as soon
 * as it is added, in this process. */
#ifndef CROSS_CHECK_H
#define CROSS_CHECK_H

#include <stdint.h>
#include <string.h>

typedef struct runner SRunner, Suite, TCase;

SRunner *srunner_create(Suite *suite);
int srunner_ntests_run(SRunner *runner);
int srunner_ntests_failed(SRunner *runner);
void srunner_run_all(SRunner *runner, int verbosity);
void tcase_add_checked_fixture(TCase *tcase, void (*setup)(void), void (*teardown)(void));
void tcase_add_loop_test(TCase *tcase, void (*test)(int), int first, int end);
_Noreturn void fail_test(const char *file, int line, const char *format, ...);

#define CK_ENV                            0
#define suite_create(name)                srunner_create(NULL)
#define tcase_create(name)                srunner_create(NULL)
#define tcase_set_timeout(tcase, seconds) (void)(tcase)
#define suite_add_tcase(suite, tcase)     (void)(suite)
#define srunner_add_suite(runner, suite)  (void)(suite)
#define srunner_free(runner)              (void)(runner)
#define tcase_add_test(tcase, test)       tcase_add_loop_test(tcase, test, 0, 1)

#define START_TEST(name) static void name(int _i)
#define END_TEST
#define ck_abort_msg(...)             fail_test(__FILE__, __LINE__, __VA_ARGS__)
#define ck_assert_msg(condition, ...) ((condition) ? (void)0 : ck_abort_msg(__VA_ARGS__))
#define ck_assert(condition)          ck_assert_msg(condition, "%s", #condition)
#define ck_assert_int_eq(a, b)        ck_assert((intmax_t)(a) == (intmax_t)(b))
#define ck_assert_uint_eq(a, b)       ck_assert((uintmax_t)(a) == (uintmax_t)(b))
#define ck_assert_uint_lt(a, b)       ck_assert((uintmax_t)(a) < (uintmax_t)(b))
#define ck_assert_str_eq(a, b)        ck_assert(strcmp(a, b) == 0)

#endif
