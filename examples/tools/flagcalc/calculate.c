#include "calculate.h"
#include "../common/span.h"
#include "print.h"
#include "table.h"

#include <string.h>

typedef struct word_count {
    size_t names, others;
} word_count;

static word_count count_words(const flagtext_set *set, const char *text) {
    word_count count = {0, 0};
    flagtext_scanner words = flagtext_scan(set, text, strlen(text), FLAGTEXT_PARSE_NUMBERS);
    while (flagtext_next(&words))
        ++*(words.member ? &count.names : &count.others);
    return count;
}

static bool is_decimal(const char *text) {
    flagtext_span word = trim((flagtext_span){text, strlen(text)});
    return word.length && strspn(word.text, "0123456789") == word.length;
}

/* The parser starts from the mask of empty text, where an inverted flag's bit is on. But a number is a whole
 * mask, so this takes off the bits that no word gave. Beside names, either could be meant. */
static bool take_numbers_whole(const flagtext_set *set, const char *text, uint64_t *mask) {
    const flagtext_options options = FLAGTEXT_OPTIONS(FLAGTEXT_PARSE_NUMBERS);
    word_count count = count_words(set, text);
    flagtext_edit given;
    if (!count.others || flagtext_parse_edit(set, text, strlen(text), &options, &given, NULL) != FLAGTEXT_OK)
        return true;
    uint64_t implied = *mask & flagtext_blank(set) & ~given.set;
    if (implied && count.names) {
        error_at((place){.file = tool_name},
                 "A number is a whole mask, and this set has an inverted flag that "
                 "names would leave off. Give the number as TEXT, and the names as EDIT.");
        return false;
    }
    *mask &= ~implied;
    return true;
}

static bool parse_mask(const flagtext_set *set, char *text, uint64_t *mask) {
    const flagtext_options options = FLAGTEXT_OPTIONS(FLAGTEXT_PARSE_NUMBERS);
    size_t lanes = flagtext_lanes(set);
    flagtext_error error;
    flagtext_status status = lanes ? flagtext_wide_parse(set, text, strlen(text), &options, mask, lanes, &error)
                                   : flagtext_parse_n(set, text, strlen(text), &options, mask, &error);
    if (status != FLAGTEXT_OK)
        point_at(text, &error);
    if (is_decimal(text) && (status == FLAGTEXT_ERR_UNKNOWN_WORD || count_words(set, text).names))
        warning_at((place){.file = tool_name},
                   "This set reads these digits as names. Write a number in hex, as in 0x2.");
    return status == FLAGTEXT_OK && (lanes || take_numbers_whole(set, text, mask));
}

static bool parse_edit(const flagtext_set *set, char *text, uint64_t ways, flagtext_edit *edit) {
    const flagtext_options options = FLAGTEXT_OPTIONS(FLAGTEXT_PARSE_NUMBERS | ways);
    size_t lanes = flagtext_lanes(set);
    flagtext_error error;
    flagtext_status status =
        lanes ? flagtext_wide_parse_edit(set, text, strlen(text), &options, edit, lanes, &error)
              : flagtext_parse_edit(set, text, strlen(text), &options, edit, &error);
    if (status != FLAGTEXT_OK)
        point_at(text, &error);
    return status == FLAGTEXT_OK;
}

void calculate(const flagtext_set *set, char *text, char *change, uint64_t ways) {
    uint64_t mask[MOST_LANES] = {0};
    flagtext_edit edit[MOST_LANES] = {{0, 0}};
    if (!parse_mask(set, text, mask) || (change && !parse_edit(set, change, ways, edit)))
        return;
    for (size_t lane = 0; lane < MOST_LANES; lane++)
        mask[lane] = flagtext_apply(edit[lane], mask[lane]);
    print_result(set, mask);
}
