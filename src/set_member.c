/* Listing a set's members, and finding them by name or by the start of a name. */
#include "error.h"
#include "text.h"

size_t flagtext_count(const flagtext_set *set) {
    return flagtext_or_empty(set)->count;
}

const flagtext_member *flagtext_member_at(const flagtext_set *set, size_t index) {
    return set && index < set->count ? &set->records[index].member : NULL;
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
        flagtext_fail_unknown(error, set, &(flagtext_word){.text = span.text, .length = length},
                              FLAGTEXT_WORD_PLAIN, (flagtext_span){NULL, 0});
        return NULL;
    }
    flagtext_succeed(error);
    return &record->member;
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
