/* The ready-made sets of bee2 and the mail stores, and carrying flags from one store to another. */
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
    {"notmuch", "unread:f:1/1 flagged:f:2/2 replied:f:4/4 passed:f:8/8 draft:f:10/10"},
};
SPEC_TABLE(members)

START_TEST(the_maildir_letters_keep_their_bits) {
    static const char letters[] = "123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
    static const unsigned char bits[] = {53, 54, 55, 56, 57, 58, 59, 60, 61, 32, 33, 34, 4,  35, 1,  36,
                                         37, 38, 39, 40, 41, 42, 43, 44, 3,  45, 2,  0,  5,  46, 47, 48,
                                         49, 50, 51, 6,  7,  8,  9,  10, 11, 12, 13, 14, 15, 16, 17, 18,
                                         19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31};
    const flagtext_set *set = set_of("maildir");
    ck_assert_uint_eq(flagtext_count(set), COUNT(bits));
    for (size_t i = 0; i < COUNT(bits); i++) {
        const flagtext_member *member = flagtext_member_at(set, i);
        const char path[] = {':', '2', ',', letters[i], '\0'};
        uint64_t bit = UINT64_C(1) << bits[i];
        EXPECT(strcmp(member->name, path + 3) == 0 && member->scope == bit && member->value == (bit & ~1ULL) &&
                   flagtext_maildir_split(path, NULL).mask == (bit ^ 1),
               "%c is not on bit %d", letters[i], bits[i]);
    }
    ck_assert_uint_eq(flagtext_maildir_split(":2,0S", NULL).mask, UINT64_C(1) << 52);
}
END_TEST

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
    {"jmap", printed_mask, 0, "0x20", "$seen"},
    {"imap", printed_mask, 0, "0x142", "\\Seen \\Flagged"},
    {"mbox", printed_mask, 0, "0x69", "D"},
    {"0 $Junk\n", printed_mask, 0, "0xc9", "$Junk"},
    {"mail", printed_mask, 0, "0x10000000002", "flagged 0x10000000000"}, /* systemd failed at such a bit */
    {"mbox", as_mask, 0, "RO AF", "0x6"},
    {"mbox", as_mask, 0, "O\nTD", "0x31"},
    {"mbox", as_mask, 0, "r", "0x5"},
    {"mbox", as_mask, 0, "a", "UNKNOWN_WORD #0 @0+1 Unknown mbox flag \"a\"! Expected one of: R, A, F, T, D."},
    {"mbox", as_mask, 0, "R,A", "UNKNOWN_WORD #1 @1+1 *"},
    {"mbox", printed_mask, 0, "0x36", "RAFTD"},
    {"mbox", as_mask, 0, "RrA", "0x4"},
    {"notmuch", as_mask, 0, "unread draft", "0x11"},
    {"notmuch", as_mask, 0, "trashed", "UNKNOWN_WORD #0 @0+7 *"},
    {"notmuch", as_mask, 0, "Unread", "UNKNOWN_WORD #0 @0+6 *"},
    {"notmuch", as_mask, 0, "unread,draft", "UNKNOWN_WORD #0 @0+12 *"},
    {"notmuch", as_edit, SKIP, "+inbox -unread +trashed +flagged", "+2 -1"},
    {"notmuch", printed_mask, 0, "0x3f", "unread flagged replied passed draft"},
    {"maildir", as_mask, 0, "", "0x1"},
    {"maildir", as_mask, 0, "FJSab", "0x80000000c2"},
    {"maildir", as_mask, 0, "sS9", "0x2000000001000000"},
    {"maildir", as_mask, 0, "F,S", "UNKNOWN_WORD #1 @1+1 *"},
    {"maildir", as_mask, 0, "F0", "UNKNOWN_WORD #1 @1+1 *"},
    {"maildir", as_edit, 0, "+FJ-S", "+8000000003 -0"}, /* mblaze's mflag -X J */
    {"maildir", printed_edit, 0, "-a+SF", "+F+S-a"},
    {"maildir", printed_mask, 0, "0x80000000c2", "FJSab"},
    {"maildir", printed_mask, 0, "0x30000000000001", "10x10000000000000"},

    /* OfflineIMAP took one keyword's spellings for different flags */
    {"-i Spam=1 $Spam=Spam Ham=2", as_mask, 0, "$SPAM spam hAM", "0x3"},

    /* Gmail sends its system labels in quotes, with the backslash doubled */
    {"-B \\Draft=1 \\Starred=2 fav=4", as_mask, 0, "\"\\\\Draft\" \"\\\\Starred\" fav", "0x7"},
};
CALL_TABLE(calls)

START_TEST(a_store_replaces_only_the_flags_that_it_knows) {
    ck_assert_str_eq(shown(flagtext_assign(set_of("mbox"), 0x10e)), "+6 -31");
    ck_assert_str_eq(shown(flagtext_assign(set_of("jmap"), 0x21)), "+1 -1e");
    ck_assert_str_eq(shown(flagtext_assign(set_of("notmuch"), 2)), "+2 -1d");
    ck_assert_str_eq(shown(flagtext_assign(set_of(FONT), 1)), "+1 -e");
    ck_assert_str_eq(shown(flagtext_assign(NULL, 1)), "+0 -0");
}
END_TEST

START_TEST(a_partly_read_selection_is_mixed) {
    const uint64_t masks[] = {FLAGTEXT_MAIL_UNREAD, FLAGTEXT_MAIL_FLAGGED};
    ck_assert_int_eq(flagtext_state_of(member_of(set_of("mail"), "unread"), masks, 2), FLAGTEXT_MIXED);
    ck_assert_int_eq(flagtext_state_of(member_of(set_of("imap"), "\\Seen"), masks, 2), FLAGTEXT_MIXED);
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

static const struct {
    flagtext_edit first, second;
    const char *both;
} chaining_rows[] = {
    {{0, 0}, {0, 0}, "+0 -0"}, {{1, 2}, {4, 8}, "+5 -a"}, {{1, 2}, {2, 1}, "+2 -1"},
    {{3, 3}, {0, 0}, "+3 -0"}, {{0, 0}, {3, 3}, "+3 -0"}, {{6, 0}, {1, UINT64_MAX - 1}, "+1 -fffffffffffffffe"},
};

START_TEST(chaining) {
    ck_assert_str_eq(shown(flagtext_then(chaining_rows[_i].first, chaining_rows[_i].second)),
                     chaining_rows[_i].both);
}
END_TEST

/* Each bit goes its own way, and these five numbers have a bit for each of the 32 cases in both halves. */
START_TEST(a_chain_does_both_edits_in_turn) {
    const uint64_t mask = UINT64_C(0xffff0000ffff0000);
    const flagtext_edit first = {UINT64_C(0xff00ff00ff00ff00), UINT64_C(0xf0f0f0f0f0f0f0f0)};
    const flagtext_edit second = {UINT64_C(0xcccccccccccccccc), UINT64_C(0xaaaaaaaaaaaaaaaa)};
    flagtext_edit both = flagtext_then(first, second);
    ck_assert_uint_eq(flagtext_apply(both, mask), flagtext_apply(second, flagtext_apply(first, mask)));
    ck_assert_uint_eq(both.set & both.clear, 0);
}
END_TEST

void mail_sets_tests(TCase *tcase) {
    ADD_TABLE(tcase, members);
    tcase_add_test(tcase, the_maildir_letters_keep_their_bits);
    ADD_TABLE(tcase, calls);
    ADD_TABLE(tcase, chaining);
    tcase_add_test(tcase, a_chain_does_both_edits_in_turn);
    tcase_add_test(tcase, a_store_replaces_only_the_flags_that_it_knows);
    tcase_add_test(tcase, a_partly_read_selection_is_mixed);
    tcase_add_test(tcase, an_edit_is_a_query);
}
