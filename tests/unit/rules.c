#include "rules.h"

#include <stdlib.h>
#include <string.h>

static const flagtext_options any_bits = {.flags = FLAGTEXT_PARSE_ANY_BITS};
static char printed[66 * 260];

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

const char *round_trip_fault(const flagtext_set *set, uint64_t mask) {
    for (int style = 0; style < 3; style++) {
        size_t length = flagtext_format_with(set, mask, NULL, (flagtext_style)style, printed, sizeof printed);
        uint64_t back = ~mask;
        if (length != strlen(printed) || flagtext_parse_n(set, printed, length, &any_bits, &back, NULL) ||
            back != mask)
            return "the text does not parse back";
        const char *tags[64];
        uint64_t left_over;
        size_t count = flagtext_to_tags(set, mask, (flagtext_style)style, tags, 64, &left_over);
        if (count > 64 || flagtext_parse_tags(set, tags, count, NULL, &back, NULL) ||
            (back ^ left_over) != mask || flagtext_from_tags(set, tags, count) != back)
            return "the tags do not parse back";
    }
    return NULL;
}

const char *edit_fault(const flagtext_set *set, flagtext_edit edit) {
    if (edit.set & edit.clear)
        return "set and clear overlap";
    size_t length = flagtext_format_edit(set, edit, printed, sizeof printed);
    flagtext_edit back;
    if (length != strlen(printed) || flagtext_parse_edit(set, printed, length, &any_bits, &back, NULL) ||
        back.set != edit.set || back.clear != edit.clear)
        return "the edit does not parse back";
    return NULL;
}

static bool same_error(const flagtext_error *a, const flagtext_error *b) {
    return a->status == b->status && a->index == b->index && a->offset == b->offset && a->length == b->length &&
           a->suggestion == b->suggestion && strcmp(a->message, b->message) == 0;
}

/* A no-break space at the end means nothing, but only the general loop knows that. The text itself is copied
 * into a block of its exact size, where a sanitizer sees any read outside it. */
const char *fast_text_fault(const flagtext_set *set, const char *text, size_t length, unsigned flags) {
    char *exact = memcpy(malloc(length ? length : 1), text, length);
    char *padded = memcpy(malloc(length + 4), text, length);
    memcpy(padded + length, " \xc2\xa0", 4);
    flagtext_options options = {.flags = flags};
    uint64_t masks[2] = {1, 1};
    flagtext_error errors[2];
    bool same = flagtext_parse_n(set, exact, length, &options, &masks[0], &errors[0]) ==
                flagtext_parse_n(set, padded, length + 3, &options, &masks[1], &errors[1]);
    free(exact);
    free(padded);
    return same && masks[0] == masks[1] && same_error(&errors[0], &errors[1]) ? NULL : "the fast path differs";
}

/* flagtext_find() uses the general loop's lookup and nothing else. */
const char *fast_tags_fault(const flagtext_set *set, const char *const *tags, size_t count, unsigned flags) {
    uint64_t expected = 0;
    uint64_t decided = 0;
    bool fails = false;
    for (size_t i = 0; i < count; i++) {
        const flagtext_member *member = flagtext_find(set, tags[i], strlen(tags[i]), NULL);
        if (!member) {
            fails |= !(flags & FLAGTEXT_PARSE_SKIP_UNKNOWN);
            continue;
        }
        fails |= (expected ^ member->value) & decided & member->scope && !(flags & FLAGTEXT_PARSE_LAST_WINS);
        expected = (expected & ~member->scope) | member->value;
        decided |= member->scope;
    }
    uint64_t mask = ~expected;
    flagtext_options options = {.flags = flags & (FLAGTEXT_PARSE_SKIP_UNKNOWN | FLAGTEXT_PARSE_LAST_WINS)};
    bool failed = flagtext_parse_tags(set, tags, count, &options, &mask, NULL) != FLAGTEXT_OK;
    bool same = failed == fails && mask == (fails ? ~expected : expected);
    return same && flagtext_from_tags(set, tags, count) == expected ? NULL : "the fast path differs for tags";
}

static bool is_letter(char c) {
    return (c >= '0' && c <= '9') || (c >= 'A' && c <= 'Z') || (c >= 'a' && c <= 'z');
}

/* Where the info starts, or the path's length. */
static size_t info_offset(const char *path) {
    char slash = strchr(path, '/') ? '/' : '\\';
    for (size_t at = strlen(path); at-- && path[at] != slash;)
        if (strchr(":;!", path[at]) && strncmp(path + at + 1, "2,", 2) == 0)
            return at;
    return strlen(path);
}

static const char *renaming_fault(const char *from, const char *to, char delimiter) {
    size_t info = info_offset(from);
    if (info_offset(to) != info || to[info] != (from[info] ? from[info] : delimiter ? delimiter : ':'))
        return "the info moved, or has the wrong delimiter";
    size_t same = 0;
    while (same < info && from[same] == to[same])
        same++;
    if (same < info && (strncmp(from + same, "new", 3) != 0 || strncmp(to + same, "cur", 3) != 0 ||
                        strncmp(from + same + 3, to + same + 3, info - same - 3) != 0))
        return "more than the folder changed before the info";

    bool had[128] = {false};
    bool has[128] = {false};
    for (from += from[info] ? info + 3 : info; is_letter(*from); from++)
        had[(unsigned char)*from] = !strchr("DFPRST", *from);
    for (to += info + 3; is_letter(*to); to++) {
        has[(unsigned char)*to] = !strchr("DFPRST", *to);
        if (to[-1] >= *to)
            return "the letters are not in order";
    }
    return memcmp(had, has, sizeof had) != 0 ? "the unknown letters changed"
           : strcmp(from, to) != 0           ? "the tail changed"
                                             : NULL;
}

const char *maildir_fault(const char *path, flagtext_edit edit, char delimiter) {
    size_t size = strlen(path) + 10;
    char *renamed = malloc(size);
    uint64_t before;
    uint64_t after;
    flagtext_maildir_read(path, &before);
    size_t length = flagtext_maildir_edit(path, edit, delimiter, renamed, size);
    flagtext_maildir_read(renamed, &after);
    const char *fault = length != strlen(renamed)                      ? "the length is wrong"
                        : after != (flagtext_apply(edit, before) & 63) ? "the new name reads as other flags"
                        : after != before            ? renaming_fault(path, renamed, delimiter)
                        : strcmp(path, renamed) != 0 ? "the same flags got another name"
                                                     : NULL;
    free(renamed);
    return fault;
}
