/* Whether a mask is fully named, and has a choice in every group. */
#include "internal.h"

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
    flagtext_status status = flagtext_check_narrow(set, &mask, error);
    if (!status)
        status = flagtext_check_named(set, mask, set->group_bits, error);
    if (status)
        return status;

    uint64_t chosen = flagtext_chosen_groups(set, mask);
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
