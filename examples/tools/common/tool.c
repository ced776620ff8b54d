#include "tool.h"
#include "show.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

const char *tool_name;
int tool_status;

static void worsen(int status) {
    if (status > tool_status)
        tool_status = status;
}

void *need(void *memory) {
    if (!memory) {
        fprintf(stderr, "%s: out of memory\n", tool_name);
        exit(TROUBLE);
    }
    return memory;
}

void *make_room(void *array, size_t count, size_t *capacity, size_t element_size) {
    if (count < *capacity)
        return array;
    *capacity = 2 * count + 16;
    return need(count < SIZE_MAX / 4 / element_size ? realloc(array, *capacity * element_size) : NULL);
}

char *copy_of(flagtext_span text) {
    char *copy = memcpy(need(malloc(text.length + 1)), text.text, text.length);
    copy[text.length] = '\0';
    return copy;
}

flagtext_set *try_set(const flagtext_def *def, flagtext_error *error) {
    flagtext_set *set = flagtext_new(def, error);
    return error->status == FLAGTEXT_ERR_DEFINITION ? NULL : need(set);
}

FILE *open_file(const char *path) {
    errno = 0;
    FILE *file = fopen(path, "rb");
    return errno == ENOMEM ? need(file) : file;
}

void print_mask(const flagtext_set *set, uint64_t mask, char between) {
    size_t size = flagtext_format(set, mask, NULL, 0) + 1;
    char *words = need(malloc(size));
    flagtext_format(set, mask, words, size);
    printf("0x%" PRIx64 "%c", mask, between);
    show(stdout, words);
    free(words);
}

void print_place(FILE *out, place where) {
    show(out, where.file);
    if (where.line)
        fprintf(out, ":%zu", where.line);
    if (where.column)
        fprintf(out, ":%zu", where.column);
    fputs(": ", out);
}

static void complain(place where, const char *kind, const char *message) {
    print_place(stderr, where);
    fputs(kind, stderr);
    show(stderr, message);
    fputc('\n', stderr);
}

void warning_at(place where, const char *message) {
    complain(where, "warning: ", message);
}

void error_at(place where, const char *message) {
    complain(where, "error: ", message);
    worsen(BAD_INPUT);
}

void cannot_read(const char *path) {
    const char *why = strerror(errno);
    fprintf(stderr, "%s: cannot read ", tool_name);
    show(stderr, path);
    fprintf(stderr, ": %s\n", why);
    worsen(TROUBLE);
}

int finish_tool(void) {
    if (fflush(stdout) != 0 || ferror(stdout)) {
        fprintf(stderr, "%s: cannot write the output: %s\n", tool_name, strerror(errno));
        worsen(TROUBLE);
    }
    return tool_status;
}
