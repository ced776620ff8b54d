/* The reader of a set that has none of the fast path's tables: a one-line set, a plain enum, or a C++ enum. It
 * asks the hash table that every set has, and gives up on any word but a name. */
#include "fast.h"
#include "text.h"

#include <stdlib.h>

static flagtext_edit read_by_lookup(const flagtext_fast *fast, const char *block, uint64_t gaps,
                                    uint64_t *lanes) { // NOLINT(readability-non-const-parameter)
    (void)lanes;
    const flagtext_set *set = fast->set;
    uint64_t ones = 0;
    uint64_t zeros = 0;
    uint64_t after_gap = gaps << 1 | 1;
    for (uint64_t starts = ~gaps & after_gap, ends = gaps & ~after_gap; ends;
         starts &= starts - 1, ends &= ends - 1) {
        unsigned start = flagtext_lowest_bit(starts);
        const flagtext_record *record =
            flagtext_lookup_padded(set, (flagtext_span){block + start, flagtext_lowest_bit(ends) - start});
        if (!record)
            return FAST_GIVE_UP;
        flagtext_edit effect = flagtext_giving(record->member.value, record->member.scope);
        ones |= effect.set;
        zeros |= effect.clear;
    }
    return set->flags & FLAGTEXT_DEF_ENUM && !(ones | zeros) ? FAST_GIVE_UP : (flagtext_edit){ones, zeros};
}

bool flagtext_add_small_reader(flagtext_set *set) {
    if (!FAST_BUILT || set->flags & (FLAGTEXT_DEF_LABELS | FLAGTEXT_DEF_LETTERS | FLAGTEXT_DEF_PREFIX_REQUIRED))
        return true;
    set->fast = malloc(sizeof *set->fast);
    if (!set->fast)
        return false;
    *set->fast = (flagtext_fast){.read.words[FAST_STRICT] = read_by_lookup, .set = set};
    store_gaps(set, &set->fast->gaps);
    return true;
}
