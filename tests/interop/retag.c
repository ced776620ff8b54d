/* Runs the retag recipe for notmuch.sh. Usage: retag CHANGE...
 *
 * Each line of standard input is a file's path and its message's tags, with spaces between them. The
 * recipe gets what notmuch does: all of those tags, after the changes. */
#define main recipe_main
#include "../../examples/mail/retag.c" // NOLINT(bugprone-suspicious-include)
#undef main

#include <string.h>

int main(int argc, char **argv) {
    flagtext_options skip = FLAGTEXT_OPTIONS(FLAGTEXT_PARSE_SKIP_UNKNOWN);
    flagtext_edit changes;
    if (flagtext_parse_edit_tags(notmuch(), (const char *const *)argv + 1, (size_t)argc - 1, &skip, &changes,
                                 NULL))
        return 1;
    for (char line[1024]; fgets(line, sizeof line, stdin);) {
        const char *path = strtok(line, " \n");
        const char *tags[sizeof line / 2];
        size_t count = 0;
        while ((tags[count] = strtok(NULL, " \n")) != NULL)
            count++;
        uint64_t mask = flagtext_apply(changes, flagtext_from_tags(notmuch(), tags, count));
        retag(path, flagtext_assign(notmuch(), mask));
    }
}
