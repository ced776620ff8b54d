/* Whole maildir paths: their flags, and their names after an edit. */
#include "support.h"

static const struct {
    const char *path;
    bool known;
    const char *words;
} reading_rows[] = {
    {"cur/1:2,S", true, ""},
    {"cur/1:2,", true, "unread"},
    {"1:2,DS", true, "draft"},
    {"1:2,PS", true, "passed"},
    {"1;2,SRaR9", true, "replied"},
    {"1!2,TFS", true, "flagged trashed"},
    {"1:2,sfr", true, "unread"},
    {"1,S=4:2,F,S=42", true, "unread flagged"},
    {"1:2,S.DRAFT", true, ""},
    {"1:2,F;2,S", true, ""},
    {"a:2,S/1", false, "unread"},
    {"cur/1:1,S", false, "unread"},
    {"cur/1:2", false, "unread"},
    {"new/1", true, "unread"},
    {"/m/new//1", true, "unread"},
    {"C:\\m\\new\\1", true, "unread"},
    {"new/1.h\\072", true, "unread"},
    {"m/new\\1", false, "unread"},
    {"renew/1", false, "unread"},
    {"New/1", false, "unread"},
    {"new/cur/1", false, "unread"},
    {"new", false, "unread"},
    {"/1", false, "unread"},
    {"", false, "unread"},
    {NULL, false, "unread"},
    {"new/6.f.host:2,T", true, "unread trashed"}, /* mu ignored the letters of files in new */
};

START_TEST(reading) {
    uint64_t mask = UNTOUCHED;
    char words[64];
    ck_assert(flagtext_maildir_read(reading_rows[_i].path, &mask) == reading_rows[_i].known);
    ck_assert(flagtext_maildir_read(reading_rows[_i].path, NULL) == reading_rows[_i].known);
    flagtext_format(set_of("mail"), mask, words, sizeof words);
    ck_assert_str_eq(words, reading_rows[_i].words);
}
END_TEST

static const struct {
    const char *path, *edit;
    char delimiter;
    const char *result;
} renaming_rows[] = {
    {"cur/1:2,S", "+flagged +unread", 0, "cur/1:2,F"},
    {"cur/1:2,SFSa", "+flagged", 0, "cur/1:2,SFSa"},
    {"cur/1:2,bSa7ZSa", "+draft", 0, "cur/1:2,7DSZab"},
    {"cur/1:2,S,U=42", "+unread", 0, "cur/1:2,,U=42"},
    {"cur/1!2,S.gz", "+replied", ';', "cur/1!2,RS.gz"},
    {"cur/1:2,F:2,S", "+passed", 0, "cur/1:2,F:2,PS"},
    {"cur/1:2,S", "+0x40", 0, "cur/1:2,S"},
    {"new/1", "+unread", 0, "new/1"},
    {"new/1:2,S", "-unread", 0, "new/1:2,S"},
    {"new/1", "+flagged", 0, "cur/1:2,F"},
    {"new/1", "0x3e", ':', "cur/1:2,DFPRT"},
    {"/new/new//1:2,", "-unread", 0, "/new/cur//1:2,S"},
    {"C:\\m\\new\\1", "-unread", ';', "C:\\m\\cur\\1;2,S"},
    {"renew/1", "-unread", '!', "renew/1!2,S"},
    {"cur/1:2,S", "+draft", ',', ""},
    {NULL, "+draft", 0, ""},

    /* Faults that users reported in other programs */
    {"cur/1.a.host:2,Sabcdefghijklmnopqrstuvwxyz", "+flagged", 0, /* NeoMutt cut the keywords off */
     "cur/1.a.host:2,FSabcdefghijklmnopqrstuvwxyz"},
    {"cur/2.b.host:2,T", "-unread", 0, "cur/2.b.host:2,ST"},       /* Courier wrote letters out of order */
    {"cur/4.d.host,U=8:2,", "-unread", 0, "cur/4.d.host,U=8:2,S"}, /* mu appended a second info */
};

static size_t edit_row(int row, char *buffer, size_t size) {
    flagtext_edit edit = edit_of(set_of("mail"), renaming_rows[row].edit, ANY_BITS);
    free_sets();
    return flagtext_maildir_edit(renaming_rows[row].path, edit, renaming_rows[row].delimiter, buffer, size);
}

START_TEST(renaming) {
    assert_whole_or_empty(edit_row, _i, renaming_rows[_i].result);
}
END_TEST

static const struct {
    const char *path;
    uint64_t mask;
} masks_rows[] = {
    {"cur/8.k.host:2,Sb", 0x80}, /* a Ruby library could not map Dovecot's keywords */
    {"cur/1:2,zaFaZ7", 0x80000043},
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

static const struct {
    const char *path;
    flagtext_edit edit;
    char delimiter;
    const char *result;
} applying_rows[] = {
    {"new/1", {0, 0}, 0, "cur/1:2,"},
    {"new//1", {0, 0}, 0, "cur//1:2,"},
    {"new/1:2,J5", {0, UINT64_MAX << 32}, 0, "cur/1:2,5J"},
    {"new/1:2,SFS", {0, 0}, 0, "cur/1:2,FS"},
    {"cur/1:2,Sbd", {0x41, 0x80}, 0, "cur/1:2,ad"},
    {"cur/1;2,zZ7,U=4", {0x100, 0}, '!', "cur/1;2,7Zcz,U=4"},
    {"cur/1:2,FSaz", {0, UINT64_MAX}, 0, "cur/1:2,S"},
    {"1", {UINT64_MAX - 1, 1}, '!', "1!2,DFPRSTabcdefghijklmnopqrstuvwxyz"}, /* 35 bytes longer */
    {"cur/1:2,S", {0x40, 0}, ',', ""},
    {NULL, {0x40, 0}, 0, ""},
};

static size_t apply_row(int row, char *buffer, size_t size) {
    return flagtext_maildir_apply(applying_rows[row].path, applying_rows[row].edit,
                                  applying_rows[row].delimiter, buffer, size);
}

START_TEST(applying) {
    assert_whole_or_empty(apply_row, _i, applying_rows[_i].result);
}
END_TEST

START_TEST(merging) {
    const uint64_t masks[] = {0x23, 0x25, 0x108};
    ck_assert_uint_eq(flagtext_maildir_merge(masks, 1), 0x23);
    ck_assert_uint_eq(flagtext_maildir_merge(masks, 2), 0x27);
    ck_assert_uint_eq(flagtext_maildir_merge(masks, 3), 0x10e);
    ck_assert_uint_eq(flagtext_maildir_merge(masks, 0), 0);
    ck_assert_uint_eq(flagtext_maildir_merge(NULL, 2), 0);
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
    ADD_TABLE(tcase, renaming);
    ADD_TABLE(tcase, masks);
    ADD_TABLE(tcase, applying);
    tcase_add_test(tcase, merging);
    tcase_add_test(tcase, a_running_merge_starts_from_the_first_file);
}
