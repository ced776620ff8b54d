/* Cutting the lines of a C enum into its head, its members, and the tail after "}". */
#ifndef ENUM_TEXT_H
#define ENUM_TEXT_H

#include "enum-members.h"
#include "preprocessor.h"

typedef struct enum_reader {
    enum { OUTSIDE, HEAD, BODY, TAIL } part;
    table *loaded;
    preprocessor *directives;
    members list;
    place start, close; /* of the enum, and of its "}" */
    place where;        /* of the piece */
    char *piece;        /* the head, member or tail so far, with no comments and no space at its start */
    size_t length, capacity;
    char *help;       /* for the member in `piece` */
    size_t last_line; /* where the last member ended */
} enum_reader;

/* Takes a NUL-terminated line, or its end from where an enum starts. Gives the table up after a fault. */
void read_enum_line(enum_reader *in, place where, flagtext_span line);

/* At the end of the file, reports an enum that is not complete, and frees the reader's memory. */
void finish_enums(enum_reader *in);

#endif
