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

/* Of 40 bits, so that some lie past the mail flags and keywords. */
static inline uint64_t take_mask(fuzz_input *in) {
    uint64_t low = take_byte(in);
    uint64_t high = take_byte(in);
    return low | high << take_byte(in) % 33;
}

static inline flagtext_edit take_edit(fuzz_input *in) {
    flagtext_edit edit = {.set = take_mask(in)};
    edit.clear = take_mask(in);
    return edit;
}

static inline unsigned take_options(fuzz_input *in) {
    unsigned flags = take_byte(in) & PARSE_OPTIONS;
    return flags | (take_byte(in) & 0x1f) << 8;
}

enum { TEXT = 1 << 15, TAGS = 16 };

/* Takes the rest of the input as text. The byte 0xff and the byte after it stand for a member's name, so that
 * the fuzzer need not discover long names. */
static inline size_t take_text(fuzz_input *in, const flagtext_set *set, char text[TEXT]) {
    size_t length = 0;
    while (in->size && length < TEXT - 300) {
        unsigned byte = take_byte(in);
        if (byte == 0xff)
            length += (size_t)snprintf(text + length, 256, "%.255s",
                                       flagtext_member_at(set, take_byte(in) % flagtext_count(set))->name);
        else
            text[length++] = (char)byte;
    }
    text[length] = '\0';
    return length;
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

/* For any set: the fast path, the general loop, the scanner and the model agree on the text, or on the tags
 * that its NULs divide it into. `way` chooses which, and whether they are an edit. */
static inline void check_reading(const flagtext_set *set, const flagtext_def *def, const char *text,
                                 size_t length, unsigned options, unsigned way) {
    bool edit = way & 1;
    unsigned flags = edit ? options : options & PARSE_OPTIONS;
    if (way & 6) {
        forbid(fast_text_fault(set, text, length, flags));
        forbid(reading_fault(set, def, text, length, edit, flags));
        forbid(scanner_fault(set, text, length, edit, flags));
        return;
    }
    const char *tags[TAGS];
    size_t count = 0;
    for (size_t at = 0; at <= length && count < TAGS; at += strlen(text + at) + 1)
        tags[count++] = text + at;
    forbid(fast_tags_fault(set, tags, count, flags));
    forbid(tags_fault(set, def, tags, count, edit, flags));
}

#endif
