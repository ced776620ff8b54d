/* The pieces of a line in a set file. A function that gives a string gives what is wrong, or NULL. */
#ifndef SYNTAX_H
#define SYNTAX_H

#include "../common/tool.h"

extern const char bad_shape[], has_colours[];

/* Splits `*text` at its first `mark` outside quotes, leaves the front in it, and returns the back. With no such
 * mark, the back's `text` is NULL. */
flagtext_span cut_at(flagtext_span *text, char mark);

/* Blanks the comments of `line` in its copy, `code`, and returns the last one's text, which may be NULL.
 * `*open_comment` carries a C comment from line to line. */
flagtext_span take_comments(place where, flagtext_span line, char *code, place *open_comment);

/* Whether a line's code starts a C enum. The word `enum` alone does not: it may be a flag. */
bool starts_enum(flagtext_span code);

/* Finds a brace that is neither an enum's nor part of a name. */
const char *brace_fault(flagtext_span code);

/* Finds a comment that may be the end of a name, as in `F# = 8`. `rest` is what follows the code in its line.
 */
const char *comment_fault(flagtext_span code, flagtext_span rest);

/* Finds an open quote, colour codes, and other languages' syntax, which would pass for an odd name. */
const char *syntax_fault(flagtext_span text);

/* Takes a label out of its quotes, in place. */
const char *read_name(char *name, bool has_value);

#endif
