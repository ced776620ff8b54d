/* The program's own variable, and which masks it has room for.
 *
 * A type is its size in bits, negated if it is signed. A value is what a variable has, widened with its sign.
 */
#ifndef FLAGTEXT_VARIABLE_H
#define FLAGTEXT_VARIABLE_H

#include "set.h"

static inline unsigned bits_of(int type) {
    return (unsigned)(type < 0 ? -type : type);
}

static inline uint64_t top_bit(int type) {
    return UINT64_C(1) << (bits_of(type) - 1);
}

static inline uint64_t room_of(int type) {
    return 2 * top_bit(type) - 1;
}

/* What a cast to the type makes of a number. */
static inline uint64_t cast_to(int type, uint64_t number) {
    return type < 0 && number & top_bit(type) ? number | ~room_of(type) : number & room_of(type);
}

/* A list with a negative int has 32 bits, though its variable may have 64. */
static inline bool has_unchosen_width(const flagtext_set *set) {
    return set->of_a_list && set->width;
}

/* The bits that some member has without the type's top bit, and that so are more than a sign. */
FLAGTEXT_INTERNAL FLAGTEXT_COLD uint64_t flagtext_flags_beyond(const flagtext_set *set, int type);

/* Bits that only repeat the top one, as those of a constant of -1 do, need no room. */
FLAGTEXT_INTERNAL FLAGTEXT_COLD bool flagtext_flags_fit(uint64_t mask, int type, uint64_t beyond);

/* Gives what a variable has for a plain enum's mask, and returns whether `variable == CONSTANT` then holds.
 * `member` is the mask's, or NULL for a mere number. */
FLAGTEXT_INTERNAL FLAGTEXT_COLD bool flagtext_choice_fits(const flagtext_set *set,
                                                          const flagtext_member *member, uint64_t mask,
                                                          int type, uint64_t *value);

#endif
