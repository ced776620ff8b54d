/* The ways to feed words to a contender's lookup(). Included by a generated file, which picks one. */
#ifdef JOB_tags

uint64_t PEER(const flagtext_set *set, const char *const *tags, size_t count) {
    uint64_t bits = 0;
    for (size_t i = 0; i < count; i++) {
        const named_value *found = lookup(tags[i], strlen(tags[i]));
        bits |= found ? found->value : 0;
    }
    return bits;
}

#else

#include "jobs.h"

#if defined(SPLIT_VECTOR) && defined(__SSE2__)
#include <emmintrin.h>
#endif

enum { WORD_BYTE, SEPARATOR, TEXT_END };
static unsigned char kinds[256];
static char upper[256];

__attribute__((constructor)) static void fill_tables(void) {
    for (int c = 0; c < 256; c++) {
        kinds[c] = !c ? TEXT_END : strchr(SEPARATORS, c) ? SEPARATOR : WORD_BYTE;
        upper[c] = (char)(c >= 'a' && c <= 'z' ? c - 32 : c);
    }
}

/* Measures the word at `text`, and may copy it to `folded`. */
static inline size_t word_length(const char *text, char folded[64]) {
    size_t length = 0;
#if defined(SPLIT_STRSPN)
    length = strcspn(text, SEPARATORS);
#elif defined(SPLIT_FOLDING)
    for (; length < 63 && kinds[(unsigned char)text[length]] == WORD_BYTE; length++)
        folded[length] = upper[(unsigned char)text[length]];
#elif defined(SPLIT_VECTOR) && defined(__SSE2__)
    /* This reads past the end of the line, which the benchmark pads. flagtext may not do that. */
    for (unsigned stops = 0; !stops; length += stops ? (size_t)__builtin_ctz(stops) : 16) {
        __m128i bytes = _mm_loadu_si128((const __m128i *)(text + length));
        __m128i found = _mm_cmplt_epi8(bytes, _mm_set1_epi8(' ' + 1));
#pragma GCC unroll 4
        for (size_t i = strlen(" \t\n\v\f\r"); i < strlen(SEPARATORS); i++)
            found = _mm_or_si128(found, _mm_cmpeq_epi8(bytes, _mm_set1_epi8(SEPARATORS[i])));
        stops = (unsigned)_mm_movemask_epi8(found);
    }
#else
    while (kinds[(unsigned char)text[length]] == WORD_BYTE)
        length++;
#endif
    return length;
}

SIGNATURE {
    SUMS;
    for (;;) {
        while (kinds[(unsigned char)*text] == SEPARATOR)
            text++;
        if (!*text)
            break;
#ifdef JOB_edit
        off = -(uint64_t)(*text == '-');
        text += (*text == '+') | (*text == '-');
#endif
        char folded[64];
        size_t length = word_length(text, folded);
#ifdef SPLIT_FOLDING
        const named_value *found = lookup(folded, length);
#else
        const named_value *found = lookup(text, length);
#endif
        if (found)
            TAKE(found->value);
        else
            MISS;
        text += length;
    }
    FINISH;
    return FLAGTEXT_OK;
}

#endif
