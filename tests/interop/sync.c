/* Runs the sync recipe once for dovecot.sh, and prints the new base after the recipe's own lines.
 * Usage: sync PERMANENTFLAGS BASE PATH FETCHED_FLAGS */
#define main recipe_main
#include "../../examples/mail/sync.c" // NOLINT(bugprone-suspicious-include)
#undef main

#include <stdlib.h>

int main(int argc, char **argv) {
    if (argc != 5)
        return 2;
    uint64_t base = strtoull(argv[2], NULL, 10);
    uint64_t permanent = flagtext_imap_permanent(imap(), argv[1], strlen(argv[1]));
    bool ok = sync_message(permanent, argv[3], argv[4], &base);
    printf("base %llu\n", (unsigned long long)base);
    return ok ? 0 : 1;
}
