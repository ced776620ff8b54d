/* Retags a message as notmuch does, and works out its file's new name. Tags that are no flags are skipped, and
 * keyword letters and all else in the name are kept. */
#include <flagtext/mail.h>
#include <stdio.h>
#include <string.h>

static bool retag(const flagtext_set *mail, uint64_t mask, const char *path, const char *change) {
    flagtext_edit edit;
    flagtext_error error;
    if (flagtext_parse_edit(mail, change, strlen(change), NULL, &edit, &error) != FLAGTEXT_OK) {
        fprintf(stderr, "%s\n", error.message);
        return false;
    }

    char tags[64], renamed[4096];
    if (flagtext_format(mail, flagtext_apply(edit, mask), tags, sizeof tags) >= sizeof tags ||
        flagtext_maildir_edit(path, edit, 0, renamed, sizeof renamed) >= sizeof renamed) {
        fputs("The result is too long.\n", stderr);
        return false;
    }
    if (strcmp(renamed, path) == 0)
        printf("%s: no rename\n", tags);
    else
        printf("%s: rename to %s\n", tags, renamed);
    return true;
}

int main(void) {
    flagtext_error error;
    flagtext_set *mail = flagtext_new(flagtext_mail_def(), &error);
    if (!mail) {
        fprintf(stderr, "%s\n", error.message);
        return 1;
    }

    const char *tags[] = {"inbox", "unread", "replied"};
    const char *path = "Mail/new/17.host:2,Rab";
    uint64_t mask = flagtext_from_tags(mail, tags, sizeof tags / sizeof tags[0]);
    bool ok = retag(mail, mask, path, "+flagged -unread") && retag(mail, mask, path, "+replied");
    // prints: flagged replied: rename to Mail/cur/17.host:2,FRSab
    // prints: unread replied: no rename
    flagtext_free(mail);
    return ok ? 0 : 1;
}
