/* The set of a Dovecot folder, from its keywords file. */
#include "random.h"
#include "rules_mail.h"
#include "support.h"

static const char *keywords_in(const char *file, size_t length) {
    static const char system_flags[] =
        "\\Seen:f:0/1 \\Answered:f:4/4 \\Flagged:f:2/2 \\Deleted:f:20/20 \\Draft:f:10/10 \\Recent:f:0/0";
    flagtext_error *error = dirty_error();
    const flagtext_set *set = keep(flagtext_dovecot_new(file, length, error));
    ASSERT_MATCH(outcome(error->status, error), "OK");
    const char *members = listing(set);
    ck_assert(strncmp(members, system_flags, strlen(system_flags)) == 0);
    return members + strlen(system_flags);
}

static const struct {
    const char *file, *keywords;
} files_rows[] = {
    {"", ""},
    {"25 z\n1 $Forwarded\n0 $Junk\n", " $Junk:f:40/40 $Forwarded:f:80/80 z:f:80000000/80000000"},
    {"0 a\r\n\r\n\n1 b", " a:f:40/40 b:f:80/80"},
    {"0 2024\n1 +todo\n2 0xdead\n3 a,b\n", " 2024:f:40/40 +todo:f:80/80 0xdead:f:100/100 a,b:f:200/200"},
    {"002 a\n", " a:f:100/100"},
    {"26 a\n-1 b\n+1 c\n 1 d\n1\te\n1f g\nh\n1\n4294967296 i\n18446744073709551616 j\n", ""},
    {"0 a\n0 \n0\n", " a:f:40/40"},
    {"0 work\n1 WORK\n", " work:f:40/40"},
    {"0 work\n1 b\n1 WORK\n", " work:f:40/40 b:f:80/80"},
    {"0 work\n1 wor\n2 works\n", " work:f:40/40 wor:f:80/80 works:f:100/100"},
    {"0 a\n0 b\n1 a\n", " b:f:40/40 a:f:80/80"},
    {"0 a\n0 b c\n", ""},
    {"0 -\n1 --\n", " --:f:80/80"},
    {"0 \\Seen\n1 (\n2 )\n3 {\n4 %\n5 a*\n6 \"\n7 ]\n8 caf\xc3\xa9\n9 \x7f\n10  a\n11 a\tb\n12 [}\n",
     " [}:f:40000/40000"},
};

START_TEST(files) {
    ck_assert_str_eq(keywords_in(files_rows[_i].file, strlen(files_rows[_i].file)), files_rows[_i].keywords);
}
END_TEST

#define FOLDER "0 $Junk\n1 2024\n2 +todo\n3 0xdead\n"

static const call_row calls_rows[] = {
    {FOLDER, as_mask, 0, "(\\seen $JUNK 2024 +todo 0xdead)", "0x3c0"},
    {FOLDER, as_mask, 0, "$Forwarded", "UNKNOWN_WORD #0 @0+10 Unknown IMAP flag*"},
    {FOLDER, as_edit, 0, "+$Junk -\\Seen -+todo", "+41 -100"},
    {FOLDER, printed_mask, 0, "0x381", "2024 \"+todo\" \"0xdead\""},
};
CALL_TABLE(calls)

/* Dovecot keeps $Forwarded as a keyword, here b, and the imap set has it on PASSED. $Junk is a. */
static const struct {
    const char *from, *to;
    uint64_t mask, result;
} forwarded_rows[] = {
    {"0 $Junk\n1 $Forwarded\n", "imap", 0xc2, 0x4a},
    {"0 $Junk\n1 $Forwarded\n", "imap", 0x141, 0x141},
    {"imap", "0 $Junk\n1 $forwarded\n", 0x4a, 0xc2},
    {"imap", "0 $Junk\n", 0x49, 0x49},
};

START_TEST(forwarded) {
    uint64_t mask = forwarded_rows[_i].mask, result, skipped;
    ck_assert(!flagtext_convert_some(set_of(forwarded_rows[_i].from), mask, set_of(forwarded_rows[_i].to),
                                     &result, &skipped, NULL));
    ck_assert_uint_eq(result | (mask & skipped), forwarded_rows[_i].result);
}
END_TEST

START_TEST(the_length_bounds_the_file) {
    ck_assert_str_eq(keywords_in("0 abc\n1 d", 4), " ab:f:40/40");
    ck_assert_str_eq(keywords_in("0 a\0b\n1 c", 9), " c:f:80/80");
    ck_assert_str_eq(keywords_in(NULL, 0), "");
    flagtext_error *error = dirty_error();
    ck_assert(!keep(flagtext_dovecot_new(NULL, 1, error)));
    ASSERT_MATCH(outcome(error->status, error), "ARGUMENT #0 @0+0 The text is NULL.");
}
END_TEST

START_TEST(a_keyword_may_have_255_bytes) {
    char file[258] = "0 ";
    memset(file + 2, 'k', 256);
    ck_assert_uint_eq(strlen(keywords_in(file, 257)), 255 + strlen(" :f:40/40"));
    ck_assert_str_eq(keywords_in(file, 258), "");
}
END_TEST

START_TEST(any_file_gives_a_set_that_is_fit_for_the_wire) {
    static const char *const names[] = {"a",  "A",  "$Junk", "7", "0x1", "+", "-",
                                        "\\", "\"", "(",     " ", "\r",  ","};
    seed_random(1);
    for (int round = 0; round < 300; round++) {
        char file[1024] = "";
        for (size_t lines = below(40); lines; lines--) {
            snprintf(file + strlen(file), 8, "\n%u ", (unsigned)below(28));
            for (size_t count = below(4); count; count--)
                append(file, sizeof file, names[below(below(2) ? 6 : COUNT(names))]);
        }
        const flagtext_set *set = keep(flagtext_dovecot_new(file, strlen(file), NULL));
        flagtext_edit edit = {.set = random_bits()};
        edit.clear = random_bits() & ~edit.set;
        const char *fault = keywords_fault(set);
        fault = fault ? fault : wire_fault(set, edit, random_bits());
        EXPECT(!fault, "%s: %s", file, fault);
        free_sets();
    }
}
END_TEST

void mail_dovecot_tests(TCase *tcase) {
    ADD_TABLE(tcase, files);
    ADD_TABLE(tcase, calls);
    ADD_TABLE(tcase, forwarded);
    tcase_add_test(tcase, the_length_bounds_the_file);
    tcase_add_test(tcase, a_keyword_may_have_255_bytes);
    tcase_add_test(tcase, any_file_gives_a_set_that_is_fit_for_the_wire);
}
