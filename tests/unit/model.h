/* The header's rules for printing and suggesting, followed word for word and slowly, to compare with. */
#ifndef MODEL_H
#define MODEL_H

#include "random.h"

void model_format(const flagtext_set *set, uint64_t mask, flagtext_style style, char *text, size_t size);

/* Fills `members`, which has room for every entry, and returns the count. */
size_t model_complete(const flagtext_set *set, const flagtext_def *def, const char *start,
                      const flagtext_member **members);

/* For words and names in which each byte is one character. */
const char *model_suggestion(const flagtext_set *set, const flagtext_def *def, const char *word);

#endif
