/* Mask -> members: which names stand for it. */
#include "print.h"

#include <stdlib.h>

/* ---- The names to choose from */

static FLAGTEXT_COLD int by_bit_count(const void *left, const void *right) {
    const flagtext_record *a = *(const flagtext_record *const *)left;
    const flagtext_record *b = *(const flagtext_record *const *)right;
    int smaller = (int)flagtext_count_bits(b->covers) - (int)flagtext_count_bits(a->covers);
    return smaller ? smaller : (int)a->member.index - (int)b->member.index;
}

/* The bits of a member that the flags, and the composites that do not give way, leave without a name. */
static uint64_t needed_for(const flagtext_set *set, const flagtext_record *record) {
    uint64_t bits = record->covers & ~set->flag_bits;
    for (size_t i = 0; i < set->composite_count; i++)
        if (!set->composites[i]->gives_way && flagtext_holds(&set->composites[i]->member, record->member.value))
            bits &= ~set->composites[i]->covers;
    return bits;
}

void flagtext_list_first_names(flagtext_set *set) {
    uint64_t chosen = 0;
    set->is_plain = !set->group_count && *set->separator == ' ';
    /* The second round takes the rows that give way, once the flags are known. */
    for (size_t i = 0; !set->wide_bits && i < 2 * set->count; i++) {
        const flagtext_record *record = &set->records[i < set->count ? i : i - set->count];
        if (record->gives_way != (i >= set->count) || (record->gives_way && !needed_for(set, record)) ||
            !flagtext_is_first_name(record) || flagtext_is_opposite(record))
            continue;
        if (record->member.kind == FLAGTEXT_KIND_FLAG) {
            set->flag_at[record->bit] = record;
            set->is_plain &= record->member.scope > set->flag_bits;
            set->flag_bits |= record->member.scope;
        } else if (record->member.kind == FLAGTEXT_KIND_CHOICE) {
            set->choices[set->choice_count++] = record;
            set->shared_bits |= chosen & record->member.value;
            chosen |= record->member.value;
        } else {
            set->is_plain &= !record->covers;
            set->composites[set->composite_count++] = record;
        }
    }
    qsort(set->composites, set->composite_count, sizeof(const flagtext_record *), by_bit_count);
}

/* ---- Masks */

/* An insertion sort, since flags usually arrive in definition order already. */
static inline void add_name(flagtext_cover *cover, const flagtext_record *record) {
    size_t at = cover->count++;
    for (; at && cover->names[at - 1] > record; at--)
        cover->names[at] = cover->names[at - 1];
    cover->names[at] = record;
}

/* The first composite or zero member whose word alone parses to the mask. */
static const flagtext_record *exact_name(const flagtext_set *set, uint64_t mask) {
    const flagtext_record *first = NULL;
    for (size_t i = 0; i < set->composite_count; i++) {
        const flagtext_record *record = set->composites[i];
        if (((set->blank & ~record->member.scope) | record->member.value) == mask && (!first || record < first))
            first = record;
    }
    return first;
}

/* The bits of the groups in which the mask holds a choice. */
static uint64_t chosen_groups(const flagtext_set *set, uint64_t mask) {
    uint64_t bits = 0;
    for (size_t i = 0; i < set->choice_count; i++)
        if (flagtext_holds(&set->choices[i]->member, mask))
            bits |= set->choices[i]->member.scope;
    return bits;
}

/* Adds the composites that the mask needs, and returns the bits that they cover. `covered` is what is covered
 * by the names that are tried after every composite, and so are still there when a composite's turn comes.
 *
 * The rule tries the composites from small to large, and drops each one that the remaining names
 * cover. Those are the larger ones, not yet tried, and the smaller ones that were kept. Followed word for word
 * that is quadratic, so the two halves are done apart. */
static uint64_t add_composites(const flagtext_set *set, uint64_t mask, uint64_t covered,
                               flagtext_cover *cover) {
    /* From large to small: what does each cover that no larger one does? At most 64 can have any such bit. */
    struct {
        const flagtext_record *composite;
        uint64_t own_bits;
    } candidates[FLAGTEXT_MASK_BITS];
    size_t count = 0;
    for (size_t i = 0; i < set->composite_count; i++) {
        const flagtext_record *composite = set->composites[i];
        if (composite->covers & ~covered && (mask & composite->member.scope) == composite->member.value) {
            candidates[count].composite = composite;
            candidates[count++].own_bits = composite->covers & ~covered;
            covered |= composite->covers;
        }
    }
    /* From small to large: keep a candidate unless those kept so far cover all of its own bits. */
    uint64_t kept = 0;
    while (count--) {
        if (candidates[count].own_bits & ~kept) {
            add_name(cover, candidates[count].composite);
            kept |= candidates[count].composite->covers;
        }
    }
    return kept;
}

void flagtext_cover_mask(const flagtext_set *set, uint64_t mask, flagtext_style style, flagtext_cover *cover) {
    cover->count = 0;
    cover->left_over = 0;
    mask &= set->field;
    cover->chosen = chosen_groups(set, mask);
    const flagtext_record *exact = style == FLAGTEXT_FORMAT_EXPAND ? NULL : exact_name(set, mask);
    if (exact) {
        add_name(cover, exact);
        return;
    }

    /* Flags and choices never overlap each other, so only a composite can make one of them redundant. */
    uint64_t to_cover = mask ^ set->blank;
    uint64_t simple = (to_cover & set->flag_bits) | cover->chosen;
    uint64_t composite = add_composites(set, mask, style == FLAGTEXT_FORMAT_COMPACT ? 0 : simple, cover);

    for (size_t i = 0; i < set->choice_count; i++)
        if (set->choices[i]->member.scope & ~composite && flagtext_holds(&set->choices[i]->member, mask))
            add_name(cover, set->choices[i]);
    for (uint64_t flags = to_cover & set->flag_bits & ~composite; flags; flags &= flags - 1)
        add_name(cover, set->flag_at[flagtext_lowest_bit(flags)]);
    cover->left_over = to_cover & ~simple & ~composite;
}
