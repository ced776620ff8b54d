/* The fast path: how the parsers call it, and its tables, which fast_table.c builds and fast.c reads. fast.c
 * explains the idea. With FLAGTEXT_NO_FAST, all that is left of it is calls that give up. */
#ifndef FLAGTEXT_FAST_H
#define FLAGTEXT_FAST_H

#include "loop.h"
#include "text.h"

typedef struct flagtext_fast flagtext_fast;

/* What to make of text, and what the result is. */
typedef enum fast_mode {
    FAST_STRICT, /* a uint64_t, if every word is a name */
    FAST_SKIP,   /* a flagtext_edit of the names; unknown words are skipped */
    FAST_EDIT,   /* a flagtext_edit, if every word is a name with +, - or no sign */
    FAST_LANES,  /* a wide set's lanes. They are junk after giving up. */
    FAST_MODES
} fast_mode;

typedef bool fast_text_parser(const flagtext_fast *fast, const char *text, size_t length, void *result);
typedef bool fast_tags_parser(const flagtext_fast *fast, const char *const *tags, size_t count,
                              bool skip_unknown, uint64_t *mask);

/* The loops are written once, for any mode and count of windows; these make the compiler specialise them. An
 * unoptimised build must not inline, or each copy's variables would add to one huge stack frame. */
#if defined(__GNUC__) && defined(__OPTIMIZE__)
#define FAST_INLINE            static inline __attribute__((always_inline))
#define FAST_APART             static __attribute__((noinline))
#define FAST_RARELY(condition) __builtin_expect(condition, 0)
#else
#define FAST_INLINE            static inline
#define FAST_APART             static
#define FAST_RARELY(condition) (condition)
#endif
#if defined(__GNUC__) && __GNUC__ >= 8 && !defined(__clang__)
#define FAST_UNROLL _Pragma("GCC unroll 16")
#else
#define FAST_UNROLL
#endif
#if !defined(FLAGTEXT_NO_SIMD) && (defined(__SSE2__) || defined(_M_X64))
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

struct flagtext_fast {
    fast_text_parser *parse_text[FAST_MODES];
    fast_tags_parser *parse_tags; /* or NULL */
    size_t windows;               /* 1, 2, 3 or FAST_WINDOWS: enough for the longest key */
    uint64_t name_lengths;        /* a bit for each length that some key has */
    uint64_t hashed_bits;         /* of a window: all, or all but the case bits */
    uint64_t blank;
    size_t lanes;
    uint64_t quotes;        /* the quote 8 times over; in a set without QUOTES, DEL, which no name has */
    const fast_key *vacant; /* in every empty slot. It turns every bit both on and off, which is a conflict. */
    const fast_key *missed; /* for a word to skip: one with no bits, or `vacant` if some name has no slot */
#ifdef FAST_SSE2
    const char *separators, *separators_end; /* the set's own, each 16 times over */
#else
    bool is_gap[256];
#endif
    fast_hashes hashes;
    _Alignas(8) uint64_t keys[]; /* and after them the separators and the slots */
};

/* A uint64_t alone is not enough: 32-bit x86 aligns it to 4 bytes. */
_Static_assert(offsetof(flagtext_fast, keys) % 8 == 0 && sizeof(fast_key) % 8 == 0,
               "slots count in units of 8");

/* ---- The ways in. Each stores its result and returns true, or gives up. Only the set may be NULL. */

#ifdef FLAGTEXT_NO_FAST
#define FAST_IS_BUILT(set)                                     false
#define flagtext_build_fast(set)                               true
#define flagtext_fast_long_edit(set, mode, text, length, edit) false
#else
#define FAST_IS_BUILT(set) ((set)->fast != NULL)

/* Returns false if memory ran out. A set that has no name for the fast path gets no tables. */
FLAGTEXT_INTERNAL bool flagtext_build_fast(flagtext_set *set);

/* Picks the parsers for a set whose tables have their count of windows. */
FLAGTEXT_INTERNAL void flagtext_choose_parsers(flagtext_fast *fast, unsigned def_flags);

FLAGTEXT_INTERNAL bool flagtext_fast_long_edit(const flagtext_set *set, fast_mode mode, const char *text,
                                               size_t length, flagtext_edit *edit);
#endif

static inline bool flagtext_fast_text(const flagtext_set *set, fast_mode mode, const char *text, size_t length,
                                      void *result) {
    if (!set || !FAST_IS_BUILT(set))
        return false;
    if ((mode == FAST_SKIP || mode == FAST_EDIT) && length > FAST_BLOCK)
        return flagtext_fast_long_edit(set, mode, text, length, result);
    return set->fast->parse_text[mode](set->fast, text, length, result);
}

static inline bool flagtext_fast_tags(const flagtext_set *set, const char *const *tags, size_t count,
                                      bool skip_unknown, uint64_t *mask) {
    return set && FAST_IS_BUILT(set) && set->fast->parse_tags &&
           set->fast->parse_tags(set->fast, tags, count, skip_unknown, mask);
}

/* Whether the options are valid and leave the words as the fast path reads them. */
static inline bool flagtext_suits_fast(const flagtext_options *options) {
    return !(flagtext_flags_of(options) & ~(unsigned)FLAGTEXT_MASK_OPTIONS);
}

/* ---- Reading the tables */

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
