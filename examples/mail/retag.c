/* Retags a message as notmuch does, and prints the name that its file should then have. */
#include <flagtext/mail.h>
#include <stdio.h>

FLAGTEXT_STATIC(notmuch, flagtext_notmuch_def());

/* Call this for each of a message's files. */
static void retag(const char *path, flagtext_edit edit) {
    char renamed[4096];
    flagtext_error error;
    puts(flagtext_maildir_rename(path, edit, ":", renamed, sizeof renamed, &error) ? error.message : renamed);
}

int main(void) {
    // A command's arguments. Tags that are no flags, such as inbox, are yours to store.
    const char *changes[] = {"+inbox", "+flagged", "-unread"};
    flagtext_options skip_other_tags = FLAGTEXT_OPTIONS(FLAGTEXT_PARSE_SKIP_UNKNOWN);
    flagtext_edit edit;
    if (flagtext_parse_edit_tags(notmuch(), changes, 3, &skip_other_tags, &edit, NULL))
        return 1;
    retag("new/17.host:2,Tab", edit); // prints: cur/17.host:2,FSTab
    retag("tmp/18.host", edit); // prints: Cannot rename "tmp/18.host": a file in tmp is not delivered yet.

    // All of a message's tags, from your database. They replace D, F, P, R and S.
    const char *tags[] = {"work", "unread"};
    edit = flagtext_assign(notmuch(), flagtext_from_tags(notmuch(), tags, 2));
    retag("cur/19.host:2,FSTa", edit); // prints: cur/19.host:2,Ta
    retag("new/20.host", edit);        // prints: new/20.host
}
