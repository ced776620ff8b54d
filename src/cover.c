/* Mask -> members: which names stand for a mask, and whether they stand for all of it. */
#include "internal.h"

/* An insertion sort, since flags usually arrive in definition order already. */
static inline void add_name(flagtext_cover *cover, const flagtext_record *record) {
    size_t at = cover->count++;
    for (; at && cover->names[at - 1] > record; at--)
        cover->names[at] = cover->names[at - 1];
    cover->names[at] = record;
    cover->length += record->printed_length;
}

static const flagtext_record *exact_name(const flagtext_set *set, uint64_t mask) {
    const flagtext_record *first = NULL;
    for (size_t i = 0; i < set->composite_count; i++)
        if (set->composites[i]->member.value == mask && (!first || set->composites[i] < first))
            first = set->composites[i];
    return first;
}

/* The bits of the groups in which the mask holds a choice. */
static uint64_t chosen_groups(const flagtext_set *set, uint64_t mask) {
    uint64_t bits = 0;
    for (size_t i = 0; i < set->choice_count; i++)
        if (flagtext_holds(&set->choices[i]->member, mask))
            bits |= set->choices[i]->member.scope;
    return bits;
}

/* Adds the composites that survive the dropping, and returns their scopes. `covered` is the scopes of the
 * names whose turn comes after every composite's.
 *
 * A composite survives if it has a bit that neither a name with a later turn nor an earlier survivor has. So
 * one pass, from the last turn to the first, finds the bits that no later name has; a second pass, over the
 * few composites that have any, checks those bits against the survivors. */
static uint64_t add_composites(const flagtext_set *set, uint64_t mask, uint64_t covered,
                               flagtext_cover *cover) {
    struct {
        const flagtext_record *record;
        uint64_t bits;
    } needed[FLAGTEXT_MASK_BITS];
    size_t count = 0;
    for (size_t i = 0; i < set->composite_count; i++) {
        const flagtext_member *member = &set->composites[i]->member;
        if (member->scope & ~covered && (mask & member->scope) == member->value) {
            needed[count].record = set->composites[i];
            needed[count++].bits = member->scope & ~covered;
            covered |= member->scope;
        }
    }
    uint64_t survivors = 0;
    while (count--) {
        if (needed[count].bits & ~survivors) {
            add_name(cover, needed[count].record);
            survivors |= needed[count].record->member.scope;
        }
    }
    return survivors;
}

void flagtext_cover_mask(const flagtext_set *set, uint64_t mask, flagtext_style style, flagtext_cover *cover) {
    cover->count = cover->length = 0;
    cover->left_over = 0;
    const flagtext_record *exact = style == FLAGTEXT_FORMAT_EXPAND ? NULL : exact_name(set, mask);
    if (exact) {
        add_name(cover, exact);
        return;
    }

    /* Flags and choices never overlap each other, so only a composite can make one of them redundant. */
    uint64_t simple = (mask & set->flag_bits) | chosen_groups(set, mask);
    uint64_t composite = add_composites(set, mask, style == FLAGTEXT_FORMAT_COMPACT ? 0 : simple, cover);

    for (size_t i = 0; i < set->choice_count; i++)
        if (set->choices[i]->member.scope & ~composite && flagtext_holds(&set->choices[i]->member, mask))
            add_name(cover, set->choices[i]);
    for (uint64_t flags = mask & set->flag_bits & ~composite; flags; flags &= flags - 1)
        add_name(cover, set->flag_at[flagtext_lowest_bit(flags)]);
    cover->left_over = mask & ~simple & ~composite;
}

flagtext_status flagtext_check_named(const flagtext_set *set, uint64_t mask, uint64_t tolerated,
                                     flagtext_error *error) {
    flagtext_cover cover;
    flagtext_cover_mask(set, mask, FLAGTEXT_FORMAT_EXPAND, &cover);
    if (cover.left_over & ~tolerated)
        return flagtext_fail(error, FLAGTEXT_ERR_UNKNOWN_BITS, NULL,
                             "The mask %x has bits that no %s names: %x.", mask, set->noun,
                             cover.left_over & ~tolerated);
    return FLAGTEXT_OK;
}

flagtext_status flagtext_validate(const flagtext_set *set, uint64_t mask, flagtext_error *error) {
    if (!set)
        return flagtext_fail_null(error, "set");
    flagtext_status status = flagtext_check_named(set, mask, set->group_bits, error);
    if (status)
        return status;

    uint64_t chosen = chosen_groups(set, mask);
    for (size_t g = 0; g < set->group_count; g++) {
        const flagtext_group *group = &set->groups[g];
        if (group->bits & chosen)
            continue;
        flagtext_word where = {.index = group->first->index};
        if (mask & group->bits)
            return flagtext_fail(error, FLAGTEXT_ERR_CONFLICT, &where,
                                 "Bits %x are no single %s: choose one of %l.", mask & group->bits,
                                 group->first->group, set, group->bits);
        return flagtext_fail(error, FLAGTEXT_ERR_MISSING_CHOICE, &where, "Missing %s: choose one of %l.",
                             group->first->group, set, group->bits);
    }
    return flagtext_succeed(error);
}
