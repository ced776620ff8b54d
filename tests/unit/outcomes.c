/* Calls, with their results written as one line. */
#include "support.h"

flagtext_error *dirty_error(void) {
    static flagtext_error error;
    return memset(&error, 'J', sizeof error);
}

const char *outcome(flagtext_status status, const flagtext_error *error) {
    static const char *const names[] = {"OK",        "UNKNOWN_WORD",   "BAD_NUMBER", "UNKNOWN_BITS",
                                        "CONFLICT",  "MISSING_CHOICE", "DEFINITION", "ARGUMENT",
                                        "NO_MEMORY", "NOT_MAILDIR"};
    static char text[400];
    EXPECT(error->status == status, "the error's status is %d, not %d", error->status, status);
    EXPECT(status == FLAGTEXT_ERR_UNKNOWN_WORD || !error->suggestion, "a suggestion was left behind");
    if (status == FLAGTEXT_OK) {
        EXPECT(!error->index && !error->offset && !error->length && !*error->message,
               "the error was not reset");
        return "OK";
    }
    snprintf(text, sizeof text, "%s #%u @%u+%u %s", names[status], (unsigned)error->index,
             (unsigned)error->offset, (unsigned)error->length, error->message);
    return text;
}

const char *mask_outcome(flagtext_status status, const uint64_t *mask, const flagtext_error *error) {
    static char text[24];
    const char *failure = outcome(status, error);
    EXPECT(status == FLAGTEXT_OK || *mask == UNTOUCHED, "a failed call changed its result");
    snprintf(text, sizeof text, "0x%" PRIx64, *mask);
    return status == FLAGTEXT_OK ? text : failure;
}

bool matches(const char *actual, const char *expected) {
    size_t length = strlen(expected);
    return length && expected[length - 1] == '*' ? strncmp(actual, expected, length - 1) == 0
                                                 : strcmp(actual, expected) == 0;
}

const char *shown(flagtext_edit edit) {
    static char text[48];
    snprintf(text, sizeof text, "+%" PRIx64 " -%" PRIx64, edit.set, edit.clear);
    return text;
}

const char *edit_outcome(flagtext_status status, const flagtext_edit *edit, const flagtext_error *error) {
    const char *failure = outcome(status, error);
    ck_assert(status == FLAGTEXT_OK || (edit->set == UNTOUCHED && edit->clear == UNTOUCHED));
    return status == FLAGTEXT_OK ? shown(*edit) : failure;
}

const char *listing(const flagtext_set *set) {
    static const char kinds[] = "zfmc"; /* zero, flag, composite ("many") and choice */
    static char text[1024];
    int length = 0;
    text[0] = '\0';
    for (size_t i = 0; i < flagtext_count(set); i++) {
        const flagtext_member *m = flagtext_member_at(set, i);
        ck_assert_uint_eq(m->index, i);
        length += snprintf(text + length, sizeof text - (size_t)length,
                           "%s%s:%c:%" PRIx64 "/%" PRIx64 "%s%s%s%s%s", i ? " " : "", m->name, kinds[m->kind],
                           m->value, m->scope, m->group ? "[" : "", m->group ? m->group : "",
                           m->group ? "]" : "", m->alias_of ? ">" : "", m->alias_of ? m->alias_of->name : "");
    }
    return text;
}

const char *built(const char *spec) {
    flagtext_error *error = dirty_error();
    const flagtext_set *set = try_set(spec, error);
    const char *failure = outcome(error->status, error);
    return set ? listing(set) : failure;
}

const char *as_mask(const flagtext_set *set, const char *text, unsigned flags) {
    flagtext_options options = FLAGTEXT_OPTIONS(flags);
    uint64_t mask = UNTOUCHED;
    flagtext_error *error = dirty_error();
    return mask_outcome(flagtext_parse_n(set, text, strlen(text), &options, &mask, error), &mask, error);
}

const char *as_tag(const flagtext_set *set, const char *text, unsigned flags) {
    flagtext_options options = FLAGTEXT_OPTIONS(flags);
    uint64_t mask = UNTOUCHED;
    flagtext_error *error = dirty_error();
    return mask_outcome(flagtext_parse_tags(set, &text, 1, &options, &mask, error), &mask, error);
}

const char *as_edit(const flagtext_set *set, const char *text, unsigned flags) {
    flagtext_options options = FLAGTEXT_OPTIONS(flags);
    flagtext_edit edit = {UNTOUCHED, UNTOUCHED};
    flagtext_error *error = dirty_error();
    return edit_outcome(flagtext_parse_edit(set, text, strlen(text), &options, &edit, error), &edit, error);
}

const char *as_edit_tag(const flagtext_set *set, const char *text, unsigned flags) {
    flagtext_options options = FLAGTEXT_OPTIONS(flags);
    flagtext_edit edit = {UNTOUCHED, UNTOUCHED};
    flagtext_error *error = dirty_error();
    return edit_outcome(flagtext_parse_edit_tags(set, &text, 1, &options, &edit, error), &edit, error);
}

flagtext_edit edit_of(const flagtext_set *set, const char *text, unsigned flags) {
    flagtext_options options = FLAGTEXT_OPTIONS(flags);
    flagtext_edit edit;
    flagtext_error error;
    EXPECT(!flagtext_parse_edit(set, text, strlen(text), &options, &edit, &error), "%s", error.message);
    return edit;
}

static char printed[1024];

static const char *whole(size_t length) {
    EXPECT(length == strlen(printed), "\"%s\" is not %u bytes long", printed, (unsigned)length);
    return printed;
}

const char *printed_mask(const flagtext_set *set, const char *number, unsigned style) {
    uint64_t mask = strtoull(number, NULL, 0);
    return whole(style ? flagtext_format_with(set, mask, NULL, (flagtext_style)style, printed, sizeof printed)
                       : flagtext_format(set, mask, printed, sizeof printed));
}

const char *printed_edit(const flagtext_set *set, const char *text, unsigned flags) {
    return whole(flagtext_format_edit(set, edit_of(set, text, flags), printed, sizeof printed));
}
