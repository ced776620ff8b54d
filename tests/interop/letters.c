/* The library's side of mblaze.sh. Usage: letters EDIT PATH...
 *
 * Prints each path after an edit of its letters, such as "+FJ-S". Like mflag, it leaves a name alone if no
 * flag changes. */
#include <flagtext/mail.h>
#include <stdio.h>
#include <string.h>

int main(int argc, char **argv) {
    flagtext_set *letters = flagtext_new(flagtext_maildir_def(), NULL);
    flagtext_edit edit;
    bool ok = argc > 1 && !flagtext_parse_edit(letters, argv[1], strlen(argv[1]), NULL, &edit, NULL);
    for (int i = 2; ok && i < argc; i++) {
        char renamed[4096];
        flagtext_maildir_name name = flagtext_maildir_split(argv[i], NULL);
        const char *result = flagtext_matches(edit, name.mask) ? argv[i] : renamed;
        name.mask = flagtext_apply(edit, name.mask);
        ok = flagtext_maildir_join(&name, renamed, sizeof renamed) < sizeof renamed && puts(result) >= 0;
    }
    flagtext_free(letters);
    return ok ? 0 : 1;
}
