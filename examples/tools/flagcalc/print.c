#include "print.h"
#include "../common/show.h"
#include "table.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdlib.h>

void point_at(char *text, const flagtext_error *error) {
    error_at((place){.file = tool_name}, error->message);
    for (char *at = text; *at; at++)
        if (iscntrl((unsigned char)*at))
            *at = ' ';
    fputs("  ", stderr);
    size_t before = show_n(stderr, text, error->offset);
    size_t under = show_n(stderr, text + error->offset, error->length);
    show(stderr, text + error->offset + error->length);
    fputs("\n  ", stderr);
    for (size_t i = 0; i < before + under; i++)
        fputc(i < before ? ' ' : '^', stderr);
    fputc('\n', stderr);
}

static void print_lanes(const uint64_t *mask, size_t lanes) {
    while (lanes > 1 && !mask[lanes - 1])
        lanes--;
    printf("0x%" PRIx64, mask[--lanes]);
    while (lanes)
        printf("%016" PRIx64, mask[--lanes]);
}

static void print_wide_mask(const flagtext_set *set, const uint64_t *mask, size_t lanes) {
    size_t size = flagtext_wide_format(set, mask, lanes, NULL, NULL, 0) + 1;
    char *words = need(malloc(size));
    flagtext_wide_format(set, mask, lanes, NULL, words, size);
    print_lanes(mask, lanes);
    putchar('\t');
    show(stdout, words);
    free(words);
}

void print_result(const flagtext_set *set, const uint64_t *mask) {
    if (flagtext_lanes(set))
        print_wide_mask(set, mask, flagtext_lanes(set));
    else
        print_mask(set, mask[0], '\t');
    putchar('\n');
}

/* Prints a member's bits as a file would give them: those that it sets, and after ~ those that it clears. */
static void print_bits(const flagtext_set *set, const flagtext_member *member) {
    size_t lanes = flagtext_lanes(set);
    uint64_t cleared = member->kind == FLAGTEXT_KIND_CHOICE ? 0 : member->scope & ~member->value;
    uint64_t mask[MOST_LANES];
    if (lanes) {
        if (flagtext_wide_parse_tags(set, &member->name, 1, NULL, mask, lanes, NULL) == FLAGTEXT_OK)
            print_lanes(mask, lanes);
        return;
    }
    if (member->value || !cleared)
        printf("0x%" PRIx64 "%s", member->value, cleared ? "|" : "");
    if (cleared)
        printf("~0x%" PRIx64, cleared);
}

void list_members(const flagtext_set *set) {
    for (size_t i = 0; i < flagtext_count(set); i++) {
        const flagtext_member *member = flagtext_member_at(set, i);
        print_bits(set, member);
        putchar('\t');
        show(stdout, member->name);
        putchar('\t');
        show(stdout, member->help ? member->help : "");
        putchar('\n');
    }
}
