/* The rows of a set file, as far as it has been read. */
#ifndef TABLE_H
#define TABLE_H

#include "../common/tool.h"

#include <flagtext/wide.h>

enum { MOST_ENTRIES = 4096, MOST_BITS = 4096, MOST_LANES = FLAGTEXT_LANES(MOST_BITS) };

/* Where an entry came from, and the strings that it points to. */
typedef struct origin {
    place where;
    char *name, *of, *help;
} origin;

typedef struct table {
    flagtext_entry *entries;
    origin *origins;
    size_t count, entry_capacity, origin_capacity;
    size_t width; /* one more than the highest bit so far */
    bool has_labels;
    place open_comment;    /* its line is 0 outside a comment */
    flagtext_set *numbers; /* a wide set with no names, which reads numbers */
} table;

#endif
