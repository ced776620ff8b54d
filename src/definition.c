/* Checks a table's settings, and each entry by itself, before anything is allocated. */
#include "internal.h"

#include <string.h>

/* ---- Names */

static const char *letter_fault(const flagtext_set *set, flagtext_span name) {
    unsigned char c = (unsigned char)name.text[0];
    if (name.length > 1 || c <= ' ' || c > '~')
        return "is not one visible ASCII character, as LETTERS needs";
    if (set->roles[c] & (FLAGTEXT_BYTE_GAP | FLAGTEXT_BYTE_SIGN) || c == '0')
        return "is a sign, a separator or 0, so it cannot be a letter";
    return NULL;
}

static const char *unquoted_fault(const flagtext_set *set, flagtext_span name) {
    if (flagtext_find_stop(set, name, 0, 0) < name.length)
        return "holds white space or a separator";
    if (name.text[0] == ' ' || name.text[name.length - 1] == ' ')
        return "starts or ends with a space";
    if (name.text[0] == '+' || name.text[0] == '-')
        return "starts with a sign, as an edit does";
    if (name.text[0] == '0' && name.length > 1 && strchr("xXbB", name.text[1]))
        return "starts with 0x or 0b, as a number does";
    if (name.text[0] <= '9' && strspn(name.text, "0123456789") == name.length)
        return "is all digits, as a number is";
    return NULL;
}

/* Why text could never reach this name, or NULL. */
static const char *name_fault(const flagtext_set *set, flagtext_span name) {
    for (size_t i = 0; i < name.length; i++)
        if ((unsigned char)name.text[i] < ' ' || name.text[i] == 0x7f)
            return "holds a control character";
    if (set->flags & FLAGTEXT_DEF_QUOTES)
        return strcmp(name.text, "-") == 0 ? "is what stands for text that did not fit its buffer" : NULL;
    return set->flags & FLAGTEXT_DEF_LETTERS ? letter_fault(set, name) : unquoted_fault(set, name);
}

static flagtext_status check_name(const flagtext_set *set, flagtext_span prefix, const char *name, size_t index,
                                  flagtext_error *error) {
    const char *how = prefix.length ? " with its prefix" : "";
    size_t length = prefix.length + strlen(name);
    if (length > FLAGTEXT_MAX_NAME)
        return FLAGTEXT_REFUSE(error, index, "Entry %q%s is %z bytes long; the limit is %z.", name, how, length,
                               (size_t)FLAGTEXT_MAX_NAME);
    char full[FLAGTEXT_MAX_NAME + 1];
    memcpy(full, prefix.text, prefix.length);
    memcpy(full + prefix.length, name, length - prefix.length + 1);
    const char *fault = name_fault(set, (flagtext_span){full, length});
    return fault ? FLAGTEXT_REFUSE(error, index, "Entry %q%s %s.", name, how, fault) : FLAGTEXT_OK;
}

/* ---- Entries */

/* Why an entry's value and parts do not go with its source, or NULL. */
static const char *source_fault(const flagtext_entry *entry, bool wide) {
    switch (entry->source) {
    case FLAGTEXT_GIVEN:
        return NULL;
    case FLAGTEXT_NEXT_BIT:
    case FLAGTEXT_EVERY_BIT:
        return entry->value || entry->of ? "is automatic, so it cannot have a value or parts" : NULL;
    case FLAGTEXT_NO_BITS:
        return entry->value || entry->of ? "is ignored, so it cannot have a value or parts" : NULL;
    case FLAGTEXT_CLEARED_BIT:
        if (wide)
            return "is inverted, which a wide set does not allow";
        return flagtext_count_bits(entry->value) != 1 || entry->of
                   ? "is inverted, so it needs a value of one bit, and no parts"
                   : NULL;
    case FLAGTEXT_BIT_NUMBER:
        if (entry->value >= (wide ? FLAGTEXT_MAX_LANES * FLAGTEXT_MASK_BITS : FLAGTEXT_MASK_BITS))
            return wide ? "has a bit number past 4095" : "has a bit number past 63, which needs a wide set";
        return entry->of ? "has a bit number, so it cannot have parts" : NULL;
    }
    return "has an unknown source";
}

static const char *choice_fault(const flagtext_entry *entry, bool wide) {
    if (wide)
        return "is a choice, which a wide set does not allow";
    if (entry->of)
        return "is a choice, so it cannot have parts";
    if (entry->source == FLAGTEXT_EVERY_BIT)
        return "is a choice, so it cannot take every bit";
    if (entry->source == FLAGTEXT_CLEARED_BIT || entry->source == FLAGTEXT_NO_BITS)
        return "is a choice, so it cannot be inverted or ignored";
    return NULL;
}

static flagtext_status check_entry(const flagtext_set *set, const flagtext_entry *entry, size_t index,
                                   flagtext_error *error) {
    if (!entry->name || !*entry->name)
        return FLAGTEXT_REFUSE(error, index, "The entry at index %z has no name.", index);
    bool wide = set->flags & FLAGTEXT_DEF_WIDE;
    const char *fault = source_fault(entry, wide);
    if (!fault && entry->group)
        fault = choice_fault(entry, wide);
    if (fault)
        return FLAGTEXT_REFUSE(error, index, "Entry %q %s.", entry->name, fault);
    flagtext_status status = check_name(set, (flagtext_span){"", 0}, entry->name, index, error);
    return status || !set->prefix.length ? status : check_name(set, set->prefix, entry->name, index, error);
}

flagtext_lane_bits flagtext_own_bits(const flagtext_entry *entry, size_t *next_bit) {
    flagtext_lane_bits own = {0, entry->value};
    if (entry->source == FLAGTEXT_NEXT_BIT || entry->source == FLAGTEXT_BIT_NUMBER) {
        size_t bit = entry->source == FLAGTEXT_NEXT_BIT ? *next_bit : (size_t)entry->value;
        own = (flagtext_lane_bits){bit / 64, UINT64_C(1) << bit % 64};
    }
    size_t above = own.bits ? 64 * own.lane + flagtext_highest_bit(own.bits) + 1 : 0;
    *next_bit = above > *next_bit ? above : *next_bit;
    return own;
}

/* If the automatic bits run past the last lane that there can be, resolving refuses the table. */
static size_t count_lanes(const flagtext_def *def) {
    size_t next_bit = 0;
    for (size_t i = 0; i < def->count; i++)
        flagtext_own_bits(&def->entries[i], &next_bit);
    return next_bit ? flagtext_least((next_bit + 63) / 64, FLAGTEXT_MAX_LANES) : 1;
}

/* ---- Settings */

static const char *settings_fault(unsigned flags, bool has_prefix, const char *separators) {
    if (flags & FLAGTEXT_DEF_LETTERS && (flags & FLAGTEXT_DEF_LABELS || has_prefix))
        return "A set with LETTERS cannot have a prefix, QUOTES or SPACES.";
    if (flags & FLAGTEXT_DEF_SPACES && !*separators)
        return "A set with SPACES needs a separator, since a space does not split its words.";
    if (flags & FLAGTEXT_DEF_QUOTES && strchr(separators, '"'))
        return "In a set with QUOTES, the quote cannot be a separator.";
    return NULL;
}

static void take_syntax(flagtext_set *draft, const char *separators) {
    draft->case_bits = draft->flags & FLAGTEXT_DEF_IGNORE_CASE ? 0x20 * EACH_BYTE : 0;
    for (const char *at = separators; *at; at++)
        draft->roles[(unsigned char)*at] |= FLAGTEXT_BYTE_GAP;
    if (draft->flags & FLAGTEXT_DEF_QUOTES)
        draft->roles['"'] = FLAGTEXT_BYTE_QUOTE;
    if (draft->flags & FLAGTEXT_DEF_SPACES) {
        draft->roles[' '] = FLAGTEXT_BYTE_PADDING;
        draft->separator[0] = separators[0];
        draft->separator[1] = ' ';
    }
    if (draft->flags & FLAGTEXT_DEF_LETTERS)
        draft->separator[0] = '\0';
    draft->separator_length = (unsigned char)strlen(draft->separator);
}

static flagtext_status take_settings(const flagtext_def *def, flagtext_set *draft, flagtext_error *error) {
    unsigned known = FLAGTEXT_DEF_IGNORE_CASE | FLAGTEXT_DEF_PREFIX_REQUIRED | FLAGTEXT_DEF_UNIQUE |
                     FLAGTEXT_DEF_LABELS | FLAGTEXT_DEF_LETTERS | FLAGTEXT_DEF_WIDE;
    if (def->flags & ~known)
        return FLAGTEXT_REFUSE(error, 0,
                               "The definition's flags have bits that are no FLAGTEXT_DEF_ option: %x.",
                               (uint64_t)(def->flags & ~known));
    const char *separators = def->separators ? def->separators : ",|;";
    const char *bad = separators + strspn(separators, "!\"#$%&'()*,./:;<=>?@[\\]^`{|}~");
    if (*bad) {
        flagtext_word shown = {.text = bad, .length = flagtext_decode(bad, strlen(bad), &(uint32_t){0})};
        return FLAGTEXT_REFUSE(
            error, 0, "%w cannot be a separator: use ASCII punctuation other than +, - and _.", &shown);
    }
    size_t prefix_length = def->prefix ? strlen(def->prefix) : 0;
    const char *fault = settings_fault(def->flags, prefix_length > 0, separators);
    if (fault)
        return FLAGTEXT_REFUSE(error, 0, fault);

    draft->flags = prefix_length ? def->flags : def->flags & ~(unsigned)FLAGTEXT_DEF_PREFIX_REQUIRED;
    draft->prefix = (flagtext_span){def->prefix, prefix_length};
    draft->count = def->count;
    take_syntax(draft, separators);
    return FLAGTEXT_OK;
}

flagtext_status flagtext_check_def(const flagtext_def *def, flagtext_set *draft, flagtext_error *error) {
    if (!def || (!def->entries && def->count))
        return flagtext_fail_null(error, def ? "table of entries" : "definition");
    if (def->count > FLAGTEXT_MAX_ENTRIES)
        return FLAGTEXT_REFUSE(error, FLAGTEXT_MAX_ENTRIES, "The table has %z entries; the limit is %z.",
                               def->count, (size_t)FLAGTEXT_MAX_ENTRIES);
    flagtext_status status = take_settings(def, draft, error);
    for (size_t i = 0; !status && i < def->count; i++)
        status = check_entry(draft, &def->entries[i], i, error);
    if (!status && def->flags & FLAGTEXT_DEF_WIDE)
        draft->lanes = count_lanes(def);
    return status;
}
