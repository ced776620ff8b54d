/* Holds the fast path against the general loop, which is all that a copy of the set without its tables has. */
#include "../../src/set.h"
#include "rules.h"

#include <flagtext/wide.h>
#include <stdlib.h>
#include <string.h>

bool is_enum(const flagtext_set *set) {
    return set->flags & FLAGTEXT_DEF_ENUM;
}

bool is_names_only(const flagtext_set *set) {
    return set->flags & FLAGTEXT_DEF_NAMES_ONLY;
}

enum { AS_MASK, AS_EDIT, AS_WIDE, AS_TAGS };

typedef struct parse_outcome {
    flagtext_status status;
    flagtext_edit edit;
    uint64_t mask[FLAGTEXT_MAX_LANES + 1];
    size_t unknown_words;
} parse_outcome;

static void count_word(const flagtext_word *word, void *count) {
    (void)word;
    ++*(size_t *)count;
}

static void parse_as(int how, const flagtext_set *set, const void *input, size_t size, unsigned flags,
                     bool listen, parse_outcome *out, flagtext_error *error) {
    memset(out, 0x55, sizeof *out);
    flagtext_options options = {flags, listen ? count_word : NULL, &out->unknown_words};
    size_t lanes = flagtext_lanes(set) + size % 2;
    out->status = how == AS_MASK   ? flagtext_parse_n(set, input, size, &options, out->mask, error)
                  : how == AS_EDIT ? flagtext_parse_edit(set, input, size, &options, &out->edit, error)
                  : how == AS_WIDE ? flagtext_wide_parse(set, input, size, &options, out->mask, lanes, error)
                                   : flagtext_parse_tags(set, input, size, &options, out->mask, error);
    if (how == AS_TAGS)
        out->mask[1] = flagtext_from_tags(set, input, size);
}

/* Messages come from the general loop either way, so only a success is asked for its error. */
static bool paths_agree(int how, const flagtext_set *set, const void *input, size_t size, unsigned flags) {
    flagtext_set without_tables = *set;
    without_tables.fast = NULL;
    for (int listen = 0; listen <= !!(flags & FLAGTEXT_PARSE_SKIP_UNKNOWN); listen++) {
        parse_outcome fast;
        parse_outcome general;
        flagtext_error error = {FLAGTEXT_ERR_ARGUMENT, .index = 1, .message = "stale"};
        parse_as(how, &without_tables, input, size, flags, listen, &general, NULL);
        parse_as(how, set, input, size, flags, listen, &fast, general.status ? NULL : &error);
        if (fast.status != general.status ||
            (!fast.status && (error.status || error.index || *error.message)) ||
            fast.edit.set != general.edit.set || fast.edit.clear != general.edit.clear ||
            memcmp(fast.mask, general.mask, sizeof fast.mask) != 0 ||
            fast.unknown_words != general.unknown_words)
            return false;
    }
    return true;
}

/* The text is copied into a block of its exact size, where a sanitizer sees any read outside it. */
const char *fast_text_fault(const flagtext_set *set, const char *text, size_t length, unsigned flags) {
    char *exact = memcpy(malloc(length ? length : 1), text, length);
    const char *fault = !paths_agree(AS_MASK, set, exact, length, flags)   ? "the fast path differs"
                        : !paths_agree(AS_EDIT, set, exact, length, flags) ? "the fast path differs for an edit"
                        : !paths_agree(AS_WIDE, set, exact, length, flags)
                            ? "the fast path differs for a wide mask"
                            : NULL;
    free(exact);
    return fault;
}

const char *fast_tags_fault(const flagtext_set *set, const char *const *tags, size_t count, unsigned flags) {
    return paths_agree(AS_TAGS, set, tags, count, flags) ? NULL : "the fast path differs for tags";
}
