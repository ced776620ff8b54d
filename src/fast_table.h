/* The fast path's tables, which fast_table.c builds and fast.c reads. */
#ifndef FLAGTEXT_FAST_TABLE_H
#define FLAGTEXT_FAST_TABLE_H

#include "set.h"

typedef struct flagtext_fast flagtext_fast;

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

#if !defined(FLAGTEXT_NO_SIMD) && (defined(__SSE2__) || (defined(_M_X64) && !defined(_M_ARM64EC)) ||           \
                                   (defined(_M_IX86_FP) && _M_IX86_FP >= 2))
#define FAST_SSE2
#endif

/* A word is seen as windows of 8 bytes. A block of text has one byte less than its bitmap has bits. */
enum { FAST_WINDOWS = 5, FAST_NAME = 8 * FAST_WINDOWS, FAST_BLOCK = 63 };

/* One way to write a name. */
typedef struct fast_key {
    uint64_t bits[2]; /* those that the name turns on, and off */
    /* For - and for +: whether an edit forbids it, or does more than clear and set those. */
    bool refused[2];
    unsigned char lane;
    /* The name, padded to the set's count of windows; then as many masks of the bits that matter, which leave
     * out the padding and perhaps the case. */
    _Alignas(8) char text[];
} fast_key;

/* A hash for each length of word. It looks at one window: any that tells the names of that length apart. */
typedef struct fast_hashes {
    uint64_t factor[FAST_BLOCK + 1];       /* shifted up, so that the bytes after a short word multiply away */
    const uint16_t *slots[FAST_BLOCK + 1]; /* each has a key's place, for key_in() */
    unsigned char shift[FAST_BLOCK + 1];
    unsigned char window_at[FAST_BLOCK + 1];
    bool takes_front[FAST_BLOCK + 1]; /* no one window would do, so all that stands before it counts too */
} fast_hashes;

/* NULL where the set has no use for one. */
typedef struct fast_readers {
    size_t windows; /* that they see: at least those asked for */
    flagtext_edit (*words[FAST_MODES])(const flagtext_fast *, const char *block, uint64_t gaps,
                                       uint64_t *lanes);
    flagtext_edit (*list)(const flagtext_fast *, const char **text, size_t length, uint64_t *lanes);
    flagtext_edit (*name)(const flagtext_fast *, const char *text, size_t length);
    flagtext_edit (*tags)(const flagtext_fast *, const char *const *tags, size_t count, bool skip_unknown);
} fast_readers;

struct flagtext_fast {
    fast_readers read;
    uint64_t name_lengths; /* a bit for each length that some key has */
    uint64_t hashed_bits;  /* of a window: all, or all but the case bits */
    size_t lanes;
    uint64_t quotes;        /* the quote 8 times over; in a set without QUOTES, DEL, which no name has */
    const fast_key *missed; /* for a word to skip: one with no bits, or the vacant one if a name has no slot */
#ifdef FAST_SSE2
    char spaces[16]; /* or tabs, in a set with SPACES */
    const char *separators_end;
    char separators[32 * 16]; /* the set's own, each 16 times over. ASCII has 32 punctuation marks. */
#else
    bool is_gap[256];
#endif
    fast_hashes hashes;
    _Alignas(8) uint64_t keys[]; /* and after them the slots */
};

/* A uint64_t alone is not enough: 32-bit x86 aligns it to 4 bytes. */
_Static_assert(offsetof(flagtext_fast, keys) % 8 == 0 && sizeof(fast_key) % 8 == 0,
               "slots count in units of 8");

#ifdef FLAGTEXT_NO_FAST
#define flagtext_build_fast(set) true
#else
/* Returns false if memory ran out. A set that has no use for the fast path gets no tables. */
FLAGTEXT_INTERNAL FLAGTEXT_COLD bool flagtext_build_fast(flagtext_set *set);
FLAGTEXT_INTERNAL FLAGTEXT_COLD fast_readers flagtext_choose_readers(unsigned def_flags, size_t windows);

/* All that the hash sees of a word, which must be readable for at least 8 bytes. Even a branch that is never
 * taken costs a tenth of a word's time, so only the copy for the most windows heeds `takes_front`. */
FAST_INLINE uint64_t digest_of(const flagtext_fast *fast, const char *word, size_t length, size_t windows) {
    const char *window = word + (windows > 1 ? fast->hashes.window_at[length] : 0);
    uint64_t digest = load_bytes(window, 8) & fast->hashed_bits;
    if (windows == FAST_WINDOWS && FAST_RARELY(fast->hashes.takes_front[length])) {
        do
            digest = (digest ^ digest >> 32) * fast->hashes.factor[length] +
                     (load_bytes(word, 8) & fast->hashed_bits);
        while ((word += 8) < window);
    }
    return digest;
}

FAST_INLINE size_t slot_of(const flagtext_fast *fast, uint64_t digest, size_t length) {
    return (size_t)(digest * fast->hashes.factor[length] >> fast->hashes.shift[length]);
}

FAST_INLINE const fast_key *key_in(const flagtext_fast *fast, size_t slot) {
    return (const void *)((const char *)fast + 8 * slot);
}
#endif

#endif
