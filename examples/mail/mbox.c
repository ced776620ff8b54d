/* Reads and writes the two headers in which an mbox keeps a message's flags, Status and X-Status. */
#include <flagtext/mail.h>
#include <stdio.h>

static bool fail(const char *message) {
    fprintf(stderr, "%s\n", message);
    return false;
}

/* Pass "" for a header that is missing. The two are parsed as one text: alone, X-Status has no R, and would
 * make every message unread. */
static bool read_headers(const flagtext_set *mbox, const char *status, const char *x_status, uint64_t *mask) {
    char both[128];
    int length = snprintf(both, sizeof both, "%s %s", status, x_status);
    if (length < 0 || (size_t)length >= sizeof both)
        return fail("The headers are too long.");

    flagtext_options skip_other_letters = FLAGTEXT_OPTIONS(FLAGTEXT_PARSE_SKIP_UNKNOWN);
    flagtext_error error;
    if (flagtext_parse_n(mbox, both, (size_t)length, &skip_other_letters, mask, &error) != FLAGTEXT_OK)
        return fail(error.message);
    return true;
}

static bool write_headers(const flagtext_set *mbox, uint64_t mask) {
    // R belongs in Status, so X-Status is printed as for unread mail. A bit with no letter would be a number.
    uint64_t rest = (mask | FLAGTEXT_MAIL_UNREAD) & flagtext_known_bits(mbox);
    char letters[16];
    if (flagtext_format(mbox, rest, letters, sizeof letters) >= sizeof letters)
        return fail("The letters are too long.");

    // O says that the message is no longer new. It has no bit, so it is ours to write.
    printf("Status: %s\n", mask & FLAGTEXT_MAIL_UNREAD ? "O" : "RO");
    if (letters[0])
        printf("X-Status: %s\n", letters);
    return true;
}

int main(void) {
    flagtext_error error;
    flagtext_set *mbox = flagtext_new(flagtext_mbox_def(), &error);
    if (!mbox) {
        fprintf(stderr, "%s\n", error.message);
        return 1;
    }

    uint64_t mask;
    bool ok = read_headers(mbox, "RO", "A", &mask) && write_headers(mbox, mask | FLAGTEXT_MAIL_FLAGGED);
    // prints: Status: RO
    // prints: X-Status: AF

    // From a maildir. Passed and the keyword have no letter here, and trashed is D.
    ok = ok && write_headers(mbox, flagtext_maildir_mask("cur/17.host:2,PTa"));
    // prints: Status: O
    // prints: X-Status: D
    flagtext_free(mbox);
    return ok ? 0 : 1;
}
