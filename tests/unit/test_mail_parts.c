/* Maildir names in parts: split and join. */
#include "model_maildir.h"
#include "support.h"

/* "folder|place|unique|fields|delimiter|letters|tail mask", then " \" for that slash, and " odd" if not
 * regular. */
static const char *parts_of(flagtext_maildir_name name) {
    static const char *const places[] = {"", "NEW", "CUR", "TMP"};
    static char text[200];
    ck_assert(name.folder.text && name.unique.text && name.fields.text && name.letters.text && name.tail.text);
    ck_assert(name.slash == '/' || name.slash == '\\');
    snprintf(text, sizeof text, "%.*s|%s|%.*s|%.*s|%.1s|%.*s|%.*s %" PRIx64 "%s%s", (int)name.folder.length,
             name.folder.text, places[name.place], (int)name.unique.length, name.unique.text,
             (int)name.fields.length, name.fields.text, (const char[]){name.delimiter, '\0'},
             (int)name.letters.length, name.letters.text, (int)name.tail.length, name.tail.text, name.mask,
             name.slash == '/' ? "" : " \\", name.regular ? "" : " odd");
    return text;
}

static const struct {
    const char *path, *delimiters, *parts;
} splitting_rows[] = {
    {"Mail/Lists/new/17.a.host,U=42,S=1200:2,FSab,X=1", NULL,
     "Mail/Lists/|NEW|17.a.host|,U=42,S=1200|:|FSab|,X=1 c2 odd"},
    {NULL, NULL, "|||||| 1"},
    {"", NULL, "|||||| 1"},

    /* Folders */
    {"cur/1", NULL, "|CUR|1|||| 1"},
    {"/tmp/1", NULL, "/|TMP|1|||| 1"},
    {"a//new///1", NULL, "a//|NEW|1|||| 1"},
    {"a/./new/././1", NULL, "a/./|NEW|1|||| 1"},
    {"new/", NULL, "|NEW||||| 1"},
    {"new", NULL, "||new|||| 1"},
    {"//1", NULL, "//||1|||| 1"},
    {"renew/1", NULL, "renew/||1|||| 1"},
    {"Cur/1", NULL, "Cur/||1|||| 1"},
    {"new/a/1", NULL, "new/a/||1|||| 1"},
    {"C:\\m\\cur\\1;2,S", NULL, "C:\\m\\|CUR|1||;|S| 0 \\"},
    {"a,b:2,S/1", NULL, "a,b:2,S/||1|||| 1"},

    /* Backslashes */
    {"C:\\Mail\\new/17", NULL, "C:\\Mail\\|NEW|17|||| 1"},
    {"C:/Mail\\new\\17", NULL, "C:/Mail\\|NEW|17|||| 1 \\"},
    {"m/new\\\\1", NULL, "m/|NEW|1|||| 1 \\"},
    {"new\\cur\\1", NULL, "new\\|CUR|1|||| 1 \\"},
#ifdef _WIN32
    {"new\\a\\1", NULL, "new\\a\\||1|||| 1 \\"},
    {"new\\/1", NULL, "|NEW|1|||| 1"},
#else
    {"17.fe80\\0721:2,S", NULL, "||17.fe80\\0721||:|S| 0"},
    {"18.fe80\\0721:2,S", NULL, "||18.fe80\\0721||:|S| 0"},
    {"m\\new/1\\2", NULL, "m\\|NEW|1\\2|||| 1"},
    {"m\\cur\\1.h\\072", NULL, "m\\|CUR|1.h\\072|||| 1 \\"},
    {"cur/1.renew\\072", NULL, "|CUR|1.renew\\072|||| 1"},
    {"new/\\1", NULL, "|NEW|\\1|||| 1"},
    {"new\\/1", NULL, "new\\/||1|||| 1"},
#endif

    /* Infos */
    {":2,", NULL, "||||:|| 1"},
    {"1,U=4", NULL, "||1|,U=4||| 1"},
    {",U=4!2,T", NULL, "|||,U=4|!|T| 21"},
    {"1:1,S", NULL, "||1:1|,S||| 1"},
    {"1:2", NULL, "||1:2|||| 1"},
    {"1:2,F;2,S", NULL, "||1:2|,F|;|S| 0"},
    {"1:2,F;2,S", ":", "||1||:|F|;2,S 3 odd"},
    {"1;2,S", ":", "||1;2|,S||| 1"},
    {"1:2,S", "", "||1:2|,S||| 1"},
    {"1-2,S", "_-", "||1||-|S| 0"},
    {"1\xba"
     "2,S",
     NULL,
     "||1\xba"
     "2|,S||| 1"},
    {"1\xba"
     "2,S",
     "\xba", "||1||\xba|S| 0"},

    /* Letters */
    {"1:2,09AJSZaz", NULL, "||1||:|09AJSZaz| 2018008180000040"},
    {"1:2,SF", NULL, "||1||:|SF| 2 odd"},
    {"1:2,SS", NULL, "||1||:|SS| 0 odd"},
    {"1:2,aS", NULL, "||1||:|aS| 40 odd"},
    {"1:2,Draft", NULL, "||1||:|Draft| 2800851 odd"},
    {"1:2,$S", NULL, "||1||:||$S 1 odd"},
    {"1:2,S ", NULL, "||1||:|S|  0 odd"},
    {"1:2,S\xc6", NULL, "||1||:|S|\xc6 0 odd"},
};

START_TEST(splitting) {
    ck_assert_str_eq(parts_of(flagtext_maildir_split(splitting_rows[_i].path, splitting_rows[_i].delimiters)),
                     splitting_rows[_i].parts);
}
END_TEST

/* clang-format off */
#define SPAN(text) {text "junk", sizeof(text) - 1}
/* clang-format on */

static const struct {
    flagtext_maildir_name name;
    const char *path;
} joining_rows[] = {
    {{SPAN("m/"), SPAN("1"), SPAN(",U=4"), SPAN("T"), SPAN(",X"), 0xc2, FLAGTEXT_MAILDIR_NEW, '/', ';', false},
     "m/new/1,U=4;2,FSab,X"},
    {{.mask = 0}, NEW_INFO "S"},
    {{.mask = 1}, ""},
    {{.mask = 1, .delimiter = '!'}, "!2,"},
    {{.mask = 1, .unique = SPAN("1"), .tail = SPAN(".gz")}, "1.gz"},
    {{.mask = 1 | UINT64_C(3) << 62}, ""},
    {{.mask = 1 | UINT64_C(1) << 52}, NEW_INFO "0"},
    {{.mask = UINT64_MAX - 1}, NEW_INFO MAILDIR_LETTERS},
    {{.mask = 1, .place = FLAGTEXT_MAILDIR_TMP}, "tmp/"},
    {{.mask = 1, .folder = SPAN("m"), .unique = SPAN("1")}, "m/1"},
    {{.mask = 1, .folder = SPAN("m"), .place = FLAGTEXT_MAILDIR_CUR, .slash = '\\'}, "m\\cur\\"},
    {{.mask = 1, .folder = SPAN("m\\"), .place = FLAGTEXT_MAILDIR_CUR}, "m\\cur/"},
    {{.mask = 1, .folder = SPAN("m/"), .place = FLAGTEXT_MAILDIR_CUR, .slash = '\\'}, "m/cur\\"},
    {{.mask = 1, .folder = SPAN("m"), .place = (flagtext_maildir_place)4, .unique = SPAN("1")}, "m/1"},
    {{.mask = 1, .place = (flagtext_maildir_place)-1, .unique = SPAN("1")}, "1"},
};

static size_t join_row(int row, char *buffer, size_t size) {
    return flagtext_maildir_join(row < 0 ? NULL : &joining_rows[row].name, buffer, size);
}

START_TEST(joining) {
    assert_whole_or_empty(join_row, _i, joining_rows[_i].path);
}
END_TEST

START_TEST(no_name_joins_as_nothing) {
    assert_whole_or_empty(join_row, -1, "");
}
END_TEST

enum { MOVED = 1 };

static const char *rejoined(const flagtext_set *set, const char *edit_and_path, unsigned flags) {
    static char text[64];
    const char *path = strchr(edit_and_path, '@') + 1;
    snprintf(text, sizeof text, "%.*s", (int)(path - 1 - edit_and_path), edit_and_path);
    flagtext_maildir_name name = flagtext_maildir_split(path, NULL);
    name.mask = flagtext_apply(edit_of(set, text, 0), name.mask);
    if (flags == MOVED)
        name.fields.length = 0;
    ck_assert_uint_lt(flagtext_maildir_join(&name, text, sizeof text), sizeof text);
    return text;
}

static const call_row rejoining_rows[] = {
    {"maildir", rejoined, 0, "@new//1", "new/1"},
    {"maildir", rejoined, 0, "+S@new/1", "new/1" NEW_INFO "S"},
    {"maildir", rejoined, 0, "@./m/./cur/./1:2,S", "./m/./cur/1:2,S"},
    {"maildir", rejoined, 0, "@m/./1:2,S", "m/./1:2,S"},
    {"maildir", rejoined, 0, "-S@cur/1:2,S", "cur/1:2,"},
    {"maildir", rejoined, 0, "+FJ-S@cur/1:2,0Sa", "cur/1:2,0FJa"},
    {"maildir", rejoined, 0, "@cur/1:2,Draft", "cur/1:2,Dafrt"},
    {"notmuch", rejoined, 0, "+flagged@cur/1;2,ST,U=4", "cur/1;2,FST,U=4"},
    {"mail", rejoined, MOVED, "@cur/1,S=1200,U=42", "cur/1"},
    {"mail", rejoined, MOVED, "@cur/9.m.host,U=42:2,S", "cur/9.m.host:2,S"}, /* mu kept the old folder's UID */
};
CALL_TABLE(rejoining)

void mail_parts_tests(TCase *tcase) {
    ADD_TABLE(tcase, splitting);
    ADD_TABLE(tcase, joining);
    tcase_add_test(tcase, no_name_joins_as_nothing);
    ADD_TABLE(tcase, rejoining);
}
