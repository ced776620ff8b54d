/* Errors: their messages (error.c), the nearest name (error_suggest.c), and the hint for a word (error_hint.c).
 */
#ifndef FLAGTEXT_ERROR_H
#define FLAGTEXT_ERROR_H

#include "parse_scan.h"

static inline flagtext_status flagtext_succeed(flagtext_error *error) {
    if (error) {
        error->status = FLAGTEXT_OK;
        error->index = error->offset = error->length = 0;
        error->suggestion = NULL;
        error->message[0] = '\0';
    }
    return FLAGTEXT_OK;
}

/* Fills in `error`, if there is one, and returns `status`. The position is that of `where`, or 0 for NULL.
 * The format is not printf's. Every string that it takes is escaped, and cut to fit:
 *   %s  const char *      %w  const flagtext_word *, in quotes      %x  uint64_t, in hex
 *   %q  the same, in quotes                                         %z  size_t
 *   %l  const flagtext_set *, uint64_t: the choices of the group with those bits, or for 0 every first name */
FLAGTEXT_INTERNAL FLAGTEXT_COLD flagtext_status flagtext_fail(flagtext_error *error, flagtext_status status,
                                                              const flagtext_word *where, const char *format,
                                                              ...);

static inline flagtext_status flagtext_fail_memory(flagtext_error *error) {
    flagtext_fail(error, FLAGTEXT_ERR_NO_MEMORY, NULL, "There is not enough memory for the set.");
    return FLAGTEXT_ERR_NO_MEMORY;
}

static inline flagtext_status flagtext_fail_null(flagtext_error *error, const char *argument) {
    flagtext_fail(error, FLAGTEXT_ERR_ARGUMENT, NULL, "The %s is NULL.", argument);
    return FLAGTEXT_ERR_ARGUMENT;
}

static inline flagtext_status flagtext_fail_unnamed(flagtext_error *error, const flagtext_set *set,
                                                    uint64_t mask, uint64_t bits) {
    return flagtext_fail(error, FLAGTEXT_ERR_UNKNOWN_BITS, NULL,
                         set->flags & FLAGTEXT_DEF_ENUM ? "The value %x is no %s."
                                                        : "The mask %x has bits that no %s names: %x.",
                         mask & set->field, set->noun, bits);
}

static inline flagtext_status flagtext_fail_missing(flagtext_error *error, const flagtext_set *set,
                                                    const flagtext_group *group) {
    return flagtext_fail(error, FLAGTEXT_ERR_MISSING_CHOICE, &(flagtext_word){.index = group->first_row},
                         "Missing %s: choose one of %l.", group->name, set, group->bits);
}

/* FLAGTEXT_ERR_ARGUMENT for a set that is NULL or wide, or if there is no place for the result. */
static inline flagtext_status flagtext_check_one_lane(const flagtext_set *set, const void *result,
                                                      flagtext_error *error) {
    if (!set || !result)
        return flagtext_fail_null(error, set ? "result" : "set");
    return set->wide_bits ? flagtext_fail(error, FLAGTEXT_ERR_ARGUMENT, NULL,
                                          "The set is wide: use the functions of wide.h.")
                          : FLAGTEXT_OK;
}

/* What a word may have meant, and a name that is near it but negated. Either may be NULL. */
typedef struct flagtext_guess {
    const flagtext_record *meant, *negated;
} flagtext_guess;

/* Looks among the first `count` records. */
FLAGTEXT_INTERNAL FLAGTEXT_COLD flagtext_guess flagtext_guess_name(const flagtext_set *set, size_t count,
                                                                   flagtext_span word);

/* Reports an unknown word, with the best hint. `text` is what the word was cut from; for a tag it is empty. */
FLAGTEXT_INTERNAL FLAGTEXT_COLD flagtext_status flagtext_fail_unknown(flagtext_error *error,
                                                                      const flagtext_set *set,
                                                                      const flagtext_word *word,
                                                                      flagtext_form form, flagtext_span text);

#endif
