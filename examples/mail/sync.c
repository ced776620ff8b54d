/* A two-way sync of one message between a maildir and an IMAP server. Each side keeps what the other has
 * changed since the last sync, also where that was to take a flag off. */
#include <flagtext/mail.h>
#include <stdio.h>
#include <string.h>

static bool fail(const char *message) {
    fprintf(stderr, "%s\n", message);
    return false;
}

/* `*base` is the mask after the last sync. Save the new one only when the rename and the STOREs are done.
 * Before the first sync, take flagtext_blank(), which keeps every flag that either side has. */
static bool sync_message(const flagtext_set *imap, const char *path, const char *fetched, uint64_t *base) {
    // What the set has no name for stays out of it. With a Dovecot folder's set, keywords sync too.
    uint64_t ours = flagtext_maildir_mask(path) & flagtext_known_bits(imap), theirs;
    flagtext_options skip_keywords = FLAGTEXT_OPTIONS(FLAGTEXT_PARSE_SKIP_UNKNOWN);
    flagtext_error error;
    if (flagtext_parse_n(imap, fetched, strlen(fetched), &skip_keywords, &theirs, &error) != FLAGTEXT_OK)
        return fail(error.message);

    // The three-way merge. No flag can conflict: if both sides changed a bit, they changed it the same way.
    uint64_t merged = flagtext_apply(flagtext_diff(imap, *base, ours), theirs);

    flagtext_edit push = flagtext_diff(imap, theirs, merged), pull = flagtext_diff(imap, ours, merged);
    char add[8192], drop[8192], renamed[4096];
    if (flagtext_imap_format_store(imap, push, true, add, sizeof add) >= sizeof add ||
        flagtext_imap_format_store(imap, push, false, drop, sizeof drop) >= sizeof drop ||
        flagtext_maildir_apply(path, pull, 0, renamed, sizeof renamed) >= sizeof renamed)
        return fail("The result is too long.");
    if (add[0])
        printf("UID STORE 17 %s\n", add);
    if (drop[0])
        printf("UID STORE 17 %s\n", drop);
    if (ours != merged)
        printf("rename to %s\n", renamed);
    *base = merged;
    return true;
}

int main(void) {
    flagtext_error error;
    flagtext_set *imap = flagtext_new(flagtext_imap_def(), &error);
    if (!imap) {
        fprintf(stderr, "%s\n", error.message);
        return 1;
    }

    // Since the last sync we have read the message and unflagged it, and the server has had it answered.
    uint64_t base = FLAGTEXT_MAIL_UNREAD | FLAGTEXT_MAIL_FLAGGED;
    bool ok = sync_message(imap, "cur/17.host:2,Sa", "(\\Flagged \\Answered Work)", &base);
    // prints: UID STORE 17 +FLAGS (\Seen)
    // prints: UID STORE 17 -FLAGS (\Flagged)
    // prints: rename to cur/17.host:2,RSa

    // Then someone marks it unread on the server.
    ok = ok && sync_message(imap, "cur/17.host:2,RSa", "(\\Answered Work)", &base);
    // prints: rename to cur/17.host:2,Ra
    flagtext_free(imap);
    return ok ? 0 : 1;
}
