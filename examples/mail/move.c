/* Moves a message to another Dovecot folder, where the same keywords have other letters. */
#include <flagtext/mail.h>
#include <stdio.h>
#include <string.h>

/* Prints the file's path in `folder`. `from_file` and `to_file` are the text of the two folders'
 * dovecot-keywords. Only IMAP can move a keyword that has no letter in one of them. */
static void move(const char *path, const char *from_file, const char *folder, const char *to_file) {
    flagtext_set *from = flagtext_dovecot_new(from_file, strlen(from_file), NULL);
    flagtext_set *to = flagtext_dovecot_new(to_file, strlen(to_file), NULL);
    uint64_t keywords = flagtext_maildir_split(path, ":").mask & FLAGTEXT_MAIL_KEYWORDS;
    char renamed[4096], moved[4096];

    // Number 25 is the last letter. Once that is in use, Dovecot keeps more keywords only in its index.
    bool ok = !strstr(from_file, "25 ") && !flagtext_convert(from, keywords, to, &keywords, NULL) &&
              !flagtext_maildir_rename(path, (flagtext_edit){keywords, FLAGTEXT_MAIL_KEYWORDS}, ":", renamed,
                                       sizeof renamed, NULL);
    if (ok) {
        flagtext_maildir_name name = flagtext_maildir_split(renamed, ":");
        name.folder = (flagtext_span){folder, strlen(folder)};
        name.place = name.delimiter ? FLAGTEXT_MAILDIR_CUR : FLAGTEXT_MAILDIR_NEW;
        name.fields.length = 0; // such as ,U=42, the message's UID in the old folder
        ok = flagtext_maildir_join(&name, moved, sizeof moved) < sizeof moved;
    }
    puts(ok ? moved : "use IMAP's MOVE");
    flagtext_free(from);
    flagtext_free(to);
}

int main(void) {
    const char *inbox = "0 $Junk\n1 2024\n", *old = "0 work\n1 $Junk\n";
    move("Inbox/cur/17.host,U=42:2,FPa", inbox, "Old", old); // prints: Old/cur/17.host:2,FPb
    move("Inbox/new/18.host,U=43", inbox, "Old", old);       // prints: Old/new/18.host
    move("Inbox/cur/19.host,U=44:2,Sb", inbox, "Old", old);  // prints: use IMAP's MOVE

    const char *full = "0 a\n1 b\n2 c\n3 d\n4 e\n5 f\n6 g\n7 h\n8 i\n9 j\n10 k\n11 l\n12 m\n13 n\n14 o\n15 p\n"
                       "16 q\n17 r\n18 s\n19 t\n20 u\n21 v\n22 w\n23 x\n24 y\n25 z\n";
    move("Full/cur/20.host:2,S", full, "Old", old); // prints: use IMAP's MOVE
}
