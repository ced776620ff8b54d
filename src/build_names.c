/* A table's names: each must be one that text can reach, and that no other shares. A row that fails is refused
 * or, with LENIENT, left out of the hash table. */
#include "build.h"
#include "text.h"

static const char use_quotes[] = " To allow that, use FLAGTEXT_DEF_QUOTES or FLAGTEXT_DEF_LABELS.";
static const char use_exact[] = " Leave FLAGTEXT_DEF_IGNORE_CASE out.";
static const char use_lenient[] = " For someone else's table, use FLAGTEXT_DEF_LENIENT.";

/* ---- One name */

static const char *letter_fault(const flagtext_set *set, flagtext_span name) {
    unsigned char c = (unsigned char)name.text[0];
    if (name.length > 1 || c <= ' ' || c > '~')
        return "is not one visible ASCII character, as LETTERS needs";
    if (set->roles[c] & (FLAGTEXT_BYTE_GAP | FLAGTEXT_BYTE_SIGN) || c == '0')
        return "is a sign, a separator or 0, so it cannot be a letter";
    return NULL;
}

const char *flagtext_number_fault(const char *name) {
    if (name[0] == '0' && name[1] && strchr("xXbB", name[1]))
        return "starts with 0x or 0b, as a number does";
    return name[strspn(name, "0123456789")] ? NULL : "is all digits, as a number is";
}

static const char *unquoted_fault(const flagtext_set *set, flagtext_span name) {
    if (flagtext_find_stop(set, name, 0, 0) < name.length)
        return "holds white space or a separator";
    if (name.text[0] == ' ' || name.text[name.length - 1] == ' ')
        return "starts or ends with a space";
    if (name.text[0] == '+' || name.text[0] == '-')
        return "starts with a sign, as an edit does";
    return flagtext_number_fault(name.text);
}

/* Why text could never reach this name, or NULL. Changes `*cure` if quotes would reach it. */
static const char *name_fault(const flagtext_set *set, flagtext_span name, const char **cure) {
    for (size_t i = 0; i < name.length; i++)
        if ((unsigned char)name.text[i] < ' ' || name.text[i] == 0x7f)
            return "holds a control character";
    if (set->flags & FLAGTEXT_DEF_LETTERS)
        return letter_fault(set, name);
    bool is_minus = strcmp(name.text, "-") == 0;
    if (set->flags & FLAGTEXT_DEF_QUOTES)
        return is_minus ? "is what stands for text that did not fit its buffer" : NULL;
    const char *fault = unquoted_fault(set, name);
    *cure = fault && !is_minus ? use_quotes : *cure;
    return fault;
}

static flagtext_status check_name(const flagtext_set *set, const flagtext_record *record, const char *cure,
                                  flagtext_error *error) {
    const char *name = record->bare.text;
    size_t index = record->member.index;
    if (!*name)
        return FLAGTEXT_REFUSE(error, index, "The row at index %z has no name.%s", index, cure);
    for (int prefixed = 0; prefixed <= (set->prefix.length > 0); prefixed++) {
        const char *how = prefixed ? " with its prefix" : "";
        size_t length = record->bare.length + (prefixed ? set->prefix.length : 0);
        if (length > FLAGTEXT_MAX_NAME)
            return FLAGTEXT_REFUSE(error, index, "Row %q%s is %z bytes long; the limit is %z.%s", name, how,
                                   length, (size_t)FLAGTEXT_MAX_NAME, cure);
        const char *fault = name_fault(set, prefixed ? record->full : record->bare, &cure);
        if (fault)
            return FLAGTEXT_REFUSE(error, index, "Row %q%s %s.%s", name, how, fault, cure);
    }
    return FLAGTEXT_OK;
}

/* ---- Names that one word matches. Each record stands for all that have its very name. */

static flagtext_status settle_twins(const flagtext_set *set, const flagtext_def *def, flagtext_record *earlier,
                                    flagtext_record *later, flagtext_error *error) {
    bool plain = flagtext_is_plain_row(&def->entries[earlier->member.index]) &&
                 flagtext_is_plain_row(&def->entries[later->member.index]);
    bool only_case =
        earlier->bare.length == later->bare.length && strcmp(earlier->bare.text, later->bare.text) != 0;
    if (!plain || !(set->flags & FLAGTEXT_DEF_LENIENT))
        return FLAGTEXT_REFUSE(error, later->member.index,
                               "Row %q clashes with the earlier %q: one word matches both.%s", later->bare.text,
                               earlier->bare.text,
                               only_case ? use_exact
                               : plain   ? use_lenient
                                         : "");
    later->unnamed = true;
    earlier->unnamed |= later->ambiguous || !flagtext_mean_the_same(set, earlier, later);
    return FLAGTEXT_OK;
}

flagtext_status flagtext_find_twins(flagtext_set *set, const flagtext_def *def, flagtext_settler *settle,
                                    flagtext_error *error) {
    flagtext_status status = FLAGTEXT_OK;
    for (size_t i = 0; !status && i < set->count; i++) {
        const flagtext_record *twin = set->records[i].unnamed ? NULL : flagtext_insert(set, &set->records[i]);
        if (twin) {
            status = settle(set, def, &set->records[twin->member.index], &set->records[i], error);
            set->records[twin->member.index].ambiguous = twin->unnamed;
        }
    }
    /* Where the prefix is optional, one name may also be another with the prefix in front. */
    for (size_t i = 0; !status && !(set->flags & FLAGTEXT_DEF_PREFIX_REQUIRED) && i < set->count; i++) {
        const flagtext_record *twin = flagtext_lookup_prefixed(set, set->records[i].bare);
        if (twin && flagtext_lookup_bare(set, set->records[i].bare) == &set->records[i]) {
            flagtext_record *a = &set->records[twin->member.index], *b = &set->records[i];
            status = settle(set, def, a < b ? a : b, a < b ? b : a, error);
        }
    }
    return status;
}

flagtext_status flagtext_index_names(flagtext_set *set, const flagtext_def *def, flagtext_error *error) {
    bool lenient = set->flags & FLAGTEXT_DEF_LENIENT;
    for (size_t i = 0; i < set->count; i++) {
        bool plain = flagtext_is_plain_row(&def->entries[i]);
        bool forgiven = lenient && plain;
        flagtext_status status =
            check_name(set, &set->records[i], plain ? use_lenient : "", forgiven ? NULL : error);
        if (status && !forgiven)
            return status;
        set->records[i].unnamed = status != FLAGTEXT_OK;
    }
    flagtext_status status = flagtext_find_twins(set, def, settle_twins, error);
    if (status || !lenient)
        return status;
    memset(set->slots, 0, set->slot_count * sizeof *set->slots);
    for (flagtext_record *record = set->records; record < set->records + set->count; record++) {
        if (record->unnamed)
            record->member.name = record->bare.text;
        else
            flagtext_insert(set, record);
    }
    return FLAGTEXT_OK;
}
