/* Word -> member: a hash table of the names without their prefix, with linear probing, at most half full. */
#include "internal.h"

static bool same_bytes(const flagtext_set *set, const char *a, const char *b, size_t length) {
    for (size_t i = 0; i < length; i++)
        if (set->compared_as[(unsigned char)a[i]] != set->compared_as[(unsigned char)b[i]])
            return false;
    return true;
}

bool flagtext_starts_with(const flagtext_set *set, flagtext_span text, flagtext_span start) {
    return start.length <= text.length && same_bytes(set, text.text, start.text, start.length);
}

/* The slot that has this name, or the empty one where it belongs. */
static uint16_t *slot_for(const flagtext_set *set, flagtext_span name) {
    uint64_t hash = 0;
    for (size_t i = 0; i < name.length; i++)
        hash = (hash + set->compared_as[(unsigned char)name.text[i]]) * UINT64_C(0x9e3779b97f4a7c15);
    for (size_t at = (size_t)(hash >> 48);; at++) {
        uint16_t *slot = &set->slots[at & (set->slot_count - 1)];
        if (!*slot)
            return slot;
        flagtext_span known = set->records[*slot - 1].bare;
        if (known.length == name.length && same_bytes(set, known.text, name.text, name.length))
            return slot;
    }
}

const flagtext_record *flagtext_insert(flagtext_set *set, const flagtext_record *record) {
    uint16_t *slot = slot_for(set, record->bare);
    if (*slot)
        return &set->records[*slot - 1];
    *slot = (uint16_t)(record->member.index + 1);
    return NULL;
}

const flagtext_record *flagtext_lookup_bare(const flagtext_set *set, flagtext_span name) {
    uint16_t slot = name.length <= FLAGTEXT_MAX_NAME ? *slot_for(set, name) : 0;
    return slot ? &set->records[slot - 1] : NULL;
}

const flagtext_record *flagtext_lookup_prefixed(const flagtext_set *set, flagtext_span name) {
    size_t skip = set->prefix.length;
    if (!skip || !flagtext_starts_with(set, name, set->prefix))
        return NULL;
    return flagtext_lookup_bare(set, (flagtext_span){name.text + skip, name.length - skip});
}

const flagtext_record *flagtext_lookup_word(const flagtext_set *set, flagtext_span word) {
    const flagtext_record *record = flagtext_lookup_prefixed(set, word);
    return record || set->flags & FLAGTEXT_DEF_PREFIX_REQUIRED ? record : flagtext_lookup_bare(set, word);
}

static bool begins_with(const flagtext_set *set, const flagtext_record *record, flagtext_span start) {
    return flagtext_starts_with(set, record->bare, start) || flagtext_starts_with(set, record->full, start);
}

bool flagtext_completes(const flagtext_set *set, const flagtext_record *record, flagtext_span start) {
    const flagtext_member *first = record->member.alias_of;
    return !record->ignored && begins_with(set, record, start) &&
           !(first && begins_with(set, &set->records[first->index], start));
}

size_t flagtext_complete(const flagtext_set *set, const char *start, size_t length,
                         const flagtext_member **members, size_t capacity) {
    size_t count = 0;
    for (size_t i = 0; set && (start || !length) && i < set->count; i++) {
        if (!flagtext_completes(set, &set->records[i], (flagtext_span){start, length}))
            continue;
        if (members && count < capacity)
            members[count] = &set->records[i].member;
        count++;
    }
    return count;
}
