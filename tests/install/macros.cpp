// Every C header, and the macros of a table, as C++.
#include <flagtext/collide.h>
#include <flagtext/flagtext.h>
#include <flagtext/mail.h>
#include <flagtext/wide.h>

#if FLAGTEXT_VERSION_NUMBER < 30000
#error "The version number must serve in #if."
#endif

enum class Small : signed char { Top = -128 };
enum class Surface { Sky = INT32_MIN };
enum class Large : uint64_t { Top = UINT64_C(1) << 63 };
enum Plain { Ladder = 16 };

static_assert(FLAGTEXT_BITS(Small::Top) == 0x80 && FLAGTEXT_BITS(Surface::Sky) == 0x80000000 &&
                  FLAGTEXT_BITS(Large::Top) == UINT64_C(1) << 63 && FLAGTEXT_BITS(Ladder) == 16,
              "constants are widened without their sign");
static_assert((FLAGTEXT_MAIL_KEYWORD(25) & FLAGTEXT_MAIL_KEYWORDS) == 0x80000000, "keywords are constants");

static bool narrow_rows_work() {
    static const flagtext_entry entries[] = {
        FLAGTEXT_VALUE("A", 1),
        FLAGTEXT_AT("B", 1),
        FLAGTEXT_AUTO("C"),
        FLAGTEXT_ALIAS("D", "C"),
        FLAGTEXT_COMPOSITE("E", "A, B"),
        FLAGTEXT_ALL("F"),
        FLAGTEXT_CHOICE("g", "G", 8),
        FLAGTEXT_INVERTED("H", FLAGTEXT_BITS(Ladder)),
        FLAGTEXT_IGNORED("I"),
        FLAGTEXT_VALUE("J", FLAGTEXT_BITS(Surface::Sky)),
        FLAGTEXT_MASK("L", 5),
        FLAGTEXT_ENTRY("K", 32, "H", nullptr, "help", FLAGTEXT_GIVEN),
    };
    static const flagtext_def def =
        FLAGTEXT_DEF("letter", entries, FLAGTEXT_DEF_IGNORE_CASE | FLAGTEXT_DEF_UNIQUE | FLAGTEXT_DEF_LABELS);
    flagtext_set *set = flagtext_new(&def, nullptr);
    flagtext_scanner words =
        flagtext_scan_edit(set, "noj", 3, FLAGTEXT_PARSE_NUMBERS | FLAGTEXT_EDIT_NEGATIONS);
    bool right = flagtext_known_bits(set) == 0x8000003f && flagtext_blank(set) == 16 && flagtext_next(&words) &&
                 words.word.sign == '-';
    flagtext_free(set);
    return right;
}

// Values that are known only at run time must not be narrowed inside the macros' braces.
static bool wide_rows_work(int bit, int flags) {
    const flagtext_entry entries[] = {FLAGTEXT_AT("a", bit), FLAGTEXT_AT("b", Ladder)};
    const flagtext_def def = FLAGTEXT_DEF(nullptr, entries, FLAGTEXT_DEF_WIDE | FLAGTEXT_DEF_LETTERS);
    const flagtext_options options = FLAGTEXT_OPTIONS(flags | FLAGTEXT_EDIT_EQUALS);
    flagtext_edit edit[FLAGTEXT_LANES(65)];
    flagtext_set *set = flagtext_new(&def, nullptr);
    bool right =
        flagtext_wide_parse_edit(set, "=xa", 3, &options, edit, 2, nullptr) == FLAGTEXT_OK && edit[1].set == 1;
    flagtext_free(set);
    return right;
}

int main() {
    bool linked = flagtext_bee2_def()->count && flagtext_imap_def()->count;
    return linked && narrow_rows_work() &&
                   wide_rows_work(64, FLAGTEXT_PARSE_SKIP_UNKNOWN | FLAGTEXT_EDIT_REPLACE)
               ? 0
               : 1;
}
