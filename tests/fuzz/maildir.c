/* Maildir names. The input is an edit, a mask, two delimiters, and the path. */
#include "../unit/rules_mail.h"
#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    fuzz_input in = {data, size};
    flagtext_edit edit = take_edit(&in);
    uint64_t mask = take_mask(&in);
    mask ^= take_mask(&in) << 24;
    edit.set ^= take_mask(&in) << 24;
    char delimiters[3] = "";
    for (size_t i = 0; i < 2; i++)
        delimiters[i] = (char)take_byte(&in);
    char *path = calloc(in.size + 1, 1);
    for (char *at = path; in.size; at++)
        *at = (char)take_byte(&in);
    forbid(maildir_fault(path, edit, NULL));
    forbid(maildir_fault(path, edit, delimiters));
    forbid(parts_fault(path, NULL, mask));
    forbid(parts_fault(path, delimiters, mask));
    free(path);
    return 0;
}
