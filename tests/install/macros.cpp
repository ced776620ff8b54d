// Every header and every row initialiser, as C++.
#include <flagtext/collide.h>
#include <flagtext/mail.h>

int main() {
    static const flagtext_entry entries[] = {
        FLAGTEXT_VALUE("A", 1),       FLAGTEXT_BIT("B", 1),           FLAGTEXT_AUTO("C"),
        FLAGTEXT_ALIAS("D", "C"),     FLAGTEXT_COMPOSITE("E", "A B"), FLAGTEXT_ALL("F"),
        FLAGTEXT_CHOICE("g", "G", 8),
    };
    static const flagtext_def def =
        FLAGTEXT_DEF("letter", entries, FLAGTEXT_DEF_IGNORE_CASE | FLAGTEXT_DEF_UNIQUE);
    flagtext_set *set = flagtext_new(&def, nullptr);
    bool right = flagtext_known_bits(set) == 15 && flagtext_collide_def()->count && flagtext_mail_def()->count;
    flagtext_free(set);
    return right ? 0 : 1;
}
