#include "syntax.h"
#include "../common/span.h"

#include <ctype.h>
#include <string.h>

const char bad_shape[] = "Expected NAME, NAME = NUMBER, NAME = PART | PART or a # comment.";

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

static bool starts_enum(flagtext_span text) {
    flagtext_span word = first_word(text);
    return is_word(is_word(word, "typedef") ? next_word(text, word) : word, "enum") && !find(text, "=");
}

const char *strip_enum(flagtext_span *code) {
    flagtext_span head = *code;
    flagtext_span body = cut_at(&head, '{');
    head = trim(head);
    if (body.text && head.length && !starts_enum(head))
        return find(body, "}") ? NULL : bad_shape; /* a name such as a{2} */
    if (body.text)
        *code = body;
    else if (starts_enum(head) && first_word(head).length < head.length)
        code->length = 0;

    flagtext_span tail = cut_at(code, '}');
    if (!tail.text)
        return NULL;
    tail = trim(tail);
    return !tail.length || is_word(tail, ",") || (end_of(tail)[-1] == ';' && !find(tail, "=")) ? NULL
                                                                                               : bad_shape;
}

const char *syntax_fault(flagtext_span text) {
    bool quoted = false;
    for (; text.length; text.text++, text.length--) {
        char byte = *text.text;
        quoted ^= byte == '"';
        if (byte == '\033')
            return "Found an escape character, as in a terminal's colour codes.";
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
