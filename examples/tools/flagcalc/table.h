/* The rows of a set file, as far as it has been read. */
#ifndef TABLE_H
#define TABLE_H

#include "../common/tool.h"
#include "integer.h"

#include <flagtext/wide.h>

enum { MOST_ROWS = 4096, MOST_BITS = 4096, MOST_LANES = FLAGTEXT_LANES(MOST_BITS) };

/* Where a row came from, and the strings that it points to. */
typedef struct origin {
    place where;
    char *name, *of, *help;
    integer value; /* of an enum's member; for another row, the type's width is 0 */
    bool of_bits;  /* that value was written with | & ^ ~ or << */
    bool counted;  /* it had no "=" */
} origin;

typedef struct table {
    flagtext_entry *entries;
    origin *origins;
    size_t count, entry_capacity, origin_capacity;
    size_t width; /* one more than the highest bit so far */
    bool has_labels, has_negative_int;
    bool given_up;         /* the rest of the file is not read */
    place plain_enum;      /* the first that holds no flags; else its line is 0 */
    size_t plain_count;    /* of its members */
    place open_comment;    /* its line is 0 outside a comment */
    flagtext_set *numbers; /* a wide set with no names, which reads numbers */
} table;

/* The table takes the origin's strings. A row past the limit is reported, and the table given up. */
void add_row(table *loaded, flagtext_entry entry, origin from);

void set_last_help(table *loaded, const char *help); /* to a copy; it may be NULL */
void drop_last_row(table *loaded);

#endif
