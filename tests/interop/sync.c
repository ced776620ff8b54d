/* Runs the sync recipe once for dovecot.sh, and prints the new base after the recipe's own lines.
 * Usage: [OWN_SET=1] sync PERMANENTFLAGS BASE PATH FETCHED_FLAGS */
#include <flagtext/mail.h>
#include <stdlib.h>

/* With OWN_SET, the recipe gets a set that heeds case, in which the letter a is $Junk. */
static const flagtext_def *chosen_def(void) {
    static const flagtext_entry rows[] = {FLAGTEXT_INVERTED("\\Seen", FLAGTEXT_MAIL_UNREAD),
                                          FLAGTEXT_VALUE("\\Flagged", FLAGTEXT_MAIL_FLAGGED),
                                          FLAGTEXT_VALUE("$Junk", FLAGTEXT_MAIL_KEYWORD(0))};
    static const flagtext_def own = FLAGTEXT_DEF("flag", rows, 0);
    return getenv("OWN_SET") ? &own : flagtext_imap_def();
}

#define flagtext_imap_def chosen_def
#define main              recipe_main
#include "../../examples/mail/sync.c" // NOLINT(bugprone-suspicious-include)
#undef main

int main(int argc, char **argv) {
    if (argc != 5)
        return 2;
    uint64_t base = strtoull(argv[2], NULL, 10);
    uint64_t permanent = flagtext_imap_permanent(imap(), argv[1], strlen(argv[1]));
    bool ok = sync_message(permanent, argv[3], argv[4], &base);
    printf("base %llu\n", (unsigned long long)base);
    return ok ? 0 : 1;
}
