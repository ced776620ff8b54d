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
