#include "directive.h"
#include "../common/span.h"
#include "c-words.h"

#include <ctype.h>
#include <string.h>

/* Takes out the comments, and makes each run of white space one plain space. */
static void simplify(char *text) {
    flagtext_span line = {text, strlen(text)};
    for (char *at = text; *at; at++) {
        if (*at != '#' && strncmp(at, "//", 2) != 0 && strncmp(at, "/*", 2) != 0)
            continue;
        const char *close = at[0] == '/' && at[1] == '*' ? strstr(at + 2, "*/") : NULL;
        memset(at, ' ', (size_t)((close ? close + 2 : end_of(line)) - at));
    }
    char *to = text;
    for (flagtext_span word = first_word(line); word.length; word = next_word(line, word)) {
        if (word.text > text)
            *to++ = ' ';
        memmove(to, word.text, word.length);
        to += word.length;
    }
    *to = '\0';
}

static flagtext_span token_after(flagtext_span token) {
    return token_at(end_of(token));
}

static bool is_operand(flagtext_span token) {
    static const char *const operators[] = {"defined", "not", "and", "or"};
    for (size_t i = 0; i < sizeof operators / sizeof *operators; i++)
        if (is_token(token, operators[i]))
            return false;
    return is_name_byte(*token.text) || *token.text == '\'';
}

/* Outside parentheses, no value of C has two words in a row, or a sentence's punctuation. */
static bool is_prose(flagtext_span token) {
    size_t depth = 0;
    bool after_operand = false;
    bool asks = false;
    for (; token.length; token = token_after(token)) {
        depth += is_token(token, "(");
        depth -= depth && is_token(token, ")");
        asks |= is_token(token, "?");
        bool punctuates = is_token(token, ".") || (is_token(token, ":") && !asks) ||
                          (is_token(token, ",") && token_after(token).length);
        if (!depth && (punctuates || (after_operand && is_operand(token))))
            return true;
        after_operand = is_operand(token);
    }
    return false;
}

/* Whether a token is more at home in C than in a sentence: 1, WATER, has_sky, or a backslash. */
static bool has_c_token(flagtext_span token) {
    for (; token.length; token = token_after(token)) {
        size_t capitals = 0;
        for (const char *at = token.text; at < end_of(token); at++) {
            if (isdigit((unsigned char)*at) || *at == '_' || *at == '\\')
                return true;
            capitals += isupper((unsigned char)*at) != 0;
        }
        if (capitals == token.length)
            return true;
    }
    return false;
}

/* The NAME in `!defined(NAME)` or `!defined NAME`, if that is the whole condition. */
static flagtext_span undefined_name(flagtext_span token) {
    const flagtext_span none = {token.text, 0};
    if (!is_token(token, "!") || !is_token(token_after(token), "defined"))
        return none;
    flagtext_span name = token_after(token_after(token));
    bool wrapped = is_token(name, "(");
    if (wrapped)
        name = token_after(name);
    return strcmp(token_after(name).text, wrapped ? ")" : "") == 0 ? name : none;
}

directive read_directive(char *text, bool in_if) {
    simplify(text);
    flagtext_span word = token_at(text);
    flagtext_span first = token_after(word);
    directive line = {.kind = COMMENT, .name = {text, 0}, .value = {text, 0}};
    bool touches = word.text == text;

    /* "define", "if" and "else" may start a sentence, so after "# " they need a second sign. */
    if (is_token(word, "define") || (touches && is_word(word, "define"))) {
        flagtext_span value = token_after(first);
        bool reads_as_c = !is_prose(value);
        if (is_c_name(first) && (has_c_token(first) ? touches || reads_as_c : touches && reads_as_c))
            line = (directive){DEFINE, first, {value.text, strlen(value.text)}};
    } else if (is_prose(first)) {
        return line;
    } else if (is_token(word, "if") && (touches || has_c_token(first))) {
        line.kind = IF;
        line.name = undefined_name(first);
    } else if (is_token(word, "ifdef") || is_token(word, "ifndef")) {
        line.kind = IF;
        if (is_token(word, "ifndef"))
            line.name = first;
    } else if (is_token(word, "else")
                   ? touches || (in_if && !first.length)
                   : is_token(word, "elif") || is_token(word, "elifdef") || is_token(word, "elifndef")) {
        line.kind = ELSE;
    } else if (is_token(word, "endif")) {
        line.kind = ENDIF;
    }
    return line;
}
