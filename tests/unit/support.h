/* What the suites share: sets written as one line, outcomes written as one line, and table registration. */
#ifndef SUPPORT_H
#define SUPPORT_H

#include <check.h>
#include <flagtext/collide.h>
#include <flagtext/mail.h>
#include <flagtext/wide.h>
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
    LAST_WINS = FLAGTEXT_PARSE_LAST_WINS,
    NEGATIONS = FLAGTEXT_EDIT_NEGATIONS,
    GLUED = FLAGTEXT_EDIT_GLUED,
    REPLACE = FLAGTEXT_EDIT_REPLACE,
    EQUALS = FLAGTEXT_EDIT_EQUALS,
    EXCEPT = FLAGTEXT_EDIT_EXCEPT
};

/* A spec is the name of a ready-made set, such as "collide"; or a Dovecot keywords file, if it has a line end;
 * or words with spaces between them:
 *
 *   A  the next bit      A=0x10  a value      A=B|C  parts      A=8+B  a value and parts      A=*  every bit
 *   A=#70  a bit's number      A=~1  inverted      A=?  ignored      A^B  ^ is a space in a name or in parts
 *   A=&3  several bits on purpose      A=%3  a C++ enum's combination
 *   group:A, group:A=2   choices, with ~ for a space in the group's name
 *   -i  ignore case      -u  unique      -pTEXT  the prefix      -r  which is required      -sTEXT  separators
 *   -q  quotes      -b  spaces ("blanks")      -l  letters      -w  wide
 *   -S  strict      -L  lenient      -B  backslash      -W32  a width      -E  a plain enum      -N  names only
 *
 * The set is freed when the test ends. try_set() may return NULL; set_of() fails the test instead. */
const flagtext_set *try_set(const char *spec, flagtext_error *error);
const flagtext_set *set_of(const char *spec);
const flagtext_set *keep(flagtext_set *set);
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

/* An edit is "+SET -CLEAR", in hex. */
const char *shown(flagtext_edit edit);
const char *edit_outcome(flagtext_status status, const flagtext_edit *edit, const flagtext_error *error);

/* Each member as NAME:kind:value/scope, with [group] and >first name where it has them. */
const char *listing(const flagtext_set *set);

/* The listing of a spec's set, or why it is refused. */
const char *built(const char *spec);
#define REFUSED(index) "DEFINITION #" #index " @0+0 "
#define USE_LENIENT    " For someone else's table, use FLAGTEXT_DEF_LENIENT."
#define USE_QUOTES     " To allow that, use FLAGTEXT_DEF_QUOTES or FLAGTEXT_DEF_LABELS."

/* Fails the test unless the text parses. */
flagtext_edit edit_of(const flagtext_set *set, const char *text, unsigned flags);

/* A row that makes one call and names its result. CALL_TABLE(test) defines the test that runs test_rows. */
typedef const char *text_call(const flagtext_set *set, const char *text, unsigned flags);
typedef struct call_row {
    const char *spec;
    text_call *call;
    unsigned flags;
    const char *text, *result;
} call_row;
#define CALL_TABLE(test)                                                                                       \
    START_TEST(test) {                                                                                         \
        const call_row *row = &test##_rows[_i];                                                                \
        ASSERT_MATCH(row->call(set_of(row->spec), row->text, row->flags), row->result);                        \
    }                                                                                                          \
    END_TEST

/* The four parsers; the text that a mask prints as, in the style `flags`; and an edit, parsed and printed. */
text_call as_mask, as_tag, as_edit, as_edit_tag, printed_mask, printed_edit;

/* The same for rows of a spec and what built() gives. */
typedef struct spec_row {
    const char *spec, *result;
} spec_row;
#define SPEC_TABLE(test)                                                                                       \
    START_TEST(test) {                                                                                         \
        ASSERT_MATCH(built(test##_rows[_i].spec), test##_rows[_i].result);                                     \
    }                                                                                                          \
    END_TEST

/* An expectation that ends in "*" only has to start the actual string. */
bool matches(const char *actual, const char *expected);
#define ASSERT_MATCH(actual, expected)                                                                         \
    do {                                                                                                       \
        const char *actual_text = (actual);                                                                    \
        ck_assert_msg(matches(actual_text, expected), "\n     got %s\nexpected %s", actual_text, expected);    \
    } while (0)

/* Calls `write` with every size of buffer, and with none. It must give `expected`, or "" if that does not fit.
 */
void assert_whole_or_empty(size_t (*write)(int row, char *buffer, size_t size), int row, const char *expected);

/* Writes a character below U+10000, and returns its size. */
size_t encode_utf8(unsigned c, char *text);

/* An on_unknown that appends "[SIGNword #index @offset]", with a space for no sign. */
typedef struct word_log {
    char text[256];
} word_log;
void log_word(const flagtext_word *word, void *log);

/* The suites. */
void definition_tests(TCase *tcase);
void one_line_tests(TCase *tcase);
void variable_tests(TCase *tcase);
void variable_property_tests(TCase *tcase);
void enum_tests(TCase *tcase);
void counting_tests(TCase *tcase);
void member_tests(TCase *tcase);
void parse_tests(TCase *tcase);
void message_tests(TCase *tcase);
void format_tests(TCase *tcase);
void edit_tests(TCase *tcase);
void convert_tests(TCase *tcase);
void mail_maildir_tests(TCase *tcase);
void rows_tests(TCase *tcase);
void inverted_tests(TCase *tcase);
void labels_tests(TCase *tcase);
void leniency_tests(TCase *tcase);
void width_tests(TCase *tcase);
void spawnflags_tests(TCase *tcase);
void letters_tests(TCase *tcase);
void syntax_tests(TCase *tcase);
void scanner_tests(TCase *tcase);
void hints_tests(TCase *tcase);
void mail_sets_tests(TCase *tcase);
void mail_dovecot_tests(TCase *tcase);
void mail_imap_tests(TCase *tcase);
void mail_parts_tests(TCase *tcase);
void mail_paths_tests(TCase *tcase);
void mail_sync_tests(TCase *tcase);
void wide_tests(TCase *tcase);
void constants_tests(TCase *tcase);
void stored_tests(TCase *tcase);
void fast_tests(TCase *tcase);
void property_tests(TCase *tcase);

#endif
