/* Carries a mask from one set to another by name. */
#include "internal.h"

/* Walks the first names that a mask holds and that have a bit outside `covered`: flags and choices in
 * definition order, then composites. `*step` starts at 0. */
static const flagtext_record *next_uncovered(const flagtext_set *set, uint64_t mask, uint64_t covered,
                                             size_t *step) {
    while (*step < 2 * set->count) {
        bool composites = *step >= set->count;
        const flagtext_record *record = &set->records[(*step)++ - (composites ? set->count : 0)];
        const flagtext_member *member = &record->member;
        if ((member->kind == FLAGTEXT_KIND_COMPOSITE) == composites && !member->alias_of &&
            member->scope & ~covered && flagtext_holds(member, mask))
            return record;
    }
    return NULL;
}

static const flagtext_member *counterpart(const flagtext_set *to, const flagtext_record *record) {
    for (; record; record = record->next_alias) {
        const flagtext_record *found = flagtext_lookup_bare(to, record->bare);
        if (found)
            return &found->member;
    }
    return NULL;
}

static flagtext_word as_word(const flagtext_record *record) {
    return (flagtext_word){
        .text = record->bare.text, .length = record->bare.length, .index = record->member.index};
}

flagtext_status flagtext_convert(const flagtext_set *from, uint64_t mask, const flagtext_set *to,
                                 uint64_t *result, flagtext_error *error) {
    if (!from || !to || !result)
        return flagtext_fail_null(error, result ? "set" : "result");
    flagtext_status status = flagtext_check_named(from, mask, 0, error);
    if (status)
        return status;

    flagtext_tally tally;
    tally.mask = tally.decided = 0;
    uint64_t covered = 0;
    const flagtext_record *record;
    for (size_t step = 0; (record = next_uncovered(from, mask, covered, &step)) != NULL;) {
        const flagtext_member *found = counterpart(to, record);
        if (!found)
            continue;
        flagtext_word word = as_word(record);
        status = flagtext_tally_add(to, &tally, &word, found->value, found->scope, error);
        if (status)
            return status;
        covered |= record->member.scope;
    }

    record = next_uncovered(from, mask, covered, &(size_t){0});
    if (record) {
        flagtext_word word = as_word(record);
        return flagtext_fail_unknown(error, to, &word);
    }
    *result = tally.mask;
    return flagtext_succeed(error);
}
