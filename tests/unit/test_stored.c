/* What users may have stored keeps its meaning: the text that any release printed, and the bits of the
 * ready-made sets. A row here never changes. */
#include "rules.h"
#include "variables.h"

/* Names that the later syntaxes would read otherwise. */
#define ODD "\"a\" no no-b !c ~d a+b 3d \\Seen $e"

/* As release 1.0 printed them. */
static const struct {
    const char *spec;
    uint64_t mask;
    const char *text;
    flagtext_edit edit;
    const char *edit_text;
} stored_rows[] = {
    {"collide", 0x0, "NOTHING", {0x0, 0x16}, "-DECORATION -GRATING -BRIDGE"},
    {"collide", 0x41, "PHYSICS", {0x41, 0x16}, "+SOLID -DECORATION -GRATING -BRIDGE +TEMPORARY"},
    {"collide", 0xff, "EVERYTHING", {0xe9, 0x0}, "+SOLID +GLASS +FIZZLER +TEMPORARY +ANTLINES"},
    {"collide",
     0xff,
     "SOLID DECORATION GRATING GLASS BRIDGE FIZZLER TEMPORARY ANTLINES",
     {0xe9, 0x0},
     "+SOLID +GLASS +FIZZLER +TEMPORARY +ANTLINES"},
    {"collide",
     0x1cd,
     "GRATING GLASS ANTLINES PHYSICS 0x100",
     {0x1c9, 0x12},
     "+SOLID -DECORATION +GLASS -BRIDGE +TEMPORARY +ANTLINES +0x100"},
    {"editoritems", 0x0, "COLLIDE_NOTHING", {0x0, 0x16}, "-COLLIDE_GRATING -COLLIDE_GLASS -COLLIDE_FIZZLER"},
    {"editoritems",
     0x47,
     "COLLIDE_SOLID COLLIDE_GRATING COLLIDE_GLASS COLLIDE_ANTLINES",
     {0x41, 0x10},
     "+COLLIDE_SOLID -COLLIDE_FIZZLER +COLLIDE_ANTLINES"},
    {"editoritems",
     0x7f,
     "COLLIDE_EVERYTHING",
     {0x69, 0x0},
     "+COLLIDE_SOLID +COLLIDE_BRIDGE +COLLIDE_PHYSICS +COLLIDE_ANTLINES"},
    {"mail", 0x0, "", {0x0, 0x16}, "-flagged -replied -draft"},
    {"mail", 0x3f, "unread flagged replied passed draft trashed", {0x29, 0x0}, "+unread +passed +trashed"},
    {"mail",
     0x80000000000000c2,
     "flagged 0x80000000000000c0",
     {0x80000000000000c0, 0x14},
     "-replied -draft +0x80000000000000c0"},
    {FONT, 0x0, "SMALL", {0x0, 0x17}, "+SMALL -BOLD -0x10"},
    {FONT, 0xd, "ITALIC TITLE", {0x9, 0x12}, "+BIG +ITALIC -0x10"},
    {FONT, 0x7, "BOLD 0x3", {0x3, 0x10}, "-0x10 +0x3"},
    {ATTENTION,
     0x1045,
     "Intra PosGlobal AlignHard ScoreGeneral",
     {0x1045, 0xfba},
     "+Intra +PosGlobal +AlignHard +ScoreGeneral"},
    {LEVEL, 0x1, "MEDIUM", {0x1, 0x16}, "+MEDIUM -0x14"},
    {ODD, 0x1ff, "\"a\" no no-b !c ~d a+b 3d \\Seen $e", {0x1e9, 0x0}, "+\"a\" +!c +a+b +3d +\\Seen +$e"},
    {"-pP_ -r -s/ a,b c|d", 0x7, "P_a,b P_c|d 0x4", {0x1, 0x10}, "+P_a,b -0x10"},
};

START_TEST(stored) {
    const flagtext_set *set = set_of(stored_rows[_i].spec);
    char mask[24];
    snprintf(mask, sizeof mask, "0x%" PRIx64, stored_rows[_i].mask);
    ASSERT_MATCH(as_mask(set, stored_rows[_i].text, ANY_BITS), mask);
    ck_assert(same_edit(edit_of(set, stored_rows[_i].edit_text, ANY_BITS), stored_rows[_i].edit));
}
END_TEST

static const call_row printed_by_releases_rows[] = {
    /* 1.0, 1.1 and 1.2 */
    {"collide", as_mask, ANY_BITS, "SOLID | GLASS | 0x100", "0x109"},
    {"collide", as_mask, ANY_BITS, "GLASS PHYSICS", "0x49"},
    {"collide", as_edit, ANY_BITS,
     "-SOLID +DECORATION -GRATING -GLASS -BRIDGE -FIZZLER -TEMPORARY -ANTLINES -0xffffffffffffff00",
     "+2 -fffffffffffffffd"},
    {"A=1 HI=0xffffffff80000000", as_mask, ANY_BITS, "A HI", "0xffffffff80000001"},
    {"A=1 HI=0x80000000", as_mask, ANY_BITS, "A HI 0xffffffff00000000", "0xffffffff80000001"},

    /* The same three, from tables that count. Those build only as a plain enum, or with FLAGTEXT_MASK. */
    {"-E N=0 E=1 S=2 W=3", as_mask, ANY_BITS, "N", "0x0"},
    {"-E N=0 E=1 S=2 W=3", as_mask, ANY_BITS, "E", "0x1"},
    {"-E N=0 E=1 S=2 W=3", as_mask, ANY_BITS, "W", "0x3"},
    {"N=0 E=1 S=2 W=&3", as_mask, ANY_BITS, "W", "0x3"},
    {"N=0 E=1 S=2 W=&3", as_mask, ANY_BITS, "E S", "0x3"},
    {"N=0 E=1 S=2 W=&3", as_mask, ANY_BITS, "E S 0x4", "0x7"},
    {"N=0 E=1 S=2 W=&3", as_edit, ANY_BITS, "+E -S", "+1 -2"},
    {"READ=1 WRITE=2 BOTH=&3 RUN=4", as_mask, ANY_BITS, "BOTH", "0x3"},
    {"READ=1 WRITE=2 BOTH=&3 RUN=4", as_mask, ANY_BITS, "READ WRITE RUN", "0x7"},
    {"READ=1 WRITE=2 BOTH=&3 RUN=4", as_mask, ANY_BITS, "BOTH RUN", "0x7"},
    {"READ=1 WRITE=2 BOTH=&3 RUN=4", as_edit, ANY_BITS, "+READ +WRITE -RUN", "+3 -4"},

    /* 1.1 and 1.2 */
    {"bee2", as_mask, ANY_BITS, "EVERYTHING", "0x1ff"},
    {"bee2", as_mask, ANY_BITS, "SOLID GLASS OOB 0x200", "0x309"},
    {"bee2", as_edit, ANY_BITS, "-SOLID +OOB", "+100 -1"},
    {"imap", as_mask, ANY_BITS, "\\Seen", "0x0"},
    {"imap", as_mask, ANY_BITS, "", "0x1"},
    {"imap", as_mask, ANY_BITS, "\\Seen \\Answered \\Flagged \\Deleted \\Draft $Forwarded 0x40", "0x7e"},
    {"imap", as_edit, ANY_BITS, "+\\Seen +\\Flagged +0x40", "+42 -1"},
    {"jmap", as_mask, ANY_BITS, "$seen $answered $flagged $draft $forwarded", "0x1e"},
    {"jmap", as_mask, ANY_BITS, "0x20", "0x21"},
    {"jmap", as_edit, ANY_BITS, "-$seen -$flagged -0x20", "+1 -22"},
    {"mbox", as_mask, ANY_BITS, "RAFD", "0x26"},
    {"mbox", as_mask, ANY_BITS, "0x48", "0x49"},
    {"mbox", as_edit, ANY_BITS, "+R+F-0x40", "+2 -41"},
    {"0 $Junk\n2 a+b\n", as_mask, ANY_BITS, "\\Seen \\Flagged $Junk a+b 0x80", "0x1c2"},
    {"0 $Junk\n2 a+b\n", as_edit, ANY_BITS, "+$Junk -a+b -0x80", "+40 -180"},
    {"-q inbox to^do 12\"^record 2024 0x1 +1", as_mask, ANY_BITS,
     "inbox \"to do\" \"12\"\" record\" 2024 \"0x1\" \"+1\" 0x40", "0x7f"},
    {"-q inbox to^do 12\"^record 2024 0x1 +1", as_edit, ANY_BITS,
     "-inbox +\"to do\" +\"12\"\" record\" -2024 +\"0x1\" -\"+1\"", "+16 -29"},
    {"-q -b Not^on^Easy Spawn,^then^wait", as_mask, ANY_BITS, "Not on Easy, \"Spawn, then wait\", 0x4", "0x7"},
    {"-q -b Not^on^Easy Spawn,^then^wait", as_edit, ANY_BITS, "+Not on Easy, -\"Spawn, then wait\", -0x4",
     "+1 -6"},
    {"-l F R S x", as_mask, ANY_BITS, "FRS", "0x7"},
    {"-l F R S x", as_mask, ANY_BITS, "FRSx0xa40", "0xa4f"},
    {"-l F R S x", as_edit, ANY_BITS, "+F+R-S-0x20+0x10", "+13 -24"},
    {"ro=1 rw=~1 exec=~2 defaults=?", as_mask, ANY_BITS, "exec", "0x0"},
    {"ro=1 rw=~1 exec=~2 defaults=?", as_mask, ANY_BITS, "ro", "0x3"},
    {"ro=1 rw=~1 exec=~2 defaults=?", as_edit, ANY_BITS, "-ro -exec", "+2 -1"},

    /* 1.2 */
    {"notmuch", as_mask, ANY_BITS, "unread flagged replied passed draft", "0x1f"},
    {"notmuch", as_mask, ANY_BITS, "unread 0x60", "0x61"},
    {"notmuch", as_edit, ANY_BITS, "-unread +flagged +0x20", "+22 -1"},
    {"maildir", as_mask, ANY_BITS, "FSaz", "0x80000042"},
    {"maildir", as_mask, ANY_BITS, "", "0x1"},
    {"maildir", as_edit, ANY_BITS, "-F+S+a", "+40 -3"},
    {"-B \\Inbox 12\"^record a\\^b", as_mask, ANY_BITS, "\\Inbox \"12\\\" record\" \"a\\\\ b\"", "0x7"},
    {"-B \\Inbox 12\"^record a\\^b", as_edit, ANY_BITS, "-\\Inbox +\"12\\\" record\" -\"a\\\\ b\"", "+2 -5"},
    {"-L x=1 x=2 Ambush=4 off=0", as_mask, ANY_BITS, "", "0x0"},
    {"-L x=1 x=2 Ambush=4 off=0", as_mask, ANY_BITS, "Ambush 0x3", "0x7"},
    {"-L x=1 x=2 Ambush=4 off=0", as_edit, ANY_BITS, "+Ambush -0x2 +0x1", "+5 -2"},
    {"-W32 NONE=0 LOW=1 TOP=#31", as_mask, ANY_BITS, "LOW TOP 0x7ffffffe", "0xffffffff"},
    {"-W32 NONE=0 LOW=1 TOP=#31", as_mask, ANY_BITS, "NONE", "0x0"},
    {"-W32 NONE=0 LOW=1 TOP=#31", as_edit, ANY_BITS, "-LOW -TOP -0x7ffffffe", "+0 -ffffffff"},

    /* 2.0 */
    {"-E N=0 E=1 S=2 W=3", as_mask, ANY_BITS, "0x7", "0x7"},
    {"-E N=0 E=1 S=2 W=3", as_edit, ANY_BITS, "S", "+2 -fffffffffffffffd"},
    {"collide", as_mask, ANY_BITS, "0x1cd", "0x1cd"},
    {"maildir", as_mask, ANY_BITS, "7FJS0x10000000000000", "0x810008000000002"},
};
CALL_TABLE(printed_by_releases)

/* As 1.1 and 1.2 printed it. */
START_TEST(a_wide_mask) {
    const char *text = "A B C 0x40000000000000002";
    uint64_t mask[2];
    flagtext_options options = FLAGTEXT_OPTIONS(ANY_BITS);
    ck_assert(!flagtext_wide_parse(set_of("-w A B=#64 C"), text, strlen(text), &options, mask, 2, NULL));
    ck_assert(mask[0] == 3 && mask[1] == 7);
}
END_TEST

/* What FLAGTEXT_TEXT of 2.0 printed for a variable, and the mask that 2.0 read back. */
enum { A = 1, TOP = 0x8000, ALL = -1, NONE = -1, WATER = -3, RED = 1 };
#define HIGH 0x80000000
#define FAR  (INT64_C(1) << 32)
FLAGTEXT_FLAGS(short_flags, NULL, "", A, TOP);
FLAGTEXT_FLAGS(int_flags, NULL, "", A, HIGH);
FLAGTEXT_FLAGS(with_all, NULL, "", A, ALL);
FLAGTEXT_ENUM(teams, NULL, "", RED);
FLAGTEXT_ENUM(contents, NULL, "", NONE, WATER);
FLAGTEXT_ENUM(far, NULL, "", NONE, FAR);

static const struct {
    const flagtext_set *(*set)(void);
    int type;
    int64_t value;
    const char *text, *mask;
} variables_rows[] = {
    {short_flags, AS_SHORT, -0x7fff, "A TOP 0xffff0000", "0xffff8001"},
    {short_flags, AS_SCHAR, -0x7f, "A TOP 0xffff7f80", "0xffffff81"},
    {int_flags, AS_INT, INT32_MIN + 1, "A HIGH", "0x80000001"},
    {int_flags, AS_LLONG, INT32_MIN + 1, "A HIGH 0xffffffff00000000", "0xffffffff80000001"},
    {with_all, AS_SHORT, -1, "ALL", "0xffffffff"},
    {with_all, AS_SHORT, -2, "0xfffffffe", "0xfffffffe"},
    {teams, AS_SHORT, -7, "0xfffffff9", "0xfffffff9"},
    {teams, AS_LLONG, -7, "0xfffffffffffffff9", "0xfffffffffffffff9"},
    {contents, AS_LLONG, -3, "WATER", "0xfffffffd"},
    {contents, AS_LLONG, -7, "0xfffffff9", "0xfffffff9"},
    {far, AS_INT, -1, "0xffffffff", "0xffffffff"},
};

START_TEST(variables) {
    const flagtext_set *set = variables_rows[_i].set();
    ASSERT_MATCH(as_mask(set, variables_rows[_i].text, ANY_BITS), variables_rows[_i].mask);
    /* A name that the variable has no room for is refused, and the changelog has the step. */
    int type = variables_rows[_i].type;
    uint64_t value = 0;
    flagtext_status status = variable_types[type].read(LOAD, set, variables_rows[_i].text, &value, NULL);
    ck_assert_int_eq(status, type == AS_SCHAR ? FLAGTEXT_ERR_BAD_NUMBER : FLAGTEXT_OK);
    ck_assert(!status || !variable_types[AS_INT].read(LOAD, set, variables_rows[_i].text, &value, NULL));
    ck_assert_uint_eq(value, (uint64_t)variables_rows[_i].value);
}
END_TEST

#define NAMED(name) #name, FLAGTEXT_##name

static const struct {
    const char *name;
    uint64_t actual, expected;
} bits[] = {
    {NAMED(COLLIDE_NOTHING), 0},
    {NAMED(COLLIDE_SOLID), 1},
    {NAMED(COLLIDE_DECORATION), 2},
    {NAMED(COLLIDE_GRATING), 4},
    {NAMED(COLLIDE_GLASS), 8},
    {NAMED(COLLIDE_BRIDGE), 16},
    {NAMED(COLLIDE_FIZZLER), 32},
    {NAMED(COLLIDE_TEMPORARY), 64},
    {NAMED(COLLIDE_ANTLINES), 128},
    {NAMED(COLLIDE_PHYSICS), 65},
    {NAMED(COLLIDE_EVERYTHING), 255},
    {NAMED(BEE2_OOB), 256},
    {NAMED(BEE2_EVERYTHING), 511},
    {NAMED(EDITORITEMS_NOTHING), 0},
    {NAMED(EDITORITEMS_SOLID), 1},
    {NAMED(EDITORITEMS_GRATING), 2},
    {NAMED(EDITORITEMS_GLASS), 4},
    {NAMED(EDITORITEMS_BRIDGE), 8},
    {NAMED(EDITORITEMS_FIZZLER), 16},
    {NAMED(EDITORITEMS_PHYSICS), 32},
    {NAMED(EDITORITEMS_ANTLINES), 64},
    {NAMED(EDITORITEMS_EVERYTHING), 127},
    {NAMED(MAIL_UNREAD), 1},
    {NAMED(MAIL_FLAGGED), 2},
    {NAMED(MAIL_REPLIED), 4},
    {NAMED(MAIL_PASSED), 8},
    {NAMED(MAIL_DRAFT), 16},
    {NAMED(MAIL_TRASHED), 32},
    {NAMED(MAIL_KEYWORD(0)), 0x40},
    {NAMED(MAIL_KEYWORD(25)), 0x80000000},
    {NAMED(MAIL_KEYWORDS), 0xffffffc0},
};

START_TEST(the_ready_made_sets_keep_their_bits) {
    for (size_t i = 0; i < COUNT(bits); i++)
        EXPECT(bits[i].actual == bits[i].expected, "%s is now %" PRIu64, bits[i].name, bits[i].actual);
}
END_TEST

void stored_tests(TCase *tcase) {
    ADD_TABLE(tcase, stored);
    ADD_TABLE(tcase, printed_by_releases);
    ADD_TABLE(tcase, variables);
    tcase_add_test(tcase, a_wide_mask);
    tcase_add_test(tcase, the_ready_made_sets_keep_their_bits);
}
