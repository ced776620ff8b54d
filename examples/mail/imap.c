/* Takes a FETCH and a STORE from the wire, with the keywords of a Dovecot folder, and gives the same change as
 * STOREs for a server and as a rename for a maildir. */
#include <flagtext/mail.h>
#include <stdio.h>
#include <string.h>

/* The folder's dovecot-keywords file: the letter a in a file's name is $Junk, b is 2024, and c is +todo. */
static const char keywords[] = "0 $Junk\n1 2024\n2 +todo\n";

static bool fail(const char *message) {
    fprintf(stderr, "%s\n", message);
    return false;
}

/* Sends +FLAGS and -FLAGS. A plain FLAGS would wipe the keywords that the set does not know. */
static bool print_stores(const flagtext_set *folder, flagtext_edit edit) {
    static const bool halves[] = {true, false};
    for (size_t i = 0; i < 2; i++) {
        char argument[8192]; // holds 26 keywords of 255 bytes
        size_t length = flagtext_imap_format_store(folder, edit, halves[i], argument, sizeof argument);
        if (length >= sizeof argument)
            return fail("The STORE is too long.");
        if (length > 0)
            printf("UID STORE 17 %s\n", argument);
    }
    return true;
}

static bool print_rename(const char *path, flagtext_edit edit) {
    char renamed[4096];
    if (flagtext_maildir_apply(path, edit, 0, renamed, sizeof renamed) >= sizeof renamed)
        return fail("The path is too long.");
    if (strcmp(renamed, path) != 0)
        printf("rename to %s\n", renamed);
    return true;
}

/* A keyword that has no letter in the folder cannot go into a file's name. */
static void note_keyword(const flagtext_word *word, void *context) {
    (void)context;
    printf("skipped the keyword at byte %zu\n", word->offset);
}

/* `fetched` is the list after FLAGS in a FETCH response, and `store` is what follows the message numbers. */
static bool relay(const flagtext_set *folder, const char *path, const char *fetched, const char *store) {
    flagtext_options lenient = {.flags = FLAGTEXT_PARSE_SKIP_UNKNOWN, .on_unknown = note_keyword};
    flagtext_error error;
    flagtext_edit edit;
    uint64_t before;
    // The STORE is strict, so a new keyword is an error and not lost. Send such a STORE to Dovecot as it is.
    if (flagtext_parse_n(folder, fetched, strlen(fetched), &lenient, &before, &error) != FLAGTEXT_OK ||
        flagtext_imap_parse_store(folder, store, strlen(store), NULL, &edit, &error) != FLAGTEXT_OK)
        return fail(error.message);

    // The server needs only what changes. The file gets the edit itself, which touches only what the STORE is
    // about, and never what the folder has no name for: P, and the letter z. To reconcile the two, see sync.c.
    uint64_t after = flagtext_apply(edit, before);
    return print_stores(folder, flagtext_diff(folder, before, after)) && print_rename(path, edit);
}

int main(void) {
    flagtext_error error;
    flagtext_set *folder = flagtext_dovecot_new(keywords, strlen(keywords), &error);
    if (!folder) {
        fprintf(stderr, "%s\n", error.message);
        return 1;
    }

    bool ok = relay(folder, "Mail/cur/17.host:2,PRSbz", "(\\Answered \\Seen \\Recent 2024 Work)",
                    "FLAGS.SILENT (\\Answered $junk +todo)");
    // prints: skipped the keyword at byte 30
    // prints: UID STORE 17 +FLAGS ($Junk +todo)
    // prints: UID STORE 17 -FLAGS (\Seen 2024)
    // prints: rename to Mail/cur/17.host:2,PRacz
    flagtext_free(folder);
    return ok ? 0 : 1;
}
