/* Any table -> a set. This is the only file that brings in the fast path's readers and tables. */
#include "build.h"
#include "fast.h"
#include "print.h"

const char *flagtext_version(void) {
    return FLAGTEXT_VERSION;
}

static flagtext_status check_unique(const flagtext_set *set, const flagtext_def *def, flagtext_error *error) {
    for (size_t i = 0; i < set->count; i++) {
        const flagtext_member *alias_of = set->records[i].member.alias_of;
        const flagtext_entry *entry = &def->entries[i];
        if (!alias_of || entry->of || entry->source == FLAGTEXT_EVERY_BIT)
            continue;
        const flagtext_entry *first = &def->entries[alias_of->index];
        return FLAGTEXT_REFUSE(error, i, "Row %q repeats the value of %q; %s.", entry->name, first->name,
                               first->source == FLAGTEXT_EVERY_BIT ? "move that one below it"
                                                                   : "if that is meant, make it an alias");
    }
    return FLAGTEXT_OK;
}

static flagtext_status fill_set(flagtext_set *set, const flagtext_def *def, flagtext_error *error) {
    flagtext_status status = flagtext_take_rows(set, def, error);
    if (!status)
        status = flagtext_index_names(set, def, error);
    for (size_t i = 0; !status && i < set->count; i++) {
        status = flagtext_find_scope(set, &set->records[i], def, error);
        flagtext_resolve(set, &set->records[i], &def->entries[i]);
    }
    if (!status && set->flags & FLAGTEXT_DEF_UNIQUE)
        status = check_unique(set, def, error);
    if (status)
        return status;
    /* A row that gives way joins last, so that it changes neither an INVERTED nor an ALL row. */
    for (size_t i = 0; i < set->count; i++) {
        if (set->records[i].gives_way) {
            flagtext_link_alias(set, &set->records[i]);
            set->known[0] |= set->records[i].member.scope;
        }
    }
    flagtext_list_first_names(set);
    return FLAGTEXT_OK;
}

static FLAGTEXT_COLD flagtext_set *build_table(const flagtext_def *def, bool (*add_readers)(flagtext_set *),
                                               flagtext_error *error) {
    flagtext_set draft;
    if (flagtext_take_settings(def, &draft, error))
        return NULL;
    flagtext_set *set = flagtext_allocate(&draft, def);
    flagtext_status status = set ? fill_set(set, def, error) : flagtext_fail_memory(error);
    if (!status)
        status = add_readers(set) ? flagtext_succeed(error) : flagtext_fail_memory(error);
    if (!status)
        return set;
    flagtext_free(set);
    return NULL;
}

flagtext_set *flagtext_new(const flagtext_def *def, flagtext_error *error) {
    return build_table(def, flagtext_add_fast_readers, error);
}

flagtext_set *flagtext_new_small_(const flagtext_def *def, flagtext_error *error) {
    return build_table(def, flagtext_add_small_reader, error);
}

flagtext_set *flagtext_of_def_(const char *function, const flagtext_def *def) {
    flagtext_error error;
    return flagtext_or_abort(flagtext_new(def, &error), function, &error);
}
