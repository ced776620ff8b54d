#include "checks.h"
#include "../common/span.h"

static const char glued_comment[] = "BEE2 takes this // for a part of the word. Put a space before it.";

static const char *find_glued_comment(const token *t) {
    return t->kind == BARE ? find(t->text, "//") : NULL;
}

static void check_spaces(const linter *lint, const token *t) {
    if (t->odd_space)
        warning_at(place_of(&lint->file, t->odd_space),
                   "BEE2 takes a no-break or other special space for text. Use a plain space or a tab.");
}

/* ---- Keys */

static bool is_odd_quote(char byte) {
    return byte == '\'' || (unsigned char)byte > 127;
}

flagtext_span key_text(const token *key) {
    const char *comment = find_glued_comment(key);
    flagtext_span text = trim(comment ? between(key->text.text, comment) : key->text);
    while (text.length && is_odd_quote(*text.text))
        text = between(text.text + 1, end_of(text));
    while (text.length && is_odd_quote(end_of(text)[-1]))
        text.length--;
    return text;
}

void check_key(const linter *lint, const token *key) {
    check_spaces(lint, key);
    const char *comment = find_glued_comment(key);
    if (comment)
        warning_at(place_of(&lint->file, comment), glued_comment);
    else if (!key->broken && key_text(key).length != key->text.length)
        warning_at(place_of(&lint->file, key->text.text),
                   "BEE2 ignores a key that has a stray space, or curly or single quotes.");
}

/* Outside all braces there is no voxel. A BBox's Types add up, so a second loses nothing. */
void check_repeat(linter *lint, const token *key) {
    if (lint->inside.kind == TOP || !is_voxel_key(key->text))
        return;
    bool *seen = is_word(key->text, "CollideType") ? &lint->inside.has_type : &lint->inside.has_against;
    if (*seen)
        warning_at(
            place_of(&lint->file, key->text.text),
            "This voxel has this key already, and BEE2 keeps only the last. Put all the words in one value.");
    *seen = true;
}

/* ---- What stands around a pair */

bool check_strays(linter *lint, const token *first, const token *last) {
    size_t first_line = place_of(&lint->file, first->text.text).line;
    size_t last_line = place_of(&lint->file, end_of(last->text)).line;
    const char *before = first > lint->list.tokens ? end_of(first[-1].text) : lint->file.text;
    bool good = lint->stray_line < first_line;
    for (; lint->strays_done < lint->list.stray_count; lint->strays_done++) {
        const stray *found = &lint->list.strays[lint->strays_done];
        place where = place_of(&lint->file, found->at);
        if (where.line > last_line && found->at >= last[1].text.text)
            break;
        if ((where.line >= first_line || found->at >= before) && where.line != lint->stray_line) {
            error_at(where, found->message);
            lint->stray_line = where.line;
        }
        good = good && (where.line < first_line || where.line > last_line);
    }
    return good;
}

/* ---- Values */

/* flagtext splits at U+FEFF, and BEE2 does not. Without quotes, BEE2's value takes in the odd spaces beside it.
 */
static bool check_byte_order_mark(const linter *lint, const token *first, const token *last) {
    const char *end = end_of(last->text);
    while (last->kind == BARE && end < last[1].text.text && (unsigned char)*end > 127)
        end++;
    const char *mark =
        find(between(first->odd_space ? first->odd_space : first->text.text, end), BYTE_ORDER_MARK);
    if (mark)
        error_at(place_of(&lint->file, mark),
                 "BEE2 takes the invisible U+FEFF for an unknown type. Delete it.");
    return !mark;
}

static bool check_words(const linter *lint, const flagtext_set *set, const token *t) {
    const char *comment = find_glued_comment(t);
    flagtext_span text = comment ? between(t->text.text, comment) : t->text;
    bool good = !comment;
    flagtext_scanner words = flagtext_scan(set, text.text, text.length, 0);
    while (flagtext_next(&words)) {
        flagtext_error error;
        if (!words.member && flagtext_parse_n(set, words.word.text, words.word.length, NULL, &(uint64_t){0},
                                              &error) != FLAGTEXT_OK) {
            error_at(place_of(&lint->file, words.word.text), error.message);
            good = false;
        }
    }
    if (comment)
        error_at(place_of(&lint->file, comment), glued_comment);
    return good;
}

bool check_value(const linter *lint, const flagtext_set *set, const token *first, const token *last) {
    bool good = check_byte_order_mark(lint, first, last);
    if (good)
        check_spaces(lint, first);
    if (last != first)
        warning_at(place_of(&lint->file, first[1].text.text),
                   "BEE2 takes only the first word of a value that has no quotes. Put the words in quotes.");
    for (const token *t = first; t <= last; t++)
        good = check_words(lint, set, t) && good;
    return good;
}
