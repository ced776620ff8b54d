/* Reads and writes the two headers in which an mbox keeps a message's flags, Status and X-Status. */
#include <flagtext/mail.h>
#include <stdio.h>

FLAGTEXT_STATIC(mbox, flagtext_mbox_def());

/* Pass "" for a header that is missing. The two are parsed as one text: alone, X-Status has no R, and would
 * make every message unread. */
static bool read_headers(const char *status, const char *x_status, uint64_t *mask) {
    flagtext_options skip_other_letters = FLAGTEXT_OPTIONS(FLAGTEXT_PARSE_SKIP_UNKNOWN);
    char both[2048];
    size_t length = (size_t)snprintf(both, sizeof both, "%s %s", status, x_status);
    return length < sizeof both && !flagtext_parse_n(mbox(), both, length, &skip_other_letters, mask, NULL);
}

static void write_headers(uint64_t mask) {
    // O says that the message is no longer new. It has no bit, so it is ours to write.
    printf("Status: %s\n", mask & FLAGTEXT_MAIL_UNREAD ? "O" : "RO");

    // R belongs in Status, so X-Status is printed as for unread mail.
    char letters[sizeof "AFTD"];
    if (flagtext_format(mbox(), mask | FLAGTEXT_MAIL_UNREAD, letters, sizeof letters))
        printf("X-Status: %s\n", letters);
}

int main(void) {
    uint64_t mask;
    if (!read_headers("RO", "A", &mask))
        return 1;
    write_headers(mask | FLAGTEXT_MAIL_FLAGGED);
    // prints: Status: RO
    // prints: X-Status: AF

    // From a maildir. Passed and the keyword have no letter here, and trashed is D.
    write_headers(flagtext_maildir_mask("cur/17.host:2,PTa"));
    // prints: Status: O
    // prints: X-Status: D
}
