/* The scanner, as the library itself uses it. */
#ifndef FLAGTEXT_PARSE_SCAN_H
#define FLAGTEXT_PARSE_SCAN_H

#include "set.h"

enum {
    FLAGTEXT_NUMBER_OPTIONS = FLAGTEXT_PARSE_NUMBERS | FLAGTEXT_PARSE_ANY_BITS,
    FLAGTEXT_MASK_OPTIONS = FLAGTEXT_NUMBER_OPTIONS | FLAGTEXT_PARSE_SKIP_UNKNOWN | FLAGTEXT_PARSE_LAST_WINS,
    FLAGTEXT_EDIT_OPTIONS = FLAGTEXT_MASK_OPTIONS | FLAGTEXT_EDIT_NEGATIONS | FLAGTEXT_EDIT_GLUED |
                            FLAGTEXT_EDIT_REPLACE | FLAGTEXT_EDIT_EQUALS | FLAGTEXT_EDIT_EXCEPT,

    /* What a scanner reads. These join the options in its `flags`. */
    FLAGTEXT_SCAN_TAGS = 0x1000000,
    FLAGTEXT_SCAN_EDIT = 0x2000000,
    FLAGTEXT_SCAN_PARTS = 0x4000000 /* a row's `of`, whose names have no prefix */
};

/* How a word was written. */
typedef enum flagtext_form {
    FLAGTEXT_NO_WORD, /* the input has ended */
    FLAGTEXT_WORD_PLAIN,
    FLAGTEXT_WORD_MAYBE_NUMBER,
    FLAGTEXT_WORD_QUOTED,
    FLAGTEXT_WORD_OPEN_QUOTE,
    FLAGTEXT_WORD_LONE_SIGN,
    FLAGTEXT_WORD_NULL_TAG
} flagtext_form;

/* What an edit does to the whole mask before a word, or before its end. */
typedef enum flagtext_reset { FLAGTEXT_NO_RESET, FLAGTEXT_TO_BLANK, FLAGTEXT_TO_EVERY_FLAG } flagtext_reset;

/* What a scanner knows besides its word and member. */
typedef struct flagtext_step {
    flagtext_form form;
    unsigned char reset; /* a flagtext_reset, in a byte so that the step fits a register */
    bool signed_word;    /* it has a + or - of its own */
} flagtext_step;

/* `input` is text or an array of tags, of `size` bytes or tags, and is read from `at` on. NULL is empty. */
FLAGTEXT_INTERNAL flagtext_scanner flagtext_start_scan(const flagtext_set *set, const void *input, size_t size,
                                                       size_t at, unsigned flags);
FLAGTEXT_INTERNAL flagtext_step flagtext_advance(flagtext_scanner *scanner);

#endif
