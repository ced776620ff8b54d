/* Checks the table's settings, and each entry by itself, before anything is allocated. */
#include "internal.h"

#include <string.h>

/* Why text could never reach this name, or NULL. */
static const char *name_fault(const flagtext_splitter *splitter, const char *name) {
    flagtext_span span = {name, strlen(name)};
    for (size_t i = 0; i < span.length; i++)
        if ((unsigned char)name[i] < ' ' || name[i] == 0x7f)
            return "holds a control character";
    flagtext_word word;
    if (!flagtext_next_word(splitter, span, &(size_t){0}, &word) || word.length != span.length)
        return "holds white space or a separator";
    if (name[0] == '+' || name[0] == '-')
        return "starts with a sign, as an edit does";
    if (name[0] == '0' && name[1] && strchr("xXbB", name[1]))
        return "starts with 0x or 0b, as a number does";
    if (strspn(name, "0123456789") == span.length)
        return "is all digits, as a number is";
    return NULL;
}

static flagtext_status check_name(const flagtext_splitter *splitter, const char *prefix, const char *name,
                                  size_t index, flagtext_error *error) {
    const char *how = *prefix ? " with its prefix" : "";
    size_t skip = strlen(prefix);
    size_t length = skip + strlen(name);
    if (length > FLAGTEXT_MAX_NAME)
        return FLAGTEXT_REFUSE(error, index, "Entry %q%s is %z bytes long; the limit is %z.", name, how, length,
                               (size_t)FLAGTEXT_MAX_NAME);
    char full[FLAGTEXT_MAX_NAME + 1];
    memcpy(full, prefix, skip + 1);
    memcpy(full + skip, name, length - skip + 1);
    const char *fault = name_fault(splitter, full);
    return fault ? FLAGTEXT_REFUSE(error, index, "Entry %q%s %s.", name, how, fault) : FLAGTEXT_OK;
}

/* Why an entry's fields do not go together, or NULL. */
static const char *field_fault(const flagtext_entry *entry) {
    if (entry->source != FLAGTEXT_GIVEN) {
        if (entry->source != FLAGTEXT_NEXT_BIT && entry->source != FLAGTEXT_EVERY_BIT)
            return "has an unknown source";
        if (entry->value || entry->of)
            return "is automatic, so it cannot have a value or parts";
    }
    if (entry->group && entry->of)
        return "is a choice, so it cannot have parts";
    if (entry->group && entry->source == FLAGTEXT_EVERY_BIT)
        return "is a choice, so it cannot take every bit";
    return NULL;
}

static flagtext_status check_entry(const flagtext_def *def, const flagtext_splitter *splitter, size_t index,
                                   flagtext_error *error) {
    const flagtext_entry *entry = &def->entries[index];
    if (!entry->name || !*entry->name)
        return FLAGTEXT_REFUSE(error, index, "The entry at index %z has no name.", index);
    const char *fault = field_fault(entry);
    if (fault)
        return FLAGTEXT_REFUSE(error, index, "Entry %q %s.", entry->name, fault);
    flagtext_status status = check_name(splitter, "", entry->name, index, error);
    return status || !def->prefix ? status : check_name(splitter, def->prefix, entry->name, index, error);
}

flagtext_status flagtext_check_def(const flagtext_def *def, flagtext_splitter *splitter,
                                   flagtext_error *error) {
    if (!def || (!def->entries && def->count))
        return flagtext_fail_null(error, def ? "table of entries" : "definition");
    if (def->count > FLAGTEXT_MAX_ENTRIES)
        return FLAGTEXT_REFUSE(error, FLAGTEXT_MAX_ENTRIES, "The table has %z entries; the limit is %z.",
                               def->count, (size_t)FLAGTEXT_MAX_ENTRIES);
    unsigned known = FLAGTEXT_DEF_IGNORE_CASE | FLAGTEXT_DEF_PREFIX_REQUIRED | FLAGTEXT_DEF_UNIQUE;
    if (def->flags & ~known)
        return FLAGTEXT_REFUSE(error, 0,
                               "The definition's flags have bits that are no FLAGTEXT_DEF_ option: %x.",
                               (uint64_t)(def->flags & ~known));

    const char *separators = def->separators ? def->separators : ",|;";
    const char *bad = separators + strspn(separators, "!\"#$%&'()*,./:;<=>?@[\\]^`{|}~");
    if (*bad) {
        flagtext_word shown = {.text = bad, .length = flagtext_decode(bad, strlen(bad), &(uint32_t){0})};
        return FLAGTEXT_REFUSE(
            error, 0, "%w cannot be a separator: use ASCII punctuation other than +, - and _.", &shown);
    }
    flagtext_init_splitter(splitter, separators);

    flagtext_status status = FLAGTEXT_OK;
    for (size_t i = 0; !status && i < def->count; i++)
        status = check_entry(def, splitter, i, error);
    return status;
}
