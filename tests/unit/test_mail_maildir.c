/* Whole maildir paths: their flags, and their names after an edit. */
#include "model_maildir.h"
#include "support.h"

static const struct {
    const char *path, *letters;
} reading_rows[] = {
    {"cur/1:2,S", "S"},
    {"cur/1:2,", ""},
    {"1:2,DS", "DS"},
    {"1:2,PS", "PS"},
    {"1;2,SRaR9", "9RSa"},
    {"1!2,TFS", "FST"},
    {"1:2,sfr", "frs"},
    {"1,S=4:2,F,S=42", "F"},
    {"1:2,S.DRAFT", "S"},
    {"1:2,F;2,S", "S"},
    {"1:2,0J", "0J"},
    {"a:2,S/1", ""},
    {"a:2,S\\new\\1", ""},
    {"cur/1:1,S", ""},
    {"cur/1:2", ""},
    {"new/1", ""},
    {"", ""},
    {NULL, ""},
};

START_TEST(reading) {
    uint64_t mask = flagtext_maildir_mask(reading_rows[_i].path);
    ck_assert_uint_eq(mask, flagtext_maildir_split(reading_rows[_i].path, NULL).mask);
    for (int c = 1; c < 256; c++)
        EXPECT(flagtext_maildir_has(mask, (char)c) == (strchr(reading_rows[_i].letters, c) != NULL), "byte %d",
               c);
}
END_TEST

START_TEST(only_letters_and_digits_are_had) {
    for (int c = 0; c < 256; c++)
        EXPECT(flagtext_maildir_has(UINT64_MAX - 1, (char)c) == (c && strchr(MAILDIR_LETTERS, c)), "byte %d",
               c);
}
END_TEST

static const struct {
    const char *path;
    uint64_t mask;
} masks_rows[] = {
    {"cur/8.k.host:2,Sb", 0x80}, /* a Ruby library could not map Dovecot's keywords */
    {"new/6.f.host:2,T", 0x21},  /* mu ignored the letters of files in new */
    {"cur/1:2,zaFaZ7", UINT64_C(0x808000080000043)},
    {"cur/1:2,DFPRT", FLAGTEXT_MAIL_FLAGS},
    {"cur/1:2,DFPRTabcdefghijklmnopqrstuvwxyz", 0xffffffff},
    {"cur/1:2,S,a", 0},
    {"cur/1:2,$S", 1},
    {"cur/abc", 1},
    {NULL, 1},
};

START_TEST(masks) {
    ck_assert_uint_eq(flagtext_maildir_mask(masks_rows[_i].path), masks_rows[_i].mask);
}
END_TEST

/* The new path, or the failure. */
static const char *renamed(const char *path, flagtext_edit edit, const char *delimiters, size_t size) {
    static char text[512];
    flagtext_error *error = dirty_error();
    memset(text, '#', sizeof text);
    flagtext_status status = flagtext_maildir_rename(path, edit, delimiters, text, size, error);
    const char *result = outcome(status, error);
    ck_assert(!status || !size || !*text);
    ck_assert_int_eq(text[size], '#');
    ck_assert_int_eq(flagtext_maildir_rename(path, edit, delimiters, text, size, NULL), status);
    return status ? result : text;
}

/* The edits are in the maildir set's letters. */
static const struct {
    const char *path, *edit, *delimiters, *result;
} renaming_rows[] = {
    {"cur/1:2,S", "+F-S", NULL, "cur/1:2,F"},
    {"cur/1:2,S", "+FJ-S", NULL, "cur/1:2,FJ"},
    {"cur/1:2,S", "+a", NULL, "cur/1:2,Sa"},
    {"cur/1:2,Sbd", "+a-Sb", NULL, "cur/1:2,ad"},
    {"cur/1:2,05J", "-5J", NULL, "cur/1:2,0"},
    {"cur/1:2,7SSZab", "+D", NULL, "cur/1:2,7DSZab"},
    {"cur/1:2,SFa", "+D", NULL, "cur/1:2,DFSa"},
    {"cur/1:2,SS", "+D", NULL, "cur/1:2,DS"},
    {"cur/1:2,F:2,S", "+P", NULL, "cur/1:2,F:2,PS"},

    /* Tails stay */
    {"cur/5:2,FS_", "+P", ":", "cur/5:2,FPS_"},
    {"cur/1:2,S,U=42", "-S", NULL, "cur/1:2,,U=42"},
    {"cur/1!2,S.gz", "+R", ";!", "cur/1!2,RS.gz"},
    {"cur/1;2,7Zz,U=4", "+c", NULL, "cur/1;2,7Zcz,U=4"},

    /* No flag changes */
    {"cur/1:2,SFSa", "+F", NULL, "cur/1:2,SFSa"},
    {"new/1", "-S", NULL, "new/1"},
    {"new//1,U=8", "", NULL, "new//1,U=8"},
    {"new/1:2,S", "+S", NULL, "cur/1:2,S"},
    {"new/1:2,SFS", "", NULL, "cur/1:2,SFS"},
    {"cur/1", "", NULL, "cur/1" NEW_INFO},

    /* Places */
    {"new/1", "+F", NULL, "cur/1" NEW_INFO "F"},
    {"new/1", "+DFPRT", ":", "cur/1:2,DFPRT"},
    {"/new/new//1:2,", "+S", NULL, "/new/cur//1:2,S"},
    {"tmp/.Sent/new/1", "+S", "!:", "tmp/.Sent/cur/1!2,S"},
    {"C:\\m\\new\\1", "+S", ";", "C:\\m\\cur\\1;2,S"},
    {"C:\\Mail\\new/17", "+S", NULL, "C:\\Mail\\cur/17" NEW_INFO "S"},
    {"C:/Mail\\new\\17", "+S", NULL, "C:/Mail\\cur\\17" NEW_INFO "S"},
    {"1:2,", "+S", NULL, "1:2,S"},
    {"./1:2,", "+S", NULL, "./1:2,S"},
    {".//./1:2,", "+S", NULL, ".//./1:2,S"},
    {"Mail/cur/./17:2,S", "+F", NULL, "Mail/cur/./17:2,FS"},
    {"./new/.//./17", "+F", ":", "./cur/.//./17:2,F"},
    {"new\\.\\17", "+F", ";", "cur\\.\\17;2,F"},
#ifdef _WIN32
    {"new\\17", "+F", NULL, "cur\\17;2,F"},
    {"cur\\17:2,S", "+F", NULL, "cur\\17:2,FS"},
    {".\\17;2,S", "+F", NULL, ".\\17;2,FS"},
#else
    {"new/17.fe80\\0721", "+S", NULL, "cur/17.fe80\\0721:2,S"},
    {"17.fe80\\0721:2,S", "+F", NULL, "17.fe80\\0721:2,FS"},
#endif

    /* These only look a little like an info */
    {"new/1,U=2,S", "+S", NULL, "cur/1,U=2,S" NEW_INFO "S"},
    {"new/1.2,S=1200", "+S", NULL, "cur/1.2,S=1200" NEW_INFO "S"},
    {"new/1.host2,S", "+S", NULL, "cur/1.host2,S" NEW_INFO "S"},
    {"new/1.h3A2,S", "+S", ":", "cur/1.h3A2,S:2,S"},
    {"new/1.h\xc3\xa9"
     "2,S=1200",
     "+S", ":",
     "cur/1.h\xc3\xa9"
     "2,S=1200:2,S"},
    {"cur/1,U=1_2,PRS", "+F", "_", "cur/1,U=1_2,FPRS"},
    {"cur/1:1,x:2,", "+F", NULL, "cur/1:1,x:2,F"},

    /* Faults that users reported in other programs */
    {"cur/1.a.host:2,Sabcdefghijklmnopqrstuvwxyz", "+F", NULL, /* NeoMutt cut the keywords off */
     "cur/1.a.host:2,FSabcdefghijklmnopqrstuvwxyz"},
    {"cur/2.b.host:2,T", "+S", NULL, "cur/2.b.host:2,ST"},       /* Courier wrote letters out of order */
    {"cur/4.d.host,U=8:2,", "+S", NULL, "cur/4.d.host,U=8:2,S"}, /* mu appended a second info */
};

START_TEST(renaming) {
    const char *path = renaming_rows[_i].path, *delimiters = renaming_rows[_i].delimiters;
    const char *result = renaming_rows[_i].result;
    flagtext_edit edit = edit_of(set_of("maildir"), renaming_rows[_i].edit, 0);
    ck_assert_str_eq(renamed(path, edit, delimiters, strlen(result) + 1), result);
    ASSERT_MATCH(renamed(path, edit, delimiters, strlen(result)), "ARGUMENT *");
}
END_TEST

#define NO_FLAGS "its letters are out of order, so they may be no flags."
#define OUTSIDE  "it is in neither new nor cur."

static const struct {
    const char *path, *delimiters, *cause;
} refusing_rows[] = {
    {"", NULL, "it has no file name."},
    {"Mail/new/", NULL, "it has no file name."},
    {"cur/.1:2,S", NULL, "a name that starts with a dot is no message."},
    {"new/..", NULL, "a name that starts with a dot is no message."},
    {"tmp/1", NULL, "a file in tmp is not delivered yet."},
    {"C:\\m\\tmp\\1:2,S", NULL, "a file in tmp is not delivered yet."},
    {"Mail/dovecot-uidlist", NULL, OUTSIDE},
    {"1", NULL, OUTSIDE},
    {"./1", NULL, OUTSIDE},
    {"/1:2,S", NULL, OUTSIDE},
    {"a/1:2,S", NULL, OUTSIDE},
    {"../1:2,S", NULL, OUTSIDE},
    {"/./1:2,S", NULL, OUTSIDE},
    {"cur/../1:2,S", NULL, OUTSIDE},
    {"cur./1:2,S", NULL, OUTSIDE},
    {".a/./1:2,S", NULL, OUTSIDE},
    {"tmp/./1:2,S", NULL, "a file in tmp is not delivered yet."},
    {"renew/1", NULL, OUTSIDE},
    {"New/1", NULL, OUTSIDE},
    {"cur/a/1:2,S", NULL, OUTSIDE},
    {"cur/1:1,x", NULL, "its info is of another version than \"2,\"."},
    {"new/1;3,", NULL, "its info is of another version than \"2,\"."},
    {"cur/1,U=1_2,PRS", NULL, "its flags seem to follow another delimiter."},
    {"cur/17.h%3A2,RS", NULL, "its flags seem to follow another delimiter."},
    {"new/%3a2,", NULL, "its flags seem to follow another delimiter."},
    {"cur/17.h\xef\x80\xba"
     "2,RS",
     NULL, "its flags seem to follow another delimiter."},
    {"cur/17.h\xef\xbc\x9a"
     "2,RS",
     NULL, "its flags seem to follow another delimiter."},
    {"cur/1;2,F", ":", "its flags seem to follow another delimiter."},
    {"new/1:2,", ";", "its flags seem to follow another delimiter."},
    {"cur/1:2,Draft", NULL, NO_FLAGS},
    {"cur/17:2,README", NULL, NO_FLAGS},
    {"cur/1:2,SJ", NULL, NO_FLAGS},
    {"cur/1:2,JF", NULL, NO_FLAGS},
    {"cur/1:2,JJ", NULL, NO_FLAGS},
    {"cur/1:2,S7", NULL, NO_FLAGS},
    {"cur/1:2,Seen", NULL, NO_FLAGS},
    {"cur/1:2,aS", NULL, NO_FLAGS},
    {"cur/1:2,$S", NULL, "its info has a capital after a character that is no flag."},
    {"cur/1:2,S.DRAFT,x", NULL, "its info has a capital after a character that is no flag."},
};

START_TEST(refusing) {
    const char *path = refusing_rows[_i].path, *delimiters = refusing_rows[_i].delimiters;
    char expected[256];
    snprintf(expected, sizeof expected, "NOT_MAILDIR #0 @0+0 Cannot rename \"%s\": %s", path,
             refusing_rows[_i].cause);
    ck_assert_str_eq(renamed(path, (flagtext_edit){FLAGTEXT_MAIL_FLAGGED, 0}, delimiters, 100), expected);
    ck_assert_str_eq(renamed(path, (flagtext_edit){0, 0}, delimiters, 100), expected);
}
END_TEST

START_TEST(a_path_stays_text_in_a_message) {
    ASSERT_MATCH(renamed("%q%z\"\n", (flagtext_edit){0, 0}, NULL, 100),
                 "NOT_MAILDIR #0 @0+0 Cannot rename \"%q%z\\\"\\x0a\": " OUTSIDE);
}
END_TEST

START_TEST(the_room_is_just_enough) {
    const flagtext_edit everything = {UINT64_MAX - 1, 1};
    ck_assert_str_eq(renamed("new/1", everything, NULL, 5 + FLAGTEXT_MAILDIR_ROOM),
                     "cur/1" NEW_INFO MAILDIR_LETTERS);
    ck_assert_str_eq(renamed("new/1", everything, NULL, 4 + FLAGTEXT_MAILDIR_ROOM),
                     "ARGUMENT #0 @0+0 The buffer has 70 bytes, and the path needs 71.");
}
END_TEST

START_TEST(a_bit_with_no_letter_is_no_change) {
    ck_assert_str_eq(renamed("new/1", (flagtext_edit){UINT64_C(3) << 62, 0}, NULL, 100), "new/1");
}
END_TEST

START_TEST(wrong_arguments) {
    const flagtext_edit edit = {FLAGTEXT_MAIL_DRAFT, 0};
    flagtext_error *error = dirty_error();
    ck_assert_str_eq(outcome(flagtext_maildir_rename("new/1", edit, NULL, NULL, 100, error), error),
                     "ARGUMENT #0 @0+0 The buffer is NULL.");
    ck_assert_str_eq(renamed(NULL, edit, NULL, 100), "ARGUMENT #0 @0+0 The path is NULL.");
    ck_assert_str_eq(renamed("new/1", edit, "", 100), "ARGUMENT #0 @0+0 The list of delimiters is empty.");
    ASSERT_MATCH(renamed("new/1", edit, NULL, 0), "ARGUMENT *");
}
END_TEST

START_TEST(merging) {
    const uint64_t masks[] = {0x23, 0x25, 0x108};
    ck_assert_uint_eq(flagtext_maildir_merge(masks, 1), 0x23);
    ck_assert_uint_eq(flagtext_maildir_merge(masks, 2), 0x27);
    ck_assert_uint_eq(flagtext_maildir_merge(masks, 3), 0x10e);
    ck_assert_uint_eq(flagtext_maildir_merge(masks, 0), FLAGTEXT_MAIL_UNREAD);
    ck_assert_uint_eq(flagtext_maildir_merge(NULL, 2), FLAGTEXT_MAIL_UNREAD);
}
END_TEST

START_TEST(a_running_merge_starts_from_the_first_file) {
    for (uint64_t all = 0; all < 1 << 12; all++) {
        const uint64_t masks[] = {(all & 7) | (all << 2 & 32), (all >> 4 & 7) | (all >> 2 & 32),
                                  (all >> 8 & 7) | (all >> 6 & 32)};
        const uint64_t pair[] = {flagtext_maildir_merge(masks, 2), masks[2]};
        EXPECT(flagtext_maildir_merge(pair, 2) == flagtext_maildir_merge(masks, 3), "0x%" PRIx64, all);
    }
}
END_TEST

void mail_maildir_tests(TCase *tcase) {
    ADD_TABLE(tcase, reading);
    tcase_add_test(tcase, only_letters_and_digits_are_had);
    ADD_TABLE(tcase, masks);
    ADD_TABLE(tcase, renaming);
    ADD_TABLE(tcase, refusing);
    tcase_add_test(tcase, a_path_stays_text_in_a_message);
    tcase_add_test(tcase, the_room_is_just_enough);
    tcase_add_test(tcase, a_bit_with_no_letter_is_no_change);
    tcase_add_test(tcase, wrong_arguments);
    tcase_add_test(tcase, merging);
    tcase_add_test(tcase, a_running_merge_starts_from_the_first_file);
}
