#include "rules_mail.h"

#include <string.h>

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
