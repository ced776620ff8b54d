/* What the suites share: sets written as one line, outcomes written as one line, and table registration. */
#ifndef SUPPORT_H
#define SUPPORT_H

#include <check.h>
#include <flagtext/collide.h>
#include <flagtext/mail.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define COUNT(array) (sizeof(array) / sizeof((array)[0]))

/* Runs a test once for each row of its table, which is test_rows[_i]. */
#define ADD_TABLE(tcase, test) tcase_add_loop_test(tcase, test, 0, (int)COUNT(test##_rows))

/* For inner loops: Check's own assertions cost a system call each, even when they pass. */
#define EXPECT(condition, ...)                                                                                 \
    do {                                                                                                       \
        if (!(condition))                                                                                      \
            ck_abort_msg(__VA_ARGS__);                                                                         \
    } while (0)

#define UNTOUCHED UINT64_C(0xdeadbeefdeadbeef)

enum {
    SKIP = FLAGTEXT_PARSE_SKIP_UNKNOWN,
    NUMBERS = FLAGTEXT_PARSE_NUMBERS,
    ANY_BITS = FLAGTEXT_PARSE_ANY_BITS,
    LAST_WINS = FLAGTEXT_PARSE_LAST_WINS
};

/* A spec is "collide", "editoritems", "mail", or words with spaces between them:
 *
 *   A  the next bit      A=0x10  a value      A=B|C  parts      A=8+B  a value and parts      A=*  every bit
 *   group:A, group:A=2   choices, with ~ for a space in the group's name
 *   -i  ignore case      -u  unique      -pTEXT  the prefix      -r  which is required      -sTEXT  separators
 *
 * The set is freed when the test ends. try_set() may return NULL; set_of() fails the test instead. */
const flagtext_set *try_set(const char *spec, flagtext_error *error);
const flagtext_set *set_of(const char *spec);
void free_sets(void);

#define ATTENTION                                                                                              \
    "input~space:Intra input~space:Inter position:PosGlobal position:PosLocalM position:PosLocalP "            \
    "alignment:AlignSoft alignment:AlignHard alignment:AlignRelax score:ScoreLocation score:ScoreAdditive "    \
    "score:ScoreDotProd score:ScoreCosine score:ScoreGeneral"
#define LEVEL "level:LOW=0 level:MEDIUM=1 level:HIGH=2 DEFAULT=MEDIUM"
#define FONT  "size:SMALL=0 size:BIG=1 size:HUGE=2 BOLD=4 ITALIC=8 TITLE=BIG|BOLD"

const flagtext_member *member_of(const flagtext_set *set, const char *name);

/* An error that is full of junk, to show that a call fills in all of it. */
flagtext_error *dirty_error(void);

/* "OK", or "STATUS #index @offset+length MESSAGE". Valid until the next call, as is the next function's. */
const char *outcome(flagtext_status status, const flagtext_error *error);

/* The mask in hex instead of "OK". After a failure, the mask must still be UNTOUCHED. */
const char *mask_outcome(flagtext_status status, const uint64_t *mask, const flagtext_error *error);

/* An expectation that ends in "*" only has to start the actual string. */
bool matches(const char *actual, const char *expected);
#define ASSERT_MATCH(actual, expected)                                                                         \
    do {                                                                                                       \
        const char *actual_text = (actual);                                                                    \
        ck_assert_msg(matches(actual_text, expected), "\n     got %s\nexpected %s", actual_text, expected);    \
    } while (0)

/* Writes a character below U+10000, and returns its size. */
size_t encode_utf8(unsigned c, char *text);

/* An on_unknown that appends "[SIGNword #index @offset]", with a space for no sign. */
typedef struct word_log {
    char text[256];
} word_log;
void log_word(const flagtext_word *word, void *log);

/* The suites. */
void definition_tests(TCase *tcase);
void member_tests(TCase *tcase);
void parse_tests(TCase *tcase);
void message_tests(TCase *tcase);
void format_tests(TCase *tcase);
void edit_tests(TCase *tcase);
void convert_tests(TCase *tcase);
void maildir_tests(TCase *tcase);
void fast_tests(TCase *tcase);
void property_tests(TCase *tcase);

#endif
