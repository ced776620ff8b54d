/* The general loop: words -> edit. */
#ifndef FLAGTEXT_PARSE_LOOP_H
#define FLAGTEXT_PARSE_LOOP_H

#include "error.h"

typedef struct flagtext_request {
    const flagtext_set *set;
    const void *input;
    size_t size;
    const flagtext_options *options;
    unsigned kind;  /* FLAGTEXT_SCAN_ bits */
    size_t lanes;   /* of the result, for a wide set; else 0 */
    size_t start;   /* where in the text the words begin */
    bool off;       /* the words of a list are to be turned off */
    bool skip_null; /* a NULL tag is no error */
    bool keywords;  /* unknown words are skipped, unless they have a quote */
} flagtext_request;

static inline unsigned flagtext_flags_of(const flagtext_options *options) {
    return options ? options->flags : 0;
}

/* Whether the options are valid, and leave the words as the fast path reads them. */
static inline bool flagtext_suits_fast(const flagtext_options *options) {
    return !(flagtext_flags_of(options) & ~(unsigned)FLAGTEXT_MASK_OPTIONS);
}

/* The same, and a word that is skipped has no effect at all: it is no number, and nobody hears of it. */
static inline bool flagtext_may_skip_unseen(const flagtext_options *options) {
    unsigned harmless = FLAGTEXT_PARSE_SKIP_UNKNOWN | FLAGTEXT_PARSE_LAST_WINS;
    return !options || !(options->flags & ~harmless || options->on_unknown);
}

/* FLAGTEXT_ERR_ARGUMENT for a bad set, input or options, or if there is no place for the result. */
FLAGTEXT_INTERNAL flagtext_status flagtext_check_request(const flagtext_request *request, const void *result,
                                                         flagtext_error *error);

/* Checks and runs a request. The result goes to `mask` or to `edit`, whichever there is. */
FLAGTEXT_INTERNAL flagtext_status flagtext_run(const flagtext_request *request, uint64_t *mask,
                                               flagtext_edit *edit, flagtext_error *error);

/* The word that first decided each contested bit. It needs no initialising. */
typedef flagtext_span flagtext_tally[FLAGTEXT_MASK_BITS];

/* Notes a word's effect, which is FLAGTEXT_ERR_CONFLICT if it disagrees with the sum of the words before it. */
FLAGTEXT_INTERNAL flagtext_status flagtext_tally_word(const flagtext_set *set, flagtext_tally tally,
                                                      flagtext_edit sum, const flagtext_word *word,
                                                      flagtext_edit effect, flagtext_error *error);

#endif
