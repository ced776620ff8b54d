/* Text that release 1.0.0 printed, and that users may have stored, keeps its meaning. */
#include "rules.h"
#include "support.h"

/* Names that the later syntaxes would read otherwise. */
#define ODD "\"a\" no no-b !c ~d a+b 3d \\Seen $e"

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

void release_tests(TCase *tcase) {
    ADD_TABLE(tcase, stored);
}
