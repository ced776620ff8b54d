/* Turns notmuch tags and maildir file names into flags, selects messages, and works out the renames for an
 * edit. */
#include "../common/arguments.h"
#include "commands.h"
#include "keywords-file.h"

#include <flagtext/mail.h>
#include <stdlib.h>
#include <string.h>

static const char usage[] =
    "Usage: mail-flags dump        reads `notmuch dump`;  prints MASK<TAB>WORDS<TAB>id:ID\n"
    "       mail-flags read        reads file names;      prints MASK<TAB>WORDS<TAB>PATH\n"
    "       mail-flags edit EDIT   reads file names;      prints OLD<TAB>NEW for those that change\n"
    "       mail-flags match QUERY reads file names;      prints those that match\n"
    "Input is standard input, one item a line. EDIT or QUERY is one argument, such as '+flagged -unread'.\n"
    "No file is renamed. The flags have notmuch's names, unless one of these gives others:\n"
    "  --set NAME             the names of imap, jmap, mbox, maildir (letters) or notmuch (no trashed)\n"
    "  --keywords FILE        IMAP's names, and the keywords of one folder's dovecot-keywords file\n"
    "-h or --help prints this, and -- ends the options.\n"
    "Exit status: 0 fine, 1 bad input found, 2 usage or I/O trouble.\n";

typedef struct command {
    const char *name;
    bool takes_edit;
    line_taker *take_line;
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
    static const struct {
        const char *name;
        const flagtext_def *(*def)(void);
    } sets[] = {{"mail", flagtext_mail_def},       {"notmuch", flagtext_notmuch_def},
                {"maildir", flagtext_maildir_def}, {"imap", flagtext_imap_def},
                {"jmap", flagtext_jmap_def},       {"mbox", flagtext_mbox_def}};
    for (size_t i = 0; i < sizeof sets / sizeof *sets; i++)
        if (strcmp(name ? name : "mail", sets[i].name) == 0)
            return need(flagtext_new(sets[i].def(), NULL));
    bad_usage("unknown set: ", name);
}

/* An ignored name has no bit, so as a query it would select every file. */
static void check_query(const flagtext_set *set, const char *query) {
    flagtext_scanner words = flagtext_scan_edit(set, query, strlen(query), 0);
    while (flagtext_next(&words)) {
        if (!words.member || words.member->scope)
            continue;
        char message[128];
        snprintf(message, sizeof message,
                 "\"%s\" is not among a maildir name's flags, so a query cannot ask for it.",
                 words.member->name);
        error_at((place){.file = tool_name}, message);
    }
}

static void run(indexer *job, const command *chosen, const char *edit) {
    flagtext_error error;
    if (flagtext_parse_edit(job->set, edit, strlen(edit), NULL, &job->edit, &error) != FLAGTEXT_OK)
        error_at((place){.file = tool_name}, error.message);
    else if (chosen->take_line == match_line)
        check_query(job->set, edit);
    if (tool_status == FINE)
        read_lines(NULL, chosen->take_line, job);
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
    job.tags = need(flagtext_new(flagtext_mail_def(), NULL));
    if (job.set)
        run(&job, chosen, chosen->takes_edit ? argv[1] : "");
    free(job.folder);
    flagtext_free(job.tags);
    flagtext_free(job.set);
    return finish_tool();
}
