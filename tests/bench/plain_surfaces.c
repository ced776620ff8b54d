/* What a small tool has today: split at spaces and commas, and compare with each name. */
#include "bench.h"

#include <strings.h>

flagtext_status plain_surfaces(const flagtext_set *set, const char *text, uint64_t *mask,
                               flagtext_error *error) {
    (void)set, (void)error;
    uint64_t bits = 0;
    while (*(text += strspn(text, " ,"))) {
        size_t length = strcspn(text, " ,");
        size_t i = 0;
        while (i < SURFACES &&
               (surface_names[i].length != length || strncasecmp(surface_names[i].text, text, length) != 0))
            i++;
        if (i == SURFACES)
            return FLAGTEXT_ERR_UNKNOWN_WORD;
        bits |= UINT64_C(1) << i;
        text += length;
    }
    *mask = bits;
    return FLAGTEXT_OK;
}
