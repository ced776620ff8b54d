#include "model.h"

#include <ctype.h>
#include <string.h>

const char model_just_zero[] = "0";

static bool is_constant_name(const char *text) {
    for (const char *at = text; *at; at++)
        if (!isalnum((unsigned char)*at) && !strchr("_$:", *at))
            return false;
    return *text && !isdigit((unsigned char)*text);
}

static bool is_flag_name(const char *text) {
    const flagtext_entry row = FLAGTEXT_AUTO(text);
    return model_accepts(&(flagtext_def){.entries = &row, .count = 1});
}

static bool is_negative_int(flagtext_constant_ constant) {
    return constant.negative && constant.size <= sizeof(int32_t);
}

static bool has_32_bits(const constant_list *list) {
    bool negative_int = false;
    for (size_t i = 0; i < list->count; i++) {
        flagtext_constant_ constant = list->constants[i];
        if (constant.negative ? constant.value < (uint64_t)INT32_MIN : constant.value > UINT32_MAX)
            return false;
        negative_int |= is_negative_int(constant);
    }
    return negative_int;
}

static bool means_none(const char *name) {
    char upper[RANDOM_NAME] = "";
    for (size_t i = 0; name[i]; i++)
        upper[i] = (char)toupper((unsigned char)name[i]);
    return !strcmp(upper, "NONE") || !strcmp(upper, "NOTHING") || !strcmp(upper, "EMPTY");
}

static bool counts_down(const constant_list *list) {
    for (int wanted = -1; wanted >= -5; wanted--) {
        bool found = false;
        for (size_t i = 0; i < list->count; i++)
            found |= list->constants[i].negative && list->constants[i].value == (uint64_t)wanted;
        if (!found)
            return false;
    }
    return true;
}

bool model_list(const constant_list *list, random_def *d) {
    d->def = (flagtext_def){.entries = d->entries, .count = list->count, .prefix = list->prefix};
    d->def.flags = list->flags | (has_32_bits(list) ? FLAGTEXT_DEF_WIDTH(32) : 0);
    size_t skip = strlen(list->prefix);
    for (size_t i = 0; i < list->count; i++) {
        const char *spelling = list->spellings[i];
        if (!is_constant_name(spelling))
            return false;
        bool drops = strncmp(spelling, list->prefix, skip) == 0 && is_flag_name(spelling + skip);
        d->names[i][0] = '\0';
        append(d->names[i], RANDOM_NAME, spelling + (drops ? skip : 0));
        bool loses_sign = is_negative_int(list->constants[i]) && !model_is_enum(&d->def);
        uint64_t value = list->constants[i].value & (loses_sign ? UINT32_MAX : UINT64_MAX);
        d->entries[i] = (flagtext_entry)FLAGTEXT_VALUE(d->names[i], value);
        if (!value && !model_is_enum(&d->def) && !means_none(d->names[i]))
            d->entries[i].help = model_just_zero;
    }
    if (!model_is_enum(&d->def) && (model_counts(&d->def, 5) || counts_down(list)))
        return false;
    for (size_t i = 0; i < list->count; i++)
        d->entries[i].source = FLAGTEXT_SEVERAL_BITS;

    d->def.flags |= FLAGTEXT_DEF_IGNORE_CASE;
    if (!model_accepts(&d->def))
        d->def.flags ^= FLAGTEXT_DEF_IGNORE_CASE;
    return model_accepts(&d->def);
}
