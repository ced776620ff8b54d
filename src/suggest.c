/* The hint for an unknown word: the name that was meant, never one that means the opposite. */
#include "internal.h"

#include <string.h>

/* ---- Negations */

/* The ways to take a negation off some text. Bit n of `sizes` is set if the n bytes at `at` are one; bit 0, for
 * taking nothing off, always is. */
typedef struct negations {
    size_t at;
    unsigned sizes;
} negations;

/* A word processor turns - into a dash, U+2010 to U+2015, or into the minus sign. */
static bool starts_with_dash(flagtext_span text) {
    uint32_t c = 0;
    return text.length && flagtext_decode(text.text, text.length, &c) &&
           ((c >= 0x2010 && c <= 0x2015) || c == 0x2212);
}

static negations find_negations(flagtext_span text, size_t at) {
    static const char *const syllables[] = {"un", "no", "non", "not"};
    at += at < text.length && (text.text[at] == '\\' || text.text[at] == '$');
    flagtext_span rest = {text.text + at, text.length - at};
    negations found = {at, 1};
    if (rest.length && (rest.text[0] == '!' || rest.text[0] == '~' || rest.text[0] == '-'))
        found.sizes |= 1 << 1;
    if (starts_with_dash(rest))
        found.sizes |= 1 << 3;
    for (size_t i = 0; i < sizeof syllables / sizeof syllables[0]; i++) {
        size_t size = flagtext_starts_like(rest, syllables[i]);
        found.sizes |= 1U << size;
        if (size && size < rest.length && (rest.text[size] == '-' || rest.text[size] == '_'))
            found.sizes |= 2U << size;
    }
    return found;
}

/* Keeps only the ways that leave another negation behind, as in `-unread`. */
static void keep_double(flagtext_span text, negations *found) {
    for (unsigned sizes = found->sizes & ~1U; sizes; sizes &= sizes - 1)
        if (find_negations(text, found->at + flagtext_lowest_bit(sizes)).sizes == 1)
            found->sizes ^= 1U << flagtext_lowest_bit(sizes);
}

/* The distance from a word to a name without the `cut` bytes at `cut_at`. Comparing with the whole name too
 * ignores a right prefix, and forgives a misspelt one. */
static int distance_to(const flagtext_spelling *typed, const flagtext_record *record, size_t cut_at, size_t cut,
                       int limit) {
    size_t prefix = record->full.length - record->bare.length;
    flagtext_spelling name;
    flagtext_spell(&name, record->bare, cut_at, cut);
    int edits = flagtext_distance(typed, &name, limit);
    if (!prefix)
        return edits;
    flagtext_spell(&name, record->full, prefix + cut_at, cut);
    int with_prefix = flagtext_distance(typed, &name, limit);
    return with_prefix < edits ? with_prefix : edits;
}

/* Whether a word and a name that are `edits` apart come nearer when one of them loses a negation that the other
 * does not have. */
static bool is_negated(const flagtext_set *set, flagtext_span word, const flagtext_record *record, int edits) {
    negations in_word = find_negations(word, flagtext_starts_like(word, set->prefix.text));
    negations in_name = find_negations(record->bare, 0);
    if (in_word.sizes > 1 && in_name.sizes > 1) {
        keep_double(word, &in_word);
        keep_double(record->bare, &in_name);
    }
    for (size_t cut = 1; edits && (in_word.sizes | in_name.sizes) >> cut; cut++) {
        flagtext_spelling typed;
        if (in_word.sizes >> cut & 1 && flagtext_spell(&typed, word, in_word.at, cut) &&
            distance_to(&typed, record, 0, 0, edits - 1) < edits)
            return true;
        if (in_name.sizes >> cut & 1 && flagtext_spell(&typed, word, 0, 0) &&
            distance_to(&typed, record, in_name.at, cut, edits - 1) < edits)
            return true;
    }
    return false;
}

/* ---- Guessing */

/* The edits from a word to a name, if they are fewer than `best` and few enough for its length. */
static int edits_if_near(const flagtext_spelling *typed, const flagtext_record *record, int best) {
    int characters = (int)record->bare.length;
    for (size_t at = 0, size; !record->is_ascii && at < record->bare.length; at += size) {
        size = flagtext_decode(record->bare.text + at, record->bare.length - at, &(uint32_t){0});
        characters -= (int)size - 1;
    }
    int limit = characters < 3 ? 1 : characters / 3;
    limit = limit < best ? limit : best - 1;
    int prefix = (int)(record->full.length - record->bare.length);
    if (record->ignored || typed->length < characters - limit || typed->length > characters + prefix + limit)
        return FLAGTEXT_TOO_FAR;
    return distance_to(typed, record, 0, 0, limit);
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

flagtext_guess flagtext_guess_name(const flagtext_set *set, size_t count, flagtext_span word) {
    flagtext_guess guess = {NULL, NULL};
    flagtext_spelling typed;
    /* Any letter is one edit from any other. */
    if (set->flags & FLAGTEXT_DEF_LETTERS || !flagtext_spell(&typed, word, 0, 0))
        return guess;
    int best = FLAGTEXT_TOO_FAR;
    for (size_t i = 0; i < count; i++) {
        const flagtext_record *record = &set->records[i];
        int edits = edits_if_near(&typed, record, best);
        if (edits >= best)
            continue;
        if (!is_negated(set, word, record, edits)) {
            guess.meant = record;
            best = edits;
        } else if (!guess.negated) {
            guess.negated = record;
        }
    }
    if (!guess.meant)
        guess.meant = only_completion(set, count, word);
    return guess;
}

/* ---- The message */

static bool looks_like_a_list(const flagtext_set *set, const flagtext_word *word) {
    return !(set->flags & (FLAGTEXT_DEF_SPACES | FLAGTEXT_DEF_LETTERS)) &&
           (memchr(word->text, ',', word->length) || memchr(word->text, '|', word->length) ||
            memchr(word->text, ';', word->length));
}

/* In a set with SPACES: `Ambush Toggle`, where Ambush is a name. */
static bool lacks_a_separator(const flagtext_set *set, const flagtext_word *word) {
    const char *space = set->flags & FLAGTEXT_DEF_SPACES ? memchr(word->text, ' ', word->length) : NULL;
    return space && flagtext_lookup_word(set, (flagtext_span){word->text, (size_t)(space - word->text)});
}

flagtext_status flagtext_fail_unknown(flagtext_error *error, const flagtext_set *set, const flagtext_word *word,
                                      bool was_split) {
    const flagtext_status status = FLAGTEXT_ERR_UNKNOWN_WORD;
    if (!error)
        return status;
    flagtext_guess guess = flagtext_guess_name(set, set->count, (flagtext_span){word->text, word->length});
    if (was_split && looks_like_a_list(set, word))
        flagtext_fail(error, status, word, "Unknown %s %w! Separate names with spaces.", set->noun, word);
    else if (guess.meant)
        flagtext_fail(error, status, word,
                      was_split && guess.meant->printed.text != guess.meant->member.name
                          ? "Unknown %s %w! Did you mean %q? Put it in quotes."
                          : "Unknown %s %w! Did you mean %q?",
                      set->noun, word, guess.meant->member.name);
    else if (was_split && lacks_a_separator(set, word))
        flagtext_fail(error, status, word, "Unknown %s %w! Put %q between names.", set->noun, word,
                      set->separator);
    else if (guess.negated)
        flagtext_fail(error, status, word, "Unknown %s %w! It looks like the opposite of %q.", set->noun, word,
                      guess.negated->member.name);
    else if (flagtext_complete(set, "", 0, NULL, 0))
        flagtext_fail(error, status, word, "Unknown %s %w! Expected one of: %l.", set->noun, word, set,
                      UINT64_C(0));
    else
        flagtext_fail(error, status, word, "Unknown %s %w! %s are defined.", set->noun, word,
                      set->count ? "Only ignored names" : "No names");
    error->suggestion = guess.meant ? guess.meant->member.name : NULL;
    return status;
}
