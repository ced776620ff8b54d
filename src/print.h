/* Mask -> members (print_cover.c) -> text (print_format.c). */
#ifndef FLAGTEXT_PRINT_H
#define FLAGTEXT_PRINT_H

#include "set.h"

typedef struct flagtext_cover {
    const flagtext_record *names[FLAGTEXT_MASK_BITS]; /* in definition order */
    size_t count;
    uint64_t left_over;
    uint64_t chosen; /* the bits of the groups in which the mask holds a choice */
} flagtext_cover;

/* Fills in the set's lists of the names that can be printed. */
FLAGTEXT_INTERNAL FLAGTEXT_COLD void flagtext_list_first_names(flagtext_set *set);

FLAGTEXT_INTERNAL void flagtext_cover_mask(const flagtext_set *set, uint64_t mask, flagtext_style style,
                                           flagtext_cover *cover);

/* Whether the names leave a number to print. In a plain enum that may be 0. */
static inline bool flagtext_needs_number(const flagtext_set *set, const flagtext_cover *cover) {
    return cover->left_over || (set->flags & FLAGTEXT_DEF_ENUM && !cover->count);
}

/* Text is put twice: once to measure it and then, only if all of it fits, into the buffer. */
typedef struct flagtext_writer {
    char *buffer; /* or NULL */
    size_t size, length;
    bool writing;
} flagtext_writer;

static inline flagtext_writer flagtext_write_to(char *buffer, size_t size) {
    return (flagtext_writer){buffer, size, 0, false};
}

FLAGTEXT_INTERNAL void flagtext_put(flagtext_writer *out, const char *text);

/* Puts a number in hex. Of several lanes, the last must not be 0. */
FLAGTEXT_INTERNAL void flagtext_put_number(flagtext_writer *out, const uint64_t *value, size_t lanes);

/* Whether the text is to be put again. If it does not fit, the buffer gets `instead` or, if need be, "". */
FLAGTEXT_INTERNAL bool flagtext_next_pass(flagtext_writer *out, const char *instead);

#endif
