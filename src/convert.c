/* Carries a mask from one set to another by name. */
#include "parse_loop.h"
#include "print.h"
#include "text.h"

/* Walks the first names that a mask holds and that cover a bit outside `covered`: flags and choices in
 * definition order, then composites. `*step` starts at 0. */
static const flagtext_record *next_uncovered(const flagtext_set *set, uint64_t mask, uint64_t covered,
                                             size_t *step) {
    while (*step < 2 * set->count) {
        bool composites = *step >= set->count;
        const flagtext_record *record = &set->records[(*step)++ - (composites ? set->count : 0)];
        const flagtext_member *member = &record->member;
        if ((member->kind == FLAGTEXT_KIND_COMPOSITE) == composites && flagtext_is_first_name(record) &&
            record->covers & ~covered && flagtext_holds(member, mask))
            return record;
    }
    return NULL;
}

static const flagtext_record *counterpart(const flagtext_set *from, const flagtext_record *record,
                                          const flagtext_set *to) {
    for (;; record = &from->records[record->next_alias]) {
        const flagtext_record *found = flagtext_lookup_bare(to, record->bare);
        if (found || !record->next_alias)
            return found;
    }
}

static flagtext_word as_word(const flagtext_record *record) {
    return (flagtext_word){
        .text = record->bare.text, .length = record->bare.length, .index = record->member.index};
}

/* A flag that a mask does not hold is not carried over, so leaving it out must mean the same in both sets. */
static flagtext_status check_defaults(const flagtext_set *set, const flagtext_set *other,
                                      flagtext_error *error) {
    uint64_t flags = other->contested_bits & ~other->group_bits ? set->flag_bits : set->blank;
    for (size_t i = 0; flags && i < set->count; i++) {
        const flagtext_record *record = &set->records[i];
        if (!(record->member.scope & flags) || set->flag_at[record->bit] != record)
            continue;
        const flagtext_record *found = counterpart(set, record, other);
        flagtext_word word = as_word(record);
        if (found ? flagtext_is_opposite(found) : record->member.scope & set->blank)
            return flagtext_fail(error, FLAGTEXT_ERR_UNKNOWN_WORD, &word,
                                 found ? "Unknown %s %w! It is on by default in one set, and off in the other."
                                       : "Unknown %s %w! It is inverted, so both sets must have it.",
                                 other->noun, &word);
    }
    return FLAGTEXT_OK;
}

/* With no place for the `skipped` bits, any such bit is an error. */
static flagtext_status carry_over(const flagtext_set *from, uint64_t mask, const flagtext_set *to,
                                  uint64_t *result, uint64_t *skipped, flagtext_error *error) {
    flagtext_status status = flagtext_check_one_lane(from, result, error);
    if (!status)
        status = flagtext_check_one_lane(to, result, error);
    if (!status)
        status = check_defaults(from, to, error);
    if (!status)
        status = check_defaults(to, from, error);
    if (status)
        return status;
    flagtext_cover cover;
    flagtext_cover_mask(from, mask, FLAGTEXT_FORMAT_EXPAND, &cover);
    if (!skipped && flagtext_needs_number(from, &cover))
        return flagtext_fail_unnamed(error, from, mask, cover.left_over);

    flagtext_tally tally;
    flagtext_edit sum = {0, 0};
    uint64_t covered = 0;
    const flagtext_record *record;
    for (size_t step = 0; (record = next_uncovered(from, mask, covered, &step)) != NULL;) {
        const flagtext_record *found = counterpart(from, record, to);
        if (!found)
            continue;
        flagtext_word word = as_word(record);
        flagtext_edit effect = flagtext_meaning(to, found, 0);
        status = flagtext_tally_word(to, tally, sum, &word, effect, error);
        if (status)
            return status;
        sum = flagtext_then(sum, effect);
        covered |= record->covers;
    }

    uint64_t missing = from->flags & FLAGTEXT_DEF_ENUM ? from->field : (mask ^ from->blank) & from->field;
    for (size_t step = 0; (record = next_uncovered(from, mask, covered, &step)) != NULL;) {
        flagtext_word word = as_word(record);
        if (!skipped)
            return flagtext_fail_unknown(error, to, &word, FLAGTEXT_WORD_QUOTED, (flagtext_span){NULL, 0});
        missing |= record->covers;
    }
    if (!skipped && to->flags & FLAGTEXT_DEF_ENUM && !(sum.set | sum.clear))
        return flagtext_fail_missing(error, to, to->groups);
    if (skipped)
        *skipped = missing & ~covered;
    *result = flagtext_apply(sum, to->blank);
    return flagtext_succeed(error);
}

flagtext_status flagtext_convert(const flagtext_set *from, uint64_t mask, const flagtext_set *to,
                                 uint64_t *result, flagtext_error *error) {
    return carry_over(from, mask, to, result, NULL, error);
}

flagtext_status flagtext_convert_some(const flagtext_set *from, uint64_t mask, const flagtext_set *to,
                                      uint64_t *result, uint64_t *skipped, flagtext_error *error) {
    return carry_over(from, mask, to, result, skipped ? skipped : &(uint64_t){0}, error);
}
