#include "model.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

static size_t smaller(size_t a, size_t b) {
    return a < b ? a : b;
}

static bool alike(char a, char b) {
    return tolower((unsigned char)a) == tolower((unsigned char)b);
}

static size_t edit_distance(const char *a, const char *b) {
    static size_t d[128][128];
    size_t a_length = strlen(a);
    size_t b_length = strlen(b);
    for (size_t i = 0; i <= a_length; i++) {
        for (size_t j = 0; j <= b_length; j++) {
            d[i][j] = i + j;
            if (i && j)
                d[i][j] = smaller(smaller(d[i - 1][j], d[i][j - 1]) + 1,
                                  d[i - 1][j - 1] + !alike(a[i - 1], b[j - 1]));
            if (i > 1 && j > 1 && alike(a[i - 1], b[j - 2]) && alike(a[i - 2], b[j - 1]))
                d[i][j] = smaller(d[i][j], d[i - 2][j - 2] + 1);
        }
    }
    return d[a_length][b_length];
}

static bool begins(const char *text, const char *start, bool any_case) {
    for (; *start; text++, start++)
        if (any_case ? !alike(*text, *start) : *text != *start)
            return false;
    return true;
}

static size_t name_distance(const char *word, const char *prefix, const char *name) {
    char full[128];
    snprintf(full, sizeof full, "%s%s", prefix, name);
    return smaller(edit_distance(word, name), edit_distance(word, full));
}

static bool take_off(const char *text, size_t at, const char *negation, char out[128]) {
    at += text[at] == '\\' || text[at] == '$';
    bool has = begins(text + at, negation, true);
    if (has)
        snprintf(out, 128, "%.*s%s", (int)at, text, text + at + strlen(negation));
    return has;
}

/* Whether taking a negation off the word or the name saves an edit for each of its characters. */
static bool reverses(const char *word, const char *prefix, const char *name) {
    static const char *const negations[] = {"un", "in", "no", "!", "~", "-"};
    size_t at = begins(word, prefix, true) ? strlen(prefix) : 0;
    size_t edits = name_distance(word, prefix, name);
    bool nearer = false;
    for (size_t n = 0; n < sizeof negations / sizeof negations[0]; n++) {
        char plain[128];
        if (take_off(word, at, negations[n], plain))
            nearer |= name_distance(plain, prefix, name) + strlen(negations[n]) <= edits;
        if (take_off(name, 0, negations[n], plain))
            nearer |= name_distance(word, prefix, plain) + strlen(negations[n]) <= edits;
    }
    return nearer;
}

static bool starts(const flagtext_def *def, size_t index, const char *start) {
    char full[128];
    snprintf(full, sizeof full, "%s%s", def->prefix ? def->prefix : "", def->entries[index].name);
    bool any_case = def->flags & FLAGTEXT_DEF_IGNORE_CASE;
    return begins(def->entries[index].name, start, any_case) || begins(full, start, any_case);
}

static uint64_t offered_rows(const flagtext_def *def) {
    uint64_t rows = model_named(def);
    for (size_t i = 0; i < def->count; i++)
        rows &= ~((uint64_t)model_is_ignored(def, i) << i);
    return rows;
}

size_t model_complete(const flagtext_set *set, const flagtext_def *def, const char *start,
                      const flagtext_member **members) {
    uint64_t offered = offered_rows(def);
    size_t count = 0;
    for (size_t i = 0; i < def->count; i++) {
        const flagtext_member *member = flagtext_member_at(set, i);
        if (has_row(offered, i) && starts(def, i, start) &&
            !(member->alias_of && starts(def, member->alias_of->index, start)))
            members[count++] = member;
    }
    return count;
}

static bool is_denial(const char *segment, size_t length) {
    static const char *const denials[] = {"no", "not", "non", "un"};
    for (size_t i = 0; i < sizeof denials / sizeof denials[0]; i++)
        if (length == strlen(denials[i]) && begins(segment, denials[i], true))
            return true;
    return false;
}

/* The row with the longest name that ends the word, after a _, : or . Sets `denied` if a denial is before it.
 */
static int row_at_the_end(const flagtext_def *def, const char *word, bool *denied) {
    for (size_t length; word[length = strcspn(word, "_:.")];) {
        *denied |= is_denial(word, length);
        word += length + 1;
        int row = model_row_named(def, offered_rows(def), word);
        if (row != NO_ROW)
            return row;
    }
    return NO_ROW;
}

const char *model_suggestion(const flagtext_set *set, const flagtext_def *def, const char *word) {
    if (def->flags & FLAGTEXT_DEF_LETTERS)
        return NULL;
    const char *prefix = def->prefix ? def->prefix : "";
    const char *nearest = NULL;
    uint64_t offered = offered_rows(def);
    size_t best = 4;
    bool any_is_near = false;
    bool denied = false;
    int last = row_at_the_end(def, word, &denied);
    for (size_t i = 0; i < def->count; i++) {
        const char *name = def->entries[i].name;
        size_t edits = has_row(offered, i) ? name_distance(word, prefix, name) : best;
        bool near = edits < best && (edits <= 1 || edits <= strlen(name) / 3);
        any_is_near |= near;
        if (near && !reverses(word, prefix, name) && !(denied && last == (int)i)) {
            best = edits;
            nearest = flagtext_member_at(set, i)->name;
        }
    }
    const flagtext_member *completions[MODEL_ROWS];
    if (!nearest && strlen(word) >= 3 && model_complete(set, def, word, completions) == 1)
        return completions[0]->name;
    return any_is_near || denied || last == NO_ROW ? nearest : flagtext_member_at(set, (size_t)last)->name;
}
