/* How the parsers call a set's readers, which stand in front of the general loop and can only succeed or give
 * up. They are reached through pointers, so that a program links only those of the sets that it builds: the
 * small one (fast_small.c), or the fast path's (fast.c). With FLAGTEXT_NO_FAST, no set has any. */
#ifndef FLAGTEXT_FAST_H
#define FLAGTEXT_FAST_H

#include "fast_gaps.h"

#ifdef FLAGTEXT_NO_FAST
#define FAST_BUILT false
#else
#define FAST_BUILT true
#endif

typedef enum fast_mode {
    FAST_STRICT, /* every word must be a name */
    FAST_SKIP,   /* unknown words are skipped */
    FAST_EDIT,   /* every word must be a name with +, - or no sign */
    FAST_LANES,  /* as STRICT, for a wide set. The bits are ORed into its lanes. */
    FAST_MODES
} fast_mode;

/* Each reader gives the sum of its words. One that sets and clears the same bit means that it gave up. */
#define FAST_GIVE_UP      ((flagtext_edit){1, 1})
#define FAST_GAVE_UP(sum) FAST_RARELY((sum).set &(sum).clear)

/* A word is seen as windows of 8 bytes. */
enum { FAST_WINDOWS = 5, FAST_NAME = 8 * FAST_WINDOWS };

typedef struct flagtext_fast flagtext_fast;

/* NULL where the set has no use for one. */
typedef struct fast_readers {
    size_t windows; /* that they see */
    flagtext_edit (*words[FAST_MODES])(const flagtext_fast *, const char *block, uint64_t gaps,
                                       uint64_t *lanes);
    flagtext_edit (*name)(const flagtext_fast *, const char *text, size_t length);
    flagtext_edit (*tags)(const flagtext_fast *, const char *const *tags, size_t count, bool skip_unknown);
    flagtext_edit (*blocks)(const flagtext_fast *, const char *text, size_t length, uint64_t *lanes, fast_mode);
} fast_readers;

struct flagtext_fast {
    fast_readers read;
    uint64_t name_lengths; /* a bit for each length of text that `name` is to try */
    const flagtext_set *set;
    gap_rules gaps;
};

/* For each of the calls, only the set may be NULL. */
FAST_INLINE flagtext_edit flagtext_fast_tags(const flagtext_set *set, const char *const *tags, size_t count,
                                             bool skip_unknown) {
    return set && set->fast && set->fast->read.tags ? set->fast->read.tags(set->fast, tags, count, skip_unknown)
                                                    : FAST_GIVE_UP;
}

FAST_INLINE flagtext_edit read_block(const flagtext_fast *fast, const gap_rules *rules, fast_mode mode,
                                     const char *text, size_t length, uint64_t *lanes) {
    char copy[FAST_BLOCK + FAST_NAME];
    uint64_t odd = 0;
    memset(copy + length, 0, FAST_NAME); /* only so that it is initialised */
    uint64_t gaps = take_block(rules, text, length, copy, mode == FAST_SKIP ? &odd : NULL);
    return odd ? FAST_GIVE_UP : fast->read.words[mode](fast, copy, gaps, lanes);
}

FAST_INLINE flagtext_edit flagtext_fast_text(const flagtext_set *set, fast_mode mode, const char *text,
                                             size_t length, uint64_t *lanes) {
    const flagtext_fast *fast = FAST_BUILT && set ? set->fast : NULL;
    if (FAST_RARELY(!fast || !fast->read.words[mode]))
        return FAST_GIVE_UP;
    if (length > FAST_BLOCK)
        return fast->read.blocks ? fast->read.blocks(fast, text, length, lanes, mode) : FAST_GIVE_UP;
    /* Most real values are one name, which needs neither a bitmap nor a copy. */
    if (mode == FAST_STRICT && fast->name_lengths >> length & 1) {
        flagtext_edit name = fast->read.name(fast, text, length);
        if (!FAST_GAVE_UP(name))
            return name;
    }
    return read_block(fast, &fast->gaps, mode, text, length, lanes);
}

/* For an IMAP list in its brackets, whatever the set splits at. A set that heeds case would skip `$junk`. */
FAST_INLINE flagtext_edit flagtext_fast_list(const flagtext_set *set, const char *list, size_t length) {
    const flagtext_fast *fast = FAST_BUILT && set ? set->fast : NULL;
    if (FAST_RARELY(!fast || !fast->read.words[FAST_SKIP] || !set->case_bits || length - 2 > FAST_BLOCK ||
                    list[0] != '(' || list[length - 1] != ')'))
        return FAST_GIVE_UP;
    return read_block(fast, NULL, FAST_SKIP, list + 1, length - 2, NULL);
}

/* Each returns false if memory ran out. A set that has no use for such readers gets none. */
FLAGTEXT_INTERNAL FLAGTEXT_COLD bool flagtext_add_small_reader(flagtext_set *set);
FLAGTEXT_INTERNAL FLAGTEXT_COLD bool flagtext_add_fast_readers(flagtext_set *set);

#endif
