/* The one scanner: text or tags -> signed words and their members. Every way to write a name or an edit is
 * understood here, and no other file looks into a scanner's `private_`. */
#include "parse_scan.h"
#include "text.h"

/* A word as it was cut from the input, before anything is looked up. */
typedef struct raw_word {
    flagtext_span input; /* the whole text, or the tag */
    size_t start, end;   /* without the sign, unless that stands alone */
    char sign;           /* as written, or 0 */
    bool has_quote;
    flagtext_form form;
} raw_word;

static unsigned roles_at(const flagtext_set *set, flagtext_span text, size_t at) {
    return at < text.length ? set->roles[(unsigned char)text.text[at]] : 0;
}

/* ---- Where a word starts and ends */

static inline size_t skip_gaps(const flagtext_set *set, flagtext_span text, size_t at) {
    for (size_t size = 1; size; at += size) {
        while (roles_at(set, text, at) & (FLAGTEXT_BYTE_GAP | FLAGTEXT_BYTE_PADDING))
            at++;
        size = roles_at(set, text, at) & FLAGTEXT_BYTE_LEAD ? flagtext_unicode_space_size(text, at) : 0;
    }
    return at;
}

static bool is_letter_or_digit(char c) {
    return (c >= '0' && c <= '9') || flagtext_lower((unsigned char)c) - 'a' < 26;
}

static size_t end_of_letter(const flagtext_scan_state_ *scan, flagtext_span text, size_t at) {
    if (at == text.length || roles_at(scan->set, text, at) & scan->signs)
        return at;
    size_t end = at + flagtext_decode(text.text + at, text.length - at, &(uint32_t){0});
    if (flagtext_find_stop(scan->set, (flagtext_span){text.text, end}, at, 0) == at)
        return at;
    bool starts_number = flagtext_starts_like((flagtext_span){text.text + at, text.length - at},
                                              scan->flags & FLAGTEXT_NUMBER_OPTIONS ? "0" : "0x");
    while (starts_number && end < text.length && is_letter_or_digit(text.text[end]))
        end++;
    return end;
}

static size_t end_of_name(const flagtext_scan_state_ *scan, raw_word *raw) {
    flagtext_span text = raw->input;
    unsigned stops = FLAGTEXT_BYTE_QUOTE | (scan->flags & FLAGTEXT_EDIT_GLUED ? scan->signs : 0U);
    size_t end = flagtext_find_stop(scan->set, text, raw->start, stops);
    while (roles_at(scan->set, text, end) & FLAGTEXT_BYTE_QUOTE) {
        size_t close = flagtext_closing_quote(scan->set, text, end);
        raw->has_quote = true;
        if (close == text.length) {
            raw->form = FLAGTEXT_WORD_OPEN_QUOTE;
            return close;
        }
        end = flagtext_find_stop(scan->set, text, close + 1, stops);
    }
    while (end > raw->start && roles_at(scan->set, text, end - 1) & FLAGTEXT_BYTE_PADDING)
        end--;
    return end;
}

/* ---- Cutting the next word from the input */

static inline void take_sign(const flagtext_scan_state_ *scan, raw_word *raw) {
    unsigned roles = roles_at(scan->set, raw->input, raw->start) & scan->signs;
    if (roles)
        raw->sign = (char)(roles & FLAGTEXT_BYTE_NEGATION ? '-' : raw->input.text[raw->start]);
    raw->start += roles != 0;
}

/* A sign with nothing after it is the word. */
static void keep_lone_sign(raw_word *raw, size_t sign_at) {
    if (raw->sign && raw->start == raw->end)
        *raw = (raw_word){raw->input, sign_at, sign_at + 1, .form = FLAGTEXT_WORD_LONE_SIGN};
}

static void cut_tag(flagtext_scan_state_ *scan, raw_word *raw) {
    if (scan->at == scan->size)
        return;
    const char *tag = ((const char *const *)scan->input)[scan->at++];
    size_t length = tag ? strlen(tag) : 0;
    *raw = (raw_word){{tag, length}, .end = length, .form = tag ? FLAGTEXT_WORD_PLAIN : FLAGTEXT_WORD_NULL_TAG};
    take_sign(scan, raw);
    keep_lone_sign(raw, 0);
}

/* Among letters, a sign holds up to the next sign or gap, and = is + after its first letter. */
static void carry_sign(flagtext_scan_state_ *scan, raw_word *raw, bool after_gap) {
    if (!raw->sign && raw->form != FLAGTEXT_WORD_LONE_SIGN && !after_gap)
        raw->sign = scan->held_sign;
    scan->held_sign = (char)(raw->sign == '=' ? '+' : raw->sign);
}

static void cut_text(flagtext_scan_state_ *scan, raw_word *raw) {
    flagtext_span text = {scan->input, scan->size};
    size_t first = skip_gaps(scan->set, text, scan->at);
    if (first == text.length) {
        scan->at = first;
        return;
    }
    *raw = (raw_word){text, .start = first, .form = FLAGTEXT_WORD_PLAIN};
    take_sign(scan, raw);
    while (raw->sign && roles_at(scan->set, text, raw->start) & FLAGTEXT_BYTE_PADDING)
        raw->start++;
    bool letters = scan->set->flags & FLAGTEXT_DEF_LETTERS;
    raw->end = letters ? end_of_letter(scan, text, raw->start) : end_of_name(scan, raw);
    keep_lone_sign(raw, first);
    if (letters)
        carry_sign(scan, raw, first != scan->at);
    scan->at = raw->end;
}

/* ---- What a word names */

static flagtext_span body_of(const raw_word *raw) {
    return (flagtext_span){raw->input.text + raw->start, raw->end - raw->start};
}

static const flagtext_record *look_up(const flagtext_scan_state_ *scan, flagtext_span name) {
    const flagtext_set *set = scan->set;
    const flagtext_record *record =
        scan->flags & FLAGTEXT_SCAN_PARTS ? flagtext_lookup_bare(set, name) : flagtext_lookup_word(set, name);
    return record || !set->second_look ? record : set->second_look(set, name);
}

/* A word that is all in quotes stands for what is inside. */
static const flagtext_record *look_up_with_quotes(const flagtext_scan_state_ *scan, raw_word *raw) {
    flagtext_span word = body_of(raw);
    if (word.text[0] != '"' || flagtext_closing_quote(scan->set, word, 0) != word.length - 1)
        return look_up(scan, word);
    char name[FLAGTEXT_MAX_NAME + 1];
    raw->form = FLAGTEXT_WORD_QUOTED;
    raw->start++;
    raw->end--;
    return look_up(scan, flagtext_unquote(scan->set, body_of(raw), name));
}

/* Reads `nophysics` as `-physics`. */
static FLAGTEXT_COLD const flagtext_record *look_up_negated(const flagtext_scan_state_ *scan, raw_word *raw) {
    static const char negations[][4] = {"no-", "no_", "no"};
    flagtext_span word = body_of(raw);
    for (size_t i = 0; i < sizeof negations / sizeof negations[0]; i++) {
        size_t skip = strlen(negations[i]);
        if (!flagtext_starts_with(scan->set, word, (flagtext_span){negations[i], skip}))
            continue;
        const flagtext_record *record = look_up(scan, (flagtext_span){word.text + skip, word.length - skip});
        if (record) {
            raw->start += skip;
            raw->sign = '-';
            return record;
        }
    }
    return NULL;
}

/* Left-over bits print as an unquoted 0x number, so in text that must win over a name. */
static bool is_printed_number(const flagtext_scan_state_ *scan, flagtext_span word) {
    return !(scan->flags & FLAGTEXT_SCAN_TAGS) && flagtext_starts_like(word, "0x") &&
           flagtext_read_number(scan->set, word, true, &(uint64_t){0}, 1) != FLAGTEXT_ERR_UNKNOWN_WORD;
}

static const flagtext_record *identify(const flagtext_scan_state_ *scan, raw_word *raw) {
    if (raw->form != FLAGTEXT_WORD_PLAIN)
        return NULL;
    if (raw->has_quote)
        return look_up_with_quotes(scan, raw);
    flagtext_span word = body_of(raw);
    if (scan->flags & FLAGTEXT_NUMBER_OPTIONS && flagtext_may_be_number(scan->set, word)) {
        raw->form = FLAGTEXT_WORD_MAYBE_NUMBER;
        if (is_printed_number(scan, word))
            return NULL;
    }
    const flagtext_record *record = look_up(scan, word);
    return record || raw->sign || !(scan->flags & FLAGTEXT_EDIT_NEGATIONS) ? record
                                                                           : look_up_negated(scan, raw);
}

/* ---- The scanner */

/* Only the first word, or the lack of one, can make REPLACE reset the mask. */
static flagtext_reset reset_before(const flagtext_scan_state_ *scan, const raw_word *raw) {
    if (raw->sign == '=')
        return FLAGTEXT_TO_BLANK;
    if (!(scan->flags & FLAGTEXT_EDIT_REPLACE) || scan->count)
        return FLAGTEXT_NO_RESET;
    if (scan->plain_sign == '-')
        return FLAGTEXT_TO_EVERY_FLAG;
    return raw->sign || raw->form == FLAGTEXT_WORD_LONE_SIGN ? FLAGTEXT_NO_RESET : FLAGTEXT_TO_BLANK;
}

flagtext_step flagtext_advance(flagtext_scanner *scanner) {
    flagtext_scan_state_ *scan = &scanner->private_;
    raw_word raw = {.form = FLAGTEXT_NO_WORD};
    if (scan->flags & FLAGTEXT_SCAN_TAGS)
        cut_tag(scan, &raw);
    else
        cut_text(scan, &raw);
    const flagtext_record *record = identify(scan, &raw);
    flagtext_step step = {raw.form, (unsigned char)reset_before(scan, &raw), raw.sign && raw.sign != '='};
    scanner->member = record ? &record->member : NULL;
    if (raw.form != FLAGTEXT_NO_WORD)
        scanner->word = (flagtext_word){.text = raw.input.text ? raw.input.text + raw.start : NULL,
                                        .length = raw.end - raw.start,
                                        .offset = raw.start,
                                        .index = scan->count++,
                                        .sign = (char)(raw.sign ? raw.sign : scan->plain_sign)};
    return step;
}

bool flagtext_next(flagtext_scanner *scanner) {
    return scanner && flagtext_advance(scanner).form != FLAGTEXT_NO_WORD;
}

static void start_edit(flagtext_scan_state_ *scan) {
    if (scan->flags & FLAGTEXT_EDIT_EXCEPT)
        scan->flags &= ~(unsigned)FLAGTEXT_EDIT_NEGATIONS;
    scan->plain_sign = '+';
    scan->signs = FLAGTEXT_BYTE_SIGN;
    if (scan->flags & FLAGTEXT_EDIT_NEGATIONS)
        scan->signs |= FLAGTEXT_BYTE_NEGATION;
    if (scan->flags & FLAGTEXT_EDIT_EQUALS)
        scan->signs |= FLAGTEXT_BYTE_EQUALS;
    if (!(scan->flags & FLAGTEXT_EDIT_EXCEPT) || scan->flags & FLAGTEXT_SCAN_TAGS)
        return;
    flagtext_span text = {scan->input, scan->size};
    size_t first = skip_gaps(scan->set, text, 0);
    if (roles_at(scan->set, text, first) & FLAGTEXT_BYTE_NEGATION) {
        scan->plain_sign = '-';
        scan->at = first + 1;
    }
}

flagtext_scanner flagtext_start_scan(const flagtext_set *set, const void *input, size_t size, size_t at,
                                     unsigned flags) {
    flagtext_scanner scanner = {
        .private_ = {flagtext_or_empty(set), input, input ? size : 0, at, .flags = flags}};
    if (flags & FLAGTEXT_SCAN_EDIT)
        start_edit(&scanner.private_);
    return scanner;
}

flagtext_scanner flagtext_scan(const flagtext_set *set, const char *text, size_t length, unsigned flags) {
    return flagtext_start_scan(set, text, length, 0, flags & FLAGTEXT_MASK_OPTIONS);
}

flagtext_scanner flagtext_scan_edit(const flagtext_set *set, const char *text, size_t length, unsigned flags) {
    return flagtext_start_scan(set, text, length, 0, (flags & FLAGTEXT_EDIT_OPTIONS) | FLAGTEXT_SCAN_EDIT);
}
