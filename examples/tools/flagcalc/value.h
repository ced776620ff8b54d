/* The value after "=" in a set file: numbers and names, joined by "|" as in C. */
#ifndef VALUE_H
#define VALUE_H

#include "table.h"

/* Puts the numbers into the entry, and blanks all but the names in `text`, which is then fit for the entry's
 * `of`. Reports the first bad part. */
void read_value(table *loaded, place where, char *text, flagtext_entry *entry);

#endif
