/* Text that is in users' files. Release 1.2 or 2.0 printed each of these, so none may ever change. */
#include "support.hpp"

/* The text parses to the value. */
template <class E> static void reads(const char *text, int value) {
    const auto parsed = flagtext::parse<E>(text, FLAGTEXT_PARSE_ANY_BITS);
    ck_assert_msg(parsed && *parsed == static_cast<E>(value), "'%s' is not %#x. %s", text, value,
                  parsed.error().message);
}

/* And is what the value prints as. */
template <class E> static void keeps(const char *text, int value) {
    reads<E>(text, value);
    EXPECT_TEXT(flagtext::format(static_cast<E>(value)), text);
}

namespace {
enum class Brush {
    Empty = 0,
    Solid = 1,
    Sky = 2,
    Water = 4,
    Slime = 8,
    LAST_INDEX = 9,
    Liquid = 12,
    All = -1,
    Top = INT32_MIN
};
FLAGTEXT_IS_FLAGS(Brush);

enum class Mixed { P_A = 1, P_B = 2, Q_C = 4, Pair = 5, Other = 6, Masked = 0x31, A = 7 };

enum class Grown { A = 1, B = 2, Byte = 0xff };
FLAGTEXT_IS_FLAGS(Grown);

enum class Quality { Invalid = -1, Off, Low, Mid, High, Far = 200 };

enum class Range { Invalid = -1, Off, Low, Mid, High, Far = 200 };

enum class Engine { Quake = 10, Quake2 = 20, Valve = 32, Quake3 = 40, Doom3 = 220 };

enum class State { ERR_UNKNOWN = -1, ST_UNKNOWN, ST_ON, ST_OFF, ST_IDLE };

enum class Mip { Near = -1, M_Off, M_Near, M_Far, M_Max, Far = 200 };

enum class Access { Read = 1, Write = 2, Exec = 4, READ = 5 };
FLAGTEXT_IS_FLAGS(Access);

/* Release 2.0 took these three for flags, and the last for a plain enum. */
enum class Event { First, Quit = 0x100, Window = 0x200, KeyDown = 0x300 };
FLAGTEXT_IS_FLAGS(Event);
enum class Depth { D8 = 8, D16 = 16, D24 = 24, D32 = 32 };
FLAGTEXT_IS_FLAGS(Depth);
namespace generic {
template <class T> T operator|(T, T);
enum class Side { Left, Center, Right, Top };
FLAGTEXT_IS_FLAGS(Side);
} // namespace generic
enum class SaidEngine { Quake = 10, Quake2 = 20, Valve = 32, Quake3 = 40, Doom3 = 220 };
FLAGTEXT_IS_PLAIN(SaidEngine);
} // namespace

template <> struct flagtext::describe<State> {
    static constexpr bool choice = true;
    static constexpr const char *prefix = "ST_ ERR_";
};

template <> struct flagtext::describe<Mip> {
    static constexpr bool choice = true;
    static constexpr const char *prefix = "M_";
};

template <> struct flagtext::describe<Access> { static constexpr unsigned flags = FLAGTEXT_DEF_IGNORE_CASE; };

template <> struct flagtext::describe<Mixed> {
    static constexpr bool choice = false;
    static constexpr const char *prefix = "P_ Q_";
    static constexpr flagtext_entry rows[] = {FLAGTEXT_VALUE("Three", 3), FLAGTEXT_VALUE("Mask", 0x30),
                                              FLAGTEXT_COMPOSITE("pair", "A C"), FLAGTEXT_VALUE("Six", 6)};
};

template <> struct flagtext::describe<Grown> {
    static constexpr flagtext_entry rows[] = {FLAGTEXT_AUTO("Next"), FLAGTEXT_VALUE("Three", 3),
                                              FLAGTEXT_INVERTED("Seen", 0x40), FLAGTEXT_ALL("Everything")};
};

template <> struct flagtext::describe<Quality> {
    static constexpr bool choice = true;
    static constexpr flagtext_entry rows[] = {FLAGTEXT_CHOICE("Quality", "Best", 3),
                                              FLAGTEXT_CHOICE("Quality", "Distant", 200),
                                              FLAGTEXT_ALIAS("Far", "Distant")};
};

template <> struct flagtext::describe<Range> { static constexpr bool choice = true; };

template <> struct flagtext::describe<Engine> {
    static constexpr flagtext_entry rows[] = {FLAGTEXT_VALUE("q1", 10), FLAGTEXT_VALUE("Quake2", 20)};
};

START_TEST(a_combination_does_not_replace_its_flags) {
    keeps<Brush>("Empty", 0);
    keeps<Brush>("Solid Slime", 9);
    keeps<Brush>("Water Slime", 12);
    keeps<Brush>("Solid Sky Water Slime", 15);
    reads<Brush>("Sky 0x100", 0x102);
    reads<Brush>("Solid Sky Water Slime Top 0x7ffffff0", -1);
    keeps<Brush>("Solid Top", INT32_MIN + 1);
}
END_TEST

START_TEST(a_combination_takes_no_name_and_no_place_from_a_row) {
    keeps<Mixed>("A", 1);
    keeps<Mixed>("Three", 3);
    keeps<Mixed>("pair", 5);
    keeps<Mixed>("Six", 6);
    keeps<Mixed>("A B C", 7);
    keeps<Mixed>("A Mask", 0x31);
}
END_TEST

START_TEST(a_combination_does_not_move_the_bits_of_a_row) {
    keeps<Grown>("", 0x40);
    keeps<Grown>("Next", 0x44);
    keeps<Grown>("A Seen", 1);
    keeps<Grown>("Everything", 7);
    reads<Grown>("A B Next 0xb8", 0xff);
}
END_TEST

START_TEST(a_plain_enum_keeps_the_names_that_its_rows_gave) {
    keeps<Quality>("Off", 0);
    keeps<Quality>("High", 3);
    keeps<Quality>("Distant", 200);
    keeps<Engine>("q1", 10);
    keeps<Engine>("Quake2", 20);
    keeps<Engine>("Valve", 32);
}
END_TEST

START_TEST(an_enumerator_that_gives_way_takes_no_name) {
    keeps<State>("UNKNOWN", 0);
    EXPECT(flagtext::name(State::ERR_UNKNOWN) == "ERR_UNKNOWN");
    keeps<Mip>("Near", 1);
    keeps<Mip>("Far", 2);
    keeps<Access>("Read", 1);
    keeps<Access>("Read Exec", 5);
}
END_TEST

START_TEST(a_plain_enum_reads_a_name_and_its_other_bits) {
    reads<Engine>("Valve 0x8", 40);
    reads<Engine>("Quake2 0xc8", 220);
    reads<Range>("Off 0xc8", 200);
    reads<Range>("High 0xfffffffc", -1);
    EXPECT(*flagtext::parse_tags<Engine>({"Valve", "0x8"}, FLAGTEXT_PARSE_ANY_BITS) == Engine::Quake3);
    constexpr unsigned last_wins = FLAGTEXT_PARSE_ANY_BITS | FLAGTEXT_PARSE_LAST_WINS;
    EXPECT(*flagtext::parse<Engine>("Valve 0x8", last_wins) == Engine::Quake3);
    EXPECT(*flagtext::parse_tags<Engine>({"Valve", "0x8"}, last_wins) == Engine::Quake3);
    EXPECT(*flagtext::parse<Engine>("Doom3 Valve", last_wins) == Engine::Valve);
    EXPECT(*flagtext::parse_tags<Engine>({"Doom3", "Valve"}, last_wins) == Engine::Valve);
}
END_TEST

START_TEST(a_line_keeps_the_text_of_an_enum_that_was_of_its_kind) {
    keeps<Event>("Quit Window", 0x300);
    keeps<Depth>("D8 D16", 24);
    keeps<Depth>("D32 0x1", 33);
    keeps<generic::Side>("Center Right", 3);
    keeps<SaidEngine>("Quake3", 40);
    keeps<SaidEngine>("0x2a", 42);
    reads<SaidEngine>("Valve 0x8", 40);
}
END_TEST

void stored_tests(TCase *tcase) {
    tcase_add_test(tcase, a_line_keeps_the_text_of_an_enum_that_was_of_its_kind);
    tcase_add_test(tcase, an_enumerator_that_gives_way_takes_no_name);
    tcase_add_test(tcase, a_plain_enum_reads_a_name_and_its_other_bits);
    tcase_add_test(tcase, a_combination_does_not_replace_its_flags);
    tcase_add_test(tcase, a_combination_takes_no_name_and_no_place_from_a_row);
    tcase_add_test(tcase, a_combination_does_not_move_the_bits_of_a_row);
    tcase_add_test(tcase, a_plain_enum_keeps_the_names_that_its_rows_gave);
}
