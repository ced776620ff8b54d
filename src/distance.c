/* How far apart two spellings are. */
#include "internal.h"

#include <string.h>

bool flagtext_spell(flagtext_spelling *out, flagtext_span text, size_t cut_at, size_t cut) {
    int length = 0;
    for (size_t at = 0; (at += at == cut_at ? cut : 0) < text.length; length++) {
        if (length == FLAGTEXT_MAX_NAME + FLAGTEXT_MAX_EDITS)
            return false;
        uint32_t code = (unsigned char)text.text[at];
        at += code < 0x80 ? 1 : flagtext_decode(text.text + at, text.length - at, &code);
        out->codes[length] = flagtext_lower(code);
    }
    out->length = length;
    return true;
}

static int lesser(int a, int b) {
    return a < b ? a : b;
}

/* reach[k] is how far into `a` the edits so far can get, having used k more characters of `b` than of `a`.
 * Each step makes one more edit and then runs along the characters that agree, so the cost is a few passes
 * over the name rather than its length squared. */
int flagtext_distance(const flagtext_spelling *a, const flagtext_spelling *b, int limit) {
    enum { MIDDLE = FLAGTEXT_MAX_EDITS + 1, UNREACHED = -2 };
    int goal = b->length - a->length;
    if (goal > limit || -goal > limit)
        return FLAGTEXT_TOO_FAR;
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
    return FLAGTEXT_TOO_FAR;
}
