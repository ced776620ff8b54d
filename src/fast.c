/* The fast path, which stands in front of the general loop and can only succeed or give up.
 *
 * On varied input a parser's time goes into mispredicted branches, so this one never branches on what a word
 * is. Text is read a block at a time, and a bitmap of the block's gaps (fast_gaps.h) gives each word's start
 * and length. The length picks a hash that has no collisions (fast_table.c), so there is one name that the word
 * can be. The differences from that name are ORed together over all the words and tested once. So are the bits
 * that the words turn on and off, since a bit that is both is a conflict.
 *
 * Anything else ends up as a word that matches no name: a typo, a number, a name in quotes or of over
 * 40 bytes, or two names joined by a space that is not ASCII. The general loop then starts again from the
 * beginning, and it alone makes errors and calls callbacks. */
#include "fast_table.h"

/* ---- One word. Its windows start every 8 bytes, but none after `last`, so that they can stay inside it. */

#define READ_AHEAD SIZE_MAX /* for `last`, where there is room to read past the word */

/* The one key that a word can match. */
FAST_INLINE const fast_key *key_for(const fast_tables *fast, const char *word, size_t length, size_t windows) {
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

/* ---- Adding words up */

/* FAST_STRICT in a set with SPACES. A word may have one space in front; with more it matches no key. */
#define FAST_LABELS FAST_MODES

typedef struct fast_sum {
    uint64_t ones, zeros;
    uint64_t faults; /* any bit ends the attempt */
#ifdef FAST_SSE2
    __m128i differences; /* likewise */
#endif
} fast_sum;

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

/* People sign all their words or none, so that branch is cheap; which sign it is must not be one. The codes of
 * + and - are 2 apart, and only the first has bit 1. */
FAST_INLINE void add_word(fast_sum *sum, const fast_tables *fast, const char *word, size_t length,
                          uint64_t *lanes, fast_mode mode, size_t windows) {
    size_t lead = mode == FAST_LABELS && *word == ' ';
    size_t plus = 1;
    if (mode == FAST_EDIT && !FAST_RARELY((*word - '+') & ~('-' - '+'))) {
        lead = 1;
        plus = (size_t)(*word >> 1 & 1);
    }
    word += lead;
    length -= lead;
    const fast_key *key = key_for(fast, word, length, windows);
    /* All ones or 0, since a test of the match would become a branch. */
    uint64_t counted = 0 - (uint64_t)(mode != FAST_SKIP || !difference(key, word, READ_AHEAD, windows));
    if (mode != FAST_SKIP)
        add_differences(sum, key, word, windows);
    if (mode == FAST_EDIT) { /* the last mention of a bit wins, so `zeros` gathers every bit mentioned */
        sum->ones = (sum->ones | key->bits[0] | key->bits[1]) ^ key->bits[plus];
        sum->zeros |= key->bits[0] | key->bits[1];
        sum->faults |= key->refused[plus];
    } else {
        *(mode == FAST_LANES ? &lanes[key->lane] : &sum->ones) |= key->bits[0] & counted;
        sum->zeros |= key->bits[1] & counted;
    }
}

FAST_INLINE flagtext_edit total(fast_sum sum, fast_mode mode, size_t windows) {
#ifdef FAST_SSE2
    if (mode != FAST_SKIP && windows > 1)
        sum.faults |=
            (unsigned)_mm_movemask_epi8(_mm_cmpeq_epi8(sum.differences, _mm_setzero_si128())) ^ 0xffff;
#else
    (void)windows;
#endif
    sum.faults |= mode == FAST_LANES ? sum.zeros : 0;
    return (flagtext_edit){sum.ones | sum.faults,
                           (sum.zeros & ~(mode == FAST_EDIT ? sum.ones : 0)) | sum.faults};
}

/* ---- The readers */

FAST_INLINE flagtext_edit read_words(const fast_tables *fast, const char *block, uint64_t gaps, uint64_t *lanes,
                                     fast_mode mode, size_t windows) {
    fast_sum sum = {.ones = 0};
    uint64_t after_gap = gaps << 1 | 1;
    for (uint64_t starts = ~gaps & after_gap, ends = gaps & ~after_gap; ends;
         starts &= starts - 1, ends &= ends - 1) {
        unsigned start = flagtext_lowest_bit(starts);
        add_word(&sum, fast, block + start, flagtext_lowest_bit(ends) - start, lanes, mode, windows);
    }
    return total(sum, mode, windows);
}

FAST_INLINE flagtext_edit read_name(const fast_tables *fast, const char *text, size_t length, size_t windows) {
    char head[8];
    if (length < 8 || windows == 1)
        text = copy_head(head, text, length, 0);
    const fast_key *key = key_for(fast, text, length, windows);
    uint64_t faults = difference(key, text, length - flagtext_least(length, 8), windows);
    return (flagtext_edit){key->bits[0] | faults, key->bits[1] | faults};
}

FAST_INLINE flagtext_edit read_tags(const fast_tables *fast, const char *const *tags, size_t count,
                                    bool skip_unknown, size_t windows) {
    flagtext_edit sum = {0, 0};
    static const uint64_t nothing[2] = {0, 0}, conflict[2] = {1, 1};
    const uint64_t *missed = skip_unknown && fast->complete ? nothing : conflict;
    for (const char *const *tag = tags; tag < tags + count; tag++) {
        if (!*tag)
            return FAST_GIVE_UP;
        size_t length = strlen(*tag);
        char head[8];
        const char *const either[2] = {copy_head(head, *tag, length + 1, 0), *tag};
        const char *word = either[windows > 1 && length >= 8];
        const fast_key *key = key_for(fast, word, flagtext_least(length, FAST_BLOCK), windows);
        const uint64_t *const choices[2] = {missed, key->bits};
        const uint64_t *bits = choices[!difference(key, word, length - flagtext_least(length, 8), windows)];
        sum.set |= bits[0];
        sum.clear |= bits[1];
    }
    return sum;
}

/* ---- Long text */

FAST_INLINE flagtext_edit add_sums(flagtext_edit sum, flagtext_edit more, fast_mode mode) {
    if (mode == FAST_EDIT && !FAST_GAVE_UP(sum) && !FAST_GAVE_UP(more))
        return flagtext_then(sum, more);
    return (flagtext_edit){sum.set | more.set, sum.clear | more.clear};
}

/* All blocks but the last are read in place. One is cut at a gap, so that its words are whole. That is its last
 * gap or, near the end of the text, the first after which a sign and a word's windows might pass that end. */
static flagtext_edit read_blocks(const flagtext_fast *fast, const char *text, size_t length, uint64_t *lanes,
                                 fast_mode mode) {
    flagtext_edit sum = {0, 0};
    /* The last 64 bytes, with room to read past any word. What follows is cleared only so that it is
     * initialised. */
    const char *end = text + length;
    char tail[64 + FAST_NAME];
    memcpy(tail, end - 64, 64);
    memset(tail + 64, 0, FAST_NAME);
    uint64_t odd = 0;
    uint64_t tail_gaps =
        mode == FAST_SKIP ? find_gaps(&fast->gaps, end - 64, &odd) : find_gaps(&fast->gaps, end - 64, NULL);
    while (length > FAST_BLOCK) {
        uint64_t gaps =
            mode == FAST_SKIP ? find_gaps(&fast->gaps, text, &odd) : find_gaps(&fast->gaps, text, NULL);
        uint64_t late_gaps = gaps & UINT64_MAX
                                        << flagtext_least(length - 1 - 8 * fast->read.windows, FAST_BLOCK);
        gaps &= late_gaps ^ (late_gaps - 1);
        if (!gaps || FAST_GAVE_UP(sum))
            return FAST_GIVE_UP;
        unsigned cut = flagtext_highest_bit(gaps);
        sum = add_sums(sum, fast->read.words[mode](fast, text, gaps | UINT64_MAX << cut, lanes), mode);
        text += cut + 1;
        length -= cut + 1;
    }
    tail_gaps = tail_gaps >> 1 >> (FAST_BLOCK - length) | UINT64_MAX << length;
    return odd ? FAST_GIVE_UP
               : add_sums(sum, fast->read.words[mode](fast, tail + 64 - length, tail_gaps, lanes), mode);
}

/* ---- A set's readers. Only these loops have a copy for each mode and count of windows. */

/* clang-format off */
#define WORDS(mode, n) \
    static flagtext_edit words_##mode##n(const flagtext_fast *fast, const char *block, uint64_t gaps, uint64_t *lanes) { \
        return read_words((const fast_tables *)fast, block, gaps, lanes, FAST_##mode, n); }
#define WHOLE(n) \
    static flagtext_edit name_##n(const flagtext_fast *fast, const char *text, size_t length) { \
        return read_name((const fast_tables *)fast, text, length, n); } \
    static flagtext_edit tags_##n(const flagtext_fast *fast, const char *const *tags, size_t count, bool skip) { \
        return read_tags((const fast_tables *)fast, tags, count, skip, n); }
#define USUAL(n) WORDS(STRICT, n) WORDS(SKIP, n) WORDS(EDIT, n) WHOLE(n)
USUAL(1) USUAL(2) USUAL(3) USUAL(5)
WORDS(LABELS, 4) WORDS(LABELS, 5) WHOLE(4)
WORDS(LANES, 2) WORDS(LANES, 5)
/* The smallest copy that has enough windows; with no name, its count of them. */
#define PICK(n, name) (windows <= (n) ? name##n : name##5)
#define PICK_USUAL(name) (windows == 1 ? name##1 : windows == 2 ? name##2 : PICK(3, name))

static fast_readers choose_readers(unsigned def_flags, size_t windows) {
    if (def_flags & FLAGTEXT_DEF_WIDE)
        return (fast_readers){PICK(2, ), .words[FAST_LANES] = PICK(2, words_LANES), .blocks = read_blocks};
    if (def_flags & FLAGTEXT_DEF_LETTERS) /* its words do not lie between gaps */
        return (fast_readers){PICK_USUAL(), .tags = PICK_USUAL(tags_)};
    if (def_flags & FLAGTEXT_DEF_SPACES)
        return (fast_readers){PICK(4, ), {PICK(4, words_LABELS)}, PICK(4, name_), PICK(4, tags_), read_blocks};
    return (fast_readers){PICK_USUAL(), {PICK_USUAL(words_STRICT), PICK_USUAL(words_SKIP), PICK_USUAL(words_EDIT)},
                          PICK_USUAL(name_), PICK_USUAL(tags_), read_blocks};
}
/* clang-format on */

bool flagtext_add_fast_readers(flagtext_set *set) {
    if (!FAST_BUILT || set->flags & FLAGTEXT_DEF_ENUM)
        return flagtext_add_small_reader(set);
    return (set->wide_bits && set->flags & (FLAGTEXT_DEF_SPACES | FLAGTEXT_DEF_LETTERS)) ||
           flagtext_build_tables(set, choose_readers);
}
