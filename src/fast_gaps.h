/* Text -> a bitmap with a bit for each byte that lies between words. It has an SSE2 and a portable version.
 *
 *   store_gaps()    notes what a set's gaps are: ASCII white space, and its separators
 *   find_gaps()     the gaps among 64 bytes
 *   take_block()    the gaps of up to FAST_BLOCK bytes, where all past the end is gap. It also makes a copy,
 *                   with room to read past any word. No load leaves the text.
 *
 * A rare gap may be missed. That only makes an unknown word, which ends the attempt, except when such
 * words are skipped. For that, pass `odd`: all ASCII gaps are then found, and `*odd` is set for a byte that
 * might change where the words are: a quote, or one that is not ASCII.
 *
 * NULL rules are IMAP's: only the space is a gap, and all other bytes below `*` but `$` are odd. That takes in
 * the brackets and the quote. */
#ifndef FLAGTEXT_FAST_GAPS_H
#define FLAGTEXT_FAST_GAPS_H

#include "set.h"

#if !defined(FLAGTEXT_NO_SIMD) && (defined(__SSE2__) || (defined(_M_X64) && !defined(_M_ARM64EC)) ||           \
                                   (defined(_M_IX86_FP) && _M_IX86_FP >= 2))
#define FAST_SSE2
#endif

/* A block of text has one byte less than its bitmap has bits. */
enum { FAST_BLOCK = 63 };

typedef struct gap_rules {
    uint64_t quotes; /* the quote 8 times over; in a set without QUOTES, DEL, which no name has */
#ifdef FAST_SSE2
    char spaces[16]; /* or tabs, in a set with SPACES */
    size_t separator_count;
    char separators[32][16]; /* the set's own, each 16 times over. ASCII has 32 punctuation marks. */
#else
    bool is_gap[256];
#endif
} gap_rules;

static inline void store_gaps(const flagtext_set *set, gap_rules *rules) {
    rules->quotes = EACH_BYTE * (set->flags & FLAGTEXT_DEF_QUOTES ? '"' : 0x7f);
#ifdef FAST_SSE2
    memset(rules->spaces, set->flags & FLAGTEXT_DEF_SPACES ? '\t' : ' ', 16);
    rules->separator_count = 0;
    for (int c = '!'; c <= '~'; c++)
        if (set->roles[c] & FLAGTEXT_BYTE_GAP)
            memset(rules->separators[rules->separator_count++], c, 16);
#else
    for (size_t c = 0; c < sizeof rules->is_gap; c++)
        rules->is_gap[c] = set->roles[c] & FLAGTEXT_BYTE_GAP;
#endif
}

FAST_INLINE const char *copy_head(char copy[8], const char *text, size_t size, uint64_t filling) {
    uint64_t head = load_head(text, size) | (filling ? filling << 8 * size : 0);
    uint64_t in_memory_order = load_bytes((const char *)&head, 8);
    return memcpy(copy, &in_memory_order, 8);
}

#ifdef FAST_SSE2
#include <emmintrin.h>

FAST_INLINE __m128i load_vector(const void *at, size_t size) {
    return size == 8 ? _mm_loadl_epi64(at) : _mm_loadu_si128(at);
}

/* The addition makes the five bytes that end with `last` the highest signed ones. */
FAST_INLINE __m128i in_five_up_to(__m128i bytes, char last) {
    return _mm_cmpgt_epi8(_mm_add_epi8(bytes, _mm_set1_epi8((char)(127 - last))), _mm_set1_epi8(127 - 5));
}

/* A bit for each byte of four pieces of 8 or 16 bytes. */
FAST_INLINE uint64_t find_gaps_in_pieces(const gap_rules *rules, const char *text, const size_t at[4],
                                         size_t piece, uint64_t *odd) {
    __m128i bytes[4];
    __m128i gaps[4];
    __m128i high = _mm_setzero_si128();
    FAST_UNROLL
    for (size_t i = 0; i < piece / 4; i++) {
        bytes[i] = piece == 16 ? load_vector(text + at[i], 16)
                               : _mm_unpacklo_epi64(load_vector(text + at[2 * i], 8),
                                                    load_vector(text + at[2 * i + 1], 8));
        if (!rules) {
            gaps[i] = _mm_cmpeq_epi8(bytes[i], _mm_set1_epi8(' '));
            __m128i usual = _mm_or_si128(gaps[i], _mm_cmpeq_epi8(bytes[i], _mm_set1_epi8('$')));
            high = _mm_or_si128(high, _mm_andnot_si128(usual, _mm_cmplt_epi8(bytes[i], _mm_set1_epi8('*'))));
            continue;
        }
        __m128i spaces =
            odd ? in_five_up_to(bytes[i], ' ') : _mm_cmpeq_epi8(bytes[i], load_vector(rules->spaces, 16));
        gaps[i] = _mm_or_si128(in_five_up_to(bytes[i], '\r'), spaces);
        __m128i quotes = _mm_cmpeq_epi8(bytes[i], _mm_set1_epi64x((long long)rules->quotes));
        high = _mm_or_si128(high, _mm_or_si128(bytes[i], quotes));
    }
    if (odd)
        *odd |= (unsigned)_mm_movemask_epi8(high);
    for (size_t s = 0; rules && s < rules->separator_count; s++) {
        FAST_UNROLL
        for (size_t i = 0; i < piece / 4; i++)
            gaps[i] = _mm_or_si128(gaps[i], _mm_cmpeq_epi8(bytes[i], load_vector(rules->separators[s], 16)));
    }
    uint64_t bits = 0;
    FAST_UNROLL
    for (size_t i = 0; i < piece / 4; i++)
        bits |= (uint64_t)(unsigned)_mm_movemask_epi8(gaps[i]) << 16 * i;
    return bits;
}

FAST_INLINE uint64_t find_gaps(const gap_rules *rules, const char *block, uint64_t *odd) {
    return find_gaps_in_pieces(rules, block, (const size_t[4]){0, 16, 32, 48}, 16, odd);
}

/* For a block of one to four times `piece` bytes. The four pieces overlap as much as its size needs. */
FAST_INLINE uint64_t take_pieces(const gap_rules *rules, const char *text, size_t size, size_t piece,
                                 char *copy, uint64_t *odd) {
    size_t last = size - piece;
    const size_t at[4] = {0, flagtext_least(piece, last), flagtext_least(2 * piece, last), last};
    uint64_t gaps = find_gaps_in_pieces(rules, text, at, piece, odd);
    FAST_UNROLL
    for (size_t i = 0; i < 4; i++)
        memcpy(copy + at[i], text + at[i], piece);
    /* The bits before the last piece come from pieces that did not have to move. */
    return (gaps & ((UINT64_C(1) << last) - 1)) | (gaps >> 3 * piece | UINT64_MAX << piece) << last;
}

FAST_INLINE uint64_t take_block(const gap_rules *rules, const char *text, size_t size, char *copy,
                                uint64_t *odd) {
    if (size >= 8)
        return size > 32 ? take_pieces(rules, text, size, 16, copy, odd)
                         : take_pieces(rules, text, size, 8, copy, odd);
    return find_gaps_in_pieces(rules, copy_head(copy, text, size, EACH_BYTE * ' '), (const size_t[4]){0}, 8,
                               odd) |
           UINT64_MAX << size;
}
#else
/* Each sum leaves its answer in the top bit of every ASCII byte, and the product gathers those bits. The
 * subtraction borrows only where there was a quote. */
FAST_INLINE uint64_t find_eight_gaps(const gap_rules *rules, const char *text, uint64_t *odd) {
    uint64_t bytes = load_bytes(text, 8);
    if (!rules && odd) {
        uint64_t no_space = (bytes ^ EACH_BYTE * ' ') + EACH_BYTE * 0x7f;
        uint64_t no_dollar = (bytes ^ EACH_BYTE * '$') + EACH_BYTE * 0x7f;
        *odd |= (bytes | (no_space & no_dollar & ~(bytes + EACH_BYTE * (0x80 - '*')))) & EACH_BYTE * 0x80;
        return (~no_space & EACH_BYTE * 0x80) * UINT64_C(0x0002040810204081) >> 56;
    }
    uint64_t gaps = 0;
    FAST_UNROLL
    for (size_t byte = 1; byte <= 8; byte++)
        gaps = 2 * gaps + rules->is_gap[(unsigned char)text[8 - byte]];
    if (odd)
        *odd |= (bytes | ((bytes ^ rules->quotes) - EACH_BYTE)) & EACH_BYTE * 0x80;
    return gaps;
}

FAST_INLINE uint64_t find_gaps(const gap_rules *rules, const char *block, uint64_t *odd) {
    uint64_t bits = 0;
    FAST_UNROLL
    for (size_t i = 0; i < 64; i += 8)
        bits |= find_eight_gaps(rules, block + i, odd) << i;
    return bits;
}

/* Here each byte costs, so a loop over just the pieces that there are beats four pieces with no branch. */
FAST_INLINE uint64_t take_block(const gap_rules *rules, const char *text, size_t size, char *copy,
                                uint64_t *odd) {
    if (size < 8)
        text = copy_head(copy, text, size, EACH_BYTE * ' ');
    size_t last = size - flagtext_least(size, 8);
    uint64_t gaps = 0;
    for (size_t next = 0;; next += 8) {
        size_t at = flagtext_least(next, last);
        gaps |= find_eight_gaps(rules, text + at, odd) << at;
        memmove(copy + at, text + at, 8);
        if (at == last)
            return gaps | UINT64_MAX << size;
    }
}
#endif

#endif
