#include "rules_mail.h"

#include <stdlib.h>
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
    uint64_t stored;
    if (flagtext_imap_parse(set, store, strlen(store), NULL, &stored, NULL) || stored != (mask & known))
        return "the list does not come back from a FETCH";
    stored = mask;
    for (int on = 0; on < 2; on++) {
        size_t length = flagtext_imap_format_store(set, edit, on, store, room);
        if (length && flagtext_imap_parse_store(set, store, length, NULL, &back, NULL))
            return "a STORE does not parse";
        stored = length ? flagtext_apply(back, stored) : stored;
    }
    return stored == ((flagtext_apply(edit, mask) & known) | (mask & ~known)) ? NULL
                                                                              : "the STOREs are another edit";
}

/* Cuts the words out of `text`, with a NUL after each. Returns whether one pair of brackets has them all. */
static bool cut_words(char *text, size_t length, const char **words, size_t *count) {
    char *open = strpbrk(text, "()");
    char *close = open ? strpbrk(open + 1, "()") : NULL;
    if (!close || *open != '(' || *close != ')' || strpbrk(close + 1, "()"))
        return false;
    *open = *close = ' ';
    for (flagtext_scanner scanner = flagtext_scan(NULL, text, length, 0); flagtext_next(&scanner);) {
        if (scanner.word.text < open || scanner.word.text > close)
            return false;
        words[(*count)++] = scanner.word.text;
    }
    for (size_t i = 0; i < *count; i++) {
        flagtext_scanner word = flagtext_scan(NULL, words[i], length - (size_t)(words[i] - text), 0);
        flagtext_next(&word);
        text[(size_t)(words[i] - text) + word.word.length] = '\0';
    }
    return true;
}

/* What follows `start` in the word, if it starts so in any case; else NULL. */
static const char *after_any_case(const char *word, const char *start) {
    for (; word && *start; word++, start++)
        if (*word != *start && !(*word == (*start ^ 0x20) && (*word | 0x20) >= 'a' && (*word | 0x20) <= 'z'))
            return NULL;
    return word;
}

/* The word itself if it is a name, and else the name of the earliest row that it matches in any case. */
static const char *as_the_set_spells(const flagtext_set *set, const char *prefix, const char *word) {
    for (size_t i = 0; !flagtext_find(set, word, strlen(word), NULL) && i < flagtext_count(set); i++) {
        const flagtext_member *member = flagtext_member_at(set, i);
        if (flagtext_find(set, member->name, strlen(member->name), NULL) != member)
            continue;
        const char *rest = after_any_case(word, member->name);
        const char *prefixed = prefix ? after_any_case(after_any_case(word, prefix), member->name) : NULL;
        if ((rest && !*rest) || (prefixed && !*prefixed))
            return member->name;
    }
    return word;
}

static flagtext_status parse_as_tags(const flagtext_set *set, const char *prefix, const char *list,
                                     size_t length, unsigned flags, uint64_t *mask) {
    const flagtext_options options = FLAGTEXT_OPTIONS(flags | FLAGTEXT_PARSE_SKIP_UNKNOWN);
    char *text = memcpy(calloc(length + 1, 1), list, length);
    const char **words = (const char **)calloc(length + 1, sizeof *words);
    size_t count = 0;
    bool is_whole = cut_words(text, length, words, &count);
    for (size_t i = 0; is_whole && i < count; i++)
        words[i] = as_the_set_spells(set, prefix, words[i]);
    flagtext_status status =
        is_whole ? flagtext_parse_tags(set, words, count, &options, mask, NULL) : FLAGTEXT_ERR_UNKNOWN_WORD;
    free((void *)words);
    free(text);
    return status;
}

static void ignore_word(const flagtext_word *word, void *context) {
    (void)word;
    (void)context;
}

const char *fetch_fault(const flagtext_set *set, const char *prefix, const char *list, size_t length,
                        unsigned flags) {
    const uint64_t untouched = UINT64_C(0xdeadbeefdeadbeef);
    const flagtext_options options[] = {{flags, NULL, NULL}, {flags, ignore_word, NULL}};
    uint64_t masks[] = {untouched, untouched, untouched};
    flagtext_error errors[2];
    char *exact = memcpy(malloc(length ? length : 1), list, length);
    flagtext_status status = flagtext_imap_parse(set, exact, length, flags ? options : NULL, masks, errors);
    flagtext_status general = flagtext_imap_parse(set, exact, length, options + 1, masks + 1, errors + 1);
    free(exact);
    if (status != general || masks[0] != masks[1] || strcmp(errors[0].message, errors[1].message) != 0)
        return "a FETCH reads otherwise with on_unknown";
    if (errors->status != status || (status && (*masks != untouched || !is_safe_message(errors) ||
                                                errors->offset + errors->length > length)))
        return "a FETCH fails untidily";
    if (memchr(list, '"', length) || memchr(list, '\0', length) ||
        flags & (FLAGTEXT_PARSE_NUMBERS | FLAGTEXT_PARSE_ANY_BITS))
        return NULL;
    return parse_as_tags(set, prefix, list, length, flags, masks + 2) == status && masks[2] == masks[0]
               ? NULL
               : "a FETCH reads otherwise than its words";
}
