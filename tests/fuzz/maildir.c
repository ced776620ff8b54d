/* Maildir names. The input is an edit, a mask, two delimiters, and the path. */
#include "../unit/rules_mail.h"
#include "fuzz.h"

/* Each of the lowest bytes stands for a piece of a path. */
static const char pieces[][8] = {"cur/",  "new\\",          "./", ".\\",   ":2,",
                                 "%3A2,", "\357\200\2722,", "SF", "README"};

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    fuzz_input in = {data, size};
    flagtext_edit edit = take_edit(&in);
    uint64_t mask = take_mask(&in);
    mask ^= take_mask(&in) << 24;
    edit.set ^= take_mask(&in) << 24;
    char delimiters[3] = "";
    for (size_t i = 0; i < 2; i++)
        delimiters[i] = (char)take_byte(&in);
    char *path = calloc(sizeof *pieces * in.size + 1, 1);
    for (char *at = path; in.size; at += strlen(at)) {
        unsigned byte = take_byte(&in);
        if (byte < sizeof pieces / sizeof *pieces)
            memcpy(at, pieces[byte], sizeof *pieces);
        else
            *at = (char)byte;
    }
    forbid(maildir_fault(path, edit, NULL));
    forbid(maildir_fault(path, edit, delimiters));
    forbid(parts_fault(path, NULL, mask));
    forbid(parts_fault(path, delimiters, mask));
    free(path);
    return 0;
}
