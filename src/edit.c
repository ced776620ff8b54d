/* Edits as values: applying them, and making them from two masks or from a click on a check box. */
#include "internal.h"

/* The edit that gives the bits of `scope` the state that they have in `value`. */
static flagtext_edit assignment(uint64_t value, uint64_t scope) {
    return (flagtext_edit){.set = scope & value, .clear = scope & ~value};
}

uint64_t flagtext_apply(flagtext_edit edit, uint64_t mask) {
    return (mask & ~edit.clear) | edit.set;
}

flagtext_edit flagtext_diff(const flagtext_set *set, uint64_t before, uint64_t after) {
    return assignment(after, flagtext_widen(flagtext_or_empty(set), before ^ after));
}

flagtext_edit flagtext_edit_for(const flagtext_set *set, const flagtext_member *member, bool on) {
    if (!member || (!on && !flagtext_can_turn_off(flagtext_or_empty(set), member)))
        return assignment(0, 0);
    return assignment(on ? member->value : 0, member->scope ? member->scope : UINT64_MAX);
}

flagtext_state flagtext_state_of(const flagtext_member *member, const uint64_t *masks, size_t count) {
    size_t held = 0;
    for (size_t i = 0; masks && i < count; i++)
        held += flagtext_holds(member, masks[i]);
    return held == 0 ? FLAGTEXT_OFF : held == count ? FLAGTEXT_ON : FLAGTEXT_MIXED;
}
