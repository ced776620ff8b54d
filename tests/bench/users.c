/* The jobs of an editor and an indexer: flagtext beside the few plain lines that each has today. */
#include "../unit/random.h"
#include "bench.h"

#include <ctype.h>
#include <flagtext/mail.h>
#include <stdio.h>

enum { ROUNDS = 200, LINE_SIZE = 128 };

#define LABEL(text)                                                                                            \
    { text, sizeof(text) - 1 }
enum { SURF_SOLID = 1, SURF_GLASS = 2, SURF_WATER = 4, SURF_SKY = 8, SURF_NODRAW = 16, SURF_TRANSLUCENT = 32 };
FLAGTEXT_FLAGS(surfaces, "surface", "SURF_", SURF_SOLID, SURF_GLASS, SURF_WATER, SURF_SKY, SURF_NODRAW,
               SURF_TRANSLUCENT);
const flagtext_span surface_names[SURFACES] = {LABEL("SOLID"), LABEL("GLASS"),  LABEL("WATER"),
                                               LABEL("SKY"),   LABEL("NODRAW"), LABEL("TRANSLUCENT")};

const flagtext_span labels[LABELS] = {
    LABEL("Laser"),
    LABEL("Ambush"),
    LABEL("Start off"),
    LABEL("Not on Easy"),
    LABEL("Not on Hard"),
    LABEL("Not on Normal"),
    LABEL("Wait till seen"),
    LABEL("Not in Deathmatch"),
    LABEL("Don't drop weapons"),
    LABEL("Use activates only once"),
    LABEL("Think outside of the view"),
    LABEL("Do not push the player's cubes"),
};

static char text[LINES * LINE_SIZE];
static const char *lines[LINES];

static void make_lines(void (*write)(char *line)) {
    seed_random(2024);
    char *out = text;
    for (size_t i = 0; i < LINES; i++, out += strlen(out) + 1) {
        lines[i] = out;
        *out = '\0';
        write(out);
    }
}

/* Each name is in upper, lower or title case. */
static void write_surfaces(char *line) {
    const char *gap = below(2) ? " " : ", ";
    for (size_t count = 1 + below(4); count; count--) {
        char *name = line + strlen(line);
        append(line, LINE_SIZE, surface_names[below(SURFACES)].text);
        for (char *at = (char *[]){name, name + 1, name + strlen(name)}[below(3)]; *at; at++)
            *at = (char)tolower((unsigned char)*at);
        append(line, LINE_SIZE, count > 1 ? gap : "");
    }
}

static void write_labels(char *line) {
    for (size_t count = 1 + below(4); count; count--) {
        append(line, LINE_SIZE, labels[below(LABELS)].text);
        append(line, LINE_SIZE, count > 1 ? ", " : "");
    }
}

/* The percentages are those of the imap workload. */
static void write_path(char *line) {
    static const named_value letters[] = {{"D", 2}, {"F", 10}, {"P", 4}, {"R", 20}, {"S", 80}, {"T", 3}};
    static const size_t limits[] = {100000000, 1000000, 32768, 100000, 10000};
    size_t n[5];
    for (size_t i = 0; i < 5; i++)
        n[i] = below(limits[i]);
    snprintf(line, LINE_SIZE, "Mail/Lists/cur/%zu.M%zuP%zu.host,S=%zu,U=%zu:2,", 1700000000 + n[0], n[1], n[2],
             n[3], n[4]);
    for (size_t i = 0; i < sizeof letters / sizeof letters[0]; i++)
        append(line, LINE_SIZE, below(100) < letters[i].value ? letters[i].name : "");
}

/* Each job does every line with flagtext or with the plain code, and keeps the results. */
typedef union results {
    int flags[LINES];
    uint64_t masks[LINES];
    char paths[LINES][LINE_SIZE];
} results;
typedef void job(const flagtext_set *set, bool plain, results *out);

static void parse_surfaces(const flagtext_set *set, bool plain, results *out) {
    (void)set;
    flagtext_error error;
    for (size_t i = 0; i < LINES; i++)
        require(!(plain ? plain_surfaces(lines[i], &out->flags[i])
                        : FLAGTEXT_PARSE(surfaces(), lines[i], &out->flags[i], &error)),
                "parsing surfaces");
}

static void parse_labels(const flagtext_set *set, bool plain, results *out) {
    text_parser *parse = plain ? plain_labels : flagtext_parse;
    flagtext_error error;
    for (size_t i = 0; i < LINES; i++)
        require(!parse(set, lines[i], &out->masks[i], &error), "parsing labels");
}

static void read_paths(const flagtext_set *set, bool plain, results *out) {
    (void)set;
    uint64_t (*read)(const char *) = plain ? plain_read : flagtext_maildir_mask;
    for (size_t i = 0; i < LINES; i++)
        out->masks[i] = read(lines[i]);
}

static void rename_paths(const flagtext_set *set, bool plain, results *out) {
    (void)set;
    const flagtext_edit edit = {.set = FLAGTEXT_MAIL_FLAGGED, .clear = FLAGTEXT_MAIL_UNREAD};
    renamer *write = plain ? plain_rename : flagtext_maildir_rename;
    flagtext_error error;
    for (size_t i = 0; i < LINES; i++)
        require(!write(lines[i], edit, NULL, out->paths[i], LINE_SIZE, &error), "renaming");
}

static void race(const char *name, void (*write)(char *line), job *run, const flagtext_set *set) {
    static results out[2];
    memset(out, 0, sizeof out);
    make_lines(write);
    double best[2] = {0};
    for (int round = 0; round < 2 * ROUNDS; round++)
        KEEP_BEST(&best[round % 2], run(set, round % 2, &out[round % 2]));
    require(memcmp(out[0].paths, out[1].paths, sizeof out[0].paths) == 0, name);
    printf("%-8s %6.1f ns a line, the plain code %6.1f: ratio %.2f\n", name, best[0] / LINES, best[1] / LINES,
           best[1] / best[0]);
}

void report_one_line(void) {
    race("one-line", write_surfaces, parse_surfaces, NULL);
}

void report_labels(void) {
    flagtext_entry rows[LABELS];
    for (size_t i = 0; i < LABELS; i++)
        rows[i] = (flagtext_entry)FLAGTEXT_AUTO(labels[i].text);
    flagtext_def def = FLAGTEXT_DEF("spawnflag", rows, FLAGTEXT_DEF_LABELS | FLAGTEXT_DEF_IGNORE_CASE);
    flagtext_set *set = flagtext_new(&def, NULL);
    race("labels", write_labels, parse_labels, set);
    flagtext_free(set);
}

void report_reading(void) {
    race("read", write_path, read_paths, NULL);
}

void report_renaming(void) {
    race("rename", write_path, rename_paths, NULL);
}
