/* Retags a message as notmuch does, and prints the name that its file should then have. */
#include <flagtext/mail.h>
#include <stdio.h>

/* Call this for each of a message's files. `tags` is flagtext_from_tags() of its tags, and replaces the file's
 * D, F, P, R and S. If the file name is your only record, pass flagtext_maildir_mask(path). */
static bool retag(const flagtext_set *notmuch, uint64_t tags, const char *const *changes, size_t count,
                  const char *path) {
    flagtext_options skip_other_tags = FLAGTEXT_OPTIONS(FLAGTEXT_PARSE_SKIP_UNKNOWN);
    flagtext_edit edit;
    if (flagtext_parse_edit_tags(notmuch, changes, count, &skip_other_tags, &edit, NULL))
        return false;

    flagtext_edit flags = flagtext_assign(notmuch, flagtext_apply(edit, tags)); // keeps T and the keywords
    flagtext_maildir_name name = flagtext_maildir_split(path, ":");
    bool is_new = name.place == FLAGTEXT_MAILDIR_NEW;
    if (!name.regular || !(is_new || name.place == FLAGTEXT_MAILDIR_CUR) ||
        (is_new && !name.delimiter && flagtext_matches(flags, name.mask)))
        return puts(path) >= 0;

    char renamed[4096];
    name.mask = flagtext_apply(flags, name.mask);
    name.place = FLAGTEXT_MAILDIR_CUR;
    name.delimiter = ':';
    return flagtext_maildir_join(&name, renamed, sizeof renamed) < sizeof renamed && puts(renamed) >= 0;
}

int main(void) {
    flagtext_set *notmuch = flagtext_new(flagtext_notmuch_def(), NULL);
    if (!notmuch)
        return 1;
    const char *changes[] = {"+inbox", "+flagged", "-unread"};
    uint64_t tags = flagtext_from_tags(notmuch, (const char *[]){"work", "unread"}, 2);
    bool ok = retag(notmuch, tags, changes, 3, "new/17.host:2,Tab") && // prints: cur/17.host:2,FSTab
              retag(notmuch, tags, changes, 1, "new/18.host") &&       // prints: new/18.host
              retag(notmuch, tags, changes, 3, "cur/19.host:2,Draft"); // prints: cur/19.host:2,Draft
    flagtext_free(notmuch);
    return ok ? 0 : 1;
}
