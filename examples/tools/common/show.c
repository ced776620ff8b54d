#include "show.h"

#include <string.h>

size_t next_character(const char *text, size_t length, unsigned long *code) {
    const unsigned char *bytes = (const unsigned char *)text;
    size_t size = bytes[0] < 0xc2 || bytes[0] > 0xf4 ? 1 : bytes[0] < 0xe0 ? 2 : bytes[0] < 0xf0 ? 3 : 4;
    unsigned long value = bytes[0] & (0xffU >> size);
    size_t taken = 1;
    for (; taken < size && taken < length && (bytes[taken] & 0xc0) == 0x80; taken++)
        value = value << 6 | (bytes[taken] & 0x3fU);
    static const unsigned long least[] = {0, 0, 0x80, 0x800, 0x10000};
    bool valid = size > 1 && taken == size && value >= least[size] && value <= 0x10ffff &&
                 (value < 0xd800 || value > 0xdfff);
    *code = valid ? value : bytes[0];
    return valid ? size : 1;
}

/* The controls, the line and paragraph separators, and what changes the direction of writing. */
static bool is_control(unsigned long code) {
    return code < 0x20 || (code >= 0x7f && code <= 0x9f) || code == 0x61c || code == 0x200e || code == 0x200f ||
           (code >= 0x2028 && code <= 0x202e) || (code >= 0x2066 && code <= 0x2069);
}

bool has_control(const char *text) {
    unsigned long code = ' ';
    for (size_t at = 0, length = strlen(text); at < length && !is_control(code);)
        at += next_character(text + at, length - at, &code);
    return is_control(code);
}

size_t show_n(FILE *out, const char *text, size_t length) {
    size_t printed = 0;
    for (size_t at = 0; at < length;) {
        unsigned long code;
        size_t size = next_character(text + at, length - at, &code);
        if (is_control(code)) {
            fprintf(out, size == 1 ? "\\x%02lx" : "\\u%04lx", code);
            printed += size == 1 ? 4 : 6;
        } else {
            for (size_t i = 0; i < size; i++)
                putc(text[at + i], out);
            printed++;
        }
        at += size;
    }
    return printed;
}

void show(FILE *out, const char *text) {
    show_n(out, text, strlen(text));
}
