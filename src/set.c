/* The model: what a set's members mean. This file calls no other. */
#include "set.h"

const flagtext_set *flagtext_or_empty(const flagtext_set *set) {
    enum { GAP = FLAGTEXT_BYTE_GAP, LEAD = FLAGTEXT_BYTE_LEAD, SIGN = FLAGTEXT_BYTE_SIGN };
    static uint64_t no_bits[1]; /* these two are never written */
    static uint16_t no_names[1];
    /* Every set starts as a copy of this one. text.c has the white space that a LEAD may start, and the SSE2
     * code in fast_gaps.h has the GAPs as ranges. */
    /* clang-format off */
    static const flagtext_set empty = {
        .field = UINT64_MAX, .separator = " ", .escape = '"',
        .slots = no_names, .slot_count = 1, .lanes = 1, .known = no_bits,
        .roles = {['\t'] = GAP, ['\n'] = GAP, ['\v'] = GAP, ['\f'] = GAP, ['\r'] = GAP,
                  [0x1c] = GAP, [0x1d] = GAP, [0x1e] = GAP, [0x1f] = GAP, [' '] = GAP,
                  [0xc2] = LEAD, [0xe1] = LEAD, [0xe2] = LEAD, [0xe3] = LEAD, [0xef] = LEAD,
                  ['+'] = SIGN, ['-'] = SIGN, ['='] = FLAGTEXT_BYTE_EQUALS,
                  ['!'] = FLAGTEXT_BYTE_NEGATION, ['~'] = FLAGTEXT_BYTE_NEGATION}};
    /* clang-format on */
    return set ? set : &empty;
}

const flagtext_record *flagtext_record_of(const flagtext_set *set, const flagtext_member *member) {
    const flagtext_member *own =
        member && member->index < set->count ? &set->records[member->index].member : NULL;
    bool is_ours =
        own && own->name == member->name && own->value == member->value && own->scope == member->scope;
    return is_ours ? &set->records[member->index] : NULL;
}

bool flagtext_holds(const flagtext_member *member, uint64_t mask) {
    if (member && member->scope)
        return (mask & member->scope) == member->value;
    return member && member->kind == FLAGTEXT_KIND_ZERO && mask == member->value;
}

const flagtext_member *flagtext_find_value(const flagtext_set *set, uint64_t value) {
    set = flagtext_one_lane(set);
    const flagtext_member *unnamed = NULL;
    for (size_t i = 0; i < set->count; i++) {
        const flagtext_member *member = &set->records[i].member;
        bool inverted_or_ignored = member->kind == FLAGTEXT_KIND_FLAG && !member->value;
        if (member->value != (value & set->field) || member->alias_of || inverted_or_ignored)
            continue;
        if (!set->records[i].unnamed)
            return member;
        unnamed = unnamed ? unnamed : member;
    }
    return unnamed;
}

uint64_t flagtext_known_bits(const flagtext_set *set) {
    return flagtext_one_lane(set)->known[0];
}

uint64_t flagtext_blank(const flagtext_set *set) {
    return flagtext_one_lane(set)->blank;
}

const flagtext_group *flagtext_group_with(const flagtext_set *set, uint64_t bits) {
    for (size_t g = 0; g < set->group_count; g++)
        if (bits & set->groups[g].bits)
            return &set->groups[g];
    return NULL;
}

uint64_t flagtext_whole_groups(const flagtext_set *set, uint64_t bits) {
    for (size_t g = 0; g < set->group_count; g++)
        if (bits & set->groups[g].bits)
            bits |= set->groups[g].bits;
    return bits;
}

static bool resets(const flagtext_member *member, flagtext_use use) {
    return use.in_edit && member->kind == FLAGTEXT_KIND_ZERO && !member->scope;
}

/* An edit cannot turn a choice off. A list can, in IMAP's -FLAGS, since a server knows no groups. That takes
 * off these bits of a member that has a group in its scope. */
static uint64_t bits_in_store(const flagtext_set *set, const flagtext_member *member) {
    return member->value & (member->group ? UINT64_MAX : ~set->flag_bits & ~set->group_bits);
}

bool flagtext_allows(const flagtext_set *set, const flagtext_member *member, flagtext_use use) {
    const flagtext_record *zero = resets(member, use) ? flagtext_record_of(set, member) : NULL;
    if (zero && zero->just_zero && !use.after_reset)
        return false;
    if (resets(member, use) || (use.in_edit && member->scope && set->flags & FLAGTEXT_DEF_ENUM))
        return !use.off && !use.signed_word;
    if (!use.off || !(member->scope & set->group_bits))
        return true;
    return !use.in_edit &&
           (member->group ? !(member->value & set->shared_bits) : bits_in_store(set, member) != 0);
}

flagtext_edit flagtext_meaning(const flagtext_set *set, const flagtext_record *record, size_t lane) {
    if (!set->wide_bits)
        return flagtext_giving(record->member.value, record->member.scope);
    return (flagtext_edit){lane < set->lanes ? set->wide_bits[record->member.index * set->lanes + lane] : 0, 0};
}

flagtext_edit flagtext_effect(const flagtext_set *set, const flagtext_record *record, flagtext_use use,
                              size_t lane) {
    const flagtext_member *member = &record->member;
    if (resets(member, use))
        return flagtext_no_flag(set, lane);
    if (!use.off)
        return flagtext_meaning(set, record, lane);
    if (set->wide_bits)
        return (flagtext_edit){0, flagtext_meaning(set, record, lane).set};
    return flagtext_giving(~member->value,
                           member->scope & set->group_bits ? bits_in_store(set, member) : record->off_bits);
}

bool flagtext_mean_the_same(const flagtext_set *set, const flagtext_record *a, const flagtext_record *b) {
    if (!set->wide_bits)
        return a->member.value == b->member.value && a->member.scope == b->member.scope;
    return memcmp(set->wide_bits + a->member.index * set->lanes, set->wide_bits + b->member.index * set->lanes,
                  set->lanes * sizeof(uint64_t)) == 0;
}

flagtext_edit flagtext_every_flag(const flagtext_set *set, size_t lane) {
    return flagtext_giving(~set->blank, lane < set->lanes ? set->known[lane] & ~set->group_bits : 0);
}
