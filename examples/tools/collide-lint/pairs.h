/* Finding the collide keys and their values among the tokens. */
#ifndef PAIRS_H
#define PAIRS_H

#include "checks.h"

/* Checks the strings from `first` to the next brace, and returns that brace or the file's end. */
token *check_strings(linter *lint, token *first);

#endif
