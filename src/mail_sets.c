/* The ready-made sets of mail flags. */
#include <flagtext/mail.h>

/* clang-format off */
#define MAIL_FLAG(name, bit, help) FLAGTEXT_ENTRY(name, FLAGTEXT_MAIL_##bit, NULL, NULL, help, FLAGTEXT_GIVEN)
#define MAIL_SEEN(name)            FLAGTEXT_ENTRY(name, FLAGTEXT_MAIL_UNREAD, NULL, NULL, "Read", FLAGTEXT_CLEARED_BIT)
#define MAIL_IGNORED(name, help)   FLAGTEXT_ENTRY(name, 0, NULL, NULL, help, FLAGTEXT_NO_BITS)
#define MAIL_COUNT(rows)           (sizeof(rows) / sizeof((rows)[0]))
#define MAIL_STORE(noun, rows, flags, separators) \
    {noun, rows, MAIL_COUNT(rows), FLAGTEXT_DEF_NAMES_ONLY | (flags), NULL, separators}
/* clang-format on */

static const flagtext_entry mail_tags[] = {
    MAIL_FLAG("unread", UNREAD, "Not seen yet (no S in the file name)"),
    MAIL_FLAG("flagged", FLAGGED, "Marked for attention (F)"),
    MAIL_FLAG("replied", REPLIED, "Answered (R)"),
    MAIL_FLAG("passed", PASSED, "Forwarded, resent or bounced (P)"),
    MAIL_FLAG("draft", DRAFT, "Still being written (D)"),
    MAIL_FLAG("trashed", TRASHED, "Marked for deletion (T)"), /* last, since notmuch lacks it */
};

const flagtext_def *flagtext_mail_def(void) {
    static const flagtext_def def = {"mail tag", mail_tags, MAIL_COUNT(mail_tags), 0, NULL, ""};
    return &def;
}

const flagtext_def *flagtext_notmuch_def(void) {
    static const flagtext_def def = {"mail tag", mail_tags, MAIL_COUNT(mail_tags) - 1, FLAGTEXT_DEF_NAMES_ONLY,
                                     NULL,       ""};
    return &def;
}

const flagtext_def *flagtext_imap_def(void) {
    static const flagtext_entry entries[] = {
        MAIL_SEEN("\\Seen"),
        MAIL_FLAG("\\Answered", REPLIED, "Replied to"),
        MAIL_FLAG("\\Flagged", FLAGGED, "Marked for attention"),
        MAIL_FLAG("\\Deleted", TRASHED, "Marked for deletion"),
        MAIL_FLAG("\\Draft", DRAFT, "Still being written"),
        MAIL_FLAG("$Forwarded", PASSED, "Passed on"),
        MAIL_IGNORED("\\Recent", "New in this session; ignored"),
    };
    static const flagtext_def def = MAIL_STORE("IMAP flag", entries, FLAGTEXT_DEF_IGNORE_CASE, "()");
    return &def;
}

const flagtext_def *flagtext_jmap_def(void) {
    static const flagtext_entry entries[] = {
        MAIL_SEEN("$seen"),
        MAIL_FLAG("$answered", REPLIED, "Replied to"),
        MAIL_FLAG("$flagged", FLAGGED, "Marked for attention"),
        MAIL_FLAG("$draft", DRAFT, "Still being written"),
        MAIL_FLAG("$forwarded", PASSED, "Passed on"),
    };
    static const flagtext_def def = MAIL_STORE("JMAP keyword", entries, FLAGTEXT_DEF_IGNORE_CASE, "");
    return &def;
}

const flagtext_def *flagtext_mbox_def(void) {
    static const flagtext_entry entries[] = {
        MAIL_SEEN("R"),
        MAIL_IGNORED("O", "No longer new; ignored"),
        MAIL_FLAG("A", REPLIED, "Replied to"),
        MAIL_FLAG("F", FLAGGED, "Marked for attention"),
        MAIL_FLAG("T", DRAFT, "Still being written"),
        MAIL_FLAG("D", TRASHED, "Marked for deletion"),
        {"r", .of = "A", .help = "Another name for A, which mutt reads"},
    };
    static const flagtext_def def = MAIL_STORE("mbox flag", entries, FLAGTEXT_DEF_LETTERS, "");
    return &def;
}
