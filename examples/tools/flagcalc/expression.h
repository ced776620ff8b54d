/* The value after "=" in an enum: one of C's constant expressions. */
#ifndef EXPRESSION_H
#define EXPRESSION_H

#include "table.h"

/* Its names are those of the table's earlier enum members. False after a complaint. */
bool evaluate(const table *loaded, place where, const char *text, integer *result);

/* Reports a fault. The format has one %s, for the token in quotes, or for "the end" if that is empty. */
void error_about(place where, const char *format, flagtext_span token);

#endif
