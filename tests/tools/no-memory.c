/* Linked into a tool with --wrap, this fails the allocation whose number is in FAIL_ALLOCATION. It then makes
 * the file "failed", so that a run which carries on cannot pass for one with no failure. */
#include <errno.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

/* NOLINTBEGIN(bugprone-reserved-identifier): the linker chooses these names */
void *__real_malloc(size_t size);
void *__real_calloc(size_t count, size_t size);
void *__real_realloc(void *memory, size_t size);
FILE *__real_fopen(const char *path, const char *mode);

static bool fails(void) {
    static long count;
    const char *chosen = getenv("FAIL_ALLOCATION");
    if (!chosen || ++count != strtol(chosen, NULL, 10))
        return false;
    FILE *mark = __real_fopen("failed", "w");
    if (!mark || fclose(mark) != 0)
        abort();
    errno = ENOMEM;
    return true;
}

void *__wrap_malloc(size_t size) {
    return fails() ? NULL : __real_malloc(size);
}

void *__wrap_calloc(size_t count, size_t size) {
    return fails() ? NULL : __real_calloc(count, size);
}

void *__wrap_realloc(void *memory, size_t size) {
    return fails() ? NULL : __real_realloc(memory, size);
}

FILE *__wrap_fopen(const char *path, const char *mode) {
    return fails() ? NULL : __real_fopen(path, mode);
}
/* NOLINTEND(bugprone-reserved-identifier) */
