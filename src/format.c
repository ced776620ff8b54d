/* Members -> text or tags, for masks and for edits. */
#include "internal.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

enum { NUMBER_SIZE = sizeof "0xffffffffffffffff" };

static size_t print_number(char text[NUMBER_SIZE], uint64_t value) {
    return (size_t)snprintf(text, NUMBER_SIZE, "0x%" PRIx64, value);
}

/* Whether text of this length can be written. If not, marks the buffer so that no set parses it. */
static bool claim_buffer(char *buffer, size_t size, size_t length) {
    if (!buffer || !size)
        return false;
    if (length < size)
        return true;
    buffer[0] = '-';
    buffer[size > 1] = '\0';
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

/* Plain flags leave nothing to choose or sort: one walk over the bits measures, and one writes. */
static size_t format_plain(const flagtext_set *set, uint64_t mask, flagtext_span gap, char *buffer,
                           size_t size) {
    size_t length = 0;
    for (uint64_t bits = mask; bits; bits &= bits - 1)
        length += set->flag_at[flagtext_lowest_bit(bits)]->printed_length + gap.length;
    length -= gap.length;
    if (!claim_buffer(buffer, size, length))
        return length;
    for (char *out = buffer;; out = put_gap(out, gap)) {
        const flagtext_record *flag = set->flag_at[flagtext_lowest_bit(mask)];
        out = put_bytes(out, flag->member.name, flag->printed_length);
        mask &= mask - 1;
        if (!mask)
            break;
    }
    buffer[length] = '\0';
    return length;
}

static size_t format_cover(const flagtext_cover *cover, flagtext_span gap, char *buffer, size_t size) {
    char number[NUMBER_SIZE];
    size_t number_length = cover->left_over ? print_number(number, cover->left_over) : 0;
    size_t words = cover->count + (number_length != 0);
    size_t length = words ? cover->length + number_length + (words - 1) * gap.length : 0;
    if (!claim_buffer(buffer, size, length))
        return length;
    char *out = buffer;
    for (size_t i = 0; i < cover->count; i++) {
        out = put_bytes(out, cover->names[i]->member.name, cover->names[i]->printed_length);
        if (i + 1 < words)
            out = put_gap(out, gap);
    }
    *put_bytes(out, number, number_length) = '\0';
    return length;
}

size_t flagtext_format(const flagtext_set *set, uint64_t mask, char *buffer, size_t size) {
    return flagtext_format_with(set, mask, NULL, FLAGTEXT_FORMAT_DEFAULT, buffer, size);
}

size_t flagtext_format_with(const flagtext_set *set, uint64_t mask, const char *separator, flagtext_style style,
                            char *buffer, size_t size) {
    flagtext_span gap = {separator ? separator : " ", separator ? strlen(separator) : 1};
    if (set && set->is_plain && mask && !(mask & ~set->flag_bits))
        return format_plain(set, mask, gap, buffer, size);
    flagtext_cover cover;
    flagtext_cover_mask(flagtext_or_empty(set), mask, style, &cover);
    return format_cover(&cover, gap, buffer, size);
}

size_t flagtext_to_tags(const flagtext_set *set, uint64_t mask, flagtext_style style, const char **tags,
                        size_t capacity, uint64_t *left_over) {
    flagtext_cover cover;
    flagtext_cover_mask(flagtext_or_empty(set), mask, style, &cover);
    for (size_t i = 0; tags && i < cover.count && i < capacity; i++)
        tags[i] = cover.names[i]->member.name;
    if (left_over)
        *left_over = cover.left_over;
    return cover.count;
}

/* Adds a signed word to text of this length, and returns the new length. A NULL buffer only measures. */
static size_t put_signed(char *buffer, size_t length, char sign, const char *word, size_t word_length) {
    size_t start = length ? length + 1 : 0;
    if (buffer) {
        buffer[length] = ' ';
        buffer[start] = sign;
        memcpy(buffer + start + 1, word, word_length);
    }
    return start + 1 + word_length;
}

static size_t put_edit(const flagtext_set *set, flagtext_edit edit, char *buffer) {
    size_t length = 0;
    uint64_t rest = edit.set | edit.clear;
    for (size_t i = 0; i < set->count; i++) {
        const flagtext_member *member = &set->records[i].member;
        bool on = flagtext_holds(member, edit.set);
        bool wanted = member->kind == FLAGTEXT_KIND_FLAG || (member->kind == FLAGTEXT_KIND_CHOICE && on);
        if (wanted && !(member->scope & ~rest)) {
            length = put_signed(buffer, length, on ? '+' : '-', member->name, set->records[i].printed_length);
            rest &= ~member->scope;
        }
    }
    char number[NUMBER_SIZE];
    if (rest & ~edit.set)
        length = put_signed(buffer, length, '-', number, print_number(number, rest & ~edit.set));
    if (rest & edit.set)
        length = put_signed(buffer, length, '+', number, print_number(number, rest & edit.set));
    return length;
}

size_t flagtext_format_edit(const flagtext_set *set, flagtext_edit edit, char *buffer, size_t size) {
    set = flagtext_or_empty(set);
    size_t length = put_edit(set, edit, NULL);
    if (claim_buffer(buffer, size, length))
        buffer[put_edit(set, edit, buffer)] = '\0';
    return length;
}
