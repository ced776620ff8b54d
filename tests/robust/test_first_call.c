/* Many threads make the first call of a set in one line. "make check-in-threads" adds the thread sanitizer. */
#include "robust.h"

#include <pthread.h>
#include <sched.h>
#include <stdatomic.h>

enum { THREADS = 8 };

static pthread_barrier_t start;

/* No thread can finish building before all have begun, so all but one must give theirs up. */
static const flagtext_def *def_once_all_are_here(void) {
    pthread_barrier_wait(&start);
    return flagtext_collide_def();
}
FLAGTEXT_STATIC(contested, def_once_all_are_here());

enum { P_SOLID = 1, P_GLASS = 8 };
FLAGTEXT_FLAGS(flags, NULL, "P_", P_SOLID, P_GLASS);
FLAGTEXT_ENUM(values, NULL, "P_", P_SOLID, P_GLASS);
FLAGTEXT_FLAGS(built_earlier, NULL, "P_", P_SOLID, P_GLASS);

/* One thread builds, and the others come later. A relaxed flag orders nothing, so it is the set's own function
 * that must make the set visible to them. */
static const flagtext_set *in_turn(void) {
    static atomic_bool has_builder;
    static atomic_bool is_built;
    if (atomic_exchange_explicit(&has_builder, true, memory_order_relaxed))
        while (!atomic_load_explicit(&is_built, memory_order_relaxed))
            sched_yield();
    const flagtext_set *set = built_earlier();
    atomic_store_explicit(&is_built, true, memory_order_relaxed);
    return set;
}

static const flagtext_set *(*const functions[])(void) = {contested, flags, values, in_turn};

typedef struct caller {
    pthread_t thread;
    const flagtext_set *(*function)(void);
    const flagtext_set *set;
    long blocks;
    bool works;
} caller;

static void *make_the_first_call(void *argument) {
    caller *self = argument;
    uint64_t mask = 0;
    pthread_barrier_wait(&start);
    count_allocations(0);
    self->set = self->function();
    self->blocks = live_blocks();
    self->works = !flagtext_parse(self->set, "glass", &mask, NULL) &&
                  strcmp(FLAGTEXT_TEXT(self->set, mask), "GLASS") == 0;
    return NULL;
}

START_TEST(all_threads_get_the_one_set_that_is_kept) {
    caller callers[THREADS];
    ck_assert_int_eq(pthread_barrier_init(&start, NULL, THREADS), 0);
    for (size_t i = 0; i < THREADS; i++) {
        callers[i].function = functions[_i];
        ck_assert_int_eq(pthread_create(&callers[i].thread, NULL, make_the_first_call, &callers[i]), 0);
    }
    for (size_t i = 0; i < THREADS; i++)
        pthread_join(callers[i].thread, NULL);
    size_t keepers = 0;
    for (size_t i = 0; i < THREADS; i++) {
        ck_assert(callers[i].works && callers[i].set == functions[_i]());
        keepers += callers[i].blocks != 0;
    }
    ck_assert_uint_eq(keepers, 1);
    pthread_barrier_destroy(&start);
}
END_TEST

void first_call_tests(TCase *tcase) {
    tcase_add_loop_test(tcase, all_threads_get_the_one_set_that_is_kept, 0, (int)COUNT(functions));
}
