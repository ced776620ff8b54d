#include "model.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

static uint64_t scopes_of(const flagtext_set *set, const bool *listed) {
    uint64_t bits = 0;
    for (size_t i = 0; i < flagtext_count(set); i++)
        bits |= listed[i] ? flagtext_member_at(set, i)->scope : 0;
    return bits;
}

static int width(uint64_t bits) {
    int count = 0;
    for (; bits; bits >>= 1)
        count += (int)(bits & 1);
    return count;
}

static void drop_covered(const flagtext_set *set, bool *listed, bool composites) {
    for (int bits = 0; bits <= 64; bits++) {
        for (size_t i = flagtext_count(set); i--;) {
            const flagtext_member *member = flagtext_member_at(set, i);
            if (listed[i] && (member->kind == FLAGTEXT_KIND_COMPOSITE) == composites &&
                width(member->scope) == bits) {
                listed[i] = false;
                listed[i] = member->scope & ~scopes_of(set, listed);
            }
        }
    }
}

void model_format(const flagtext_set *set, uint64_t mask, flagtext_style style, char *text, size_t size) {
    bool listed[RANDOM_ENTRIES] = {false};
    text[0] = '\0';
    for (size_t i = 0; i < flagtext_count(set); i++) {
        const flagtext_member *member = flagtext_member_at(set, i);
        bool whole = member->kind == FLAGTEXT_KIND_COMPOSITE || member->kind == FLAGTEXT_KIND_ZERO;
        if (style != FLAGTEXT_FORMAT_EXPAND && whole && member->value == mask) {
            append(text, size, member->name);
            return;
        }
        listed[i] = !member->alias_of && flagtext_holds(member, mask);
    }
    drop_covered(set, listed, style != FLAGTEXT_FORMAT_COMPACT);
    drop_covered(set, listed, style == FLAGTEXT_FORMAT_COMPACT);
    for (size_t i = 0; i < flagtext_count(set); i++) {
        append(text, size, listed[i] && *text ? " " : "");
        append(text, size, listed[i] ? flagtext_member_at(set, i)->name : "");
    }
    uint64_t left_over = mask & ~scopes_of(set, listed);
    if (left_over)
        snprintf(text + strlen(text), size - strlen(text), "%s0x%" PRIx64, *text ? " " : "", left_over);
}

static size_t smaller(size_t a, size_t b) {
    return a < b ? a : b;
}

static bool alike(char a, char b) {
    return tolower((unsigned char)a) == tolower((unsigned char)b);
}

static size_t edit_distance(const char *a, const char *b) {
    static size_t d[128][128];
    for (size_t i = 0; i <= strlen(a); i++) {
        for (size_t j = 0; j <= strlen(b); j++) {
            d[i][j] = i + j;
            if (i && j)
                d[i][j] = smaller(smaller(d[i - 1][j], d[i][j - 1]) + 1,
                                  d[i - 1][j - 1] + !alike(a[i - 1], b[j - 1]));
            if (i > 1 && j > 1 && alike(a[i - 1], b[j - 2]) && alike(a[i - 2], b[j - 1]))
                d[i][j] = smaller(d[i][j], d[i - 2][j - 2] + 1);
        }
    }
    return d[strlen(a)][strlen(b)];
}

const char *model_suggestion(const flagtext_set *set, const flagtext_def *def, const char *word) {
    const char *nearest = NULL;
    size_t best = 4;
    for (size_t i = 0; i < def->count; i++) {
        const char *name = def->entries[i].name;
        char full[128];
        snprintf(full, sizeof full, "%s%s", def->prefix ? def->prefix : "", name);
        size_t edits = smaller(edit_distance(word, name), edit_distance(word, full));
        if (edits < best && (edits <= 1 || edits <= strlen(name) / 3)) {
            best = edits;
            nearest = flagtext_member_at(set, i)->name;
        }
    }
    return nearest;
}
