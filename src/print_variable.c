/* The program's own variable -> text: FLAGTEXT_TEXT and FLAGTEXT_FORMAT. */
#include "print.h"
#include "variable.h"

#include <inttypes.h>
#include <stdio.h>

/* For a value that the 32 bits of a list cannot stand for. Its nine or more digits tell it from those that they
 * can: where -3 is 0xfffffffd, an int64_t of 4294967293 is 0x0fffffffd. */
static FLAGTEXT_COLD size_t format_whole(uint64_t value, char *buffer, size_t size) {
    char number[sizeof "0x" + 16];
    snprintf(number, sizeof number, "0x%09" PRIx64, value);
    flagtext_writer out = flagtext_write_to(buffer, size);
    do
        flagtext_put(&out, number);
    while (flagtext_next_pass(&out, "-"));
    return out.length;
}

/* Flags have no sign, unless constants account for it: a short of SHRT_MIN prints as the constant that has that
 * value. */
static FLAGTEXT_COLD uint64_t mask_of_flags(const flagtext_set *set, uint64_t value, int type) {
    const uint64_t with_sign[] = {value & UINT32_MAX, value};
    for (size_t i = 0; i < 2 && value > room_of(type); i++) {
        flagtext_cover cover;
        flagtext_cover_mask(set, with_sign[i], FLAGTEXT_FORMAT_EXPAND, &cover);
        if (with_sign[i] > room_of(type) && with_sign[i] <= set->field && cover.left_over <= room_of(type) &&
            flagtext_flags_fit(with_sign[i], type, flagtext_flags_beyond(set, type)))
            return with_sign[i];
    }
    return value & room_of(type);
}

/* Looks for a constant that equals the value, and then for a number that is read back as it. */
static FLAGTEXT_COLD bool find_choice(const flagtext_set *set, uint64_t value, int type, uint64_t *mask) {
    const uint64_t forms[] = {value, cast_to(32, value), cast_to(-32, value), value};
    for (size_t i = 0; i < 4; i++) {
        uint64_t back;
        *mask = forms[i] & set->field;
        const flagtext_member *member = flagtext_find_value(set, *mask);
        if ((member || i == 3) && flagtext_choice_fits(set, member, *mask, type, &back) && back == value)
            return true;
    }
    return false;
}

size_t flagtext_format_value_(const flagtext_set *set, uint64_t value, size_t bytes, char *buffer,
                              size_t size) {
    set = flagtext_one_lane(set);
    int type = (int)bytes * (value >> 63 ? -8 : 8);
    uint64_t mask = value;
    bool fits = true;
    if (value > INT32_MAX && set->flags & FLAGTEXT_DEF_ENUM) {
        fits = find_choice(set, value, type, &mask);
    } else if (value > INT32_MAX) {
        mask = mask_of_flags(set, value, type);
        fits = mask <= UINT32_MAX || flagtext_is_negative_int(mask);
    }
    return fits || !has_unchosen_width(set) ? flagtext_format(set, mask, buffer, size)
                                            : format_whole(value, buffer, size);
}
