#include "model.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

static bool settings_are_right(const flagtext_def *def) {
    unsigned flags = def->flags;
    const char *separators = def->separators ? def->separators : ",|;";
    for (const char *at = separators; *at; at++)
        if (!ispunct((unsigned char)*at) || strchr("-_", *at) || (*at == '"' && flags & FLAGTEXT_DEF_QUOTES) ||
            (*at == '\\' && has_flag(def, FLAGTEXT_DEF_BACKSLASH)))
            return false;
    unsigned known = 0xffd7000f | (flags & FLAGTEXT_DEF_UNIQUE ? 0x80000U : 0) |
                     (flags & FLAGTEXT_DEF_QUOTES ? 0x200000U : 0);
    return !(flags & ~known) && model_width(def) <= (flags & FLAGTEXT_DEF_WIDE ? 0 : 64) &&
           !(flags & FLAGTEXT_DEF_WIDE && model_is_enum(def)) &&
           !(flags & FLAGTEXT_DEF_SPACES && !*separators) &&
           !(flags & FLAGTEXT_DEF_LETTERS && (flags & FLAGTEXT_DEF_LABELS || (def->prefix && *def->prefix)));
}

static bool row_is_right(const flagtext_def *def, const flagtext_entry *row, model_own own) {
    bool wide = def->flags & FLAGTEXT_DEF_WIDE;
    bool several = own.bits & (own.bits - 1);
    bool given = row->source == FLAGTEXT_GIVEN || row->source == FLAGTEXT_SEVERAL_BITS;
    if (model_is_enum(def) &&
        (row->group || row->source == FLAGTEXT_CLEARED_BIT || row->source == FLAGTEXT_EVERY_BIT))
        return false;
    if (own.lane >= (wide ? 64 : 1) || own.bits & ~model_field(def) || (row->of && (row->group || !given)) ||
        (row->group && wide) ||
        (several && model_is_plain(row) && has_flag(def, FLAGTEXT_DEF_STRICT) && !model_is_enum(def)))
        return false;
    switch (row->source) {
    case FLAGTEXT_GIVEN:
    case FLAGTEXT_SEVERAL_BITS:
    case FLAGTEXT_COMBINATION_:
    case FLAGTEXT_BIT_NUMBER:
        return true;
    case FLAGTEXT_NEXT_BIT:
        return !row->value;
    case FLAGTEXT_EVERY_BIT:
    case FLAGTEXT_NO_BITS:
        return !row->value && !row->group;
    case FLAGTEXT_CLEARED_BIT:
        return own.bits && !several && !row->group && !wide;
    }
    return false;
}

static bool group_is_right(const flagtext_def *def, const char *group, const model_own *own) {
    uint64_t bits[2] = {0, 0};
    for (size_t i = 0; i < def->count; i++)
        bits[def->entries[i].group && strcmp(def->entries[i].group, group) == 0] |= own[i].bits;
    return bits[true] && !(bits[true] & bits[false]);
}

static bool parts_are_above(const flagtext_def *def, size_t row) {
    model_words parts = model_parts(def, row);
    const flagtext_entry *entry = &def->entries[row];
    bool right = !model_is_enum(def) || !entry->of || (parts.count == 1 && !entry->value); /* an alias */
    for (const model_word *part = parts.at; part < parts.at + parts.count; part++)
        right &= part->row != NO_ROW && (size_t)part->row < row && !model_is_ignored(def, (size_t)part->row) &&
                 def->entries[part->row].source != FLAGTEXT_EVERY_BIT;
    free(parts.at);
    return right;
}

static bool parts_agree(const model_set *model, size_t row, uint64_t own_bits) {
    model_words parts = model_parts(model->def, row);
    uint64_t on = own_bits;
    uint64_t off = 0;
    for (size_t i = 0; i < parts.count; i++) {
        const model_member *part = &model->members[parts.at[i].row];
        on |= part->scope & part->value;
        off |= part->scope & ~part->value;
    }
    free(parts.at);
    return !(on & off);
}

static bool members_are_right(const flagtext_def *def, const model_own *own) {
    static model_set model;
    static uint64_t wide_bits[MODEL_ROWS][64];
    bool wide = def->flags & FLAGTEXT_DEF_WIDE;
    if (wide)
        model_resolve_wide(def, wide_bits);
    else
        model_resolve(def, &model);
    for (size_t i = 0; i < def->count; i++) {
        bool may_be_alias = !(def->flags & FLAGTEXT_DEF_UNIQUE) || def->entries[i].of ||
                            def->entries[i].source == FLAGTEXT_EVERY_BIT;
        if (!may_be_alias && (wide ? model_first_wide(def, wide_bits, i) : model.members[i].first) != i)
            return false;
        if (!wide && !parts_agree(&model, i, own[i].bits))
            return false;
    }
    return true;
}

static bool may_be_negative(const flagtext_def *def, uint64_t value) {
    unsigned width = model_width(def);
    return value >> 31 & 1 || value >> 63 || (width >= 8 && value >> (width - 1) & 1);
}

bool model_counts(const flagtext_def *def, size_t least) {
    model_own own[MODEL_ROWS];
    model_own_bits(def, own);
    uint64_t values[MODEL_ROWS];
    size_t count = 0;
    uint64_t lowest = UINT64_MAX;
    uint64_t highest = 0;
    for (size_t i = 0; i < def->count; i++) {
        uint64_t value = own[i].bits;
        if (model_is_plain(&def->entries[i]) && own[i].lane)
            return false;
        bool left_out = !model_is_plain(&def->entries[i]) || !value || may_be_negative(def, value);
        for (size_t earlier = 0; earlier < count; earlier++)
            left_out |= values[earlier] == value;
        if (left_out)
            continue;
        values[count++] = value;
        lowest = value < lowest ? value : lowest;
        highest = value > highest ? value : highest;
    }
    return count >= least && highest - lowest == count - 1;
}

bool model_accepts(const flagtext_def *def) {
    if (!settings_are_right(def) || model_names_of(def).refused)
        return false;
    if (!(def->flags & FLAGTEXT_DEF_LENIENT) && !model_is_enum(def) && model_counts(def, 3))
        return false;
    model_own own[MODEL_ROWS];
    model_own_bits(def, own);
    for (size_t i = 0; i < def->count; i++) {
        const flagtext_entry *row = &def->entries[i];
        if (!row_is_right(def, row, own[i]) || (row->group && !group_is_right(def, row->group, own)) ||
            !parts_are_above(def, i))
            return false;
    }
    return members_are_right(def, own);
}
