/* Text in a set's syntax: characters, numbers and quotes (text.c), and the record of a word (set_lookup.c). */
#ifndef FLAGTEXT_TEXT_H
#define FLAGTEXT_TEXT_H

#include "set.h"

/* Added to a byte that is no valid UTF-8, this gives it a code that no character has. */
enum { FLAGTEXT_INVALID_BYTE = 0x110000 };

/* Decodes the first character of text that is not empty, and returns its size in bytes. */
FLAGTEXT_INTERNAL size_t flagtext_decode(const char *text, size_t length, uint32_t *code);

/* The size of the white space that starts with the byte at `at`, which has the role LEAD; or 0. */
FLAGTEXT_INTERNAL size_t flagtext_unicode_space_size(flagtext_span text, size_t at);

/* From `at` on, the first place that is a gap or has one of the roles in `stops`, or else the text's end. */
static inline size_t flagtext_find_stop(const flagtext_set *set, flagtext_span text, size_t at,
                                        unsigned stops) {
    stops |= FLAGTEXT_BYTE_GAP | FLAGTEXT_BYTE_LEAD;
    for (; at < text.length; at++) {
        unsigned roles = set->roles[(unsigned char)text.text[at]];
        if (roles & stops && (roles != FLAGTEXT_BYTE_LEAD || flagtext_unicode_space_size(text, at)))
            break;
    }
    return at;
}

/* The length of `start` if text starts with it in any ASCII case, else 0. */
FLAGTEXT_INTERNAL size_t flagtext_starts_like(flagtext_span text, const char *start);

/* Whether text is just `word`, in any ASCII case. */
static inline bool flagtext_is_like(flagtext_span text, const char *word) {
    return text.length && flagtext_starts_like(text, word) == text.length;
}

/* Whether text is an IMAP atom, as a keyword must be. */
FLAGTEXT_INTERNAL bool flagtext_is_atom(flagtext_span text);

/* Among letters, a digit is a name, and only 0 starts a number. */
static inline bool flagtext_may_be_number(const flagtext_set *set, flagtext_span word) {
    return !(set->flags & FLAGTEXT_DEF_LETTERS) || flagtext_starts_like(word, "0");
}

/* FLAGTEXT_OK, FLAGTEXT_ERR_BAD_NUMBER, or FLAGTEXT_ERR_UNKNOWN_WORD for a word that is no number. */
FLAGTEXT_INTERNAL FLAGTEXT_COLD flagtext_status flagtext_read_number(const flagtext_set *set,
                                                                     flagtext_span word, bool in_edit,
                                                                     uint64_t *value, size_t lanes);

/* Whether a name, written as it is, would be read as something else. */
FLAGTEXT_INTERNAL FLAGTEXT_COLD bool flagtext_needs_quotes(const flagtext_set *set, flagtext_span name);

/* Writes a name of up to MAX_NAME bytes in quotes, and a NUL. */
enum { FLAGTEXT_QUOTED_SIZE = 2 * FLAGTEXT_MAX_NAME + 3 };
FLAGTEXT_INTERNAL FLAGTEXT_COLD flagtext_span flagtext_quote(const flagtext_set *set, flagtext_span name,
                                                             char out[FLAGTEXT_QUOTED_SIZE]);

/* The place of the quote that closes the one at `at`, or else the text's end. */
FLAGTEXT_INTERNAL size_t flagtext_closing_quote(const flagtext_set *set, flagtext_span text, size_t at);

/* What stands between a pair of quotes, without its escapes. It is cut if it is longer than any name. */
FLAGTEXT_INTERNAL flagtext_span flagtext_unquote(const flagtext_set *set, flagtext_span inside,
                                                 char out[FLAGTEXT_MAX_NAME + 1]);

/* Whether text starts with `start`, under the set's case rule. */
FLAGTEXT_INTERNAL bool flagtext_starts_with(const flagtext_set *set, flagtext_span text, flagtext_span start);

/* Adds a record to the hash table and returns NULL, or returns the record that has its name already. */
FLAGTEXT_INTERNAL FLAGTEXT_COLD const flagtext_record *flagtext_insert(flagtext_set *set,
                                                                       flagtext_record *record);

/* Each returns NULL on a miss. A word goes by the set's prefix rule. */
FLAGTEXT_INTERNAL const flagtext_record *flagtext_lookup_bare(const flagtext_set *set, flagtext_span name);
FLAGTEXT_INTERNAL const flagtext_record *flagtext_lookup_prefixed(const flagtext_set *set, flagtext_span name);
FLAGTEXT_INTERNAL const flagtext_record *flagtext_lookup_word(const flagtext_set *set, flagtext_span word);

/* The same where the prefix is optional, and faster, for a word from whose start 16 bytes can be read. */
FLAGTEXT_INTERNAL const flagtext_record *flagtext_lookup_padded(const flagtext_set *set, flagtext_span word);

/* For a word that is no name as it stands: the earliest row that it matches in another ASCII case. */
FLAGTEXT_INTERNAL FLAGTEXT_COLD const flagtext_record *flagtext_lookup_any_case(const flagtext_set *set,
                                                                                flagtext_span word);

/* Whether flagtext_complete() gives this record. */
FLAGTEXT_INTERNAL FLAGTEXT_COLD bool flagtext_completes(const flagtext_set *set, const flagtext_record *record,
                                                        flagtext_span start);

#endif
