/* The names of a set, without their prefix: a hash table with linear probing, at most half full. A name's head
 * is its first 16 bytes, which are hashed and compared at once. Most names have no more. */
#ifndef FLAGTEXT_LOOKUP_H
#define FLAGTEXT_LOOKUP_H

#include "set.h"

/* Eight bytes as the case rule sees them. A byte's two sums reach 0x80 from 'A' on, and from past 'Z' on. */
static inline uint64_t comparable(const flagtext_set *set, uint64_t bytes) {
    uint64_t low = bytes & 0x7f * EACH_BYTE;
    uint64_t capitals = (low + (0x80 - 'A') * EACH_BYTE) & ~(low + (0x7f - 'Z') * EACH_BYTE) & ~bytes;
    return bytes | (capitals >> 2 & set->case_bits);
}

static inline uint64_t hash_of_head(const uint64_t head[2]) {
    return head[0] * UINT64_C(0x9e3779b97f4a7c15) + head[1] * UINT64_C(0xd6e8feb86659fd93);
}

/* Only the top bits of a product depend on all of its bytes. */
static inline size_t first_slot(const flagtext_set *set, uint64_t hash) {
    return (size_t)(hash >> 48) * set->slot_count >> 16;
}

static inline bool has_head(const flagtext_record *record, const uint64_t head[2], size_t length) {
    return !((record->head[0] ^ head[0]) | (record->head[1] ^ head[1]) | (record->bare.length ^ length));
}

/* Whether text starts with `start`, under the set's case rule. */
FLAGTEXT_INTERNAL bool flagtext_starts_with(const flagtext_set *set, flagtext_span text, flagtext_span start);

/* Adds a record to the hash table and returns NULL, or returns the record that has its name already. */
FLAGTEXT_INTERNAL FLAGTEXT_COLD const flagtext_record *flagtext_insert(flagtext_set *set,
                                                                       flagtext_record *record);

/* Each returns NULL on a miss. A word goes by the set's prefix rule. */
FLAGTEXT_INTERNAL const flagtext_record *flagtext_lookup_bare(const flagtext_set *set, flagtext_span name);
FLAGTEXT_INTERNAL const flagtext_record *flagtext_lookup_prefixed(const flagtext_set *set, flagtext_span name);
FLAGTEXT_INTERNAL const flagtext_record *flagtext_lookup_word(const flagtext_set *set, flagtext_span word);

/* Whether flagtext_complete() gives this record. */
FLAGTEXT_INTERNAL bool flagtext_completes(const flagtext_set *set, const flagtext_record *record,
                                          flagtext_span start);

#endif
