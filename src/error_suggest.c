/* The name that an unknown word was meant to be, unless that name is its opposite. */
#include "error.h"
#include "text.h"

enum { MAX_EDITS = 3, TOO_FAR = MAX_EDITS + 1 };

/* Text as lower-case characters rather than bytes, so that a missing accent is one edit. */
typedef struct spelling {
    uint32_t codes[FLAGTEXT_MAX_NAME + MAX_EDITS];
    int length;
} spelling;

typedef struct negation {
    size_t at, bytes;
    int characters;
} negation;

static const negation no_negation = {0, 0, 0};

/* A word processor turns - into a dash, U+2010 to U+2015, or into the minus sign. */
static negation find_negation(flagtext_span text, size_t at) {
    at += at < text.length && (text.text[at] == '\\' || text.text[at] == '$');
    flagtext_span rest = {text.text + at, text.length - at};
    if (flagtext_starts_like(rest, "un") || flagtext_starts_like(rest, "in") ||
        flagtext_starts_like(rest, "no"))
        return (negation){at, 2, 2};
    uint32_t c = 0;
    size_t bytes = rest.length ? flagtext_decode(rest.text, rest.length, &c) : 0;
    bool is_sign = c == '!' || c == '~' || c == '-' || (c >= 0x2010 && c <= 0x2015) || c == 0x2212;
    return is_sign ? (negation){at, bytes, 1} : no_negation;
}

/* Spells text without a negation. Returns false if it is too long to be near any name. */
static bool spell(spelling *out, flagtext_span text, negation without) {
    int length = 0;
    for (size_t at = 0; (at += at == without.at ? without.bytes : 0) < text.length; length++) {
        if (length == FLAGTEXT_MAX_NAME + MAX_EDITS)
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

/* Comparing with the whole name too ignores a right prefix, and forgives a misspelt one. */
static int distance_to(const spelling *typed, const flagtext_record *record, negation without, int limit) {
    spelling name;
    spell(&name, record->bare, without);
    int edits = distance(typed, &name, limit);
    if (record->full.length == record->bare.length)
        return edits;
    without.at += record->full.length - record->bare.length;
    spell(&name, record->full, without);
    return lesser(edits, distance(typed, &name, limit));
}

/* Whether some of the `edits` between a word and a name go into adding or removing a negation at the front. */
static bool is_negated(const flagtext_set *set, flagtext_span word, const spelling *typed,
                       const flagtext_record *record, int edits) {
    negation in_word = find_negation(word, flagtext_starts_like(word, set->prefix.text));
    negation in_name = find_negation(record->bare, 0);
    spelling plain;
    return (in_word.bytes && spell(&plain, word, in_word) &&
            distance_to(&plain, record, no_negation, edits - in_word.characters) < TOO_FAR) ||
           (in_name.bytes && distance_to(typed, record, in_name, edits - in_name.characters) < TOO_FAR);
}

/* The edits from a word to a name, if they are fewer than `best` and few enough for its length. */
static int edits_if_near(const spelling *typed, const flagtext_record *record, int best) {
    spelling name;
    if (!flagtext_is_offered(record) || !spell(&name, record->bare, no_negation))
        return TOO_FAR;
    return distance_to(typed, record, no_negation, lesser(name.length < 3 ? 1 : name.length / 3, best - 1));
}

static const flagtext_record *only_completion(const flagtext_set *set, size_t count, flagtext_span word) {
    const flagtext_record *found = NULL;
    for (size_t i = 0; word.length >= 3 && i < count; i++) {
        if (!flagtext_completes(set, &set->records[i], word))
            continue;
        if (found)
            return NULL;
        found = &set->records[i];
    }
    return found;
}

static bool is_negating(flagtext_span part) {
    static const char negations[][4] = {"no", "not", "non", "un"};
    for (size_t i = 0; i < sizeof negations / sizeof negations[0]; i++)
        if (flagtext_is_like(part, negations[i]))
            return true;
    return false;
}

/* The longest name that ends a qualified word, such as SURF_SKY or Qt::AlignLeft. */
static flagtext_guess guess_last_part(const flagtext_set *set, size_t count, flagtext_span word) {
    bool negated = false;
    for (size_t start = 0, at = 0; at < word.length; at++) {
        if (word.text[at] != '_' && word.text[at] != ':' && word.text[at] != '.')
            continue;
        negated |= is_negating((flagtext_span){word.text + start, at - start});
        start = at + 1;
        const flagtext_record *record =
            flagtext_lookup_bare(set, (flagtext_span){word.text + start, word.length - start});
        if (record && record->member.index < count && flagtext_is_offered(record))
            return negated ? (flagtext_guess){NULL, record} : (flagtext_guess){record, NULL};
    }
    return (flagtext_guess){NULL, NULL};
}

flagtext_guess flagtext_guess_name(const flagtext_set *set, size_t count, flagtext_span word) {
    flagtext_guess guess = {NULL, NULL};
    spelling typed;
    /* Any letter is one edit from any other. */
    if (set->flags & FLAGTEXT_DEF_LETTERS || !spell(&typed, word, no_negation))
        return guess;
    flagtext_guess last = guess_last_part(set, count, word);
    int best = TOO_FAR;
    for (size_t i = 0; i < count; i++) {
        const flagtext_record *record = &set->records[i];
        int edits = edits_if_near(&typed, record, best);
        if (edits >= best)
            continue;
        if (record != last.negated && !is_negated(set, word, &typed, record, edits)) {
            guess.meant = record;
            best = edits;
        } else if (!guess.negated) {
            guess.negated = record;
        }
    }
    if (!guess.meant)
        guess.meant = only_completion(set, count, word);
    return guess.meant || guess.negated ? guess : last;
}
