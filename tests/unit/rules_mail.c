#include "rules.h"

#include <stdlib.h>
#include <string.h>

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

static const char *renaming_fault(const char *from, const char *to, char delimiter, const char *flags) {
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
        had[(unsigned char)*from] = !strchr(flags, *from);
    for (to += info + 3; is_letter(*to); to++) {
        has[(unsigned char)*to] = !strchr(flags, *to);
        if (to[-1] >= *to)
            return "the letters are not in order";
    }
    return memcmp(had, has, sizeof had) != 0 ? "the unknown letters changed"
           : strcmp(from, to) != 0           ? "the tail changed"
                                             : NULL;
}

static const char *applying_fault(const char *path, flagtext_edit edit, char delimiter) {
    size_t size = strlen(path) + 36;
    char *renamed = malloc(size);
    uint64_t before = flagtext_maildir_mask(path);
    uint64_t six;
    flagtext_maildir_read(path, &six);
    const char *fault = flagtext_maildir_apply(path, edit, delimiter, renamed, size) != strlen(renamed)
                            ? "the applied length is wrong"
                        : (before & ~FLAGTEXT_MAIL_KEYWORDS) != six ? "mask and read disagree"
                        : flagtext_maildir_mask(renamed) != (flagtext_apply(edit, before) & UINT32_MAX)
                            ? "the applied name reads as another mask"
                            : renaming_fault(path, renamed, delimiter, "DFPRSTabcdefghijklmnopqrstuvwxyz");
    free(renamed);
    return fault;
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
                        : after != before            ? renaming_fault(path, renamed, delimiter, "DFPRST")
                        : strcmp(path, renamed) != 0 ? "the same flags got another name"
                                                     : NULL;
    free(renamed);
    return fault ? fault : applying_fault(path, edit, delimiter);
}

static bool is_atom(const char *name) {
    for (const char *at = name; *at; at++)
        if ((unsigned char)*at <= ' ' || (unsigned char)*at > '~' || strchr("(){%*\"\\]", *at))
            return false;
    return *name;
}

const char *keywords_fault(const flagtext_set *set) {
    uint64_t last = FLAGTEXT_MAIL_TRASHED;
    if (!set || (flagtext_known_bits(set) & ~FLAGTEXT_MAIL_KEYWORDS) != 0x37 || flagtext_blank(set) != 1)
        return "the system flags are damaged";
    for (size_t i = 6; i < flagtext_count(set); i++) {
        const flagtext_member *member = flagtext_member_at(set, i);
        if (member->kind != FLAGTEXT_KIND_FLAG || member->value <= last || !is_atom(member->name))
            return "a keyword is out of order, or is no atom";
        last = member->value;
    }
    return NULL;
}

const char *wire_fault(const flagtext_set *set, flagtext_edit edit, uint64_t mask) {
    static char text[34 * 260] = "FLAGS ";
    char *store = text + strlen("FLAGS ");
    const size_t room = sizeof text - strlen("FLAGS ");
    uint64_t known = flagtext_known_bits(set);
    flagtext_edit back;
    if (flagtext_imap_format(set, mask, store, room) != strlen(store) ||
        flagtext_imap_parse_store(set, text, strlen(text), NULL, &back, NULL) ||
        !same_edit(back, (flagtext_edit){mask & known, ~mask & known}))
        return "the list does not parse back";
    uint64_t stored = mask;
    for (int on = 0; on < 2; on++) {
        size_t length = flagtext_imap_format_store(set, edit, on, store, room);
        if (length && flagtext_imap_parse_store(set, store, length, NULL, &back, NULL))
            return "a STORE does not parse";
        stored = length ? flagtext_apply(back, stored) : stored;
    }
    return stored == ((flagtext_apply(edit, mask) & known) | (mask & ~known)) ? NULL
                                                                              : "the STOREs are another edit";
}
