/* What follows from the rows' bits: each member's kind, whether it is an alias, and whether the values count.
 */
#include "build.h"

static void find_kind(const flagtext_set *set, flagtext_record *record) {
    size_t bits = 0; /* counts to 2 in each lane */
    for (size_t lane = 0; lane < set->lanes; lane++) {
        flagtext_edit own = flagtext_meaning(set, record, lane);
        uint64_t scope = own.set | own.clear;
        if (scope) {
            bits += scope & (scope - 1) ? 2 : 1;
            record->bit = (uint16_t)(64 * lane + flagtext_lowest_bit(scope));
        }
    }
    flagtext_member *member = &record->member;
    member->kind = member->group                  ? FLAGTEXT_KIND_CHOICE
                   : bits == 1 || record->ignored ? FLAGTEXT_KIND_FLAG
                   : bits                         ? FLAGTEXT_KIND_COMPOSITE
                                                  : FLAGTEXT_KIND_ZERO;
    if (member->kind == FLAGTEXT_KIND_ZERO)
        member->value = set->blank;
}

/* Turning off a row that has a value leaves alone the bits that it clears, since other members may clear
 * them too. If that, or its parts, would change nothing, then all that it covers goes, or an opposite's whole
 * scope. */
static void find_off_bits(flagtext_record *record, const flagtext_entry *entry) {
    if (entry->value)
        record->off_bits = record->covers & record->member.value;
    if (!record->off_bits)
        record->off_bits = record->covers ? record->covers : record->member.scope;
}

/* A slot of `meanings` has the latest record with its meaning. */
void flagtext_link_alias(flagtext_set *set, flagtext_record *record) {
    uint16_t *meanings = set->meanings;
    uint64_t hash = 0;
    for (size_t lane = 0; lane < set->lanes; lane++) {
        flagtext_edit own = flagtext_meaning(set, record, lane);
        hash = flagtext_mix(hash + own.set + 3 * own.clear);
    }
    size_t at = (size_t)(hash >> 48) & (set->slot_count - 1);
    while (meanings[at] && !flagtext_mean_the_same(set, &set->records[meanings[at] - 1], record))
        at = (at + 1) & (set->slot_count - 1);
    if (meanings[at]) {
        flagtext_record *before = &set->records[meanings[at] - 1];
        before->next_alias = (uint16_t)record->member.index;
        record->member.alias_of = before->member.alias_of ? before->member.alias_of : &before->member;
        record->member.kind = before->member.kind;
        record->member.group = before->member.group;
        record->off_bits = before->off_bits;
    }
    meanings[at] = (uint16_t)(record->member.index + 1);
}

void flagtext_resolve(flagtext_set *set, flagtext_record *record, const flagtext_entry *entry) {
    find_kind(set, record);
    record->covers = record->member.scope & (set->group_bits | (record->member.value ^ set->blank));
    find_off_bits(record, entry);
    if (flagtext_is_offered(record) && !record->gives_way)
        flagtext_link_alias(set, record);
}

/* Values that differ but share a place in `seen` are too far apart to be consecutive. */
const flagtext_record *flagtext_find_counting(const flagtext_set *set, const flagtext_def *def, size_t fewest) {
    uint64_t signs = UINT64_C(1) << 31 | UINT64_C(1) << 63 | (set->width >= 8 ? set->field / 2 + 1 : 0);
    uint64_t seen[FLAGTEXT_MAX_ROWS / 64] = {0};
    uint64_t lowest = UINT64_MAX;
    uint64_t highest = 0;
    size_t different = 0;
    size_t at_fault = 0;
    for (size_t i = set->count; !(set->flags & (FLAGTEXT_DEF_LENIENT | FLAGTEXT_DEF_ENUM)) && i--;) {
        const flagtext_entry *entry = &def->entries[i];
        uint64_t value = flagtext_meaning(set, &set->records[i], 0).set;
        if (!flagtext_is_plain_row(entry) || value & signs || (!value && entry->source == FLAGTEXT_GIVEN))
            continue;
        if (!value) /* its bit is in a higher lane */
            return NULL;
        uint64_t *place = &seen[value % FLAGTEXT_MAX_ROWS / 64];
        different += !(*place >> value % 64 & 1);
        *place |= UINT64_C(1) << value % 64;
        lowest = value < lowest ? value : lowest;
        highest = value > highest ? value : highest;
        at_fault = value & (value - 1) ? i : at_fault;
    }
    return different >= fewest && highest - lowest == different - 1 ? &set->records[at_fault] : NULL;
}
