/* Reading a text file line by line. */
#ifndef LINES_H
#define LINES_H

#include "tool.h"

#define FOUND_NUL "Found a NUL byte, as in UTF-16 or binary data. Expected lines of UTF-8."

typedef void line_taker(place where, flagtext_span line, void *context);

/* Calls `take` with each line of a file, or of standard input for NULL. A line comes NUL-terminated and without
 * its LF, CRLF or CR, and the first comes without a byte order mark. */
void read_lines(const char *path, line_taker *take, void *context);

/* The same, but it reads no further once `take` has set `*done`. */
void read_lines_until(const bool *done, const char *path, line_taker *take, void *context);

#endif
