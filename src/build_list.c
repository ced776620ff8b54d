/* The list of FLAGTEXT_FLAGS or FLAGTEXT_ENUM -> a set. Its rows are only identifiers with values, so it skips
 * the steps that they cannot need, and a program with no other set does not link those. */
#include "build.h"
#include "fast.h"
#include "print.h"
#include "text.h"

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
    *list = *end ? end + 1 : end;
    end -= end > start && end[-1] == ' ';
    *end = '\0';
    return start;
}

static flagtext_status take_spellings(const flagtext_def *def, flagtext_entry *rows, char *list,
                                      flagtext_error *error) {
    size_t count = 0;
    for (; *list && count < def->count; count++) {
        const char *spelling = rows[count].name = next_argument(&list);
        if (!*spelling || !is_identifier(spelling))
            return FLAGTEXT_REFUSE(error, count, "Row %q is not the name of a constant.", spelling);
        for (size_t earlier = 0; earlier < count; earlier++)
            if (strcmp(rows[earlier].name, spelling) == 0)
                return FLAGTEXT_REFUSE(error, count, "%q is in the list twice: leave one out.", spelling);
    }
    if (*list || count < def->count)
        return FLAGTEXT_REFUSE(error, 0, "A name in the list is not one constant: write each out.");
    return FLAGTEXT_OK;
}

static flagtext_status take_names(const flagtext_def *def, flagtext_entry *rows, char *list,
                                  flagtext_error *error) {
    size_t skip = strlen(def->prefix);
    if (!is_identifier(def->prefix))
        return FLAGTEXT_REFUSE(error, 0, "No constant can have the prefix %q.", def->prefix);
    flagtext_status status = take_spellings(def, rows, list, error);
    for (size_t i = 0; !status && i < def->count; i++) {
        if (strncmp(rows[i].name, def->prefix, skip) == 0 && !flagtext_number_fault(rows[i].name + skip))
            rows[i].name += skip;
        if (skip + strlen(rows[i].name) > FLAGTEXT_MAX_NAME)
            status = FLAGTEXT_REFUSE(error, i, "Row %q is over 255 bytes long, with its prefix.", rows[i].name);
    }
    return status;
}

/* Returns the set's WIDTH. A negative int among flags of 64 bits loses its sign, and in a plain enum keeps it,
 * as a variable of that enum does. */
static unsigned take_values(const flagtext_def *def, flagtext_entry *rows,
                            const flagtext_constant_ *constants) {
    bool negative_int = false;
    bool all_fit = true;
    for (size_t i = 0; i < def->count; i++) {
        negative_int |= constants[i].negative && constants[i].size < 8;
        all_fit &= constants[i].negative ? flagtext_is_negative_int(constants[i].value)
                                         : constants[i].value <= UINT32_MAX;
    }
    bool narrow = negative_int && all_fit;
    for (size_t i = 0; i < def->count; i++) {
        bool cut = narrow || (constants[i].size < 8 && !(def->flags & FLAGTEXT_DEF_ENUM));
        rows[i].value = constants[i].value & (cut ? UINT32_MAX : UINT64_MAX);
    }
    return narrow ? FLAGTEXT_DEF_WIDTH(32) : 0;
}

/* A constant of 0 may be a choice, as O_RDONLY is, or a flag that this platform lacks. */
static bool says_none(flagtext_span name) {
    return flagtext_is_like(name, "none") || flagtext_is_like(name, "nothing") ||
           flagtext_is_like(name, "empty");
}

static flagtext_status refuse_twins(const flagtext_set *set, const flagtext_def *def, flagtext_record *earlier,
                                    flagtext_record *later, flagtext_error *error) {
    (void)set, (void)def;
    return FLAGTEXT_REFUSE(error, later->member.index,
                           "Row %q clashes with the earlier %q: leave one out, or make the prefix empty.",
                           later->bare.text, earlier->bare.text);
}

/* Quake's contents are -1, -2, -3 and so on. Fewer than five may be masks, such as ~0, ~1 and ~2. */
static const flagtext_record *find_counting_down(const flagtext_set *set, const flagtext_constant_ *constants) {
    unsigned seen = 0;
    for (size_t i = 0; i < set->count && !(set->flags & FLAGTEXT_DEF_ENUM); i++) {
        seen |= constants[i].negative && ~constants[i].value < 5 ? 1U << ~constants[i].value : 0;
        if (seen == 0x1f)
            return &set->records[i];
    }
    return NULL;
}

static flagtext_status fill_from_list(flagtext_set *set, const flagtext_def *def,
                                      const flagtext_constant_ *constants, flagtext_error *error) {
    set->of_a_list = true;
    for (size_t i = 0; i < set->count; i++) {
        flagtext_record *record = &set->records[i];
        uint64_t value = def->entries[i].value;
        if (set->flags & FLAGTEXT_DEF_ENUM)
            flagtext_make_value(set, record, value);
        else
            set->known[0] |= record->member.value = record->member.scope = value;
        record->just_zero = !record->member.scope && !says_none(record->bare);
        record->is_negative = constants[i].negative;
        record->is_long = constants[i].size == 8;
        flagtext_resolve(set, record, &def->entries[i]);
    }
    flagtext_list_first_names(set);
    const flagtext_record *down = find_counting_down(set, constants);
    const flagtext_record *counting = down ? down : flagtext_find_counting(set, def, 5);
    if (counting)
        return FLAGTEXT_REFUSE(error, counting->member.index,
                               "Row %q is no flag: the values count %s. For a plain enum, use FLAGTEXT_ENUM. "
                               "For flags, leave out the combinations of others.",
                               counting->bare.text, down ? "down" : "up");
    flagtext_status status = flagtext_find_twins(set, def, refuse_twins, error);
    return status || flagtext_add_small_reader(set) ? status : flagtext_fail_memory(error);
}

static flagtext_set *build_list(const flagtext_def *def, const flagtext_constant_ *constants,
                                flagtext_error *error) {
    flagtext_set draft;
    flagtext_start_draft(&draft, def);
    flagtext_set *set = flagtext_allocate(&draft, def);
    if (!(set ? fill_from_list(set, def, constants, error) : flagtext_fail_memory(error)))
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
        set = build_list(&def, constants, &error);
        /* Two names may differ only in case. Any other fault comes again. */
        def.flags &= ~(unsigned)FLAGTEXT_DEF_IGNORE_CASE;
        if (!set && error.status == FLAGTEXT_ERR_DEFINITION)
            set = build_list(&def, constants, &error);
    }
    free(rows);
    return flagtext_or_abort(set, function, &error);
}
