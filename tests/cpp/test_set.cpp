/* set<T>, from a table. */
#include "support.hpp"

using namespace std::string_view_literals;

static flagtext::set<int> surfaces() {
    return *flagtext::set<int>::make(
        "surface",
        {FLAGTEXT_VALUE("NONE", 0), FLAGTEXT_AT("SOLID", 0), FLAGTEXT_AT("GLASS", 1), FLAGTEXT_AT("TOP", 31),
         FLAGTEXT_COMPOSITE("WINDOW", "SOLID GLASS"), FLAGTEXT_ALIAS("HARD", "SOLID"),
         FLAGTEXT_CHOICE("team", "RED", 0x10), FLAGTEXT_CHOICE("team", "BLUE", 0x20)},
        FLAGTEXT_DEF_IGNORE_CASE);
}

static const flagtext_member &member_of(const flagtext::set<int> &names, std::string_view name) {
    return *flagtext_find(names.get(), name.data(), name.size(), nullptr);
}

START_TEST(copies_share_one_set_and_keep_it) {
    flagtext::set<int> copy;
    {
        const flagtext::set<int> first = surfaces();
        copy = first;
        EXPECT(copy.get() == first.get() && copy.begin() == first.begin());
    }
    EXPECT(*copy.parse("glass") == 2);
}
END_TEST

START_TEST(a_default_set_has_no_names) {
    const flagtext::set<std::int8_t> empty;
    EXPECT(empty.begin() == empty.end() && !empty.find_value(0) && empty.names(1).empty());
    EXPECT(*empty.parse("") == 0 && empty.parse("a").error().status == FLAGTEXT_ERR_UNKNOWN_WORD);
    EXPECT(!empty.find("a") && !empty.parse("0x100", FLAGTEXT_PARSE_ANY_BITS));
    EXPECT_TEXT(empty.format(-1) + bracketed(empty.tags(1)), "0xff[0x1]");
}
END_TEST

START_TEST(a_set_moves) {
    using names = flagtext::set<int>;
    static_assert(std::is_nothrow_move_constructible_v<names> && std::is_nothrow_move_assignable_v<names>);
    names first = surfaces();
    const flagtext_set *owned = first.get();
    const flagtext_member &none = *first.begin();
    names second = *names::make(nullptr, {});
    EXPECT(second.begin() == second.end());
    second = std::move(first);
    EXPECT(second.get() == owned && *second.parse("glass") == 2);
    EXPECT_TEXT(none.name, "NONE");
}
END_TEST

START_TEST(a_definition_keeps_its_prefix_and_separators) {
    const flagtext_entry rows[] = {FLAGTEXT_AUTO("A"), FLAGTEXT_AUTO("B")};
    const auto names = flagtext::set<int>::make({"letter", rows, 2, FLAGTEXT_DEF_PREFIX_REQUIRED, "X_", "/"});
    EXPECT(*names->parse("X_A/X_B") == 3);
    EXPECT_TEXT(names->format(3), "X_A X_B");
    const auto twice = flagtext::set<int>::make("letter", {rows[0], rows[0]});
    EXPECT(!twice && twice.error().status == FLAGTEXT_ERR_DEFINITION && twice.error().index == 1);
}
END_TEST

START_TEST(the_type_gives_the_width_unless_a_narrower_is_given) {
    using bytes = flagtext::set<std::int8_t>;
    EXPECT(bytes::make("flag", {FLAGTEXT_AT("past", 8)}).error().status == FLAGTEXT_ERR_DEFINITION);
    EXPECT(bytes::make("flag", {}, FLAGTEXT_DEF_WIDE).error().status == FLAGTEXT_ERR_DEFINITION);
    EXPECT(bytes::make("flag", {}, FLAGTEXT_DEF_WIDTH(8)));
    const auto wider = bytes::make("flag", {}, FLAGTEXT_DEF_WIDTH(9));
    EXPECT(!wider && wider.error().status == FLAGTEXT_ERR_DEFINITION);
    EXPECT_TEXT(wider.error().message, "The width is more than the type has.");

    const auto nibble =
        bytes::make("flag", {FLAGTEXT_VALUE("none", 0), FLAGTEXT_AUTO("a")}, FLAGTEXT_DEF_WIDTH(4));
    EXPECT(nibble->parse("0x10", FLAGTEXT_PARSE_ANY_BITS).error().status == FLAGTEXT_ERR_BAD_NUMBER);
    EXPECT_TEXT(nibble->format(-1), "a 0xe");
    EXPECT(*nibble->edit(-1, "none") == -2);
}
END_TEST

START_TEST(text_needs_no_nul) {
    const auto names = surfaces();
    const std::vector<char> bytes{'g', 'l', 'a', 's', 's'}; /* ASan sees a read past these */
    const std::string_view glass(bytes.data(), bytes.size());
    EXPECT(*names.parse(glass) == 2 && *names.edit(1, glass) == 3 && *names.parse_tags({glass}) == 2);
    EXPECT(*names.parse("solid glass"sv.substr(0, 5)) == 1 &&
           *names.parse_tags({"solidity"sv.substr(0, 5)}) == 1);
    EXPECT(*names.parse({}) == 0 && *names.edit(5, {}) == 5);
    EXPECT_TEXT(names.parse("top\0 solid"sv).error().message,
                "Unknown surface \"top\\x00\"! Did you mean \"TOP\"?");
}
END_TEST

START_TEST(tags_are_any_range_of_strings) {
    const auto names = surfaces();
    const char *const array[] = {"solid", "red"};
    EXPECT(*names.parse_tags(array) == 0x11 && *names.parse_tags({"solid", "red"}) == 0x11);
    EXPECT(*names.parse_tags(std::vector<std::string>{"glass"}) == 2 && *names.parse_tags({}) == 0);
    EXPECT(names.parse_tags({"solid glass"}).error().status == FLAGTEXT_ERR_UNKNOWN_WORD);
    EXPECT(names.parse_tags({"red", "blue"}).error().status == FLAGTEXT_ERR_CONFLICT);
    EXPECT(*names.parse_tags({"red", "blue"}, FLAGTEXT_PARSE_LAST_WINS) == 0x20);
    EXPECT(names.parse_tags({}, FLAGTEXT_EDIT_GLUED).error().status == FLAGTEXT_ERR_ARGUMENT);
}
END_TEST

START_TEST(a_tag_with_a_nul_is_an_unknown_word) {
    const auto names = surfaces();
    const flagtext_error error = names.parse_tags({"glass", "solid\0"sv, "bad"}).error();
    EXPECT(error.status == FLAGTEXT_ERR_UNKNOWN_WORD && error.index == 1 && error.length == 6);
    EXPECT_TEXT(error.message, "Unknown surface \"solid\\x00\"! Did you mean \"SOLID\"?");
    EXPECT_TEXT(first_sentence(names.parse_tags({"bad", "solid\0"sv}).error()), "Unknown surface \"bad\"!");
    EXPECT(*names.parse_tags({"glass", "solid\0"sv}, FLAGTEXT_PARSE_SKIP_UNKNOWN) == 2);
    EXPECT(!names.parse_tags({"1\0"sv}, FLAGTEXT_PARSE_NUMBERS));
}
END_TEST

START_TEST(an_edit_keeps_the_other_bits) {
    const auto names = surfaces();
    EXPECT(*names.edit(0x111, "+glass -solid blue") == 0x122);
    EXPECT(*names.edit(0x111, "glass", FLAGTEXT_EDIT_REPLACE) == 2);
    EXPECT(*names.edit(-1, "-top") == INT32_MAX);
    EXPECT(names.edit(0, "-red").error().status == FLAGTEXT_ERR_CONFLICT);
}
END_TEST

START_TEST(text_and_tags_take_a_style) {
    const auto names = surfaces();
    EXPECT_TEXT(names.format(3), "WINDOW");
    EXPECT_TEXT(names.format(3, " | ", FLAGTEXT_FORMAT_EXPAND), "SOLID | GLASS");
    EXPECT_TEXT(names.format(-1 & ~0x20), "SOLID GLASS TOP RED 0x7fffffcc");
    EXPECT(names.format(0x13, std::string(5000, ' ').c_str()).size() == 10013);
    EXPECT_TEXT(bracketed(names.tags(0x113)), "[SOLID][GLASS][RED][0x100]");
    EXPECT_TEXT(bracketed(names.tags(0x113, FLAGTEXT_FORMAT_COMPACT)), "[WINDOW][RED][0x100]");
}
END_TEST

START_TEST(tags_give_every_value_back) {
    const auto names = flagtext::set<std::int8_t>::make(
        "label",
        {FLAGTEXT_AUTO("to do"), FLAGTEXT_AUTO("0x40"), FLAGTEXT_AUTO("0x040"), FLAGTEXT_INVERTED("seen", 8)},
        FLAGTEXT_DEF_QUOTES);
    EXPECT_TEXT(bracketed(names->tags(0x41)), "[to do][seen][0x0040]");
    for (int i = INT8_MIN; i <= INT8_MAX; i++)
        EXPECT(*names->parse_tags(names->tags(static_cast<std::int8_t>(i)), FLAGTEXT_PARSE_ANY_BITS) == i);
}
END_TEST

START_TEST(tags_have_no_number_if_the_set_prints_none) {
    for (const unsigned kind : {0U, unsigned{FLAGTEXT_DEF_ENUM}}) {
        const auto names = flagtext::set<int>::make("x", {FLAGTEXT_AUTO("a")}, kind | FLAGTEXT_DEF_NAMES_ONLY);
        EXPECT(names->tags(0).empty() && names->tags(2).empty() && names->tags(1).size() == 1);
    }
}
END_TEST

START_TEST(names_are_the_single_flags_and_the_choices) {
    EXPECT_TEXT(bracketed(surfaces().names(0x123)), "[SOLID][GLASS][BLUE]");
    EXPECT_TEXT(bracketed(surfaces().names(0)), "");
    const auto mail = flagtext::set<int>::make(
        "x", {FLAGTEXT_INVERTED("seen", 1), FLAGTEXT_VALUE("unread", 1), FLAGTEXT_IGNORED("recent")});
    EXPECT_TEXT(bracketed(mail->names(0)) + bracketed(mail->names(1)), "[seen]");
    EXPECT(*mail->find("unread") == 1 && !mail->find("seen") && !mail->find("recent"));
}
END_TEST

START_TEST(one_word_is_found_by_its_name_or_its_value) {
    const auto names = surfaces();
    EXPECT(*names.find("hard") == 1 && *names.find("top") == INT32_MIN && *names.find("none") == 0);
    EXPECT(!names.find("solid glass") && !names.find({}) && !names.find("solid\0"sv));
    EXPECT_TEXT(names.find_value(3)->name, "WINDOW");
    EXPECT(names.find_value(1) == &names.begin()[1] && !names.find_value(0x11));
}
END_TEST

START_TEST(a_value_may_have_64_tags) {
    std::vector<std::string> words(64);
    std::vector<flagtext_entry> rows(64);
    for (size_t i = 0; i < 64; i++) {
        words[i].assign(i + 1, 'x');
        rows[i] = FLAGTEXT_AUTO(words[i].c_str());
    }
    EXPECT(flagtext::set<std::uint64_t>::make("flag", rows)->tags(UINT64_MAX) == words);
}
END_TEST

START_TEST(check_boxes_show_and_change_a_selection) {
    const auto names = surfaces();
    const std::vector<int> selection{0x11, INT32_MIN | 0x23};
    std::string boxes;
    for (const flagtext_member &box : names)
        if (!box.alias_of)
            boxes.append(box.name).append(1, " x-"[names.state_of(box, selection)]);
    EXPECT_TEXT(boxes, "NONE SOLIDxGLASS-TOP-WINDOW-RED-BLUE-");
    EXPECT(names.state_of(*names.begin(), {}) == FLAGTEXT_OFF &&
           names.state_of(*names.begin(), {0}) == FLAGTEXT_ON);

    EXPECT(names.with(0x101, member_of(names, "TOP"), true) == (INT32_MIN | 0x101));
    EXPECT(names.with(0x103, member_of(names, "WINDOW"), false) == 0x100);
    EXPECT(names.with(0x11, member_of(names, "BLUE"), true) == 0x21);
    EXPECT(names.with(0x11, member_of(names, "RED"), false) == 0x11);
    EXPECT(names.with(-1, *names.begin(), true) == 0x7fffffcc && names.with(-1, *names.begin(), false) == -1);
}
END_TEST

START_TEST(a_member_from_the_range_clicks_like_the_c_member) {
    const flagtext_entry water = FLAGTEXT_ENTRY("water", 2, "nonsolid", nullptr, nullptr, FLAGTEXT_GIVEN);
    const auto names = flagtext::set<int>::make("content", {FLAGTEXT_INVERTED("nonsolid", 1), water});
    for (const flagtext_member &box : *names)
        EXPECT(names->with(2, box, false) == names->with(2, member_of(*names, box.name), false));
    EXPECT(names->with(2, names->begin()[1], false) == 0);
}
END_TEST

void set_tests(TCase *tcase) {
    tcase_add_test(tcase, copies_share_one_set_and_keep_it);
    tcase_add_test(tcase, a_default_set_has_no_names);
    tcase_add_test(tcase, a_set_moves);
    tcase_add_test(tcase, a_definition_keeps_its_prefix_and_separators);
    tcase_add_test(tcase, the_type_gives_the_width_unless_a_narrower_is_given);
    tcase_add_test(tcase, text_needs_no_nul);
    tcase_add_test(tcase, tags_are_any_range_of_strings);
    tcase_add_test(tcase, a_tag_with_a_nul_is_an_unknown_word);
    tcase_add_test(tcase, an_edit_keeps_the_other_bits);
    tcase_add_test(tcase, text_and_tags_take_a_style);
    tcase_add_test(tcase, tags_give_every_value_back);
    tcase_add_test(tcase, tags_have_no_number_if_the_set_prints_none);
    tcase_add_test(tcase, names_are_the_single_flags_and_the_choices);
    tcase_add_test(tcase, one_word_is_found_by_its_name_or_its_value);
    tcase_add_test(tcase, a_value_may_have_64_tags);
    tcase_add_test(tcase, check_boxes_show_and_change_a_selection);
    tcase_add_test(tcase, a_member_from_the_range_clicks_like_the_c_member);
}
