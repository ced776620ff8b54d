/* The steps from a table to a set, which new.c takes in this order. */
#ifndef FLAGTEXT_TABLE_H
#define FLAGTEXT_TABLE_H

#include "error.h"

/* Refuses entry `entry` of a definition. */
#define FLAGTEXT_REFUSE(error, entry, ...)                                                                     \
    flagtext_fail(error, FLAGTEXT_ERR_DEFINITION, &(flagtext_word){.index = (entry)}, __VA_ARGS__)

/* The rows that STRICT and LENIENT are about. */
static inline bool flagtext_is_plain_row(const flagtext_entry *entry) {
    return !entry->of && !entry->group &&
           (entry->source == FLAGTEXT_GIVEN || entry->source == FLAGTEXT_NEXT_BIT ||
            entry->source == FLAGTEXT_BIT_NUMBER);
}

static inline void flagtext_add_meaning(flagtext_set *set, flagtext_record *record, size_t lane,
                                        flagtext_edit more) {
    if (set->wide_bits) {
        set->wide_bits[record->member.index * set->lanes + lane] |= more.set;
    } else {
        record->member.value |= more.set;
        record->member.scope |= more.set | more.clear;
    }
}

/* definition.c: checks the settings, and puts them and the sizes into `draft`. */
FLAGTEXT_INTERNAL FLAGTEXT_COLD flagtext_status flagtext_take_settings(const flagtext_def *def,
                                                                       flagtext_set *draft,
                                                                       flagtext_error *error);

/* definition.c: checks each entry, and gives its record, which has its strings, the bits that are not its
 * parts'. */
FLAGTEXT_INTERNAL FLAGTEXT_COLD flagtext_status flagtext_take_entries(flagtext_set *set,
                                                                      const flagtext_def *def,
                                                                      flagtext_error *error);

/* names.c: checks the names, and fills the hash table. */
FLAGTEXT_INTERNAL FLAGTEXT_COLD flagtext_status flagtext_index_names(flagtext_set *set, const flagtext_def *def,
                                                                     flagtext_error *error);

/* resolve.c: gives the records everything else. `meanings` is zeroed scratch space of `slot_count` elements. */
FLAGTEXT_INTERNAL FLAGTEXT_COLD flagtext_status flagtext_resolve(flagtext_set *set, const flagtext_def *def,
                                                                 uint16_t *meanings, flagtext_error *error);

#endif
