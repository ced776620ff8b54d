/* Keywords files, FETCH, PERMANENTFLAGS and STORE. The input is an edit, a mask, the options, a keywords file
 * up to the byte 0xfe, and a list or the argument of a STORE. */
#include "../unit/rules_mail.h"
#include "fuzz.h"

FLAGTEXT_STATIC(imap, flagtext_imap_def());

/* A set that heeds case, with names that a server cannot tell apart. */
static const flagtext_entry cased_rows[] = {FLAGTEXT_AUTO("\\Seen"), FLAGTEXT_AUTO("Ab"), FLAGTEXT_AUTO("$aB"),
                                            FLAGTEXT_AUTO("ab"), FLAGTEXT_AUTO("x")};
static const flagtext_def cased_def = {NULL, cased_rows, sizeof cased_rows / sizeof *cased_rows, 0, "$", NULL};
FLAGTEXT_STATIC(cased, &cased_def);

static flagtext_set *take_folder(fuzz_input *in) {
    const uint8_t *end = memchr(in->data, 0xfe, in->size);
    size_t length = end ? (size_t)(end - in->data) : in->size;
    char *exact = memcpy(malloc(length ? length : 1), in->data, length);
    flagtext_error error;
    flagtext_set *set = flagtext_dovecot_new(exact, length, &error);
    promise_message(FLAGTEXT_OK, &error);
    free(exact);
    *in = (fuzz_input){in->data + length, in->size - length};
    take_byte(in);
    return set;
}

/* For text that parses, so that its quotes are paired. */
static bool is_whole_list(const flagtext_set *set, const char *list, size_t length) {
    size_t open = length, close = length, brackets = 0;
    bool quoted = false;
    for (size_t at = 0; at < length; at++) {
        quoted ^= list[at] == '"';
        if (!quoted && (list[at] == '(' || list[at] == ')')) {
            *(list[at] == '(' ? &open : &close) = at;
            brackets++;
        }
    }
    size_t inside = 0, outside = 0;
    for (flagtext_scanner words = flagtext_scan(set, list, length, 0); flagtext_next(&words);)
        ++*(words.word.offset > open && words.word.offset < close ? &inside : &outside);
    return brackets ? brackets == 2 && open < close && close < length && !outside : outside;
}

/* The flags that the list names are permanent, and with \* so is every keyword. Only those are pushed. */
static void check_permanent(const flagtext_set *set, const char *list, size_t length, flagtext_edit edit,
                            uint64_t base) {
    uint64_t kept = 0;
    for (flagtext_scanner words = flagtext_scan(set, list, length, 0); flagtext_next(&words);)
        if (words.member)
            kept |= words.member->scope;
        else if (words.word.length == 2 && memcmp(words.word.text, "\\*", 2) == 0)
            kept |= flagtext_known_bits(set) & FLAGTEXT_MAIL_KEYWORDS;
    promise(flagtext_imap_permanent(set, list, length) == kept, "other flags are permanent than the list's");
    uint64_t ours = flagtext_apply(edit, base);
    flagtext_sync_plan plan = flagtext_sync(set, base, ours, base, kept);
    promise(same_edit(plan.push, flagtext_restrict(flagtext_diff(set, base, ours), kept)) &&
                !(plan.pull.set | plan.pull.clear),
            "a sync does more or less than push our permanent changes");
}

/* A STORE means what its list means. `list` comes after an item of 6 bytes and a space. */
static void check_list(const flagtext_set *set, char *list, size_t length, const flagtext_options *options) {
    static const char *const items[] = {"+FLAGS ", "-flags ", " FLAGS "};
    uint64_t mask = 0;
    flagtext_error errors[2];
    flagtext_status status = flagtext_parse_n(set, list, length, options, &mask, &errors[0]);
    bool is_refused = !status && !is_whole_list(set, list, length);
    for (size_t i = 0; i < 3; i++) {
        flagtext_edit edit = {0, 0};
        const char *text = memcpy(list - 7, items[i], 7);
        flagtext_status stored = flagtext_imap_parse_store(set, text, length + 7, options, &edit, &errors[1]);
        if (i == 1 && options->flags & (FLAGTEXT_PARSE_NUMBERS | FLAGTEXT_PARSE_ANY_BITS))
            continue; /* there a number clears bits, whichever way round their flags are stored */
        if (is_refused) {
            promise(stored == FLAGTEXT_ERR_UNKNOWN_WORD, "a STORE takes a list with the wrong brackets");
            continue;
        }
        promise(stored == status && errors[1].index == errors[0].index &&
                    errors[1].offset == errors[0].offset + (status ? 7 : 0),
                "a STORE fails otherwise than its list");
        flagtext_edit on = i == 1 ? (flagtext_edit){edit.clear, edit.set} : edit;
        promise(status || (i == 2 ? same_edit(edit, flagtext_assign(set, mask))
                                  : flagtext_apply(on, flagtext_blank(set)) == mask),
                "a STORE has other flags than its list");
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static char room[7 + TEXT];
    char *text = room + 7;
    fuzz_input in = {data, size};
    flagtext_edit edit = take_edit(&in);
    uint64_t mask = take_mask(&in);
    flagtext_options options = FLAGTEXT_OPTIONS(take_byte(&in) & PARSE_OPTIONS);
    flagtext_set *set = take_folder(&in);
    forbid(keywords_fault(set));
    forbid(wire_fault(set, edit, mask));
    forbid(round_trip_fault(set, mask));

    size_t length = take_text(&in, set, text);
    forbid(fast_text_fault(set, text, length, options.flags));
    forbid(fetch_fault(set, NULL, text, length, options.flags));
    forbid(fetch_fault(imap(), NULL, text, length, options.flags));
    forbid(fetch_fault(cased(), "$", text, length, options.flags));
    check_list(set, text, length, &options);
    check_permanent(set, text, length, edit, mask);
    flagtext_edit stored = {0, 0};
    flagtext_error error;
    flagtext_status status = flagtext_imap_parse_store(set, text, length, &options, &stored, &error);
    promise_message(status, &error);
    promise(!status || (!(stored.set | stored.clear) && error.offset + error.length <= length),
            "an untidy failure");
    forbid(edit_fault(set, stored));
    flagtext_free(set);
    return 0;
}
