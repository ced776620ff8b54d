#include "integer.h"

#include <string.h>

static const char overflow[] = "The value overflows its type. For more bits, write a suffix, as in 1ULL.";

static uint64_t all_ones(c_type type) {
    return UINT64_MAX >> (64 - type.width);
}

/* The largest magnitude of a type, on one side of 0. */
static uint64_t limit(c_type type, bool negative) {
    if (type.is_unsigned)
        return negative ? 0 : all_ones(type);
    return all_ones(type) / 2 + negative;
}

bool is_negative(integer value) {
    return !value.type.is_unsigned && value.bits >> 63;
}

static uint64_t magnitude(integer value) {
    return is_negative(value) ? 0 - value.bits : value.bits;
}

bool fits(integer value, c_type type) {
    return magnitude(value) <= limit(type, is_negative(value));
}

integer convert(uint64_t bits, c_type type) {
    bits &= all_ones(type);
    if (bits > limit(type, false))
        bits |= ~all_ones(type);
    return (integer){bits, type.width < 32 ? C_INT : type};
}

c_type common_type(c_type left, c_type right) {
    if (left.width != right.width)
        return left.width > right.width ? left : right;
    return left.is_unsigned ? left : right;
}

/* Every compiler lets 1 << 31 reach the sign bit, and keeps the sign in a shift to the right. */
static const char *shift(integer *left, bool to_left, integer count) {
    if (count.bits >= left->type.width)
        return "A shift must be by fewer bits than its type has. For 64 bits, write 1ULL << 40.";
    bool negative = is_negative(*left);
    uint64_t room = negative ? limit(left->type, true) : all_ones(left->type);
    if (to_left && !left->type.is_unsigned && magnitude(*left) > room >> count.bits)
        return overflow;
    if (to_left)
        *left = convert(left->bits << count.bits, left->type);
    else
        left->bits = negative ? ~(~left->bits >> count.bits) : left->bits >> count.bits;
    return NULL;
}

static const char *add(integer *left, bool subtracts, integer right) {
    integer sum = convert(subtracts ? left->bits - right.bits : left->bits + right.bits, left->type);
    bool moves_from_zero = (is_negative(*left) != is_negative(right)) == subtracts;
    if (moves_from_zero && is_negative(sum) != is_negative(*left))
        return overflow;
    *left = sum;
    return NULL;
}

static const char *multiply(integer *left, integer right) {
    uint64_t room = limit(left->type, is_negative(*left) != is_negative(right));
    if (!left->type.is_unsigned && right.bits && magnitude(*left) > room / magnitude(right))
        return overflow;
    *left = convert(left->bits * right.bits, left->type);
    return NULL;
}

static const char *divide(integer *left, bool remainder, integer right) {
    if (!right.bits)
        return "The value divides by zero.";
    bool negative = is_negative(*left) != is_negative(right);
    uint64_t quotient = magnitude(*left) / magnitude(right);
    if (quotient > limit(left->type, negative))
        return overflow;
    quotient = negative ? 0 - quotient : quotient;
    left->bits = remainder ? left->bits - quotient * right.bits : quotient;
    return NULL;
}

/* For the operators that give 0 or 1. */
static bool holds(integer left, const char *sign, integer right) {
    if (*sign == '&')
        return left.bits && right.bits;
    if (*sign == '|')
        return left.bits || right.bits;
    if (left.bits == right.bits)
        return *sign != '!' && sign[1] == '=';
    bool less = is_negative(left) != is_negative(right) ? is_negative(left) : left.bits < right.bits;
    return *sign == '!' || *sign == (less ? '<' : '>');
}

const char *operate(integer *left, const char *sign, integer right) {
    if (strcmp(sign, "<<") == 0 || strcmp(sign, ">>") == 0)
        return shift(left, *sign == '<', right);
    c_type type = common_type(left->type, right.type);
    *left = convert(left->bits, type);
    right = convert(right.bits, type);
    switch (sign[1] ? '\0' : *sign) {
    case '+':
    case '-':
        return add(left, *sign == '-', right);
    case '*':
        return multiply(left, right);
    case '/':
    case '%':
        return divide(left, *sign == '%', right);
    case '&':
        left->bits &= right.bits;
        return NULL;
    case '^':
        left->bits ^= right.bits;
        return NULL;
    case '|':
        left->bits |= right.bits;
        return NULL;
    default:
        *left = convert(holds(*left, sign, right), C_INT);
        return NULL;
    }
}
