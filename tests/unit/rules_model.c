/* Holds the library against the model. */
#include "model.h"
#include "rules.h"

#include <stdlib.h>
#include <string.h>

static model_set model;
static uint64_t wide_bits[MODEL_ROWS][64];

/* Makes `model` one lane of the wide table in `wide_bits`, which it then parses lane by lane, from lane 0. */
static void take_lane(const flagtext_def *def, size_t lane) {
    static const uint64_t none[64];
    model.def = def;
    model.blank = model.known = model.grouped = 0;
    model.field = UINT64_MAX;
    for (size_t i = 0; i < def->count; i++) {
        model_member *member = &model.members[i];
        if (lane == 0) {
            bool zero = !model_is_ignored(def, i) && memcmp(wide_bits[i], none, sizeof none) == 0;
            *member = (model_member){.kind = zero ? FLAGTEXT_KIND_ZERO : FLAGTEXT_KIND_FLAG};
        }
        model.known |= member->value = member->scope = member->off = wide_bits[i][lane];
    }
}

static const char *wide_member_fault(const flagtext_set *set, const flagtext_def *def, size_t index) {
    const flagtext_member *member = flagtext_member_at(set, index);
    bool ignored = model_is_ignored(def, index);
    size_t lanes = flagtext_lanes(set);
    flagtext_edit clicks[2][64];
    flagtext_wide_edit_for(set, member, false, clicks[0], lanes);
    flagtext_wide_edit_for(set, member, true, clicks[1], lanes);
    size_t width = 0;
    for (size_t lane = 0; lane < lanes; lane++)
        for (uint64_t bits = wide_bits[index][lane]; bits; bits &= bits - 1)
            width++;
    for (size_t lane = 0; lane < lanes; lane++) {
        uint64_t turned_off = 0;
        for (size_t row = 0; row < def->count && !width && !ignored; row++)
            turned_off |= wide_bits[row][lane];
        if (!same_edit(clicks[0][lane], (flagtext_edit){0, wide_bits[index][lane]}) ||
            !same_edit(clicks[1][lane], (flagtext_edit){wide_bits[index][lane], turned_off}))
            return "a click on a wide member differs from the model's";
    }
    if (flagtext_find_value(set, wide_bits[index][0]))
        return "a value finds a wide member";
    size_t first = model_first_wide(def, wide_bits, index);
    flagtext_kind kind = width > 1          ? FLAGTEXT_KIND_COMPOSITE
                         : width || ignored ? FLAGTEXT_KIND_FLAG
                                            : FLAGTEXT_KIND_ZERO;
    return member->value || member->scope || member->kind != kind ||
                   (member->alias_of ? member->alias_of : member)->index != first ||
                   flagtext_wide_holds(set, member, wide_bits[index], lanes) == ignored
               ? "a wide member differs from the model's"
               : NULL;
}

static const char *member_fault(const flagtext_set *set, size_t index) {
    const flagtext_member *member = flagtext_member_at(set, index);
    const model_member *expected = &model.members[index];
    if (member->value != expected->value || member->scope != expected->scope ||
        member->kind != expected->kind ||
        (member->alias_of ? member->alias_of : member)->index != expected->first ||
        flagtext_holds(member, member->value) == expected->ignored)
        return "a member differs from the model's";
    int found = model_find_value(&model, member->value);
    if (flagtext_find_value(set, member->value) !=
        (found == NO_ROW ? NULL : flagtext_member_at(set, (size_t)found)))
        return "a value finds another member than the model's";
    for (int on = 0; on < 2; on++) {
        flagtext_edit click;
        model_click(&model, index, on, &click);
        if (!same_edit(flagtext_edit_for(set, member, on), click))
            return "a click differs from the model's";
    }
    return NULL;
}

static const char *name_fault(const flagtext_set *set, const flagtext_def *def, size_t index, bool named) {
    const flagtext_member *member = flagtext_member_at(set, index);
    const char *name = def->entries[index].name ? def->entries[index].name : "";
    const char *prefix = named && def->prefix && def->flags & FLAGTEXT_DEF_PREFIX_REQUIRED ? def->prefix : "";
    if (strncmp(member->name, prefix, strlen(prefix)) != 0 || strcmp(member->name + strlen(prefix), name) != 0)
        return "a member's name is not its row's";
    return (flagtext_find(set, member->name, strlen(member->name), NULL) == member) != named
               ? "a name finds an unnamed member, or misses a named one"
               : NULL;
}

const char *verdict_fault(const flagtext_set *set, const flagtext_def *def) {
    if (model_accepts(def))
        return set ? members_fault(set, def) : "a table is refused that the model accepts";
    return set ? "a table builds that the model refuses" : NULL;
}

const char *members_fault(const flagtext_set *set, const flagtext_def *def) {
    bool wide = def->flags & FLAGTEXT_DEF_WIDE;
    const char *fault = NULL;
    if (flagtext_lanes(set) != (wide ? model_resolve_wide(def, wide_bits) : 0))
        return "the lanes differ from the model's";
    if (!wide) {
        model_resolve(def, &model);
        if (flagtext_blank(set) != model.blank || flagtext_known_bits(set) != model.known ||
            field_of(set) != model.field)
            return "the blank, the known bits or the width differ from the model's";
    }
    uint64_t named = model_named(def);
    for (size_t i = 0; i < def->count && !fault; i++) {
        fault = wide ? wide_member_fault(set, def, i) : member_fault(set, i);
        fault = fault ? fault : name_fault(set, def, i, has_row(named, i));
    }
    return fault;
}

/* What a parser gave. Its result was all ones before the call. */
typedef struct reading {
    bool edit;
    unsigned flags;
    flagtext_status status;
    flagtext_error error;
    uint64_t masks[64];
    flagtext_edit edits[64];
} reading;

static reading *start_reading(bool edit, unsigned flags) {
    static reading r;
    memset(&r, 0xff, sizeof r);
    r.edit = edit;
    r.flags = flags;
    return &r;
}

static const char *lane_fault(const reading *r, model_words words, size_t lane) {
    model_result expected = model_parse(&model, words, r->edit, r->flags);
    bool at_no_word = r->status == FLAGTEXT_ERR_MISSING_CHOICE;
    if (r->status != expected.status || (at_no_word ? r->error.length : r->error.index != expected.index))
        return "the status or its index differs from the model's";
    if (r->status && r->status != FLAGTEXT_ERR_ARGUMENT && !at_no_word &&
        (r->error.offset != words.at[expected.index].offset ||
         r->error.length != words.at[expected.index].length))
        return "the error's position differs from the model's";
    if (r->status)
        expected.edit = (flagtext_edit){UINT64_MAX, UINT64_MAX};
    bool same = r->edit ? same_edit(r->edits[lane], expected.edit)
                        : r->masks[lane] == ((model.blank & ~expected.edit.clear) | expected.edit.set);
    return same ? NULL : "the result differs from the model's";
}

/* The model's numbers have 64 bits, so it is silent on a wide set's text that has one. */
static const char *result_fault(const reading *r, const flagtext_def *def, model_words words) {
    if (!(def->flags & FLAGTEXT_DEF_WIDE)) {
        model_resolve(def, &model);
        return lane_fault(r, words, 0);
    }
    for (size_t i = 0; i < words.count; i++)
        if (words.at[i].is_number)
            return NULL;
    const char *fault = NULL;
    size_t lanes = model_resolve_wide(def, wide_bits);
    for (size_t lane = 0; lane < lanes && !fault; lane++) {
        take_lane(def, lane);
        fault = lane_fault(r, words, lane);
    }
    return fault;
}

static bool scans_as(flagtext_scanner scanner, const char *text, model_words words) {
    for (size_t i = 0; i < words.count; i++) {
        const model_word *word = &words.at[i];
        if (!flagtext_next(&scanner) || scanner.word.index != i || scanner.word.offset != word->offset ||
            scanner.word.text != text + word->offset || scanner.word.length != word->length ||
            scanner.word.sign != word->sign ||
            (scanner.member ? (int)scanner.member->index : NO_ROW) != word->row)
            return false;
    }
    return !flagtext_next(&scanner);
}

const char *reading_fault(const flagtext_set *set, const flagtext_def *def, const char *text, size_t length,
                          bool edit, unsigned flags) {
    reading *r = start_reading(edit, flags);
    flagtext_options options = FLAGTEXT_OPTIONS(flags);
    size_t lanes = flagtext_lanes(set);
    if (edit)
        r->status = lanes ? flagtext_wide_parse_edit(set, text, length, &options, r->edits, lanes, &r->error)
                          : flagtext_parse_edit(set, text, length, &options, r->edits, &r->error);
    else
        r->status = lanes ? flagtext_wide_parse(set, text, length, &options, r->masks, lanes, &r->error)
                          : flagtext_parse_n(set, text, length, &options, r->masks, &r->error);
    model_words words = model_scan(def, text, length, edit, flags);
    const char *fault =
        scans_as((edit ? flagtext_scan_edit : flagtext_scan)(set, text, length, flags), text, words)
            ? result_fault(r, def, words)
            : "the words differ from the model's";
    free(words.at);
    return fault;
}

const char *tags_fault(const flagtext_set *set, const flagtext_def *def, const char *const *tags, size_t count,
                       bool edit, unsigned flags) {
    size_t lanes = flagtext_lanes(set);
    reading *r = start_reading(edit && !lanes, flags); /* there are no wide edits from tags */
    flagtext_options options = FLAGTEXT_OPTIONS(flags);
    r->status = lanes  ? flagtext_wide_parse_tags(set, tags, count, &options, r->masks, lanes, &r->error)
                : edit ? flagtext_parse_edit_tags(set, tags, count, &options, r->edits, &r->error)
                       : flagtext_parse_tags(set, tags, count, &options, r->masks, &r->error);
    model_words words = model_scan_tags(def, tags, count, r->edit, flags);
    const char *fault = result_fault(r, def, words);
    free(words.at);
    return fault;
}

const char *hint_fault(const flagtext_set *set, const flagtext_def *def, const char *word) {
    flagtext_error error;
    if (flagtext_find(set, word, strlen(word), &error))
        return NULL;
    if (error.suggestion != model_suggestion(set, def, word))
        return "the suggestion differs from the model's";
    model_words words = model_scan_tags(def, &word, 1, false, FLAGTEXT_PARSE_ANY_BITS);
    bool is_number = words.at[0].is_number;
    free(words.at);
    bool has_names = flagtext_complete(set, "", 0, NULL, 0) > 0;
    bool is_told = strstr(error.message, "! Numbers are not accepted here. ");
    return is_told == (is_number && has_names) ? NULL : "the hint about numbers is missing or misplaced";
}
