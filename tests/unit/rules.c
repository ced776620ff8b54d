#include "rules.h"

#include <stdlib.h>
#include <string.h>

static const flagtext_options any_bits = {.flags = FLAGTEXT_PARSE_ANY_BITS};
static char printed[66 * 520];

/* Goes by the table of well-formed byte sequences in the Unicode standard, unlike the library's decoder. */
bool is_safe_message(const flagtext_error *error) {
    if (!error->message[0] || !memchr(error->message, '\0', sizeof error->message) ||
        strstr(error->message, "\xe2\x80\xa8") || strstr(error->message, "\xe2\x80\xa9"))
        return false;
    for (const unsigned char *at = (const unsigned char *)error->message; *at;) {
        unsigned lead = *at++;
        if (lead < ' ' || (lead >= 0x7f && lead < 0xc2) || lead > 0xf4)
            return false;
        unsigned low = lead == 0xc2 || lead == 0xe0 ? 0xa0 : lead == 0xf0 ? 0x90 : 0x80;
        unsigned high = lead == 0xed ? 0x9f : lead == 0xf4 ? 0x8f : 0xbf;
        for (int more = (lead >= 0xc2) + (lead >= 0xe0) + (lead >= 0xf0); more; more--, at++) {
            if (*at < low || *at > high)
                return false;
            low = 0x80;
            high = 0xbf;
        }
    }
    return true;
}

bool same_edit(flagtext_edit a, flagtext_edit b) {
    return a.set == b.set && a.clear == b.clear;
}

uint64_t field_of(const flagtext_set *set) {
    return flagtext_diff(set, 0, UINT64_MAX).set;
}

/* With no name, a plain enum has nothing to parse back. */
static bool gives(const flagtext_set *set, flagtext_status status, uint64_t back, uint64_t mask,
                  bool wordless) {
    return wordless && is_enum(set) ? status == FLAGTEXT_ERR_MISSING_CHOICE : !status && back == mask;
}

const char *round_trip_fault(const flagtext_set *set, uint64_t mask) {
    for (int style = 0; style < 3; style++) {
        const char *tags[64];
        uint64_t left_over;
        size_t count = flagtext_to_tags(set, mask, (flagtext_style)style, tags, 64, &left_over);
        if (count > 64)
            return "there are over 64 tags";
        uint64_t named = (mask & field_of(set)) ^ left_over;
        uint64_t back = ~mask;
        flagtext_status status = flagtext_parse_tags(set, tags, count, NULL, &back, NULL);
        if (!gives(set, status, back, named, !count) || flagtext_from_tags(set, tags, count) != named)
            return "the tags do not parse back";

        size_t length = flagtext_format_with(set, mask, NULL, (flagtext_style)style, printed, sizeof printed);
        bool names_only = is_names_only(set);
        back = ~mask;
        status = flagtext_parse_n(set, printed, length, names_only ? NULL : &any_bits, &back, NULL);
        if (length != strlen(printed) ||
            !gives(set, status, back, names_only ? named : mask & field_of(set), names_only && !count))
            return "the text does not parse back";
    }
    return NULL;
}

const char *edit_fault(const flagtext_set *set, flagtext_edit edit) {
    if (edit.set & edit.clear)
        return "set and clear overlap";
    size_t length = flagtext_format_edit(set, edit, printed, sizeof printed);
    bool names_only = is_names_only(set);
    flagtext_edit back;
    if (length != strlen(printed) ||
        flagtext_parse_edit(set, printed, length, names_only ? NULL : &any_bits, &back, NULL) ||
        !same_edit(back, names_only ? flagtext_restrict(edit, back.set | back.clear) : edit))
        return "the edit does not parse back";
    return NULL;
}

const char *wide_round_trip_fault(const flagtext_set *set, const uint64_t *mask, size_t lanes) {
    size_t size = lanes * sizeof *mask;
    size_t length = flagtext_wide_format(set, mask, lanes, NULL, NULL, 0);
    size_t count = flagtext_wide_to_tags(set, mask, lanes, NULL, 0);
    char *text = malloc(length + 1);
    const char **tags = malloc(count ? count * sizeof *tags : 1);
    uint64_t *back = memset(malloc(size), 0x55, size);
    const char *fault = NULL;
    if (flagtext_wide_to_tags(set, mask, lanes, tags, count) != count ||
        flagtext_wide_parse_tags(set, tags, count, NULL, back, lanes, NULL))
        fault = "the wide tags do not parse";
    for (size_t i = 0; !fault && i < flagtext_count(set); i++) {
        const flagtext_member *member = flagtext_member_at(set, i);
        bool held = flagtext_wide_holds(set, member, mask, lanes);
        bool named = flagtext_find(set, member->name, strlen(member->name), NULL) == member;
        if (named && member->kind == FLAGTEXT_KIND_FLAG &&
            flagtext_wide_holds(set, member, back, lanes) != held)
            fault = "the wide tags give other flags";
    }
    uint64_t of_tags[64];
    memcpy(of_tags, back, size);
    if (flagtext_wide_format(set, mask, lanes, NULL, text, length + 1) != strlen(text) ||
        flagtext_wide_parse(set, text, length, &any_bits, back, lanes, NULL) ||
        memcmp(back, is_names_only(set) ? of_tags : mask, size) != 0)
        fault = "the wide text does not parse back";
    free(text);
    free(tags);
    free(back);
    return fault;
}

/* With one lane, even the messages are the same. */
const char *twin_fault(const flagtext_set *narrow, const flagtext_set *wide, const char *text, size_t length,
                       unsigned flags) {
    flagtext_options options = FLAGTEXT_OPTIONS(flags);
    flagtext_edit edits[2] = {{1, 1}, {1, 1}};
    uint64_t masks[2] = {7, 7};
    flagtext_error errors[4];
    flagtext_status statuses[4] = {
        flagtext_parse_edit(narrow, text, length, &options, &edits[0], &errors[0]),
        flagtext_wide_parse_edit(wide, text, length, &options, &edits[1], 1, &errors[1])};
    options.flags &= PARSE_OPTIONS;
    statuses[2] = flagtext_parse_n(narrow, text, length, &options, &masks[0], &errors[2]);
    statuses[3] = flagtext_wide_parse(wide, text, length, &options, &masks[1], 1, &errors[3]);
    for (size_t i = 0; i < 4; i += 2)
        if (statuses[i] != statuses[i + 1] || errors[i].index != errors[i + 1].index ||
            errors[i].offset != errors[i + 1].offset || strcmp(errors[i].message, errors[i + 1].message) != 0)
            return "a wide set fails otherwise than a narrow one";
    return masks[0] == masks[1] && same_edit(edits[0], edits[1]) ? NULL : "a wide set gives other bits";
}

typedef struct follower {
    flagtext_scanner scanner;
    bool strayed;
} follower;

static void follow(const flagtext_word *word, void *context) {
    follower *f = context;
    bool more;
    while ((more = flagtext_next(&f->scanner)) && f->scanner.word.index < word->index)
        continue;
    const flagtext_word *seen = &f->scanner.word;
    f->strayed |= !more || f->scanner.member || seen->text != word->text || seen->length != word->length ||
                  seen->offset != word->offset || seen->index != word->index || seen->sign != word->sign;
}

const char *scanner_fault(const flagtext_set *set, const char *text, size_t length, bool edit, unsigned flags) {
    flagtext_scanner start = (edit ? flagtext_scan_edit : flagtext_scan)(set, text, length, flags);
    follower f = {start, false};
    flagtext_options options = {flags, follow, &f};
    flagtext_edit edits[64];
    uint64_t masks[64];
    flagtext_error error;
    size_t lanes = flagtext_lanes(set);
    flagtext_status status = edit && lanes
                                 ? flagtext_wide_parse_edit(set, text, length, &options, edits, lanes, &error)
                             : edit  ? flagtext_parse_edit(set, text, length, &options, edits, &error)
                             : lanes ? flagtext_wide_parse(set, text, length, &options, masks, lanes, &error)
                                     : flagtext_parse_n(set, text, length, &options, masks, &error);
    if (f.strayed)
        return "on_unknown heard a word that the scanner does not give";
    if (!status || status == FLAGTEXT_ERR_ARGUMENT)
        return NULL;
    if (status == FLAGTEXT_ERR_MISSING_CHOICE)
        return is_safe_message(&error) ? NULL : "the message is not safe";
    while (flagtext_next(&start))
        if (start.word.index == error.index && start.word.offset == error.offset &&
            start.word.length == error.length)
            return is_safe_message(&error) ? NULL : "the message is not safe";
    return "the error is at no word of the scanner's";
}
