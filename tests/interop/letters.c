/* The library's side of mblaze.sh. Usage: letters EDIT PATH...
 *
 * Prints each path after an edit of its letters, such as "+FJ-S", or as it is if the library refuses it. */
#include <flagtext/mail.h>
#include <stdio.h>
#include <string.h>

FLAGTEXT_STATIC(letters, flagtext_maildir_def());

int main(int argc, char **argv) {
    flagtext_edit edit;
    if (argc < 2 || flagtext_parse_edit(letters(), argv[1], strlen(argv[1]), NULL, &edit, NULL))
        return 1;
    for (int i = 2; i < argc; i++) {
        char renamed[4096];
        puts(flagtext_maildir_rename(argv[i], edit, ":", renamed, sizeof renamed, NULL) ? argv[i] : renamed);
    }
}
