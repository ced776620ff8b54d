/* Edits and check boxes. */
#include "support.h"

#define OPEN "RDONLY=0 APPEND=0x400"

static const struct {
    const char *spec;
    unsigned flags;
    const char *text, *result, *printed;
} edits_rows[] = {
    {"mail", 0, "", "+0 -0", ""},
    {"mail", 0, "+flagged -unread", "+2 -1", "-unread +flagged"},
    {"mail", 0, "draft -draft -passed passed", "+8 -10", "+passed -draft"},
    {"collide", 0, "+Physics,-solid", "+40 -1", "-SOLID +TEMPORARY"},
    {"collide", 0, "-physics +grate", "+4 -41", "-SOLID +GRATING -TEMPORARY"},
    {"editoritems", 0, "-collide_glass", "+0 -4", "-COLLIDE_GLASS"},
    {"Z=0 A B", 0, "A Z B", "+2 -1", "-A +B"},
    {OPEN, 0, "+RDONLY",
     "CONFLICT #0 @1+6 \"RDONLY\" cannot be added: write it with no sign to turn every flag off.", NULL},
    {OPEN, SKIP | LAST_WINS | REPLACE, "APPEND +RDONLY", "CONFLICT #1 @8+6 *", NULL},
    {OPEN, 0, "RDONLY", "+0 -400", "-APPEND"},
    {OPEN, REPLACE, "RDONLY", "+0 -ffffffffffffffff", "-APPEND -0xfffffffffffffbff"},
    {OPEN, EQUALS, "=RDONLY", "+0 -ffffffffffffffff", NULL},
    {"-l z=0 a", 0, "+az", "CONFLICT #1 @2+1 *", NULL},
    {"-l z=0 a", EQUALS, "=az", "CONFLICT #1 @2+1 *", NULL}, /* the letters after the first have a + */
    {"NONE=0 " FONT, 0, "NONE", "+0 -f", "+SMALL -BOLD -ITALIC"},
    {"AB=3 C=4", 0, "AB -C", "+3 -4", "-C +0x3"},
    {FONT, 0, "+BIG +HUGE", "+2 -1", "+HUGE"},
    {FONT, 0, "SMALL", "+0 -3", "+SMALL"},
    {FONT, 0, "TITLE -ITALIC", "+5 -a", "+BIG +BOLD -ITALIC"},
    {FONT, NUMBERS, "+3 -8", "+3 -8", "-ITALIC +0x3"},
    {ATTENTION, NUMBERS, "-1 +0xc", "+c -13", "-0x13 +0xc"},
    {"mail", ANY_BITS, "0x100 -0x202 -0", "+100 -202", "-flagged -0x200 +0x100"},
    {"mail", SKIP, "+inbox -unread +", "+0 -1", "-unread"},
    {"mail", NUMBERS, "-0x100", "UNKNOWN_BITS #0 @1+5 *", NULL},
    {"mail", 0, "+draft -unred", "UNKNOWN_WORD #1 @8+5 Unknown mail tag \"unred\"! Did you mean \"unread\"?",
     NULL},
    {"mail", 0, "draft - unread", "UNKNOWN_WORD #1 @6+1 Unknown mail tag \"-\"!*", NULL},
    {"mail", 0, "--unread", "UNKNOWN_WORD #0 @1+7 Unknown mail tag \"-unread\"!*", NULL},
    {"collide", SKIP, "-nothing",
     "CONFLICT #0 @1+7 \"nothing\" cannot be turned off: turn another collide type on instead.", NULL},
    {ATTENTION, 0, "Intra -AlignHard",
     "CONFLICT #1 @7+9 \"AlignHard\" cannot be turned off: choose another alignment instead.", NULL},
    {FONT, LAST_WINS, "-TITLE", "CONFLICT #0 @1+5 \"TITLE\" cannot be turned off: choose another size instead.",
     NULL},
};

START_TEST(edits) {
    const flagtext_set *set = set_of(edits_rows[_i].spec);
    const char *text = edits_rows[_i].text;
    flagtext_options options = {.flags = edits_rows[_i].flags};
    flagtext_edit edit = {UNTOUCHED, UNTOUCHED};
    flagtext_error *error = dirty_error();
    ASSERT_MATCH(
        edit_outcome(flagtext_parse_edit(set, text, strlen(text), &options, &edit, error), &edit, error),
        edits_rows[_i].result);
    if (edits_rows[_i].printed) {
        char printed[128];
        ck_assert_uint_eq(flagtext_format_edit(set, edit, printed, sizeof printed),
                          strlen(edits_rows[_i].printed));
        ck_assert_str_eq(printed, edits_rows[_i].printed);
    }
}
END_TEST

START_TEST(edit_tags) {
    const flagtext_set *set = set_of("mail");
    const char *const tags[] = {"-unread", "draft", "-inbox", "-", "todo", ""};
    flagtext_edit edit = {UNTOUCHED, UNTOUCHED};
    flagtext_error *error = dirty_error();
    ASSERT_MATCH(edit_outcome(flagtext_parse_edit_tags(set, tags, 6, NULL, &edit, error), &edit, error),
                 "UNKNOWN_WORD #2 @1+5 *");
    word_log log = {""};
    flagtext_options options = {.flags = SKIP, .on_unknown = log_word, .context = &log};
    ASSERT_MATCH(edit_outcome(flagtext_parse_edit_tags(set, tags, 6, &options, &edit, error), &edit, error),
                 "+10 -1");
    ck_assert_str_eq(log.text, "[-inbox #2 @1][+- #3 @0][+todo #4 @0][+ #5 @0]");
}
END_TEST

START_TEST(null_arguments) {
    const flagtext_set *set = set_of("mail");
    flagtext_edit edit;
    char text[16];
    ck_assert_int_eq(flagtext_parse_edit(set, "draft", 5, NULL, NULL, NULL), FLAGTEXT_ERR_ARGUMENT);
    ck_assert_int_eq(flagtext_parse_edit(set, NULL, 5, NULL, &edit, NULL), FLAGTEXT_ERR_ARGUMENT);
    ck_assert_int_eq(flagtext_parse_edit(NULL, "draft", 5, NULL, &edit, NULL), FLAGTEXT_ERR_ARGUMENT);
    ck_assert_int_eq(flagtext_parse_edit_tags(set, NULL, 0, NULL, NULL, NULL), FLAGTEXT_ERR_ARGUMENT);
    ck_assert_int_eq(flagtext_parse_edit_tags(set, NULL, 0, NULL, &edit, NULL), FLAGTEXT_OK);
    ck_assert_str_eq(shown(edit), "+0 -0");
    flagtext_format_edit(NULL, flagtext_diff(NULL, 3, 6), text, sizeof text);
    ck_assert_str_eq(text, "-0x1 +0x4");
    ck_assert_str_eq(shown(flagtext_edit_for(set, NULL, true)), "+0 -0");
    ck_assert_int_eq(flagtext_state_of(NULL, &(uint64_t){0}, 1), FLAGTEXT_OFF);
    ck_assert_int_eq(flagtext_state_of(member_of(set, "draft"), NULL, 1), FLAGTEXT_OFF);
}
END_TEST

START_TEST(a_hand_made_member_goes_by_its_value_and_scope) {
    const flagtext_set *set = set_of("collide");
    flagtext_member made = {.value = 4, .scope = 4};
    ck_assert_str_eq(shown(flagtext_edit_for(set, &made, true)), "+4 -0");
    ck_assert_str_eq(shown(flagtext_edit_for(set, &made, false)), "+0 -4");
    made = *member_of(set, "solid");
    made.value = made.scope = 9;
    ck_assert_str_eq(shown(flagtext_edit_for(set, &made, true)), "+9 -0");
}
END_TEST

START_TEST(in_a_hand_made_edit_set_wins) {
    flagtext_edit edit = {.set = 0x101, .clear = 0x103};
    char text[64];
    ck_assert_uint_eq(flagtext_apply(edit, 6), 0x105);
    flagtext_format_edit(set_of("mail"), edit, text, sizeof text);
    ck_assert_str_eq(text, "+unread -flagged +0x100");
}
END_TEST

START_TEST(part_of_a_group_prints_as_a_number) {
    char text[64];
    flagtext_format_edit(set_of(FONT), (flagtext_edit){.set = 1}, text, sizeof text);
    ck_assert_str_eq(text, "+0x1");
    flagtext_format_edit(set_of(FONT), (flagtext_edit){.clear = 2}, text, sizeof text);
    ck_assert_str_eq(text, "-0x2");
}
END_TEST

START_TEST(a_diff_is_widened_to_whole_groups) {
    const flagtext_set *set = set_of(FONT);
    ck_assert_str_eq(shown(flagtext_diff(set, 4, 13)), "+9 -2");
    ck_assert_str_eq(shown(flagtext_diff(set, 5, 1)), "+0 -4");
    ck_assert_str_eq(shown(flagtext_diff(set, 5, 5)), "+0 -0");
}
END_TEST

static const struct {
    const char *spec, *name;
    size_t count;
    uint64_t masks[2];
    flagtext_state state;
    const char *on, *off;
} boxes_rows[] = {
    {"collide", "glass", 2, {9, 8}, FLAGTEXT_ON, "+8 -0", "+0 -8"},
    {"collide", "glass", 0, {8}, FLAGTEXT_OFF, "+8 -0", "+0 -8"},
    {"collide", "nothing", 2, {1, 0}, FLAGTEXT_MIXED, "+0 -ff", "+0 -0"},
    {FONT, "SMALL", 2, {4, 8}, FLAGTEXT_ON, "+0 -3", "+0 -0"},
    {FONT, "TITLE", 2, {7, 1}, FLAGTEXT_OFF, "+5 -2", "+0 -0"},
    /* Faults that users reported in other programs */
    {"collide", "PHYSICS", 1, {1}, FLAGTEXT_OFF, "+41 -0", "+0 -41"}, /* Murder: ticked for one bit of two */
    {"mail", "unread", 2, {1, 2}, FLAGTEXT_MIXED, "+1 -0", "+0 -1"},  /* Nylas Mail: a partly read selection */
};

START_TEST(boxes) {
    const flagtext_set *set = set_of(boxes_rows[_i].spec);
    const flagtext_member *member = member_of(set, boxes_rows[_i].name);
    ck_assert_int_eq(flagtext_state_of(member, boxes_rows[_i].masks, boxes_rows[_i].count),
                     boxes_rows[_i].state);
    ck_assert_str_eq(shown(flagtext_edit_for(set, member, true)), boxes_rows[_i].on);
    ck_assert_str_eq(shown(flagtext_edit_for(set, member, false)), boxes_rows[_i].off);
}
END_TEST

/* In TrenchBroom, one click gave every selected object the same mask. */
START_TEST(an_edit_keeps_what_differs_between_objects) {
    flagtext_edit edit;
    ck_assert_int_eq(flagtext_parse_edit(set_of("collide"), "+glass", 6, NULL, &edit, NULL), FLAGTEXT_OK);
    ck_assert_uint_eq(flagtext_apply(edit, 0), 0x8);
    ck_assert_uint_eq(flagtext_apply(edit, 0x80), 0x88);
}
END_TEST

START_TEST(a_click_on_the_empty_mask_keeps_a_bit_that_has_no_box) {
    const flagtext_set *set = set_of("collide");
    ck_assert_uint_eq(flagtext_apply(flagtext_edit_for(set, member_of(set, "NOTHING"), true), 0x1009), 0x1000);
}
END_TEST

START_TEST(the_later_of_two_edits_wins) {
    const flagtext_set *set = set_of("A B C");
    flagtext_edit first = edit_of(set, "+A -B +C", 0);
    flagtext_edit second = edit_of(set, "-A +B", 0);
    ck_assert_str_eq(shown(flagtext_then(first, second)), "+6 -1");
    ck_assert_str_eq(shown(flagtext_then(second, first)), "+5 -2");
}
END_TEST

START_TEST(a_restricted_reset_keeps_the_other_bits) {
    flagtext_edit reset = edit_of(set_of("A B C"), "B", REPLACE);
    ck_assert_str_eq(shown(flagtext_restrict(reset, 7)), "+2 -5");
    ck_assert_str_eq(shown(flagtext_restrict(reset, 1)), "+0 -1");
}
END_TEST

void edit_tests(TCase *tcase) {
    ADD_TABLE(tcase, edits);
    ADD_TABLE(tcase, boxes);
    tcase_add_test(tcase, edit_tags);
    tcase_add_test(tcase, a_click_on_the_empty_mask_keeps_a_bit_that_has_no_box);
    tcase_add_test(tcase, the_later_of_two_edits_wins);
    tcase_add_test(tcase, a_restricted_reset_keeps_the_other_bits);
    tcase_add_test(tcase, null_arguments);
    tcase_add_test(tcase, a_hand_made_member_goes_by_its_value_and_scope);
    tcase_add_test(tcase, in_a_hand_made_edit_set_wins);
    tcase_add_test(tcase, part_of_a_group_prints_as_a_number);
    tcase_add_test(tcase, a_diff_is_widened_to_whole_groups);
    tcase_add_test(tcase, an_edit_keeps_what_differs_between_objects);
}
