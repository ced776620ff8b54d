#include "value.h"
#include "../common/span.h"
#include "syntax.h"

#include <ctype.h>
#include <string.h>

static const char no_number[] = "Expected a plain number, such as 1024, 0x400 or 0b101.";

typedef struct number {
    uint64_t low; /* its first 64 bits */
    size_t width, bit_count;
} number;

/* A name or a number, and how many parentheses stood before and after it. */
typedef struct operand {
    flagtext_span text;
    size_t opens, closes;
} operand;

typedef struct reader {
    table *loaded;
    flagtext_entry *entry;
    size_t depth; /* of the parentheses */
    flagtext_error error;
} reader;

/* ---- Numbers. Here and below, a function that gives a string gives what is wrong, or NULL. */

static number measure(const uint64_t *lanes, size_t count) {
    number result = {.low = lanes[0]};
    for (size_t lane = 0; lane < count; lane++) {
        size_t width = 64 * lane;
        for (uint64_t bits = lanes[lane]; bits; bits >>= 1) {
            result.width = ++width;
            result.bit_count += bits & 1;
        }
    }
    return result;
}

static const char *read_digits(reader *in, flagtext_span text, number *result) {
    const flagtext_options options = FLAGTEXT_OPTIONS(FLAGTEXT_PARSE_ANY_BITS);
    uint64_t lanes[MOST_LANES];
    if (!text.length || first_word(text).length != text.length)
        return no_number;
    if (flagtext_wide_parse(in->loaded->numbers, text.text, text.length, &options, lanes, MOST_LANES,
                            &in->error) != FLAGTEXT_OK)
        return in->error.status == FLAGTEXT_ERR_BAD_NUMBER ? in->error.message : no_number;
    *result = measure(lanes, MOST_LANES);
    return NULL;
}

/* Takes off a C suffix, and returns how many times it has an L. */
static size_t take_suffix(flagtext_span *text) {
    static const char *const suffixes[] = {"ull", "llu", "ll", "ul", "lu", "l", "u"};
    for (size_t i = 0; i < sizeof suffixes / sizeof *suffixes; i++) {
        size_t length = strlen(suffixes[i]);
        if (text->length > length && is_word(between(end_of(*text) - length, end_of(*text)), suffixes[i])) {
            text->length -= length;
            return length - (strchr(suffixes[i], 'u') != NULL);
        }
    }
    return 0;
}

static const char *negate(number *value, size_t longs) {
    if (longs == 1)
        return "A negative long has 32 bits on some systems, and 64 on others. Write the number in hex.";
    uint64_t all = longs ? UINT64_MAX : UINT32_MAX;
    if (value->width > 64 || value->low > all / 2 + 1)
        return "A negative number must fit an int's 32 bits, or 64 bits if it ends in LL.";
    *value = measure(&(uint64_t){(0 - value->low) & all}, 1);
    return NULL;
}

/* `in_c` tells that C's syntax stands around the number. */
static const char *read_number(reader *in, flagtext_span text, bool in_c, number *result) {
    bool negative = starts_with(text, "-");
    flagtext_span digits = between(text.text + negative, end_of(text));
    size_t longs = take_suffix(&digits);
    const char *fault = read_digits(in, digits, result);
    if (fault)
        return fault;
    if ((in_c || digits.length < text.length) && result->width > 3 && *digits.text == '0' &&
        isdigit((unsigned char)digits.text[1]))
        return "A leading 0 means octal in C, but not here. Write the number in hex.";
    return negative ? negate(result, longs) : NULL;
}

static const char *read_shift(reader *in, operand left, operand right, number *result) {
    number count;
    if (left.closes > left.opens || right.opens > right.closes || starts_with(left.text, "-") ||
        read_number(in, left.text, true, result) || read_number(in, right.text, true, &count))
        return "Expected a plain number on each side of \"<<\", as in 1 << 3.";
    if (count.width > 16 || result->width + count.low > MOST_BITS)
        return "This shift does not fit in 4096 bits.";
    result->low = count.low < 64 ? result->low << count.low : 0;
    result->width += result->width ? (size_t)count.low : 0;
    return NULL;
}

static const char *add_number(reader *in, number value, bool inverted, bool alone) {
    if (value.width > in->loaded->width)
        in->loaded->width = value.width;
    if (!inverted && value.width <= 64) {
        in->entry->value |= value.low;
        return NULL;
    }
    if (!alone || value.bit_count != 1)
        return "A number with ~, or one over 64 bits, must be a single bit on a line of its own. Combine by "
               "name.";
    in->entry->source = inverted ? FLAGTEXT_CLEARED_BIT : FLAGTEXT_BIT_NUMBER;
    in->entry->value = inverted ? value.low : value.width - 1;
    return NULL;
}

/* ---- Names */

static bool names_earlier_row(const table *loaded, flagtext_span text) {
    flagtext_span name = first_word(text);
    cut_at(&name, ',');
    cut_at(&name, ';');
    for (size_t i = 0; i < loaded->count; i++)
        if (is_word(name, loaded->entries[i].name))
            return true;
    return false;
}

/* Whether text was meant as a number, unlike a name such as 3DNOW. An earlier row may be called ~2 or 2L. */
static bool is_numeric(const table *loaded, flagtext_span text) {
    size_t digits = strspn(text.text, "0123456789");
    if (starts_with(text, "-") || starts_with(text, "0x") ||
        (digits && (digits == text.length || strchr(" \t.,;", text.text[digits]))))
        return true;
    flagtext_span bare = text;
    take_suffix(&bare);
    bool inverted = starts_with(text, "~") && isdigit((unsigned char)text.text[1]);
    return (inverted || starts_with(text, "0b") || digits == bare.length) && !names_earlier_row(loaded, text);
}

/* ---- Parts */

/* Takes off the parentheses, and returns false if one closes nothing. */
static bool unwrap(reader *in, flagtext_span text, operand *result) {
    *result = (operand){.opens = 0};
    for (text = trim(text); text.length && strchr("( \t", *text.text); text.length--)
        result->opens += *text.text++ == '(';
    for (; text.length && strchr(") \t", end_of(text)[-1]); text.length--)
        result->closes += end_of(text)[-1] == ')';
    result->text = trim(text);
    in->depth += result->opens;
    if (result->closes > in->depth)
        return false;
    in->depth -= result->closes;
    return true;
}

/* Reads what stands between two "|". If that is names, `*names` gets them. */
static const char *read_part(reader *in, flagtext_span part, bool alone, flagtext_span *names) {
    flagtext_span shift = cut_at(&part, '<');
    operand left;
    operand right;
    if (!unwrap(in, part, &left) ||
        (shift.text &&
         !(starts_with(shift, "<") && unwrap(in, between(shift.text + 1, end_of(shift)), &right))))
        return bad_shape;
    if (!left.text.length || strchr(",;", *left.text.text))
        return "Expected a number or a name after \"=\" and after each \"|\".";
    const char *fault = syntax_fault(left.text);
    if (fault)
        return fault;

    number value;
    bool in_c = in->depth || left.closes;
    bool inverted = *left.text.text == '~';
    if (shift.text) {
        fault = read_shift(in, left, right, &value);
    } else if (!is_numeric(in->loaded, left.text)) {
        *names = left.text;
        return NULL;
    } else if (inverted) {
        fault = in_c ? "Here ~2 is a flag that clears a bit, not C's complement. Write the number in hex."
                     : read_digits(in, between(left.text.text + 1, end_of(left.text)), &value);
    } else {
        fault = read_number(in, left.text, in_c, &value);
    }
    return fault ? fault : add_number(in, value, inverted, alone);
}

void read_value(table *loaded, place where, char *text, flagtext_entry *entry) {
    reader in = {.loaded = loaded, .entry = entry};
    for (flagtext_span rest = {text, strlen(text)}; rest.text;) {
        flagtext_span part = rest;
        rest = cut_at(&part, '|');
        flagtext_span names = {part.text, 0};
        const char *fault = read_part(&in, part, part.text == text && !rest.text, &names);
        if (!fault && !rest.text && in.depth)
            fault = "A \"(\" is left open.";
        if (fault) {
            error_at(where, fault);
            return;
        }
        memset(text + (part.text - text), ' ', (size_t)(names.text - part.text));
        memset(text + (end_of(names) - text), ' ', (size_t)(end_of(part) - end_of(names)));
    }
}
