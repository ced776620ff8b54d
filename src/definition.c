/* A table's settings, and each entry's own bits: those that are not its parts'. */
#include "table.h"
#include "text.h"

/* For the flags of two bits. */
static bool has_all(unsigned flags, unsigned wanted) {
    return (flags & wanted) == wanted;
}

/* ---- One entry */

typedef struct lane_bits {
    size_t lane;
    uint64_t bits;
} lane_bits;

/* A value that is negative in the set's width is cut to that width. Moves `*next_bit` above the bits. */
static lane_bits own_bits(const flagtext_set *set, const flagtext_entry *entry, size_t *next_bit) {
    lane_bits own = {0, ~entry->value <= set->field / 2 ? entry->value & set->field : entry->value};
    if (entry->source == FLAGTEXT_NEXT_BIT || entry->source == FLAGTEXT_BIT_NUMBER) {
        size_t bit = entry->source == FLAGTEXT_NEXT_BIT ? *next_bit : (size_t)entry->value;
        own = (lane_bits){bit / 64, UINT64_C(1) << bit % 64};
    }
    size_t above = own.bits ? 64 * own.lane + flagtext_highest_bit(own.bits) + 1 : 0;
    *next_bit = above > *next_bit ? above : *next_bit;
    return own;
}

/* Why an entry's value and parts do not go with its source, or NULL. */
static const char *source_fault(const flagtext_entry *entry, uint64_t value, bool wide) {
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
        return flagtext_count_bits(value) != 1 || entry->of
                   ? "is inverted, so it needs a value of one bit, and no parts"
                   : NULL;
    case FLAGTEXT_BIT_NUMBER:
        if (entry->value >= (wide ? FLAGTEXT_MAX_LANES * FLAGTEXT_MASK_BITS : FLAGTEXT_MASK_BITS))
            return wide ? "has a bit number past 4095"
                        : "has a bit number past 63, which needs FLAGTEXT_DEF_WIDE";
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

static flagtext_status check_entry(const flagtext_set *set, const flagtext_record *record,
                                   const flagtext_entry *entry, lane_bits own, flagtext_error *error) {
    const char *name = record->bare.text;
    size_t index = record->member.index;
    bool wide = set->flags & FLAGTEXT_DEF_WIDE;
    if (set->width && (own.lane || own.bits & ~set->field))
        return FLAGTEXT_REFUSE(error, index, "Entry %q does not fit the set's width of %z bits.", name,
                               (size_t)set->width);
    const char *fault = source_fault(entry, own.bits, wide);
    if (!fault && entry->group)
        fault = choice_fault(entry, wide);
    if (fault)
        return FLAGTEXT_REFUSE(error, index, "Entry %q %s.", name, fault);
    if (own.lane >= set->lanes)
        return FLAGTEXT_REFUSE(error, index, "Entry %q would need a %s.", name,
                               wide ? "4097th bit" : "65th bit. For more, use FLAGTEXT_DEF_WIDE");
    if (!has_all(set->flags, FLAGTEXT_DEF_STRICT) || !flagtext_is_plain_row(entry) ||
        !(own.bits & (own.bits - 1)))
        return FLAGTEXT_OK;
    return FLAGTEXT_REFUSE(
        error, index,
        own.bits >> 31 == UINT64_MAX >> 31
            ? "Entry %q has several bits, %x, as a negative int has. Write it with "
              "FLAGTEXT_FLAG, or give the set a FLAGTEXT_DEF_WIDTH."
            : "Entry %q has several bits, %x. If it combines flags, use FLAGTEXT_COMPOSITE(\"AB\", \"A B\"). "
              "If the constants count 0, 1, 2, 3, use FLAGTEXT_AT or FLAGTEXT_CHOICE.",
        name, own.bits);
}

/* The group of a choice, which is added if it is new. NULL if there is no room. */
static flagtext_group *group_of(flagtext_set *set, const flagtext_member *choice) {
    for (size_t g = 0; g < set->group_count; g++)
        if (strcmp(set->groups[g].first->group, choice->group) == 0)
            return &set->groups[g];
    if (set->group_count == FLAGTEXT_MASK_BITS)
        return NULL;
    set->groups[set->group_count].first = choice;
    return &set->groups[set->group_count++];
}

static flagtext_status refuse_overlap(const flagtext_set *set, const flagtext_record *record, uint64_t taken,
                                      flagtext_error *error) {
    const flagtext_record *other = set->records;
    while (!(other->member.scope & taken))
        other++;
    return FLAGTEXT_REFUSE(error, record->member.index,
                           "Entry %q shares bits %x with %q; a group's bits are its own.", record->bare.text,
                           other->member.scope & taken, other->bare.text);
}

static flagtext_status take_own_bits(flagtext_set *set, flagtext_record *record, const flagtext_entry *entry,
                                     lane_bits own, flagtext_error *error) {
    flagtext_member *member = &record->member;
    bool inverted = entry->source == FLAGTEXT_CLEARED_BIT;
    flagtext_add_meaning(set, record, own.lane, flagtext_giving(inverted ? 0 : own.bits, own.bits));
    record->ignored = entry->source == FLAGTEXT_NO_BITS ||
                      (set->flags & FLAGTEXT_DEF_LENIENT && flagtext_is_plain_row(entry) && !own.bits);

    uint64_t forbidden = set->group_bits;
    if (member->group) {
        flagtext_group *group = group_of(set, member);
        if (!group)
            return FLAGTEXT_REFUSE(error, member->index, "Entry %q starts a 65th group, but each needs a bit.",
                                   record->bare.text);
        member->group = group->first->group;
        forbidden = set->known[0] & ~group->bits;
        group->bits |= own.bits;
        set->group_bits |= own.bits;
    }
    if (inverted)
        set->blank |= own.bits & ~set->known[0];
    if (inverted || member->group)
        set->contested_bits |= own.bits;
    set->known[own.lane] |= own.bits;
    return own.bits & forbidden ? refuse_overlap(set, record, own.bits & forbidden, error) : FLAGTEXT_OK;
}

flagtext_status flagtext_take_entries(flagtext_set *set, const flagtext_def *def, flagtext_error *error) {
    flagtext_status status = FLAGTEXT_OK;
    for (size_t i = 0, next_bit = 0; !status && i < set->count; i++) {
        lane_bits own = own_bits(set, &def->entries[i], &next_bit);
        status = check_entry(set, &set->records[i], &def->entries[i], own, error);
        if (!status)
            status = take_own_bits(set, &set->records[i], &def->entries[i], own, error);
    }
    return status;
}

/* ---- Settings */

static const char *settings_fault(unsigned flags, bool has_prefix, const char *separators) {
    if (flags & FLAGTEXT_DEF_LETTERS && (flags & FLAGTEXT_DEF_LABELS || has_prefix))
        return "A set with LETTERS cannot have a prefix, QUOTES or SPACES.";
    if (flags & FLAGTEXT_DEF_SPACES && !*separators)
        return "A set with SPACES needs a separator, since a space does not split its words.";
    if (flags & FLAGTEXT_DEF_QUOTES && strchr(separators, '"'))
        return "In a set with QUOTES, the quote cannot be a separator.";
    if (has_all(flags, FLAGTEXT_DEF_BACKSLASH) && strchr(separators, '\\'))
        return "In a set with BACKSLASH, the backslash cannot be a separator.";
    if (flags / FLAGTEXT_DEF_WIDTH(1) > FLAGTEXT_MASK_BITS)
        return "FLAGTEXT_DEF_WIDTH is at most 64. For more bits, use FLAGTEXT_DEF_WIDE.";
    if (flags / FLAGTEXT_DEF_WIDTH(1) && flags & FLAGTEXT_DEF_WIDE)
        return "A wide set cannot have FLAGTEXT_DEF_WIDTH.";
    return NULL;
}

static void take_syntax(flagtext_set *draft, const char *separators) {
    draft->case_bits = draft->flags & FLAGTEXT_DEF_IGNORE_CASE ? 0x20 * EACH_BYTE : 0;
    for (const char *at = separators; *at; at++)
        draft->roles[(unsigned char)*at] |= FLAGTEXT_BYTE_GAP;
    if (draft->flags & FLAGTEXT_DEF_QUOTES)
        draft->roles['"'] = FLAGTEXT_BYTE_QUOTE;
    if (has_all(draft->flags, FLAGTEXT_DEF_BACKSLASH))
        draft->escape = '\\';
    if (draft->flags & FLAGTEXT_DEF_SPACES) {
        draft->roles[' '] = FLAGTEXT_BYTE_PADDING;
        draft->separator[0] = separators[0];
        draft->separator[1] = ' ';
    }
    if (draft->flags & FLAGTEXT_DEF_LETTERS)
        draft->separator[0] = '\0';
    draft->separator_length = (unsigned char)strlen(draft->separator);
}

flagtext_status flagtext_take_settings(const flagtext_def *def, flagtext_set *draft, flagtext_error *error) {
    if (!def || (!def->entries && def->count))
        return flagtext_fail_null(error, def ? "table of entries" : "definition");
    if (def->count > FLAGTEXT_MAX_ENTRIES)
        return FLAGTEXT_REFUSE(error, FLAGTEXT_MAX_ENTRIES, "The table has %z entries; the limit is %z.",
                               def->count, (size_t)FLAGTEXT_MAX_ENTRIES);
    unsigned known = FLAGTEXT_DEF_IGNORE_CASE | FLAGTEXT_DEF_PREFIX_REQUIRED | FLAGTEXT_DEF_SPACES |
                     FLAGTEXT_DEF_LETTERS | FLAGTEXT_DEF_WIDE | FLAGTEXT_DEF_LENIENT |
                     FLAGTEXT_DEF_WIDTH(0xff) | (def->flags & FLAGTEXT_DEF_UNIQUE ? FLAGTEXT_DEF_STRICT : 0U) |
                     (def->flags & FLAGTEXT_DEF_QUOTES ? FLAGTEXT_DEF_BACKSLASH : 0U);
    if (def->flags & ~known)
        return FLAGTEXT_REFUSE(error, 0,
                               "The definition's flags have bits that are no FLAGTEXT_DEF_ option: %x.",
                               (uint64_t)(def->flags & ~known));
    const char *separators = def->separators ? def->separators : ",|;";
    const char *bad = separators + strspn(separators, "!\"#$%&'()*+,./:;<=>?@[\\]^`{|}~");
    if (*bad) {
        flagtext_word shown = {.text = bad, .length = flagtext_decode(bad, strlen(bad), &(uint32_t){0})};
        return FLAGTEXT_REFUSE(error, 0, "%w cannot be a separator: use ASCII punctuation other than - and _.",
                               &shown);
    }
    size_t prefix_length = def->prefix ? strlen(def->prefix) : 0;
    const char *fault = settings_fault(def->flags, prefix_length > 0, separators);
    if (fault)
        return FLAGTEXT_REFUSE(error, 0, fault);

    draft->flags = prefix_length ? def->flags : def->flags & ~(unsigned)FLAGTEXT_DEF_PREFIX_REQUIRED;
    draft->prefix = (flagtext_span){def->prefix, prefix_length};
    draft->count = def->count;
    draft->width = def->flags / FLAGTEXT_DEF_WIDTH(1);
    draft->field = UINT64_MAX >> (64 - draft->width) % 64;
    take_syntax(draft, separators);

    /* An entry past the last lane that there can be is refused later. */
    for (size_t i = 0, next_bit = 0; def->flags & FLAGTEXT_DEF_WIDE && i < def->count; i++) {
        size_t lane = own_bits(draft, &def->entries[i], &next_bit).lane;
        draft->lanes = lane >= draft->lanes && lane < FLAGTEXT_MAX_LANES ? lane + 1 : draft->lanes;
    }
    return FLAGTEXT_OK;
}
