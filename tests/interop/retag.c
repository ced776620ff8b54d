/* Runs the retag recipe for notmuch.sh. Usage: retag CHANGE...
 *
 * Each line of standard input is a file's path and its message's tags, with spaces between them. */
#define main recipe_main
#include "../../examples/mail/retag.c" // NOLINT(bugprone-suspicious-include)
#undef main

#include <string.h>

int main(int argc, char **argv) {
    flagtext_set *notmuch = flagtext_new(flagtext_notmuch_def(), NULL);
    bool ok = notmuch;
    for (char line[1024]; ok && fgets(line, sizeof line, stdin);) {
        const char *path = strtok(line, " \n");
        const char *tags[sizeof line / 2];
        size_t count = 0;
        while ((tags[count] = strtok(NULL, " \n")) != NULL)
            count++;
        ok = retag(notmuch, flagtext_from_tags(notmuch, tags, count), (const char *const *)argv + 1,
                   (size_t)argc - 1, path);
    }
    flagtext_free(notmuch);
    return ok ? 0 : 1;
}
