/* Reading word by word, and completion. */
#include "random.h"
#include "support.h"

/* Each word as log_word() has it, and then its member's name. */
static const char *scanned(flagtext_scanner words) {
    static word_log log;
    log.text[0] = '\0';
    while (flagtext_next(&words)) {
        log_word(&words.word, &log);
        append(log.text, sizeof log.text, words.member ? words.member->name : "");
    }
    EXPECT(!flagtext_next(&words), "the scanner went on after its end");
    return log.text;
}

static const char *scan(const flagtext_set *set, const char *text, unsigned flags) {
    return scanned(flagtext_scan(set, text, strlen(text), flags));
}

static const char *scan_edit(const flagtext_set *set, const char *text, unsigned flags) {
    return scanned(flagtext_scan_edit(set, text, strlen(text), flags));
}

static const char *complete(const flagtext_set *set, const char *start, unsigned capacity) {
    static char text[256];
    const flagtext_member *members[10] = {NULL};
    size_t count = flagtext_complete(set, start, strlen(start), members, capacity);
    EXPECT(flagtext_complete(set, start, strlen(start), NULL, 9) == count,
           "counting alone gives another count");
    snprintf(text, sizeof text, "%u:", (unsigned)count);
    for (size_t i = 0; members[i]; i++)
        snprintf(text + strlen(text), sizeof text - strlen(text), " %s", members[i]->name);
    return text;
}

static const call_row calls_rows[] = {
    {"collide", scan, 0, " , ", ""},
    {"collide", scan, 0, "glass, lava deco", "[ glass #0 @0]GLASS[ lava #1 @7][ deco #2 @12]DECO"},
    {"collide", scan, UINT32_MAX, "~a+b 4", "[ ~a+b #0 @0][ 4 #1 @5]"},
    {"old=? Z=0", scan, 0, "old Z", "[ old #0 @0]old[ Z #1 @4]Z"},
    {"-q 0x1", scan, 0, "0x1", "[ 0x1 #0 @0]0x1"},
    {"-q 0x1", scan, NUMBERS, "0x1 \"0x1\"", "[ 0x1 #0 @0][ 0x1 #1 @5]0x1"},
    {"-q a\"b", scan, 0, "\"a\"\"b\" \"c ", "[ a\"\"b #0 @1]a\"b[ \"c  #1 @7]"},
    {"-w A=#100", scan, 0, "A", "[ A #0 @0]A"},
    {"A B", scan_edit, 0, "A -B +x -", "[+A #0 @0]A[-B #1 @3]B[+x #2 @6][+- #3 @8]"},
    {"A B", scan_edit, NEGATIONS | EQUALS, "no-A ~B =A", "[-A #0 @3]A[-B #1 @6]B[=A #2 @9]A"},
    {"A B", scan_edit, EXCEPT, " !A +B", "[-A #0 @2]A[+B #1 @5]B"},
    {"A B", scan_edit, UINT32_MAX, "A+B noA !B", "[+A #0 @0]A[+B #1 @2]B[+noA #2 @4][+!B #3 @8]"},
    {"-b a^b", scan_edit, 0, " -  a b , c", "[-a b #0 @4]a b[+c #1 @10]"},
    {"-l a b", scan_edit, EQUALS, "=ab-ab a", "[=a #0 @1]a[+b #1 @2]b[-a #2 @4]a[-b #3 @5]b[+a #4 @7]a"},

    {"collide", complete, 9, "g", "2: GRATING GLASS"},
    {"collide", complete, 1, "g", "2: GRATING"},
    {"collide", complete, 0, "", "11:"},
    {"collide", complete, 9, "grate", "1: GRATE"},
    {"collide", complete, 9, "antline", "1: ANTLINES"},
    {"collide", complete, 9, "glassy", "0:"},
    {"mail", complete, 9, "D", "0:"},
    {"editoritems", complete, 9, "gl", "1: COLLIDE_GLASS"},
    {"editoritems", complete, 9, "collide_f", "1: COLLIDE_FIZZLER"},
    {"-pP_ A B", complete, 9, "P", "2: A B"},
    {"X a1=X a2=X a3=?", complete, 9, "a", "2: a1 a2"},
    {"-q to^do", complete, 9, "to ", "1: to do"},
    {"-w a1=#70 a2=#700 a3=a1", complete, 9, "a", "2: a1 a2"},
};
CALL_TABLE(calls)

START_TEST(null_arguments) {
    const flagtext_set *set = set_of("A");
    ck_assert_str_eq(scan(NULL, "a,b\xc2\xa0\"c d", 0), "[ a,b #0 @0][ \"c #1 @5][ d #2 @8]");
    ck_assert_str_eq(scan_edit(NULL, "-a+b", GLUED), "[-a #0 @1][+b #1 @3]");
    ck_assert_str_eq(scanned(flagtext_scan(set, NULL, 5, 0)), "");
    ck_assert_str_eq(scanned(flagtext_scan_edit(set, NULL, 5, EXCEPT)), "");
    ck_assert(!flagtext_next(NULL));
    ck_assert_str_eq(complete(NULL, "", 9), "0:");
    ck_assert_uint_eq(flagtext_complete(set, NULL, 0, NULL, 0), 1);
    ck_assert_uint_eq(flagtext_complete(set, NULL, 1, NULL, 0), 0);
}
END_TEST

START_TEST(a_copy_goes_on_by_itself) {
    flagtext_scanner words = flagtext_scan_edit(set_of("-l a b"), "-aba", 3, 0);
    ck_assert(flagtext_next(&words));
    ck_assert_str_eq(scanned(words), "[-b #1 @2]b");
    ck_assert(flagtext_next(&words) && words.word.index == 1);
}
END_TEST

void scanner_tests(TCase *tcase) {
    ADD_TABLE(tcase, calls);
    tcase_add_test(tcase, null_arguments);
    tcase_add_test(tcase, a_copy_goes_on_by_itself);
}
