/* Which masks a variable has room for. Reading and printing both ask here, and so are each other's inverse. */
#include "variable.h"

uint64_t flagtext_flags_beyond(const flagtext_set *set, int type) {
    uint64_t beyond = 0;
    for (size_t i = 0; i < set->count; i++) {
        const flagtext_member *member = &set->records[i].member;
        uint64_t bits = member->value | (member->scope & ~set->group_bits);
        beyond |= bits & top_bit(type) ? 0 : bits;
    }
    return beyond;
}

bool flagtext_flags_fit(uint64_t mask, int type, uint64_t beyond) {
    uint64_t filled = mask | (top_bit(type) - 1);
    return mask <= room_of(type) ||
           ((filled == UINT32_MAX || filled == UINT64_MAX) && !(mask & ~room_of(type) & beyond));
}

/* C compares in 32 bits, unless one of the two has 64. */
bool flagtext_choice_fits(const flagtext_set *set, const flagtext_member *member, uint64_t mask, int type,
                          uint64_t *value) {
    const flagtext_record *record = member ? &set->records[member->index] : NULL;
    bool is_negative = record ? record->is_negative : has_unchosen_width(set) && mask >> 31;
    uint64_t constant = is_negative ? mask | ~set->field : mask;
    bool is_long =
        (record && record->is_long) || (constant > UINT32_MAX && !flagtext_is_negative_int(constant));
    *value = cast_to(type, constant);
    return !((*value ^ constant) & (is_long || bits_of(type) == 64 ? UINT64_MAX : UINT32_MAX));
}
