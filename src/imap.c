/* IMAP on the wire: flag lists, and the argument of a STORE in both directions. */
#include "internal.h"

#include <flagtext/mail.h>
#include <string.h>

bool flagtext_is_atom(flagtext_span text) {
    for (size_t i = 0; i < text.length; i++) {
        unsigned char c = (unsigned char)text.text[i];
        if (c <= ' ' || c > '~' || strchr("(){%*\"\\]", c))
            return false;
    }
    return text.length > 0;
}

/* ---- Writing */

/* Leaves in a cover the names that can go on the wire, and that `mask` holds or, for `held` false, does not. */
static void keep_wire_names(flagtext_cover *cover, uint64_t mask, bool held) {
    size_t kept = 0;
    for (size_t i = 0; i < cover->count; i++) {
        const flagtext_member *member = &cover->names[i]->member;
        const char *atom = member->name + (member->name[0] == '\\');
        if (flagtext_holds(member, mask) == held && flagtext_is_atom((flagtext_span){atom, strlen(atom)}))
            cover->names[kept++] = cover->names[i];
    }
    cover->count = kept;
}

static size_t put_list(flagtext_writer out, const char *item, const flagtext_cover *cover) {
    if (!item)
        return 0;
    flagtext_put(&out, item);
    flagtext_put(&out, "(");
    for (size_t i = 0; i < cover->count; i++) {
        flagtext_put(&out, i ? " " : "");
        flagtext_put(&out, cover->names[i]->member.name);
    }
    flagtext_put(&out, ")");
    return out.length;
}

/* Writes `item` and the list; for a NULL item, nothing. */
static size_t write_list(const char *item, const flagtext_cover *cover, char *buffer, size_t size) {
    size_t length = put_list((flagtext_writer){NULL, 0}, item, cover);
    if (buffer && size)
        buffer[0] = '\0';
    if (length < size)
        put_list((flagtext_writer){buffer, 0}, item, cover);
    return length;
}

size_t flagtext_imap_format(const flagtext_set *set, uint64_t mask, char *buffer, size_t size) {
    flagtext_cover cover;
    flagtext_cover_mask(flagtext_narrow(set), mask, FLAGTEXT_FORMAT_EXPAND, &cover);
    keep_wire_names(&cover, mask, true);
    return write_list("", &cover, buffer, size);
}

size_t flagtext_imap_format_store(const flagtext_set *set, flagtext_edit edit, bool on, char *buffer,
                                  size_t size) {
    flagtext_cover cover;
    flagtext_cover_edit(flagtext_narrow(set), edit, &cover);
    keep_wire_names(&cover, edit.set, on);
    return write_list(!cover.count ? NULL : on ? "+FLAGS " : "-FLAGS ", &cover, buffer, size);
}

/* ---- Reading */

/* What stands in front of the list. It ends at white space or a bracket, whatever the set splits at. */
static flagtext_word store_item(const char *text, size_t length) {
    flagtext_scanner words = flagtext_scan(NULL, text, length, 0);
    if (!flagtext_next(&words))
        return (flagtext_word){.text = ""};
    const char *bracket = memchr(words.word.text + 1, '(', words.word.length - 1);
    if (bracket)
        words.word.length = (size_t)(bracket - words.word.text);
    return words.word;
}

flagtext_status flagtext_imap_parse_store(const flagtext_set *set, const char *text, size_t length,
                                          const flagtext_options *options, flagtext_edit *edit,
                                          flagtext_error *error) {
    flagtext_job job = {set, text, length, options, .kind = 0};
    flagtext_status status = flagtext_check_narrow(set, edit, error);
    if (!status)
        status = flagtext_check_job(&job, error);
    if (status)
        return status;

    flagtext_word item = store_item(text, length);
    bool has_sign = item.text[0] == '+' || item.text[0] == '-';
    flagtext_span name = {item.text + has_sign, item.length - has_sign};
    if (!name.length || (flagtext_starts_like(name, "flags") != name.length &&
                         flagtext_starts_like(name, "flags.silent") != name.length))
        return flagtext_fail(error, FLAGTEXT_ERR_UNKNOWN_WORD, &item,
                             "Unknown STORE item %w! Expected FLAGS, +FLAGS or -FLAGS.", &item);

    job.start = item.offset + item.length;
    job.off = item.text[0] == '-';
    flagtext_edit sum;
    status = flagtext_run_job(&job, &sum, 1, error);
    if (!status)
        *edit = has_sign ? sum : flagtext_assign(set, flagtext_apply(sum, set->blank));
    return status;
}
