/* What the preprocessor's lines outside an enum mean for a set file. Those that may add or hide a flag are
 * refused, and an include guard is let through. */
#ifndef PREPROCESSOR_H
#define PREPROCESSOR_H

#include "table.h"

typedef struct preprocessor {
    table *loaded;
    size_t depth;    /* of the open #if lines, with the guards */
    place condition; /* the outermost open one that is no guard; else its line is 0 */
    size_t condition_depth;
    char *undefined;  /* the name that would make it a guard, or NULL */
    place lone_guard; /* a guard's `#define NAME 1` that no code has followed; else its line is 0 */
    size_t lone_guard_depth;
    char **guards;
    size_t guard_count, guard_capacity;
} preprocessor;

/* Takes what follows a "#" that starts a line. Gives the table up after a fault. */
void take_hash_line(preprocessor *in, place where, flagtext_span text);

/* To be called before a row or an enum. If a condition may hide it, gives the table up and returns false. */
bool admit_code(preprocessor *in);

void free_preprocessor(preprocessor *in);

#endif
