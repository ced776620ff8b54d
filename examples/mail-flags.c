/* Turns notmuch tags and maildir file names into flags, and works out the renames for an edit. */
#include "tool.h"

#include <flagtext/mail.h>

static const char usage[] =
    "Usage: mail-flags dump        reads `notmuch dump`;  prints MASK<TAB>WORDS<TAB>id:ID\n"
    "       mail-flags read        reads file names;      prints MASK<TAB>WORDS<TAB>PATH\n"
    "       mail-flags edit EDIT   reads file names;      prints OLD<TAB>NEW for those that change\n"
    "Input is standard input, one item a line. EDIT is one argument, such as \"+flagged -unread\".\n"
    "No file is renamed.\n"
    "Exit status: 0 fine, 1 bad input found, 2 usage or I/O trouble.\n";

typedef struct indexer {
    const flagtext_set *set;
    flagtext_edit edit;
    const char **tags;
    size_t capacity;
} indexer;

static void print_row(const indexer *job, uint64_t mask, const char *item) {
    print_mask(job->set, mask, '\t');
    printf("\t%s\n", item);
}

/* A line is "+tag +tag -- id:ID". A tag with a %xx escape is none of the six, so none needs decoding. */
static void dump_line(const input *in, span line, void *context) {
    indexer *job = context;
    line = trim(line);
    *line.end = '\0';
    if (!*line.start || *line.start == '#')
        return;

    size_t count = 0;
    span word = first_word(line);
    while (*word.start == '+') {
        span tag = word;
        word = first_word((span){tag.end, line.end});
        *tag.end = '\0';
        job->tags = make_room(job->tags, count, &job->capacity, sizeof(const char *));
        job->tags[count++] = tag.start + 1;
    }
    const char *id = first_word((span){word.end, line.end}).start;
    if (length_of(word) != 2 || strncmp(word.start, "--", 2) != 0 || strncmp(id, "id:", 3) != 0 || !id[3])
        bad_line(in->name, in->line, "Expected \"+tag +tag -- id:ID\", as `notmuch dump` writes it.");
    else
        print_row(job, flagtext_from_tags(job->set, job->tags, count), id);
}

/* The path on a line and its flags, or NULL if it has none. */
static const char *read_path(const input *in, span line, uint64_t *mask) {
    line = trim(line);
    *line.end = '\0';
    if (!*line.start)
        return NULL;
    if (line.end[-1] == '/') {
        bad_line(in->name, in->line, "This is a folder, not a file.");
        return NULL;
    }
    if (!flagtext_maildir_read(line.start, mask))
        fprintf(stderr,
                "%s:%zu: warning: This name has no \":2,\" and is not in new/. Taking it as unread mail.\n",
                in->name, in->line);
    return line.start;
}

static void read_line(const input *in, span line, void *context) {
    uint64_t mask;
    const char *path = read_path(in, line, &mask);
    if (path)
        print_row(context, mask, path);
}

static void edit_line(const input *in, span line, void *context) {
    const indexer *job = context;
    const char *path = read_path(in, line, NULL);
    if (!path)
        return;
    size_t size = flagtext_maildir_edit(path, job->edit, 0, NULL, 0) + 1;
    char *renamed = need(malloc(size));
    if (flagtext_maildir_edit(path, job->edit, 0, renamed, size) < size && strcmp(renamed, path) != 0)
        printf("%s\t%s\n", path, renamed);
    free(renamed);
}

static void edit_paths(indexer *job, const char *text) {
    flagtext_error error;
    if (flagtext_parse_edit(job->set, text, strlen(text), NULL, &job->edit, &error) == FLAGTEXT_OK) {
        read_lines(NULL, edit_line, job);
        return;
    }
    fprintf(stderr, "mail-flags: error: %s\n", error.message);
    worsen(BAD_INPUT);
}

int main(int argc, char **argv) {
    start_tool("mail-flags", usage, argc, argv);
    flagtext_set *set = need(flagtext_new(flagtext_mail_def(), NULL));
    indexer job = {.set = set};
    if (argc == 2 && strcmp(argv[1], "dump") == 0)
        read_lines(NULL, dump_line, &job);
    else if (argc == 2 && strcmp(argv[1], "read") == 0)
        read_lines(NULL, read_line, &job);
    else if (argc == 3 && strcmp(argv[1], "edit") == 0)
        edit_paths(&job, argv[2]);
    else
        bad_usage(usage);
    free(job.tags);
    flagtext_free(set);
    return finish_tool();
}
