/* Reads and writes the two headers in which an mbox keeps a message's flags, Status and X-Status. */
#include <flagtext/mail.h>
#include <stdio.h>

/* Pass "" for a header that is missing. The two are parsed as one text: alone, X-Status has no R, and would
 * make every message unread. */
static bool read_headers(const flagtext_set *mbox, const char *status, const char *x_status, uint64_t *mask) {
    flagtext_options skip_other_letters = FLAGTEXT_OPTIONS(FLAGTEXT_PARSE_SKIP_UNKNOWN);
    char both[2048];
    size_t length = (size_t)snprintf(both, sizeof both, "%s %s", status, x_status);
    return length < sizeof both && !flagtext_parse_n(mbox, both, length, &skip_other_letters, mask, NULL);
}

static void write_headers(const flagtext_set *mbox, uint64_t mask) {
    // O says that the message is no longer new. It has no bit, so it is ours to write.
    printf("Status: %s\n", mask & FLAGTEXT_MAIL_UNREAD ? "O" : "RO");

    // R belongs in Status, so X-Status is printed as for unread mail. A bit with no letter would be a number.
    char letters[sizeof "AFTD"];
    uint64_t rest = (mask | FLAGTEXT_MAIL_UNREAD) & flagtext_known_bits(mbox);
    if (flagtext_format(mbox, rest, letters, sizeof letters))
        printf("X-Status: %s\n", letters);
}

int main(void) {
    flagtext_set *mbox = flagtext_new(flagtext_mbox_def(), NULL);
    uint64_t mask;
    bool ok = mbox && read_headers(mbox, "RO", "A", &mask);
    if (ok) {
        write_headers(mbox, mask | FLAGTEXT_MAIL_FLAGGED);
        // prints: Status: RO
        // prints: X-Status: AF

        // From a maildir. Passed and the keyword have no letter here, and trashed is D.
        write_headers(mbox, flagtext_maildir_mask("cur/17.host:2,PTa"));
        // prints: Status: O
        // prints: X-Status: D
    }
    flagtext_free(mbox);
    return ok ? 0 : 1;
}
