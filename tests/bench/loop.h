/* The lookup that programs write by hand, over `names`. Included by a generated contender. */
#include <strings.h>

static const named_value *lookup(const char *word, size_t length) {
    for (size_t i = 0; i < sizeof names / sizeof names[0]; i++)
        if ((ANY_CASE ? strncasecmp : strncmp)(names[i].name, word, length) == 0 && !names[i].name[length])
            return &names[i];
    return NULL;
}
