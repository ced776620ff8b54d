/* Moves a message to another Dovecot folder, where the same keywords have other letters. */
#include <flagtext/mail.h>
#include <stdio.h>
#include <string.h>

/* Prints the file's name in the folder `to`, or why it cannot have one yet. */
static void move(const flagtext_set *from, const flagtext_set *to, const char *name) {
    uint64_t keywords;
    if (flagtext_convert(from, flagtext_maildir_mask(name) & FLAGTEXT_MAIL_KEYWORDS, to, &keywords, NULL)) {
        // A keyword has no letter there. Only Dovecot can give it one, so move this message with IMAP's MOVE.
        printf("%s needs IMAP\n", name);
        return;
    }

    // Replace every keyword letter and nothing else. flagtext_assign() would replace the other flags too.
    flagtext_edit edit = {.set = keywords, .clear = FLAGTEXT_MAIL_KEYWORDS & ~keywords};
    char renamed[4096];
    puts(flagtext_maildir_apply(name, edit, 0, renamed, sizeof renamed) < sizeof renamed ? renamed
                                                                                         : "Too long.");
}

int main(void) {
    const char *inbox_file = "0 $Junk\n1 2024\n", *archive_file = "0 work\n1 $Junk\n";
    flagtext_set *inbox = flagtext_dovecot_new(inbox_file, strlen(inbox_file), NULL);
    flagtext_set *archive = flagtext_dovecot_new(archive_file, strlen(archive_file), NULL);
    bool ok = inbox && archive; // else memory ran out
    if (ok) {
        move(inbox, archive, "17.host:2,FPa"); // prints: 17.host:2,FPb
        move(inbox, archive, "18.host:2,Sb");  // prints: 18.host:2,Sb needs IMAP
    }
    flagtext_free(inbox);
    flagtext_free(archive);
    return ok ? 0 : 1;
}
