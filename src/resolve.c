/* Entries -> members: names, values, groups, scopes and aliases, and the faults that lie between entries. */
#include "internal.h"

#include <stdlib.h>
#include <string.h>

static flagtext_status refuse_twins(const flagtext_record *a, const flagtext_record *b, flagtext_error *error) {
    const flagtext_record *earlier = a < b ? a : b;
    const flagtext_record *later = a < b ? b : a;
    return FLAGTEXT_REFUSE(error, later->member.index,
                           "Entry %q clashes with the earlier %q: one word matches both.", later->bare.text,
                           earlier->bare.text);
}

static flagtext_status index_names(flagtext_set *set, flagtext_error *error) {
    for (size_t i = 0; i < set->count; i++) {
        const flagtext_record *twin = flagtext_insert(set, &set->records[i]);
        if (twin)
            return refuse_twins(twin, &set->records[i], error);
    }
    /* Where the prefix is optional, one name may also be another with the prefix in front. */
    for (size_t i = 0; !set->prefix_required && i < set->count; i++) {
        const flagtext_record *twin = flagtext_lookup_prefixed(set, set->records[i].bare);
        if (twin)
            return refuse_twins(twin, &set->records[i], error);
    }
    return FLAGTEXT_OK;
}

/* The group of a choice, which is added if it is new. NULL if there is no room. */
static flagtext_group *group_of(flagtext_set *set, const flagtext_member *choice) {
    for (size_t g = 0; g < set->group_count; g++)
        if (strcmp(set->groups[g].first->group, choice->group) == 0)
            return &set->groups[g];
    if (set->group_count == FLAGTEXT_MASK_BITS)
        return NULL;
    set->groups[set->group_count].first = choice;
    return &set->groups[set->group_count++];
}

static flagtext_status refuse_overlap(const flagtext_set *set, const flagtext_record *record, uint64_t taken,
                                      flagtext_error *error) {
    const flagtext_record *other = set->records;
    while (!(other->member.value & taken))
        other++;
    return FLAGTEXT_REFUSE(error, record->member.index,
                           "Entry %q shares bits %x with %q; a group's bits are its own.", record->bare.text,
                           other->member.value & taken, other->bare.text);
}

/* Gives a member the bits that are its own, as opposed to its parts'. */
static flagtext_status take_own_bits(flagtext_set *set, flagtext_record *record, const flagtext_entry *entry,
                                     flagtext_error *error) {
    flagtext_member *member = &record->member;
    member->value = entry->value;
    if (entry->source == FLAGTEXT_NEXT_BIT) {
        if (set->known_bits >> 63)
            return FLAGTEXT_REFUSE(error, member->index, "Entry %q would need a 65th bit.", entry->name);
        for (member->value = 1; member->value <= set->known_bits;)
            member->value <<= 1;
    }

    uint64_t forbidden = set->group_bits;
    if (member->group) {
        flagtext_group *group = group_of(set, member);
        if (!group)
            return FLAGTEXT_REFUSE(error, member->index, "Entry %q starts a 65th group, but each needs a bit.",
                                   entry->name);
        member->group = group->first->group;
        forbidden = set->known_bits & ~group->bits;
        group->bits |= member->value;
        set->group_bits |= member->value;
    }
    set->known_bits |= member->value;
    uint64_t taken = member->value & forbidden;
    return taken ? refuse_overlap(set, record, taken, error) : FLAGTEXT_OK;
}

static flagtext_status refuse_part(const flagtext_set *set, const flagtext_record *record,
                                   const flagtext_word *part, flagtext_error *error) {
    const flagtext_record *nearest = flagtext_nearest(set, record->member.index, part);
    return FLAGTEXT_REFUSE(error, record->member.index,
                           nearest ? "Entry %q names %w, which is not defined above. Did you mean %q?"
                                   : "Entry %q names %w, which is not defined above.",
                           record->bare.text, part, nearest ? nearest->bare.text : NULL);
}

static flagtext_status add_parts(const flagtext_set *set, flagtext_record *record, const flagtext_def *def,
                                 flagtext_error *error) {
    flagtext_member *member = &record->member;
    const char *of = def->entries[member->index].of;
    flagtext_span text = {of, of ? strlen(of) : 0};
    flagtext_word word;
    for (size_t at = 0; flagtext_next_word(&set->splitter, text, &at, &word);) {
        const flagtext_record *part = flagtext_lookup_bare(set, (flagtext_span){word.text, word.length});
        if (!part || part >= record)
            return refuse_part(set, record, &word, error);
        if (def->entries[part->member.index].source == FLAGTEXT_EVERY_BIT)
            return FLAGTEXT_REFUSE(error, member->index,
                                   "Entry %q names %w, which takes every bit and is no part.",
                                   record->bare.text, &word);
        if ((member->value ^ part->member.value) & member->scope & part->member.scope)
            return FLAGTEXT_REFUSE(error, member->index, "Entry %q names %w after another choice of its group.",
                                   record->bare.text, &word);
        member->value |= part->member.value;
        member->scope |= part->member.scope;
    }
    return FLAGTEXT_OK;
}

/* Needs every entry's own bits, since a later choice may widen a group. */
static flagtext_status find_scope(flagtext_set *set, flagtext_record *record, const flagtext_def *def,
                                  flagtext_error *error) {
    flagtext_member *member = &record->member;
    if (member->group) {
        member->kind = FLAGTEXT_KIND_CHOICE;
        member->scope = group_of(set, member)->bits;
        return member->scope
                   ? FLAGTEXT_OK
                   : FLAGTEXT_REFUSE(error, member->index, "Entry %q is in the group %q, which has no bits.",
                                     record->bare.text, member->group);
    }
    if (def->entries[member->index].source == FLAGTEXT_EVERY_BIT)
        member->value = set->known_bits & ~set->group_bits;
    member->scope = member->value;
    flagtext_status status = add_parts(set, record, def, error);
    unsigned bits = flagtext_count_bits(member->scope);
    member->kind = bits == 0 ? FLAGTEXT_KIND_ZERO : bits == 1 ? FLAGTEXT_KIND_FLAG : FLAGTEXT_KIND_COMPOSITE;
    return status;
}

static const flagtext_member *sorted_member(const void *element) {
    return &(*(const flagtext_record *const *)element)->member;
}

static int by_meaning(const void *left, const void *right) {
    const flagtext_member *a = sorted_member(left);
    const flagtext_member *b = sorted_member(right);
    if (a->scope != b->scope)
        return a->scope < b->scope ? -1 : 1;
    if (a->value != b->value)
        return a->value < b->value ? -1 : 1;
    return (int)a->index - (int)b->index;
}

static int by_width(const void *left, const void *right) {
    const flagtext_member *a = sorted_member(left);
    const flagtext_member *b = sorted_member(right);
    int narrower = (int)flagtext_count_bits(b->scope) - (int)flagtext_count_bits(a->scope);
    return narrower ? narrower : (int)a->index - (int)b->index;
}

/* Sorting puts each first name just before its aliases. The list of composites is still free to sort in. */
static void link_aliases(flagtext_set *set) {
    const flagtext_record **sorted = set->composites;
    for (size_t i = 0; i < set->count; i++)
        sorted[i] = &set->records[i];
    qsort(sorted, set->count, sizeof(const flagtext_record *), by_meaning);
    for (size_t i = 1; i < set->count; i++) {
        flagtext_record *before = &set->records[sorted[i - 1]->member.index];
        flagtext_member *member = &set->records[sorted[i]->member.index].member;
        if (member->scope != before->member.scope || member->value != before->member.value)
            continue;
        before->next_alias = sorted[i];
        member->alias_of = before->member.alias_of ? before->member.alias_of : &before->member;
        member->kind = before->member.kind;
        member->group = before->member.group;
    }
}

static flagtext_status list_first_names(flagtext_set *set, const flagtext_def *def, flagtext_error *error) {
    set->is_plain = !set->group_count;
    for (size_t i = 0; i < set->count; i++) {
        const flagtext_record *record = &set->records[i];
        const flagtext_member *member = &record->member;
        if (member->alias_of) {
            bool declared = def->entries[i].of || def->entries[i].source == FLAGTEXT_EVERY_BIT;
            const flagtext_entry *first = &def->entries[member->alias_of->index];
            if (def->flags & FLAGTEXT_DEF_UNIQUE && !declared)
                return FLAGTEXT_REFUSE(
                    error, i, "Entry %q repeats the value of %q; %s.", record->bare.text, first->name,
                    first->source == FLAGTEXT_EVERY_BIT ? "move that one below it"
                                                        : "if that is meant, make it an alias");
        } else if (member->kind == FLAGTEXT_KIND_FLAG) {
            set->flag_at[flagtext_lowest_bit(member->value)] = record;
            set->is_plain &= member->value > set->flag_bits;
            set->flag_bits |= member->value;
        } else if (member->kind == FLAGTEXT_KIND_CHOICE) {
            set->choices[set->choice_count++] = record;
        } else {
            set->is_plain &= member->kind == FLAGTEXT_KIND_ZERO;
            set->composites[set->composite_count++] = record;
        }
    }
    qsort(set->composites, set->composite_count, sizeof(const flagtext_record *), by_width);
    return FLAGTEXT_OK;
}

flagtext_status flagtext_resolve(flagtext_set *set, const flagtext_def *def, flagtext_error *error) {
    flagtext_status status = index_names(set, error);
    for (size_t i = 0; !status && i < set->count; i++)
        status = take_own_bits(set, &set->records[i], &def->entries[i], error);
    for (size_t i = 0; !status && i < set->count; i++)
        status = find_scope(set, &set->records[i], def, error);
    if (status)
        return status;
    link_aliases(set);
    return list_first_names(set, def, error);
}
