/* Members -> mask, with the rule that no two words may disagree about a group. */
#include "internal.h"

flagtext_status flagtext_tally_add(const flagtext_set *set, flagtext_tally *tally, const flagtext_word *word,
                                   uint64_t value, uint64_t scope, flagtext_error *error) {
    for (size_t g = 0; scope & set->group_bits && g < set->group_count; g++) {
        uint64_t bits = set->groups[g].bits & scope;
        if (bits & ~tally->decided)
            tally->chosen_by[g] = *word;
        else if (bits & (tally->mask ^ value))
            return flagtext_fail(error, FLAGTEXT_ERR_CONFLICT, word, "%w conflicts with %w: choose one %s.",
                                 word, &tally->chosen_by[g], set->groups[g].first->group);
    }
    flagtext_tally_replace(tally, value, scope);
    return FLAGTEXT_OK;
}
