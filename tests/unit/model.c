#include "model.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Lists the first names that say something and that the mask holds. */
static void list_held(const model_set *model, uint64_t mask, bool *listed) {
    for (size_t i = 0; i < model->def->count; i++) {
        const model_member *member = &model->members[i];
        listed[i] = has_row(model->named, i) && member->first == i && member->says &&
                    (mask & member->scope) == member->value;
    }
}

static uint64_t said_by(const model_set *model, const bool *listed) {
    uint64_t bits = 0;
    for (size_t i = 0; i < model->def->count; i++)
        bits |= listed[i] ? model->members[i].says : 0;
    return bits;
}

static uint64_t left_over_bits(const model_set *model, uint64_t mask, const bool *listed) {
    return mask & model->field & ~said_by(model, listed) & ~model->blank;
}

/* In a plain enum, 0 may lack a name too. */
static bool has_unnamed(const model_set *model, uint64_t mask, const bool *listed) {
    return model_is_enum(model->def) ? !said_by(model, listed) : left_over_bits(model, mask, listed) != 0;
}

static int width(uint64_t bits) {
    int count = 0;
    for (; bits; bits >>= 1)
        count += (int)(bits & 1);
    return count;
}

static void drop_covered(const model_set *model, bool *listed, bool composites) {
    for (int bits = 0; bits <= 64; bits++) {
        for (size_t i = model->def->count; i--;) {
            const model_member *member = &model->members[i];
            if (listed[i] && (member->kind == FLAGTEXT_KIND_COMPOSITE) == composites &&
                width(member->says) == bits) {
                listed[i] = false;
                listed[i] = member->says & ~said_by(model, listed);
            }
        }
    }
}

void model_format(const model_set *model, uint64_t mask, flagtext_style style, char *text, size_t size) {
    const flagtext_def *def = model->def;
    text[0] = '\0';
    for (size_t i = 0; i < def->count && style != FLAGTEXT_FORMAT_EXPAND; i++) {
        const model_member *member = &model->members[i];
        bool whole = member->kind == FLAGTEXT_KIND_COMPOSITE || member->kind == FLAGTEXT_KIND_ZERO;
        if (whole && has_row(model->named, i) && !member->opposite &&
            ((model->blank & ~member->scope) | member->value) == (mask & model->field)) {
            model_append_name(def, i, text, size);
            return;
        }
    }
    bool listed[MODEL_ROWS] = {false};
    list_held(model, mask, listed);
    drop_covered(model, listed, style != FLAGTEXT_FORMAT_COMPACT);
    drop_covered(model, listed, style == FLAGTEXT_FORMAT_COMPACT);

    char separator[3] = "";
    snprintf(separator, sizeof separator, "%.*s%s", def->flags & FLAGTEXT_DEF_SPACES ? 1 : 0,
             def->separators ? def->separators : ",", def->flags & FLAGTEXT_DEF_LETTERS ? "" : " ");
    for (size_t i = 0; i < def->count; i++) {
        append(text, size, listed[i] && *text ? separator : "");
        if (listed[i])
            model_append_name(def, i, text, size);
    }
    uint64_t left_over = left_over_bits(model, mask, listed);
    if (has_unnamed(model, mask, listed) && !(def->flags & FLAGTEXT_DEF_NAMES_ONLY))
        snprintf(text + strlen(text), size - strlen(text), "%s0x%" PRIx64, *text ? separator : "", left_over);
}

void model_format_short(const model_set *model, uint64_t mask, char *text, size_t size) {
    char number[24];
    size_t length = (size_t)snprintf(number, sizeof number, "0x%" PRIx64, mask & model->field);
    model_words words = model_scan(model->def, number, length, false, FLAGTEXT_PARSE_ANY_BITS);
    model_result back = model_parse(model, words, false, FLAGTEXT_PARSE_ANY_BITS);
    free(words.at);
    bool serves = length < size && !(model->def->flags & FLAGTEXT_DEF_NAMES_ONLY) && !back.status &&
                  ((model->blank & ~back.edit.clear) | back.edit.set) == (mask & model->field);
    snprintf(text, size, "%s", serves ? number : "-");
}

flagtext_status model_validate(const model_set *model, uint64_t mask) {
    bool held[MODEL_ROWS] = {false};
    list_held(model, mask, held);
    if (left_over_bits(model, mask, held) & ~model->grouped)
        return FLAGTEXT_ERR_UNKNOWN_BITS;
    if (model_is_enum(model->def) && has_unnamed(model, mask, held))
        return mask & model->field ? FLAGTEXT_ERR_CONFLICT : FLAGTEXT_ERR_MISSING_CHOICE;
    for (size_t i = 0; i < model->def->count; i++)
        if (model->def->entries[i].group && model->members[i].scope & ~said_by(model, held))
            return mask & model->members[i].scope ? FLAGTEXT_ERR_CONFLICT : FLAGTEXT_ERR_MISSING_CHOICE;
    return FLAGTEXT_OK;
}

static int counterpart(const model_set *from, size_t first, const model_set *to) {
    int row = NO_ROW;
    for (size_t i = first; i < from->def->count && row == NO_ROW; i++)
        if (from->members[i].first == first)
            row = model_row_named(to->def, to->named, from->def->entries[i].name);
    return row;
}

static bool silence_differs(const model_set *one, const model_set *other) {
    for (size_t i = 0; i < one->def->count; i++) {
        const model_member *member = &one->members[i];
        if (!has_row(one->named, i))
            continue;
        int row = counterpart(one, i, other);
        if (member->first == i && member->kind == FLAGTEXT_KIND_FLAG && member->says &&
            (row == NO_ROW ? (member->scope & one->blank) != 0 : other->members[row].opposite))
            return true;
    }
    return false;
}

flagtext_status model_convert(const model_set *from, uint64_t mask, const model_set *to, uint64_t *result,
                              uint64_t *skipped) {
    if (silence_differs(from, to) || silence_differs(to, from))
        return FLAGTEXT_ERR_UNKNOWN_WORD;
    bool held[MODEL_ROWS] = {false};
    list_held(from, mask, held);
    if (!skipped && has_unnamed(from, mask, held))
        return FLAGTEXT_ERR_UNKNOWN_BITS;

    model_word found[MODEL_ROWS];
    model_words words = {found, 0, false};
    uint64_t missing = said_by(from, held);
    for (int composites = 0; composites < 2; composites++) {
        for (size_t i = 0; i < from->def->count; i++) {
            const model_member *member = &from->members[i];
            if (held[i] && (member->kind == FLAGTEXT_KIND_COMPOSITE) == composites && member->says & missing &&
                counterpart(from, i, to) != NO_ROW) {
                found[words.count++] = (model_word){.row = counterpart(from, i, to)};
                missing &= ~member->says;
            }
        }
    }
    model_result parsed = model_parse(to, words, false, 0);
    if (parsed.status == FLAGTEXT_ERR_MISSING_CHOICE && (missing || skipped))
        parsed.status = FLAGTEXT_OK;
    if (parsed.status || (missing && !skipped))
        return parsed.status ? parsed.status : FLAGTEXT_ERR_UNKNOWN_WORD;
    if (skipped)
        *skipped =
            model_is_enum(from->def) && !words.count ? from->field : left_over_bits(from, mask, held) | missing;
    *result = (to->blank & ~parsed.edit.clear) | parsed.edit.set;
    return FLAGTEXT_OK;
}
