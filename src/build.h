/* The steps from a table to a set, in their order. build_table.c takes them all, and build_list.c those that it
 * needs. */
#ifndef FLAGTEXT_BUILD_H
#define FLAGTEXT_BUILD_H

#include "error.h"

/* Refuses a row of a definition. */
#define FLAGTEXT_REFUSE(error, row, ...)                                                                       \
    flagtext_fail(error, FLAGTEXT_ERR_DEFINITION, &(flagtext_word){.index = (row)}, __VA_ARGS__)

/* For the flags of two bits. */
static inline bool flagtext_has_all(unsigned flags, unsigned wanted) {
    return (flags & wanted) == wanted;
}

static inline const char *flagtext_separators_of(const flagtext_def *def) {
    return def->separators ? def->separators : ",|;";
}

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

/* Makes a record one of a plain enum's values. */
static inline void flagtext_make_value(const flagtext_set *set, flagtext_record *record, uint64_t value) {
    record->member.value = value;
    record->member.scope = set->field;
    record->member.group = set->noun;
}

#define FLAGTEXT_STEP FLAGTEXT_INTERNAL FLAGTEXT_COLD

/* build_memory.c: a draft has the usual syntax and the sizes. Allocating gives each record its strings. */
FLAGTEXT_STEP void flagtext_start_draft(flagtext_set *draft, const flagtext_def *def);
FLAGTEXT_STEP flagtext_set *flagtext_allocate(flagtext_set *draft, const flagtext_def *def);

/* build_settings.c: checks the settings, and starts a draft that has them all. */
FLAGTEXT_STEP flagtext_status flagtext_take_settings(const flagtext_def *def, flagtext_set *draft,
                                                     flagtext_error *error);

/* build_rows.c: checks each row, and gives its record the bits that are not its parts'. */
FLAGTEXT_STEP size_t flagtext_count_lanes(const flagtext_set *draft, const flagtext_def *def);
FLAGTEXT_STEP flagtext_status flagtext_take_rows(flagtext_set *set, const flagtext_def *def,
                                                 flagtext_error *error);

/* What to do about two records that one word matches. */
typedef flagtext_status flagtext_settler(const flagtext_set *set, const flagtext_def *def,
                                         flagtext_record *earlier, flagtext_record *later,
                                         flagtext_error *error);

/* build_names.c: checks the names, and fills the hash table. Names that are sound need only the second
 * function. */
FLAGTEXT_STEP flagtext_status flagtext_index_names(flagtext_set *set, const flagtext_def *def,
                                                   flagtext_error *error);
FLAGTEXT_STEP flagtext_status flagtext_find_twins(flagtext_set *set, const flagtext_def *def,
                                                  flagtext_settler *settle, flagtext_error *error);

/* Why a name, or an empty one, would be read as a number; or NULL. */
FLAGTEXT_STEP const char *flagtext_number_fault(const char *name);

/* build_parts.c and build_resolve.c: give each record in turn the rest of its bits, and then all that follows
 * from them. A record that gives way is linked after all others. */
FLAGTEXT_STEP flagtext_status flagtext_find_scope(flagtext_set *set, flagtext_record *record,
                                                  const flagtext_def *def, flagtext_error *error);
FLAGTEXT_STEP void flagtext_resolve(flagtext_set *set, flagtext_record *record, const flagtext_entry *entry);
FLAGTEXT_STEP void flagtext_link_alias(flagtext_set *set, flagtext_record *record);

/* If the plain rows' values are `fewest` or more consecutive numbers, one that is no flag; else NULL. */
FLAGTEXT_STEP const flagtext_record *flagtext_find_counting(const flagtext_set *set, const flagtext_def *def,
                                                            size_t fewest);

/* build_once.c: returns the set, or prints the error and aborts. */
FLAGTEXT_STEP flagtext_set *flagtext_or_abort(flagtext_set *set, const char *function,
                                              const flagtext_error *error);

#endif
