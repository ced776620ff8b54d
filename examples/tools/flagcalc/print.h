/* flagcalc's output. Only a wide set has lanes, and the mask of any other is one element. */
#ifndef PRINT_H
#define PRINT_H

#include <flagtext/flagtext.h>

/* Reports the error, and shows the text with carets under the bad word. Controls in it become spaces. */
void point_at(char *text, const flagtext_error *error);

void print_result(const flagtext_set *set, const uint64_t *mask);
void list_members(const flagtext_set *set);

#endif
