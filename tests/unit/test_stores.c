/* The bee2, imap, jmap and mbox sets, and carrying flags from one store to another. */
#include "support.h"

/* Users store these values, so they never change. */
static const spec_row members_rows[] = {
    {"bee2",
     "NOTHING:z:0/0 SOLID:f:1/1 DECORATION:f:2/2 GRATING:f:4/4 GLASS:f:8/8 BRIDGE:f:10/10 FIZZLER:f:20/20 "
     "TEMPORARY:f:40/40 ANTLINES:f:80/80 OOB:f:100/100 GRATE:f:4/4>GRATING DECO:f:2/2>DECORATION "
     "ANTLINE:f:80/80>ANTLINES PHYSICS:m:41/41 EVERYTHING:m:1ff/1ff"},
    {"imap", "\\Seen:f:0/1 \\Answered:f:4/4 \\Flagged:f:2/2 \\Deleted:f:20/20 \\Draft:f:10/10 $Forwarded:f:8/8 "
             "\\Recent:f:0/0"},
    {"jmap", "$seen:f:0/1 $answered:f:4/4 $flagged:f:2/2 $draft:f:10/10 $forwarded:f:8/8"},
    {"mbox", "R:f:0/1 O:f:0/0 A:f:4/4 F:f:2/2 T:f:10/10 D:f:20/20 r:f:4/4>A"},
};
SPEC_TABLE(members)

static const call_row calls_rows[] = {
    {"bee2", as_mask, 0, "oob\tSolid", "0x101"},
    {"bee2", as_mask, 0, "solid|glass", "UNKNOWN_WORD #0 @0+11 *"},
    {"bee2", printed_mask, 0, "511", "EVERYTHING"},
    {"collide", as_mask, 0, "oob", "UNKNOWN_WORD *"},
    {"imap", as_mask, 0, "()", "0x1"},
    {"imap", as_mask, 0, "(\\Answered \\Seen)", "0x4"},
    {"imap", as_mask, 0, "(\\RECENT $forwarded)", "0x9"},
    {"imap", as_mask, SKIP, "(\\Seen a,\\Draft $Junk)", "0x0"},
    {"imap", as_edit, 0, "+\\Seen -\\Deleted -\\Recent", "+0 -21"},
    {"imap", printed_mask, 0, "8", "\\Seen $Forwarded"},
    {"jmap", as_mask, 0, "$Seen $FLAGGED", "0x2"},
    {"jmap", as_mask, 0, "$seen,$draft", "UNKNOWN_WORD #0 @0+12 *"},
    {"jmap", printed_mask, 0, "0x15", "$answered $draft"},
    {"mbox", as_mask, 0, "RO AF", "0x6"},
    {"mbox", as_mask, 0, "O\nTD", "0x31"},
    {"mbox", as_mask, 0, "r", "0x5"},
    {"mbox", as_mask, 0, "a", "UNKNOWN_WORD #0 @0+1 Unknown mbox flag \"a\"! Expected one of: R, A, F, T, D."},
    {"mbox", as_mask, 0, "R,A", "UNKNOWN_WORD #1 @1+1 *"},
    {"mbox", printed_mask, 0, "0x36", "RAFTD"},
};
CALL_TABLE(calls)

START_TEST(a_store_replaces_only_the_flags_that_it_knows) {
    ck_assert_str_eq(shown(flagtext_assign(set_of("mbox"), 0x10e)), "+6 -31");
    ck_assert_str_eq(shown(flagtext_assign(set_of("jmap"), 0x21)), "+1 -1e");
    ck_assert_str_eq(shown(flagtext_assign(set_of(FONT), 1)), "+1 -e");
    ck_assert_str_eq(shown(flagtext_assign(NULL, 1)), "+0 -0");
}
END_TEST

START_TEST(an_edit_is_a_query) {
    flagtext_edit query = edit_of(set_of("imap"), "\\Flagged -\\Seen -\\Deleted", 0);
    for (uint64_t mask = 0; mask < 128; mask++)
        EXPECT(flagtext_matches(query, mask) == ((mask & 0x23) == 3), "0x%" PRIx64 " matches wrongly", mask);
    ck_assert(flagtext_matches((flagtext_edit){0, 0}, UINT64_MAX));
    ck_assert(flagtext_matches((flagtext_edit){1, 1}, 1) && !flagtext_matches((flagtext_edit){1, 1}, 0));
}
END_TEST

void stores_tests(TCase *tcase) {
    ADD_TABLE(tcase, members);
    ADD_TABLE(tcase, calls);
    tcase_add_test(tcase, a_store_replaces_only_the_flags_that_it_knows);
    tcase_add_test(tcase, an_edit_is_a_query);
}
