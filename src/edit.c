/* Edits as values: applying them, and making them from masks or from a click on a check box. */
#include "set.h"

uint64_t(flagtext_apply)(flagtext_edit edit, uint64_t mask) {
    return flagtext_apply(edit, mask);
}

bool flagtext_matches(flagtext_edit edit, uint64_t mask) {
    return flagtext_apply(edit, mask) == mask;
}

flagtext_edit flagtext_restrict(flagtext_edit edit, uint64_t bits) {
    return flagtext_giving(edit.set, (edit.set | edit.clear) & bits);
}

flagtext_edit(flagtext_then)(flagtext_edit first, flagtext_edit second) {
    return flagtext_then(first, second);
}

flagtext_edit flagtext_diff(const flagtext_set *set, uint64_t before, uint64_t after) {
    set = flagtext_one_lane(set);
    return flagtext_giving(after, flagtext_whole_groups(set, (before ^ after) & set->field));
}

flagtext_edit flagtext_assign(const flagtext_set *set, uint64_t mask) {
    return flagtext_giving(mask, flagtext_known_bits(set));
}

flagtext_edit flagtext_edit_for(const flagtext_set *set, const flagtext_member *member, bool on) {
    const flagtext_use click = {.in_edit = true, .off = !on};
    set = flagtext_one_lane(set);
    if (!member || !flagtext_allows(set, member, click))
        return (flagtext_edit){0, 0};
    const flagtext_record *record = flagtext_record_of(set, member);
    if (record)
        return flagtext_effect(set, record, click, 0);
    /* Any other member is just its value and scope. */
    return flagtext_giving(on ? member->value : ~member->value, member->scope & set->field);
}

flagtext_state flagtext_state_of(const flagtext_member *member, const uint64_t *masks, size_t count) {
    size_t held = 0;
    for (size_t i = 0; masks && i < count; i++)
        held += flagtext_holds(member, masks[i]);
    return held == 0 ? FLAGTEXT_OFF : held == count ? FLAGTEXT_ON : FLAGTEXT_MIXED;
}
