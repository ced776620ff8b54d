/* Time and memory at the limits: the largest sets, and very long text and numbers. */
#include "../unit/random.h"
#include "bench.h"

#include <flagtext/collide.h>
#include <flagtext/mail.h>
#include <flagtext/wide.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>

enum { ROUNDS = 3, NAMES = 4096, NAME_LENGTH = 255, MIDDLE = 126 };

static double slower(double a, double b) {
    return a > b ? a : b;
}

/* Words near all the names, near few, and near none. One letter all along lets every alignment match far. With
 * a negation in front, each near name is also checked for meaning the opposite. */
static double worst_suggestion(const flagtext_set *set, const char *name) {
    static const char *const middles[] = {"aaa", "ab", "abbz", "zzz", "zzzz", ""};
    double worst = 0;
    for (size_t i = 0; i < 2 * sizeof middles / sizeof middles[0]; i++) {
        char word[NAME_LENGTH + 8];
        int length = snprintf(word, sizeof word, "%s%.*s%s%s", i % 2 ? "!" : "", MIDDLE, name, middles[i / 2],
                              name + MIDDLE + 3);
        flagtext_error error;
        double best = 0;
        for (int round = 0; round < ROUNDS; round++)
            KEEP_BEST(&best, require(!flagtext_find(set, word, (size_t)length, &error), "missing"));
        worst = slower(worst, best);
    }
    return worst;
}

static double worst_print(const flagtext_set *set) {
    static char text[66 * (NAME_LENGTH + 1)];
    double worst = 0;
    for (int i = 0; i < 300; i++) {
        uint64_t mask = UINT64_MAX << below(64) ^ UINT64_C(1) << below(64);
        double best = 0;
        for (int round = 0; round < ROUNDS; round++)
            KEEP_BEST(&best, flagtext_format_with(set, mask, NULL, (flagtext_style)(i % 3), text, sizeof text));
        worst = slower(worst, best);
    }
    return worst;
}

static flagtext_set *timed_new(const flagtext_def *def, double *best) {
    flagtext_set *set = NULL;
    for (int round = 0; round < ROUNDS; round++) {
        flagtext_free(set);
        KEEP_BEST(best, set = flagtext_new(def, NULL));
    }
    require(set, "building a set at the limit");
    return set;
}

/* The members are overlapping composites, which are the most work to print. */
static void report_largest_set(const char *prefix) {
    static char names[NAMES][NAME_LENGTH + 1];
    static flagtext_entry entries[NAMES];
    seed_random(1);
    for (size_t i = 0; i < NAMES; i++) {
        memset(names[i], 'a', NAME_LENGTH);
        names[i][NAME_LENGTH - strlen(prefix)] = '\0';
        for (size_t digit = 0; digit < 3; digit++)
            names[i][MIDDLE + digit] = (char)('b' + (i >> 4 * digit) % 16);
        entries[i] = (flagtext_entry){.name = names[i], .value = UINT64_C(1) << i / 64 | UINT64_C(3) << i % 64};
    }
    flagtext_def def = FLAGTEXT_DEF(NULL, entries, FLAGTEXT_DEF_IGNORE_CASE);
    def.prefix = prefix;
    double building = 0;
    flagtext_set *set = timed_new(&def, &building);
    printf("4,096 names of 255 bytes, %s prefix: built in %.1f ms, worst suggestion %.1f ms, worst print %.3f "
           "ms\n",
           *prefix ? "with a" : "no", building / 1e6, worst_suggestion(set, names[0]) / 1e6,
           worst_print(set) / 1e6);
    flagtext_free(set);
}

/* A number of nines overflows early; one of zeros with the nines at its end is read to the last digit. */
static void report_widest_set(int name_length) {
    enum { DIGITS = 1000000, LANES = FLAGTEXT_LANES(NAMES) };
    static char names[NAMES][NAME_LENGTH + 1];
    static flagtext_entry entries[NAMES];
    static char number[DIGITS];
    for (size_t i = 0; i < NAMES; i++) {
        snprintf(names[i], sizeof names[i], "F%0*zu", name_length - 1, i);
        entries[i] = (flagtext_entry)FLAGTEXT_AUTO(names[i]);
    }
    double building = 0;
    size_t before = bytes_in_use();
    flagtext_set *set = timed_new(&(flagtext_def)FLAGTEXT_DEF(NULL, entries, FLAGTEXT_DEF_WIDE), &building);
    printf("4,096 wide flags of %d bytes: built in %.1f ms and %.1f MB", name_length, building / 1e6,
           (double)(bytes_in_use() - before) / 1e6);
    const flagtext_options numbers = FLAGTEXT_OPTIONS(FLAGTEXT_PARSE_NUMBERS);
    for (size_t digits = DIGITS / 10; digits <= DIGITS; digits *= 10) {
        double worst = 0;
        for (const char *fill = "09"; *fill; fill++) {
            memset(number, *fill, DIGITS);
            memset(number + DIGITS - 2000, '9', 2000);
            uint64_t mask[LANES];
            double best = 0;
            for (int round = 0; round < ROUNDS; round++)
                KEEP_BEST(&best, require(flagtext_wide_parse(set, number + DIGITS - digits, digits, &numbers,
                                                             mask, LANES, NULL) == FLAGTEXT_ERR_BAD_NUMBER,
                                         "refusing a number"));
            worst = slower(worst, best);
        }
        printf("; %zu digits refused in %.2f ms", digits, worst / 1e6);
    }
    putchar('\n');
    flagtext_free(set);
}

static long peak_kilobytes(void) {
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    return usage.ru_maxrss;
}

static void report_long_text(const char *label, const char *piece) {
    const size_t size = 100000000;
    size_t step = strlen(piece);
    char *text = malloc(size);
    flagtext_set *set = flagtext_new(flagtext_collide_def(), NULL);
    require(text && set && size / 10 % step == 0, "making 100 MB of text");
    for (size_t at = 0; at < size; at++)
        text[at] = piece[at % step];
    long before = peak_kilobytes();
    double best[2] = {0};
    for (int round = 0; round < 2 * ROUNDS; round++) {
        uint64_t mask = 0;
        size_t length = round % 2 ? size : size / 10;
        KEEP_BEST(&best[round % 2],
                  require(!flagtext_parse_n(set, text, length, NULL, &mask, NULL) && mask == 11, label));
    }
    printf("%s: 10 MB in %.1f ms, 100 MB in %.1f ms (%.1f times); peak memory grew by %ld KB\n", label,
           best[0] / 1e6, best[1] / 1e6, best[1] / best[0], peak_kilobytes() - before);
    flagtext_free(set);
    free(text);
}

/* In a set with BACKSLASH, each of these quotes opens and none closes. */
static void report_open_quotes(void) {
    static char list[10000000];
    for (size_t at = 0; at < sizeof list; at++)
        list[at] = (char)(at == 0 ? '(' : at % 2 ? '"' : '\\');
    static const flagtext_entry rows[] = {FLAGTEXT_AUTO("Starred")};
    flagtext_set *set = flagtext_new(&(flagtext_def)FLAGTEXT_DEF(NULL, rows, FLAGTEXT_DEF_BACKSLASH), NULL);
    double best[2] = {0};
    for (int round = 0; round < 2 * ROUNDS; round++)
        KEEP_BEST(&best[round % 2],
                  require(flagtext_imap_parse(set, list, round % 2 ? sizeof list : sizeof list / 10, NULL,
                                              &(uint64_t){0}, NULL) == FLAGTEXT_ERR_UNKNOWN_WORD,
                          "refusing open quotes"));
    printf("An IMAP list of open quotes: 10 MB refused in %.1f ms, %.1f times as long as 1 MB\n", best[1] / 1e6,
           best[1] / best[0]);
    flagtext_free(set);
}

void report_limits(void) {
    putchar('\n');
    report_largest_set("");
    report_largest_set("a");
    report_widest_set(16);
    report_widest_set(NAME_LENGTH);
    report_open_quotes();
    report_long_text("Fast path", "solid Glass, deco | ");
    report_long_text("General loop", "solid Glass, deco\xc2\xa0 ");
}
