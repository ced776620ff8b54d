/* Checks the collide types in Portal 2 editoritems.txt files.
 *
 * The files hold pairs of key and value, in braces. Each line is cut into tokens by itself, so that a quote
 * left open on one line cannot swallow the lines after it. */
#include "tool.h"

#include <ctype.h>
#include <flagtext/collide.h>

static const char usage[] = "Usage: collide-lint [FILE...]\n"
                            "Checks each CollideType and CollideAgainst in Portal 2 editoritems.txt files,\n"
                            "or in standard input. Prints FILE:LINE: KEY MASK WORDS for a good value, and\n"
                            "FILE:LINE:COLUMN: error: MESSAGE for each bad word.\n"
                            "Exit status: 0 fine, 1 bad input found, 2 usage or I/O trouble.\n";

typedef enum token_kind { LINE_END, BRACE, BARE, QUOTED, UNCLOSED } token_kind;

typedef struct token {
    token_kind kind;
    span text; /* without the quotes */
} token;

typedef struct linter {
    const flagtext_set *set;
    const char *file;
    size_t line;
    const char *line_start;
    bool broken_quotes;                /* on this line */
    char key[sizeof "CollideAgainst"]; /* that waits for its value, or "" */
    size_t key_line, key_column;
    size_t errors;
} linter;

/* ---- Tokens */

static bool starts_with(span text, const char *lower) {
    for (const char *at = text.start; *lower; at++, lower++)
        if (at == text.end || tolower((unsigned char)*at) != *lower)
            return false;
    return true;
}

static bool is_comment(const char *at) {
    return at[0] == '/' && at[1] == '/';
}

/* Takes a token from the front of `rest`. */
static token next_token(span *rest) {
    while (rest->start < rest->end && !is_comment(rest->start)) {
        char *start = rest->start++;
        if (*start == '{' || *start == '}')
            return (token){BRACE, {start, start + 1}};
        if (*start == '"') {
            char *close = strchr(start + 1, '"');
            rest->start = close ? close + 1 : rest->end;
            return (token){close ? QUOTED : UNCLOSED, {start + 1, close ? close : rest->end}};
        }
        while (!strchr(" \t\"{}", *rest->start) && !is_comment(rest->start))
            rest->start++;
        span word = first_word((span){start, rest->start});
        rest->start = word.end;
        /* A platform condition such as [$X360] is neither key nor value. */
        if (length_of(word) && !starts_with(word, "[$") && !starts_with(word, "[!$"))
            return (token){BARE, word};
    }
    return (token){LINE_END, {rest->end, rest->end}};
}

static bool is_string(const token *t) {
    return t->kind != LINE_END && t->kind != BRACE;
}

/* Takes off spaces, and single or typographic quotes. A key in those is still a key, so its value is checked.
 */
static span key_text(const token *t) {
    span text = trim(t->text);
    while (length_of(text) && (*text.start == '\'' || (unsigned char)*text.start > 127))
        text.start++;
    while (length_of(text) && (text.end[-1] == '\'' || (unsigned char)text.end[-1] > 127))
        text.end--;
    return text;
}

static bool is_collide_key(const token *t) {
    span text = key_text(t);
    return (length_of(text) == strlen("collidetype") && starts_with(text, "collidetype")) ||
           (length_of(text) == strlen("collideagainst") && starts_with(text, "collideagainst"));
}

/* The last token of the value that starts at `t`. Without quotes, a value takes in the words after it that
 * cannot be keys. */
static const token *end_of_value(const token *t) {
    while (t->kind == BARE && t[1].kind == BARE && !is_collide_key(t + 1) &&
           (starts_with(t[1].text, "collide_") || t[2].kind == LINE_END))
        t++;
    return t;
}

/* ---- Checking */

static void complain(linter *lint, size_t line, size_t column, const char *message) {
    fprintf(stderr, "%s:%zu:%zu: error: %s\n", lint->file, line, column, message);
    lint->errors++;
    worsen(BAD_INPUT);
}

static size_t column_of(const linter *lint, const char *at) {
    return (size_t)(at - lint->line_start) + 1;
}

static void report_word(const flagtext_word *word, void *context) {
    linter *lint = context;
    flagtext_error error;
    if (flagtext_parse_n(lint->set, word->text, word->length, NULL, &(uint64_t){0}, &error))
        complain(lint, lint->line, column_of(lint, word->text), error.message);
}

static void give_up_on_key(linter *lint, const char *why) {
    if (*lint->key)
        complain(lint, lint->key_line, lint->key_column, why);
    *lint->key = '\0';
}

static void miss_value(linter *lint) {
    give_up_on_key(lint, "This key has no value.");
}

/* Checks the waiting key's value, and returns the token after it. */
static const token *check_value(linter *lint, const token *first) {
    const token *last = end_of_value(first);
    span value = {first->text.start, last->text.end};
    size_t errors = lint->errors;
    if (lint->broken_quotes)
        give_up_on_key(lint, "A quote is left open on the line of this key's value.");
    else if (starts_with(last[1].text, "collide_"))
        give_up_on_key(lint, "This key has two values. Put all the words in one pair of quotes.");

    flagtext_options options = {
        .flags = FLAGTEXT_PARSE_SKIP_UNKNOWN, .on_unknown = report_word, .context = lint};
    uint64_t mask;
    if (flagtext_parse_n(lint->set, value.start, length_of(value), &options, &mask, NULL) == FLAGTEXT_OK &&
        lint->errors == errors) {
        printf("%s:%zu: %s ", lint->file, lint->key_line, lint->key);
        print_mask(lint->set, mask, ' ');
        putchar('\n');
    }
    *lint->key = '\0';
    return last + 1;
}

/* The last of the tokens is LINE_END. */
static void check_pairs(linter *lint, const token *t) {
    /* A value may stand on the line after its key, but a pair there is not that value. */
    if (*lint->key && is_string(t) && !is_collide_key(t) && !is_string(end_of_value(t) + 1))
        t = check_value(lint, t);
    while (t->kind != LINE_END) {
        miss_value(lint);
        if (!is_collide_key(t)) {
            t += is_string(t) && is_string(t + 1) ? 2 : 1;
            continue;
        }
        span key = key_text(t);
        snprintf(lint->key, sizeof lint->key, "%.*s", (int)length_of(key), key.start);
        lint->key_line = lint->line;
        lint->key_column = column_of(lint, key.start);
        t++;
        if (is_string(t) && !is_collide_key(t))
            t = check_value(lint, t);
    }
}

static void lint_line(const input *in, span line, void *context) {
    linter *lint = context;
    lint->file = in->name;
    lint->line = in->line;
    lint->line_start = line.start;
    lint->broken_quotes = false;
    token *tokens = NULL;
    size_t count = 0;
    size_t capacity = 0;
    do {
        tokens = make_room(tokens, count, &capacity, sizeof(token));
        tokens[count] = next_token(&line);
        lint->broken_quotes |= tokens[count].kind == UNCLOSED;
    } while (tokens[count++].kind != LINE_END);
    check_pairs(lint, tokens);
    free(tokens);
}

static void lint_file(const flagtext_set *set, const char *path) {
    linter lint = {.set = set};
    read_lines(path, lint_line, &lint);
    miss_value(&lint);
}

int main(int argc, char **argv) {
    start_tool("collide-lint", usage, argc, argv);
    flagtext_set *set = need(flagtext_new(flagtext_editoritems_def(), NULL));
    if (argc < 2)
        lint_file(set, NULL);
    for (int i = 1; i < argc; i++)
        lint_file(set, strcmp(argv[i], "-") == 0 ? NULL : argv[i]);
    flagtext_free(set);
    return finish_tool();
}
