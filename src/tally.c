/* The rule that no two words of a list may disagree about a bit, and the message that names both. */
#include "internal.h"

flagtext_status flagtext_tally_word(const flagtext_set *set, flagtext_tally *tally, flagtext_edit sum,
                                    const flagtext_word *word, flagtext_edit effect, flagtext_error *error) {
    uint64_t fresh = (effect.set | effect.clear) & ~(sum.set | sum.clear) & set->contested_bits;
    for (; fresh; fresh &= fresh - 1)
        tally->decided_by[flagtext_lowest_bit(fresh)] = (flagtext_span){word->text, word->length};

    uint64_t clash = flagtext_clash(sum, effect);
    if (!clash)
        return FLAGTEXT_OK;
    const flagtext_group *group = flagtext_group_with(set, clash);
    flagtext_span other = tally->decided_by[flagtext_lowest_bit(group ? clash & group->bits : clash)];
    return flagtext_fail(error, FLAGTEXT_ERR_CONFLICT, word,
                         group ? "%w conflicts with %w: choose one %s." : "%w conflicts with %w.", word,
                         &(flagtext_word){.text = other.text, .length = other.length},
                         group ? group->first->group : NULL);
}
