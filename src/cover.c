/* Mask or edit -> members: which names stand for it. */
#include "internal.h"

#include <stdlib.h>

/* ---- The names to choose from */

static int by_width(const void *left, const void *right) {
    const flagtext_composite *a = left;
    const flagtext_composite *b = right;
    int narrower = (int)flagtext_count_bits(b->says) - (int)flagtext_count_bits(a->says);
    return narrower ? narrower : (int)a->record->member.index - (int)b->record->member.index;
}

void flagtext_list_first_names(flagtext_set *set) {
    set->is_plain = !set->group_count;
    for (size_t i = 0; !set->wide_bits && i < set->count; i++) {
        const flagtext_record *record = &set->records[i];
        const flagtext_member *member = &record->member;
        if (member->alias_of || record->ignored || flagtext_is_opposite(set, member))
            continue;
        if (member->kind == FLAGTEXT_KIND_FLAG) {
            set->flag_at[record->bit] = record;
            set->is_plain &= member->scope > set->flag_bits;
            set->flag_bits |= member->scope;
        } else if (member->kind == FLAGTEXT_KIND_CHOICE) {
            set->choices[set->choice_count++] = record;
        } else {
            set->is_plain &= !flagtext_says(set, member);
            set->composites[set->composite_count++] =
                (flagtext_composite){flagtext_applied(flagtext_meaning(set, record, 0), set->blank),
                                     flagtext_says(set, member), record};
        }
    }
    qsort(set->composites, set->composite_count, sizeof(flagtext_composite), by_width);
}

/* ---- Masks */

/* An insertion sort, since flags usually arrive in definition order already. */
static inline void add_name(flagtext_cover *cover, const flagtext_record *record) {
    size_t at = cover->count++;
    for (; at && cover->names[at - 1] > record; at--)
        cover->names[at] = cover->names[at - 1];
    cover->names[at] = record;
    cover->length += record->printed.length;
}

/* The first composite or zero member whose word alone parses to the mask. */
static const flagtext_composite *exact_name(const flagtext_set *set, uint64_t mask) {
    const flagtext_composite *first = NULL;
    for (size_t i = 0; i < set->composite_count; i++)
        if (set->composites[i].alone == mask && (!first || set->composites[i].record < first->record))
            first = &set->composites[i];
    return first;
}

uint64_t flagtext_chosen_groups(const flagtext_set *set, uint64_t mask) {
    uint64_t bits = 0;
    for (size_t i = 0; i < set->choice_count; i++)
        if (flagtext_holds(&set->choices[i]->member, mask))
            bits |= set->choices[i]->member.scope;
    return bits;
}

/* Adds the composites that the mask needs, and returns the bits that they say. `covered` is what is said by
 * the names that are tried after every composite, and so are still there when a composite's turn comes.
 *
 * The header's rule tries the composites from narrow to wide, and drops each one that the remaining names
 * cover. Those are the wider ones, not yet tried, and the narrower ones that were kept. Followed word for word
 * that is quadratic, so the two halves are done apart. */
static uint64_t add_composites(const flagtext_set *set, uint64_t mask, uint64_t covered,
                               flagtext_cover *cover) {
    /* From wide to narrow: what does each say that no wider one does? At most 64 can have any such bit. */
    struct {
        const flagtext_composite *composite;
        uint64_t own_bits;
    } candidates[FLAGTEXT_MASK_BITS];
    size_t count = 0;
    for (size_t i = 0; i < set->composite_count; i++) {
        const flagtext_composite *composite = &set->composites[i];
        const flagtext_member *member = &composite->record->member;
        if (composite->says & ~covered && (mask & member->scope) == member->value) {
            candidates[count].composite = composite;
            candidates[count++].own_bits = composite->says & ~covered;
            covered |= composite->says;
        }
    }
    /* From narrow to wide: keep a candidate unless those kept so far say all of its own bits. */
    uint64_t kept = 0;
    while (count--) {
        if (candidates[count].own_bits & ~kept) {
            add_name(cover, candidates[count].composite->record);
            kept |= candidates[count].composite->says;
        }
    }
    return kept;
}

void flagtext_cover_mask(const flagtext_set *set, uint64_t mask, flagtext_style style, flagtext_cover *cover) {
    cover->count = cover->length = 0;
    cover->left_over = 0;
    const flagtext_composite *exact = style == FLAGTEXT_FORMAT_EXPAND ? NULL : exact_name(set, mask);
    if (exact) {
        add_name(cover, exact->record);
        return;
    }

    /* Flags and choices never overlap each other, so only a composite can make one of them redundant. */
    uint64_t to_say = mask ^ set->blank;
    uint64_t simple = (to_say & set->flag_bits) | flagtext_chosen_groups(set, mask);
    uint64_t composite = add_composites(set, mask, style == FLAGTEXT_FORMAT_COMPACT ? 0 : simple, cover);

    for (size_t i = 0; i < set->choice_count; i++)
        if (set->choices[i]->member.scope & ~composite && flagtext_holds(&set->choices[i]->member, mask))
            add_name(cover, set->choices[i]);
    for (uint64_t flags = to_say & set->flag_bits & ~composite; flags; flags &= flags - 1)
        add_name(cover, set->flag_at[flagtext_lowest_bit(flags)]);
    cover->left_over = to_say & ~simple & ~composite;
}

/* ---- Edits */

void flagtext_cover_edit(const flagtext_set *set, flagtext_edit edit, flagtext_cover *cover) {
    cover->count = cover->length = 0;
    cover->left_over = edit.set | edit.clear;
    for (size_t i = 0; i < set->count; i++) {
        const flagtext_member *member = &set->records[i].member;
        bool wanted = member->kind == FLAGTEXT_KIND_FLAG ||
                      (member->kind == FLAGTEXT_KIND_CHOICE && flagtext_holds(member, edit.set));
        if (wanted && member->scope && !(member->scope & ~cover->left_over)) {
            add_name(cover, &set->records[i]);
            cover->left_over &= ~member->scope;
        }
    }
}
