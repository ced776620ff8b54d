/* Text -> characters, words and numbers. */
#include "internal.h"

#include <string.h>

/* The C library's decoders follow the locale, so UTF-8 is decoded here. */
size_t flagtext_decode(const char *text, size_t length, uint32_t *code) {
    static const uint32_t least[] = {0, 0, 0x80, 0x800, 0x10000};
    const unsigned char *bytes = (const unsigned char *)text;
    *code = bytes[0];
    if (bytes[0] < 0x80)
        return 1;

    size_t size = bytes[0] >= 0xf0 ? 4 : bytes[0] >= 0xe0 ? 3 : 2;
    uint32_t value = bytes[0] & (0xffU >> size);
    bool valid = bytes[0] >= 0xc0 && size <= length;
    for (size_t i = 1; valid && i < size; i++) {
        valid = (bytes[i] & 0xc0) == 0x80;
        value = value << 6 | (bytes[i] & 0x3fU);
    }
    if (!valid || value < least[size] || value > 0x10ffff || (value >= 0xd800 && value <= 0xdfff)) {
        *code += FLAGTEXT_INVALID_BYTE;
        return 1;
    }
    *code = value;
    return size;
}

void flagtext_init_splitter(flagtext_splitter *splitter, const char *separators) {
    for (size_t c = 0; c < sizeof splitter->splits; c++)
        splitter->splits[c] = (c >= '\t' && c <= '\r') || (c >= 0x1c && c <= ' ');
    for (; *separators; separators++)
        splitter->splits[(unsigned char)*separators] = true;
}

static size_t wide_space_size(const char *text, size_t length) {
    uint32_t c;
    size_t size = flagtext_decode(text, length, &c);
    bool space = c == 0x85 || c == 0xa0 || c == 0x1680 || (c >= 0x2000 && c <= 0x200a) || c == 0x2028 ||
                 c == 0x2029 || c == 0x202f || c == 0x205f || c == 0x3000 || c == 0xfeff;
    return space ? size : 0;
}

/* The size of the separator at `at`, or 0. */
static inline size_t separator_size(const flagtext_splitter *splitter, flagtext_span text, size_t at) {
    unsigned char c = (unsigned char)text.text[at];
    return c < 0x80 ? splitter->splits[c] : wide_space_size(text.text + at, text.length - at);
}

bool flagtext_next_word(const flagtext_splitter *splitter, flagtext_span text, size_t *at,
                        flagtext_word *word) {
    size_t start = *at;
    for (size_t size = 1; size && start < text.length; start += size)
        size = separator_size(splitter, text, start);
    if (start == text.length)
        return false;

    size_t end = start + 1;
    while (end < text.length && !separator_size(splitter, text, end))
        end++;
    word->text = text.text + start;
    word->offset = start;
    word->length = end - start;
    *at = end;
    return true;
}

/* strtoull() will not do: it needs a NUL, takes signs and spaces, and has no 0b. */
flagtext_status flagtext_read_number(flagtext_span word, uint64_t *value) {
    static const char digits[] = "0123456789abcdef";
    uint32_t mark = word.length > 2 && word.text[0] == '0' ? flagtext_fold((unsigned char)word.text[1]) : 0;
    unsigned base = mark == 'x' ? 16 : mark == 'b' ? 2 : 10;
    flagtext_status status = word.length ? FLAGTEXT_OK : FLAGTEXT_ERR_UNKNOWN_WORD;
    *value = 0;
    for (size_t i = base == 10 ? 0 : 2; i < word.length; i++) {
        const char *found = memchr(digits, (int)flagtext_fold((unsigned char)word.text[i]), base);
        if (!found)
            return FLAGTEXT_ERR_UNKNOWN_WORD;
        uint64_t digit = (uint64_t)(found - digits);
        if (*value > (UINT64_MAX - digit) / base)
            status = FLAGTEXT_ERR_BAD_NUMBER;
        *value = *value * base + digit;
    }
    return status;
}
