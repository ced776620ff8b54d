/* The fast path's tables, which fast_table.c builds and fast.c reads. */
#ifndef FLAGTEXT_FAST_TABLE_H
#define FLAGTEXT_FAST_TABLE_H

#include "fast.h"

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

typedef struct fast_tables {
    flagtext_fast entry;  /* first, so that a reader finds the rest from it */
    uint64_t hashed_bits; /* of a window: all, or all but the case bits */
    bool complete;        /* every name has a slot, so a word that matches no key is unknown */
    fast_hashes hashes;
    _Alignas(8) uint64_t keys[]; /* and after them the slots */
} fast_tables;

/* A uint64_t alone is not enough: 32-bit x86 aligns it to 4 bytes. */
_Static_assert(offsetof(fast_tables, keys) % 8 == 0 && sizeof(fast_key) % 8 == 0, "slots count in units of 8");

/* Readers that see at least so many windows. */
typedef fast_readers fast_choice(unsigned def_flags, size_t windows);

/* Gives the set its tables, if it has names that suit. Returns false if memory ran out. */
FLAGTEXT_INTERNAL FLAGTEXT_COLD bool flagtext_build_tables(flagtext_set *set, fast_choice *choose);

/* All that the hash sees of a word, which must be readable for at least 8 bytes. Even a branch that is never
 * taken costs a tenth of a word's time, so only the copy for the most windows heeds `takes_front`. */
FAST_INLINE uint64_t digest_of(const fast_tables *fast, const char *word, size_t length, size_t windows) {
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

FAST_INLINE size_t slot_of(const fast_tables *fast, uint64_t digest, size_t length) {
    return (size_t)(digest * fast->hashes.factor[length] >> fast->hashes.shift[length]);
}

FAST_INLINE const fast_key *key_in(const fast_tables *fast, size_t slot) {
    return (const void *)((const char *)fast + 8 * slot);
}

#endif
