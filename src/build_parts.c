/* What a member takes from other rows: its parts and, since a later row may add to a group or to EVERY_BIT, its
 * scope. */
#include "build.h"
#include "text.h"

static flagtext_status refuse_part(const flagtext_set *set, const flagtext_record *record,
                                   const flagtext_word *part, flagtext_form form, flagtext_error *error) {
    size_t index = record->member.index;
    if (form == FLAGTEXT_WORD_OPEN_QUOTE)
        return FLAGTEXT_REFUSE(error, index, "Row %q names %w, in which a quote is left open.",
                               record->bare.text, part);
    const flagtext_record *meant =
        flagtext_guess_name(set, index, (flagtext_span){part->text, part->length}).meant;
    return FLAGTEXT_REFUSE(error, index,
                           meant ? "Row %q names %w, which is not defined above. Did you mean %q?"
                                 : "Row %q names %w, which is not defined above.",
                           record->bare.text, part, meant ? meant->bare.text : NULL);
}

/* Why a member that is defined above a record cannot be its next part, or NULL. */
static const char *part_fault(const flagtext_set *set, const flagtext_def *def, const flagtext_record *record,
                              const flagtext_record *part) {
    if (def->entries[part->member.index].source == FLAGTEXT_EVERY_BIT)
        return ", which takes every bit and is no part";
    if (part->ignored)
        return ", which is ignored and is no part";
    if (set->flags & FLAGTEXT_DEF_ENUM && record->member.scope)
        return " after another row, but a plain enum has no composites";
    uint64_t clash = flagtext_clash(flagtext_meaning(set, record, 0), flagtext_meaning(set, part, 0));
    if (clash & set->group_bits)
        return " after another choice of its group";
    return clash ? ", which conflicts with its value or an earlier part" : NULL;
}

/* Also gathers in `off_bits` the bits that turning off each part would change. */
static flagtext_status add_parts(flagtext_set *set, flagtext_record *record, const flagtext_def *def,
                                 flagtext_error *error) {
    const char *of = def->entries[record->member.index].of;
    flagtext_scanner parts = flagtext_start_scan(set, of, strlen(of), 0, FLAGTEXT_SCAN_PARTS);
    for (flagtext_form form; (form = flagtext_advance(&parts).form) != FLAGTEXT_NO_WORD;) {
        if (!parts.member || parts.member->index >= record->member.index)
            return refuse_part(set, record, &parts.word, form, error);
        const flagtext_record *part = &set->records[parts.member->index];
        const char *fault = part_fault(set, def, record, part);
        if (fault)
            return FLAGTEXT_REFUSE(error, record->member.index, "Row %q names %w%s.", record->bare.text,
                                   &parts.word, fault);
        for (size_t lane = 0; lane < set->lanes; lane++)
            flagtext_add_meaning(set, record, lane, flagtext_meaning(set, part, lane));
        if (!flagtext_is_opposite(part))
            record->off_bits |= part->off_bits;
    }
    if (set->flags & FLAGTEXT_DEF_ENUM && !record->member.scope)
        return FLAGTEXT_REFUSE(error, record->member.index, "Row %q is an alias of no row.", record->bare.text);
    return FLAGTEXT_OK;
}

flagtext_status flagtext_find_scope(flagtext_set *set, flagtext_record *record, const flagtext_def *def,
                                    flagtext_error *error) {
    flagtext_member *member = &record->member;
    const flagtext_entry *entry = &def->entries[member->index];
    for (size_t g = 0; member->group && g < set->group_count; g++)
        if (set->groups[g].name == member->group)
            member->scope = set->groups[g].bits;
    if (member->group && !member->scope)
        return FLAGTEXT_REFUSE(error, member->index, "Row %q is in the group %q, which has no bits.",
                               entry->name, member->group);
    for (size_t lane = 0; entry->source == FLAGTEXT_EVERY_BIT && lane < set->lanes; lane++)
        flagtext_add_meaning(set, record, lane, flagtext_every_flag(set, lane));
    return entry->of ? add_parts(set, record, def, error) : FLAGTEXT_OK;
}
