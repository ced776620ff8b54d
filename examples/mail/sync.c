/* A two-way sync of one message between a maildir and an IMAP server. Each side keeps the other's changes, and
 * a change that the server will not store stays in the maildir. */
#include <flagtext/mail.h>
#include <stdio.h>
#include <string.h>

/* `*base` starts as flagtext_blank(). Save the new one only when the STOREs and the rename have succeeded. */
static bool sync_message(const flagtext_set *imap, uint64_t permanent, const char *path, const char *fetched,
                         uint64_t *base) {
    flagtext_options skip_keywords = FLAGTEXT_OPTIONS(FLAGTEXT_PARSE_SKIP_UNKNOWN);
    uint64_t ours = flagtext_maildir_mask(path), theirs;
    if (flagtext_parse_n(imap, fetched, strlen(fetched), &skip_keywords, &theirs, NULL))
        return false;

    flagtext_sync_plan plan = flagtext_sync(imap, *base, ours, theirs, permanent);
    char add[8192], drop[8192], renamed[4096];
    if (flagtext_imap_format_store(imap, plan.push, true, add, sizeof add) >= sizeof add ||
        flagtext_imap_format_store(imap, plan.push, false, drop, sizeof drop) >= sizeof drop ||
        flagtext_maildir_apply(path, plan.pull, 0, renamed, sizeof renamed) >= sizeof renamed)
        return false;
    if (add[0])
        printf("UID STORE 17 %s\n", add);
    if (drop[0])
        printf("UID STORE 17 %s\n", drop);
    if (!flagtext_matches(plan.pull, ours))
        printf("rename to %s\n", renamed);
    *base = plan.base;
    return true;
}

int main(void) {
    flagtext_set *imap = flagtext_new(flagtext_imap_def(), NULL);
    if (!imap)
        return 1;
    // The PERMANENTFLAGS of the SELECT. Pass "()" for a read-only folder, and NULL if the server sent none.
    const char list[] = "(\\Answered \\Flagged \\Seen)";
    uint64_t permanent = flagtext_imap_permanent(imap, list, strlen(list));

    // We have since read, unflagged and forwarded the message, and on the server it was answered.
    uint64_t base = FLAGTEXT_MAIL_UNREAD | FLAGTEXT_MAIL_FLAGGED;
    bool ok = sync_message(imap, permanent, "cur/17.host:2,PSa", "(\\Flagged \\Answered Work)", &base);
    // prints: UID STORE 17 +FLAGS (\Seen)
    // prints: UID STORE 17 -FLAGS (\Flagged)
    // prints: rename to cur/17.host:2,PRSa

    // Then someone marks it unread there. The P stays, though the server cannot keep $Forwarded.
    ok = ok && sync_message(imap, permanent, "cur/17.host:2,PRSa", "(\\Answered Work)", &base);
    // prints: rename to cur/17.host:2,PRa
    flagtext_free(imap);
    return ok ? 0 : 1;
}
