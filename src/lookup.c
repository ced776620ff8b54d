/* Word -> member: a hash table of the names without their prefix, with linear probing, at most half full. */
#include "internal.h"

static bool same_bytes(const flagtext_set *set, const char *a, const char *b, size_t length) {
    for (size_t i = 0; i < length; i++)
        if (set->folded[(unsigned char)a[i]] != set->folded[(unsigned char)b[i]])
            return false;
    return true;
}

/* The slot that has this name, or the empty one where it belongs. */
static uint16_t *slot_for(const flagtext_set *set, flagtext_span name) {
    uint64_t hash = 0;
    for (size_t i = 0; i < name.length; i++)
        hash = (hash + set->folded[(unsigned char)name.text[i]]) * UINT64_C(0x9e3779b97f4a7c15);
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
    if (!skip || name.length <= skip || !same_bytes(set, name.text, set->prefix.text, skip))
        return NULL;
    return flagtext_lookup_bare(set, (flagtext_span){name.text + skip, name.length - skip});
}

const flagtext_record *flagtext_lookup_word(const flagtext_set *set, flagtext_span word) {
    const flagtext_record *record = flagtext_lookup_prefixed(set, word);
    return record || set->prefix_required ? record : flagtext_lookup_bare(set, word);
}

const flagtext_member *flagtext_find(const flagtext_set *set, const char *word, size_t length,
                                     flagtext_error *error) {
    if (!set || (!word && length)) {
        flagtext_fail_null(error, set ? "word" : "set");
        return NULL;
    }
    flagtext_span span = {word ? word : "", length};
    const flagtext_record *record = flagtext_lookup_word(set, span);
    if (!record) {
        flagtext_fail_unknown(error, set, &(flagtext_word){.text = span.text, .length = length});
        return NULL;
    }
    flagtext_succeed(error);
    return &record->member;
}
