/* The ready-made set of mail tags. */
#include <flagtext/mail.h>

#define MAIL_TAG(name, value, help) FLAGTEXT_ENTRY(name, value, NULL, NULL, help, FLAGTEXT_GIVEN)

const flagtext_def *flagtext_mail_def(void) {
    static const flagtext_entry entries[] = {
        MAIL_TAG("unread", FLAGTEXT_MAIL_UNREAD, "Not seen yet (no S in the file name)"),
        MAIL_TAG("flagged", FLAGTEXT_MAIL_FLAGGED, "Marked for attention (F)"),
        MAIL_TAG("replied", FLAGTEXT_MAIL_REPLIED, "Answered (R)"),
        MAIL_TAG("passed", FLAGTEXT_MAIL_PASSED, "Forwarded, resent or bounced (P)"),
        MAIL_TAG("draft", FLAGTEXT_MAIL_DRAFT, "Still being written (D)"),
        MAIL_TAG("trashed", FLAGTEXT_MAIL_TRASHED, "Marked for deletion (T)"),
    };
    static const flagtext_def def = {
        .noun = "mail tag",
        .entries = entries,
        .count = sizeof entries / sizeof entries[0],
        .separators = "",
    };
    return &def;
}
