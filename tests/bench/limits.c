/* Time and memory at the limits: the largest set, and very long text. */
#include "../unit/random.h"
#include "bench.h"

#include <flagtext/collide.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>

enum { ROUNDS = 3, NAMES = 4096, NAME_LENGTH = 255, MIDDLE = 126 };

static double slower(double a, double b) {
    return a > b ? a : b;
}

/* Words near all the names, near few, and near none. One letter all along lets every alignment match far. */
static double worst_suggestion(const flagtext_set *set, const char *name) {
    static const char *const middles[] = {"aaa", "ab", "abbz", "zzz", "zzzz", ""};
    double worst = 0;
    for (size_t i = 0; i < sizeof middles / sizeof middles[0]; i++) {
        char word[NAME_LENGTH + 8];
        int length = snprintf(word, sizeof word, "%.*s%s%s", MIDDLE, name, middles[i], name + MIDDLE + 3);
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

/* The members are overlapping composites, which are the most work to print. */
static void report_largest_set(void) {
    static char names[NAMES][NAME_LENGTH + 1];
    static flagtext_entry entries[NAMES];
    seed_random(1);
    for (size_t i = 0; i < NAMES; i++) {
        memset(names[i], 'a', NAME_LENGTH);
        for (size_t digit = 0; digit < 3; digit++)
            names[i][MIDDLE + digit] = (char)('b' + (i >> 4 * digit) % 16);
        entries[i] = (flagtext_entry){.name = names[i], .value = UINT64_C(1) << i / 64 | UINT64_C(3) << i % 64};
    }
    flagtext_def def = FLAGTEXT_DEF(NULL, entries, FLAGTEXT_DEF_IGNORE_CASE);
    flagtext_set *set = NULL;
    double building = 0;
    for (int round = 0; round < ROUNDS; round++) {
        flagtext_free(set);
        KEEP_BEST(&building, set = flagtext_new(&def, NULL));
    }
    require(set, "building the largest set");
    printf("\n4,096 names of 255 bytes: built in %.1f ms, worst suggestion %.1f ms, worst print %.3f ms\n",
           building / 1e6, worst_suggestion(set, names[0]) / 1e6, worst_print(set) / 1e6);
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

void report_limits(void) {
    report_largest_set();
    report_long_text("Fast path", "solid Glass, deco | ");
    report_long_text("General loop", "solid Glass, deco\xc2\xa0 ");
}
