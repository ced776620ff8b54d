#include "syntax.h"
#include "../common/span.h"
#include "c-words.h"

#include <ctype.h>
#include <string.h>

const char bad_shape[] = "Expected NAME, NAME = NUMBER, NAME = PART | PART or a # comment.";
const char has_colours[] = "Found an escape character, as in a terminal's colour codes.";

flagtext_span cut_at(flagtext_span *text, char mark) {
    bool quoted = false;
    for (size_t i = 0; i < text->length; i++) {
        quoted ^= text->text[i] == '"';
        if (text->text[i] == mark && !quoted) {
            flagtext_span back = between(text->text + i + 1, end_of(*text));
            text->length = i;
            return back;
        }
    }
    return (flagtext_span){NULL, 0};
}

/* ---- Comments */

static const char *last_comment_end(flagtext_span line) {
    const char *last = line.text;
    for (const char *at = last; (at = find(between(at, end_of(line)), "*/")) != NULL; at++)
        last = at;
    return last;
}

/* A name may end in a slash and a star, as media types do, so there a comment must close on its line. */
static bool opens_comment(flagtext_span line, const char *at, const char *last_end) {
    return at[0] == '/' && at[1] == '*' && (at == line.text || strchr(" \t,;){}", at[-1]) || at + 1 < last_end);
}

flagtext_span take_comments(place where, flagtext_span line, char *code, place *open_comment) {
    flagtext_span help = {NULL, 0};
    const char *last_end = last_comment_end(line);
    bool quoted = false;
    for (const char *at = line.text; *at;) {
        const char *start = at;
        if (open_comment->line || (!quoted && opens_comment(line, at, last_end))) {
            if (!open_comment->line) {
                *open_comment = where;
                at += 2;
            }
            const char *close = find(between(at, end_of(line)), "*/");
            help = between(at, close ? close : end_of(line));
            at = close ? close + 2 : end_of(line);
            if (close)
                open_comment->line = 0;
        } else if (!quoted && (*at == '#' || strncmp(at, "//", 2) == 0)) {
            help = between(at + (*at == '#' ? 1 : 2), end_of(line));
            at = end_of(line);
        } else {
            quoted ^= *at++ == '"';
            continue;
        }
        memset(code + (start - line.text), ' ', (size_t)(at - start));
    }
    return help;
}

/* ---- Code */

bool starts_enum(flagtext_span code) {
    bool has_brace = cut_at(&code, '{').text != NULL;
    code = trim(code);
    flagtext_span word = first_word(code);
    if (is_token(word, "typedef"))
        word = next_word(code, word);
    if (!is_token(word, "enum") || find(code, "="))
        return has_brace && !code.length;
    return has_brace || word.length < code.length;
}

const char *brace_fault(flagtext_span code) {
    flagtext_span inside = cut_at(&code, '{');
    if (cut_at(&code, '}').text)
        return "This \"}\" closes no enum. Paste the enum from its start.";
    return inside.text && !find(inside, "}") ? bad_shape : NULL; /* a{2} is a name */
}

const char *comment_fault(flagtext_span code, flagtext_span rest) {
    if (find(code, "\033"))
        return has_colours;
    if (!code.length || strchr(",;)\"", end_of(code)[-1]))
        return NULL;
    const char *word = end_of(code);
    while (word > code.text && !strchr(" \t=|<", word[-1]))
        word--;
    bool is_number = word > code.text && (isdigit((unsigned char)*word) || strchr("-~", *word));
    if (is_number || !(starts_with(rest, "#") || (starts_with(rest, "//") && find(rest, "="))))
        return NULL;
    return "A name with # or // in it needs double quotes, and a comment needs a space before it.";
}

const char *syntax_fault(flagtext_span text) {
    bool quoted = false;
    for (; text.length; text.text++, text.length--) {
        char byte = *text.text;
        quoted ^= byte == '"';
        if (byte == '\033')
            return has_colours;
        if (!quoted && (strchr("[]()<", byte) || starts_with(text, " + ") ||
                        (byte == ':' && (text.length == 1 || isdigit((unsigned char)text.text[1])))))
            return bad_shape;
    }
    return quoted ? "A quote is left open. Inside a label, write a quote twice." : NULL;
}

const char *read_name(char *name, bool has_value) {
    if (*name != '"') {
        if (has_value && strchr(name, ' '))
            return "A name with a space in it needs straight double quotes.";
        return !*name || strcmp(name, "*/") == 0 || strpbrk(name, " \t\"") ? bad_shape : NULL;
    }
    char *to = name;
    const char *at = name + 1;
    for (; *at && (*at != '"' || at[1] == '"'); at += *at == '"' ? 2 : 1)
        *to++ = *at;
    *to = '\0';
    return *at && !at[1] ? NULL : bad_shape;
}
