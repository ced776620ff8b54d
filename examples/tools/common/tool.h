/* How a tool runs: its arguments, memory, results, complaints and exit status. */
#ifndef TOOL_H
#define TOOL_H

#include "show.h"

#include <errno.h>
#include <flagtext/flagtext.h>
#include <inttypes.h>
#include <stdlib.h>

enum { FINE = 0, BAD_INPUT = 1, TROUBLE = 2 };

static const char *tool_name, *tool_usage;
static int tool_status; /* the worst so far */

static inline void worsen(int status) {
    if (status > tool_status)
        tool_status = status;
}

/* ---- Memory */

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

/* ---- Results and complaints */

/* Prints the mask in hex, `between`, and the mask's names. */
static inline void print_mask(const flagtext_set *set, uint64_t mask, char between) {
    size_t size = flagtext_format(set, mask, NULL, 0) + 1;
    char *words = need(malloc(size));
    flagtext_format(set, mask, words, size);
    printf("0x%" PRIx64 "%c", mask, between);
    show(stdout, words);
    free(words);
}

/* The line and the column count from 1, and 0 leaves them out. */
typedef struct place {
    const char *file;
    size_t line, column;
} place;

static inline void print_place(FILE *out, place where) {
    show(out, where.file);
    if (where.line)
        fprintf(out, ":%zu", where.line);
    if (where.column)
        fprintf(out, ":%zu", where.column);
    fputs(": ", out);
}

static inline void warning_at(place where, const char *message) {
    print_place(stderr, where);
    fprintf(stderr, "warning: %s\n", message);
}

static inline void error_at(place where, const char *message) {
    print_place(stderr, where);
    fprintf(stderr, "error: %s\n", message);
    worsen(BAD_INPUT);
}

static inline void cannot_read(const char *path) {
    const char *why = strerror(errno);
    fprintf(stderr, "%s: cannot read ", tool_name);
    show(stderr, path);
    fprintf(stderr, ": %s\n", why);
    worsen(TROUBLE);
}

/* ---- Starting and finishing */

/* Returns the exit status, which is TROUBLE if a write failed. */
static inline int finish_tool(void) {
    if (fflush(stdout) != 0 || ferror(stdout)) {
        fprintf(stderr, "%s: cannot write the output: %s\n", tool_name, strerror(errno));
        worsen(TROUBLE);
    }
    return tool_status;
}

/* Says what is wrong with the arguments, and exits. `argument` is the one at fault, or "". */
static inline _Noreturn void bad_usage(const char *problem, const char *argument) {
    fprintf(stderr, "%s: %s", tool_name, problem);
    show(stderr, argument);
    fprintf(stderr, "\n%s", tool_usage);
    exit(TROUBLE);
}

/* "--name VALUE" or "--name=VALUE". */
typedef struct option {
    const char *name;
    char *value; /* NULL unless given */
} option;

typedef struct tool {
    const char *name, *usage;
    option *options;
    size_t option_count;
    bool (*edit_is_next)(char **operands, int count); /* so that "-h" can be an edit; may be NULL */
} tool;

/* If `*argument` is the option, takes its value and returns the number of arguments used. */
static inline int take_option(option *wanted, char **argument) {
    size_t length = strlen(wanted->name);
    if (strcspn(*argument, "=") != length || strncmp(*argument, wanted->name, length) != 0)
        return 0;
    if (wanted->value)
        bad_usage("this option is given twice: ", wanted->name);
    char *equals = strchr(*argument, '=');
    wanted->value = equals ? equals + 1 : argument[1];
    if (!wanted->value)
        bad_usage("this option needs a value: ", wanted->name);
    return equals ? 1 : 2;
}

/* Takes the options, moves the operands to the front of `argv`, and returns their count. An argument that is no
 * option is an operand even if it starts with "-", as edits do. Does not return if asked for help. */
static inline int start_tool(tool self, int argc, char **argv) {
    tool_name = self.name;
    tool_usage = self.usage;
    setvbuf(stderr, NULL, _IOLBF, BUFSIZ);
    int count = 0;
    int at = 1;
    while (at < argc && strcmp(argv[at], "--") != 0) {
        bool is_edit = self.edit_is_next && self.edit_is_next(argv, count);
        if (strcmp(argv[at], "--help") == 0 || (strcmp(argv[at], "-h") == 0 && !is_edit)) {
            fputs(tool_usage, stdout);
            exit(finish_tool());
        }
        int used = 0;
        for (size_t i = 0; !used && i < self.option_count; i++)
            used = take_option(&self.options[i], argv + at);
        if (!used)
            argv[count++] = argv[at++];
        at += used;
    }
    while (++at < argc)
        argv[count++] = argv[at];
    return count;
}

#endif
