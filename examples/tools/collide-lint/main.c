/* Checks the collide types in Portal 2 editoritems.txt files, which hold pairs of key and value in braces. */
#include "item-file.h"

#include <flagtext/collide.h>

static const char usage[] =
    "Usage: collide-lint [FILE...]\n"
    "Checks each CollideType and CollideAgainst, and the Type of each BBox in Collisions, in Portal 2\n"
    "editoritems.txt files or in standard input. Prints FILE:LINE: KEY MASK WORDS for a good value, and\n"
    "FILE:LINE:COLUMN: error: MESSAGE for each bad word. Warns where BEE2 would misread the file.\n"
    "-h or --help prints this, and -- ends the options.\n"
    "Exit status: 0 fine, 1 bad input found, 2 usage or I/O trouble.\n";

typedef enum block { OTHER, COLLISIONS, BBOX } block;

typedef struct linter {
    flagtext_set *editoritems, *bee2;
    item_file file;
    block inside;
} linter;

/* ---- Checking one pair */

static void check_spaces(const linter *lint, const token *t) {
    if (t->odd_space)
        warning_at(place_of(&lint->file, t->odd_space),
                   "BEE2 takes a no-break or other special space for text. Use a plain space or a tab.");
}

static void check_key(const linter *lint, const token *key) {
    check_spaces(lint, key);
    if (!key->broken && length_of(key_text(key->text)) != length_of(key->text))
        warning_at(place_of(&lint->file, key->text.start),
                   "BEE2 ignores a key that has a stray space, or curly or single quotes.");
}

/* Reports every word that is no name, and returns whether there is none. */
static bool check_words(const linter *lint, const flagtext_set *set, span value) {
    bool good = true;
    flagtext_scanner words = flagtext_scan(set, value.start, length_of(value), 0);
    while (flagtext_next(&words)) {
        if (words.member)
            continue;
        char *start = value.start + words.word.offset;
        span word = unescape((span){start, start + words.word.length});
        flagtext_error error;
        if (flagtext_parse_n(set, word.start, length_of(word), NULL, &(uint64_t){0}, &error) != FLAGTEXT_OK)
            error_at(place_of(&lint->file, start), error.message);
        good = false;
    }
    return good;
}

static void print_pair(const linter *lint, const flagtext_set *set, span key, span value) {
    uint64_t mask;
    if (flagtext_parse_n(set, value.start, length_of(value), NULL, &mask, NULL) != FLAGTEXT_OK)
        return;
    print_place(stdout, (place){lint->file.name, place_of(&lint->file, key.start).line, 0});
    printf("%.*s ", (int)length_of(key), key.start);
    print_mask(set, mask, ' ');
    putchar('\n');
}

/* ---- Finding the pairs */

/* The set for the value of a collide key, and NULL for any other token. */
static const flagtext_set *set_for(const linter *lint, const token *t) {
    span key = key_text(t->text);
    return is_voxel_key(key)                              ? lint->editoritems
           : lint->inside == BBOX && is_word(key, "Type") ? lint->bee2
                                                          : NULL;
}

/* Whether a token starts as a collide value does, and so was not meant as a key. */
static bool looks_like_value(const linter *lint, const token *t) {
    span word = first_word(t->text);
    return starts_with(word, "COLLIDE_") ||
           (lint->inside == BBOX && flagtext_find(lint->bee2, word.start, length_of(word), NULL));
}

static bool continues_line(const token *t) {
    return is_string(t) && !t->starts_line;
}

/* The last token of the value that starts at `t`. Without quotes, a value takes in the words after it that
 * cannot be keys. */
static const token *end_of_value(const linter *lint, const token *t) {
    while (t->kind == BARE && t[1].kind == BARE && !t[1].starts_line && !set_for(lint, t + 1) &&
           (looks_like_value(lint, t + 1) || t[2].starts_line || t[2].kind == CLOSE))
        t++;
    return t;
}

/* Whether a line holds just a collide key, which is `t`, and a value. */
static bool is_collide_line(const linter *lint, const token *t) {
    return t->starts_line && set_for(lint, t) && continues_line(t + 1) &&
           !continues_line(end_of_value(lint, t + 1) + 1);
}

/* Checks a collide key and its value, and returns the token after them. */
static const token *check_pair(const linter *lint, const flagtext_set *set, const token *key) {
    span name = key_text(key->text);
    place where = place_of(&lint->file, name.start);
    const token *first = key + 1;
    const token *last = end_of_value(lint, first);
    check_key(lint, key);
    /* A value may stand on a later line, but a pair there is not that value. */
    if (!is_string(first) || set_for(lint, first) ||
        (first->starts_line && continues_line(last + 1) && !looks_like_value(lint, first))) {
        error_at(where, "This key has no value.");
        return first;
    }

    check_spaces(lint, first);
    if (last != first)
        warning_at(place_of(&lint->file, first[1].text.start),
                   "BEE2 takes only the first word of a value that has no quotes. Put the words in quotes.");
    const char *fault = NULL;
    if (first->broken)
        fault = "A quote is left open on the line of this key's value.";
    else if (continues_line(last + 1) && looks_like_value(lint, last + 1))
        fault = "This key has two values. Put all the words in one pair of quotes.";
    if (fault)
        error_at(where, fault);
    span value = {first->text.start, last->text.end};
    if (check_words(lint, set, value) && !fault)
        print_pair(lint, set, name, value);
    return last + 1;
}

/* Checks the strings from `first` to the next brace, and returns that brace or the file's end.
 *
 * BEE2 pairs them with no regard to lines, and so does this if they come out as pairs. If they do not, a new
 * line starts a new pair, so that one slip does not turn every later key into a value. */
static token *check_strings(const linter *lint, token *first) {
    token *end = first;
    bool sound = true;
    bool at_key = true;
    for (; is_string(end); end++, at_key = !at_key)
        sound = sound && !end->broken && !(at_key ? looks_like_value(lint, end) : is_collide_line(lint, end));
    if (sound && at_key == (end->kind != OPEN))
        for (token *t = first; t <= end; t++)
            t->starts_line = false;

    for (const token *t = first; t < end;) {
        const flagtext_set *set = set_for(lint, t);
        t = set ? check_pair(lint, set, t) : t + (continues_line(t + 1) ? 2 : 1);
    }
    return end;
}

/* The kind of block that a key opens. */
static block open_block(const linter *lint, const token *key) {
    span name = key_text(key->text);
    block kind = is_word(name, "Collisions")                           ? COLLISIONS
                 : lint->inside == COLLISIONS && is_word(name, "BBox") ? BBOX
                                                                       : OTHER;
    if (kind != OTHER)
        check_key(lint, key);
    return kind;
}

static void lint_file(linter *lint, const char *path) {
    lint->file = read_item_file(path);
    lint->inside = OTHER;
    block *outer = NULL;
    size_t depth = 0;
    size_t capacity = 0;
    for (token *t = lint->file.tokens; t && t->kind != FILE_END;) {
        token *end = check_strings(lint, t);
        if (end->kind == OPEN) {
            outer = make_room(outer, depth, &capacity, sizeof(block));
            outer[depth++] = lint->inside;
            lint->inside = end > t ? open_block(lint, end - 1) : OTHER;
        } else if (depth && end->kind == CLOSE) {
            lint->inside = outer[--depth];
        } else if (end->kind == CLOSE && outer) {
            warning_at(place_of(&lint->file, end->text.start),
                       "This \"}\" closes nothing, so a \"{\" is missing.");
        }
        t = end + (end->kind != FILE_END);
    }
    if (depth)
        warning_at((place){.file = lint->file.name}, "A \"}\" is missing, so a BBox may have gone unchecked.");
    free(outer);
    free_item_file(&lint->file);
}

int main(int argc, char **argv) {
    int count = start_tool((tool){.name = "collide-lint", .usage = usage}, argc, argv);
    linter lint = {.editoritems = need(flagtext_new(flagtext_editoritems_def(), NULL)),
                   .bee2 = need(flagtext_new(flagtext_bee2_def(), NULL))};
    if (!count)
        lint_file(&lint, NULL);
    for (int i = 0; i < count; i++)
        lint_file(&lint, strcmp(argv[i], "-") == 0 ? NULL : argv[i]);
    flagtext_free(lint.editoritems);
    flagtext_free(lint.bee2);
    return finish_tool();
}
