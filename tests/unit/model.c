#include "model.h"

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
