/* The pieces of a line in a set file. A function that gives a string gives what is wrong, or NULL. */
#ifndef SYNTAX_H
#define SYNTAX_H

#include "../common/tool.h"

extern const char bad_shape[];

/* Splits `*text` at its first `mark` outside quotes, leaves the front in it, and returns the back. With no such
 * mark, the back's `text` is NULL. */
flagtext_span cut_at(flagtext_span *text, char mark);

/* Blanks the comments of `line` in its copy, `code`, and returns the last one's text, which may be NULL.
 * `*open_comment` carries a C comment from line to line. */
flagtext_span take_comments(place where, flagtext_span line, char *code, place *open_comment);

/* Takes off what a C enum has around its members, such as `typedef enum {` and `} name;`. */
const char *strip_enum(flagtext_span *code);

/* Finds an open quote, colour codes, and other languages' syntax, which would pass for an odd name. */
const char *syntax_fault(flagtext_span text);

/* Takes a label out of its quotes, in place. */
const char *read_name(char *name, bool has_value);

#endif
