/* Names in quotes, for a set with QUOTES. A quote inside them is doubled. */
#include "internal.h"

bool flagtext_needs_quotes(const flagtext_set *set, flagtext_span name) {
    return set->flags & FLAGTEXT_DEF_QUOTES &&
           (flagtext_find_stop(set, name, 0, FLAGTEXT_BYTE_QUOTE) < name.length || name.text[0] == ' ' ||
            name.text[name.length - 1] == ' ' || name.text[0] == '+' || name.text[0] == '-' ||
            flagtext_starts_like(name, "0x"));
}

static size_t put_byte(char *out, size_t length, char byte) {
    if (out)
        out[length] = byte;
    return length + 1;
}

size_t flagtext_quote(flagtext_span name, char *out) {
    size_t length = put_byte(out, 0, '"');
    for (size_t i = 0; i < name.length; i++) {
        if (name.text[i] == '"')
            length = put_byte(out, length, '"');
        length = put_byte(out, length, name.text[i]);
    }
    return put_byte(out, length, '"');
}

bool flagtext_unquote(flagtext_span word, char out[FLAGTEXT_MAX_NAME + 1], flagtext_span *name) {
    if (word.text[0] != '"')
        return false;
    size_t length = 0;
    size_t at = 1;
    for (; at + 1 < word.length; at++) {
        if (word.text[at] == '"' && word.text[++at] != '"')
            return false;
        if (length <= FLAGTEXT_MAX_NAME)
            out[length++] = word.text[at];
    }
    *name = (flagtext_span){out, length};
    return true;
}
