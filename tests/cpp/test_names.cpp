/* The names that enumerators get: combinations, prefixes and case. */
#include "support.hpp"

#define HOLDS_FLAGS(E)                                                                                         \
    template <> struct flagtext::describe<E> { static constexpr bool choice = false; }
#define PREFIXED(E, prefixes)                                                                                  \
    template <> struct flagtext::describe<E> { static constexpr const char *prefix = prefixes; }

enum class Access { Read = 1, Write = 2, Both = 3 };
HOLDS_FLAGS(Access);
enum class Column { Key = 1, Blob = 4, Counter = 12 };
HOLDS_FLAGS(Column);
enum Team { TEAM_A = 1, TEAM_B = 2, TEAM_MASK = 0x30 };
HOLDS_FLAGS(Team);

START_TEST(a_combination_of_flags_parses_and_is_not_printed) {
    EXPECT(*flagtext::parse<Access>("both") == Access::Both);
    EXPECT(*flagtext::edit(Access{7}, "-both") == Access{4});
    EXPECT_TEXT(flagtext::format(Access::Both), "Read Write");
    EXPECT_TEXT(flagtext::format(Access::Both, nullptr, FLAGTEXT_FORMAT_COMPACT), "Read Write");
    EXPECT(flagtext::name(Access::Both) == "Both" && *flagtext::find<Access>("both") == Access::Both);
}
END_TEST

START_TEST(a_combination_is_printed_for_a_bit_that_no_flag_has) {
    EXPECT_TEXT(flagtext::format(Column::Counter), "Counter");
    EXPECT_TEXT(flagtext::format(Column{13}), "Key Counter");
    EXPECT_TEXT(bracketed(flagtext::names(Column{0x10d})), "[Key][Blob]");
    EXPECT(*flagtext::parse<Team>(flagtext::format(TEAM_MASK)) == TEAM_MASK);
    EXPECT(*flagtext::parse<Team>("0x10", FLAGTEXT_PARSE_ANY_BITS) == 0x10);
    EXPECT(!flagtext::parse<Team>("0x40", FLAGTEXT_PARSE_ANY_BITS));
}
END_TEST

enum class Style { Bold = 1, Italic = 2, Under = 4, Loud = 3, Fancy = 6, Every = 7 };
template <> struct flagtext::describe<Style> {
    static constexpr bool choice = false;
    static constexpr unsigned flags = FLAGTEXT_DEF_STRICT;
    static constexpr flagtext_entry rows[] = {FLAGTEXT_MASK("Shout", Style::Loud),
                                              FLAGTEXT_ALIAS("Ornate", "Fancy"),
                                              FLAGTEXT_COMPOSITE("Every", "Loud Under")};
};

START_TEST(a_row_of_its_value_names_a_combination_but_an_alias_does_not) {
    EXPECT_TEXT(listing<Style>(), "Bold=1 Italic=2 Under=4 Loud=3 Fancy=6 Shout=3 Ornate=6 Every=7");
    EXPECT_TEXT(flagtext::format(*flagtext::parse<Style>("Loud")), "Shout");
    EXPECT_TEXT(flagtext::format(*flagtext::parse<Style>("Ornate")), "Italic Under");
    EXPECT_TEXT(flagtext::format(Style::Every), "Every");
    EXPECT(flagtext::name(Style::Fancy) == "Fancy");
}
END_TEST

enum Player { SOLID = 1, RED = 0x10, BLUE = 0x20, RED_WALL = 0x11, SIDES = 0xf0 };
template <> struct flagtext::describe<Player> {
    static constexpr bool choice = false;
    static constexpr flagtext_entry rows[] = {FLAGTEXT_CHOICE("side", "RED", RED),
                                              FLAGTEXT_CHOICE("side", "BLUE", BLUE)};
};

enum class Permission { x = 1, w = 2, r = 4, rw = 6 };
FLAGTEXT_IS_FLAGS(Permission);
template <> struct flagtext::describe<Permission> { static constexpr unsigned flags = FLAGTEXT_DEF_LETTERS; };

enum class Nibble { A = 1, B = 4, Both = 5, All = -1 };
FLAGTEXT_IS_FLAGS(Nibble);
template <> struct flagtext::describe<Nibble> { static constexpr unsigned flags = FLAGTEXT_DEF_WIDTH(4); };

START_TEST(a_combination_that_describe_has_no_room_for_is_left_out) {
    EXPECT_TEXT(listing<Player>(), "SOLID=1 RED=10 BLUE=20");
    EXPECT(*flagtext::parse<Player>(flagtext::format(SIDES), FLAGTEXT_PARSE_ANY_BITS) == SIDES);
    EXPECT_TEXT(flagtext::format(Permission::rw), "wr");
    EXPECT_TEXT(listing<Nibble>(), "A=1 B=4 Both=5");
    EXPECT(flagtext::name(Nibble{0x11}).empty());
}
END_TEST

enum class Letters { One = 1, Two = 2 };
FLAGTEXT_IS_FLAGS(Letters);
template <> struct flagtext::describe<Letters> {
    static constexpr flagtext_entry rows[] = {FLAGTEXT_VALUE("aa", 4), FLAGTEXT_VALUE("AA", 8)};
};

enum class Unit { Mb = 1, MB = 2, Kb = 4 };
FLAGTEXT_IS_FLAGS(Unit);

START_TEST(names_that_differ_only_in_case_make_all_exact) {
    EXPECT(*flagtext::parse<Unit>("MB") == Unit::MB && *flagtext::parse<Unit>("Mb") == Unit::Mb);
    EXPECT(!flagtext::parse<Unit>("mb") && !flagtext::parse<Unit>("kb"));
    EXPECT_TEXT(flagtext::format(Unit{7}), "Mb MB Kb");
    EXPECT(*flagtext::parse<Letters>("AA") == Letters{8} && !flagtext::parse<Letters>("one"));
}
END_TEST

enum Contents { VIS_SOLID = 1, VIS_SKY = 2, CFLAG_DETAIL = 4, CFLAG_SKY = 8, CFLAG_BOTH = 12, VIS_16 = 16 };
FLAGTEXT_IS_FLAGS(Contents);
PREFIXED(Contents, "VIS_ CFLAG_");

START_TEST(every_own_spelling_parses) {
    EXPECT(*flagtext::parse<Contents>("CFLAG_DETAIL") == CFLAG_DETAIL);
    EXPECT(*flagtext::parse<Contents>("cflag_both") == CFLAG_BOTH);
    EXPECT(*flagtext::parse<Contents>("VIS_SKY") == VIS_SKY);
    EXPECT(*flagtext::parse<Contents>("CFLAG_SKY") == CFLAG_SKY);
    EXPECT_TEXT(flagtext::format(static_cast<Contents>(31)), "SOLID SKY DETAIL CFLAG_SKY VIS_16");
    EXPECT_TEXT(flagtext::format(CFLAG_BOTH), "DETAIL CFLAG_SKY");
}
END_TEST

enum class Later { B_SKY = 1, A_SKY = 2, A_SEA = 4 };
FLAGTEXT_IS_FLAGS(Later);
PREFIXED(Later, "A_ B_");
enum class Bare { A_SKY = 1, SKY = 2 };
FLAGTEXT_IS_FLAGS(Bare);
PREFIXED(Bare, "A_");

enum class Required { A_SKY = 1, B_SEA = 2 };
FLAGTEXT_IS_FLAGS(Required);
template <> struct flagtext::describe<Required> {
    static constexpr const char *prefix = "A_ B_";
    static constexpr unsigned flags = FLAGTEXT_DEF_PREFIX_REQUIRED;
};

START_TEST(no_spelling_gives_another_enumerator) {
    EXPECT_TEXT(flagtext::format(Later{7}), "SKY A_SKY SEA");
    EXPECT(*flagtext::find<Later>("A_SKY") == Later::A_SKY && *flagtext::find<Later>("B_SKY") == Later::B_SKY);
    EXPECT(*flagtext::find<Later>("A_SEA") == Later::A_SEA);
    EXPECT_TEXT(listing<Bare>(), "A_SKY=1 SKY=2");
    EXPECT_TEXT(listing<Required>(), "A_SKY=1 A_SEA=2");
}
END_TEST

void names_tests(TCase *tcase) {
    tcase_add_test(tcase, a_combination_of_flags_parses_and_is_not_printed);
    tcase_add_test(tcase, a_combination_is_printed_for_a_bit_that_no_flag_has);
    tcase_add_test(tcase, a_row_of_its_value_names_a_combination_but_an_alias_does_not);
    tcase_add_test(tcase, a_combination_that_describe_has_no_room_for_is_left_out);
    tcase_add_test(tcase, names_that_differ_only_in_case_make_all_exact);
    tcase_add_test(tcase, every_own_spelling_parses);
    tcase_add_test(tcase, no_spelling_gives_another_enumerator);
}
