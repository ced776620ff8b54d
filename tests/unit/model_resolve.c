#include "model.h"

#include <stdlib.h>
#include <string.h>

/* Gives each member its row's own bits, and finds the blank. */
static void place_bits(model_set *model) {
    uint64_t ever_set = 0;
    for (size_t i = 0; i < model->def->count; i++) {
        const flagtext_entry *row = &model->def->entries[i];
        model_member *member = &model->members[i];
        member->scope = row->source == FLAGTEXT_BIT_NUMBER ? UINT64_C(1) << row->value : row->value;
        if (row->source == FLAGTEXT_NEXT_BIT)
            for (member->scope = 1; member->scope && member->scope <= model->known;)
                member->scope <<= 1;
        if (row->source == FLAGTEXT_CLEARED_BIT)
            model->blank |= member->scope & ~ever_set;
        else
            member->value = member->scope;
        member->ignored = row->source == FLAGTEXT_NO_BITS;
        ever_set |= member->value;
        model->known |= member->scope;
        model->grouped |= row->group ? member->scope : 0;
    }
}

static void find_first_name(model_set *model, size_t index) {
    model_member *member = &model->members[index];
    member->first = index;
    for (size_t i = 0; i < index && !member->ignored; i++) {
        const model_member *earlier = &model->members[i];
        if (!earlier->ignored && earlier->value == member->value && earlier->scope == member->scope) {
            *member = *earlier;
            return;
        }
    }
}

static void resolve_member(model_set *model, size_t index) {
    const flagtext_entry *rows = model->def->entries;
    model_member *member = &model->members[index];
    for (size_t i = 0; rows[index].group && i < model->def->count; i++)
        if (rows[i].group && strcmp(rows[i].group, rows[index].group) == 0)
            member->scope |= model->members[i].value;
    if (rows[index].source == FLAGTEXT_EVERY_BIT) {
        member->scope = model->known & ~model->grouped;
        member->value = member->scope & ~model->blank;
    }
    uint64_t parts_off = 0;
    model_words parts = model_parts(model->def, index);
    for (size_t i = 0; i < parts.count; i++) {
        const model_member *part = &model->members[parts.at[i].row];
        member->scope |= part->scope;
        member->value |= part->value & part->scope;
        parts_off |= part->opposite ? 0 : part->off;
    }
    free(parts.at);

    if (!member->scope && !member->ignored)
        member->value = model->blank;
    member->kind = rows[index].group                     ? FLAGTEXT_KIND_CHOICE
                   : member->scope & (member->scope - 1) ? FLAGTEXT_KIND_COMPOSITE
                   : member->scope || member->ignored    ? FLAGTEXT_KIND_FLAG
                                                         : FLAGTEXT_KIND_ZERO;
    member->says = member->scope & (model->grouped | (member->value ^ model->blank));
    member->opposite = member->scope && !member->says;
    member->off = member->opposite                              ? member->scope
                  : parts.count && !rows[index].value           ? parts_off
                  : parts.count && member->says & member->value ? member->says & member->value
                                                                : member->says;
    find_first_name(model, index);
}

void model_resolve(const flagtext_def *def, model_set *model) {
    *model = (model_set){.def = def};
    place_bits(model);
    for (size_t i = 0; i < def->count; i++)
        resolve_member(model, i);
}

size_t model_resolve_wide(const flagtext_def *def, uint64_t bits[][64]) {
    uint64_t used[64] = {0};
    size_t above = 0;
    for (size_t i = 0; i < def->count; i++) {
        const flagtext_entry *row = &def->entries[i];
        memset(bits[i], 0, sizeof bits[i]);
        uint64_t number = row->source == FLAGTEXT_NEXT_BIT ? above : row->value;
        bool numbered = row->source == FLAGTEXT_NEXT_BIT || row->source == FLAGTEXT_BIT_NUMBER;
        size_t own_lane = numbered ? (size_t)number / 64 : 0;
        uint64_t own = numbered ? UINT64_C(1) << number % 64 : row->value;
        used[own_lane] |= bits[i][own_lane] = own;
        for (size_t past = 64 * own_lane + 1; own; own >>= 1, past++)
            above = past > above ? past : above;
        model_words parts = model_parts(def, i);
        for (size_t part = 0; part < parts.count; part++)
            for (size_t lane = 0; 64 * lane < above; lane++)
                bits[i][lane] |= bits[parts.at[part].row][lane];
        free(parts.at);
    }
    for (size_t i = 0; i < def->count; i++)
        if (def->entries[i].source == FLAGTEXT_EVERY_BIT)
            memcpy(bits[i], used, sizeof used);
    return above ? (above + 63) / 64 : 1;
}
