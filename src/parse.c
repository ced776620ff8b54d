/* Words -> mask or edit: one general loop for text and tags, with the fast path tried first. */
#include "internal.h"

#include <string.h>

typedef struct parse_job {
    const flagtext_set *set;
    const char *text;        /* one of these two is the input, */
    const char *const *tags; /* of `size` bytes or tags */
    size_t size;
    const flagtext_options *options;
    bool is_tags, is_edit, skip_null;
} parse_job;

static const unsigned number_options = FLAGTEXT_PARSE_NUMBERS | FLAGTEXT_PARSE_ANY_BITS;
static const unsigned all_options =
    FLAGTEXT_PARSE_SKIP_UNKNOWN | FLAGTEXT_PARSE_NUMBERS | FLAGTEXT_PARSE_ANY_BITS | FLAGTEXT_PARSE_LAST_WINS;

static unsigned flags_of(const flagtext_options *options) {
    return options ? options->flags : 0;
}

/* A NULL tag gives a word whose text is NULL. */
static bool next_input(const parse_job *job, size_t *at, flagtext_word *word) {
    if (!job->is_tags)
        return flagtext_next_word(&job->set->splitter, (flagtext_span){job->text, job->size}, at, word);
    if (*at == job->size)
        return false;
    word->text = job->tags[(*at)++];
    word->length = word->text ? strlen(word->text) : 0;
    word->offset = 0;
    return true;
}

static void take_sign(flagtext_word *word) {
    word->sign = '+';
    if (word->length > 1 && (word->text[0] == '+' || word->text[0] == '-')) {
        word->sign = *word->text++;
        word->offset++;
        word->length--;
    }
}

static flagtext_status take_bits(const parse_job *job, flagtext_tally *tally, const flagtext_word *word,
                                 uint64_t value, uint64_t scope, flagtext_error *error) {
    if (!job->is_edit && !(flags_of(job->options) & FLAGTEXT_PARSE_LAST_WINS))
        return flagtext_tally_add(job->set, tally, word, value, scope, error);
    flagtext_tally_replace(tally, word->sign == '-' ? 0 : value, scope);
    return FLAGTEXT_OK;
}

static flagtext_status take_member(const parse_job *job, flagtext_tally *tally, const flagtext_word *word,
                                   const flagtext_member *member, flagtext_error *error) {
    if (word->sign == '-' && !flagtext_can_turn_off(job->set, member)) {
        if (!member->scope)
            return flagtext_fail(error, FLAGTEXT_ERR_CONFLICT, word,
                                 "%w cannot be turned off: turn another %s on instead.", word, job->set->noun);
        const flagtext_group *group = job->set->groups;
        while (!(group->bits & member->scope))
            group++;
        return flagtext_fail(error, FLAGTEXT_ERR_CONFLICT, word,
                             "%w cannot be turned off: choose another %s instead.", word, group->first->group);
    }
    uint64_t scope = job->is_edit && !member->scope ? UINT64_MAX : member->scope;
    return take_bits(job, tally, word, member->value, scope, error);
}

/* Returns FLAGTEXT_ERR_UNKNOWN_WORD without a message, since the caller may skip the word. */
static flagtext_status take_word(const parse_job *job, flagtext_tally *tally, const flagtext_word *word,
                                 flagtext_error *error) {
    const flagtext_set *set = job->set;
    flagtext_span span = {word->text, word->length};
    const flagtext_record *record = flagtext_lookup_word(set, span);
    if (record)
        return take_member(job, tally, word, &record->member, error);
    if (!(flags_of(job->options) & number_options))
        return FLAGTEXT_ERR_UNKNOWN_WORD;

    uint64_t value;
    flagtext_status status = flagtext_read_number(span, &value);
    if (status == FLAGTEXT_ERR_BAD_NUMBER)
        return flagtext_fail(error, status, word, "The number %w does not fit in 64 bits.", word);
    if (status)
        return status;
    if (value & ~set->known_bits && !(flags_of(job->options) & FLAGTEXT_PARSE_ANY_BITS))
        return flagtext_fail(error, FLAGTEXT_ERR_UNKNOWN_BITS, word,
                             "The number %w has bits that no %s names: %x.", word, set->noun,
                             value & ~set->known_bits);
    return take_bits(job, tally, word, value, flagtext_widen(set, value), error);
}

/* On success, stores the bits that the words turn on in `*on` and, for an edit, those they turn off. */
static flagtext_status run_job(const parse_job *job, uint64_t *on, uint64_t *off, flagtext_error *error) {
    if (!job->set || !on)
        return flagtext_fail_null(error, job->set ? "result" : "set");
    if (job->size && !job->text && !job->tags)
        return flagtext_fail_null(error, job->is_tags ? "array of tags" : "text");
    unsigned unknown = flags_of(job->options) & ~all_options;
    if (unknown)
        return flagtext_fail(error, FLAGTEXT_ERR_ARGUMENT, NULL,
                             "The options have bits that are no FLAGTEXT_PARSE_ option: %x.",
                             (uint64_t)unknown);

    flagtext_tally tally;
    tally.mask = tally.decided = 0;
    flagtext_word word = {.index = 0};
    for (size_t at = 0; next_input(job, &at, &word); word.index++) {
        if (!word.text && job->skip_null)
            continue;
        if (!word.text)
            return flagtext_fail(error, FLAGTEXT_ERR_ARGUMENT, &word, "The tag at index %z is NULL.",
                                 word.index);
        if (job->is_edit)
            take_sign(&word);
        flagtext_status status = take_word(job, &tally, &word, error);
        if (status == FLAGTEXT_ERR_UNKNOWN_WORD) {
            if (job->options && job->options->on_unknown)
                job->options->on_unknown(&word, job->options->context);
            if (!(flags_of(job->options) & FLAGTEXT_PARSE_SKIP_UNKNOWN))
                return flagtext_fail_unknown(error, job->set, &word);
        } else if (status) {
            return status;
        }
    }
    *on = tally.mask;
    if (off)
        *off = tally.decided & ~tally.mask;
    return flagtext_succeed(error);
}

/* Whether the fast path may be tried. */
static bool is_well_formed(const flagtext_set *set, const void *input, const flagtext_options *options,
                           const uint64_t *mask) {
    return set && input && mask && !(flags_of(options) & ~all_options);
}

static inline flagtext_status parse_text(const flagtext_set *set, const char *text, size_t length,
                                         const flagtext_options *options, uint64_t *mask,
                                         flagtext_error *error) {
    if (is_well_formed(set, text, options, mask) && flagtext_fast_text(set, text, length, mask))
        return flagtext_succeed(error);
    parse_job job = {set, text, NULL, length, options, .is_tags = false};
    return run_job(&job, mask, NULL, error);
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
    unsigned flags = flags_of(options);
    bool ignore_misses =
        flags & FLAGTEXT_PARSE_SKIP_UNKNOWN && !(flags & number_options) && !options->on_unknown;
    if (is_well_formed(set, tags, options, mask) && flagtext_fast_tags(set, tags, count, ignore_misses, mask))
        return flagtext_succeed(error);
    parse_job job = {set, NULL, tags, count, options, .is_tags = true};
    return run_job(&job, mask, NULL, error);
}

uint64_t flagtext_from_tags(const flagtext_set *set, const char *const *tags, size_t count) {
    static const flagtext_options lenient = {.flags = FLAGTEXT_PARSE_SKIP_UNKNOWN | FLAGTEXT_PARSE_LAST_WINS};
    uint64_t mask = 0;
    if (set && tags && !flagtext_fast_tags(set, tags, count, true, &mask))
        run_job(&(parse_job){set, NULL, tags, count, &lenient, .is_tags = true, .skip_null = true}, &mask, NULL,
                NULL);
    return mask;
}

flagtext_status flagtext_parse_edit(const flagtext_set *set, const char *text, size_t length,
                                    const flagtext_options *options, flagtext_edit *edit,
                                    flagtext_error *error) {
    parse_job job = {set, text, NULL, length, options, .is_edit = true};
    return edit ? run_job(&job, &edit->set, &edit->clear, error) : flagtext_fail_null(error, "result");
}

flagtext_status flagtext_parse_edit_tags(const flagtext_set *set, const char *const *tags, size_t count,
                                         const flagtext_options *options, flagtext_edit *edit,
                                         flagtext_error *error) {
    parse_job job = {set, NULL, tags, count, options, .is_tags = true, .is_edit = true};
    return edit ? run_job(&job, &edit->set, &edit->clear, error) : flagtext_fail_null(error, "result");
}
