/* The spawnflags recipe's own functions, on random 32-bit FGD lists with any labels at all. */
#include "random.h"
#include "support.h"

#define main run_the_recipe
#include "../../examples/editors/spawnflags.c" // NOLINT(bugprone-suspicious-include): its functions are static
#undef main

enum { SEEDS = 4, LISTS = 150, ROWS = 40, LONGEST = 300 };

static const char *random_label(char label[LONGEST + 1]) {
    static const char *const usual[] = {NULL,   "",     "x",    "x",         "X",    "-",          "+",
                                        " ",    "\"",   "0",    "4",         "-1",   "0x4",        "0b1",
                                        "a, b", "a",    "b",    "\"a\"",     "a\tb", "a\n",        " a",
                                        "+Use", "\x7f", "\xff", "a\xc2\xa0", "\\",   "Not on Easy"};
    static const char bytes[] = "ab  ,|;\"\"\\+-0x1\t\x01\xc2\xa0";
    static const size_t lengths[] = {1, 2, 3, 5, 9, 255, 256, LONGEST};
    if (below(2))
        return usual[below(COUNT(usual))];
    size_t length = lengths[below(COUNT(lengths))];
    for (size_t i = 0; i < length; i++)
        label[i] = bytes[below(length > 9 ? 15 : sizeof bytes - 1)]; /* a long one has no control byte */
    label[length] = '\0';
    return label;
}

/* Mostly one bit. With bit 31, it is written with or without a sign. */
static long long random_value(void) {
    size_t kind = below(12);
    long long value = kind == 0   ? 0
                      : kind == 1 ? (long long)below(64)
                      : kind == 2 ? UINT32_MAX
                      : kind == 3 ? 1LL << 31
                                  : 1LL << below(32);
    return value > INT32_MAX && below(2) ? value - (1LL << 32) : value;
}

static void check_boxes(const flagtext_set *set, const fgd_row *rows, size_t count, int32_t field) {
    for (size_t i = 0; i < count; i++) {
        uint32_t bits = (uint32_t)rows[i].value;
        EXPECT(strcmp(flagtext_member_at(set, i)->name, rows[i].label ? rows[i].label : "") == 0 &&
                   is_ticked(set, i, field) == (bits && ((uint32_t)field & bits) == bits),
               "the box of row %u is wrong for %ld", (unsigned)i, (long)field);
    }
}

static flagtext_set *load_shuffled(const fgd_row *rows, size_t count) {
    fgd_row moved[ROWS] = {{0}};
    for (size_t i = 0; i < count; i++) {
        size_t other = below(i + 1);
        moved[i] = moved[other];
        moved[other] = rows[i];
    }
    return load(moved, count);
}

static void check_text(const flagtext_set *set, const flagtext_set *moved, int32_t field) {
    char *text = to_text(set, field);
    int32_t back[2] = {~field, ~field};
    EXPECT(from_text(set, text, &back[0]) && from_text(moved, text, &back[1]) && back[0] == field &&
               back[1] == field,
           "<%.200s> is %ld, and %ld once rows move, for %ld", text, (long)back[0], (long)back[1], (long)field);
    free(text);
}

START_TEST(any_list_is_shown_clicked_printed_and_read_back) {
    static char labels[ROWS][LONGEST + 1];
    seed_random((uint64_t)_i);
    for (int list = 0; list < LISTS; list++) {
        fgd_row rows[ROWS];
        size_t count = 1 + below(ROWS);
        for (size_t i = 0; i < count; i++) {
            rows[i].value = random_value();
            rows[i].label = random_label(labels[i]);
        }
        const flagtext_set *set = keep(load(rows, count));
        const flagtext_set *moved = keep(load_shuffled(rows, count));
        EXPECT(set && moved, "list %d does not build", list);
        int32_t field = below(2) ? 0 : (int32_t)random_bits();
        for (int round = 0; round < 12; round++) {
            size_t row = below(count);
            bool on = below(3);
            uint32_t bits = (uint32_t)rows[row].value;
            uint32_t expected = on ? (uint32_t)field | bits : (uint32_t)field & ~bits;
            field = click(set, row, on, field);
            EXPECT((uint32_t)field == expected, "list %d: a click on row %u gives %ld", list, (unsigned)row,
                   (long)field);
            check_boxes(set, rows, count, field);
            check_text(set, moved, field);
        }
        free_sets();
    }
}
END_TEST

void spawnflags_tests(TCase *tcase) {
    tcase_add_loop_test(tcase, any_list_is_shown_clicked_printed_and_read_back, 0, SEEDS);
}
