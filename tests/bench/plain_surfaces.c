/* What a small tool has today: split at spaces and commas, and compare with each name. */
#include "bench.h"

#include <strings.h>

flagtext_status plain_surfaces(const char *text, int *flags) {
    int bits = 0;
    while (*(text += strspn(text, " ,"))) {
        size_t length = strcspn(text, " ,");
        size_t i = 0;
        while (i < SURFACES &&
               (surface_names[i].length != length || strncasecmp(surface_names[i].text, text, length) != 0))
            i++;
        if (i == SURFACES)
            return FLAGTEXT_ERR_UNKNOWN_WORD;
        bits |= 1 << i;
        text += length;
    }
    *flags = bits;
    return FLAGTEXT_OK;
}
