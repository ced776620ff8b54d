#include "model.h"

static void give(flagtext_edit *edit, uint64_t scope, uint64_t value) {
    edit->set = (edit->set & ~scope) | (value & scope);
    edit->clear = (edit->clear & ~scope) | (~value & scope);
}

bool model_click(const model_set *model, size_t row, bool on, flagtext_edit *edit) {
    const model_member *member = &model->members[row];
    *edit = (flagtext_edit){0, 0};
    if (model->def->entries[row].help == model_just_zero)
        return false;
    if (on)
        give(edit, member->kind == FLAGTEXT_KIND_ZERO ? model->known : member->scope, member->value);
    else if (member->kind == FLAGTEXT_KIND_ZERO || member->scope & model->grouped)
        return false;
    else
        give(edit, member->off, member->opposite ? ~model->blank : model->blank);
    return true;
}

static uint64_t with_groups(const model_set *model, uint64_t bits) {
    for (size_t i = 0; i < model->def->count; i++)
        if (model->def->entries[i].group && model->members[i].scope & bits)
            bits |= model->members[i].scope;
    return bits;
}

static bool has_plus(const model_word *word) {
    return word->has_sign && word->sign == '+';
}

/* In a plain enum, a number is one more choice. */
static flagtext_status value_effect(const model_set *model, const model_word *word, unsigned flags,
                                    flagtext_edit *effect) {
    give(effect, model->field, word->number);
    if (has_plus(word) || word->sign == '-')
        return FLAGTEXT_ERR_CONFLICT;
    return flags & FLAGTEXT_PARSE_ANY_BITS || model_find_value(model, word->number) != NO_ROW
               ? FLAGTEXT_OK
               : FLAGTEXT_ERR_UNKNOWN_BITS;
}

static flagtext_status word_effect(const model_set *model, const model_word *word, bool edit, unsigned flags,
                                   flagtext_edit *effect) {
    if (word->is_number && word->too_big)
        return FLAGTEXT_ERR_BAD_NUMBER;
    if (word->is_number && model_is_enum(model->def))
        return value_effect(model, word, flags, effect);
    if (word->is_number) {
        give(effect, with_groups(model, word->number), word->sign == '-' ? 0 : word->number);
        return word->number & ~model->known && !(flags & FLAGTEXT_PARSE_ANY_BITS) ? FLAGTEXT_ERR_UNKNOWN_BITS
                                                                                  : FLAGTEXT_OK;
    }
    if (word->row == NO_ROW)
        return flags & FLAGTEXT_PARSE_SKIP_UNKNOWN && !word->open_quote ? FLAGTEXT_OK
                                                                        : FLAGTEXT_ERR_UNKNOWN_WORD;
    flagtext_kind kind = model->members[word->row].kind;
    if (!edit && kind == FLAGTEXT_KIND_ZERO)
        return FLAGTEXT_OK;
    if (has_plus(word) &&
        (kind == FLAGTEXT_KIND_ZERO || (kind == FLAGTEXT_KIND_CHOICE && model_is_enum(model->def))))
        return FLAGTEXT_ERR_CONFLICT;
    return model_click(model, (size_t)word->row, word->sign != '-', effect) ? FLAGTEXT_OK
                                                                            : FLAGTEXT_ERR_CONFLICT;
}

model_result model_parse(const model_set *model, model_words words, bool edit, unsigned flags) {
    const unsigned rivals = FLAGTEXT_EDIT_NEGATIONS | FLAGTEXT_EDIT_EXCEPT;
    model_result result = {FLAGTEXT_OK, 0, {0, 0}};
    if (flags & ~(edit ? 0x1ff0U : 0xf0U) || (flags & rivals) == rivals)
        return (model_result){.status = FLAGTEXT_ERR_ARGUMENT};
    bool replaces = flags & FLAGTEXT_EDIT_REPLACE &&
                    (words.excepted || !words.count || !(words.at[0].has_sign || words.at[0].sign_alone));
    bool lacks_a_choice = !edit || replaces;
    if (replaces)
        give(&result.edit, model->field, model->blank ^ (words.excepted ? model->known & ~model->grouped : 0));

    for (size_t i = 0; i < words.count; i++) {
        flagtext_edit effect = {0, 0};
        flagtext_status status = word_effect(model, &words.at[i], edit, flags, &effect);
        bool starts_anew = words.at[i].sign == '=' || (!i && replaces && !words.excepted);
        if (starts_anew && words.at[i].row != NO_ROW &&
            model->def->entries[words.at[i].row].help == model_just_zero)
            status = FLAGTEXT_OK;
        bool disagrees = effect.set & result.edit.clear || effect.clear & result.edit.set;
        if (!status && disagrees && !edit && !(flags & FLAGTEXT_PARSE_LAST_WINS))
            status = FLAGTEXT_ERR_CONFLICT;
        if (status)
            return (model_result){.status = status, .index = i};
        if (words.at[i].sign == '=')
            give(&result.edit, model->field, model->blank);
        give(&result.edit, effect.set | effect.clear, effect.set);
        lacks_a_choice = (lacks_a_choice || words.at[i].sign == '=') && !(effect.set | effect.clear);
    }
    if (lacks_a_choice && model_is_enum(model->def))
        return (model_result){.status = FLAGTEXT_ERR_MISSING_CHOICE};
    return result;
}

/* ---- Edits, a bit at a time. A bit that an edit both sets and clears ends up set. */

static void copy_bit(flagtext_edit *to, flagtext_edit from, uint64_t bit) {
    if (from.set & bit)
        give(to, bit, bit);
    else if (from.clear & bit)
        give(to, bit, 0);
}

bool model_matches(flagtext_edit edit, uint64_t mask) {
    for (uint64_t bit = 1; bit; bit <<= 1)
        if (edit.set & bit ? !(mask & bit) : edit.clear & bit && mask & bit)
            return false;
    return true;
}

flagtext_edit model_restrict(flagtext_edit edit, uint64_t bits) {
    flagtext_edit part = {0, 0};
    for (uint64_t bit = 1; bit; bit <<= 1)
        copy_bit(&part, edit, bit & bits);
    return part;
}

flagtext_edit model_then(flagtext_edit first, flagtext_edit second) {
    flagtext_edit both = {0, 0};
    for (uint64_t bit = 1; bit; bit <<= 1) {
        copy_bit(&both, first, bit);
        copy_bit(&both, second, bit);
    }
    return both;
}
