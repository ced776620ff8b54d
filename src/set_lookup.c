/* Word -> record: a hash table of the names without their prefix, with linear probing, at most half full. A
 * name's head is its first 16 bytes, which are hashed and compared at once. Most names have no more. */
#include "text.h"

/* Eight bytes as the case rule sees them. A byte's two sums reach 0x80 from 'A' on, and from past 'Z' on. */
static inline uint64_t comparable(const flagtext_set *set, uint64_t bytes) {
    uint64_t low = bytes & 0x7f * EACH_BYTE;
    uint64_t capitals = (low + (0x80 - 'A') * EACH_BYTE) & ~(low + (0x7f - 'Z') * EACH_BYTE) & ~bytes;
    return bytes | (capitals >> 2 & set->case_bits);
}

static bool same_bytes(const flagtext_set *set, const char *a, const char *b, size_t length) {
    for (size_t at = 0; at < length; at += 8)
        if (comparable(set, load_head(a + at, length - at)) != comparable(set, load_head(b + at, length - at)))
            return false;
    return true;
}

bool flagtext_starts_with(const flagtext_set *set, flagtext_span text, flagtext_span start) {
    return start.length <= text.length && same_bytes(set, text.text, start.text, start.length);
}

/* The hash never sees case, so that names which differ only in it lie in one run of slots, in their rows'
 * order. */
#define ANY_CASE (0x20 * EACH_BYTE)

/* For the few names that have more than a head. */
FAST_APART uint64_t hash_tail(flagtext_span name, uint64_t hash) {
    for (size_t at = 16; at < name.length; at += 8)
        hash = flagtext_mix(hash + (load_bytes(name.text + flagtext_least(at, name.length - 8), 8) | ANY_CASE));
    return hash;
}

/* Only the top bits of a product depend on all of its bytes, so those choose the slot. */
FAST_INLINE size_t first_slot(const flagtext_set *set, flagtext_span name, const uint64_t head[2]) {
    uint64_t hash = (head[0] | ANY_CASE) * UINT64_C(0x9e3779b97f4a7c15) +
                    (head[1] | ANY_CASE) * UINT64_C(0xd6e8feb86659fd93);
    return (size_t)((name.length > 16 ? hash_tail(name, hash) : hash) >> 48) * set->slot_count >> 16;
}

/* The slot that has this name, or the empty one where it belongs. */
FAST_INLINE uint16_t *slot_for(const flagtext_set *set, flagtext_span name, const uint64_t head[2]) {
    for (size_t at = first_slot(set, name, head);; at++) {
        uint16_t *slot = &set->slots[at & (set->slot_count - 1)];
        const flagtext_record *known = *slot ? &set->records[*slot - 1] : NULL;
        if (!known ||
            (known->head[0] == head[0] && known->head[1] == head[1] && known->bare.length == name.length &&
             (name.length <= 16 || same_bytes(set, known->bare.text + 16, name.text + 16, name.length - 16))))
            return slot;
    }
}

/* The same, and gives the name's head. */
FAST_APART uint16_t *find_slot(const flagtext_set *set, flagtext_span name, uint64_t head[2]) {
    head[0] = comparable(set, load_head(name.text, name.length));
    head[1] = name.length > 8 ? comparable(set, load_head(name.text + 8, name.length - 8)) : 0;
    return slot_for(set, name, head);
}

const flagtext_record *flagtext_insert(flagtext_set *set, flagtext_record *record) {
    uint16_t *slot = find_slot(set, record->bare, record->head);
    if (*slot)
        return &set->records[*slot - 1];
    *slot = (uint16_t)(record->member.index + 1);
    return NULL;
}

const flagtext_record *flagtext_lookup_bare(const flagtext_set *set, flagtext_span name) {
    uint64_t head[2];
    uint16_t slot = name.length > FLAGTEXT_MAX_NAME ? 0 : *find_slot(set, name, head);
    return slot ? &set->records[slot - 1] : NULL;
}

const flagtext_record *flagtext_lookup_prefixed(const flagtext_set *set, flagtext_span name) {
    size_t skip = set->prefix.length;
    if (!skip || !flagtext_starts_with(set, name, set->prefix))
        return NULL;
    return flagtext_lookup_bare(set, (flagtext_span){name.text + skip, name.length - skip});
}

const flagtext_record *flagtext_lookup_word(const flagtext_set *set, flagtext_span word) {
    if (!set->prefix.length)
        return flagtext_lookup_bare(set, word);
    const flagtext_record *record = flagtext_lookup_prefixed(set, word);
    return record || set->flags & FLAGTEXT_DEF_PREFIX_REQUIRED ? record : flagtext_lookup_bare(set, word);
}

/* The index of the earliest row with this bare name in any case, or else the count of rows. */
static FLAGTEXT_COLD size_t earliest_like(const flagtext_set *set, flagtext_span name) {
    uint64_t head[2];
    find_slot(set, name, head); /* for the head */
    for (size_t at = first_slot(set, name, head); set->slots[at &= set->slot_count - 1]; at++) {
        const flagtext_record *known = &set->records[set->slots[at] - 1];
        if (known->bare.length == name.length && flagtext_starts_like(name, known->bare.text))
            return known->member.index;
    }
    return set->count;
}

const flagtext_record *flagtext_lookup_any_case(const flagtext_set *set, flagtext_span word) {
    size_t skip = flagtext_starts_like(word, set->prefix.text);
    size_t row = set->flags & FLAGTEXT_DEF_PREFIX_REQUIRED ? set->count : earliest_like(set, word);
    if (skip)
        row = flagtext_least(row, earliest_like(set, (flagtext_span){word.text + skip, word.length - skip}));
    return row < set->count ? &set->records[row] : NULL;
}

/* The head is cut out with masks, so that no branch depends on the word's length. */
const flagtext_record *flagtext_lookup_padded(const flagtext_set *set, flagtext_span word) {
    static const uint64_t ones_then_zeros[4] = {UINT64_MAX, UINT64_MAX};
    const char *kept = (const char *)ones_then_zeros + 16 - flagtext_least(word.length, 16);
    const uint64_t head[2] = {comparable(set, load_bytes(word.text, 8) & load_bytes(kept, 8)),
                              comparable(set, load_bytes(word.text + 8, 8) & load_bytes(kept + 8, 8))};
    uint16_t slot = *slot_for(set, word, head);
    return slot ? &set->records[slot - 1] : flagtext_lookup_prefixed(set, word);
}

static bool begins_with(const flagtext_set *set, const flagtext_record *record, flagtext_span start) {
    return flagtext_starts_with(set, record->bare, start) || flagtext_starts_with(set, record->full, start);
}

bool flagtext_completes(const flagtext_set *set, const flagtext_record *record, flagtext_span start) {
    const flagtext_member *first = record->member.alias_of;
    return flagtext_is_offered(record) && begins_with(set, record, start) &&
           !(first && begins_with(set, &set->records[first->index], start));
}
