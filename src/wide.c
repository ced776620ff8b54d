/* Masks of several lanes: the same scanner, loop and members, behind a check of their count. */
#include "fast.h"
#include "parse_loop.h"
#include "print.h"

#include <flagtext/wide.h>

size_t flagtext_lanes(const flagtext_set *set) {
    return set && set->wide_bits ? set->lanes : 0;
}

static bool lanes_fit(const flagtext_set *set, size_t lanes) {
    return set && set->wide_bits && lanes >= set->lanes && lanes <= FLAGTEXT_MAX_LANES;
}

/* ---- Parsing */

static flagtext_status parse_lanes(flagtext_request request, uint64_t *mask, flagtext_edit *edit, size_t lanes,
                                   flagtext_error *error) {
    request.lanes = lanes;
    if (lanes_fit(request.set, lanes))
        return flagtext_run(&request, mask, edit, error);
    if (!request.set)
        return flagtext_fail_null(error, "set");
    if (!request.set->wide_bits)
        return flagtext_fail(error, FLAGTEXT_ERR_ARGUMENT, NULL,
                             "The set was built without FLAGTEXT_DEF_WIDE.");
    return flagtext_fail(error, FLAGTEXT_ERR_ARGUMENT, NULL, "The count of lanes is %z, but must be %z to 64.",
                         lanes, request.set->lanes);
}

/* Its own function, so that its scratch space is off the stack when the general loop runs. */
FAST_APART bool parse_lanes_fast(const flagtext_set *set, const char *text, size_t length, uint64_t *mask,
                                 size_t lanes) {
    uint64_t sum[FLAGTEXT_MAX_LANES];
    memset(sum, 0, lanes * sizeof *sum);
    flagtext_edit fast = flagtext_fast_text(set, FAST_LANES, text, length, sum);
    return !FAST_GAVE_UP(fast) && memcpy(mask, sum, lanes * sizeof *sum);
}

flagtext_status flagtext_wide_parse(const flagtext_set *set, const char *text, size_t length,
                                    const flagtext_options *options, uint64_t *mask, size_t lanes,
                                    flagtext_error *error) {
    if (lanes_fit(set, lanes) && text && mask && flagtext_suits_fast(options) &&
        parse_lanes_fast(set, text, length, mask, lanes))
        return flagtext_succeed(error);
    return parse_lanes((flagtext_request){set, text, length, options, .kind = 0}, mask, NULL, lanes, error);
}

flagtext_status flagtext_wide_parse_tags(const flagtext_set *set, const char *const *tags, size_t count,
                                         const flagtext_options *options, uint64_t *mask, size_t lanes,
                                         flagtext_error *error) {
    flagtext_request request = {set, tags, count, options, .kind = FLAGTEXT_SCAN_TAGS};
    return parse_lanes(request, mask, NULL, lanes, error);
}

flagtext_status flagtext_wide_parse_edit(const flagtext_set *set, const char *text, size_t length,
                                         const flagtext_options *options, flagtext_edit *edit, size_t lanes,
                                         flagtext_error *error) {
    flagtext_request request = {set, text, length, options, .kind = FLAGTEXT_SCAN_EDIT};
    return parse_lanes(request, NULL, edit, lanes, error);
}

/* ---- Printing */

static bool is_printed(const flagtext_record *record, const uint64_t *mask) {
    return record->member.kind == FLAGTEXT_KIND_FLAG && flagtext_is_first_name(record) &&
           mask[record->bit / 64] >> record->bit % 64 & 1;
}

static void put_lanes(flagtext_writer *out, const flagtext_set *set, const uint64_t *mask, size_t lanes,
                      const char *separator) {
    uint64_t left_over[FLAGTEXT_MAX_LANES];
    memcpy(left_over, mask, lanes * sizeof *mask);
    for (const flagtext_record *record = set->records; record < set->records + set->count; record++) {
        if (!is_printed(record, mask))
            continue;
        flagtext_put(out, out->length ? separator : "");
        flagtext_put(out, record->printed.text);
        left_over[record->bit / 64] ^= UINT64_C(1) << record->bit % 64;
    }
    while (lanes && !left_over[lanes - 1])
        lanes--;
    if (lanes && !(set->flags & FLAGTEXT_DEF_NAMES_ONLY)) {
        flagtext_put(out, out->length ? separator : "");
        flagtext_put_number(out, left_over, lanes);
    }
}

size_t flagtext_wide_format(const flagtext_set *set, const uint64_t *mask, size_t lanes, const char *separator,
                            char *buffer, size_t size) {
    flagtext_writer out = flagtext_write_to(buffer, size);
    do {
        if (lanes_fit(set, lanes) && mask)
            put_lanes(&out, set, mask, lanes, separator ? separator : set->separator);
        else
            flagtext_put(&out, "-");
    } while (flagtext_next_pass(&out, "-"));
    return out.length;
}

size_t flagtext_wide_to_tags(const flagtext_set *set, const uint64_t *mask, size_t lanes, const char **tags,
                             size_t capacity) {
    size_t count = 0;
    for (size_t i = 0; lanes_fit(set, lanes) && mask && i < set->count; i++) {
        if (!is_printed(&set->records[i], mask))
            continue;
        if (tags && count < capacity)
            tags[count] = set->records[i].member.name;
        count++;
    }
    return count;
}

/* ---- Check boxes */

bool flagtext_wide_holds(const flagtext_set *set, const flagtext_member *member, const uint64_t *mask,
                         size_t lanes) {
    const flagtext_record *record = lanes_fit(set, lanes) && mask ? flagtext_record_of(set, member) : NULL;
    bool held = record && !record->ignored;
    for (size_t lane = 0; held && lane < lanes; lane++)
        held = record->member.kind == FLAGTEXT_KIND_ZERO
                   ? !mask[lane]
                   : flagtext_matches(flagtext_meaning(set, record, lane), mask[lane]);
    return held;
}

void flagtext_wide_edit_for(const flagtext_set *set, const flagtext_member *member, bool on,
                            flagtext_edit *edit, size_t lanes) {
    if (!lanes_fit(set, lanes) || !edit)
        return;
    const flagtext_use click = {.in_edit = true, .off = !on};
    const flagtext_record *record = flagtext_record_of(set, member);
    bool allowed = record && flagtext_allows(set, &record->member, click);
    for (size_t lane = 0; lane < lanes; lane++)
        edit[lane] = allowed ? flagtext_effect(set, record, click, lane) : (flagtext_edit){0, 0};
}
