#include "enum-text.h"
#include "../common/show.h"
#include "../common/span.h"
#include "c-words.h"
#include "syntax.h"

#include <stdlib.h>
#include <string.h>

static const char no_brace[] = "Expected a \"{\" to follow this \"enum\".";
static const char no_semicolon[] = "Expected a \";\" to follow this \"}\", as in \"} name;\".";

/* What follows a fault in an enum would only give false complaints. */
static void refuse(enum_reader *in, place where, const char *message) {
    error_at(where, message);
    in->loaded->given_up = true;
}

/* ---- Pieces */

static void append(enum_reader *in, place where, char byte) {
    if (!in->length && byte == ' ')
        return;
    if (!in->length)
        in->where = where;
    in->piece = make_room(in->piece, in->length + 1, &in->capacity, 1);
    in->piece[in->length++] = byte;
    in->piece[in->length] = '\0';
}

static const char *take_piece(enum_reader *in) {
    const char *piece = in->length ? in->piece : "";
    in->length = 0;
    return piece;
}

static void end_member(enum_reader *in, place where) {
    place start = in->length ? in->where : where;
    if (add_member(in->loaded, &in->list, start, take_piece(in)))
        set_last_help(in->loaded, in->help);
    else
        in->loaded->given_up = true;
    free(in->help);
    in->help = NULL;
    in->last_line = where.line;
}

/* Acts on a mark that ends a piece in this part of the enum. False for any other byte. */
static bool take_mark(enum_reader *in, place where, char mark) {
    if (in->part == HEAD && mark == '{') {
        in->part = BODY;
        in->loaded->given_up = !start_members(in->loaded, in->start, take_piece(in), &in->list);
    } else if (in->part == BODY && (mark == ',' || mark == '}')) {
        if (mark == ',' || in->length)
            end_member(in, where);
        if (mark == '}') {
            finish_members(in->loaded, &in->list, in->start);
            in->part = TAIL;
            in->close = where;
        }
    } else if (in->part != BODY && mark == ';') {
        in->part = OUTSIDE;
        take_piece(in);
    } else if (in->part != BODY && strchr("={}", mark)) {
        refuse(in, in->part == HEAD ? in->start : in->close, in->part == HEAD ? no_brace : no_semicolon);
    } else {
        return in->part == TAIL && mark == ',';
    }
    return true;
}

/* ---- Comments */

/* A comment is the help of the member before it on its line, or else of the one after it. */
static void take_help(enum_reader *in, place where, flagtext_span text) {
    if (text.length > 1 && strchr("*/!", *text.text) && text.text[1] == '<') /* Doxygen's mark */
        text = between(text.text + 2, end_of(text));
    free(in->help);
    in->help = in->part == BODY ? copy_of(trim(text)) : NULL;
    if (in->help && !in->length && in->last_line == where.line) {
        set_last_help(in->loaded, in->help);
        free(in->help);
        in->help = NULL;
    }
}

/* If a comment starts or goes on at `at`, returns its end. */
static const char *skip_comment(enum_reader *in, place where, flagtext_span line, const char *at) {
    place *open = &in->loaded->open_comment;
    bool is_hash = *at == '#' && (at == line.text || strchr(" \t,;{}", at[-1]));
    if (!open->line && (is_hash || strncmp(at, "//", 2) == 0)) {
        take_help(in, where, between(at + (is_hash ? 1 : 2), end_of(line)));
        return end_of(line);
    }
    if (!open->line && strncmp(at, "/*", 2) != 0)
        return NULL;
    const char *close = find(between(open->line ? at : at + 2, end_of(line)), "*/");
    if (!open->line) {
        *open = where;
        take_help(in, where, between(at + 2, close ? close : end_of(line)));
    }
    if (close)
        open->line = 0;
    return close ? close + 2 : end_of(line);
}

/* ---- Lines */

/* glibc follows each member with `#define NAME NAME`, which changes nothing. */
static void check_directive(enum_reader *in, place where, flagtext_span text) {
    flagtext_span word = first_word(text);
    flagtext_span name = next_word(text, word);
    flagtext_span value = next_word(text, name);
    flagtext_span rest = next_word(text, value);
    if (!is_token(word, "define") || name.length != value.length ||
        memcmp(name.text, value.text, name.length) != 0 ||
        (rest.length && !starts_with(rest, "/*") && !starts_with(rest, "//")))
        refuse(in, where,
               "In an enum, a # line is the preprocessor's, and may change the values. Take it out.");
}

/* Appends a character, or all that stands in a pair of quotes, and returns its end. */
static const char *take_text(enum_reader *in, place where, flagtext_span line, const char *at) {
    const char *end = at + next_character(at, (size_t)(end_of(line) - at), &(unsigned long){0});
    if (*at == '\'' && (at == line.text || !is_name_byte(at[-1]))) /* and not as in 1'000 */
        end = end_of(token_at(at));
    for (; at < end; at++)
        append(in, where, *at);
    return end;
}

/* The size of the white space at `at`, of any kind that flagtext splits at; or 0. */
static size_t space_at(flagtext_span line, const char *at) {
    size_t size = next_character(at, (size_t)(end_of(line) - at), &(unsigned long){0});
    return first_word((flagtext_span){at, size}).length ? 0 : size;
}

static bool is_enum_word(const char *at) {
    flagtext_span token = first_word(token_at(at));
    return is_token(token, "enum") || is_token(token, "typedef");
}

static void start_enum(enum_reader *in, place where, const char *at) {
    if (is_enum_word(at) || *at == '{') {
        in->part = HEAD;
        in->start = where;
        admit_code(in->directives);
    } else if (in->part == OUTSIDE) {
        refuse(in, where, "Expected another enum, or the end of the line.");
    }
}

void read_enum_line(enum_reader *in, place where, flagtext_span line) {
    bool has_code = false;
    for (const char *at = line.text; *at && !in->loaded->given_up;) {
        if (*at == '#' && !has_code && !in->loaded->open_comment.line) {
            if (in->part == TAIL)
                take_hash_line(in->directives, where, between(at + 1, end_of(line)));
            else
                check_directive(in, where, between(at + 1, end_of(line)));
            break;
        }
        const char *end = skip_comment(in, where, line, at);
        size_t gap = end ? (size_t)(end - at) : space_at(line, at);
        if (gap) {
            append(in, where, ' ');
            at += gap;
            continue;
        }
        if (*at == '\033')
            refuse(in, where, has_colours);
        else if (in->part == HEAD && !has_code && is_enum_word(at))
            refuse(in, in->start, no_brace); /* the first was a title, and rows would pass for its name */
        else if (in->part == OUTSIDE || (in->part == TAIL && !in->length))
            start_enum(in, where, at);
        has_code = true;
        if (!in->loaded->given_up)
            at = take_mark(in, where, *at) ? at + 1 : take_text(in, where, line, at);
    }
    append(in, where, ' ');
    if (!in->length) {
        free(in->help);
        in->help = NULL;
    }
    flagtext_span text = trim(line);
    if (in->loaded->given_up)
        return;
    if (in->part == BODY && text.length && end_of(text)[-1] == '\\' && !in->loaded->open_comment.line)
        refuse(in, where, "In C, the backslash joins the next line to this one. Take it out.");
    else if (in->part == TAIL && has_code && in->length && where.line != in->close.line)
        refuse(in, in->close, no_semicolon); /* or else rows would pass for the enum's name */
}

void finish_enums(enum_reader *in) {
    bool told = in->loaded->given_up || in->loaded->open_comment.line;
    if (!told && in->part == HEAD)
        refuse(in, in->start, no_brace);
    else if (!told && in->part == BODY)
        refuse(in, in->start, "This enum has no \"}\".");
    free(in->piece);
    free(in->help);
}
