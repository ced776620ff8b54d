/* The library's side of dovecot.sh: what flagtext makes of a Dovecot folder.
 *
 * Usage: folder KEYWORDS_FILE COMMAND [ARGUMENT]
 *
 *     list          for each path on standard input, its IMAP flag list
 *     name          for each line PATH (FLAG...), the path with those flags
 *     edit EDIT     for each path, its name after an edit such as "+$Junk -\Seen"
 *     store STORE   for each path, its name after a STORE such as "+FLAGS (\Seen)"
 *     stores EDIT   the edit as arguments of STORE, one a line
 *
 * The exit status is 1 for text that the library refuses, and 2 for other trouble. */
#include <flagtext/mail.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { ROOM = 16384 };

static _Noreturn void die(int status, const char *message) {
    fprintf(stderr, "folder: %s\n", message);
    exit(status);
}

static flagtext_set *load(const char *path) {
    char text[ROOM];
    FILE *file = fopen(path, "rb");
    if (!file)
        die(2, "cannot open the keywords file");
    size_t length = fread(text, 1, sizeof text, file);
    if (!feof(file) || fclose(file))
        die(2, "cannot read all of the keywords file");
    flagtext_error error;
    flagtext_set *set = flagtext_dovecot_new(text, length, &error);
    if (!set)
        die(2, error.message);
    return set;
}

static bool next_line(char line[ROOM]) {
    if (!fgets(line, ROOM, stdin))
        return false;
    line[strcspn(line, "\n")] = '\0';
    return true;
}

/* Prints what a call wrote, unless that is empty. */
static void print(const char text[ROOM], size_t length) {
    if (length >= ROOM)
        die(2, "a result is too long");
    if (length)
        puts(text);
}

static void print_lists(const flagtext_set *set) {
    char path[ROOM], list[ROOM];
    while (next_line(path))
        print(list, flagtext_imap_format(set, flagtext_maildir_mask(path), list, ROOM));
}

static void print_rename(const char *path, flagtext_edit edit) {
    char name[ROOM];
    flagtext_error error;
    if (flagtext_maildir_rename(path, edit, ":", name, ROOM, &error))
        die(1, error.message);
    puts(name);
}

static void print_names(const flagtext_set *set) {
    char line[ROOM];
    while (next_line(line)) {
        char *space = strchr(line, ' ');
        if (!space)
            die(2, "a line has no flag list");
        *space = '\0';
        uint64_t mask;
        flagtext_error error;
        if (flagtext_imap_parse(set, space + 1, strlen(space + 1), NULL, &mask, &error) != FLAGTEXT_OK)
            die(1, error.message);
        print_rename(line, flagtext_assign(set, mask));
    }
}

static void print_renames(flagtext_edit edit) {
    char path[ROOM];
    while (next_line(path))
        print_rename(path, edit);
}

static void print_stores(const flagtext_set *set, flagtext_edit edit) {
    char store[ROOM];
    print(store, flagtext_imap_format_store(set, edit, true, store, ROOM));
    print(store, flagtext_imap_format_store(set, edit, false, store, ROOM));
}

static flagtext_edit parse(const flagtext_set *set, const char *text, bool is_store) {
    flagtext_edit edit;
    flagtext_error error;
    if ((is_store ? flagtext_imap_parse_store : flagtext_parse_edit)(set, text, strlen(text), NULL, &edit,
                                                                     &error) != FLAGTEXT_OK)
        die(1, error.message);
    return edit;
}

int main(int argc, char **argv) {
    if (argc < 3)
        die(2, "usage: folder KEYWORDS_FILE COMMAND [ARGUMENT]");
    flagtext_set *set = load(argv[1]);
    const char *command = argv[2];
    if (argc == 3 && !strcmp(command, "list"))
        print_lists(set);
    else if (argc == 3 && !strcmp(command, "name"))
        print_names(set);
    else if (argc == 4 && !strcmp(command, "edit"))
        print_renames(parse(set, argv[3], false));
    else if (argc == 4 && !strcmp(command, "store"))
        print_renames(parse(set, argv[3], true));
    else if (argc == 4 && !strcmp(command, "stores"))
        print_stores(set, parse(set, argv[3], false));
    else
        die(2, "unknown command, or the wrong number of arguments");
    flagtext_free(set);
    return ferror(stdin) || fflush(stdout) || ferror(stdout) ? 2 : 0;
}
