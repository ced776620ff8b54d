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

typedef struct message {
    const char *path;
    flagtext_maildir_name name;
} message;

/* Why a path is no message, or NULL. */
static const char *why_no_message(const message *file) {
    if (has_control(file->path))
        return "Skipped: this path has a control or direction-changing character.";
    if (starts_with(file->name.unique, "."))
        return "Skipped: a name that starts with a dot is no message.";
    if (file->name.place == FLAGTEXT_MAILDIR_TMP)
        return "Skipped: a file in tmp/ is not delivered yet.";
    if (file->name.place == FLAGTEXT_MAILDIR_OTHER && !file->name.delimiter)
        return "Skipped: a name with no \":2,\" outside new/ and cur/ is no message.";
    return NULL;
}

/* A keyword letter means something else in each folder. */
static void check_folder(indexer *job, place where, flagtext_span folder) {
    char *last = job->folder;
    job->folder = copy_of(folder);
    if (last && strcmp(last, job->folder) != 0)
        warning_at(where,
                   "This path is in another folder than the one before, but a keywords file is for one.");
    free(last);
}

/* Returns whether the line has a path to work on. */
static bool read_path(indexer *job, place where, flagtext_span line, bool messages_only, message *file) {
    file->path = first_word(line).text;
    if (!*file->path)
        return false;
    if (end_of(line)[-1] == '/') {
        error_at(where, "This is a folder, not a file.");
        return false;
    }
    file->name = flagtext_maildir_split(file->path, NULL);
    const char *why = messages_only ? why_no_message(file) : NULL;
    if (why) {
        warning_at(where, why);
        return false;
    }
    if (!file->name.delimiter && file->name.place != FLAGTEXT_MAILDIR_NEW)
        warning_at(where, "This name has no \":2,\" and is not in new/. Taking it as unread mail.");
    if (end_of(trim(line)) != end_of(line))
        warning_at(where, "This line ends in white space. Taking that as a part of the file's name.");
    if (job->has_keywords)
        check_folder(job, where, file->name.folder);
    return true;
}

void read_line(place where, flagtext_span line, void *context) {
    message file;
    if (read_path(context, where, line, false, &file))
        print_row(context, file.name.mask, between(file.path, end_of(line)));
}

void match_line(place where, flagtext_span line, void *context) {
    indexer *job = context;
    message file;
    if (read_path(job, where, line, true, &file) && flagtext_matches(job->edit, file.name.mask))
        puts(file.path);
}

void edit_line(place where, flagtext_span line, void *context) {
    indexer *job = context;
    message file;
    if (!read_path(job, where, line, true, &file) || flagtext_matches(job->edit, file.name.mask))
        return;
    file.name.mask = flagtext_apply(job->edit, file.name.mask);
    if (file.name.place == FLAGTEXT_MAILDIR_NEW)
        file.name.place = FLAGTEXT_MAILDIR_CUR;
    size_t size = flagtext_maildir_join(&file.name, NULL, 0) + 1;
    char *renamed = need(malloc(size));
    if (flagtext_maildir_join(&file.name, renamed, size) < size)
        printf("%s\t%s\n", file.path, renamed);
    free(renamed);
}
