/* Maildir names. The input is an edit, a choice of delimiter, and the path. */
#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    fuzz_input in = {data, size};
    flagtext_edit edit = take_edit(&in);
    char delimiter = ":;!"[take_byte(&in) % 4];
    char *path = calloc(in.size + 1, 1);
    for (char *at = path; in.size; at++)
        *at = (char)take_byte(&in);
    forbid(maildir_fault(path, edit, delimiter));
    free(path);
    return 0;
}
