/* The general loop: it adds up a scanner's words into an edit, lane by lane. Every parser ends up here unless
 * the fast path has done its job, so errors and callbacks have this one source. */
#include "internal.h"

typedef struct job_state {
    const flagtext_set *set;
    unsigned flags;
    flagtext_scanner scanner;
    flagtext_use use;
    flagtext_edit *sum;
    size_t lanes;
    bool must_agree; /* else the last mention of a bit wins */
    flagtext_tally tally;
} job_state;

flagtext_status flagtext_check_job(const flagtext_job *job, flagtext_error *error) {
    if (job->size && !job->input)
        return flagtext_fail_null(error, job->kind & FLAGTEXT_SCAN_TAGS ? "array of tags" : "text");
    unsigned flags = flagtext_flags_of(job->options);
    bool is_edit = job->kind & FLAGTEXT_SCAN_EDIT;
    unsigned unknown = flags & ~(unsigned)(is_edit ? FLAGTEXT_EDIT_OPTIONS : FLAGTEXT_MASK_OPTIONS);
    if (unknown)
        return flagtext_fail(error, FLAGTEXT_ERR_ARGUMENT, NULL,
                             "The options have bits that are no FLAGTEXT_PARSE_%s option: %x.",
                             is_edit ? " or FLAGTEXT_EDIT_" : "", (uint64_t)unknown);
    if (flags & FLAGTEXT_EDIT_NEGATIONS && flags & FLAGTEXT_EDIT_EXCEPT)
        return flagtext_fail(error, FLAGTEXT_ERR_ARGUMENT, NULL,
                             "The options NEGATIONS and EXCEPT give ! different meanings: choose one.");
    return FLAGTEXT_OK;
}

static inline flagtext_status add_effect(job_state *job, size_t lane, flagtext_edit effect,
                                         flagtext_error *error) {
    flagtext_edit before = job->sum[lane];
    job->sum[lane] = flagtext_then(before, effect);
    return job->must_agree
               ? flagtext_tally_word(job->set, &job->tally, before, &job->scanner.word, effect, error)
               : FLAGTEXT_OK;
}

static flagtext_status add_member(job_state *job, flagtext_error *error) {
    const flagtext_set *set = job->set;
    const flagtext_word *word = &job->scanner.word;
    const flagtext_record *record = &set->records[job->scanner.member->index];
    if (job->use.off && !flagtext_allows(set, &record->member, job->use)) {
        const flagtext_group *group = flagtext_group_with(set, record->member.scope);
        return flagtext_fail(error, FLAGTEXT_ERR_CONFLICT, word,
                             group ? "%w cannot be turned off: choose another %s instead."
                                   : "%w cannot be turned off: turn another %s on instead.",
                             word, group ? group->first->group : set->noun);
    }
    flagtext_status status = FLAGTEXT_OK;
    for (size_t lane = 0; !status && lane < job->lanes; lane++)
        status = add_effect(job, lane, flagtext_effect(set, record, job->use, lane), error);
    return status;
}

/* Returns FLAGTEXT_ERR_UNKNOWN_WORD without a message, since the word may yet be skipped. */
static flagtext_status add_number(job_state *job, flagtext_error *error) {
    const flagtext_set *set = job->set;
    const flagtext_word *word = &job->scanner.word;
    uint64_t value[FLAGTEXT_MAX_LANES];
    flagtext_status status = flagtext_read_number((flagtext_span){word->text, word->length}, value, job->lanes);
    if (status == FLAGTEXT_ERR_BAD_NUMBER)
        return flagtext_fail(error, status, word, "The number %w does not fit in %z bits.", word,
                             64 * job->lanes);
    for (size_t lane = 0; !status && lane < job->lanes; lane++) {
        uint64_t unknown = value[lane] & ~(lane < set->lanes ? set->known[lane] : 0);
        if (unknown && !(job->flags & FLAGTEXT_PARSE_ANY_BITS))
            return flagtext_fail(error, FLAGTEXT_ERR_UNKNOWN_BITS, word,
                                 lane ? "The number %w has bits that no %s names: %x << %z."
                                      : "The number %w has bits that no %s names: %x.",
                                 word, set->noun, unknown, 64 * lane);
        uint64_t scope = flagtext_widen(set, value[lane]);
        status = add_effect(job, lane, flagtext_giving(job->use.off ? 0 : value[lane], scope), error);
    }
    return status;
}

static flagtext_status meet_unknown(const job_state *job, const flagtext_options *options,
                                    flagtext_error *error) {
    const flagtext_word *word = &job->scanner.word;
    const flagtext_scan_state_ *scan = &job->scanner.private_;
    if (!word->text)
        return scan->flags & FLAGTEXT_SCAN_SKIP_NULL
                   ? FLAGTEXT_OK
                   : flagtext_fail(error, FLAGTEXT_ERR_ARGUMENT, word, "The tag at index %z is NULL.",
                                   word->index);
    if (options && options->on_unknown)
        options->on_unknown(word, options->context);
    if (scan->form == FLAGTEXT_WORD_OPEN_QUOTE)
        return flagtext_fail(error, FLAGTEXT_ERR_UNKNOWN_WORD, word, "Unknown %s %w! A quote is left open.",
                             job->set->noun, word);
    if (job->flags & FLAGTEXT_PARSE_SKIP_UNKNOWN)
        return FLAGTEXT_OK;
    return flagtext_fail_unknown(error, job->set, word,
                                 !(scan->flags & FLAGTEXT_SCAN_TAGS) && scan->form != FLAGTEXT_WORD_QUOTED);
}

static void start_afresh(job_state *job) {
    for (size_t lane = 0; lane < job->lanes; lane++) {
        job->sum[lane] = flagtext_giving(job->set->blank, UINT64_MAX);
        if (job->scanner.private_.restart == FLAGTEXT_FROM_EVERY_FLAG)
            job->sum[lane] = flagtext_then(job->sum[lane], flagtext_every_flag(job->set, lane));
    }
}

flagtext_status flagtext_run_job(const flagtext_job *job, flagtext_edit *sum, size_t lanes,
                                 flagtext_error *error) {
    job_state state; /* filled field by field, to spare the tally */
    state.set = job->set;
    state.flags = flagtext_flags_of(job->options);
    state.use.in_edit = job->kind & FLAGTEXT_SCAN_EDIT;
    state.sum = sum;
    state.lanes = lanes;
    state.must_agree =
        job->set->contested_bits && !state.use.in_edit && !(state.flags & FLAGTEXT_PARSE_LAST_WINS);
    for (size_t lane = 0; lane < lanes; lane++)
        sum[lane] = (flagtext_edit){0, 0};
    flagtext_scanner *scanner = &state.scanner;
    flagtext_start_scan(scanner, job->set, job->input, job->size, state.flags | job->kind);
    scanner->private_.at += job->start;

    for (;;) {
        bool more = flagtext_next(scanner);
        if (scanner->private_.restart)
            start_afresh(&state);
        if (!more)
            return flagtext_succeed(error);
        state.use.off = job->off || scanner->word.sign == '-';
        flagtext_status status = scanner->member ? add_member(&state, error)
                                 : scanner->private_.form == FLAGTEXT_WORD_MAYBE_NUMBER
                                     ? add_number(&state, error)
                                     : FLAGTEXT_ERR_UNKNOWN_WORD;
        if (status == FLAGTEXT_ERR_UNKNOWN_WORD)
            status = meet_unknown(&state, job->options, error);
        if (status)
            return status;
    }
}
