/* What every tool does alike: memory, results, complaints and the exit status. */
#ifndef TOOL_H
#define TOOL_H

#include <flagtext/flagtext.h>
#include <stdio.h>

enum { FINE = 0, BAD_INPUT = 1, TROUBLE = 2 };

extern const char *tool_name;
extern int tool_status; /* the worst so far */

/* These five exit if memory runs out. */
void *need(void *memory);
void *make_room(void *array, size_t count, size_t *capacity, size_t element_size); /* for element `count` */
char *copy_of(flagtext_span text);
flagtext_set *try_set(const flagtext_def *def, flagtext_error *error); /* NULL if the table is refused */
FILE *open_file(const char *path);

/* Prints the mask in hex, `between`, and the mask's names. */
void print_mask(const flagtext_set *set, uint64_t mask, char between);

/* The line and the column count from 1, and 0 leaves them out. */
typedef struct place {
    const char *file;
    size_t line, column;
} place;

void print_place(FILE *out, place where);
void warning_at(place where, const char *message);
void error_at(place where, const char *message);
void cannot_read(const char *path);

/* Returns the exit status, which is TROUBLE if a write failed. */
int finish_tool(void);

#endif
