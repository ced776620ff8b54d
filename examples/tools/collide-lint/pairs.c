#include "pairs.h"
#include "../common/span.h"

static const char open_quote[] = "A quote is left open on this line.";

/* The set for the value of a collide key, and NULL for any other token. */
static const flagtext_set *set_for(const linter *lint, const token *t) {
    flagtext_span key = key_text(t);
    return is_voxel_key(key)                                   ? lint->editoritems
           : lint->inside.kind == BBOX && is_word(key, "Type") ? lint->bee2
                                                               : NULL;
}

/* Whether a token starts as a collide value does, and so was not meant as a key. */
static bool looks_like_value(const linter *lint, const token *t) {
    flagtext_span word = first_word(t->text);
    return starts_with(word, "COLLIDE_") ||
           (lint->inside.kind == BBOX && flagtext_find(lint->bee2, word.text, word.length, NULL));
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

/* Whether a string has neither a value nor a block after it on its line. */
static bool ends_line(const token *t) {
    return !continues_line(t + 1) && t[1].kind != OPEN;
}

/* Whether `t` is a collide key with its value, although it stands where the value of another key should. */
static bool is_shifted_pair(const linter *lint, const token *t) {
    return set_for(lint, t) && continues_line(t + 1) && (looks_like_value(lint, t + 1) || ends_line(t + 1));
}

static void print_pair(const linter *lint, const flagtext_set *set, flagtext_span key, flagtext_span value) {
    uint64_t mask;
    if (flagtext_parse_n(set, value.text, value.length, NULL, &mask, NULL) != FLAGTEXT_OK)
        return;
    print_place(stdout, (place){lint->file.name, place_of(&lint->file, key.text).line, 0});
    printf("%.*s ", (int)key.length, key.text);
    print_mask(set, mask, ' ');
    putchar('\n');
}

/* What is wrong with the shape of a pair, or NULL. */
static const char *shape_fault(const linter *lint, const token *first, const token *last) {
    if (first->broken)
        return "A quote is left open on the line of this key's value.";
    if (first[-1].broken)
        return open_quote;
    if (continues_line(last + 1) && looks_like_value(lint, last + 1))
        return "This key has two values. Put all the words in one pair of quotes.";
    if (last[1].kind == OPEN && !last[1].starts_line)
        return "This key has both a value and a \"{\".";
    return NULL;
}

/* Checks a collide key and its value, and returns the token after them. */
static const token *check_pair(linter *lint, const flagtext_set *set, const token *key) {
    flagtext_span name = key_text(key);
    place where = place_of(&lint->file, name.text);
    const token *first = key + 1;
    const token *last = end_of_value(lint, first);
    check_key(lint, key);
    check_repeat(lint, key);
    /* A value may stand on a later line, but a pair there is not that value. */
    if (!is_string(first) || set_for(lint, first) ||
        (first->starts_line && continues_line(last + 1) && !looks_like_value(lint, first))) {
        error_at(where, "This key has no value.");
        check_strays(lint, key, key);
        return first;
    }

    const char *fault = shape_fault(lint, first, last);
    if (fault) {
        error_at(where, fault);
        lint->fault_line = where.line;
    }
    bool good = check_value(lint, set, first, last);
    if (!check_strays(lint, key, last) || fault || !good)
        return last + 1;
    if (continues_line(last + 1) && ends_line(last + 1) && !set_for(lint, last + 1))
        warning_at(place_of(&lint->file, last[1].text.text),
                   "BEE2 takes this for another key, not for a part of the value or a comment.");
    print_pair(lint, set, name, between(first->text.text, end_of(last->text)));
    return last + 1;
}

/* Checks any other key, and returns the token after its value. A slip may have disguised a collide pair. */
static const token *check_other_pair(linter *lint, const token *key) {
    const token *last = key + (continues_line(key + 1) && !is_shifted_pair(lint, key + 1));
    token start = {.text = first_word(key->text)};
    if (set_for(lint, &start) || find(key->text, "COLLIDE_") || find(last->text, "COLLIDE_")) {
        place where = place_of(&lint->file, key->text.text);
        if ((key->broken || last->broken) && where.line != lint->fault_line)
            error_at(where, open_quote);
        check_strays(lint, key, last);
    }
    return last + 1;
}

/* BEE2 pairs strings with no regard to lines, and so does this if they come out as pairs. If they do not, a new
 * line starts a new pair, so that one slip does not turn every later key into a value. */
token *check_strings(linter *lint, token *first) {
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
        t = set ? check_pair(lint, set, t) : check_other_pair(lint, t);
    }
    return end;
}
