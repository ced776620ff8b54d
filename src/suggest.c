/* The name nearest to a misspelt word. */
#include "internal.h"

#include <string.h>

enum { MAX_EDITS = 3, TOO_FAR = MAX_EDITS + 1, MAX_CHARACTERS = FLAGTEXT_MAX_NAME + MAX_EDITS };

/* Characters rather than bytes, so that a missing accent is one edit. */
typedef struct spelling {
    uint32_t codes[MAX_CHARACTERS];
    int length;
} spelling;

/* Returns false for text too long to be near any name. */
static bool spell(spelling *out, const char *text, size_t length) {
    size_t at = 0;
    for (out->length = 0; at < length && out->length < MAX_CHARACTERS; out->length++) {
        uint32_t code;
        at += flagtext_decode(text + at, length - at, &code);
        out->codes[out->length] = flagtext_fold(code);
    }
    return at == length;
}

static int lesser(int a, int b) {
    return a < b ? a : b;
}

/* The edit distance, with swaps of neighbours, or TOO_FAR if that is over `limit`.
 *
 * reach[k] is how far into `a` the edits so far can get, having used k more characters of `b` than of `a`.
 * Each step makes one more edit and then runs along the characters that agree, so the cost is a few passes
 * over the name rather than its length squared. */
static int distance(const spelling *a, const spelling *b, int limit) {
    enum { MIDDLE = MAX_EDITS + 1, UNREACHED = -2 };
    int goal = b->length - a->length;
    if (goal > limit || -goal > limit)
        return TOO_FAR;
    int before[2 * MIDDLE + 1];
    for (int k = 0; k <= 2 * MIDDLE; k++)
        before[k] = k == MIDDLE ? -1 : UNREACHED;

    for (int edits = 0; edits <= limit; edits++) {
        int reach[2 * MIDDLE + 1];
        memcpy(reach, before, sizeof reach);
        for (int k = -lesser(edits, a->length); k <= lesser(edits, b->length); k++) {
            const int *from = &before[MIDDLE + k];
            int end = lesser(a->length, b->length - k);
            int i = from[0];
            bool swap = i >= 0 && i + 1 < end && a->codes[i] == b->codes[i + k + 1] &&
                        a->codes[i + 1] == b->codes[i + k];
            i += swap ? 2 : 1;                 /* swap or replace, */
            i = i > from[1] ? i : from[1] + 1; /* remove */
            i = i > from[-1] ? i : from[-1];   /* or insert */
            for (i = lesser(i, end); i < end && a->codes[i] == b->codes[i + k];)
                i++;
            reach[MIDDLE + k] = i;
        }
        if (reach[MIDDLE + goal] == a->length)
            return edits;
        memcpy(before, reach, sizeof reach);
    }
    return TOO_FAR;
}

const flagtext_record *flagtext_nearest(const flagtext_set *set, size_t count, const flagtext_word *word) {
    spelling typed;
    if (!spell(&typed, word->text, word->length))
        return NULL;
    const flagtext_record *nearest = NULL;
    int best = TOO_FAR;
    for (size_t i = 0; i < count; i++) {
        const flagtext_record *record = &set->records[i];
        spelling name;
        spell(&name, record->bare.text, record->bare.length);
        int limit = lesser(best - 1, name.length < 3 ? 1 : name.length / 3);
        int edits = distance(&typed, &name, limit);
        /* Comparing with the whole name too ignores a right prefix, and forgives a misspelt one. */
        if (set->prefix.length) {
            spell(&name, record->full.text, record->full.length);
            edits = lesser(edits, distance(&typed, &name, limit));
        }
        if (edits < best) {
            best = edits;
            nearest = record;
        }
    }
    return nearest;
}
