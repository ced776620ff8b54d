/* Parsing a mask, and applying an edit to it. */
#ifndef CALCULATE_H
#define CALCULATE_H

#include <flagtext/flagtext.h>

/* Prints the result or an error. `change` may be NULL, and `ways` are FLAGTEXT_EDIT_ options. */
void calculate(const flagtext_set *set, char *text, char *change, uint64_t ways);

#endif
