/* The sets and their lines. */
#include "../unit/random.h"
#include "bench.h"

#include <ctype.h>
#include <flagtext/collide.h>
#include <flagtext/mail.h>
#include <flagtext/wide.h>
#include <stdlib.h>

#define OURS(name, job, function)                                                                              \
    { name, FLAGTEXT, "flagtext", .job = (function) }

static const struct recipe {
    contender ours;
    const named_value *names;
    const flagtext_def *(*ready_made)(void);
    size_t fewest, most; /* words in a line */
    bool any_case, punctuation;
} recipes[WORKLOADS] = {
    [COLLIDE] = {OURS("collide", text, flagtext_parse), collide_names, flagtext_collide_def, 1, 4, true, true},
    [MAIL] = {OURS("mail", tags, flagtext_from_tags), mail_names, flagtext_mail_def, 1, 6, false, false},
    [WIDE] = {OURS("wide", text, flagtext_parse), wide_names, NULL, 1, 6, true, true},
    [MANY] = {OURS("many", text, flagtext_parse), many_names, NULL, 50, 150, false, false},
    [EDITORITEMS] = {OURS("editoritems", text, flagtext_parse), editoritems_names, flagtext_editoritems_def, 1,
                     4, true, false},
    [ITEMS] = {OURS("items", text, flagtext_parse), items_names, flagtext_editoritems_def, 1, 4, false, false},
    [IMAP] = {OURS("imap", skip, flagtext_parse_n), imap_names, flagtext_imap_def, 0, 12, false, false},
    [FETCH] = {OURS("fetch", skip, flagtext_imap_parse), fetch_names, flagtext_imap_def, 0, 12, false, false},
    [EDIT] = {OURS("edit", edit, flagtext_parse_edit), edit_names, flagtext_mail_def, 1, 4, false, false},
    [CPU] = {OURS("cpu", lanes, flagtext_wide_parse), cpu_names, NULL, 50, 150, false, false},
};

const char *workload_name(int which) {
    return recipes[which].ours.workload;
}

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
    flagtext_source source = recipe->ours.lanes ? FLAGTEXT_BIT_NUMBER : FLAGTEXT_GIVEN;
    for (size_t i = 0; i < count; i++)
        table[i] =
            (flagtext_entry){.name = recipe->names[i].name, .value = recipe->names[i].value, .source = source};
    unsigned flags =
        (recipe->any_case ? FLAGTEXT_DEF_IGNORE_CASE : 0) | (recipe->ours.lanes ? FLAGTEXT_DEF_WIDE : 0);
    return (flagtext_def){.entries = table, .count = count, .flags = flags};
}

/* Each of the next three writes a line at `out`, counts its words, and returns its end. */

/* The collide values of 30 public Portal 2 item files, and how often each of the 1,042 occurs. */
static char *put_item_line(char *out, line *at) {
    static const named_value values[] = {
        {"COLLIDE_NOTHING", 305},
        {"COLLIDE_SOLID", 243},
        {"COLLIDE_ANTLINES", 215},
        {"COLLIDE_SOLID COLLIDE_PHYSICS", 210},
        {"COLLIDE_PHYSICS", 31},
        {"COLLIDE_SOLID COLLIDE_GLASS COLLIDE_GRATING COLLIDE_ANTLINES", 24},
        {"COLLIDE_SOLID COLLIDE_ANTLINES", 7},
        {"COLLIDE_PHYSICS COLLIDE_ANTLINES", 5},
        {"COLLIDE_SOLID COLLIDE_PHYSICS COLLIDE_ANTLINES", 2},
    };
    const named_value *drawn = values;
    for (uint64_t ticket = below(1042); ticket >= drawn->value; drawn++)
        ticket -= drawn->value;
    for (const char *gap = drawn->name; gap; gap = strchr(gap + 1, ' '))
        at->words++;
    return put_name(out, drawn->name, false);
}

/* The percentages are guesses at a mailbox. The last five are keywords that the set does not know. */
static char *put_imap_line(char *out, line *at) {
    static const named_value flags[] = {
        {"\\Answered", 20}, {"\\Flagged", 10}, {"\\Deleted", 3},  {"\\Seen", 80},
        {"\\Draft", 2},     {"\\Recent", 5},   {"$Forwarded", 4}, {"NonJunk", 40},
        {"$NotJunk", 20},   {"$label1", 10},   {"$Junk", 5},      {"$MDNSent", 5},
    };
    *out++ = '(';
    for (size_t i = 0; i < sizeof flags / sizeof flags[0]; i++)
        if (below(100) < flags[i].value)
            out = put_name(put_name(out, at->words++ ? " " : "", false), flags[i].name, false);
    return put_name(out, ")", false);
}

static char *put_random_line(char *out, line *at, const struct recipe *recipe, size_t names,
                             bool half_unknown) {
    static const char *const punctuation[] = {",", ", ", "|", " | "};
    at->words = recipe->fewest + below(recipe->most - recipe->fewest + 1);
    const char *gap = recipe->punctuation && below(2) ? punctuation[below(4)] : " ";
    for (size_t i = 0; i < at->words; i++) {
        if (i)
            out = recipe->ours.tags ? out + 1 : put_name(out, gap, false);
        at->tags[i] = out;
        if (recipe->ours.edit)
            *out++ = "+-"[below(2)];
        bool unknown = half_unknown && below(2);
        out = put_name(out, unknown ? unknown_tags[below(16)] : recipe->names[below(names)].name,
                       recipe->any_case);
    }
    return out;
}

workload make_workload(int which, bool half_unknown) {
    const struct recipe *recipe = &recipes[which];
    size_t count = 0;
    while (recipe->names[count].name)
        count++;
    char *out = calloc(LINES * recipe->most + 1, 40);
    const char **tags = calloc(LINES * recipe->most, sizeof(const char *));
    workload load = {recipe->ours, recipe->names, .lines = calloc(LINES, sizeof(line)), .text = out,
                     .tags = tags};
    load.def = recipe->ready_made ? *recipe->ready_made() : define(recipe, count);
    load.set = flagtext_new(&load.def, NULL);
    require(load.set && load.lines && out && tags, "building a workload");

    seed_random(2024);
    for (line *at = load.lines; at < load.lines + LINES; at++) {
        *at = (line){.text = out, .tags = tags};
        out = which == ITEMS                    ? put_item_line(out, at)
              : which == IMAP || which == FETCH ? put_imap_line(out, at)
                                                : put_random_line(out, at, recipe, count, half_unknown);
        at->length = (size_t)(out++ - at->text);
        tags += at->words;
    }
    return load;
}

void free_workload(workload *load) {
    free(load->text);
    free(load->tags);
    free(load->lines);
    flagtext_free(load->set);
}
