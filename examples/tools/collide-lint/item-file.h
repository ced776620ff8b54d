/* An editoritems.txt file as tokens: strings, with or without quotes, and braces. */
#ifndef ITEM_FILE_H
#define ITEM_FILE_H

#include "../common/lines.h"

typedef enum token_kind { FILE_END, OPEN, CLOSE, BARE, QUOTED } token_kind;

typedef struct token {
    span text;             /* without the quotes */
    const char *odd_space; /* white space outside ASCII that stands before it, or NULL */
    token_kind kind;
    bool starts_line;
    bool broken; /* a quote is left open on its line */
} token;

typedef struct item_file {
    const char *name;
    char *text; /* each line ends in LF, and a NUL follows the last */
    size_t length, text_capacity;
    size_t *line_starts;
    size_t line_count, line_capacity;
    token *tokens; /* the last is FILE_END */
    size_t token_count, token_capacity;
    token next; /* what is known of the next token so far */
} item_file;

static bool is_string(const token *t) {
    return t->kind == BARE || t->kind == QUOTED;
}

/* Takes off spaces, and single or curly quotes. A key in those was meant as a key, so its value is checked. */
static span key_text(span text) {
    text = trim(text);
    while (length_of(text) && (*text.start == '\'' || (unsigned char)*text.start > 127))
        text.start++;
    while (length_of(text) && (text.end[-1] == '\'' || (unsigned char)text.end[-1] > 127))
        text.end--;
    return text;
}

static bool is_voxel_key(span key) {
    return is_word(key, "CollideType") || is_word(key, "CollideAgainst");
}

static place place_of(const item_file *file, const char *at) {
    size_t offset = (size_t)(at - file->text);
    size_t line = 0;
    for (size_t past = file->line_count; past - line > 1;) {
        size_t middle = line + (past - line) / 2;
        if (file->line_starts[middle] <= offset)
            line = middle;
        else
            past = middle;
    }
    return (place){file->name, line + 1, offset - file->line_starts[line] + 1};
}

/* ---- Escapes */

static bool is_escape(const char *at) {
    return at[0] == '\\' && at[1] && strchr("\"\\tn", at[1]);
}

/* The first of `stops` that is neither escaped nor past the text. */
static char *find_stop(char *at, const char *stops) {
    while (!strchr(stops, *at))
        at += is_escape(at) ? 2 : 1;
    return at;
}

/* Turns \t and \n into two spaces each, so that every word keeps its column. */
static void blank_escapes(span text) {
    for (char *at = text.start; at < text.end; at += is_escape(at) ? 2 : 1)
        if (is_escape(at) && isalpha((unsigned char)at[1]))
            at[0] = at[1] = ' ';
}

/* Undoes \" and \\ in place. */
static span unescape(span word) {
    char *to = word.start;
    for (const char *at = word.start; at < word.end; at++) {
        at += at + 1 < word.end && is_escape(at) && !isalpha((unsigned char)at[1]);
        *to++ = *at;
    }
    return (span){word.start, to};
}

/* ---- Tokens. Each take_ function returns where the next one starts. */

static void add_token(item_file *file, token_kind kind, span text) {
    file->next.kind = kind;
    file->next.text = text;
    file->tokens = make_room(file->tokens, file->token_count, &file->token_capacity, sizeof(token));
    file->tokens[file->token_count++] = file->next;
    file->next = (token){.starts_line = false};
}

static bool is_comment(const char *at) {
    return at[0] == '/' && at[1] == '/';
}

/* Whether the next quote, at `text.end`, closes a string. On a later line it does not if it looks like an
 * opening quote, or if the string would swallow a collide key: a quote that is left open must hide nothing. */
static bool closes(span text) {
    if (!*text.end)
        return false;
    for (char *at = memchr(text.start, '\n', length_of(text)); at;) {
        char *line_end = memchr(at + 1, '\n', (size_t)(text.end - at - 1));
        span key = first_word((span){at + 1, line_end ? line_end : text.end});
        if (is_voxel_key(key) || is_word(key, "Type") || !strchr(" \t\n\"{}[/", text.end[1]))
            return false;
        at = line_end;
    }
    return true;
}

static char *take_quoted(item_file *file, char *quote) {
    span text = {quote + 1, find_stop(quote + 1, "\"")};
    bool closed = closes(text);
    if (!closed)
        text.end = find_stop(text.start, "\n{}");
    blank_escapes(text);
    add_token(file, QUOTED, text);
    for (size_t i = file->token_count; !closed && i-- > 0;) {
        file->tokens[i].broken = true;
        if (file->tokens[i].starts_line)
            break;
    }
    return text.end + closed;
}

/* BEE2 reads this much as one string, but it is split further at no-break spaces and the like. */
static char *take_bare(item_file *file, char *start) {
    span rest = {start, find_stop(start, " \t\n\"{}/")};
    while (*rest.end == '/' && !is_comment(rest.end))
        rest.end = find_stop(rest.end + 1, " \t\n\"{}/");
    while (length_of(rest)) {
        span word = first_word(rest);
        if (word.start > rest.start && (unsigned char)*rest.start > 127)
            file->next.odd_space = rest.start;
        /* A platform condition such as [$X360] is neither key nor value. */
        if (length_of(word) && !starts_with(word, "[$") && !starts_with(word, "[!$"))
            add_token(file, BARE, word);
        rest.start = word.end;
    }
    return rest.end;
}

static void find_tokens(item_file *file) {
    char *at = file->text;
    while (*at) {
        if (strchr(" \t\n", *at)) {
            file->next.starts_line |= *at++ == '\n';
        } else if (*at == '{' || *at == '}') {
            add_token(file, *at == '{' ? OPEN : CLOSE, (span){at, at + 1});
            at++;
        } else if (is_comment(at)) {
            at += strcspn(at, "\n");
        } else {
            at = *at == '"' ? take_quoted(file, at) : take_bare(file, at);
        }
    }
    add_token(file, FILE_END, (span){at, at});
}

/* ---- The file */

static void add_line(place where, span line, void *context) {
    item_file *file = context;
    file->name = where.file;
    file->line_starts = make_room(file->line_starts, file->line_count, &file->line_capacity, sizeof(size_t));
    file->line_starts[file->line_count++] = file->length;
    file->text = make_room(file->text, file->length + length_of(line) + 1, &file->text_capacity, 1);
    memcpy(file->text + file->length, line.start, length_of(line));
    file->length += length_of(line);
    file->text[file->length++] = '\n';
    file->text[file->length] = '\0';
}

/* Reads a file, or standard input for NULL. One that has no lines has no tokens either. */
static item_file read_item_file(const char *path) {
    item_file file = {.name = NULL};
    read_lines(path, add_line, &file);
    if (file.text)
        find_tokens(&file);
    return file;
}

static void free_item_file(item_file *file) {
    free(file->text);
    free(file->line_starts);
    free(file->tokens);
}

#endif
