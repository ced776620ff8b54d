/* Keeps a file of a Dovecot folder in step with a server, through a FETCH and a STORE. The renames keep what
 * the folder has no name for: here P, and the letter z. For changes on both sides, see sync.c. */
#include <flagtext/mail.h>
#include <stdio.h>
#include <string.h>

static bool print_rename(const char *path, flagtext_edit edit, flagtext_error *error) {
    char renamed[4096];
    if (flagtext_maildir_rename(path, edit, ":", renamed, sizeof renamed, error))
        return false;
    printf("rename to %s\n", renamed);
    return true;
}

/* `list` follows FLAGS in a FETCH response. A keyword that has no letter in the folder stays on the server. */
static bool take_fetch(const flagtext_set *folder, const char *path, const char *list, flagtext_error *error) {
    uint64_t mask;
    return !flagtext_imap_parse(folder, list, strlen(list), NULL, &mask, error) &&
           print_rename(path, flagtext_assign(folder, mask), error);
}

/* `store` follows a STORE's message numbers. A keyword with no letter is an error here, and so is not lost. */
static bool relay_store(const flagtext_set *folder, const char *path, const char *store,
                        flagtext_error *error) {
    flagtext_edit edit;
    if (flagtext_imap_parse_store(folder, store, strlen(store), NULL, &edit, error))
        return false;
    // The edit has only the folder's names. So send the STORE as it came: a plain FLAGS must take Work off too.
    printf("UID STORE 17 %s\n", store);
    return print_rename(path, edit, error);
}

int main(void) {
    const char keywords[] = "0 $Junk\n1 2024\n2 +todo\n"; // the dovecot-keywords file, for a, b and c
    flagtext_error error;
    flagtext_set *folder = flagtext_dovecot_new(keywords, strlen(keywords), &error);
    bool ok =
        folder && take_fetch(folder, "cur/17.host:2,Pz", "(\\Answered \\Seen \\Recent 2024 Work)", &error);
    // prints: rename to cur/17.host:2,PRSbz
    ok = ok && relay_store(folder, "cur/17.host:2,PRSbz", "FLAGS.SILENT (\\Answered $junk +todo)", &error);
    // prints: UID STORE 17 FLAGS.SILENT (\Answered $junk +todo)
    // prints: rename to cur/17.host:2,PRacz
    if (!ok)
        fprintf(stderr, "%s\n", error.message);
    flagtext_free(folder);
    return ok ? 0 : 1;
}
