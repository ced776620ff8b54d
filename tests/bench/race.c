/* Parsing: flagtext beside every peer. */
#include "bench.h"

#include <flagtext/mail.h>
#include <stdio.h>

enum { PASSES = 16, ROUNDS = 3, MOST_CONTENDERS = 32, REPEATS = 1000 };

/* The first in the field is flagtext. */
typedef struct race {
    workload load;
    contender field[MOST_CONTENDERS];
    size_t entrants;
    struct standing {
        double best[MOST_CONTENDERS];
        size_t leader[KINDS];
    } standings[2]; /* on varied lines, and on repeated ones */
} race;

/* Parses `count` lines, each `repeats` times in a row, and keeps each line's result. Returns their size. */
static size_t run(const contender *who, const workload *load, size_t count, size_t repeats, void *results) {
    const flagtext_options skip = FLAGTEXT_OPTIONS(FLAGTEXT_PARSE_SKIP_UNKNOWN);
    const flagtext_options *options = load->ours.skip == flagtext_imap_parse ? NULL : &skip;
    const flagtext_set *set = load->set;
    uint64_t *masks = results;
    flagtext_edit *edits = results;
    flagtext_error error;
    unsigned failures = 0;
    for (size_t i = 0; i < count; i++) {
        const line *in = &load->lines[i];
        for (size_t again = 0; again < repeats; again++) {
            if (who->text)
                failures |= who->text(set, in->text, &masks[i], &error);
            else if (who->tags)
                masks[i] = who->tags(set, in->tags, in->words);
            else if (who->skip)
                failures |= who->skip(set, in->text, in->length, options, &masks[i], &error);
            else if (who->edit)
                failures |= who->edit(set, in->text, in->length, NULL, &edits[i], &error);
            else
                failures |=
                    who->lanes(set, in->text, in->length, NULL, &masks[i * CPU_LANES], CPU_LANES, &error);
        }
    }
    require(!failures, who->label);
    return count * sizeof(uint64_t) * (who->lanes ? CPU_LANES : who->edit ? 2 : 1);
}

static void enter_field(race *r, int which) {
    r->load = make_workload(which, which == MAIL);
    r->field[r->entrants++] = r->load.ours;
    for (const contender *peer = peers; peer->workload; peer++) {
        require(r->entrants < MOST_CONTENDERS, "room for the contenders");
        if (strcmp(peer->workload, r->load.ours.workload) == 0)
            r->field[r->entrants++] = *peer;
    }
}

static void run_pass(race *r, int pass, bool repeated) {
    static uint64_t expected[LINES * CPU_LANES];
    static uint64_t masks[LINES * CPU_LANES];
    struct standing *s = &r->standings[repeated];
    size_t repeats = repeated ? REPEATS : 1;
    size_t count = LINES / repeats;
    size_t size = run(&r->field[0], &r->load, count, 1, expected);
    for (int round = 0; round < ROUNDS; round++) {
        for (size_t i = 0; i < r->entrants; i++) {
            const contender *who = &r->field[i];
            size_t *leader = &s->leader[who->kind];
            /* The loop, and a variant far behind the best of its kind, run only once in every fourth pass. */
            if ((round || pass % 4) && (who->kind == LOOP || s->best[i] > 1.3 * s->best[*leader]))
                continue;
            memset(masks, 0xff, size);
            KEEP_BEST(&s->best[i], run(who, &r->load, count, repeats, masks));
            require(memcmp(masks, expected, size) == 0, who->label);
            if (r->field[*leader].kind != who->kind || s->best[i] < s->best[*leader])
                *leader = i;
        }
    }
}

static void print_standing(const race *r, bool repeated) {
    const struct standing *s = &r->standings[repeated];
    double words = 0;
    for (size_t i = 0; i < LINES; i++)
        words += (double)r->load.lines[repeated ? i / REPEATS : i].words;
    size_t peer = s->leader[s->best[s->leader[GPERF]] < s->best[s->leader[RE2C]] ? GPERF : RE2C];
    printf("%-12s %-9s %8.2f %7.2f %7.2f %7.1f %6.2f  %s\n", r->load.ours.workload,
           repeated ? "repeated" : "varied", s->best[0] / words, s->best[s->leader[GPERF]] / words,
           s->best[s->leader[RE2C]] / words, s->best[s->leader[LOOP]] / words, s->best[peer] / s->best[0],
           r->field[peer].label);
}

/* The passes go round all the workloads, so that a busy spell on the machine cannot cover all of one. */
void report_parsing(const bool wanted[WORKLOADS]) {
    static race races[WORKLOADS];
    size_t count = 0;
    for (int which = 0; which < WORKLOADS; which++)
        if (wanted[which])
            enter_field(&races[count++], which);
    for (int pass = 0; pass < PASSES; pass++)
        for (size_t i = 0; i < 2 * count; i++)
            run_pass(&races[i / 2], pass, i % 2);
    if (count)
        puts("Parsing, ns a word     flagtext   gperf    re2c    loop  ratio  best peer");
    for (size_t i = 0; i < count; i++) {
        print_standing(&races[i], false);
        print_standing(&races[i], true);
        free_workload(&races[i].load);
    }
}
