/* A two-way sync of one message between a maildir and an IMAP server. Each side keeps the other's changes, and
 * a change that the server will not store stays in the maildir. */
#include <flagtext/mail.h>
#include <stdio.h>
#include <string.h>

FLAGTEXT_STATIC(imap, flagtext_imap_def());

/* `*base` starts as flagtext_blank(). Save the new one only when the STOREs and the rename have succeeded. */
static bool sync_message(uint64_t permanent, const char *path, const char *fetched, uint64_t *base) {
    uint64_t ours = flagtext_maildir_mask(path), theirs;
    if (flagtext_imap_parse(imap(), fetched, strlen(fetched), NULL, &theirs, NULL))
        return false;

    flagtext_sync_plan plan = flagtext_sync(imap(), *base, ours, theirs, permanent);
    char add[8192], drop[8192], renamed[4096];
    if (flagtext_imap_format_store(imap(), plan.push, true, add, sizeof add) >= sizeof add ||
        flagtext_imap_format_store(imap(), plan.push, false, drop, sizeof drop) >= sizeof drop ||
        flagtext_maildir_rename(path, plan.pull, NULL, renamed, sizeof renamed, NULL))
        return false;
    if (add[0])
        printf("UID STORE 17 %s\n", add);
    if (drop[0])
        printf("UID STORE 17 %s\n", drop);
    if (strcmp(path, renamed) != 0)
        printf("rename to %s\n", renamed);
    *base = plan.base;
    return true;
}

int main(void) {
    // The PERMANENTFLAGS of the SELECT. Pass "()" for a read-only folder, and NULL if the server sent none.
    const char list[] = "(\\Answered \\Flagged \\Seen)";
    uint64_t permanent = flagtext_imap_permanent(imap(), list, strlen(list));

    // We have since read, unflagged and forwarded the message, and on the server it was answered.
    uint64_t base = FLAGTEXT_MAIL_UNREAD | FLAGTEXT_MAIL_FLAGGED;
    bool ok = sync_message(permanent, "cur/17.host:2,PSa", "(\\Flagged \\Answered Work)", &base);
    // prints: UID STORE 17 +FLAGS (\Seen)
    // prints: UID STORE 17 -FLAGS (\Flagged)
    // prints: rename to cur/17.host:2,PRSa

    // Then someone marks it unread there. The P stays, though the server cannot keep $Forwarded.
    ok = ok && sync_message(permanent, "cur/17.host:2,PRSa", "(\\Answered Work)", &base);
    // prints: rename to cur/17.host:2,PRa
    return ok ? 0 : 1;
}
