/* The 64-bit parsers. Each tries the fast path where it may, and then the general loop. A mask is the edit
 * that its words add up to, applied to the blank. */
#include "fast.h"
#include "parse_loop.h"

static bool ignores_misses(const flagtext_options *options) {
    return flagtext_flags_of(options) & FLAGTEXT_PARSE_SKIP_UNKNOWN && flagtext_may_skip_unseen(options);
}

FAST_INLINE flagtext_status finish_mask(flagtext_edit fast, const flagtext_set *set, const void *input,
                                        size_t size, const flagtext_options *options, unsigned kind,
                                        uint64_t *mask, flagtext_error *error) {
    if (FAST_GAVE_UP(fast) || !mask)
        return flagtext_run(&(flagtext_request){set, input, size, options, .kind = kind}, mask, NULL, error);
    *mask = flagtext_apply(fast, set->blank);
    return flagtext_succeed(error);
}

flagtext_status flagtext_parse(const flagtext_set *set, const char *text, uint64_t *mask,
                               flagtext_error *error) {
    if (!text)
        return flagtext_fail_null(error, "text");
    size_t length = strlen(text);
    return finish_mask(flagtext_fast_text(set, FAST_STRICT, text, length, NULL), set, text, length, NULL, 0,
                       mask, error);
}

flagtext_status flagtext_parse_n(const flagtext_set *set, const char *text, size_t length,
                                 const flagtext_options *options, uint64_t *mask, flagtext_error *error) {
    flagtext_edit fast = !text || !flagtext_suits_fast(options) ? FAST_GIVE_UP
                         : ignores_misses(options) ? flagtext_fast_text(set, FAST_SKIP, text, length, NULL)
                                                   : flagtext_fast_text(set, FAST_STRICT, text, length, NULL);
    return finish_mask(fast, set, text, length, options, 0, mask, error);
}

flagtext_status flagtext_parse_tags(const flagtext_set *set, const char *const *tags, size_t count,
                                    const flagtext_options *options, uint64_t *mask, flagtext_error *error) {
    flagtext_edit fast = tags && flagtext_suits_fast(options)
                             ? flagtext_fast_tags(set, tags, count, ignores_misses(options))
                             : FAST_GIVE_UP;
    return finish_mask(fast, set, tags, count, options, FLAGTEXT_SCAN_TAGS, mask, error);
}

uint64_t flagtext_from_tags(const flagtext_set *set, const char *const *tags, size_t count) {
    static const flagtext_options skip = {.flags = FLAGTEXT_PARSE_SKIP_UNKNOWN | FLAGTEXT_PARSE_LAST_WINS};
    flagtext_edit fast = tags ? flagtext_fast_tags(set, tags, count, true) : FAST_GIVE_UP;
    if (!FAST_GAVE_UP(fast))
        return flagtext_apply(fast, set->blank);
    uint64_t mask;
    flagtext_request request = {set, tags, count, &skip, .kind = FLAGTEXT_SCAN_TAGS, .skip_null = true};
    return flagtext_run(&request, &mask, NULL, NULL) ? flagtext_blank(set) : mask;
}

flagtext_status flagtext_parse_edit(const flagtext_set *set, const char *text, size_t length,
                                    const flagtext_options *options, flagtext_edit *edit,
                                    flagtext_error *error) {
    flagtext_edit fast = text && edit && flagtext_suits_fast(options)
                             ? flagtext_fast_text(set, FAST_EDIT, text, length, NULL)
                             : FAST_GIVE_UP;
    if (FAST_GAVE_UP(fast))
        return flagtext_run(&(flagtext_request){set, text, length, options, .kind = FLAGTEXT_SCAN_EDIT}, NULL,
                            edit, error);
    *edit = fast;
    return flagtext_succeed(error);
}

flagtext_status flagtext_parse_edit_tags(const flagtext_set *set, const char *const *tags, size_t count,
                                         const flagtext_options *options, flagtext_edit *edit,
                                         flagtext_error *error) {
    flagtext_request request = {set, tags, count, options, .kind = FLAGTEXT_SCAN_EDIT | FLAGTEXT_SCAN_TAGS};
    return flagtext_run(&request, NULL, edit, error);
}
