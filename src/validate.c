/* Checks a mask that did not come from text. */
#include "error.h"
#include "print.h"

flagtext_status flagtext_validate(const flagtext_set *set, uint64_t mask, flagtext_error *error) {
    flagtext_status status = flagtext_check_one_lane(set, &mask, error);
    if (status)
        return status;
    flagtext_cover cover;
    flagtext_cover_mask(set, mask, FLAGTEXT_FORMAT_EXPAND, &cover);
    if (cover.left_over & ~set->group_bits)
        return flagtext_fail_unnamed(error, set, mask, cover.left_over & ~set->group_bits);
    const flagtext_group *group = flagtext_group_with(set, ~cover.chosen);
    if (!group)
        return flagtext_succeed(error);
    if (!(mask & group->bits))
        return flagtext_fail_missing(error, set, group);
    return flagtext_fail(error, FLAGTEXT_ERR_CONFLICT, &(flagtext_word){.index = group->first_row},
                         "Bits %x are no single %s: choose one of %l.", mask & group->bits, group->name, set,
                         group->bits);
}
