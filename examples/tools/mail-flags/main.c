/* Turns notmuch tags and maildir file names into flags, selects messages, and works out the renames for an
 * edit. */
#include "keywords-file.h"
#include "../common/lines.h"

#include <flagtext/mail.h>

static const char usage[] =
    "Usage: mail-flags dump        reads `notmuch dump`;  prints MASK<TAB>WORDS<TAB>id:ID\n"
    "       mail-flags read        reads file names;      prints MASK<TAB>WORDS<TAB>PATH\n"
    "       mail-flags edit EDIT   reads file names;      prints OLD<TAB>NEW for those that change\n"
    "       mail-flags match QUERY reads file names;      prints those that match\n"
    "Input is standard input, one item a line. EDIT or QUERY is one argument, such as '+flagged -unread'.\n"
    "No file is renamed. The flags have notmuch's names, unless one of these gives others:\n"
    "  --set imap|jmap|mbox   that store's names\n"
    "  --keywords FILE        IMAP's names, and the keywords of one folder's dovecot-keywords file\n"
    "-h or --help prints this, and -- ends the options.\n"
    "Exit status: 0 fine, 1 bad input found, 2 usage or I/O trouble.\n";

typedef struct indexer {
    flagtext_set *set;     /* for edits, queries and output */
    flagtext_set *notmuch; /* for the tags of a dump */
    flagtext_edit edit;
    const char **tags;
    size_t capacity;
    bool has_keywords;
    char *folder; /* of the last path, if the set has keywords */
} indexer;

static void print_row(const indexer *job, uint64_t mask, const char *item) {
    print_mask(job->set, mask & flagtext_known_bits(job->set), '\t');
    putchar('\t');
    show(stdout, item);
    putchar('\n');
}

/* ---- Tags */

/* A line is "+tag +tag -- id:ID". A tag with a %xx escape is none of the six, so none needs decoding. */
static void dump_line(place where, span line, void *context) {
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
    if (!is_word(word, "--") || strncmp(id, "id:", 3) != 0 || !id[3])
        error_at(where, "Expected \"+tag +tag -- id:ID\", as `notmuch dump` writes it.");
    else
        print_row(job, flagtext_from_tags(job->notmuch, job->tags, count), id);
}

/* ---- File names */

/* Whether the folder of the file name `file`, which is the end of `path`, is called `folder`. */
static bool is_in(const char *path, const char *file, const char *folder) {
    const char *end = file;
    while (end > path && end[-1] == file[-1])
        end--;
    const char *start = end;
    while (start > path && start[-1] != file[-1])
        start--;
    return (size_t)(end - start) == strlen(folder) && strncmp(start, folder, strlen(folder)) == 0;
}

/* Why a path is no message, or NULL. It is split as the library splits it. */
static const char *why_no_message(const char *path) {
    const char *slash = strrchr(path, strchr(path, '/') ? '/' : '\\');
    const char *file = slash ? slash + 1 : path;
    if (has_control(path))
        return "Skipped: this path has a control or direction-changing character.";
    if (*file == '.')
        return "Skipped: a name that starts with a dot is no message.";
    if (is_in(path, file, "tmp"))
        return "Skipped: a file in tmp/ is not delivered yet.";
    if (!flagtext_maildir_read(path, NULL) && !is_in(path, file, "cur"))
        return "Skipped: a name with no \":2,\" outside new/ and cur/ is no message.";
    return NULL;
}

/* A keyword letter means something else in each folder, which is the path without its last two parts. */
static void check_folder(indexer *job, place where, const char *path) {
    size_t length = strlen(path);
    char slash = strchr(path, '/') ? '/' : '\\';
    for (int parts = 0; length && parts < 2;)
        parts += path[--length] == slash;
    if (job->folder && (strlen(job->folder) != length || strncmp(job->folder, path, length) != 0))
        warning_at(where,
                   "This path is in another folder than the one before, but a keywords file is for one.");
    free(job->folder);
    job->folder = memcpy(need(malloc(length + 1)), path, length + 1);
    job->folder[length] = '\0';
}

/* The path on a line, or NULL if there is none to work on. */
static const char *read_path(indexer *job, place where, span line, bool messages_only) {
    const char *path = as_string(line);
    if (!*path)
        return NULL;
    if (path[strlen(path) - 1] == '/') {
        error_at(where, "This is a folder, not a file.");
        return NULL;
    }
    const char *why = messages_only ? why_no_message(path) : NULL;
    if (why) {
        warning_at(where, why);
        return NULL;
    }
    if (!flagtext_maildir_read(path, NULL))
        warning_at(where, "This name has no \":2,\" and is not in new/. Taking it as unread mail.");
    if (job->has_keywords)
        check_folder(job, where, path);
    return path;
}

static void read_line(place where, span line, void *context) {
    const char *path = read_path(context, where, line, false);
    if (path)
        print_row(context, flagtext_maildir_mask(path), path);
}

static void match_line(place where, span line, void *context) {
    const indexer *job = context;
    const char *path = read_path(context, where, line, true);
    if (path && flagtext_matches(job->edit, flagtext_maildir_mask(path)))
        puts(path);
}

static void edit_line(place where, span line, void *context) {
    const indexer *job = context;
    const char *path = read_path(context, where, line, true);
    if (!path || flagtext_matches(job->edit, flagtext_maildir_mask(path)))
        return;
    size_t size = flagtext_maildir_apply(path, job->edit, 0, NULL, 0) + 1;
    char *renamed = need(malloc(size));
    if (flagtext_maildir_apply(path, job->edit, 0, renamed, size) < size)
        printf("%s\t%s\n", path, renamed);
    free(renamed);
}

/* ---- Arguments */

typedef struct command {
    const char *name;
    bool takes_edit;
    void (*take_line)(place, span, void *);
} command;

static const command *find_command(const char *name) {
    static const command commands[] = {{"dump", false, dump_line},
                                       {"read", false, read_line},
                                       {"edit", true, edit_line},
                                       {"match", true, match_line}};
    for (size_t i = 0; i < sizeof commands / sizeof *commands; i++)
        if (strcmp(name, commands[i].name) == 0)
            return &commands[i];
    return NULL;
}

static bool edit_is_next(char **operands, int count) {
    const command *chosen = count == 1 ? find_command(operands[0]) : NULL;
    return chosen && chosen->takes_edit;
}

static flagtext_set *open_set(const char *name, const char *keywords) {
    if (name && keywords)
        bad_usage("give --set or --keywords, not both", "");
    if (keywords)
        return load_keywords(keywords);
    name = name ? name : "mail";
    const flagtext_def *def = strcmp(name, "mail") == 0   ? flagtext_mail_def()
                              : strcmp(name, "imap") == 0 ? flagtext_imap_def()
                              : strcmp(name, "jmap") == 0 ? flagtext_jmap_def()
                              : strcmp(name, "mbox") == 0 ? flagtext_mbox_def()
                                                          : NULL;
    if (!def)
        bad_usage("unknown set: ", name);
    return need(flagtext_new(def, NULL));
}

static void run(indexer *job, const command *chosen, const char *edit) {
    flagtext_error error;
    if (flagtext_parse_edit(job->set, edit, strlen(edit), NULL, &job->edit, &error) == FLAGTEXT_OK)
        read_lines(NULL, chosen->take_line, job);
    else
        error_at((place){.file = tool_name}, error.message);
}

int main(int argc, char **argv) {
    option options[] = {{"--set", NULL}, {"--keywords", NULL}};
    int count = start_tool((tool){"mail-flags", usage, options, 2, edit_is_next}, argc, argv);
    if (!count)
        bad_usage("a command is missing", "");
    const command *chosen = find_command(argv[0]);
    if (!chosen)
        bad_usage("unknown command or option: ", argv[0]);
    if (count != 1 + chosen->takes_edit)
        bad_usage(chosen->takes_edit ? "expected one argument after " : "expected no argument after ", argv[0]);

    indexer job = {.set = open_set(options[0].value, options[1].value), .has_keywords = options[1].value};
    job.notmuch = need(flagtext_new(flagtext_mail_def(), NULL));
    if (job.set)
        run(&job, chosen, chosen->takes_edit ? argv[1] : "");
    free(job.tags);
    free(job.folder);
    flagtext_free(job.notmuch);
    flagtext_free(job.set);
    return finish_tool();
}
