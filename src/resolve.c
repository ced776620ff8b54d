/* What a member takes from other entries: its scope, since a later row may add to a group or to EVERY_BIT; its
 * parts; and whether it is an alias. */
#include "table.h"
#include "text.h"

/* ---- Scopes */

static flagtext_status refuse_part(const flagtext_set *set, const flagtext_record *record,
                                   const flagtext_word *part, flagtext_form form, flagtext_error *error) {
    size_t index = record->member.index;
    if (form == FLAGTEXT_WORD_OPEN_QUOTE)
        return FLAGTEXT_REFUSE(error, index, "Entry %q names %w, in which a quote is left open.",
                               record->bare.text, part);
    const flagtext_record *meant =
        flagtext_guess_name(set, index, (flagtext_span){part->text, part->length}).meant;
    return FLAGTEXT_REFUSE(error, index,
                           meant ? "Entry %q names %w, which is not defined above. Did you mean %q?"
                                 : "Entry %q names %w, which is not defined above.",
                           record->bare.text, part, meant ? meant->bare.text : NULL);
}

/* Why a member that is defined above a record cannot be its next part, or NULL. */
static const char *part_fault(const flagtext_set *set, const flagtext_def *def, const flagtext_record *record,
                              const flagtext_record *part) {
    if (def->entries[part->member.index].source == FLAGTEXT_EVERY_BIT)
        return ", which takes every bit and is no part";
    if (part->ignored)
        return ", which is ignored and is no part";
    uint64_t clash = flagtext_clash(flagtext_meaning(set, record, 0), flagtext_meaning(set, part, 0));
    if (clash & set->group_bits)
        return " after another choice of its group";
    return clash ? ", which conflicts with its value or an earlier part" : NULL;
}

/* Also gathers in `*parts_off` the bits that turning off each part would change. */
static flagtext_status add_parts(flagtext_set *set, flagtext_record *record, const flagtext_def *def,
                                 uint64_t *parts_off, flagtext_error *error) {
    const char *of = def->entries[record->member.index].of;
    flagtext_scanner parts;
    flagtext_start_scan(&parts, set, of, strlen(of), 0, FLAGTEXT_SCAN_PARTS);
    for (flagtext_form form; (form = flagtext_advance(&parts).form) != FLAGTEXT_NO_WORD;) {
        if (!parts.member || parts.member->index >= record->member.index)
            return refuse_part(set, record, &parts.word, form, error);
        const flagtext_record *part = &set->records[parts.member->index];
        const char *fault = part_fault(set, def, record, part);
        if (fault)
            return FLAGTEXT_REFUSE(error, record->member.index, "Entry %q names %w%s.", record->bare.text,
                                   &parts.word, fault);
        for (size_t lane = 0; lane < set->lanes; lane++)
            flagtext_add_meaning(set, record, lane, flagtext_meaning(set, part, lane));
        if (!flagtext_is_opposite(set, &part->member))
            *parts_off |= part->off_bits;
    }
    return FLAGTEXT_OK;
}

static flagtext_status find_scope(flagtext_set *set, flagtext_record *record, const flagtext_def *def,
                                  uint64_t *parts_off, flagtext_error *error) {
    flagtext_member *member = &record->member;
    const flagtext_entry *entry = &def->entries[member->index];
    for (size_t g = 0; member->group && g < set->group_count; g++)
        if (set->groups[g].first->group == member->group)
            member->scope = set->groups[g].bits;
    if (member->group && !member->scope)
        return FLAGTEXT_REFUSE(error, member->index, "Entry %q is in the group %q, which has no bits.",
                               entry->name, member->group);
    for (size_t lane = 0; entry->source == FLAGTEXT_EVERY_BIT && lane < set->lanes; lane++)
        flagtext_add_meaning(set, record, lane, flagtext_every_flag(set, lane));
    return entry->of ? add_parts(set, record, def, parts_off, error) : FLAGTEXT_OK;
}

/* ---- What follows from the scope */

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

/* Turning off an entry that has a value leaves alone the bits that it clears, since other members may clear
 * them too. If that, or its parts, would change nothing, then all that it covers goes, or an opposite's whole
 * scope. */
static void find_off_bits(const flagtext_set *set, flagtext_record *record, const flagtext_entry *entry,
                          uint64_t parts_off) {
    uint64_t covered = flagtext_covers(set, &record->member);
    record->off_bits = entry->value ? covered & record->member.value : parts_off;
    if (!record->off_bits)
        record->off_bits = covered ? covered : record->member.scope;
}

/* `meanings` is a hash table like that of the names. A slot has the latest record with its meaning. */
static void link_alias(flagtext_set *set, flagtext_record *record, uint16_t *meanings) {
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

static flagtext_status check_unique(const flagtext_set *set, const flagtext_def *def, flagtext_error *error) {
    for (size_t i = 0; i < set->count; i++) {
        const flagtext_member *alias_of = set->records[i].member.alias_of;
        const flagtext_entry *entry = &def->entries[i];
        if (!alias_of || entry->of || entry->source == FLAGTEXT_EVERY_BIT)
            continue;
        const flagtext_entry *first = &def->entries[alias_of->index];
        return FLAGTEXT_REFUSE(error, i, "Entry %q repeats the value of %q; %s.", entry->name, first->name,
                               first->source == FLAGTEXT_EVERY_BIT ? "move that one below it"
                                                                   : "if that is meant, make it an alias");
    }
    return FLAGTEXT_OK;
}

flagtext_status flagtext_resolve(flagtext_set *set, const flagtext_def *def, uint16_t *meanings,
                                 flagtext_error *error) {
    flagtext_status status = FLAGTEXT_OK;
    for (size_t i = 0; !status && i < set->count; i++) {
        flagtext_record *record = &set->records[i];
        uint64_t parts_off = 0;
        status = find_scope(set, record, def, &parts_off, error);
        find_kind(set, record);
        find_off_bits(set, record, &def->entries[i], parts_off);
        if (flagtext_is_offered(record))
            link_alias(set, record, meanings);
    }
    return !status && set->flags & FLAGTEXT_DEF_UNIQUE ? check_unique(set, def, error) : status;
}
