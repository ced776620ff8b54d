#include "commands.h"
#include "../common/show.h"
#include "../common/span.h"

#include <flagtext/mail.h>
#include <stdlib.h>
#include <string.h>

static void print_row(const indexer *job, uint64_t mask, flagtext_span item) {
    print_mask(job->set, mask & flagtext_known_bits(job->set), '\t');
    putchar('\t');
    show_n(stdout, item.text, item.length);
    putchar('\n');
}

/* ---- Tags */

/* A line is "+tag +tag -- id:ID". A tag with a %xx escape is none of the six, so none needs decoding. */
void dump_line(place where, flagtext_span line, void *context) {
    const indexer *job = context;
    flagtext_span word = first_word(line);
    if (!word.length || starts_with(word, "#"))
        return;

    uint64_t mask = 0;
    for (; starts_with(word, "+"); word = next_word(line, word)) {
        const flagtext_member *tag = flagtext_find(job->tags, word.text + 1, word.length - 1, NULL);
        mask |= tag ? tag->value : 0;
    }
    flagtext_span id = trim(between(end_of(word), end_of(line)));
    if (!is_word(word, "--") || id.length <= 3 || strncmp(id.text, "id:", 3) != 0)
        error_at(where, "Expected \"+tag +tag -- id:ID\", as `notmuch dump` writes it.");
    else
        print_row(job, mask, id);
}

/* ---- File names */

/* A keyword letter means something else in each folder. */
static void check_folder(indexer *job, place where, flagtext_span folder) {
    char *last = job->folder;
    job->folder = copy_of(folder);
    if (last && strcmp(last, job->folder) != 0)
        warning_at(where,
                   "This path is in another folder than the one before, but a keywords file is for one.");
    free(last);
}

/* The path on a line, or NULL if there is none to work on. */
static const char *path_on(place where, flagtext_span line) {
    const char *path = first_word(line).text;
    if (*path && end_of(line)[-1] == '/') {
        error_at(where, "This is a folder, not a file.");
        return NULL;
    }
    return *path ? path : NULL;
}

/* Returns the path's flags, and warns of what makes them doubtful. */
static uint64_t read_path(indexer *job, place where, const char *path) {
    flagtext_maildir_name name = flagtext_maildir_split(path, NULL);
    flagtext_span text = {path, strlen(path)};
    if (!name.delimiter && name.place != FLAGTEXT_MAILDIR_NEW)
        warning_at(where, "This name has no \":2,\" and is not in new/. Taking it as unread mail.");
    if (end_of(trim(text)) != end_of(text))
        warning_at(where, "This line ends in white space. Taking that as a part of the file's name.");
    if (job->has_keywords)
        check_folder(job, where, name.folder);
    return name.mask;
}

/* The path after the edit, to be freed; or NULL, with a warning, for a file to leave alone. */
static char *renamed_path(const indexer *job, place where, const char *path) {
    if (has_control(path)) {
        warning_at(where, "Skipped: this path has a control or direction-changing character.");
        return NULL;
    }
    size_t size = strlen(path) + FLAGTEXT_MAILDIR_ROOM;
    char *renamed = need(malloc(size));
    flagtext_error error;
    if (flagtext_maildir_rename(path, job->edit, NULL, renamed, size, &error) == FLAGTEXT_OK)
        return renamed;
    warning_at(where, error.message);
    free(renamed);
    return NULL;
}

void read_line(place where, flagtext_span line, void *context) {
    const char *path = path_on(where, line);
    if (path)
        print_row(context, read_path(context, where, path), between(path, end_of(line)));
}

/* Selects only files that an edit would take. */
void match_line(place where, flagtext_span line, void *context) {
    indexer *job = context;
    const char *path = path_on(where, line);
    char *renamed = path ? renamed_path(job, where, path) : NULL;
    if (renamed && flagtext_matches(job->edit, read_path(job, where, path)))
        puts(path);
    free(renamed);
}

void edit_line(place where, flagtext_span line, void *context) {
    indexer *job = context;
    const char *path = path_on(where, line);
    char *renamed = path ? renamed_path(job, where, path) : NULL;
    if (renamed && !flagtext_matches(job->edit, read_path(job, where, path)))
        printf("%s\t%s\n", path, renamed);
    free(renamed);
}
