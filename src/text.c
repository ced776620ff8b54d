/* Text -> characters, numbers and quoted names. */
#include "text.h"

/* ---- Characters */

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

size_t flagtext_unicode_space_size(flagtext_span text, size_t at) {
    const unsigned char *bytes = (const unsigned char *)text.text + at;
    if (bytes[0] == 0xc2) /* U+0085, or the no-break space, which is common enough to spare the decoding */
        return at + 1 < text.length && (bytes[1] == 0x85 || bytes[1] == 0xa0) ? 2 : 0;
    uint32_t c;
    size_t size = flagtext_decode(text.text + at, text.length - at, &c);
    bool space = c == 0x1680 || (c >= 0x2000 && c <= 0x200a) || c == 0x2028 || c == 0x2029 || c == 0x202f ||
                 c == 0x205f || c == 0x3000 || c == 0xfeff;
    return space ? size : 0;
}

size_t flagtext_starts_like(flagtext_span text, const char *start) {
    size_t at = 0;
    for (; start[at]; at++)
        if (at == text.length ||
            flagtext_lower((unsigned char)text.text[at]) != flagtext_lower((unsigned char)start[at]))
            return 0;
    return at;
}

bool flagtext_is_atom(flagtext_span text) {
    for (size_t i = 0; i < text.length; i++) {
        unsigned char c = (unsigned char)text.text[i];
        if (c <= ' ' || c > '~' || strchr("(){%*\"\\]", c))
            return false;
    }
    return text.length > 0;
}

/* ---- Numbers */

/* Multiplies by the base and adds a digit, half a lane at a time. Returns what is carried out of the top. */
static uint64_t push_digit(uint64_t *value, size_t lanes, unsigned base, uint64_t carry) {
    for (size_t lane = 0; lane < lanes; lane++) {
        uint64_t low = (value[lane] & UINT32_MAX) * base + carry;
        uint64_t high = (value[lane] >> 32) * base + (low >> 32);
        value[lane] = high << 32 | (low & UINT32_MAX);
        carry = high >> 32;
    }
    return carry;
}

/* strtoull() will not do: it needs a NUL, takes signs and spaces, and has no 0b. Leading zeros, and the digits
 * after an overflow, cost no arithmetic. */
flagtext_status flagtext_read_number(const flagtext_set *set, flagtext_span word, bool in_edit, uint64_t *value,
                                     size_t lanes) {
    static const char digits[] = "0123456789abcdef";
    uint32_t mark = word.length > 2 && word.text[0] == '0' ? flagtext_lower((unsigned char)word.text[1]) : 0;
    unsigned base = mark == 'x' ? 16 : mark == 'b' ? 2 : 10;
    bool negative = set->width && !in_edit && flagtext_starts_like(word, "-");
    bool overflowed = false;
    size_t used = 0;
    memset(value, 0, lanes * sizeof *value);
    for (size_t i = base == 10 ? negative : 2; i < word.length; i++) {
        const char *found = memchr(digits, (int)flagtext_lower((unsigned char)word.text[i]), base);
        if (!found)
            return FLAGTEXT_ERR_UNKNOWN_WORD;
        uint64_t carry = overflowed ? 0 : push_digit(value, used, base, (uint64_t)(found - digits));
        if (carry && used == lanes)
            overflowed = true;
        else if (carry)
            value[used++] = carry;
    }
    if (!word.length || (negative && !used))
        return FLAGTEXT_ERR_UNKNOWN_WORD;
    if (overflowed || value[0] > (negative ? set->field / 2 + 1 : set->field))
        return FLAGTEXT_ERR_BAD_NUMBER;
    value[0] = negative ? (0 - value[0]) & set->field : value[0];
    return FLAGTEXT_OK;
}

/* ---- Quotes. Between them, the set's escape stands before each quote and each escape. */

bool flagtext_needs_quotes(const flagtext_set *set, flagtext_span name) {
    return set->flags & FLAGTEXT_DEF_QUOTES && name.length &&
           (flagtext_find_stop(set, name, 0, FLAGTEXT_BYTE_QUOTE) < name.length || name.text[0] == ' ' ||
            name.text[name.length - 1] == ' ' || name.text[0] == '+' || name.text[0] == '-' ||
            flagtext_starts_like(name, "0x"));
}

flagtext_span flagtext_quote(const flagtext_set *set, flagtext_span name, char out[FLAGTEXT_QUOTED_SIZE]) {
    size_t length = 1;
    for (size_t i = 0; i < name.length; i++) {
        if (name.text[i] == '"' || name.text[i] == set->escape)
            out[length++] = set->escape;
        out[length++] = name.text[i];
    }
    out[0] = out[length++] = '"';
    out[length] = '\0';
    return (flagtext_span){out, length};
}

size_t flagtext_closing_quote(const flagtext_set *set, flagtext_span text, size_t at) {
    while (++at < text.length) {
        if (text.text[at] == set->escape && at + 1 < text.length &&
            (set->escape != '"' || text.text[at + 1] == '"'))
            at++;
        else if (text.text[at] == '"')
            break;
    }
    return at;
}

flagtext_span flagtext_unquote(const flagtext_set *set, flagtext_span inside, char out[FLAGTEXT_MAX_NAME + 1]) {
    size_t length = 0;
    for (size_t at = 0; at < inside.length && length <= FLAGTEXT_MAX_NAME; at++) {
        at += inside.text[at] == set->escape;
        out[length++] = inside.text[at];
    }
    return (flagtext_span){out, length};
}
