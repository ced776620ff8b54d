/* Members -> text or tags, for masks and for edits. */
#include "print.h"

void flagtext_put(flagtext_writer *out, const char *text) {
    size_t length = strlen(text);
    if (out->buffer)
        memcpy(out->buffer + out->length, text, length + 1);
    out->length += length;
}

void flagtext_put_number(flagtext_writer *out, const uint64_t *value, size_t lanes) {
    flagtext_put(out, "0x");
    for (size_t digit = 16 * (lanes - 1) + flagtext_highest_bit(value[lanes - 1] | 1) / 4 + 1; digit--;)
        flagtext_put(out, (const char[]){"0123456789abcdef"[value[digit / 16] >> digit % 16 * 4 & 15], '\0'});
}

bool flagtext_claim_buffer(char *buffer, size_t size, size_t length) {
    bool fits = flagtext_has_room(buffer, size, length);
    if (!fits && buffer && size > 1)
        memcpy(buffer, "-", 2);
    return fits;
}

/* ---- Masks */

static bool prints_numbers(const flagtext_set *set) {
    return !(set->flags & FLAGTEXT_DEF_NAMES_ONLY);
}

/* As flagtext_claim_buffer(), but where the names do not fit, the mask's number may. A number cannot clear a
 * bit of the blank. */
static bool claim_for_mask(const flagtext_set *set, uint64_t mask, char *buffer, size_t size, size_t length) {
    if (flagtext_claim_buffer(buffer, size, length))
        return true;
    mask &= set->field;
    flagtext_writer number = {NULL, 0};
    flagtext_put_number(&number, &mask, 1);
    if (number.length < size && prints_numbers(set) && !(set->blank & ~mask))
        flagtext_put_number(&(flagtext_writer){buffer, 0}, &mask, 1);
    return false;
}

/* For the many names of 4 to 16 bytes, four overlapping moves beat memcpy()'s branches on the size. */
static inline char *put_bytes(char *out, const char *text, size_t length) {
    if (length >= 4 && length <= 16) {
        size_t inner = length < 8 ? 0 : 4;
        memcpy(out, text, 4);
        memcpy(out + inner, text + inner, 4);
        memcpy(out + length - 4 - inner, text + length - 4 - inner, 4);
        memcpy(out + length - 4, text + length - 4, 4);
    } else {
        memcpy(out, text, length);
    }
    return out + length;
}

static inline char *put_gap(char *out, flagtext_span gap) {
    if (gap.length != 1)
        return put_bytes(out, gap.text, gap.length);
    *out = *gap.text;
    return out + 1;
}

/* Plain flags leave nothing to choose or sort: one walk over the bits that differ from the blank measures, and
 * one writes. */
static size_t format_plain(const flagtext_set *set, uint64_t mask, flagtext_span gap, char *buffer,
                           size_t size) {
    size_t length = 0;
    for (uint64_t bits = mask; bits; bits &= bits - 1)
        length += set->flag_at[flagtext_lowest_bit(bits)]->printed.length + gap.length;
    length -= gap.length;
    if (!claim_for_mask(set, mask ^ set->blank, buffer, size, length))
        return length;
    for (char *out = buffer;; out = put_gap(out, gap)) {
        const flagtext_record *flag = set->flag_at[flagtext_lowest_bit(mask)];
        out = put_bytes(out, flag->printed.text, flag->printed.length);
        mask &= mask - 1;
        if (!mask)
            break;
    }
    return length;
}

static size_t format_cover(const flagtext_set *set, uint64_t mask, flagtext_style style, flagtext_span gap,
                           char *buffer, size_t size) {
    flagtext_cover cover;
    flagtext_cover_mask(set, mask, style, &cover);
    char number[sizeof "0xffffffffffffffff"];
    flagtext_writer left_over = {number, 0};
    if (prints_numbers(set) && flagtext_needs_number(set, &cover))
        flagtext_put_number(&left_over, &cover.left_over, 1);
    size_t words = cover.count + (left_over.length != 0);
    size_t length = words ? cover.length + left_over.length + (words - 1) * gap.length : 0;
    if (!claim_for_mask(set, mask, buffer, size, length))
        return length;
    char *out = buffer;
    for (size_t i = 0; i < cover.count; i++) {
        out = put_bytes(out, cover.names[i]->printed.text, cover.names[i]->printed.length);
        if (i + 1 < words)
            out = put_gap(out, gap);
    }
    put_bytes(out, number, left_over.length);
    return length;
}

static inline size_t format_mask(const flagtext_set *set, uint64_t mask, const char *separator,
                                 flagtext_style style, char *buffer, size_t size) {
    flagtext_span gap = separator ? (flagtext_span){separator, strlen(separator)}
                                  : (flagtext_span){set->separator, set->separator_length};
    uint64_t to_cover = mask ^ set->blank;
    if (set->is_plain && to_cover && !(to_cover & ~set->flag_bits))
        return format_plain(set, to_cover, gap, buffer, size);
    return format_cover(set, mask, style, gap, buffer, size);
}

size_t flagtext_format(const flagtext_set *set, uint64_t mask, char *buffer, size_t size) {
    return format_mask(flagtext_one_lane(set), mask, NULL, FLAGTEXT_FORMAT_DEFAULT, buffer, size);
}

size_t flagtext_format_with(const flagtext_set *set, uint64_t mask, const char *separator, flagtext_style style,
                            char *buffer, size_t size) {
    return format_mask(flagtext_one_lane(set), mask, separator, style, buffer, size);
}

size_t flagtext_to_tags(const flagtext_set *set, uint64_t mask, flagtext_style style, const char **tags,
                        size_t capacity, uint64_t *left_over) {
    flagtext_cover cover;
    flagtext_cover_mask(flagtext_one_lane(set), mask, style, &cover);
    for (size_t i = 0; tags && i < cover.count && i < capacity; i++)
        tags[i] = cover.names[i]->member.name;
    if (left_over)
        *left_over = cover.left_over;
    return cover.count;
}

/* ---- Edits */

static void put_sign(flagtext_writer *out, const flagtext_set *set, bool on) {
    flagtext_put(out, out->length ? set->separator : "");
    flagtext_put(out, on ? "+" : "-");
}

/* A word for each flag that the edit touches and each choice that it makes, and numbers for the rest. */
static size_t put_edit(flagtext_writer out, const flagtext_set *set, flagtext_edit edit) {
    uint64_t left_over = (edit.set | edit.clear) & set->field;
    for (size_t i = 0; i < set->count; i++) {
        const flagtext_member *member = &set->records[i].member;
        bool on = flagtext_holds(member, edit.set);
        if (flagtext_is_offered(&set->records[i]) && !(member->scope & ~left_over) &&
            (member->kind == FLAGTEXT_KIND_FLAG || (member->kind == FLAGTEXT_KIND_CHOICE && on))) {
            put_sign(&out, set, on);
            flagtext_put(&out, set->records[i].printed.text);
            left_over &= ~member->scope;
        }
    }
    for (int on = 0; on <= 1; on++) {
        uint64_t bits = left_over & (on ? edit.set : ~edit.set);
        if (bits && prints_numbers(set)) {
            put_sign(&out, set, on);
            flagtext_put_number(&out, &bits, 1);
        }
    }
    return out.length;
}

size_t flagtext_format_edit(const flagtext_set *set, flagtext_edit edit, char *buffer, size_t size) {
    set = flagtext_one_lane(set);
    if (set->flags & FLAGTEXT_DEF_ENUM && (edit.set | edit.clear) & set->field)
        return flagtext_format(set, edit.set, buffer, size);
    size_t length = put_edit((flagtext_writer){NULL, 0}, set, edit);
    if (flagtext_claim_buffer(buffer, size, length))
        put_edit((flagtext_writer){buffer, 0}, set, edit);
    return length;
}
