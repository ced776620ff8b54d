/* The fast path's first step: a block of text -> a bitmap of its gaps, and a copy that can be read past any
 * word. */
#ifndef FLAGTEXT_FAST_GAPS_H
#define FLAGTEXT_FAST_GAPS_H

#include "fast.h"

/* find_gaps() has a bit for each byte of four pieces of 8 or 16 bytes, set for ASCII white space or a
 * separator.
 *
 * A gap that it misses only makes a word that is no name, which ends the attempt, except when such words are
 * skipped. So for FAST_SKIP it finds the rare gaps too, and sets `*odd` for a byte that might change where the
 * words are: a quote, or one that is not ASCII. */

#ifdef FAST_SSE2
#include <emmintrin.h>

FAST_INLINE __m128i load_vector(const void *at, size_t size) {
    return size == 8 ? _mm_loadl_epi64(at) : _mm_loadu_si128(at);
}

/* The addition makes the five bytes that end with `last` the highest signed ones. */
FAST_INLINE __m128i in_five_up_to(__m128i bytes, char last) {
    return _mm_cmpgt_epi8(_mm_add_epi8(bytes, _mm_set1_epi8((char)(127 - last))), _mm_set1_epi8(127 - 5));
}

FAST_INLINE uint64_t find_gaps(const flagtext_fast *fast, fast_job job, const char *text, const size_t at[4],
                               size_t piece, uint64_t *odd) {
    __m128i bytes[4];
    __m128i gaps[4];
    __m128i high = _mm_setzero_si128();
    FAST_UNROLL
    for (size_t i = 0; i < piece / 4; i++) {
        bytes[i] = piece == 16 ? load_vector(text + at[i], 16)
                               : _mm_unpacklo_epi64(load_vector(text + at[2 * i], 8),
                                                    load_vector(text + at[2 * i + 1], 8));
        __m128i spaces =
            job == FAST_SKIP ? in_five_up_to(bytes[i], ' ') : _mm_cmpeq_epi8(bytes[i], _mm_set1_epi8(' '));
        gaps[i] = _mm_or_si128(in_five_up_to(bytes[i], '\r'), spaces);
        __m128i quotes = _mm_cmpeq_epi8(bytes[i], _mm_set1_epi64x((long long)fast->quotes));
        high = _mm_or_si128(high, _mm_or_si128(bytes[i], quotes));
    }
    if (job == FAST_SKIP)
        *odd |= (unsigned)_mm_movemask_epi8(high);
    for (const char *separator = fast->separators; separator < fast->separators_end; separator += 16) {
        FAST_UNROLL
        for (size_t i = 0; i < piece / 4; i++)
            gaps[i] = _mm_or_si128(gaps[i], _mm_cmpeq_epi8(bytes[i], load_vector(separator, 16)));
    }
    uint64_t bits = 0;
    FAST_UNROLL
    for (size_t i = 0; i < piece / 4; i++)
        bits |= (uint64_t)(unsigned)_mm_movemask_epi8(gaps[i]) << 16 * i;
    return bits;
}

FAST_INLINE uint64_t find_spaces(const char *block) {
    uint64_t bits = 0;
    FAST_UNROLL
    for (size_t i = 0; i < 64; i += 16)
        bits |= (uint64_t)(unsigned)_mm_movemask_epi8(
                    _mm_cmpeq_epi8(load_vector(block + i, 16), _mm_set1_epi8(' ')))
                << i;
    return bits;
}
#else
/* The sum sets the top bit of every byte that is not 0, and the product gathers those bits in its top byte. */
FAST_INLINE uint64_t find_spaces(const char *block) {
    uint64_t bits = 0;
    FAST_UNROLL
    for (size_t i = 0; i < 64; i += 8) {
        uint64_t bytes = load_bytes(block + i, 8) ^ EACH_BYTE * ' ';
        uint64_t others = (((bytes & EACH_BYTE * 0x7f) + EACH_BYTE * 0x7f) | bytes) & EACH_BYTE * 0x80;
        bits |= others * UINT64_C(0x0002040810204081) >> 56 << i;
    }
    return ~bits;
}

FAST_INLINE uint64_t find_gaps(const flagtext_fast *fast, fast_job job, const char *text, const size_t at[4],
                               size_t piece, uint64_t *odd) {
    uint64_t bits = 0;
    uint64_t high = 0;
    FAST_UNROLL
    for (size_t i = 0; i < 4 * piece; i += 8) {
        const char *from = text + at[i / piece] + i % piece;
        uint64_t gaps = 0;
        FAST_UNROLL
        for (size_t byte = 1; byte <= 8; byte++)
            gaps = 2 * gaps + fast->is_gap[(unsigned char)from[8 - byte]];
        bits |= gaps << i;
        /* Among ASCII bytes, the subtraction borrows only where there was a quote. */
        uint64_t bytes = load_bytes(from, 8);
        high |= bytes | ((bytes ^ fast->quotes) - EACH_BYTE);
    }
    if (job == FAST_SKIP)
        *odd |= high & EACH_BYTE << 7;
    return bits;
}
#endif

FAST_INLINE const char *copy_head(char copy[8], const char *text, size_t size) {
    uint64_t head = load_head(text, size);
    uint64_t in_memory_order = load_bytes((const char *)&head, 8);
    return memcpy(copy, &in_memory_order, 8);
}

/* Copies a block of one to four times `piece` bytes, and returns its gaps. All past its end is gap. No load
 * leaves the block: the four pieces overlap as much as its size needs. */
FAST_INLINE uint64_t take_pieces(const flagtext_fast *fast, fast_job job, const char *text, size_t size,
                                 size_t piece, char *copy, uint64_t *odd) {
    size_t last = size - piece;
    const size_t at[4] = {0, flagtext_least(piece, last), flagtext_least(2 * piece, last), last};
    uint64_t gaps = find_gaps(fast, job, text, at, piece, odd);
    FAST_UNROLL
    for (size_t i = 0; i < 4; i++)
        memcpy(copy + at[i], text + at[i], piece);
    /* The bits before the last piece come from pieces that did not have to move. */
    return (gaps & ((UINT64_C(1) << last) - 1)) | (gaps >> 3 * piece | UINT64_MAX << piece) << last;
}

/* The same for a block of any size. What follows it in the copy is cleared only so that it is initialised. */
FAST_INLINE uint64_t take_block(const flagtext_fast *fast, fast_job job, const char *text, size_t size,
                                char *copy, size_t windows, uint64_t *odd) {
    memset(copy + size, 0, 8 * windows);
    if (size >= 8)
        return size > 32 ? take_pieces(fast, job, text, size, 16, copy, odd)
                         : take_pieces(fast, job, text, size, 8, copy, odd);
    copy_head(copy, text, size);
    return find_gaps(fast, job, copy, (const size_t[4]){0}, 8, odd) | UINT64_MAX << size;
}

#endif
