/* Checks each row, and takes its own bits: those that are not its parts'. */
#include "build.h"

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
    if (above > *next_bit && entry->source != FLAGTEXT_COMBINATION_)
        *next_bit = above;
    return own;
}

/* A row past the last lane that there can be is refused later. */
size_t flagtext_count_lanes(const flagtext_set *draft, const flagtext_def *def) {
    size_t lanes = 1;
    for (size_t i = 0, next_bit = 0; i < def->count; i++) {
        size_t lane = own_bits(draft, &def->entries[i], &next_bit).lane;
        lanes = lane >= lanes && lane < FLAGTEXT_MAX_LANES ? lane + 1 : lanes;
    }
    return lanes;
}

/* Why a row's value and parts do not go with its source, or NULL. */
static const char *source_fault(const flagtext_entry *entry, uint64_t value, bool wide) {
    switch (entry->source) {
    case FLAGTEXT_GIVEN:
    case FLAGTEXT_SEVERAL_BITS:
    case FLAGTEXT_COMBINATION_:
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

/* build_parts.c refuses a row of several parts. */
static const char *enum_fault(const flagtext_entry *entry) {
    if (entry->group)
        return "has a group, but all of a plain enum is one group";
    if (entry->source == FLAGTEXT_EVERY_BIT || entry->source == FLAGTEXT_CLEARED_BIT)
        return "is inverted or takes every bit, which a plain enum does not allow";
    return entry->of && entry->value ? "has a value and parts, which a plain enum does not allow" : NULL;
}

static flagtext_status check_row(const flagtext_set *set, const flagtext_record *record,
                                 const flagtext_entry *entry, lane_bits own, flagtext_error *error) {
    const char *name = record->bare.text;
    size_t index = record->member.index;
    bool wide = set->flags & FLAGTEXT_DEF_WIDE;
    if (set->width && (own.lane || own.bits & ~set->field))
        return FLAGTEXT_REFUSE(error, index, "Row %q does not fit the set's width of %z bits.", name,
                               (size_t)set->width);
    const char *fault = source_fault(entry, own.bits, wide);
    if (!fault && set->flags & FLAGTEXT_DEF_ENUM)
        fault = enum_fault(entry);
    if (!fault && entry->group)
        fault = choice_fault(entry, wide);
    if (fault)
        return FLAGTEXT_REFUSE(error, index, "Row %q %s.", name, fault);
    if (own.lane >= set->lanes)
        return FLAGTEXT_REFUSE(error, index, "Row %q would need a %s.", name,
                               wide ? "4097th bit" : "65th bit. For more, use FLAGTEXT_DEF_WIDE");
    if (!flagtext_has_all(set->flags, FLAGTEXT_DEF_STRICT) || set->flags & FLAGTEXT_DEF_ENUM ||
        !flagtext_is_plain_row(entry) || !(own.bits & (own.bits - 1)))
        return FLAGTEXT_OK;
    return FLAGTEXT_REFUSE(error, index,
                           own.bits >> 31 == UINT64_MAX >> 31
                               ? "Row %q has several bits, %x, as a negative int has. Write it with "
                                 "FLAGTEXT_FLAG, or give the set a FLAGTEXT_DEF_WIDTH."
                               : "Row %q has several bits, %x. If that is meant, use FLAGTEXT_MASK. "
                                 "For a plain enum use FLAGTEXT_DEF_ENUM, and for bit numbers FLAGTEXT_AT.",
                           name, own.bits);
}

/* The group of a choice, which is added if it is new. NULL if there is no room. */
static flagtext_group *group_of(flagtext_set *set, const flagtext_member *choice) {
    for (size_t g = 0; g < set->group_count; g++)
        if (strcmp(set->groups[g].name, choice->group) == 0)
            return &set->groups[g];
    if (set->group_count == FLAGTEXT_MASK_BITS)
        return NULL;
    set->groups[set->group_count] = (flagtext_group){choice->group, choice->index, 0};
    return &set->groups[set->group_count++];
}

static flagtext_status refuse_overlap(const flagtext_set *set, const flagtext_record *record, uint64_t taken,
                                      flagtext_error *error) {
    const flagtext_record *other = set->records;
    while (!(other->member.scope & taken))
        other++;
    return FLAGTEXT_REFUSE(error, record->member.index,
                           "Row %q shares bits %x with %q; a group's bits are its own.", record->bare.text,
                           other->member.scope & taken, other->bare.text);
}

static flagtext_status take_own_bits(flagtext_set *set, flagtext_record *record, const flagtext_entry *entry,
                                     lane_bits own, flagtext_error *error) {
    flagtext_member *member = &record->member;
    bool inverted = entry->source == FLAGTEXT_CLEARED_BIT;
    record->gives_way = entry->source == FLAGTEXT_COMBINATION_;
    record->ignored = entry->source == FLAGTEXT_NO_BITS;
    if (set->flags & FLAGTEXT_DEF_ENUM) {
        if (!record->ignored && !entry->of)
            flagtext_make_value(set, record, own.bits);
        record->is_negative = entry->value >> 63;
        return FLAGTEXT_OK;
    }
    record->ignored |= set->flags & FLAGTEXT_DEF_LENIENT && flagtext_is_plain_row(entry) && !own.bits;
    flagtext_add_meaning(set, record, own.lane, flagtext_giving(inverted ? 0 : own.bits, own.bits));

    uint64_t forbidden = set->group_bits;
    if (member->group) {
        flagtext_group *group = group_of(set, member);
        if (!group)
            return FLAGTEXT_REFUSE(error, member->index, "Row %q starts a 65th group, but each needs a bit.",
                                   record->bare.text);
        member->group = group->name;
        forbidden = set->known[0] & ~group->bits;
        group->bits |= own.bits;
        set->group_bits |= own.bits;
    }
    if (inverted)
        set->blank |= own.bits & ~set->known[0];
    if (inverted || member->group)
        set->contested_bits |= own.bits;
    if (!record->gives_way)
        set->known[own.lane] |= own.bits;
    return own.bits & forbidden ? refuse_overlap(set, record, own.bits & forbidden, error) : FLAGTEXT_OK;
}

flagtext_status flagtext_take_rows(flagtext_set *set, const flagtext_def *def, flagtext_error *error) {
    flagtext_status status = FLAGTEXT_OK;
    for (size_t i = 0, next_bit = 0; !status && i < set->count; i++) {
        lane_bits own = own_bits(set, &def->entries[i], &next_bit);
        status = check_row(set, &set->records[i], &def->entries[i], own, error);
        if (!status)
            status = take_own_bits(set, &set->records[i], &def->entries[i], own, error);
    }
    const flagtext_record *counting = status ? NULL : flagtext_find_counting(set, def, 3);
    return counting ? FLAGTEXT_REFUSE(error, counting->member.index,
                                      "Row %q is no flag: the values count up. For a plain enum use "
                                      "FLAGTEXT_DEF_ENUM; for bit numbers, "
                                      "FLAGTEXT_AT; for several bits on purpose, FLAGTEXT_MASK.",
                                      counting->bare.text)
                    : status;
}
