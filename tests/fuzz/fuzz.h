/* What the fuzz targets share. */
#ifndef FUZZ_H
#define FUZZ_H

#include "../unit/rules.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

typedef struct fuzz_input {
    const uint8_t *data;
    size_t size;
} fuzz_input;

/* 0 once the input has run out. */
static inline unsigned take_byte(fuzz_input *in) {
    if (!in->size)
        return 0;
    in->size--;
    return *in->data++;
}

static inline void forbid(const char *fault) {
    if (fault) {
        fprintf(stderr, "broken promise: %s\n", fault);
        abort();
    }
}

static inline void promise(bool kept, const char *fault) {
    forbid(kept ? NULL : fault);
}

static inline void promise_message(flagtext_status status, const flagtext_error *error) {
    promise(error->status == status && (status ? is_safe_message(error) : !error->message[0]), "a bad message");
}

#endif
