/* Every function fits a 16 KiB thread stack. Sanitizers need far more for themselves, so they leave this out.
 */
#include "robust.h"

#include <pthread.h>
#include <unistd.h>

#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
#define SANITIZED
#elif defined(__has_feature)
#if __has_feature(address_sanitizer) || __has_feature(thread_sanitizer) || __has_feature(memory_sanitizer)
#define SANITIZED
#endif
#endif

#ifdef SANITIZED
void stack_tests(TCase *tcase) {
    (void)tcase;
}
#else
enum { STACK = 16 * 1024, GUARD = 1024 * 1024 };

/* Its names differ only in case, so it is built twice. */
static const char *use_a_list(void) {
    static const flagtext_constant_ constants[] = {{1, 4, false}, {2, 4, false}};
    flagtext_set *set = flagtext_of_list_("list", NULL, "P_", 0, "P_a, P_A", constants, COUNT(constants));
    uint64_t mask = 0;
    bool right = !flagtext_parse(set, "a A", &mask, NULL) && strcmp(FLAGTEXT_TEXT(set, mask), "a A") == 0;
    flagtext_free(set);
    return right ? NULL : "a set in one line";
}

static void *go_deep(void *fault) {
    const char *failed = use_a_list();
    failed = failed ? failed : build_deep_sets();
    *(const char **)fault = failed ? failed : use_deep_sets();
    free_deep_sets();
    return NULL;
}

/* The guard is so large that no frame can step over it. The first run, on the main stack, lets the dynamic
 * linker bind the C library's functions, for which it needs room that depends on the processor. */
START_TEST(every_function_fits_a_small_stack) {
    const char *fault = NULL;
    go_deep(&fault);
    ck_assert_msg(!fault, "%s", fault);

    pthread_attr_t attributes;
    pthread_t thread;
    fault = "the thread did not run";
    ck_assert(!pthread_attr_init(&attributes) && !pthread_attr_setguardsize(&attributes, GUARD));
    long least = sysconf(_SC_THREAD_STACK_MIN); /* more than STACK on some processors */
    ck_assert(!pthread_attr_setstacksize(&attributes, (size_t)(least > STACK ? least : STACK)));
    ck_assert(!pthread_create(&thread, &attributes, go_deep, &fault) && !pthread_join(thread, NULL));
    ck_assert_msg(!fault, "%s", fault);
    pthread_attr_destroy(&attributes);
}
END_TEST

void stack_tests(TCase *tcase) {
    tcase_add_test(tcase, every_function_fits_a_small_stack);
}
#endif
