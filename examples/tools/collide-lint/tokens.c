#include "tokens.h"
#include "../common/span.h"
#include "../common/tool.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

bool is_string(const token *t) {
    return t->kind == BARE || t->kind == QUOTED;
}

bool is_voxel_key(flagtext_span key) {
    return is_word(key, "CollideType") || is_word(key, "CollideAgainst");
}

static bool may_be_collide_key(flagtext_span word) {
    return is_voxel_key(word) || is_word(word, "Type");
}

static bool is_at(const char *at, const char *text) {
    return strncmp(at, text, strlen(text)) == 0;
}

static void add_token(token_list *list, token_kind kind, flagtext_span text) {
    list->next.kind = kind;
    list->next.text = text;
    list->tokens = make_room(list->tokens, list->count, &list->capacity, sizeof(token));
    list->tokens[list->count++] = list->next;
    list->next = (token){.starts_line = false};
}

/* ---- Escapes */

static bool is_escape(const char *at) {
    return at[0] == '\\' && at[1] && strchr("\"\\tnrvf\n", at[1]);
}

/* The first of `stops`, or the text's end. An escaped quote is no stop. */
static char *find_stop(char *at, const char *stops) {
    while (!strchr(stops, *at))
        at += is_at(at, "\\\"") || is_at(at, "\\\\") ? 2 : 1;
    return at;
}

/* Undoes the escapes in place. A word that shrinks is padded with spaces, so that the next keeps its place. */
static flagtext_span unescape(char *start, const char *end) {
    char *to = start;
    for (const char *at = start; at < end; at++) {
        bool escaped = at + 1 < end && is_escape(at);
        at += escaped;
        bool joins = escaped && *at == '\n';
        bool is_space = joins     ? to > start && to[-1] == ' '
                        : escaped ? isalpha((unsigned char)*at)
                                  : isspace((unsigned char)*at);
        if (is_space)
            while (to <= at)
                *to++ = ' ';
        else if (!joins)
            *to++ = *at;
    }
    return between(start, to);
}

/* ---- Each take_ function returns where the next token may start. */

/* Whether the next quote, at the text's end, closes a string. On a later line it does not if it looks like an
 * opening quote, or if the string would swallow a collide key: a quote that is left open must hide nothing. */
static bool closes(flagtext_span text) {
    const char *quote = end_of(text);
    if (!*quote)
        return false;
    for (const char *at = memchr(text.text, '\n', text.length); at;) {
        const char *line_end = memchr(at + 1, '\n', (size_t)(quote - at - 1));
        if (may_be_collide_key(first_word(between(at + 1, line_end ? line_end : quote))) ||
            !strchr(" \t\n\"{}[/#;,", quote[1]))
            return false;
        at = line_end;
    }
    return true;
}

static char *take_quoted(token_list *list, char *quote) {
    char *end = find_stop(quote + 1, "\"");
    bool closed = closes(between(quote + 1, end));
    if (!closed)
        end = find_stop(quote + 1, "\n{}");
    add_token(list, QUOTED, unescape(quote + 1, end));
    for (size_t i = list->count; !closed && i-- > 0;) {
        list->tokens[i].broken = true;
        if (list->tokens[i].starts_line)
            break;
    }
    return end + closed;
}

/* The end of what was meant as a comment, but is none to BEE2. So it too must hide no brace or collide key. */
static char *skip_remark(char *at, const char *closer) {
    while (!strchr("\n{}", *at) && !is_at(at, closer)) {
        char *word = at + (*at == '"');
        char *end = word;
        while (isalpha((unsigned char)*end))
            end++;
        if (may_be_collide_key(between(word, end)))
            return at;
        at = end > at ? end : at + (is_at(at, "\\\"") || is_at(at, "\\\\") ? 2 : 1);
    }
    return *at != '\n' && is_at(at, closer) ? at + strlen(closer) : at;
}

/* BEE2 reads this much as one string, but it is split further at no-break spaces and the like. */
static char *take_bare(token_list *list, char *start) {
    char *end = find_stop(start, " \t\n\"{}';,=[]()");
    for (flagtext_span rest = between(start, end); rest.length;) {
        flagtext_span word = first_word(rest);
        if (word.text > rest.text && (unsigned char)*rest.text > 127)
            list->next.odd_space = rest.text;
        list->next.broken = find(word, "\"") != NULL; /* BEE2 has no escapes outside quotes */
        if (word.length)
            add_token(list, BARE, word);
        rest = between(end_of(word), end);
    }
    return find(between(start, end), "//") ? skip_remark(end, "\n") : end;
}

/* Returns `start` if no stray is there. */
static char *take_stray(token_list *list, char *start) {
#define REFUSED(what) "BEE2 refuses a file with " what
#define NO_COMMENT    " outside quotes. A comment starts with //."
    static const struct {
        const char *opener, *closer, *message;
    } kinds[] = {{"/*", "*/", REFUSED("\"/*\"" NO_COMMENT)},
                 {"*/", "", REFUSED("\"/*\"" NO_COMMENT)},
                 {"/", "\n", REFUSED("a lone \"/\"" NO_COMMENT)},
                 {"#", "\n", REFUSED("\"#\"" NO_COMMENT)},
                 {"[", "]", REFUSED("a condition in brackets, such as [$X360].")},
                 {"]", "", REFUSED("\"]\" outside quotes.")},
                 {"(", "", REFUSED("\"(\" outside quotes.")},
                 {")", "", REFUSED("\")\" outside quotes.")},
                 {";", "", REFUSED("\";\" outside quotes.")},
                 {",", "", REFUSED("\",\" outside quotes.")},
                 {"=", "", REFUSED("\"=\" outside quotes.")},
                 {"'", "", REFUSED("single quotes. Use double quotes.")}};
    for (size_t i = 0; i < sizeof kinds / sizeof *kinds; i++) {
        if (!is_at(start, kinds[i].opener))
            continue;
        list->strays = make_room(list->strays, list->stray_count, &list->stray_capacity, sizeof(stray));
        list->strays[list->stray_count++] = (stray){start, kinds[i].message};
        char *end = skip_remark(start + strlen(kinds[i].opener), kinds[i].closer);
        memset(start, ' ', (size_t)(end - start));
        return end;
    }
    return start;
}

token_list find_tokens(char *text) {
    token_list list = {.tokens = NULL};
    char *at = text;
    while (*at) {
        if (strchr(" \t\n", *at)) {
            list.next.starts_line |= *at++ == '\n';
        } else if (*at == '{' || *at == '}') {
            add_token(&list, *at == '{' ? OPEN : CLOSE, between(at, at + 1));
            at++;
        } else if (is_at(at, "//")) {
            at += strcspn(at, "\n");
        } else if (*at == '"') {
            at = take_quoted(&list, at);
        } else {
            char *end = take_stray(&list, at);
            at = end > at ? end : take_bare(&list, at);
        }
    }
    add_token(&list, FILE_END, between(at, at));
    return list;
}

void free_tokens(token_list *list) {
    free(list->tokens);
    free(list->strays);
}
