/* The sets and their random lines. */
#include "../unit/random.h"
#include "bench.h"

#include <ctype.h>
#include <flagtext/collide.h>
#include <flagtext/mail.h>
#include <stdlib.h>

static const struct recipe {
    const char *name;
    const named_value *names;
    const flagtext_def *(*ready_made)(void);
    size_t fewest, most; /* words in a line */
    bool any_case, punctuation;
} recipes[WORKLOADS] = {
    [COLLIDE] = {"collide", collide_names, flagtext_collide_def, 1, 4, true, true},
    [MAIL] = {"mail", mail_names, flagtext_mail_def, 1, 6, false, false},
    [WIDE] = {"wide", wide_names, NULL, 1, 6, true, true},
    [MANY] = {"many", many_names, NULL, 50, 150, false, false},
    [EDITORITEMS] = {"editoritems", editoritems_names, flagtext_editoritems_def, 1, 4, true, false},
};

static const char *const unknown_tags[16] = {
    "inbox", "sent",    "spam",   "attachment", "signed",     "encrypted", "archive",  "todo",
    "new",   "deleted", "family", "work",       "lists/perl", "important", "receipts", "drafts"};

/* Writes a name in upper, lower or title case. */
static char *put_name(char *out, const char *name, bool any_case) {
    size_t style = any_case ? below(3) : 0;
    for (size_t i = 0; name[i]; i++)
        *out++ = (char)(style == 1 || (style == 2 && i) ? tolower((unsigned char)name[i]) : name[i]);
    return out;
}

static flagtext_def define(const struct recipe *recipe, size_t count) {
    static flagtext_entry entries[WORKLOADS][280];
    flagtext_entry *table = entries[recipe - recipes];
    for (size_t i = 0; i < count; i++)
        table[i] = (flagtext_entry){.name = recipe->names[i].name, .value = recipe->names[i].value};
    return (flagtext_def){
        .entries = table, .count = count, .flags = recipe->any_case ? FLAGTEXT_DEF_IGNORE_CASE : 0};
}

workload make_workload(int which, bool half_unknown) {
    static const char *const punctuation[] = {",", ", ", "|", " | "};
    const struct recipe *recipe = &recipes[which];
    size_t count = 0;
    while (recipe->names[count].name)
        count++;
    char *out = calloc(LINES * recipe->most + 1, 40);
    const char **tags = calloc(LINES * recipe->most, sizeof(const char *));
    workload load = {recipe->name, recipe->names, .lines = calloc(LINES, sizeof(line)), .text = out,
                     .tags = tags};
    load.def = recipe->ready_made ? *recipe->ready_made() : define(recipe, count);
    load.set = flagtext_new(&load.def, NULL);
    require(load.set && load.lines && out && tags, "building a workload");

    seed_random(2024);
    for (line *at = load.lines; at < load.lines + LINES; at++) {
        *at = (line){out, tags, recipe->fewest + below(recipe->most - recipe->fewest + 1)};
        const char *gap = recipe->punctuation && below(2) ? punctuation[below(4)] : " ";
        for (size_t i = 0; i < at->words; i++) {
            *tags++ = out;
            bool unknown = half_unknown && below(2);
            out = put_name(out, unknown ? unknown_tags[below(16)] : recipe->names[below(count)].name,
                           recipe->any_case);
            out = which == MAIL || i + 1 == at->words ? out + 1 : put_name(out, gap, false);
        }
    }
    return load;
}

void free_workload(workload *load) {
    free(load->text);
    free(load->tags);
    free(load->lines);
    flagtext_free(load->set);
}
