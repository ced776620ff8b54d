/* What an editor has today: split at commas, trim, and compare with each label. */
#include "bench.h"

#include <strings.h>

flagtext_status plain_labels(const flagtext_set *set, const char *text, uint64_t *mask, flagtext_error *error) {
    (void)set, (void)error;
    uint64_t bits = 0;
    while (*text) {
        while (*text == ' ')
            text++;
        size_t length = strcspn(text, ",");
        const char *next = text + length + (text[length] == ',');
        while (length && text[length - 1] == ' ')
            length--;
        size_t i = 0;
        while (i < LABELS && (labels[i].length != length || strncasecmp(labels[i].text, text, length) != 0))
            i++;
        if (i == LABELS)
            return FLAGTEXT_ERR_UNKNOWN_WORD;
        bits |= UINT64_C(1) << i;
        text = next;
    }
    *mask = bits;
    return FLAGTEXT_OK;
}
