/* A set that is built at its first use. Threads that meet there each build one, and all but the first free
 * theirs, so none waits for another. */
#include "build.h"

#include <stdio.h>
#include <stdlib.h>

flagtext_set *flagtext_or_abort(flagtext_set *set, const char *function, const flagtext_error *error) {
    if (!set) {
        fprintf(stderr, "flagtext: %s(): %s\n", function, error->message);
        abort();
    }
    return set;
}

/* SWAP_IN stores `set` if the slot is empty, and else sets `first` to what the slot has. With a compiler that
 * has no atomics, a program that needs them fails to link. */
#if defined(__GNUC__) || defined(__clang__)
#define SWAP_IN(slot, first, set)                                                                              \
    __atomic_compare_exchange_n(slot, &(first), set, false, __ATOMIC_ACQ_REL, __ATOMIC_ACQUIRE)
#elif defined(_MSC_VER)
#include <intrin.h>
#define SWAP_IN(slot, first, set)                                                                              \
    ((first) = _InterlockedCompareExchangePointer((void *volatile *)(slot), set, NULL))
#elif !defined(__STDC_NO_ATOMICS__)
#include <stdatomic.h>
#define SWAP_IN(slot, first, set)                                                                              \
    atomic_compare_exchange_strong((flagtext_set * _Atomic *)(slot), &(first), set)
#endif

#ifdef SWAP_IN
const flagtext_set *flagtext_keep_(flagtext_set **slot, flagtext_set *set) {
    flagtext_set *first = NULL;
    SWAP_IN(slot, first, set);
    if (!first)
        return set;
    flagtext_free(set);
    return first;
}
#endif
