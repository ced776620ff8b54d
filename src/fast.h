/* The fast path's tables, which fast_table.c builds and fast.c reads. fast.c explains the idea. */
#ifndef FLAGTEXT_FAST_H
#define FLAGTEXT_FAST_H

#include "internal.h"

#include <string.h>

/* The loops are written once, for any count of windows; these make the compiler specialise them. */
#ifdef __GNUC__
#define FAST_INLINE static inline __attribute__((always_inline))
#define FAST_APART  static __attribute__((noinline))
#else
#define FAST_INLINE static inline
#define FAST_APART  static
#endif
#if defined(__GNUC__) && __GNUC__ >= 8 && !defined(__clang__)
#define FAST_UNROLL _Pragma("GCC unroll 16")
#else
#define FAST_UNROLL
#endif

/* A word is seen as windows of 8 bytes. A block of text has one byte less than its bitmap has bits. */
enum { FAST_WINDOWS = 5, FAST_NAME = 8 * FAST_WINDOWS, FAST_BLOCK = 63 };

/* A key is an array of uint64_t: the bits that a name turns on and off, then the name's windows, then as many
 * masks of the bits in them that matter. That leaves out the padding, and the case bit of letters only. */
enum { KEY_ONES, KEY_ZEROS, KEY_TEXT };

/* The hash for the words of one length. */
typedef struct fast_row {
    uint64_t factors[FAST_WINDOWS]; /* shifted up, so that the bytes after a word multiply away */
    uint64_t shift;
    const uint32_t *slots; /* each is a key's offset in bytes from the flagtext_fast */
    uint64_t unused;       /* a row of 64 bytes is found with one shift */
} fast_row;

struct flagtext_fast {
    fast_row rows[FAST_BLOCK + 1];
    char separators[32][16]; /* the set's own, each 16 times over */
    size_t separator_count;
    size_t windows;  /* 1, 2, 3 or FAST_WINDOWS, by the longest name */
    uint64_t fold;   /* the bits of a window that the hash looks at */
    bool complete;   /* every name has a slot, so a miss is an unknown word */
    uint64_t keys[]; /* and after them the slots */
};

FAST_INLINE size_t least(size_t a, size_t b) {
    return a < b ? a : b;
}

/* Up to 8 bytes, the first in the lowest bits on any machine. Compilers see through the test. */
FAST_INLINE uint64_t load_bytes(const char *at, size_t size) {
    const uint64_t one = 1;
    uint64_t value = 0;
    if (*(const char *)&one)
        memcpy(&value, at, size);
    else
        for (size_t i = 0; i < size; i++)
            value |= (uint64_t)(unsigned char)at[i] << 8 * i;
    return value;
}

FAST_INLINE size_t slot_of(const flagtext_fast *fast, const fast_row *row, const uint64_t *window,
                           size_t windows) {
    uint64_t hash = 0;
    FAST_UNROLL
    for (size_t i = 0; i < windows; i++)
        hash += (window[i] & fast->fold) * row->factors[i];
    return (size_t)(hash >> row->shift);
}

#endif
