/* The fast path, which stands in front of the general loop and can only succeed or give up.
 *
 * On varied input a parser's time goes into mispredicted branches, so this one never branches on what a word
 * is. Text is read a block at a time, and a bitmap of the block's gaps (fast_gaps.h) gives each word's start
 * and length. The length picks a hash that has no collisions (fast_table.c), so there is one name that the word
 * can be. The differences from that name are ORed together over all the words and tested once. So are the bits
 * that the words turn on and off, since a bit that is both is a conflict.
 *
 * Whatever else there is ends up as a word that matches no name: a typo, a number, a name in quotes or of over
 * 40 bytes, or two names joined by a space that is not ASCII. The general loop then starts again from the
 * beginning, and it alone makes errors and calls callbacks. */
#include "fast_gaps.h"

#ifndef FLAGTEXT_NO_FAST

/* ---- One word. Its windows start every 8 bytes, but none after `last`, so that they can stay inside it. */

#define READ_AHEAD SIZE_MAX /* for `last`, where there is room to read past the word */

/* The one key that a word can match. */
FAST_INLINE const fast_key *key_for(const flagtext_fast *fast, const char *word, size_t length,
                                    size_t windows) {
    size_t slot = slot_of(fast, digest_of(fast, word, length, windows), length);
    return key_in(fast, fast->hashes.slots[length][slot]);
}

FAST_INLINE uint64_t window_difference(const fast_key *key, const char *word, size_t at, size_t windows) {
    return (load_bytes(word + at, 8) ^ load_bytes(key->text + at, 8)) &
           load_bytes(key->text + 8 * windows + at, 8);
}

FAST_INLINE uint64_t difference(const fast_key *key, const char *word, size_t last, size_t windows) {
    uint64_t bits = 0;
    FAST_UNROLL
    for (size_t i = 0; i < windows; i++)
        bits |= window_difference(key, word, flagtext_least(8 * i, last), windows);
    return bits;
}

/* The word's key if it matches, and else `missed`. A ?: would become a branch. */
FAST_INLINE const fast_key *key_or(const fast_key *missed, const flagtext_fast *fast, const char *word,
                                   size_t length, size_t last, size_t windows) {
    const fast_key *either[2] = {missed, key_for(fast, word, length, windows)};
    return either[!difference(either[1], word, last, windows)];
}

/* ---- The words of a block */

typedef struct fast_sum {
    uint64_t ones, zeros;
    uint64_t faults; /* any bit ends the attempt */
#ifdef FAST_SSE2
    __m128i differences; /* likewise */
#endif
} fast_sum;

FAST_INLINE fast_sum empty_sum(const flagtext_fast *fast, fast_mode mode, uint64_t *lanes) {
    if (mode == FAST_LANES)
        memset(lanes, 0, fast->lanes * sizeof *lanes);
    return (fast_sum){.ones = 0};
}

FAST_INLINE void add_differences(fast_sum *sum, const fast_key *key, const char *word, size_t windows) {
#ifdef FAST_SSE2
    FAST_UNROLL
    for (size_t at = 0; at + 16 <= 8 * windows; at += 16) {
        __m128i bits = _mm_xor_si128(load_vector(word + at, 16), load_vector(key->text + at, 16));
        bits = _mm_and_si128(bits, load_vector(key->text + 8 * windows + at, 16));
        sum->differences = _mm_or_si128(sum->differences, bits);
    }
    if (windows % 2)
        sum->faults |= window_difference(key, word, 8 * windows - 8, windows);
#else
    sum->faults |= difference(key, word, READ_AHEAD, windows);
#endif
}

FAST_INLINE bool is_sound(const fast_sum *sum, fast_mode mode, size_t windows) {
    uint64_t faults = sum->faults | (mode == FAST_EDIT    ? 0
                                     : mode == FAST_LANES ? sum->zeros
                                                          : sum->ones & sum->zeros);
#ifdef FAST_SSE2
    if (mode != FAST_SKIP && windows > 1)
        faults |= (unsigned)_mm_movemask_epi8(_mm_cmpeq_epi8(sum->differences, _mm_setzero_si128())) ^ 0xffff;
#else
    (void)windows;
#endif
    return !faults;
}

/* In an edit the last mention of a bit wins, so `zeros` gathers every bit mentioned, to be sorted out at the
 * end. People sign all their words or none, so that branch is cheap; which sign it is must not be one. */
FAST_INLINE void add_signed_word(fast_sum *sum, const flagtext_fast *fast, const char *word, size_t length,
                                 size_t windows) {
    size_t plus = 1;
    /* The codes of + and - are 2 apart, and only the first has bit 1. */
    if (!FAST_RARELY((*word - '+') & ~('-' - '+'))) {
        plus = (size_t)(*word++ >> 1 & 1);
        length--;
    }
    const fast_key *key = key_for(fast, word, length, windows);
    add_differences(sum, key, word, windows);
    uint64_t scope = key->bits[0] | key->bits[1];
    sum->ones = (sum->ones | scope) ^ key->bits[plus];
    sum->zeros |= scope;
    sum->faults |= key->refused[plus];
}

FAST_INLINE void add_word(fast_sum *sum, const flagtext_fast *fast, fast_mode mode, const char *word,
                          size_t length, uint64_t *lanes, size_t windows) {
    const fast_key *key = mode == FAST_SKIP ? key_or(fast->missed, fast, word, length, READ_AHEAD, windows)
                                            : key_for(fast, word, length, windows);
    if (mode != FAST_SKIP)
        add_differences(sum, key, word, windows);
    *(mode == FAST_LANES ? &lanes[key->lane] : &sum->ones) |= key->bits[0];
    sum->zeros |= key->bits[1];
}

FAST_INLINE void add_words(fast_sum *sum, const flagtext_fast *fast, fast_mode mode, const char *block,
                           uint64_t gaps, uint64_t *lanes, size_t windows) {
    uint64_t after_gap = gaps << 1 | 1;
    for (uint64_t starts = ~gaps & after_gap, ends = gaps & ~after_gap; ends;
         starts &= starts - 1, ends &= ends - 1) {
        unsigned start = flagtext_lowest_bit(starts);
        unsigned length = flagtext_lowest_bit(ends) - start;
        if (mode == FAST_EDIT)
            add_signed_word(sum, fast, block + start, length, windows);
        else
            add_word(sum, fast, mode, block + start, length, lanes, windows);
    }
}

FAST_INLINE bool finish_sum(const fast_sum *sum, const flagtext_fast *fast, fast_mode mode, void *result,
                            size_t windows) {
    if (!is_sound(sum, mode, windows))
        return false;
    if (mode == FAST_EDIT || mode == FAST_SKIP)
        *(flagtext_edit *)result = (flagtext_edit){sum->ones, sum->zeros & ~sum->ones};
    else if (mode == FAST_STRICT)
        *(uint64_t *)result = mask_after((flagtext_edit){sum->ones, sum->zeros}, fast->blank);
    return true;
}

/* ---- Text */

/* Most real values are one name, which needs neither a bitmap nor a copy. */
FAST_INLINE bool scan_one_name(const flagtext_fast *fast, const char *text, size_t length, uint64_t *mask,
                               size_t windows) {
    if (!(fast->name_lengths >> length & 1))
        return false;
    char head[8];
    if (length < 8 || windows == 1)
        text = copy_head(head, text, length);
    const fast_key *key = key_for(fast, text, length, windows);
    if (difference(key, text, length - flagtext_least(length, 8), windows) | (key->bits[0] & key->bits[1]))
        return false;
    *mask = mask_after((flagtext_edit){key->bits[0], key->bits[1]}, fast->blank);
    return true;
}

/* What follows the text in the copy is cleared only so that it is initialised. */
FAST_INLINE uint64_t copy_block(fast_sum *sum, const flagtext_fast *fast, fast_mode mode, const char *text,
                                size_t length, char copy[FAST_BLOCK + FAST_NAME], size_t windows) {
    memset(copy + length, 0, 8 * windows);
    return take_block(fast, mode, text, length, copy, &sum->faults);
}

FAST_INLINE bool scan_block(const flagtext_fast *fast, fast_mode mode, const char *text, size_t length,
                            void *result, size_t windows) {
    char copy[FAST_BLOCK + FAST_NAME];
    fast_sum sum = {.ones = 0};
    uint64_t gaps = copy_block(&sum, fast, mode, text, length, copy, windows);
    add_words(&sum, fast, mode, copy, gaps, result, windows);
    return finish_sum(&sum, fast, mode, result, windows);
}

/* A long list is usually written by a program, with one space between words. That can be read with less work,
 * since each space ends a word. Reads as far as every load stays inside the text, and returns the start of the
 * next word. On any other list it leaves a fault in the sum. */
FAST_INLINE const char *add_spaced_words(fast_sum *sum, const flagtext_fast *fast, fast_mode mode,
                                         const char *text, size_t length, uint64_t *lanes, size_t windows) {
    const char *word = text;
    size_t last_block = length - 64 - 8 * windows;
    uint64_t next_spaces = find_spaces(text);
    for (size_t block = 0; block <= last_block && is_sound(sum, mode, windows); block += 64) {
        uint64_t spaces = next_spaces;
        next_spaces = find_spaces(text + flagtext_least(block + 64, last_block));
        /* For a word that began in the block before, this wraps around. */
        unsigned start = (unsigned)(word - (text + block));
        if (!spaces || flagtext_lowest_bit(spaces) - start > FAST_BLOCK) {
            sum->faults = 1;
            break;
        }
        for (; spaces; spaces &= spaces - 1) {
            size_t size = flagtext_lowest_bit(spaces) - start;
            add_word(sum, fast, mode, word, size, lanes, windows);
            word += size + 1;
            start = flagtext_lowest_bit(spaces) + 1;
        }
    }
    return word;
}

/* A block is cut at a gap, so that its words are whole. That is its last gap or, near the end of the `length`
 * bytes that remain, the first after which a word's windows might pass that end. */
FAST_INLINE uint64_t gaps_up_to_cut(uint64_t gaps, size_t length, size_t windows) {
    uint64_t late_gaps = gaps & UINT64_MAX << flagtext_least(length - 8 * windows, FAST_BLOCK);
    return gaps & (late_gaps ^ (late_gaps - 1));
}

/* All blocks but the last are read in place. A block's words wait until the next block's gaps have been found,
 * so that the processor has that work in hand when it mispredicts how many words there are. */
FAST_INLINE bool scan_blocks(const flagtext_fast *fast, fast_mode mode, const char *text, size_t length,
                             void *result, size_t windows) {
    fast_sum sum = empty_sum(fast, mode, result);
    if (length >= 256) {
        const char *rest = add_spaced_words(&sum, fast, mode, text, length, result, windows);
        if (is_sound(&sum, mode, windows)) {
            length -= (size_t)(rest - text);
            text = rest;
        } else {
            sum = empty_sum(fast, mode, result);
        }
    }
    const char *waiting = text;
    uint64_t waiting_gaps = UINT64_MAX;
    while (length > FAST_BLOCK) {
        uint64_t gaps = find_gaps(fast, mode, text, &sum.faults);
        gaps = gaps_up_to_cut(gaps, length, windows);
        if (!gaps || !is_sound(&sum, mode, windows))
            return false;
        add_words(&sum, fast, mode, waiting, waiting_gaps, result, windows);
        unsigned cut = flagtext_highest_bit(gaps);
        waiting = text;
        waiting_gaps = gaps | UINT64_MAX << cut;
        text += cut + 1;
        length -= cut + 1;
    }
    char copy[FAST_BLOCK + FAST_NAME];
    uint64_t gaps = copy_block(&sum, fast, mode, text, length, copy, windows);
    add_words(&sum, fast, mode, waiting, waiting_gaps, result, windows);
    add_words(&sum, fast, mode, copy, gaps, result, windows);
    return finish_sum(&sum, fast, mode, result, windows);
}

/* Long edits, and long text with words to skip, are too rare for copies of their own, and go in pieces. */
bool flagtext_fast_long_edit(const flagtext_set *set, fast_mode mode, const char *text, size_t length,
                             flagtext_edit *edit) {
    flagtext_edit sum = {0, 0};
    for (size_t size; length; text += size, length -= size) {
        size = flagtext_least(length, FAST_BLOCK);
        while (size && size < length && !(set->roles[(unsigned char)text[size]] & FLAGTEXT_BYTE_GAP))
            size--;
        flagtext_edit piece;
        if (!size || !set->fast->parse_text[mode](set->fast, text, size, &piece) ||
            (mode == FAST_SKIP && flagtext_clash(sum, piece)))
            return false;
        sum = chain_edits(sum, piece);
    }
    *edit = sum;
    return true;
}

/* ---- Tags */

FAST_INLINE bool scan_tags(const flagtext_fast *fast, const char *const *tags, size_t count, bool skip_unknown,
                           uint64_t *mask, size_t windows) {
    fast_sum sum = {.ones = 0};
    const fast_key *missed = skip_unknown ? fast->missed : fast->vacant;
    for (const char *const *tag = tags; tag < tags + count; tag++) {
        if (!*tag)
            return false;
        size_t length = strlen(*tag);
        char head[8];
        const char *const either[2] = {copy_head(head, *tag, length + 1), *tag};
        const fast_key *key =
            key_or(missed, fast, either[windows > 1 && length >= 8], flagtext_least(length, FAST_BLOCK),
                   length - flagtext_least(length, 8), windows);
        sum.ones |= key->bits[0];
        sum.zeros |= key->bits[1];
    }
    return finish_sum(&sum, fast, FAST_STRICT, mask, windows);
}

/* ---- The specialised copies, for each count of windows. Each way to read text is a function of its own, so
 * that a short way does not pay for the registers that a longer one needs. */

/* clang-format off */
#define TEXT_PARSER(name, answer) \
    FAST_APART bool name(const flagtext_fast *fast, const char *text, size_t length, void *result) { return answer; }

#define SPECIALISE(n) \
    TEXT_PARSER(skip_##n, scan_block(fast, FAST_SKIP, text, length, result, n)) \
    TEXT_PARSER(edit_##n, scan_block(fast, FAST_EDIT, text, length, result, n)) \
    TEXT_PARSER(block_##n, scan_block(fast, FAST_STRICT, text, length, result, n)) \
    TEXT_PARSER(blocks_##n, scan_blocks(fast, FAST_STRICT, text, length, result, n)) \
    TEXT_PARSER(strict_##n, length > FAST_BLOCK ? blocks_##n(fast, text, length, result) \
                            : scan_one_name(fast, text, length, result, n) || block_##n(fast, text, length, result)) \
    static bool tags_##n(const flagtext_fast *fast, const char *const *tags, size_t count, bool skip, uint64_t *mask) { \
        return scan_tags(fast, tags, count, skip, mask, n); \
    }

SPECIALISE(1)
SPECIALISE(2)
SPECIALISE(3)
SPECIALISE(5)
TEXT_PARSER(lanes_2, scan_blocks(fast, FAST_LANES, text, length, result, 2))
TEXT_PARSER(lanes_5, scan_blocks(fast, FAST_LANES, text, length, result, 5))
TEXT_PARSER(give_up, ((void)fast, (void)text, (void)length, (void)result, false))
/* clang-format on */

#define FOR_WINDOWS(name)                                                                                      \
    (windows == 1 ? name##_1 : windows == 2 ? name##_2 : windows == 3 ? name##_3 : name##_5)

void flagtext_choose_parsers(flagtext_fast *fast, unsigned def_flags) {
    size_t windows = fast->windows;
    for (int mode = 0; mode < FAST_MODES; mode++)
        fast->parse_text[mode] = give_up;
    if (!(def_flags & FLAGTEXT_DEF_WIDE))
        fast->parse_tags = FOR_WINDOWS(tags);
    if (def_flags & (FLAGTEXT_DEF_SPACES | FLAGTEXT_DEF_LETTERS))
        return; /* their words do not lie between gaps */
    if (def_flags & FLAGTEXT_DEF_WIDE) {
        fast->parse_text[FAST_LANES] = windows == 2 ? lanes_2 : lanes_5;
    } else {
        fast->parse_text[FAST_STRICT] = FOR_WINDOWS(strict);
        fast->parse_text[FAST_SKIP] = FOR_WINDOWS(skip);
        fast->parse_text[FAST_EDIT] = FOR_WINDOWS(edit);
    }
}
#endif
