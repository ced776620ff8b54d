#include "lines.h"
#include "span.h"

#include <stdlib.h>
#include <string.h>

typedef struct input {
    const char *name;
    FILE *file;
    bool failed;
    size_t at, filled;
    unsigned char block[1 << 14];
} input;

/* Checks a block at a time, so that not even the first line of a UTF-16 file is taken for text. */
static int peek_byte(input *in) {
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

void read_lines(const char *path, line_taker *take, void *context) {
    read_lines_until(&(bool){false}, path, take, context);
}

void read_lines_until(const bool *done, const char *path, line_taker *take, void *context) {
    input in = {.name = path ? path : "<stdin>", .file = path ? open_file(path) : stdin};
    if (!in.file) {
        cannot_read(in.name);
        return;
    }
    char *text = NULL;
    size_t capacity = 0;
    for (place where = {in.name, 1, 0}; !*done && peek_byte(&in) != EOF && !ferror(stdout); where.line++) {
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
        bool has_mark = where.line == 1 && strncmp(text, BYTE_ORDER_MARK, 3) == 0;
        take(where, between(text + (has_mark ? 3 : 0), text + length), context);
    }
    free(text);
    if (path)
        fclose(in.file);
}
