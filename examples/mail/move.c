/* Moves a message to another Dovecot folder, where the same keywords have other letters. */
#include <flagtext/mail.h>
#include <stdio.h>
#include <string.h>

/* Prints the file's path in `folder`. Only Dovecot can give a keyword a new letter, so some moves need IMAP. */
static bool move(const flagtext_set *from, const char *path, const flagtext_set *to, const char *folder) {
    flagtext_maildir_name name = flagtext_maildir_split(path, NULL);
    uint64_t keywords;
    if (!name.regular || flagtext_convert(from, name.mask & FLAGTEXT_MAIL_KEYWORDS, to, &keywords, NULL))
        return puts("use IMAP's MOVE") >= 0;

    char moved[4096];
    name.mask = (name.mask & ~FLAGTEXT_MAIL_KEYWORDS) | keywords;
    name.folder = (flagtext_span){folder, strlen(folder)};
    name.fields.length = 0; // such as ,U=42, the message's UID in the old folder
    return flagtext_maildir_join(&name, moved, sizeof moved) < sizeof moved && puts(moved) >= 0;
}

int main(void) {
    const char *inbox_file = "0 $Junk\n1 2024\n", *old_file = "0 work\n1 $Junk\n";
    flagtext_set *inbox = flagtext_dovecot_new(inbox_file, strlen(inbox_file), NULL);
    flagtext_set *old = flagtext_dovecot_new(old_file, strlen(old_file), NULL);
    bool ok = inbox && old &&
              move(inbox, "Inbox/cur/17.host,U=42:2,FPa", old, "Old") && // prints: Old/cur/17.host:2,FPb
              move(inbox, "Inbox/cur/18.host,U=43:2,Sb", old, "Old");    // prints: use IMAP's MOVE
    flagtext_free(inbox);
    flagtext_free(old);
    return ok ? 0 : 1;
}
