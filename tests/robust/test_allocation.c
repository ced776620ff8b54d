/* Only building a set allocates, and any of its allocations may fail. */
#include "robust.h"

/* The linker sends this program's allocations through these. */

static _Thread_local long attempts, live, fail_at;

void count_allocations(long nth) {
    attempts = live = 0;
    fail_at = nth;
}

long allocations_tried(void) {
    return attempts;
}

long live_blocks(void) {
    return live;
}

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

enum { BUILDERS = 5 };

static flagtext_set *build(int which, flagtext_error *error) {
    static const flagtext_entry rows[] = {FLAGTEXT_AT("a b", 700), FLAGTEXT_AUTO("c"), FLAGTEXT_ALL("all")};
    static const flagtext_def wide = FLAGTEXT_DEF(NULL, rows, FLAGTEXT_DEF_WIDE | FLAGTEXT_DEF_LABELS);
    static const flagtext_entry values[] = {FLAGTEXT_VALUE("a", 0), FLAGTEXT_VALUE("b", 7)};
    static const flagtext_def plain = FLAGTEXT_DEF(NULL, values, FLAGTEXT_DEF_ENUM);
    const flagtext_def *defs[] = {flagtext_collide_def(), flagtext_mbox_def(), &wide, &plain};
    return which < BUILDERS - 1 ? flagtext_new(defs[which], error)
                                : flagtext_dovecot_new("0 $Junk\n", 8, error);
}

START_TEST(each_allocation_may_fail) {
    flagtext_error error;
    flagtext_set *set = NULL;
    long failures = 0;
    for (; !set; failures++) {
        count_allocations(failures + 1);
        set = build(_i, &error);
        flagtext_free(set);
        long leaked = live;
        bool failed = attempts >= fail_at;
        fail_at = 0;
        ck_assert(leaked == 0 && failed == !set);
        ck_assert_str_eq(error.message, set ? "" : "There is not enough memory for the set.");
        ck_assert_int_eq(error.status, set ? FLAGTEXT_OK : FLAGTEXT_ERR_NO_MEMORY);
    }
    ck_assert_int_gt(failures, 1);
}
END_TEST

START_TEST(only_building_allocates) {
    flagtext_set *set = flagtext_new(flagtext_collide_def(), NULL);
    const char *fault = build_deep_sets();
    attempts = 0;
    fault = fault ? fault : use_deep_sets();
    bool right = does_everything(set) && attempts == 0;
    ck_assert_msg(!fault, "%s", fault);
    ck_assert(right);
    free_deep_sets();
    flagtext_free(set);
}
END_TEST

void allocation_tests(TCase *tcase) {
    tcase_add_loop_test(tcase, each_allocation_may_fail, 0, BUILDERS);
    tcase_add_test(tcase, only_building_allocates);
}
