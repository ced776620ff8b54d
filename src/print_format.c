/* Members -> text or tags, for masks and for edits. */
#include "print.h"

void flagtext_put(flagtext_writer *out, const char *text) {
    size_t length = strlen(text);
    if (out->writing)
        memcpy(out->buffer + out->length, text, length);
    out->length += length;
}

void flagtext_put_number(flagtext_writer *out, const uint64_t *value, size_t lanes) {
    flagtext_put(out, "0x");
    for (size_t digit = 16 * (lanes - 1) + flagtext_highest_bit(value[lanes - 1] | 1) / 4 + 1; digit--;)
        flagtext_put(out, (const char[]){"0123456789abcdef"[value[digit / 16] >> digit % 16 * 4 & 15], '\0'});
}

bool flagtext_next_pass(flagtext_writer *out, const char *instead) {
    if (out->writing || !out->buffer || !out->size)
        return false;
    if (out->length >= out->size) {
        instead = strlen(instead) < out->size ? instead : "";
        memcpy(out->buffer, instead, strlen(instead) + 1);
        return false;
    }
    out->buffer[out->length] = '\0';
    *out = (flagtext_writer){out->buffer, out->size, 0, true};
    return true;
}

/* ---- Masks */

static bool prints_numbers(const flagtext_set *set) {
    return !(set->flags & FLAGTEXT_DEF_NAMES_ONLY);
}

size_t flagtext_format_with(const flagtext_set *set, uint64_t mask, const char *separator, flagtext_style style,
                            char *buffer, size_t size) {
    set = flagtext_one_lane(set);
    separator = separator ? separator : set->separator;
    flagtext_cover cover;
    flagtext_cover_mask(set, mask, style, &cover);
    flagtext_writer out = flagtext_write_to(buffer, size);
    do {
        for (size_t i = 0; i < cover.count; i++) {
            flagtext_put(&out, i ? separator : "");
            flagtext_put(&out, cover.names[i]->printed.text);
        }
        if (prints_numbers(set) && flagtext_needs_number(set, &cover)) {
            flagtext_put(&out, cover.count ? separator : "");
            flagtext_put_number(&out, &cover.left_over, 1);
        }
    } while (flagtext_next_pass(&out, "-"));
    /* Where the names do not fit, the mask's number may. But a number cannot clear a bit of the blank. */
    if (buffer && !out.writing && prints_numbers(set) && !(set->blank & ~mask)) {
        flagtext_writer number = flagtext_write_to(buffer, size);
        do
            flagtext_put_number(&number, &(uint64_t){mask & set->field}, 1);
        while (flagtext_next_pass(&number, "-"));
    }
    return out.length;
}

/* For the many names of 4 to 16 bytes, four overlapping moves beat memcpy()'s branches on the size. */
static inline char *copy_span(char *out, flagtext_span text) {
    if (text.length >= 4 && text.length <= 16) {
        size_t inner = text.length < 8 ? 0 : 4;
        memcpy(out, text.text, 4);
        memcpy(out + inner, text.text + inner, 4);
        memcpy(out + text.length - 4 - inner, text.text + text.length - 4 - inner, 4);
        memcpy(out + text.length - 4, text.text + text.length - 4, 4);
    } else {
        memcpy(out, text.text, text.length);
    }
    return out + text.length;
}

/* Plain flags leave nothing to choose or sort: one walk over the bits measures, and
 * one writes. */
size_t flagtext_format(const flagtext_set *set, uint64_t mask, char *buffer, size_t size) {
    set = flagtext_one_lane(set);
    uint64_t on = mask ^ set->blank;
    size_t needed = 0;
    for (uint64_t bits = set->is_plain && !(on & ~set->flag_bits) ? on : 0; bits; bits &= bits - 1)
        needed += set->flag_at[flagtext_lowest_bit(bits)]->printed.length + 1;
    if (!needed || needed > size || !buffer)
        return flagtext_format_with(set, mask, NULL, FLAGTEXT_FORMAT_DEFAULT, buffer, size);
    for (char *out = buffer; on; on &= on - 1) {
        out = copy_span(out, set->flag_at[flagtext_lowest_bit(on)]->printed);
        *out++ = ' ';
    }
    buffer[needed - 1] = '\0';
    return needed - 1;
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
static void put_edit(flagtext_writer *out, const flagtext_set *set, flagtext_edit edit) {
    uint64_t left_over = (edit.set | edit.clear) & set->field;
    for (size_t i = 0; i < set->count; i++) {
        const flagtext_member *member = &set->records[i].member;
        bool on = flagtext_holds(member, edit.set);
        if (flagtext_is_offered(&set->records[i]) && !(member->scope & ~left_over) &&
            (member->kind == FLAGTEXT_KIND_FLAG || (member->kind == FLAGTEXT_KIND_CHOICE && on))) {
            put_sign(out, set, on);
            flagtext_put(out, set->records[i].printed.text);
            left_over &= ~member->scope;
        }
    }
    for (int on = 0; on <= 1; on++) {
        uint64_t bits = left_over & (on ? edit.set : ~edit.set);
        if (bits && prints_numbers(set)) {
            put_sign(out, set, on);
            flagtext_put_number(out, &bits, 1);
        }
    }
}

size_t flagtext_format_edit(const flagtext_set *set, flagtext_edit edit, char *buffer, size_t size) {
    set = flagtext_one_lane(set);
    if (set->flags & FLAGTEXT_DEF_ENUM && (edit.set | edit.clear) & set->field)
        return flagtext_format(set, edit.set, buffer, size);
    flagtext_writer out = flagtext_write_to(buffer, size);
    do
        put_edit(&out, set, edit);
    while (flagtext_next_pass(&out, "-"));
    return out.length;
}
