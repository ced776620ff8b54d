/* A definition's settings: all of it but the rows. */
#include "build.h"
#include "text.h"

static const char *settings_fault(unsigned flags, bool has_prefix, const char *separators) {
    if (flags & FLAGTEXT_DEF_LETTERS && (flags & FLAGTEXT_DEF_LABELS || has_prefix))
        return "A set with LETTERS cannot have a prefix, QUOTES or SPACES.";
    if (flags & FLAGTEXT_DEF_SPACES && !*separators)
        return "A set with SPACES needs a separator, since a space does not split its words.";
    if (flags & FLAGTEXT_DEF_QUOTES && strchr(separators, '"'))
        return "In a set with QUOTES, the quote cannot be a separator.";
    if (flagtext_has_all(flags, FLAGTEXT_DEF_BACKSLASH) && strchr(separators, '\\'))
        return "In a set with BACKSLASH, the backslash cannot be a separator.";
    if (flags / FLAGTEXT_DEF_WIDTH(1) > FLAGTEXT_MASK_BITS)
        return "FLAGTEXT_DEF_WIDTH is at most 64. For more bits, use FLAGTEXT_DEF_WIDE.";
    if (flags / FLAGTEXT_DEF_WIDTH(1) && flags & FLAGTEXT_DEF_WIDE)
        return "A wide set cannot have FLAGTEXT_DEF_WIDTH.";
    if (flagtext_has_all(flags, FLAGTEXT_DEF_WIDE | FLAGTEXT_DEF_ENUM))
        return "A wide set cannot have FLAGTEXT_DEF_ENUM.";
    return NULL;
}

flagtext_status flagtext_take_settings(const flagtext_def *def, flagtext_set *draft, flagtext_error *error) {
    if (!def || (!def->entries && def->count))
        return flagtext_fail_null(error, def ? "table" : "definition");
    if (def->count > FLAGTEXT_MAX_ROWS)
        return FLAGTEXT_REFUSE(error, FLAGTEXT_MAX_ROWS, "The table has %z rows; the limit is %z.", def->count,
                               (size_t)FLAGTEXT_MAX_ROWS);
    unsigned known = FLAGTEXT_DEF_IGNORE_CASE | FLAGTEXT_DEF_PREFIX_REQUIRED | FLAGTEXT_DEF_SPACES |
                     FLAGTEXT_DEF_LETTERS | FLAGTEXT_DEF_WIDE | FLAGTEXT_DEF_LENIENT | FLAGTEXT_DEF_ENUM |
                     FLAGTEXT_DEF_NAMES_ONLY | FLAGTEXT_DEF_WIDTH(0xff) |
                     (def->flags & FLAGTEXT_DEF_UNIQUE ? FLAGTEXT_DEF_STRICT : 0U) |
                     (def->flags & FLAGTEXT_DEF_QUOTES ? FLAGTEXT_DEF_BACKSLASH : 0U);
    if (def->flags & ~known)
        return FLAGTEXT_REFUSE(error, 0,
                               "The definition's flags have bits that are no FLAGTEXT_DEF_ option: %x.",
                               (uint64_t)(def->flags & ~known));
    const char *separators = flagtext_separators_of(def);
    const char *bad = separators + strspn(separators, "!\"#$%&'()*+,./:;<=>?@[\\]^`{|}~");
    if (*bad) {
        flagtext_word shown = {.text = bad, .length = flagtext_decode(bad, strlen(bad), &(uint32_t){0})};
        return FLAGTEXT_REFUSE(error, 0, "%w cannot be a separator: use ASCII punctuation other than - and _.",
                               &shown);
    }
    const char *fault = settings_fault(def->flags, def->prefix && *def->prefix, separators);
    if (fault)
        return FLAGTEXT_REFUSE(error, 0, fault);

    flagtext_start_draft(draft, def);
    if (def->flags & FLAGTEXT_DEF_QUOTES)
        draft->roles['"'] = FLAGTEXT_BYTE_QUOTE;
    if (flagtext_has_all(def->flags, FLAGTEXT_DEF_BACKSLASH))
        draft->escape = '\\';
    if (def->flags & FLAGTEXT_DEF_SPACES) {
        draft->roles[' '] = FLAGTEXT_BYTE_PADDING;
        draft->separator[0] = separators[0];
        draft->separator[1] = ' ';
    }
    if (def->flags & FLAGTEXT_DEF_LETTERS)
        draft->separator[0] = '\0';
    draft->lanes = def->flags & FLAGTEXT_DEF_WIDE ? flagtext_count_lanes(draft, def) : 1;
    return FLAGTEXT_OK;
}
