/* Parsing: flagtext beside every peer, on one workload. */
#include "bench.h"

#include <stdio.h>

enum { ROUNDS = 40, MOST_CONTENDERS = 32, REPEATS = 1000 };

/* Parses `count` lines, each `repeats` times in a row, and keeps each line's mask. */
static void run(const contender *who, const workload *load, size_t count, size_t repeats, uint64_t *masks) {
    flagtext_error error;
    unsigned failures = 0;
    for (size_t i = 0; i < count; i++) {
        const line *input = &load->lines[i];
        for (size_t again = 0; again < repeats; again++) {
            if (who->tags)
                masks[i] = who->tags(load->set, input->tags, input->words);
            else
                failures |= who->text(load->set, input->text, &masks[i], &error);
        }
    }
    require(!failures, who->label);
}

static void race_on(const workload *load, const contender *field, size_t entrants, size_t repeats) {
    static uint64_t expected[LINES];
    static uint64_t masks[LINES];
    size_t count = LINES / repeats;
    double words = 0;
    for (size_t i = 0; i < count; i++)
        words += (double)(load->lines[i].words * repeats);
    run(&field[0], load, count, 1, expected);

    double best[MOST_CONTENDERS] = {0};
    size_t winner[KINDS] = {0};
    for (int round = 0; round < ROUNDS; round++) {
        for (size_t i = 0; i < entrants; i++) {
            size_t *leader = &winner[field[i].kind];
            /* After three rounds, a variant far behind the best of its kind drops out, as does the loop. */
            if (round >= 3 && (field[i].kind == LOOP || best[i] > 1.3 * best[*leader]))
                continue;
            memset(masks, 0xff, sizeof masks);
            KEEP_BEST(&best[i], run(&field[i], load, count, repeats, masks));
            require(memcmp(masks, expected, count * sizeof masks[0]) == 0, field[i].label);
            if (field[*leader].kind != field[i].kind || best[i] < best[*leader])
                *leader = i;
        }
    }
    size_t peer = best[winner[GPERF]] < best[winner[RE2C]] ? winner[GPERF] : winner[RE2C];
    printf("%-12s %-9s %8.2f %7.2f %7.2f %7.1f %6.2f  %s\n", load->name, repeats == 1 ? "random" : "repeated",
           best[0] / words, best[winner[GPERF]] / words, best[winner[RE2C]] / words, best[winner[LOOP]] / words,
           best[peer] / best[0], field[peer].label);
}

void race(int which) {
    workload load = make_workload(which, which == MAIL);
    contender field[MOST_CONTENDERS] = {
        {load.name, FLAGTEXT, "flagtext", flagtext_parse, which == MAIL ? flagtext_from_tags : NULL}};
    size_t entrants = 1;
    for (const contender *peer = peers; peer->workload; peer++) {
        require(entrants < MOST_CONTENDERS, "room for the contenders");
        if (strcmp(peer->workload, load.name) == 0)
            field[entrants++] = *peer;
    }
    race_on(&load, field, entrants, 1);
    race_on(&load, field, entrants, REPEATS);
    free_workload(&load);
}
