#include "c-words.h"
#include "../common/span.h"

#include <ctype.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>

enum { LONG_BITS = sizeof(long) * CHAR_BIT };

bool is_name_byte(char byte) {
    return isalnum((unsigned char)byte) || byte == '_' || byte == '$' || (unsigned char)byte > 127;
}

flagtext_span token_at(const char *text) {
    static const char pairs[][3] = {"<<", ">>", "<=", ">=", "==", "!=", "&&", "||", "++", "--", "::"};
    text += strspn(text, " ");
    const char *end = text + (*text != '\0');
    if (is_name_byte(*text)) {
        while (is_name_byte(*end) || (isdigit((unsigned char)*text) && (*end == '\'' || *end == '.')))
            end++;
    } else if (*text == '\'') {
        while (*end && *end != '\'')
            end += *end == '\\' && end[1] ? 2 : 1;
        end += *end != '\0';
    }
    for (size_t i = 0; i < sizeof pairs / sizeof *pairs; i++)
        end += strncmp(text, pairs[i], 2) == 0;
    return between(text, end);
}

bool is_token(flagtext_span token, const char *text) {
    return strncmp(token.text, text, token.length) == 0 && !text[token.length];
}

bool is_c_name(flagtext_span token) {
    return is_name_byte(*token.text) && !isdigit((unsigned char)*token.text);
}

/* ---- Literals */

/* False if there is no digit, or too many for 64 bits. */
static bool read_digits(const char **at, const char *end, unsigned base, uint64_t *value) {
    static const char digits[] = "0123456789abcdef";
    const char *start = *at;
    for (*value = 0; *at < end; ++*at) {
        if (**at == '\'' && *at > start && isxdigit((unsigned char)(*at)[1]))
            continue;
        const char *digit = memchr(digits, tolower((unsigned char)**at), base);
        if (!digit)
            break;
        if (*value > (UINT64_MAX - (uint64_t)(digit - digits)) / base)
            return false;
        *value = *value * base + (uint64_t)(digit - digits);
    }
    return *at > start;
}

bool read_c_number(flagtext_span token, integer *result) {
    static const char *const suffixes[] = {"", "u", "l", "ul", "lu", "ll", "ull", "llu"};
    unsigned base = starts_with(token, "0x") ? 16 : starts_with(token, "0b") ? 2 : *token.text == '0' ? 8 : 10;
    const char *at = token.text + (base == 16 || base == 2 ? 2 : 0);
    integer value = {0, {64, true}};
    if (!read_digits(&at, end_of(token), base, &value.bits))
        return false;
    flagtext_span suffix = between(at, end_of(token));
    bool known = false;
    for (size_t i = 0; i < sizeof suffixes / sizeof *suffixes; i++)
        known |= is_word(suffix, suffixes[i]);

    /* It has the first type that it fits. A decimal number is unsigned only if it says so. */
    bool says_unsigned = find(suffix, "u") != NULL;
    unsigned width = find(suffix, "ll") ? 64U : find(suffix, "l") ? (unsigned)LONG_BITS : 32U;
    for (; known && width <= 64; width *= 2) {
        c_type type = {width, says_unsigned || (base != 10 && !fits(value, (c_type){width, false}))};
        *result = convert(value.bits, type);
        if (fits(value, type))
            return true;
    }
    return false;
}

bool read_c_character(flagtext_span token, integer *result) {
    static const char letters[] = "abfnrtv\\'\"?";
    static const char meanings[] = "\a\b\f\n\r\t\v\\'\"?";
    const char *at = token.text + 1;
    const char *end = end_of(token) - 1;
    if (at >= end || *end != '\'')
        return false;
    uint64_t code = (unsigned char)*at++;
    if (code == '\\' && strchr(letters, *at)) {
        code = (unsigned char)meanings[strchr(letters, *at++) - letters];
    } else if (code == '\\') {
        bool hex = *at == 'x';
        at += hex;
        if ((!hex && end - at > 3) || !read_digits(&at, end, hex ? 16 : 8, &code))
            return false;
    }
    *result = convert(code, C_INT);
    return at == end && code < 128;
}

/* ---- Types */

static bool read_sized_type(const char **text, c_type *type) {
    flagtext_span token = token_at(*text);
    if (strncmp(token.text, "std::", 5) == 0)
        token = token_at(token.text + 5);
    for (unsigned width = 8; width <= 64; width *= 2) {
        char name[24];
        snprintf(name, sizeof name, "uint%u_t", width);
        if (is_token(token, name) || is_token(token, name + 1)) {
            *type = (c_type){width, *token.text == 'u'};
            *text = end_of(token);
            return true;
        }
    }
    return false;
}

bool read_c_type(const char **text, c_type *type) {
    if (read_sized_type(text, type))
        return true;
    const char *start = *text;
    bool says_signed = false;
    bool had_long = false;
    *type = C_INT;
    for (;; *text = end_of(token_at(*text))) {
        flagtext_span token = token_at(*text);
        if (is_token(token, "unsigned")) {
            type->is_unsigned = true;
        } else if (is_token(token, "signed")) {
            says_signed = true;
        } else if (is_token(token, "char")) {
            type->width = 8;
        } else if (is_token(token, "short")) {
            type->width = 16;
        } else if (is_token(token, "long")) {
            type->width = had_long ? 64 : LONG_BITS;
            had_long = true;
        } else if (!is_token(token, "int")) {
            break;
        }
    }
    type->is_unsigned |= type->width == 8 && !says_signed && CHAR_MIN == 0;
    return *text != start;
}
