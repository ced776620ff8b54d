/* Text -> the program's own variable: FLAGTEXT_PARSE, FLAGTEXT_EDIT and FLAGTEXT_LOAD. */
#include "error.h"
#include "text.h"
#include "variable.h"

static uint64_t fetch_bits(const void *variable, int type) {
    union {
        uint8_t of_8;
        uint16_t of_16;
        uint32_t of_32;
        uint64_t of_64;
    } copy;
    unsigned bits = bits_of(type);
    memcpy(&copy, variable, bits / 8);
    return bits == 8 ? copy.of_8 : bits == 16 ? copy.of_16 : bits == 32 ? copy.of_32 : copy.of_64;
}

static inline void store_bits(void *variable, int type, uint64_t value) {
    if (bits_of(type) == 32)
        memcpy(variable, &(uint32_t){(uint32_t)value}, 4);
    else if (bits_of(type) == 64)
        memcpy(variable, &value, 8);
    else if (bits_of(type) == 16)
        memcpy(variable, &(uint16_t){(uint16_t)value}, 2);
    else
        memcpy(variable, &(uint8_t){(uint8_t)value}, 1);
}

/* One call of FLAGTEXT_PARSE, _EDIT or _LOAD. */
typedef struct typed_call {
    const flagtext_set *set;
    const char *text;
    void *variable;
    int type;
    flagtext_error *error;
} typed_call;

/* The bits that the scanner's word turns on. */
static uint64_t bits_of_word(const flagtext_set *set, const flagtext_scanner *words) {
    uint64_t number;
    flagtext_span word = {words->word.text, words->word.length};
    if (words->word.sign == '-')
        return 0;
    return words->member                                        ? words->member->value
           : flagtext_read_number(set, word, false, &number, 1) ? 0
                                                                : number;
}

static FLAGTEXT_COLD flagtext_status refuse_word(const typed_call *call, const flagtext_word *word) {
    const char *kind = !(call->set->flags & FLAGTEXT_DEF_ENUM) ? "a"
                       : call->type < 0                        ? "a signed"
                                                               : "an unsigned";
    return flagtext_fail(call->error, FLAGTEXT_ERR_BAD_NUMBER, word,
                         "%w does not fit in %s variable of %z bits.", word, kind, (size_t)bits_of(call->type));
}

/* Makes a plain enum's mask the value to store. The text is scanned again, since in a list two constants of one
 * mask may differ in their sign, as -1 and 0xffffffffu do. */
static flagtext_status check_choice(const typed_call *call, flagtext_scanner *words, uint64_t *mask) {
    const flagtext_set *set = call->set;
    const flagtext_member *member = flagtext_find_value(set, *mask);
    flagtext_word word = words->word;
    while (flagtext_next(words)) {
        if (bits_of_word(set, words) == *mask) {
            word = words->word;
            member = words->member && set->of_a_list ? words->member : member;
        }
    }
    return flagtext_choice_fits(set, member, *mask, call->type, mask) ? FLAGTEXT_OK : refuse_word(call, &word);
}

/* The text is scanned again for the word to blame. There is none for a bit that is on in the blank. */
static flagtext_status check_flags(const typed_call *call, flagtext_scanner *words, uint64_t mask) {
    uint64_t beyond = flagtext_flags_beyond(call->set, call->type);
    if (flagtext_flags_fit(mask, call->type, beyond))
        return FLAGTEXT_OK;
    uint64_t lost = mask & ~room_of(call->type);
    while (flagtext_next(words)) {
        uint64_t bits = bits_of_word(call->set, words);
        if (bits & lost && !flagtext_flags_fit(bits, call->type, beyond))
            return refuse_word(call, &words->word);
    }
    return flagtext_fail(call->error, FLAGTEXT_ERR_BAD_NUMBER, NULL,
                         "The bits %x do not fit in a variable of %z bits.", lost, (size_t)bits_of(call->type));
}

/* For a mask that may be too much for the variable. */
static FLAGTEXT_COLD flagtext_status check_room(const typed_call *call, unsigned scan_flags, uint64_t *mask) {
    flagtext_scanner words = flagtext_start_scan(call->set, call->text, strlen(call->text), 0, scan_flags);
    return call->set->flags & FLAGTEXT_DEF_ENUM ? check_choice(call, &words, mask)
                                                : check_flags(call, &words, *mask);
}

/* Below the top bit of both the variable and the set, no sign is in question. */
FAST_INLINE flagtext_status store_mask(typed_call call, unsigned scan_flags, uint64_t mask) {
    if (FAST_RARELY(mask >= top_bit(call.type) || mask > call.set->field / 2) &&
        check_room(&call, scan_flags, &mask))
        return FLAGTEXT_ERR_BAD_NUMBER;
    store_bits(call.variable, call.type, mask);
    return FLAGTEXT_OK;
}

flagtext_status flagtext_parse_into_(const flagtext_set *set, const char *text, void *variable, int type,
                                     flagtext_error *error) {
    uint64_t mask;
    if (!variable)
        return flagtext_fail_null(error, "variable");
    flagtext_status status = flagtext_parse(set, text, &mask, error);
    return status ? status : store_mask((typed_call){set, text, variable, type, error}, 0, mask);
}

FLAGTEXT_COLD flagtext_status flagtext_edit_into_(const flagtext_set *set, const char *text, void *variable,
                                                  int type, flagtext_error *error) {
    if (!text || !variable)
        return flagtext_fail_null(error, text ? "variable" : "text");
    const typed_call call = {set, text, variable, type, error};
    flagtext_edit edit;
    flagtext_status status = flagtext_parse_edit(set, text, strlen(text), NULL, &edit, error);
    if (status || !(edit.set | edit.clear))
        return status;
    if (set->flags & FLAGTEXT_DEF_ENUM)
        return store_mask(call, FLAGTEXT_SCAN_EDIT, edit.set);

    /* In `+all -top`, the bits of -1 repeat the top bit, though that is then turned off. */
    uint64_t turned_on = edit.set | (edit.clear & top_bit(type));
    if (turned_on > room_of(type) && check_room(&call, FLAGTEXT_SCAN_EDIT, &turned_on))
        return FLAGTEXT_ERR_BAD_NUMBER;
    /* A negative int that was only widened loses the copies of its sign with bit 31. */
    uint64_t before = fetch_bits(variable, type);
    if (has_unchosen_width(set) && flagtext_is_negative_int(before) && edit.clear >> 31)
        before &= UINT32_MAX;
    store_bits(variable, type, flagtext_apply(edit, before));
    return FLAGTEXT_OK;
}

/* Whether the text is one word, of the kind that print_variable.c writes for a value past the 32 bits of a
 * list. */
static bool read_whole(const flagtext_set *set, const char *text, flagtext_word *word, uint64_t *value) {
    flagtext_scanner words = flagtext_scan(set, text, strlen(text), 0);
    if (!flagtext_next(&words))
        return false;
    *word = words.word;
    flagtext_span number = {word->text, word->length};
    return flagtext_starts_like(number, "0x") && number.length > strlen("0xffffffff") &&
           !flagtext_read_number(flagtext_or_empty(NULL), number, false, value, 1) && !flagtext_next(&words);
}

FLAGTEXT_COLD flagtext_status flagtext_load_into_(const flagtext_set *set, const char *text, void *variable,
                                                  int type, flagtext_error *error) {
    static const flagtext_options any_bits = FLAGTEXT_OPTIONS(FLAGTEXT_PARSE_ANY_BITS);
    if (!set || !text || !variable)
        return flagtext_fail_null(error, !set ? "set" : !text ? "text" : "variable");
    const typed_call call = {set, text, variable, type, error};
    flagtext_word word;
    uint64_t mask;
    if (has_unchosen_width(set) && read_whole(set, text, &word, &mask)) {
        if (set->flags & FLAGTEXT_DEF_ENUM ? cast_to(type, mask) != mask
                                           : !flagtext_flags_fit(mask, type, flagtext_flags_beyond(set, type)))
            return refuse_word(&call, &word);
        store_bits(variable, type, mask);
        return flagtext_succeed(error);
    }
    flagtext_status status = flagtext_parse_n(set, text, strlen(text), &any_bits, &mask, error);
    return status ? status : store_mask(call, any_bits.flags, mask);
}
