/* Other programs' ways to write an edit. */
#include "support.h"

#define LOGGING "audio=1 physics=2 render=4 script=8 all=*"

/* What an edit that starts afresh clears, but for the last digit. */
#define REST " -fffffffffffffff"

static const call_row options_rows[] = {
    {LOGGING, as_edit, NEGATIONS, "!audio ~physics no-render no_script", "+0 -f"},
    {LOGGING, as_edit, 0, "noaudio", "UNKNOWN_WORD #0 @0+7 *"},
    {LOGGING, as_edit, 0, "!audio", "UNKNOWN_WORD #0 @0+6 *"},
    {LOGGING, as_edit, NEGATIONS, "NOaudio", "UNKNOWN_WORD #0 @0+7 *"},
    {LOGGING " -i", as_edit, NEGATIONS, "NO-Audio", "+0 -1"},
    {LOGGING, as_edit, NEGATIONS, "+noaudio", "UNKNOWN_WORD #0 @1+7 *"},
    {LOGGING, as_edit, NEGATIONS, "nonoaudio", "UNKNOWN_WORD #0 @0+9 *"},
    {LOGGING, as_edit, NEGATIONS | NUMBERS, "no1", "UNKNOWN_WORD #0 @0+3 *"},
    {LOGGING, as_edit, NEGATIONS, "audio !", "UNKNOWN_WORD #1 @6+1 *"},
    {LOGGING " -q", as_edit, NEGATIONS, "\"noaudio\"", "UNKNOWN_WORD #0 @1+7 *"},
    {LOGGING " -pD_", as_edit, NEGATIONS, "noD_audio", "+0 -1"},
    {LOGGING, as_edit_tag, NEGATIONS, "no-audio", "+0 -1"},
    {"-q a\"b\"", as_edit, NEGATIONS, "noa\"b\"", "UNKNOWN_WORD #0 @0+6 *"},
    {"tify notify", as_edit, NEGATIONS, "notify", "+2 -0"},
    {"x _x", as_edit, NEGATIONS, "no_x", "+0 -1"},
    {"_x", as_edit, NEGATIONS, "no_x", "+0 -1"},
    {LEVEL, as_edit, NEGATIONS, "no-HIGH", "CONFLICT #0 @3+4 \"HIGH\" cannot be turned off*"},

    {LOGGING, as_edit, GLUED, "audio-physics+render", "+5 -2"},
    {LOGGING, as_edit, 0, "audio-physics", "UNKNOWN_WORD #0 @0+13 *"},
    {LOGGING, as_edit, GLUED, "audio+", "UNKNOWN_WORD #1 @5+1 *"},
    {LOGGING, as_edit, GLUED, "+-audio", "UNKNOWN_WORD #0 @0+1 *"},
    {LOGGING, as_edit, GLUED | NEGATIONS, "audio!render", "+1 -4"},
    {LOGGING, as_edit, GLUED | NEGATIONS, "no-audio", "UNKNOWN_WORD #0 @0+2 *"},
    {LOGGING, as_edit, GLUED | EQUALS, "audio=render", "+4" REST "b"},
    {"-q a-b c", as_edit, GLUED, "\"a-b\"-c", "+1 -2"},
    {"a-b c", as_edit_tag, GLUED, "-a-b", "+0 -1"},

    {LOGGING, as_edit, REPLACE, "render", "+4" REST "b"},
    {LOGGING, as_edit, REPLACE, "+render audio", "+5 -0"},
    {LOGGING, as_edit, REPLACE, " ,", "+0" REST "f"},
    {LOGGING, as_edit, REPLACE | SKIP, "x +audio", "+1" REST "e"},
    {LOGGING, as_edit, REPLACE | SKIP, "+x audio", "+1 -0"},
    {LOGGING, as_edit, REPLACE | SKIP, "- audio", "+1 -0"},
    {LOGGING, as_edit, REPLACE | NEGATIONS, "noaudio", "+0 -1"},
    {LOGGING, as_edit_tag, REPLACE, "audio", "+1" REST "e"},

    {LOGGING, as_edit, EQUALS, "audio =render script", "+c" REST "3"},
    {LOGGING, as_edit, 0, "=render", "UNKNOWN_WORD #0 @0+7 *"},
    {LOGGING, as_edit, EQUALS | SKIP, "audio =x", "+0" REST "f"},
    {LOGGING, as_edit, EQUALS | SKIP, "audio =", "+1 -0"},
    {LOGGING, as_edit, EQUALS | NUMBERS, "=6", "+6" REST "9"},
    {LOGGING, as_edit_tag, EQUALS, "=audio", "+1" REST "e"},

    {LOGGING, as_edit, EXCEPT, " ,! audio +render script", "+4 -9"},
    {LOGGING, as_edit, EXCEPT, "~", "+0 -0"},
    {LOGGING, as_edit, EXCEPT, "audio ~render", "UNKNOWN_WORD #1 @6+7 *"},
    {LOGGING, as_edit, EXCEPT, "~~audio", "UNKNOWN_WORD #0 @1+6 *"},
    {LOGGING, as_edit, EXCEPT | REPLACE, "!audio,render", "+a" REST "5"},
    {LOGGING, as_edit, EXCEPT | REPLACE, "!-audio", "+e" REST "1"},
    {"g:A=1 g:B=2 seen=~4 F=8 G", as_edit, EXCEPT | REPLACE, "~G", "+8 -fffffffffffffff7"},
    {LOGGING, as_edit_tag, EXCEPT, "~audio", "UNKNOWN_WORD #0 @0+6 *"},

    {LOGGING, as_edit, NEGATIONS | EXCEPT, "audio",
     "ARGUMENT #0 @0+0 The options NEGATIONS and EXCEPT give ! different meanings: choose one."},
    {LOGGING, as_edit_tag, NEGATIONS | EXCEPT, "audio", "ARGUMENT *"},
    {LOGGING, as_edit, 0x2000 | GLUED, "audio",
     "ARGUMENT #0 @0+0 The options have bits that are no FLAGTEXT_PARSE_ or FLAGTEXT_EDIT_ option: 0x2000."},
    {LOGGING, as_edit, FLAGTEXT_DEF_QUOTES, "audio", "ARGUMENT *"},
    {LOGGING, as_mask, NEGATIONS, "audio",
     "ARGUMENT #0 @0+0 The options have bits that are no FLAGTEXT_PARSE_ option: 0x100."},
    {LOGGING, as_mask, GLUED, "audio", "ARGUMENT *"},
    {LOGGING, as_mask, REPLACE, "audio", "ARGUMENT *"},
    {LOGGING, as_tag, EQUALS, "audio", "ARGUMENT *"},
    {LOGGING, as_tag, EXCEPT, "audio", "ARGUMENT *"},
};
CALL_TABLE(options)

#define FFMPEG  "mmx=1 sse=8 avx=0x4000"
#define APACHE  "-i Indexes Includes ExecCGI"
#define CURL    "http https ftp all=*"
#define SYSTEMD "CAP_CHOWN=#0 CAP_KILL=#5 CAP_SETUID=#7"
#define OPENSSL                                                                                                \
    "-i SessionTicket=~0x4000 TLSv1=~0x4000000 TLSv1.2=~0x8000000 TLSv1.3=~0x20000000 "                        \
    "ALL=TLSv1|TLSv1.2|TLSv1.3"
#define MOUNT  "-q ro=1 rw=~1 nosuid=2 nodev=4 defaults=?"
#define CHATTR "-l i=0x10 d=0x40 A=0x80"

static const struct {
    const char *spec;
    unsigned flags;
    const char *text;
    uint64_t before, after;
} programs_rows[] = {
    {FFMPEG, GLUED | REPLACE | NUMBERS, "-sse+mmx", 0x4008, 0x4001},
    {FFMPEG, GLUED | REPLACE | NUMBERS, "mmx", 0x4008, 1},
    {FFMPEG, GLUED | REPLACE | NUMBERS, "0", 0x4008, 0},
    {APACHE, REPLACE, "+Includes -Indexes", 5, 6},
    {APACHE, REPLACE, "Includes", 5, 2},
    {CURL, EQUALS, "-all,https", 7, 2},
    {CURL, EQUALS, "=http,https", 4, 3},
    {SYSTEMD, EXCEPT | REPLACE, "~CAP_KILL CAP_SETUID", 0x20, 1},
    {SYSTEMD, EXCEPT | REPLACE, "~", 0x20, 0xa1},
    {OPENSSL, 0, "-SessionTicket", 1, 0x4001},
    {OPENSSL, 0, "-ALL,TLSv1.2", 1, 0x24000001},
    {MOUNT, 0, "ro,nodev,rw", 0, 4},
    {MOUNT, 0, "defaults", 3, 3},
    {MOUNT, SKIP, "context=\"a,nodev,b\"", 1, 1},
    {CHATTR, EQUALS, "+dA", 0x10, 0xd0},
    {CHATTR, EQUALS, "=A", 0x50, 0x80},
    {"-l K E g $ l", REPLACE, "Elg", 9, 0x16},  /* Redis */
    {"-l t c q 2", REPLACE, "tq2", 2, 0xd},     /* Vim */
    {"-l p u m b a g", REPLACE, "ug", 1, 0x22}, /* ethtool */
    {LOGGING, NEGATIONS, "!physics", 3, 1},
    {"collide", REPLACE, "everything,-glass", 0x100, 0xf7},

    /* Faults that users reported in other programs */
    {LOGGING, REPLACE, "all,-physics", 0x10, 0xd},  /* Bitcoin Unlimited had no "all but one" */
    {LOGGING, NEGATIONS, "nophysics,render", 3, 5}, /* OpenModelica lost the "no" */
    {LOGGING, GLUED, "+audio+render", 8, 0xd},      /* Beamcoder could not take glued names */
};

START_TEST(programs) {
    flagtext_edit edit =
        edit_of(set_of(programs_rows[_i].spec), programs_rows[_i].text, programs_rows[_i].flags);
    ck_assert_uint_eq(flagtext_apply(edit, programs_rows[_i].before), programs_rows[_i].after);
}
END_TEST

START_TEST(a_quoted_mount_option_is_one_unknown_word) {
    const char *text = "context=\"a,nodev,b\"";
    word_log log = {""};
    flagtext_options options = {SKIP, log_word, &log};
    ck_assert(!flagtext_parse_edit(set_of(MOUNT), text, strlen(text), &options, &(flagtext_edit){0, 0}, NULL));
    ck_assert_str_eq(log.text, "[+context=\"a,nodev,b\" #0 @0]");
}
END_TEST

START_TEST(no_tags_replace_everything) {
    flagtext_options options = FLAGTEXT_OPTIONS(REPLACE);
    flagtext_edit edit;
    ck_assert(!flagtext_parse_edit_tags(set_of("seen=~1"), NULL, 0, &options, &edit, NULL));
    ck_assert_str_eq(shown(edit), "+1" REST "e");
}
END_TEST

void syntax_tests(TCase *tcase) {
    ADD_TABLE(tcase, options);
    ADD_TABLE(tcase, programs);
    tcase_add_test(tcase, a_quoted_mount_option_is_one_unknown_word);
    tcase_add_test(tcase, no_tags_replace_everything);
}
