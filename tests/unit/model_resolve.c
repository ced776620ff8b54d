#include "model.h"

#include <stdlib.h>
#include <string.h>

/* Gives each member its row's own bits, and finds the blank. */
static void place_bits(model_set *model, const model_own *own) {
    uint64_t ever_set = 0;
    for (size_t i = 0; i < model->def->count; i++) {
        const flagtext_entry *row = &model->def->entries[i];
        model_member *member = &model->members[i];
        member->scope = own[i].bits;
        if (row->source == FLAGTEXT_CLEARED_BIT)
            model->blank |= member->scope & ~ever_set;
        else
            member->value = member->scope;
        member->ignored = model_is_ignored(model->def, i);
        ever_set |= member->value;
        model->known |= member->scope;
        model->grouped |= row->group ? member->scope : 0;
    }
    if (model_is_enum(model->def))
        model->known = model->grouped = model->field;
}

static void find_first_name(model_set *model, size_t index) {
    model_member *member = &model->members[index];
    member->first = index;
    for (size_t i = 0; i < index && !member->ignored && has_row(model->named, index); i++) {
        const model_member *earlier = &model->members[i];
        if (!earlier->ignored && has_row(model->named, i) && earlier->value == member->value &&
            earlier->scope == member->scope) {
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
    bool is_choice = rows[index].group || (model_is_enum(model->def) && !member->ignored);
    if (is_choice && !rows[index].group)
        member->scope = model->field;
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
    member->kind = is_choice                             ? FLAGTEXT_KIND_CHOICE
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
    model_own own[MODEL_ROWS];
    model_own_bits(def, own);
    *model = (model_set){.def = def, .field = model_field(def), .named = model_named(def)};
    place_bits(model, own);
    for (size_t i = 0; i < def->count; i++)
        resolve_member(model, i);
}

int model_find_value(const model_set *model, uint64_t value) {
    for (int named = 1; named >= 0; named--) {
        for (size_t i = 0; i < model->def->count; i++) {
            const model_member *member = &model->members[i];
            bool inverted = member->kind == FLAGTEXT_KIND_FLAG && member->value != member->scope;
            if (has_row(model->named, i) == named && member->first == i && !member->ignored && !inverted &&
                member->value == (value & model->field))
                return (int)i;
        }
    }
    return NO_ROW;
}

size_t model_resolve_wide(const flagtext_def *def, uint64_t bits[][64]) {
    uint64_t used[64] = {0};
    model_own own[MODEL_ROWS];
    model_own_bits(def, own);
    size_t lanes = 1;
    for (size_t i = 0; i < def->count; i++) {
        size_t own_lane = (size_t)own[i].lane;
        memset(bits[i], 0, sizeof bits[i]);
        used[own_lane] |= bits[i][own_lane] = own[i].bits;
        lanes = own_lane < lanes ? lanes : own_lane + 1;
        model_words parts = model_parts(def, i);
        for (size_t part = 0; part < parts.count; part++)
            for (size_t lane = 0; lane < lanes; lane++)
                bits[i][lane] |= bits[parts.at[part].row][lane];
        free(parts.at);
    }
    for (size_t i = 0; i < def->count; i++)
        if (def->entries[i].source == FLAGTEXT_EVERY_BIT)
            memcpy(bits[i], used, sizeof used);
    return lanes;
}

size_t model_first_wide(const flagtext_def *def, uint64_t bits[][64], size_t row) {
    for (size_t i = 0; i < row && !model_is_ignored(def, row); i++)
        if (!model_is_ignored(def, i) && memcmp(bits[i], bits[row], sizeof bits[i]) == 0 &&
            has_row(model_named(def), i) && has_row(model_named(def), row))
            return i;
    return row;
}
