/* How the parsers call the fast path. Only the set may be NULL. With FLAGTEXT_NO_FAST, every call gives up. */
#ifndef FLAGTEXT_FAST_H
#define FLAGTEXT_FAST_H

#include "fast_table.h"

#ifdef FLAGTEXT_NO_FAST
#define flagtext_fast_text(set, mode, text, length, lanes)                                                     \
    ((void)(set), (void)(text), (void)(length), (void)(lanes), FAST_GIVE_UP)
#else
#include "fast_gaps.h"

/* For text of more than FAST_BLOCK bytes. */
FLAGTEXT_INTERNAL flagtext_edit flagtext_read_blocks(const flagtext_fast *fast, const char *text, size_t length,
                                                     uint64_t *lanes, fast_mode mode);

FAST_INLINE flagtext_edit flagtext_fast_text(const flagtext_set *set, fast_mode mode, const char *text,
                                             size_t length, uint64_t *lanes) {
    const flagtext_fast *fast = set ? set->fast : NULL;
    if (FAST_RARELY(!fast || !fast->read.words[mode]))
        return FAST_GIVE_UP;
    if (length > FAST_BLOCK)
        return flagtext_read_blocks(fast, text, length, lanes, mode);
    /* Most real values are one name, which needs neither a bitmap nor a copy. */
    if (mode == FAST_STRICT && fast->name_lengths >> length & 1) {
        flagtext_edit name = fast->read.name(fast, text, length);
        if (!FAST_GAVE_UP(name))
            return name;
    }
    char copy[FAST_BLOCK + FAST_NAME];
    uint64_t odd = 0;
    memset(copy + length, 0, FAST_NAME); /* only so that it is initialised */
    uint64_t gaps = take_block(fast, text, length, copy, mode == FAST_SKIP ? &odd : NULL);
    return odd ? FAST_GIVE_UP : fast->read.words[mode](fast, copy, gaps, lanes);
}
#endif

FAST_INLINE flagtext_edit flagtext_fast_tags(const flagtext_set *set, const char *const *tags, size_t count,
                                             bool skip_unknown) {
    return set && set->fast && set->fast->read.tags ? set->fast->read.tags(set->fast, tags, count, skip_unknown)
                                                    : FAST_GIVE_UP;
}

#endif
