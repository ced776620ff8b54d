/* What a row is by itself: its own bits, and whether it has a name. */
#include "model.h"

#include <string.h>

unsigned model_width(const flagtext_def *def) {
    return def->flags >> 24;
}

uint64_t model_field(const flagtext_def *def) {
    uint64_t field = 0;
    for (unsigned bit = 0; bit < 64; bit++)
        field |= (uint64_t)(!model_width(def) || bit < model_width(def)) << bit;
    return field;
}

bool model_is_enum(const flagtext_def *def) {
    return def->flags & FLAGTEXT_DEF_ENUM;
}

bool model_is_plain(const flagtext_entry *row) {
    return !row->of && !row->group &&
           (row->source == FLAGTEXT_GIVEN || row->source == FLAGTEXT_NEXT_BIT ||
            row->source == FLAGTEXT_BIT_NUMBER);
}

bool model_is_forgiven(const flagtext_def *def, size_t row) {
    return def->flags & FLAGTEXT_DEF_LENIENT && model_is_plain(&def->entries[row]);
}

bool model_is_ignored(const flagtext_def *def, size_t row) {
    const flagtext_entry *entry = &def->entries[row];
    return entry->source == FLAGTEXT_NO_BITS ||
           (model_is_forgiven(def, row) && entry->source == FLAGTEXT_GIVEN && !entry->value &&
            !model_is_enum(def));
}

void model_own_bits(const flagtext_def *def, model_own *own) {
    uint64_t field = model_field(def);
    uint64_t sign_and_above = ~(field >> 1);
    uint64_t above = 0;
    for (size_t i = 0; i < def->count; i++) {
        const flagtext_entry *row = &def->entries[i];
        uint64_t number = row->source == FLAGTEXT_NEXT_BIT ? above : row->value;
        if (row->source == FLAGTEXT_NEXT_BIT || row->source == FLAGTEXT_BIT_NUMBER)
            own[i] = (model_own){number / 64, UINT64_C(1) << number % 64};
        else
            own[i] = (model_own){0, (number & sign_and_above) == sign_and_above ? number & field : number};
        for (uint64_t bits = own[i].bits, past = 64 * own[i].lane + 1; bits; bits >>= 1, past++)
            above = past > above ? past : above;
    }
}

/* ---- Names */

static bool is_fit_text(const flagtext_def *def, const char *name) {
    size_t length = strlen(name);
    for (size_t i = 0; i < length; i++)
        if ((unsigned char)name[i] < ' ' || name[i] == 0x7f)
            return false;
    if (def->flags & FLAGTEXT_DEF_QUOTES)
        return strcmp(name, "-") != 0;
    if (model_splits(def, name) || strchr("+- ", name[0]) || name[length - 1] == ' ')
        return false;
    if (def->flags & FLAGTEXT_DEF_LETTERS)
        return length == 1 && name[0] != '0' && (unsigned char)name[0] < 0x80;
    return !(name[0] == '0' && length > 1 && strchr("xXbB", name[1])) && strspn(name, "0123456789") < length;
}

/* Writes a row's name with the prefix, and says whether a set could have it. */
static bool is_fit(const flagtext_def *def, const char *name, char full[256]) {
    const char *prefix = def->prefix ? def->prefix : "";
    if (!name || !*name || strlen(prefix) + strlen(name) > 255)
        return false;
    full[0] = '\0';
    append(full, 256, prefix);
    append(full, 256, name);
    return is_fit_text(def, name) && is_fit_text(def, full);
}

static void judge_word(const flagtext_def *def, const model_own *own, uint64_t fit, const char *word,
                       model_names *names) {
    uint64_t rows = model_rows_for(def, fit, word, strlen(word));
    uint64_t later = rows & (rows - 1);
    const model_own *first = NULL;
    for (size_t i = 0; later && i < def->count; i++) {
        if (!has_row(rows, i))
            continue;
        first = first ? first : &own[i];
        names->refused |= !model_is_forgiven(def, i);
        names->named &= own[i].lane == first->lane && own[i].bits == first->bits ? ~later : ~rows;
    }
}

model_names model_names_of(const flagtext_def *def) {
    char full[MODEL_ROWS][256];
    model_own own[MODEL_ROWS];
    model_own_bits(def, own);
    model_names names = {0, false};
    for (size_t i = 0; i < def->count; i++) {
        if (is_fit(def, def->entries[i].name, full[i]))
            names.named |= UINT64_C(1) << i;
        else
            names.refused |= !model_is_forgiven(def, i);
    }
    uint64_t fit = names.named;
    for (size_t i = 0; i < def->count; i++) {
        if (has_row(fit, i))
            judge_word(def, own, fit, def->entries[i].name, &names);
        if (has_row(fit, i) && def->prefix)
            judge_word(def, own, fit, full[i], &names);
    }
    return names;
}

uint64_t model_named(const flagtext_def *def) {
    return def->flags & FLAGTEXT_DEF_LENIENT ? model_names_of(def).named : UINT64_MAX;
}
