/* Arithmetic on bits and bytes, which knows nothing of flags. */
#ifndef FLAGTEXT_BITS_H
#define FLAGTEXT_BITS_H

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

/* Hints for the compiler. What is COLD runs seldom, as on a failure, and is compiled for size. An
 * unoptimised build must not inline, or each copy's variables would add to one huge stack frame. */
#if defined(__GNUC__) && defined(__OPTIMIZE__)
#define FAST_INLINE            static inline __attribute__((always_inline))
#define FAST_APART             static __attribute__((noinline))
#define FLAGTEXT_COLD          __attribute__((cold))
#define FAST_RARELY(condition) __builtin_expect(!!(condition), 0)
#else
#define FAST_INLINE static inline
#define FAST_APART  static
#define FLAGTEXT_COLD
#define FAST_RARELY(condition) (condition)
#endif
#if defined(__GNUC__) && __GNUC__ >= 8 && !defined(__clang__)
#define FAST_UNROLL _Pragma("GCC unroll 16")
#else
#define FAST_UNROLL
#endif

#define EACH_BYTE UINT64_C(0x0101010101010101)

static inline size_t flagtext_least(size_t a, size_t b) {
    return a < b ? a : b;
}

static inline unsigned flagtext_count_bits(uint64_t bits) {
    bits -= bits >> 1 & 0x55 * EACH_BYTE;
    bits = (bits & 0x33 * EACH_BYTE) + (bits >> 2 & 0x33 * EACH_BYTE);
    return (unsigned)(((bits + (bits >> 4)) & 0x0f * EACH_BYTE) * EACH_BYTE >> 56);
}

/* For these two, `bits` must not be 0. */
static inline unsigned flagtext_lowest_bit(uint64_t bits) {
#ifdef __GNUC__
    return (unsigned)__builtin_ctzll(bits);
#else
    return flagtext_count_bits(~bits & (bits - 1));
#endif
}

static inline unsigned flagtext_highest_bit(uint64_t bits) {
#ifdef __GNUC__
    return 63 ^ (unsigned)__builtin_clzll(bits);
#else
    unsigned index = 0;
    while (bits >>= 1)
        index++;
    return index;
#endif
}

/* Whether the bits are those of a negative int that was widened. */
static inline bool flagtext_is_negative_int(uint64_t bits) {
    return ~bits <= INT32_MAX;
}

/* A step of a hash: each bit of the input reaches the top bits of the result. */
static inline uint64_t flagtext_mix(uint64_t bits) {
    const uint64_t odd = UINT64_C(0x9e3779b97f4a7c15);
    bits *= odd;
    return (bits ^ bits >> 32) * odd;
}

/* ASCII lower case, whatever the locale. */
static inline uint32_t flagtext_lower(uint32_t c) {
    return c | (uint32_t)(c - 'A' < 26) << 5;
}

/* Up to 8 bytes, the first in the lowest bits on any machine. Compilers see through the test. */
static inline uint64_t load_bytes(const char *at, size_t size) {
    const uint64_t one = 1;
    uint64_t value = 0;
    if (*(const char *)&one)
        memcpy(&value, at, size);
    else
        for (size_t i = 0; i < size; i++)
            value |= (uint64_t)(unsigned char)at[i] << 8 * i;
    return value;
}

/* The first 8 of `size` bytes, or all of them and then zeros. Only the rare tiny size takes a branch. */
static inline uint64_t load_head(const char *text, size_t size) {
    if (size < 4)
        return size ? load_bytes(text, 1) | load_bytes(text + size / 2, 1) << 8 * (size / 2) |
                          load_bytes(text + size - 1, 1) << 8 * (size - 1)
                    : 0;
    size_t more = flagtext_least(size, 8) - 4;
    return load_bytes(text, 4) | load_bytes(text + more, 4) << 8 * more;
}

#endif
