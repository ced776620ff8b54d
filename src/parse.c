/* The 64-bit parsers. Each tries the fast path where it may, and then the general loop. A mask is the edit
 * that its words add up to, applied to the blank. */
#include "fast.h"
#include "loop.h"
#include "text.h"

static flagtext_status parse_to_edit(const flagtext_request *request, flagtext_edit *edit,
                                     flagtext_error *error) {
    flagtext_edit sum;
    flagtext_status status = flagtext_check_one_lane(request->set, edit, error);
    if (!status)
        status = flagtext_check_request(request, error);
    if (!status)
        status = flagtext_run_request(request, &sum, 1, error);
    if (!status)
        *edit = flagtext_restrict(sum, request->set->field);
    return status;
}

static flagtext_status parse_to_mask(const flagtext_request *request, uint64_t *mask, flagtext_error *error) {
    flagtext_edit sum = {0, 0};
    flagtext_status status = parse_to_edit(request, mask ? &sum : NULL, error);
    if (!status)
        *mask = flagtext_apply(sum, request->set->blank);
    return status;
}

/* Whether a word that is no name has no effect at all. */
static bool ignores_misses(const flagtext_options *options) {
    unsigned flags = flagtext_flags_of(options);
    return flags & FLAGTEXT_PARSE_SKIP_UNKNOWN && !(flags & FLAGTEXT_NUMBER_OPTIONS) && !options->on_unknown;
}

static inline bool parse_fast(const flagtext_set *set, const char *text, size_t length,
                              const flagtext_options *options, uint64_t *mask) {
    if (!ignores_misses(options))
        return flagtext_fast_text(set, FAST_STRICT, text, length, mask);
    flagtext_edit names;
    if (!flagtext_fast_text(set, FAST_SKIP, text, length, &names))
        return false;
    *mask = mask_after(names, set->blank);
    return true;
}

static inline flagtext_status parse_text(const flagtext_set *set, const char *text, size_t length,
                                         const flagtext_options *options, uint64_t *mask,
                                         flagtext_error *error) {
    if (text && mask && flagtext_suits_fast(options) && parse_fast(set, text, length, options, mask))
        return flagtext_succeed(error);
    return parse_to_mask(&(flagtext_request){set, text, length, options, .kind = 0}, mask, error);
}

flagtext_status flagtext_parse(const flagtext_set *set, const char *text, uint64_t *mask,
                               flagtext_error *error) {
    return text ? parse_text(set, text, strlen(text), NULL, mask, error) : flagtext_fail_null(error, "text");
}

flagtext_status flagtext_parse_n(const flagtext_set *set, const char *text, size_t length,
                                 const flagtext_options *options, uint64_t *mask, flagtext_error *error) {
    return parse_text(set, text, length, options, mask, error);
}

flagtext_status flagtext_parse_tags(const flagtext_set *set, const char *const *tags, size_t count,
                                    const flagtext_options *options, uint64_t *mask, flagtext_error *error) {
    if (tags && mask && flagtext_suits_fast(options) &&
        flagtext_fast_tags(set, tags, count, ignores_misses(options), mask))
        return flagtext_succeed(error);
    return parse_to_mask(&(flagtext_request){set, tags, count, options, .kind = FLAGTEXT_SCAN_TAGS}, mask,
                         error);
}

uint64_t flagtext_from_tags(const flagtext_set *set, const char *const *tags, size_t count) {
    static const flagtext_options lenient = {.flags = FLAGTEXT_PARSE_SKIP_UNKNOWN | FLAGTEXT_PARSE_LAST_WINS};
    uint64_t mask;
    if (tags && flagtext_fast_tags(set, tags, count, true, &mask))
        return mask;
    flagtext_request request = {set, tags, count, &lenient, .kind = FLAGTEXT_SCAN_TAGS, .skip_null = true};
    return parse_to_mask(&request, &mask, NULL) ? flagtext_blank(set) : mask;
}

flagtext_status flagtext_parse_edit(const flagtext_set *set, const char *text, size_t length,
                                    const flagtext_options *options, flagtext_edit *edit,
                                    flagtext_error *error) {
    if (text && edit && flagtext_suits_fast(options) && flagtext_fast_text(set, FAST_EDIT, text, length, edit))
        return flagtext_succeed(error);
    return parse_to_edit(&(flagtext_request){set, text, length, options, .kind = FLAGTEXT_SCAN_EDIT}, edit,
                         error);
}

flagtext_status flagtext_parse_edit_tags(const flagtext_set *set, const char *const *tags, size_t count,
                                         const flagtext_options *options, flagtext_edit *edit,
                                         flagtext_error *error) {
    flagtext_request request = {set, tags, count, options, .kind = FLAGTEXT_SCAN_EDIT | FLAGTEXT_SCAN_TAGS};
    return parse_to_edit(&request, edit, error);
}

const flagtext_member *flagtext_find(const flagtext_set *set, const char *word, size_t length,
                                     flagtext_error *error) {
    if (!set || (!word && length)) {
        flagtext_fail_null(error, set ? "word" : "set");
        return NULL;
    }
    flagtext_span span = {word ? word : "", length};
    const flagtext_record *record = flagtext_lookup_word(set, span);
    if (!record) {
        flagtext_fail_unknown(error, set, &(flagtext_word){.text = span.text, .length = length},
                              FLAGTEXT_WORD_PLAIN, (flagtext_span){NULL, 0});
        return NULL;
    }
    flagtext_succeed(error);
    return &record->member;
}
