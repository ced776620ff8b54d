/* What everything but a successful parse costs: printing, failing, skipping and building. */
#include "../unit/random.h"
#include "bench.h"

#include <malloc.h>
#include <stdio.h>

enum { ROUNDS = 100, TEXT_SIZE = 4096 };

/* `odds` of 0 takes the masks of the workload's lines; else each flag is on with a chance of 1 in `odds`. */
static void race_printing(int which, size_t odds) {
    static uint64_t masks[LINES];
    static char text[2][TEXT_SIZE];
    workload load = make_workload(which, false);
    size_t lengths[64];
    for (size_t i = 0; i < load.def.count; i++)
        lengths[i] = strlen(load.names[i].name);
    double names = 0;
    for (size_t i = 0; i < LINES; i++) {
        masks[i] = 0;
        for (size_t bit = 0; odds && bit < load.def.count; bit++)
            masks[i] |= (uint64_t)(below(odds) == 0) << bit;
        require(odds || !flagtext_parse(load.set, load.lines[i].text, &masks[i], NULL), "parsing");
        names += __builtin_popcountll(masks[i]);
        flagtext_format(load.set, masks[i], text[0], TEXT_SIZE);
        scan_table(load.names, lengths, masks[i], text[1], TEXT_SIZE);
        require(strcmp(text[0], text[1]) == 0, "printing the same text");
    }
    double best[2] = {0};
    for (int round = 0; round < ROUNDS; round++) {
        KEEP_BEST(&best[0],
                  for (size_t i = 0; i < LINES; i++) flagtext_format(load.set, masks[i], text[0], TEXT_SIZE));
        KEEP_BEST(&best[1], for (size_t i = 0; i < LINES; i++)
                                scan_table(load.names, lengths, masks[i], text[1], TEXT_SIZE));
    }
    printf("%-5s %4.1f names a mask %8.2f %7.2f %6.2f\n", workload_name(which), names / LINES, best[0] / names,
           best[1] / names, best[1] / best[0]);
    free_workload(&load);
}

void report_printing(void) {
    puts("\nPrinting, ns a name     flagtext    scan  ratio");
    race_printing(MAIL, 2);
    race_printing(WIDE, 0);
    race_printing(WIDE, 2);
}

static size_t count_failures(const workload *load, const flagtext_options *options, flagtext_error *error) {
    size_t failures = 0;
    for (const line *at = load->lines; at < load->lines + LINES; at++)
        failures += flagtext_parse_n(load->set, at->text, strlen(at->text), options, &(uint64_t){0}, error) !=
                    FLAGTEXT_OK;
    return failures;
}

void report_slow_paths(void) {
    workload skipped = make_workload(COLLIDE, true);
    workload misspelt = make_workload(COLLIDE, false);
    double words = 0;
    for (size_t i = 0; i < LINES; i++) {
        words += (double)skipped.lines[i].words;
        ((char *)misspelt.lines[i].tags[misspelt.lines[i].words - 1])[1] = 'q';
    }
    const flagtext_options skip = {.flags = FLAGTEXT_PARSE_SKIP_UNKNOWN};
    flagtext_error error;
    double best[3] = {0};
    for (int round = 0; round < ROUNDS; round++) {
        KEEP_BEST(&best[0], require(count_failures(&misspelt, NULL, &error) == LINES, "failing"));
        KEEP_BEST(&best[1], require(count_failures(&misspelt, NULL, NULL) == LINES, "failing"));
        KEEP_BEST(&best[2], require(count_failures(&skipped, &skip, &error) == 0, "skipping"));
    }
    printf("\nCollide lines whose last word is misspelt: %.0f ns a line, %.0f with no error struct\n",
           best[0] / LINES, best[1] / LINES);
    printf("Collide lines with SKIP_UNKNOWN, half the words unknown: %.1f ns a word\n", best[2] / words);
    free_workload(&skipped);
    free_workload(&misspelt);
}

size_t bytes_in_use(void) {
    struct mallinfo2 heap = mallinfo2();
    return heap.uordblks + heap.hblkhd;
}

/* The bytes are averaged over many sets, because glibc's caches hide a few small blocks. */
static void report_set(const char *label, const flagtext_def *def) {
    enum { SETS = 200 };
    flagtext_set *sets[SETS];
    double best = 0;
    size_t before = bytes_in_use();
    for (size_t i = 0; i < SETS; i++)
        KEEP_BEST(&best, sets[i] = flagtext_new(def, NULL));
    printf("%-12s %9.1f %8zu\n", label, best / 1e3, (bytes_in_use() - before) / SETS);
    for (size_t i = 0; i < SETS; i++) {
        require(sets[i], label);
        flagtext_free(sets[i]);
    }
}

void report_building(void) {
    static const flagtext_entry ten[] = {
        FLAGTEXT_AUTO("solid"), FLAGTEXT_AUTO("glass"),      FLAGTEXT_AUTO("water"),  FLAGTEXT_AUTO("lava"),
        FLAGTEXT_AUTO("slime"), FLAGTEXT_AUTO("sky"),        FLAGTEXT_AUTO("ladder"), FLAGTEXT_AUTO("nodraw"),
        FLAGTEXT_AUTO("slick"), FLAGTEXT_AUTO("playerclip"),
    };
    puts("\nflagtext_new        us    bytes");
    report_set("no names", &(flagtext_def){.count = 0});
    report_set("ten names", &(flagtext_def)FLAGTEXT_DEF(NULL, ten, 0));
    for (int which = 0; which < WORKLOADS; which++) {
        if (which == ITEMS || which == EDIT) /* their sets are those of editoritems and mail */
            continue;
        workload load = make_workload(which, false);
        report_set(workload_name(which), &load.def);
        free_workload(&load);
    }
}
