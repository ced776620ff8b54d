/* The fast path, which stands in front of the general loop and can only succeed or give up.
 *
 * On varied input a parser's time goes into mispredicted branches, so this one never branches on what a word
 * is. Text is read a block at a time, and a bitmap of the block's separators gives each word's start and
 * length. The length picks a hash that has no collisions (fast_table.c), so there is one name that the word can
 * be. The differences from that name are ORed together over all the words and tested once. So are the bits that
 * the words turn on and off, since a bit that is both is a conflict.
 *
 * Whatever else there is ends up as a word that matches no name: a typo, a number, a name of over 40 bytes,
 * or two names joined by a space that is not ASCII. The general loop then starts again from the beginning,
 * and it alone makes errors and calls callbacks.
 *
 * No load leaves the text. Its last block is copied into a buffer with room to read past any word, as four
 * pieces that overlap as much as its size needs. */
#include "fast.h"

/* Calls a function with the count of windows as a constant, so that its loops unroll. */
#define SPECIALISED(windows, function, ...)                                                                    \
    ((windows) == 1   ? function(__VA_ARGS__, 1)                                                               \
     : (windows) == 2 ? function(__VA_ARGS__, 2)                                                               \
     : (windows) == 3 ? function(__VA_ARGS__, 3)                                                               \
                      : function(__VA_ARGS__, FAST_WINDOWS))

/* The first 8 of `size` bytes, or all of them and then zeros. Only the rare tiny size takes a branch. */
FAST_INLINE uint64_t load_head(const char *text, size_t size) {
    if (size < 4)
        return size ? load_bytes(text, 1) | load_bytes(text + size / 2, 1) << 8 * (size / 2) |
                          load_bytes(text + size - 1, 1) << 8 * (size - 1)
                    : 0;
    size_t more = least(size, 8) - 4;
    return load_bytes(text, 4) | load_bytes(text + more, 4) << 8 * more;
}

/* The one key that a word can match. */
FAST_INLINE const uint64_t *key_for(const flagtext_fast *fast, size_t length, const uint64_t *window,
                                    size_t windows) {
    const fast_row *row = &fast->rows[length];
    return (const void *)((const char *)fast + row->slots[slot_of(fast, row, window, windows)]);
}

FAST_INLINE uint64_t difference(const uint64_t *key, const uint64_t *window, size_t windows) {
    uint64_t bits = 0;
    FAST_UNROLL
    for (size_t i = 0; i < windows; i++)
        bits |= (window[i] ^ key[KEY_TEXT + i]) & key[KEY_TEXT + windows + i];
    return bits;
}

/* ---- What has two versions.
 *
 * find_gaps() has a bit for each byte of four pieces of 8 or 16 bytes, set for a separator.
 * A fast_sum adds up the words that add_word() gives it, and is_sound() if they all matched and agreed. */

#if !defined(FLAGTEXT_NO_SIMD) && (defined(__SSE2__) || defined(_M_X64))
#include <emmintrin.h>

FAST_INLINE __m128i load_vector(const void *at, size_t size) {
    return size == 8 ? _mm_loadl_epi64(at) : _mm_loadu_si128(at);
}

FAST_INLINE uint64_t find_gaps(const flagtext_set *set, const char *text, const size_t at[4], size_t piece) {
    __m128i bytes[4];
    __m128i gaps[4];
    FAST_UNROLL
    for (size_t i = 0; i < piece / 4; i++) {
        bytes[i] = piece == 16 ? load_vector(text + at[i], 16)
                               : _mm_unpacklo_epi64(load_vector(text + at[2 * i], 8),
                                                    load_vector(text + at[2 * i + 1], 8));
        /* The addition makes the five bytes from \t to \r the highest signed ones. */
        __m128i controls =
            _mm_cmpgt_epi8(_mm_add_epi8(bytes[i], _mm_set1_epi8(127 - '\r')), _mm_set1_epi8(127 - 5));
        gaps[i] = _mm_or_si128(controls, _mm_cmpeq_epi8(bytes[i], _mm_set1_epi8(' ')));
    }
    for (size_t s = 0; s < set->fast->separator_count; s++) {
        FAST_UNROLL
        for (size_t i = 0; i < piece / 4; i++)
            gaps[i] =
                _mm_or_si128(gaps[i], _mm_cmpeq_epi8(bytes[i], load_vector(set->fast->separators[s], 16)));
    }
    uint64_t bits = 0;
    FAST_UNROLL
    for (size_t i = 0; i < piece / 4; i++)
        bits |= (uint64_t)(unsigned)_mm_movemask_epi8(gaps[i]) << 16 * i;
    return bits;
}

typedef struct fast_sum {
    __m128i ones_and_zeros, differences;
} fast_sum;

FAST_INLINE void add_word(fast_sum *sum, const uint64_t *key, const char *word, const uint64_t *window,
                          size_t windows) {
    (void)window;
    sum->ones_and_zeros = _mm_or_si128(sum->ones_and_zeros, load_vector(&key[KEY_ONES], 16));
    FAST_UNROLL
    for (size_t i = 0; i < windows; i += 2) {
        size_t size = i + 1 < windows ? 16 : 8;
        __m128i bits = _mm_xor_si128(load_vector(word + 8 * i, size), load_vector(&key[KEY_TEXT + i], size));
        bits = _mm_and_si128(bits, load_vector(&key[KEY_TEXT + windows + i], size));
        sum->differences = _mm_or_si128(sum->differences, bits);
    }
}

FAST_INLINE bool is_sound(const fast_sum *sum) {
    __m128i conflicts = _mm_and_si128(sum->ones_and_zeros, _mm_srli_si128(sum->ones_and_zeros, 8));
    return _mm_movemask_epi8(_mm_cmpeq_epi8(_mm_or_si128(conflicts, sum->differences), _mm_setzero_si128())) ==
           0xffff;
}
#else
FAST_INLINE uint64_t find_gaps(const flagtext_set *set, const char *text, const size_t at[4], size_t piece) {
    uint64_t bits = 0;
    FAST_UNROLL
    for (size_t i = 0; i < 4 * piece; i += 8) {
        const char *from = text + at[i / piece] + i % piece;
        uint64_t gaps = 0;
        FAST_UNROLL
        for (size_t byte = 1; byte <= 8; byte++)
            gaps = 2 * gaps + (set->roles[(unsigned char)from[8 - byte]] & FLAGTEXT_BYTE_GAP);
        bits |= gaps << i;
    }
    return bits;
}

typedef struct fast_sum {
    uint64_t ones, zeros, differences;
} fast_sum;

FAST_INLINE void add_word(fast_sum *sum, const uint64_t *key, const char *word, const uint64_t *window,
                          size_t windows) {
    (void)word;
    sum->ones |= key[KEY_ONES];
    sum->zeros |= key[KEY_ZEROS];
    sum->differences |= difference(key, window, windows);
}

FAST_INLINE bool is_sound(const fast_sum *sum) {
    return !(sum->differences | (sum->ones & sum->zeros));
}
#endif

/* ---- Text */

/* Copies a block of one to four times `piece` bytes, and returns its gaps. All past its end is gap. */
FAST_INLINE uint64_t take_pieces(const flagtext_set *set, const char *text, size_t size, size_t piece,
                                 char *copy) {
    size_t last = size - piece;
    const size_t at[4] = {0, least(piece, last), least(2 * piece, last), last};
    uint64_t gaps = find_gaps(set, text, at, piece);
    FAST_UNROLL
    for (size_t i = 0; i < 4; i++)
        memcpy(copy + at[i], text + at[i], piece);
    /* The bits before the last piece come from pieces that did not have to move. */
    return (gaps & ((UINT64_C(1) << last) - 1)) | (gaps >> 3 * piece | UINT64_MAX << piece) << last;
}

/* The same for a block of any size. What follows it in the copy is cleared only so that it is initialised. */
FAST_INLINE uint64_t take_block(const flagtext_set *set, const char *text, size_t size, char *copy,
                                size_t windows) {
    memset(copy + size, 0, 8 * windows);
    if (size >= 8)
        return size >= 32 ? take_pieces(set, text, size, 16, copy) : take_pieces(set, text, size, 8, copy);
    uint64_t head = load_head(text, size);
    uint64_t in_memory_order = load_bytes((const char *)&head, 8);
    memcpy(copy, &in_memory_order, 8);
    return find_gaps(set, copy, (const size_t[4]){0}, 8) | UINT64_MAX << size;
}

FAST_INLINE void add_words(fast_sum *sum, const flagtext_fast *fast, const char *copy, uint64_t gaps,
                           size_t windows) {
    uint64_t after_gap = gaps << 1 | 1;
    for (uint64_t starts = ~gaps & after_gap, ends = gaps & ~after_gap; ends;
         starts &= starts - 1, ends &= ends - 1) {
        size_t start = flagtext_lowest_bit(starts);
        uint64_t window[FAST_WINDOWS];
        FAST_UNROLL
        for (size_t i = 0; i < windows; i++)
            window[i] = load_bytes(copy + start + 8 * i, 8);
        add_word(sum, key_for(fast, flagtext_lowest_bit(ends) - start, window, windows), copy + start, window,
                 windows);
    }
}

FAST_INLINE bool finish_sum(const fast_sum *sum, uint64_t *mask) {
    if (!is_sound(sum))
        return false;
    memcpy(mask, sum, sizeof *mask); /* the ones come first in both versions */
    return true;
}

FAST_INLINE bool scan_block(const flagtext_set *set, const char *text, size_t length, uint64_t *mask,
                            size_t windows) {
    char copy[FAST_BLOCK + FAST_NAME];
    fast_sum sum;
    memset(&sum, 0, sizeof sum);
    add_words(&sum, set->fast, copy, take_block(set, text, length, copy, windows), windows);
    return finish_sum(&sum, mask);
}

/* All blocks but the last are read in place. A block's words wait until the next block has been read, which
 * gives the processor other work for when it mispredicts how many there are. */
FAST_INLINE bool scan_blocks(const flagtext_set *set, const char *text, size_t length, uint64_t *mask,
                             size_t windows) {
    const char *waiting = text;
    uint64_t waiting_gaps = UINT64_MAX;
    fast_sum sum;
    memset(&sum, 0, sizeof sum);
    while (length > FAST_BLOCK) {
        uint64_t gaps = find_gaps(set, text, (const size_t[4]){0, 16, 32, 48}, 16);
        /* Left to the next block are the words whose windows would pass the text's end, and the word after the
         * last gap, which may go on. */
        uint64_t late_gaps = gaps & UINT64_MAX << least(length - 8 * windows, FAST_BLOCK);
        gaps &= late_gaps ^ (late_gaps - 1); /* up to the first of them */
        if (!gaps || !is_sound(&sum))
            return false;
        unsigned last_gap = flagtext_highest_bit(gaps);
        add_words(&sum, set->fast, waiting, waiting_gaps, windows);
        waiting = text;
        waiting_gaps = gaps | UINT64_MAX << last_gap;
        text += last_gap + 1;
        length -= last_gap + 1;
    }
    char copy[FAST_BLOCK + FAST_NAME];
    uint64_t gaps = take_block(set, text, length, copy, windows);
    add_words(&sum, set->fast, waiting, waiting_gaps, windows);
    add_words(&sum, set->fast, copy, gaps, windows);
    return finish_sum(&sum, mask);
}

/* Kept apart, so that short text does not pay for the registers that long text needs. */
FAST_APART bool scan_long_text(const flagtext_set *set, const char *text, size_t length, uint64_t *mask) {
    return SPECIALISED(set->fast->windows, scan_blocks, set, text, length, mask);
}

bool flagtext_fast_text(const flagtext_set *set, const char *text, size_t length, uint64_t *mask) {
    if (length > FAST_BLOCK)
        return scan_long_text(set, text, length, mask);
    return SPECIALISED(set->fast->windows, scan_block, set, text, length, mask);
}

/* ---- Tags */

/* Loads a tag's windows straight from it, and returns its length, capped to the rows. */
FAST_INLINE size_t load_tag(const char *tag, uint64_t *window, size_t windows) {
    size_t length = strlen(tag);
    window[0] = load_head(tag, length + 1);
    static const char blank[8];
    const char *const sources[] = {tag, blank};
    FAST_UNROLL
    for (size_t i = 1; i < windows; i++) {
        size_t at = least(8 * i, length - least(length, 8));
        window[i] = load_bytes(sources[length < 8] + at, 8) >> (8 * (8 * i - at) & 63);
    }
    return least(length, FAST_BLOCK);
}

FAST_INLINE bool scan_tags(const flagtext_fast *fast, const char *const *tags, size_t count, bool skip_unknown,
                           uint64_t *mask, size_t windows) {
    uint64_t ones = 0;
    uint64_t zeros = 0;
    /* An unknown tag takes a key with no bits if it is to be skipped, and else the vacant key, which fails. */
    static const uint64_t no_bits[KEY_TEXT];
    const uint64_t *either[2] = {skip_unknown && fast->complete ? no_bits : fast->keys};
    for (const char *const *tag = tags; tag < tags + count; tag++) {
        if (!*tag)
            return false;
        uint64_t window[FAST_WINDOWS];
        const uint64_t *key = key_for(fast, load_tag(*tag, window, windows), window, windows);
        either[1] = key;
        key = either[!difference(key, window, windows)]; /* ?: would become a branch */
        ones |= key[KEY_ONES];
        zeros |= key[KEY_ZEROS];
    }
    if (ones & zeros)
        return false;
    *mask = ones;
    return true;
}

bool flagtext_fast_tags(const flagtext_set *set, const char *const *tags, size_t count, bool skip_unknown,
                        uint64_t *mask) {
    return SPECIALISED(set->fast->windows, scan_tags, set->fast, tags, count, skip_unknown, mask);
}
