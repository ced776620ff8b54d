/* The list of FLAGTEXT_FLAGS or FLAGTEXT_ENUM -> a set. Its rows are only identifiers with values, so it skips
 * the steps that they cannot need, and a program with no other set does not link those. */
#include "fast.h"
#include "print.h"
#include "table.h"

#include <stdlib.h>

/* A C++ name may be qualified. */
static bool is_identifier(const char *text) {
    for (const unsigned char *at = (const unsigned char *)text; *at; at++)
        if (*at < 0x80 && flagtext_lower(*at) - 'a' >= 26 && !strchr("0123456789_$:", *at))
            return false;
    return *text < '0' || *text > '9';
}

/* Cuts the next argument from a list, and its white space from that. */
static char *next_argument(char **list) {
    char *start = *list + strspn(*list, " ");
    char *end = start + strcspn(start, ",");
    *list = *end ? end + 1 : NULL;
    end -= end > start && end[-1] == ' ';
    *end = '\0';
    return start;
}

static flagtext_status take_names(const flagtext_def *def, flagtext_entry *rows, char *list,
                                  flagtext_error *error) {
    size_t skip = strlen(def->prefix);
    if (!is_identifier(def->prefix))
        return FLAGTEXT_REFUSE(error, 0, "No constant can have the prefix %q.", def->prefix);
    size_t count = 0;
    for (; list && count < def->count; count++) {
        const char *name = next_argument(&list);
        if (!is_identifier(name))
            return FLAGTEXT_REFUSE(error, count, "Row %q is not the name of a constant.", name);
        if (strncmp(name, def->prefix, skip) == 0 && !flagtext_number_fault(name + skip))
            name += skip;
        if (skip + strlen(name) > FLAGTEXT_MAX_NAME)
            return FLAGTEXT_REFUSE(error, count, "Row %q is over 255 bytes long, with its prefix.", name);
        rows[count].name = name;
    }
    if (list || count < def->count)
        return FLAGTEXT_REFUSE(error, 0, "A name in the list is not one constant: write each out.");
    return FLAGTEXT_OK;
}

/* Returns the set's WIDTH. A negative int among flags of 64 bits loses its sign, and in a plain enum keeps it,
 * as a variable of that enum does. */
static unsigned take_values(const flagtext_def *def, flagtext_entry *rows,
                            const flagtext_constant_ *constants) {
    bool negative_int = false;
    bool all_fit = true;
    for (size_t i = 0; i < def->count; i++) {
        negative_int |= constants[i].negative && constants[i].size < 8;
        all_fit &= constants[i].negative ? ~constants[i].value <= INT32_MAX : constants[i].value <= UINT32_MAX;
    }
    bool narrow = negative_int && all_fit;
    for (size_t i = 0; i < def->count; i++) {
        bool cut = narrow || (constants[i].size < 8 && !(def->flags & FLAGTEXT_DEF_ENUM));
        rows[i].value = constants[i].value & (cut ? UINT32_MAX : UINT64_MAX);
    }
    return narrow ? FLAGTEXT_DEF_WIDTH(32) : 0;
}

static flagtext_status fill_from_list(flagtext_set *set, const flagtext_def *def, flagtext_error *error) {
    for (size_t i = 0; i < set->count; i++) {
        uint64_t value = def->entries[i].value;
        if (set->flags & FLAGTEXT_DEF_ENUM)
            flagtext_make_value(set, &set->records[i], value);
        else
            set->known[0] |= set->records[i].member.value = set->records[i].member.scope = value;
        flagtext_resolve(set, &set->records[i], &def->entries[i]);
    }
    flagtext_list_first_names(set);
    flagtext_status status = flagtext_find_twins(set, def, error);
    if (!status)
        status = flagtext_refuse_counting(
            set, def, 5, "Row %q is no flag: the values count up. For a plain enum, use FLAGTEXT_ENUM.", error);
    return status || flagtext_add_small_reader(set) ? status : flagtext_fail_memory(error);
}

static flagtext_set *build_list(const flagtext_def *def, flagtext_error *error) {
    flagtext_set draft;
    flagtext_start_draft(&draft, def);
    flagtext_set *set = flagtext_allocate(&draft, def);
    if (!(set ? fill_from_list(set, def, error) : flagtext_fail_memory(error)))
        return set;
    flagtext_free(set);
    return NULL;
}

FLAGTEXT_COLD flagtext_set *flagtext_of_list_(const char *function, const char *noun, const char *prefix,
                                              unsigned flags, const char *names,
                                              const flagtext_constant_ *constants, size_t count) {
    flagtext_error error;
    flagtext_set *set = NULL;
    size_t size = strlen(names) + 1;
    flagtext_entry *rows = calloc(1, count * sizeof *rows + size); /* and after them, their names */
    flagtext_def def = {noun, rows, count, flags | FLAGTEXT_DEF_IGNORE_CASE, prefix ? prefix : "", NULL};
    if (!(rows ? take_names(&def, rows, memcpy(rows + count, names, size), &error)
               : flagtext_fail_memory(&error))) {
        def.flags |= take_values(&def, rows, constants);
        set = build_list(&def, &error);
        /* Two names may differ only in case. Any other fault comes again. */
        def.flags &= ~(unsigned)FLAGTEXT_DEF_IGNORE_CASE;
        if (!set && error.status == FLAGTEXT_ERR_DEFINITION)
            set = build_list(&def, &error);
    }
    free(rows);
    return flagtext_or_abort(set, function, &error);
}
