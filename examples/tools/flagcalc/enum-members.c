#include "enum-members.h"
#include "../common/span.h"
#include "c-words.h"
#include "expression.h"

#include <string.h>

bool start_members(const table *loaded, place where, const char *head, members *list) {
    *list = (members){.first = loaded->count};
    flagtext_span token = token_at(head);
    while (token.length && !is_token(token, ":"))
        token = token_at(end_of(token));
    const char *type = end_of(token);
    if (!token.length || (read_c_type(&type, &list->fixed) && !token_at(type).length))
        return true;
    error_about(where, "The enum's type %s is unknown here. Write one such as int or uint32_t.",
                trim((flagtext_span){end_of(token), strlen(end_of(token))}));
    return false;
}

static bool count_on(const table *loaded, const members *list, place where, integer *value) {
    *value = convert(0, C_INT);
    if (loaded->count == list->first)
        return true;
    *value = loaded->origins[loaded->count - 1].value;
    if (!operate(value, "+", convert(1, C_INT)) && (value->bits || !value->type.is_unsigned))
        return true;
    error_at(where, "The member before this one has the largest value of its type, so C cannot count on.");
    return false;
}

bool add_member(table *loaded, const members *list, place where, const char *text) {
    flagtext_span name = token_at(text);
    flagtext_span next = token_at(end_of(name));
    if (!is_c_name(name)) {
        error_about(where, "Expected the name of a member, but found %s.", name.length ? name : token_at(","));
        return false;
    }
    if (next.length && !is_token(next, "=")) {
        error_about(where, "Expected \"=\" or a comma after the member's name, but found %s.", next);
        return false;
    }
    integer value;
    if (!(next.length ? evaluate(loaded, where, end_of(next), &value) : count_on(loaded, list, where, &value)))
        return false;
    if (list->fixed.width && !fits(value, list->fixed)) {
        error_about(where, "The value of %s does not fit the enum's type.", name);
        return false;
    }
    value = convert(value.bits, list->fixed.width ? list->fixed : fits(value, C_INT) ? C_INT : value.type);
    origin from = {.where = where,
                   .name = copy_of(name),
                   .value = value,
                   .of_bits = strpbrk(text, "|&^~<") != NULL,
                   .counted = !next.length};
    add_row(loaded, (flagtext_entry){.name = from.name}, from);
    return !loaded->given_up;
}

static bool has_several_bits(uint64_t value) {
    return value & (value - 1);
}

static size_t count_bits(uint64_t value) {
    size_t count = 0;
    for (; value; value &= value - 1)
        count++;
    return count;
}

/* Flags have these too: a negative value, the INT32_MAX that only sizes the type, and a last member that marks
 * the end, as in `C = 1 << 2, LAST`. */
static bool tells_nothing(const table *loaded, const members *list, size_t i) {
    const origin *member = &loaded->origins[i];
    return is_negative(member->value) || member->value.bits == INT32_MAX ||
           (member->counted && i > list->first && i + 1 == loaded->count && member[-1].of_bits);
}

/* A number is a value that has several bits, and was not made from bits as A | B is. */
static bool is_plain(const table *loaded, const members *list) {
    uint64_t flags = 0;
    uint64_t seen = 0; /* bit n for the value n, and bit 63 for all that are larger */
    size_t numbers = 0;
    bool counts_on = false;
    for (size_t i = list->first; i < loaded->count; i++) {
        uint64_t value = loaded->entries[i].value;
        if (!has_several_bits(value))
            flags |= value;
        if (tells_nothing(loaded, list, i) || loaded->origins[i].of_bits)
            continue;
        counts_on |= loaded->origins[i].counted && i > list->first;
        numbers += has_several_bits(value);
        seen |= value ? UINT64_C(1) << (value < 63 ? value : 63) : 0;
    }
    if (!numbers) /* 0, 1 and 2 may be a count, but 0, 1, 2 and 4 are none */
        return counts_on && count_bits(flags) < 3;
    bool consecutive = count_bits(seen) >= 3 && !(seen & (seen + (seen & (0 - seen))));
    return counts_on || consecutive || numbers > count_bits(flags);
}

void finish_members(table *loaded, const members *list, place where) {
    bool negative = false;
    bool narrow = list->fixed.width < 64;
    for (size_t i = list->first; i < loaded->count; i++) {
        integer value = loaded->origins[i].value;
        negative |= is_negative(value);
        narrow &= fits(value, C_INT) || fits(value, (c_type){32, true});
    }
    for (size_t i = list->first; i < loaded->count; i++) {
        integer *value = &loaded->origins[i].value;
        flagtext_entry *entry = &loaded->entries[i];
        entry->value = narrow ? value->bits & UINT32_MAX : value->bits;
        entry->source = has_several_bits(entry->value) ? FLAGTEXT_SEVERAL_BITS : FLAGTEXT_GIVEN;
        while (loaded->width < 64 && entry->value >> loaded->width)
            loaded->width++;
        /* For the enums that follow, a member that is too large for an int has its enum's type. */
        if (!list->fixed.width && !fits(*value, C_INT))
            value->type = (c_type){narrow && !negative ? 32 : 64, !negative};
    }
    loaded->has_negative_int |= negative && narrow;
    if (!loaded->plain_enum.line && is_plain(loaded, list)) {
        loaded->plain_enum = where;
        loaded->plain_count = loaded->count - list->first;
    }
}
