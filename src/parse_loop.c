/* The general loop: it adds up a scanner's words into an edit, lane by lane. Every parser ends up here unless
 * the fast path has done its job, so errors and callbacks have this one source. */
#include "parse_loop.h"
#include "text.h"

typedef struct loop_state {
    const flagtext_set *set;
    unsigned flags;
    flagtext_scanner scanner;
    flagtext_use use;
    flagtext_edit *sum;
    size_t lanes;
    bool must_agree;  /* else the last mention of a bit wins */
    bool must_choose; /* the words stand for the whole value of a plain enum */
    flagtext_tally tally;
} loop_state;

flagtext_status flagtext_check_request(const flagtext_request *request, const void *result,
                                       flagtext_error *error) {
    if (!request->lanes && flagtext_check_one_lane(request->set, result, error))
        return FLAGTEXT_ERR_ARGUMENT;
    if (!result)
        return flagtext_fail_null(error, "result");
    if (request->size && !request->input)
        return flagtext_fail_null(error, request->kind & FLAGTEXT_SCAN_TAGS ? "array of tags" : "text");
    unsigned flags = flagtext_flags_of(request->options);
    bool is_edit = request->kind & FLAGTEXT_SCAN_EDIT;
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

flagtext_status flagtext_tally_word(const flagtext_set *set, flagtext_tally tally, flagtext_edit sum,
                                    const flagtext_word *word, flagtext_edit effect, flagtext_error *error) {
    uint64_t fresh = (effect.set | effect.clear) & ~(sum.set | sum.clear) & set->contested_bits;
    for (; fresh; fresh &= fresh - 1)
        tally[flagtext_lowest_bit(fresh)] = (flagtext_span){word->text, word->length};

    uint64_t clash = flagtext_clash(sum, effect);
    if (!clash)
        return FLAGTEXT_OK;
    const flagtext_group *group = flagtext_group_with(set, clash);
    flagtext_span other = tally[flagtext_lowest_bit(group ? clash & group->bits : clash)];
    return flagtext_fail(error, FLAGTEXT_ERR_CONFLICT, word,
                         group ? "%w conflicts with %w: choose one %s." : "%w conflicts with %w.", word,
                         &(flagtext_word){.text = other.text, .length = other.length},
                         group ? group->name : NULL);
}

static inline flagtext_status add_effect(loop_state *loop, size_t lane, flagtext_edit effect,
                                         flagtext_error *error) {
    flagtext_edit before = loop->sum[lane];
    loop->sum[lane] = flagtext_then(before, effect);
    return loop->must_agree
               ? flagtext_tally_word(loop->set, loop->tally, before, &loop->scanner.word, effect, error)
               : FLAGTEXT_OK;
}

/* For a use that is not allowed, of a word with this scope. */
static flagtext_status refuse_sign(const loop_state *loop, uint64_t scope, flagtext_error *error) {
    const flagtext_group *group = flagtext_group_with(loop->set, scope);
    const char *format = loop->use.off ? group ? "%w cannot be turned off: choose another %s instead."
                                               : "%w cannot be turned off: turn another %s on instead."
                         : group       ? "%w cannot be added: write it with no sign to replace the %s."
                                       : "%w cannot be added: write it with no sign to turn every %s off.";
    return flagtext_fail(error, FLAGTEXT_ERR_CONFLICT, &loop->scanner.word, format, &loop->scanner.word,
                         group ? group->name : loop->set->noun);
}

static flagtext_status add_member(loop_state *loop, flagtext_error *error) {
    const flagtext_set *set = loop->set;
    const flagtext_record *record = &set->records[loop->scanner.member->index];
    if (!flagtext_allows(set, &record->member, loop->use))
        return record->just_zero
                   ? flagtext_fail(error, FLAGTEXT_ERR_CONFLICT, &loop->scanner.word,
                                   "%w is 0, so an edit cannot turn it on or off.", &loop->scanner.word)
                   : refuse_sign(loop, record->member.scope, error);
    flagtext_status status = FLAGTEXT_OK;
    for (size_t lane = 0; !status && lane < loop->lanes; lane++)
        status = add_effect(loop, lane, flagtext_effect(set, record, loop->use, lane), error);
    return status;
}

/* In a plain enum, a number is a choice like any other. */
static flagtext_status add_value(loop_state *loop, uint64_t value, flagtext_error *error) {
    const flagtext_set *set = loop->set;
    const flagtext_word *word = &loop->scanner.word;
    if (loop->use.off || loop->use.signed_word)
        return refuse_sign(loop, set->field, error);
    if (!(loop->flags & FLAGTEXT_PARSE_ANY_BITS) && !flagtext_find_value(set, value))
        return flagtext_fail(error, FLAGTEXT_ERR_UNKNOWN_BITS, word, "The number %w is no %s.", word,
                             set->noun);
    return add_effect(loop, 0, flagtext_giving(value, set->field), error);
}

/* Returns FLAGTEXT_ERR_UNKNOWN_WORD without a message, since the word may yet be skipped. */
static flagtext_status add_number(loop_state *loop, flagtext_error *error) {
    const flagtext_set *set = loop->set;
    const flagtext_word *word = &loop->scanner.word;
    uint64_t value[FLAGTEXT_MAX_LANES];
    flagtext_status status = flagtext_read_number(set, (flagtext_span){word->text, word->length},
                                                  loop->use.in_edit, value, loop->lanes);
    if (status == FLAGTEXT_ERR_BAD_NUMBER)
        return flagtext_fail(error, status, word, "The number %w does not fit in %z bits.", word,
                             set->width ? set->width : 64 * loop->lanes);
    if (!status && set->flags & FLAGTEXT_DEF_ENUM)
        return add_value(loop, value[0], error);
    for (size_t lane = 0; !status && lane < loop->lanes; lane++) {
        uint64_t unknown = value[lane] & ~(lane < set->lanes ? set->known[lane] : 0);
        if (unknown && !(loop->flags & FLAGTEXT_PARSE_ANY_BITS))
            return flagtext_fail(error, FLAGTEXT_ERR_UNKNOWN_BITS, word,
                                 lane ? "The number %w has bits that no %s names: %x << %z."
                                      : "The number %w has bits that no %s names: %x.",
                                 word, set->noun, unknown, 64 * lane);
        uint64_t scope = flagtext_whole_groups(set, value[lane]);
        status = add_effect(loop, lane, flagtext_giving(loop->use.off ? 0 : value[lane], scope), error);
    }
    return status;
}

static flagtext_status meet_unknown(const flagtext_request *request, const flagtext_word *word,
                                    flagtext_form form, flagtext_error *error) {
    const flagtext_options *options = request->options;
    if (form == FLAGTEXT_WORD_NULL_TAG)
        return request->skip_null ? FLAGTEXT_OK
                                  : flagtext_fail(error, FLAGTEXT_ERR_ARGUMENT, word,
                                                  "The tag at index %z is NULL.", word->index);
    if (options && options->on_unknown)
        options->on_unknown(word, options->context);
    if (request->keywords && (form == FLAGTEXT_WORD_QUOTED || memchr(word->text, '"', word->length)))
        return flagtext_fail(error, FLAGTEXT_ERR_UNKNOWN_WORD, word, "Unknown %s %w! A keyword has no quotes.",
                             request->set->noun, word);
    bool skips = request->keywords || flagtext_flags_of(options) & FLAGTEXT_PARSE_SKIP_UNKNOWN;
    if (skips && form != FLAGTEXT_WORD_OPEN_QUOTE)
        return FLAGTEXT_OK;
    flagtext_span text = {request->input, request->kind & FLAGTEXT_SCAN_TAGS ? 0 : request->size};
    return flagtext_fail_unknown(error, request->set, word, form, text);
}

/* A plain enum has no empty value to start from, so there a reset asks for a choice. */
static void reset_sum(loop_state *loop, flagtext_reset reset) {
    loop->must_choose = loop->set->flags & FLAGTEXT_DEF_ENUM;
    for (size_t lane = 0; lane < loop->lanes; lane++) {
        loop->sum[lane] = flagtext_giving(loop->set->blank, loop->must_choose ? 0 : UINT64_MAX);
        if (reset == FLAGTEXT_TO_EVERY_FLAG)
            loop->sum[lane] = flagtext_then(loop->sum[lane], flagtext_every_flag(loop->set, lane));
    }
}

static flagtext_status add_words(const flagtext_request *request, flagtext_edit *sum, size_t lanes,
                                 flagtext_error *error) {
    loop_state loop; /* filled field by field, to spare the tally */
    loop.set = request->set;
    loop.flags = flagtext_flags_of(request->options);
    bool in_edit = request->kind & FLAGTEXT_SCAN_EDIT;
    loop.sum = sum;
    loop.lanes = lanes;
    loop.must_agree = loop.set->contested_bits && !in_edit && !(loop.flags & FLAGTEXT_PARSE_LAST_WINS);
    loop.must_choose = loop.set->flags & FLAGTEXT_DEF_ENUM && !in_edit && !request->off;
    for (size_t lane = 0; lane < lanes; lane++)
        sum[lane] = (flagtext_edit){0, 0};
    loop.scanner = flagtext_start_scan(loop.set, request->input, request->size, request->start,
                                       loop.flags | request->kind);

    for (;;) {
        flagtext_step step = flagtext_advance(&loop.scanner);
        if (step.reset != FLAGTEXT_NO_RESET)
            reset_sum(&loop, (flagtext_reset)step.reset);
        if (step.form == FLAGTEXT_NO_WORD)
            return loop.must_choose && !(sum->set | sum->clear)
                       ? flagtext_fail_missing(error, loop.set, loop.set->groups)
                       : flagtext_succeed(error);
        loop.use = (flagtext_use){in_edit, request->off || loop.scanner.word.sign == '-', step.signed_word,
                                  step.reset != FLAGTEXT_NO_RESET};
        flagtext_status status = loop.scanner.member                       ? add_member(&loop, error)
                                 : step.form == FLAGTEXT_WORD_MAYBE_NUMBER ? add_number(&loop, error)
                                                                           : FLAGTEXT_ERR_UNKNOWN_WORD;
        if (status == FLAGTEXT_ERR_UNKNOWN_WORD)
            status = meet_unknown(request, &loop.scanner.word, step.form, error);
        if (status)
            return status;
    }
}

flagtext_status flagtext_run(const flagtext_request *request, uint64_t *mask, flagtext_edit *edit,
                             flagtext_error *error) {
    flagtext_edit sum[FLAGTEXT_MAX_LANES];
    size_t lanes = request->lanes ? request->lanes : 1;
    flagtext_status status = flagtext_check_request(request, mask ? (void *)mask : edit, error);
    if (!status)
        status = add_words(request, sum, lanes, error);
    for (size_t lane = 0; !status && lane < lanes; lane++) {
        if (mask)
            mask[lane] = flagtext_apply(sum[lane], request->set->blank);
        if (edit)
            edit[lane] = flagtext_restrict(sum[lane], request->set->field);
    }
    return status;
}
