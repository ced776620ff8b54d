/* IMAP on the wire: flag lists, PERMANENTFLAGS, and the argument of a STORE in both directions. */
#include "fast.h"
#include "parse_loop.h"
#include "print.h"
#include "text.h"

#include <flagtext/mail.h>

/* ---- Writing */

static bool fits_the_wire(const flagtext_member *member) {
    const char *atom = member->name + (member->name[0] == '\\');
    return flagtext_is_atom((flagtext_span){atom, strlen(atom)});
}

static void put_name(flagtext_writer *out, const char *opening, const flagtext_record *record) {
    if (flagtext_is_offered(record) && fits_the_wire(&record->member)) {
        flagtext_put(out, out->length ? " " : opening);
        flagtext_put(out, record->member.name);
    }
}

/* Misuse must not write "()", which would take every flag off. */
size_t flagtext_imap_format(const flagtext_set *set, uint64_t mask, char *buffer, size_t size) {
    flagtext_cover cover;
    flagtext_cover_mask(flagtext_one_lane(set), mask, FLAGTEXT_FORMAT_EXPAND, &cover);
    flagtext_writer out = flagtext_write_to(buffer, size);
    do {
        for (size_t i = 0; i < cover.count; i++)
            put_name(&out, "(", cover.names[i]);
        flagtext_put(&out, out.length ? ")" : set == flagtext_one_lane(set) ? "()" : "");
    } while (flagtext_next_pass(&out, ""));
    return out.length;
}

/* A server knows nothing of groups, so each choice that is not made must be taken off by name. A composite is
 * named only for the bits that no flag or choice can carry. */
static bool is_in_store(const flagtext_set *set, const flagtext_record *record, flagtext_edit edit, bool on) {
    const flagtext_member *member = &record->member;
    uint64_t touched = edit.set | edit.clear;
    uint64_t covered = flagtext_is_first_name(record) ? record->covers : 0;
    bool held = flagtext_holds(member, edit.set);
    if (member->kind != FLAGTEXT_KIND_COMPOSITE)
        return covered & touched && held == on;
    uint64_t own = covered & ~set->flag_bits & ~set->group_bits;
    return on ? own && held && !(member->scope & ~touched) : (own & edit.clear) != 0;
}

/* The server may hold a flag under any of its names, so -FLAGS has them all. */
size_t flagtext_imap_format_store(const flagtext_set *set, flagtext_edit edit, bool on, char *buffer,
                                  size_t size) {
    set = flagtext_one_lane(set);
    edit = flagtext_giving(edit.set, flagtext_whole_groups(set, edit.set | edit.clear));
    flagtext_writer out = flagtext_write_to(buffer, size);
    do {
        for (size_t i = 0; i < set->count; i++) {
            if (!is_in_store(set, &set->records[i], edit, on))
                continue;
            put_name(&out, on ? "+FLAGS (" : "-FLAGS (", &set->records[i]);
            for (size_t alias = set->records[i].next_alias; alias && !on;
                 alias = set->records[alias].next_alias)
                put_name(&out, "-FLAGS (", &set->records[alias]);
        }
        flagtext_put(&out, out.length ? ")" : "");
    } while (flagtext_next_pass(&out, ""));
    return out.length;
}

/* ---- Reading */

/* A view of the set in which only white space and brackets split words, and names have no case. */
static const flagtext_set *on_the_wire(const flagtext_set *set, flagtext_set *view) {
    *view = *(set = flagtext_one_lane(set));
    view->flags &= ~(unsigned)(FLAGTEXT_DEF_SPACES | FLAGTEXT_DEF_LETTERS);
    memcpy(view->roles, flagtext_or_empty(NULL)->roles, sizeof view->roles);
    view->roles['('] = view->roles[')'] = FLAGTEXT_BYTE_GAP;
    view->roles['"'] = set->roles['"'] & FLAGTEXT_BYTE_QUOTE;
    view->second_look = set->count && !set->case_bits ? flagtext_lookup_any_case : NULL;
    return view;
}

uint64_t flagtext_imap_permanent(const flagtext_set *set, const char *list, size_t length) {
    flagtext_set view;
    set = on_the_wire(set, &view);
    uint64_t listed[FLAGTEXT_MAX_ROWS / 64] = {0}; /* a bit for each first name */
    bool any_keyword = false;
    for (flagtext_scanner words = flagtext_scan(set, list, length, 0); flagtext_next(&words);) {
        const flagtext_member *first =
            words.member && words.member->alias_of ? words.member->alias_of : words.member;
        if (first)
            listed[first->index / 64] |= UINT64_C(1) << first->index % 64;
        any_keyword |= words.word.length == 2 && memcmp(words.word.text, "\\*", 2) == 0;
    }
    uint64_t bits = set->flag_bits | set->group_bits;
    for (size_t i = 0; i < set->count; i++) {
        const flagtext_member *member = &set->records[i].member;
        bool kept = !list || listed[i / 64] >> i % 64 & 1 || (any_keyword && member->name[0] != '\\');
        if (flagtext_is_first_name(&set->records[i]) && member->kind != FLAGTEXT_KIND_COMPOSITE &&
            !(kept && fits_the_wire(member)))
            bits &= ~set->records[i].covers;
    }
    return bits;
}

/* Whether there is one pair of brackets and no word outside it; or, if that may be, words and no brackets. */
static bool is_whole_list(const flagtext_set *set, flagtext_span list, bool may_be_bare) {
    const char *expected = "()";
    bool word_outside = false;
    bool left_open = false; /* then no later quote is searched for its end, which would take quadratic time */
    for (size_t at = 0; list.text && at < list.length; at++) {
        char c = list.text[at];
        if ((c == '(' || c == ')') && c != *expected++)
            return false;
        size_t space =
            set->roles[(unsigned char)c] & FLAGTEXT_BYTE_LEAD ? flagtext_unicode_space_size(list, at) : 0;
        word_outside |= *expected != ')' && !space && !(set->roles[(unsigned char)c] & FLAGTEXT_BYTE_GAP);
        size_t last =
            c == '"' && !left_open ? flagtext_closing_quote(set, list, at) : at + (space ? space - 1 : 0);
        left_open |= last == list.length;
        at = last < list.length ? last : at;
    }
    return *expected == '(' ? may_be_bare && word_outside : !*expected && !word_outside;
}

static flagtext_status refuse_list(const char *text, size_t start, size_t length, flagtext_error *error) {
    flagtext_word list = {(text ? text : "") + start, length - start, .offset = start};
    return flagtext_fail(error, FLAGTEXT_ERR_UNKNOWN_WORD, &list,
                         "Unknown flag list %w! Expected flags in one pair of brackets.", &list);
}

FAST_APART flagtext_status parse_fetch(flagtext_request request, uint64_t *mask, flagtext_error *error) {
    if (flagtext_check_request(&request, mask, error))
        return FLAGTEXT_ERR_ARGUMENT;
    flagtext_set view;
    request.set = on_the_wire(request.set, &view);
    return is_whole_list(&view, (flagtext_span){request.input, request.size}, false)
               ? flagtext_run(&request, mask, NULL, error)
               : refuse_list(request.input, 0, request.size, error);
}

flagtext_status flagtext_imap_parse(const flagtext_set *set, const char *list, size_t length,
                                    const flagtext_options *options, uint64_t *mask, flagtext_error *error) {
    flagtext_edit fast = list && mask && flagtext_may_skip_unseen(options)
                             ? flagtext_fast_list(set, list, length)
                             : FAST_GIVE_UP;
    if (FAST_GAVE_UP(fast))
        return parse_fetch((flagtext_request){set, list, length, options, .keywords = true}, mask, error);
    *mask = flagtext_apply(fast, set->blank);
    return flagtext_succeed(error);
}

flagtext_status flagtext_imap_parse_store(const flagtext_set *set, const char *text, size_t length,
                                          const flagtext_options *options, flagtext_edit *edit,
                                          flagtext_error *error) {
    flagtext_request request = {set, text, length, options, .kind = 0};
    if (flagtext_check_request(&request, edit, error))
        return FLAGTEXT_ERR_ARGUMENT;
    flagtext_set view;
    request.set = on_the_wire(set, &view);
    flagtext_scanner words = flagtext_scan(NULL, text, length, 0); /* which splits only at white space */
    flagtext_word item = flagtext_next(&words) ? words.word : (flagtext_word){.text = ""};
    const char *bracket = item.length ? memchr(item.text + 1, '(', item.length - 1) : NULL;
    item.length = bracket ? (size_t)(bracket - item.text) : item.length;
    bool has_sign = item.text[0] == '+' || item.text[0] == '-';
    flagtext_span name = {item.text + has_sign, item.length - has_sign};
    if (!flagtext_is_like(name, "flags") && !flagtext_is_like(name, "flags.silent"))
        return flagtext_fail(error, FLAGTEXT_ERR_UNKNOWN_WORD, &item,
                             "Unknown STORE item %w! Expected FLAGS, +FLAGS or -FLAGS.", &item);

    request.start = item.offset + item.length;
    request.off = item.text[0] == '-';
    flagtext_edit sum;
    flagtext_status status = flagtext_run(&request, NULL, &sum, error);
    if (status)
        return status;
    if (!is_whole_list(&view, (flagtext_span){text + request.start, length - request.start}, true))
        return refuse_list(text, request.start, length, error);
    *edit = has_sign ? sum : flagtext_assign(set, flagtext_apply(sum, set->blank));
    return FLAGTEXT_OK;
}
