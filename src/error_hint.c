/* The message for an unknown word: what was probably meant, or how to write it. */
#include "error.h"
#include "text.h"

/* A name that needs quotes, and stands in the text without them, around the word. */
static const flagtext_record *unquoted_name(const flagtext_set *set, const flagtext_word *word,
                                            flagtext_span text) {
    for (const flagtext_record *record = set->records; record < set->records + set->count; record++) {
        if (!flagtext_is_offered(record) || record->printed.text == record->member.name)
            continue;
        flagtext_span name = {record->member.name, strlen(record->member.name)};
        for (size_t back = 0; back <= word->offset && back + word->length <= name.length; back++)
            if (flagtext_starts_with(set, (flagtext_span){word->text - back, text.length - word->offset + back},
                                     name))
                return record;
    }
    return NULL;
}

/* Whether a quote at `open` starts several names, or quotes all the text, which has a name and is no `typo`. */
static bool quotes_a_list(const flagtext_set *set, flagtext_span text, size_t open, bool typo) {
    size_t close = text.text[open] == '"' ? flagtext_closing_quote(set, text, open) : text.length;
    if (close == text.length)
        return false;
    size_t names = 0;
    flagtext_scanner words = flagtext_scan_edit(set, text.text + open + 1, close - open - 1, 0);
    while (flagtext_next(&words))
        names += words.member != NULL;
    return !typo && !open && close + 1 == text.length ? names > 0 : names > 1 && names > words.word.index;
}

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

/* Whether the word would have been a number, had the options allowed any. */
static bool is_a_number(const flagtext_set *set, flagtext_span word, flagtext_form form) {
    return form == FLAGTEXT_WORD_PLAIN && flagtext_may_be_number(set, word) &&
           flagtext_read_number(set, word, false, &(uint64_t){0}, 1) != FLAGTEXT_ERR_UNKNOWN_WORD;
}

static bool offers_a_name(const flagtext_set *set) {
    for (size_t i = 0; i < set->count; i++)
        if (flagtext_is_offered(&set->records[i]))
            return true;
    return false;
}

#define HINT(format) "Unknown %s %w! " format

/* A format, and the strings that it takes after the noun and the word. */
typedef struct word_hint {
    const char *format, *first, *second;
    bool lists_names; /* in place of the strings */
    const flagtext_record *meant;
} word_hint;

static word_hint advice(const char *sentence) {
    return (word_hint){HINT("%s"), .first = sentence};
}

static word_hint choose_hint(const flagtext_set *set, const flagtext_word *word, flagtext_form form,
                             flagtext_span text) {
    if (form == FLAGTEXT_WORD_OPEN_QUOTE)
        return advice("A quote is left open.");
    bool was_split = text.length && form != FLAGTEXT_WORD_QUOTED;
    const flagtext_record *unquoted = was_split ? unquoted_name(set, word, text) : NULL;
    if (!unquoted && form == FLAGTEXT_WORD_LONE_SIGN)
        return advice("Join the sign to its name, with no space after it.");
    flagtext_span typed = {word->text, word->length};
    flagtext_guess guess =
        unquoted ? (flagtext_guess){unquoted, NULL} : flagtext_guess_name(set, set->count, typed);
    if (text.length && quotes_a_list(set, text, word->offset - !was_split, guess.meant && !was_split))
        return advice("Do not put the whole list in quotes.");

    word_hint hint = {.first = guess.meant ? guess.meant->member.name : NULL, .meant = guess.meant};
    bool has_names = offers_a_name(set);
    if (!unquoted && has_names && is_a_number(set, typed, form)) {
        hint.lists_names = !guess.meant;
        hint.format = guess.meant ? HINT("Numbers are not accepted here. Did you mean %q?")
                                  : HINT("Numbers are not accepted here. Expected one of: %l.");
    } else if (!unquoted && was_split && looks_like_a_list(set, word)) {
        hint.format = HINT("Separate names with spaces.");
    } else if (guess.meant) {
        hint.format = HINT("Did you mean %q?%s");
        hint.second = was_split && guess.meant->printed.text != hint.first ? " Put it in quotes." : "";
    } else if (was_split && lacks_a_separator(set, word)) {
        hint = (word_hint){HINT("Put %q between names."), .first = set->separator};
    } else if (guess.negated) {
        hint = (word_hint){HINT("It looks like the opposite of %q."), .first = guess.negated->member.name};
    } else if (has_names) {
        hint = (word_hint){HINT("Expected one of: %l."), .lists_names = true};
    } else {
        hint = advice(set->count && !(set->flags & FLAGTEXT_DEF_LENIENT) ? "Only ignored names are defined."
                                                                         : "No names are defined.");
    }
    return hint;
}

flagtext_status flagtext_fail_unknown(flagtext_error *error, const flagtext_set *set, const flagtext_word *word,
                                      flagtext_form form, flagtext_span text) {
    if (!error)
        return FLAGTEXT_ERR_UNKNOWN_WORD;
    word_hint hint = choose_hint(set, word, form, text);
    if (hint.lists_names)
        flagtext_fail(error, FLAGTEXT_ERR_UNKNOWN_WORD, word, hint.format, set->noun, word, set, UINT64_C(0));
    else
        flagtext_fail(error, FLAGTEXT_ERR_UNKNOWN_WORD, word, hint.format, set->noun, word, hint.first,
                      hint.second);
    error->suggestion = hint.meant ? hint.meant->member.name : NULL;
    return FLAGTEXT_ERR_UNKNOWN_WORD;
}
