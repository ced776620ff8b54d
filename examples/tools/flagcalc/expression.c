#include "expression.h"
#include "../common/span.h"
#include "c-words.h"

#include <ctype.h>

enum { MOST_DEPTH = 256 };

typedef struct parser {
    const table *loaded;
    place where;
    const char *at;
    size_t depth;
} parser;

typedef struct binary {
    const char *sign;
    int precedence;
} binary;

void error_about(place where, const char *format, flagtext_span token) {
    char shown[80] = "the end";
    char message[256];
    if (token.length)
        snprintf(shown, sizeof shown, "\"%.*s%s\"", token.length > 64 ? 64 : (int)token.length, token.text,
                 token.length > 64 ? "..." : "");
    snprintf(message, sizeof message, format, shown);
    error_at(where, message);
}

/* Here and below, false means that a fault has been reported. */
static bool refuse(const parser *in, const char *format) {
    error_about(in->where, format, token_at(in->at));
    return false;
}

static bool take(parser *in, const char *text) {
    flagtext_span token = token_at(in->at);
    if (is_token(token, text))
        in->at = end_of(token);
    return is_token(token, text);
}

static bool close_bracket(parser *in) {
    return take(in, ")") || refuse(in, "Expected \")\", but found %s.");
}

static bool apply(const parser *in, integer *left, const char *sign, integer right) {
    const char *fault = operate(left, sign, right);
    if (fault)
        error_at(in->where, fault);
    return !fault;
}

static bool find_member(const table *loaded, flagtext_span name, integer *result) {
    for (size_t i = 0; i < loaded->count; i++) {
        if (loaded->origins[i].value.type.width && is_token(name, loaded->origins[i].name)) {
            *result = loaded->origins[i].value;
            return true;
        }
    }
    return false;
}

static bool read_word(parser *in, integer *result) {
    flagtext_span token = token_at(in->at);
    if (is_c_name(token)) {
        if (!find_member(in->loaded, token, result))
            return refuse(in, "%s is no earlier member of an enum. Write its value in its place.");
    } else if (isdigit((unsigned char)*token.text)) {
        if (!read_c_number(token, result))
            return refuse(in, "%s is no integer of C, or is too large. A leading 0 means octal.");
    } else if (*token.text != '\'') {
        return refuse(in, "Expected a number or a name, but found %s.");
    } else if (!read_c_character(token, result)) {
        return refuse(in, "%s is not one ASCII character. Write its value in its place.");
    }
    in->at = end_of(token);
    return true;
}

/* NOLINTBEGIN(misc-no-recursion): nested() bounds the depth */
static bool read_conditional(parser *in, integer *result);

static bool nested(parser *in, bool (*read)(parser *, integer *), integer *result) {
    if (in->depth == MOST_DEPTH)
        return refuse(in, "The value is nested more than 256 deep, at %s.");
    in->depth++;
    bool good = read(in, result);
    in->depth--;
    return good;
}

static bool read_operand(parser *in, integer *result) {
    integer operand;
    if (take(in, "+"))
        return nested(in, read_operand, result);
    if (take(in, "-")) {
        *result = convert(0, C_INT);
        return nested(in, read_operand, &operand) && apply(in, result, "-", operand);
    }
    if (take(in, "~"))
        return nested(in, read_operand, result) && apply(in, result, "^", convert(UINT64_MAX, C_INT));
    if (take(in, "!"))
        return nested(in, read_operand, result) && apply(in, result, "==", convert(0, C_INT));
    if (!take(in, "("))
        return read_word(in, result);

    c_type cast;
    if (!read_c_type(&in->at, &cast))
        return nested(in, read_conditional, result) && close_bracket(in);
    if (!close_bracket(in) || !nested(in, read_operand, &operand))
        return false;
    *result = convert(operand.bits, cast);
    return true;
}

static const binary *take_binary(parser *in, int least) {
    static const binary all[] = {{"||", 1}, {"&&", 2}, {"|", 3}, {"^", 4},  {"&", 5},  {"==", 6},
                                 {"!=", 6}, {"<", 7},  {">", 7}, {"<=", 7}, {">=", 7}, {"<<", 8},
                                 {">>", 8}, {"+", 9},  {"-", 9}, {"*", 10}, {"/", 10}, {"%", 10}};
    for (size_t i = 0; i < sizeof all / sizeof *all; i++)
        if (all[i].precedence >= least && take(in, all[i].sign))
            return &all[i];
    return NULL;
}

static bool read_binary(parser *in, int least, integer *result) {
    if (!read_operand(in, result))
        return false;
    for (const binary *next; (next = take_binary(in, least)) != NULL;) {
        integer right;
        if (!read_binary(in, next->precedence + 1, &right) || !apply(in, result, next->sign, right))
            return false;
    }
    return true;
}

static bool read_conditional(parser *in, integer *result) {
    integer yes;
    integer no;
    if (!read_binary(in, 1, result))
        return false;
    if (!take(in, "?"))
        return true;
    if (!nested(in, read_conditional, &yes))
        return false;
    if (!take(in, ":"))
        return refuse(in, "Expected \":\", but found %s.");
    if (!nested(in, read_conditional, &no))
        return false;
    *result = convert(result->bits ? yes.bits : no.bits, common_type(yes.type, no.type));
    return true;
}
/* NOLINTEND(misc-no-recursion) */

bool evaluate(const table *loaded, place where, const char *text, integer *result) {
    parser in = {loaded, where, text, 0};
    if (!read_conditional(&in, result))
        return false;
    return !token_at(in.at).length || refuse(&in, "Expected an operator or a comma, but found %s.");
}
