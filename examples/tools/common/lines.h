/* Reading a text file line by line. */
#ifndef LINES_H
#define LINES_H

#include "span.h"
#include "tool.h"

#define BYTE_ORDER_MARK "\xef\xbb\xbf"
#define FOUND_NUL       "Found a NUL byte, as in UTF-16 or binary data. Expected lines of UTF-8."

typedef struct input {
    const char *name;
    FILE *file;
    bool failed;
    size_t at, filled;
    unsigned char block[1 << 14];
} input;

/* Checks a block at a time, so that not even the first line of a UTF-16 file is taken for text. */
static inline int peek_byte(input *in) {
    if (in->at == in->filled && !in->failed) {
        in->at = 0;
        in->filled = fread(in->block, 1, sizeof in->block, in->file);
        in->failed = ferror(in->file) || memchr(in->block, '\0', in->filled);
        if (ferror(in->file))
            cannot_read(in->name);
        else if (in->failed)
            error_at((place){.file = in->name}, FOUND_NUL);
    }
    return in->at < in->filled && !in->failed ? in->block[in->at] : EOF;
}

/* Calls `take` with each line of a file, or of standard input for NULL. A line comes NUL-terminated, without
 * its LF, CRLF or CR and without a byte order mark, and `take` may change it. */
static inline void read_lines(const char *path, void (*take)(place, span, void *), void *context) {
    input in = {.name = path ? path : "<stdin>", .file = path ? fopen(path, "rb") : stdin};
    if (!in.file) {
        cannot_read(in.name);
        return;
    }
    char *text = NULL;
    size_t capacity = 0;
    for (place where = {in.name, 1, 0}; peek_byte(&in) != EOF && !ferror(stdout); where.line++) {
        size_t length = 0;
        int c;
        do {
            c = peek_byte(&in);
            in.at += c != EOF;
            text = make_room(text, length, &capacity, 1);
            text[length++] = (char)c;
        } while (c != EOF && c != '\n' && c != '\r');
        text[--length] = '\0';
        if (in.failed)
            break;
        in.at += c == '\r' && peek_byte(&in) == '\n';
        take(where, (span){text + (strncmp(text, BYTE_ORDER_MARK, 3) == 0 ? 3 : 0), text + length}, context);
    }
    free(text);
    if (path)
        fclose(in.file);
}

#endif
