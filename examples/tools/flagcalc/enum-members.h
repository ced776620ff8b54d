/* The members of a C enum as rows, with the values that C gives them. */
#ifndef ENUM_MEMBERS_H
#define ENUM_MEMBERS_H

#include "table.h"

typedef struct members {
    size_t first; /* row of the table */
    c_type fixed; /* as in `enum e : uint8_t`; else its width is 0 */
} members;

/* These take text with no comments, and are false after a complaint. `head` is what stands before "{". */
bool start_members(const table *loaded, place where, const char *head, members *list);
bool add_member(table *loaded, const members *list, place where, const char *text);

/* Gives the rows their bits, and notes if the enum is a plain one. */
void finish_members(table *loaded, const members *list, place where);

#endif
