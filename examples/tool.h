/* What the three example tools share: exit statuses, reading lines, and finding words in them. */
#ifndef TOOL_H
#define TOOL_H

#include <errno.h>
#include <flagtext/flagtext.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { FINE = 0, BAD_INPUT = 1, TROUBLE = 2 };

static const char *tool_name;
static int tool_status;        /* the worst so far */
static flagtext_set *no_names; /* every word is unknown to it, which makes it a splitter */

static inline void worsen(int status) {
    if (status > tool_status)
        tool_status = status;
}

static inline void *need(void *memory) {
    if (!memory) {
        fprintf(stderr, "%s: out of memory\n", tool_name);
        exit(TROUBLE);
    }
    return memory;
}

/* Makes sure that a growing array has an element `count`. */
static inline void *make_room(void *array, size_t count, size_t *capacity, size_t element_size) {
    if (count < *capacity)
        return array;
    *capacity = 2 * count + 16;
    return need(count < SIZE_MAX / 4 / element_size ? realloc(array, *capacity * element_size) : NULL);
}

/* Returns the exit status, which is TROUBLE if a write failed. */
static inline int finish_tool(void) {
    flagtext_free(no_names);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        fprintf(stderr, "%s: cannot write the output: %s\n", tool_name, strerror(errno));
        worsen(TROUBLE);
    }
    return tool_status;
}

/* Does not return if the arguments ask for help. */
static inline void start_tool(const char *name, const char *usage, int argc, char **argv) {
    tool_name = name;
    for (int i = 1; i < argc; i++) {
        if (strcmp(argv[i], "--help") == 0 || strcmp(argv[1], "-h") == 0) {
            fputs(usage, stdout);
            exit(finish_tool());
        }
    }
    no_names = need(flagtext_new(&(flagtext_def){.separators = ""}, NULL));
}

static inline void bad_usage(const char *usage) {
    fputs(usage, stderr);
    worsen(TROUBLE);
}

/* Prints the mask in hex, `between`, and the mask's names. */
static inline void print_mask(const flagtext_set *set, uint64_t mask, char between) {
    size_t size = flagtext_format(set, mask, NULL, 0) + 1;
    char *words = need(malloc(size));
    flagtext_format(set, mask, words, size);
    printf("0x%" PRIx64 "%c%s", mask, between, words);
    free(words);
}

/* ---- Words */

typedef struct span {
    char *start, *end;
} span;

static inline size_t length_of(span text) {
    return (size_t)(text.end - text.start);
}

static inline void keep_word(const flagtext_word *word, void *kept) {
    *(flagtext_word *)kept = *word;
}

/* The first word, by flagtext's idea of white space. If there is none, an empty span at the text's end. */
static inline span first_word(span text) {
    flagtext_word word;
    flagtext_options options = {.on_unknown = keep_word, .context = &word};
    uint64_t unused;
    if (flagtext_parse_n(no_names, text.start, length_of(text), &options, &unused, NULL) == FLAGTEXT_OK)
        return (span){text.end, text.end};
    return (span){text.start + word.offset, text.start + word.offset + word.length};
}

static inline span trim(span text) {
    span kept = first_word(text);
    for (span word = kept; length_of(word); word = first_word((span){word.end, text.end}))
        kept.end = word.end;
    return kept;
}

/* ---- Lines */

typedef struct input {
    const char *name;
    size_t line; /* from 1 */
    FILE *file;
    bool failed;
    size_t at, filled;
    unsigned char block[1 << 14];
} input;

static inline void bad_line(const char *file, size_t line, const char *message) {
    fprintf(stderr, "%s:%zu: error: %s\n", file, line, message);
    worsen(BAD_INPUT);
}

static inline void cannot_read(input *in) {
    fprintf(stderr, "%s: cannot read %s: %s\n", tool_name, in->name, strerror(errno));
    worsen(TROUBLE);
    in->failed = true;
}

/* Checks a block at a time, so that not even the first line of a UTF-16 file is taken for text. */
static inline int peek_byte(input *in) {
    if (in->at == in->filled && !in->failed) {
        in->at = 0;
        in->filled = fread(in->block, 1, sizeof in->block, in->file);
        if (ferror(in->file)) {
            cannot_read(in);
        } else if (memchr(in->block, '\0', in->filled)) {
            fprintf(stderr,
                    "%s: error: Found a NUL byte, as in UTF-16 or binary data. Expected lines of UTF-8.\n",
                    in->name);
            worsen(BAD_INPUT);
            in->failed = true;
        }
    }
    return in->at < in->filled && !in->failed ? in->block[in->at] : EOF;
}

/* Calls `take` with each line of a file, or of standard input for NULL. A line comes NUL-terminated, without
 * its LF, CRLF or CR and without a byte order mark, and `take` may change it. */
static inline void read_lines(const char *path, void (*take)(const input *, span, void *), void *context) {
    input in = {.name = path ? path : "<stdin>", .file = path ? fopen(path, "rb") : stdin};
    if (!in.file) {
        cannot_read(&in);
        return;
    }
    char *text = NULL;
    size_t capacity = 0;
    while (peek_byte(&in) != EOF && !ferror(stdout)) {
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
        in.line++;
        take(&in, (span){text + (strncmp(text, "\xef\xbb\xbf", 3) == 0 ? 3 : 0), text + length}, context);
    }
    free(text);
    if (path)
        fclose(in.file);
}

#endif
