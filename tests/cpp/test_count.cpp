/* Whether an enum holds flags or counts, and what a count does. */
#include "support.hpp"

using flagtext::detail::nature;

template <class E> constexpr nature nature_of = flagtext::detail::nature_of<E, flagtext::describe<E>>();

/* ENUM(flags, int, A = 1, B = 2) holds that such an enum is taken for flags. */
#define ENUM(kind, type, ...)                                                                                  \
    do {                                                                                                       \
        enum class E : type { __VA_ARGS__ };                                                                   \
        EXPECT(nature_of<E> == nature::kind);                                                                  \
    } while (false)

START_TEST(a_short_run_of_numbers_is_in_doubt) {
    ENUM(in_doubt, int, Off, On);
    ENUM(in_doubt, int, Vertex, Edge, Face);
    ENUM(in_doubt, int, Less = -1, Equal, Greater);
    ENUM(in_doubt, int, Read = 1, Write, Both);
    ENUM(in_doubt, int, None, Read, Write, Both, Run);
    ENUM(in_doubt, unsigned, Left, Center, Right, Invalid = ~0U);
    ENUM(in_doubt, std::uint8_t, Left, Center, Right, Invalid = 0xff);
    ENUM(flags, int, Only = 1);
    ENUM(flags, int, Read = 1, Write = 2);
    ENUM(flags, int, None, Read, Write, Top = INT32_MIN);
    ENUM(flags, std::int8_t, None, Read, Write, Top = INT8_MIN);
}
END_TEST

START_TEST(a_longer_run_is_a_count) {
    ENUM(count, int, A = 1, B, C, D, E5);
    ENUM(count, int, Worse = -2, Invalid, Off, A, B, C, D, E5);
    ENUM(count, std::uint16_t, Off, A, B, C, D, E5, Invalid = 0xfffe);
    ENUM(in_doubt, int, Off, A, B, C, D, E5, Far = 7);
}
END_TEST

#define FOUR(x)    x##0, x##1, x##2, x##3
#define SIXTEEN(x) FOUR(x##0), FOUR(x##1), FOUR(x##2), FOUR(x##3)
#define MANY(x)    SIXTEEN(x##0), SIXTEEN(x##1), SIXTEEN(x##2), SIXTEEN(x##3)

START_TEST(a_run_that_goes_out_of_sight_is_a_count) {
    enum class Key { MANY(A), MANY(B), MANY(C), MANY(D), MANY(E), Far = 512 };
    EXPECT(nature_of<Key> == nature::count && flagtext::name(Key::D333) == "D333");
    EXPECT_TEXT(flagtext::format(Key::E001), "0x101");
    ENUM(count, std::uint8_t, MANY(A), MANY(B), MANY(C), MANY(D));
}
END_TEST

START_TEST(the_combinations_decide_the_rest) {
    ENUM(count, int, Quake = 10, Quake2 = 20, Valve = 32, Doom3 = 220);
    ENUM(count, int, Worse = -2, Bad, Good);
    ENUM(flags, int, Only = 1, All = -1);
    ENUM(flags, int, A = 1, B = 2, C = 4, All = 7);
    ENUM(flags, int, A = 1, B = 2, C = 4, Pair = 6, Low = 0x7f, Byte = 0xff);
    ENUM(in_doubt, int, A = 1, B = 2, Both = 3, D = 8);
    ENUM(in_doubt, int, Key = 1, Blob = 4, Counter = 12);
    ENUM(in_doubt, int, Select = 1, Move = 2, Clip = 5);
    ENUM(in_doubt, int, Off, Low, Mid, High, Far = 200);
}
END_TEST

namespace with_operator {
enum class Access { None, Read, Write, Both };
Access operator|(Access, Access);
struct Owner {
    enum Nested { None, Read, Write };
    friend int operator|(Nested, Nested);
};
enum class Told { None, Read, Write };
Told operator|(Told, Told);

/* Plain converts to this, but the operator is not its own. */
struct Number {
    Number(int);
};
Number operator|(const Number &, const Number &);
enum Plain { Left, Center, Right };
} // namespace with_operator

template <> struct flagtext::describe<with_operator::Told> { static constexpr bool choice = true; };

enum class ByFlag { A = 1, B = 2, C = 4 };
template <> struct flagtext::describe<ByFlag> { static constexpr unsigned flags = FLAGTEXT_DEF_ENUM; };

START_TEST(describe_decides_first_and_then_an_operator) {
    EXPECT(nature_of<with_operator::Access> == nature::flags);
    EXPECT(nature_of<with_operator::Owner::Nested> == nature::flags);
    EXPECT(nature_of<with_operator::Plain> == nature::in_doubt);
    EXPECT(nature_of<with_operator::Told> == nature::count && nature_of<ByFlag> == nature::count);
}
END_TEST

enum class Game { Unknown = 0, Quake = 10, Quake2 = 20, Valve = 32, Quake3 = 40 };

enum class Range { Invalid = -1, Off, Low, Mid, High, Far = 200 };
template <> struct flagtext::describe<Range> { static constexpr bool choice = true; };

enum class Reach { Invalid = -1, Off, Low, Mid, High, Far = 200, Beyond = 1000 };
template <> struct flagtext::describe<Reach> {
    static constexpr bool choice = true;
    static constexpr flagtext_entry rows[] = {
        FLAGTEXT_FLAG("Beyond", Reach::Beyond, nullptr), FLAGTEXT_FLAG("Far", Reach::Far, "Slow"),
        FLAGTEXT_CHOICE("other", "Top", 3), FLAGTEXT_ALIAS("Bad", "Invalid"), FLAGTEXT_IGNORED("Auto")};
};

enum class Tool { Select = 1, Move = 2, Clip = 5 };
template <> struct flagtext::describe<Tool> { static constexpr bool choice = true; };

START_TEST(a_count_prints_one_name_or_one_number) {
    EXPECT_TEXT(flagtext::format(Game::Quake3), "Quake3");
    EXPECT_TEXT(flagtext::format(Range::Invalid), "Invalid");
    EXPECT_TEXT(flagtext::format(Game{42}), "0x2a");
    EXPECT(*flagtext::parse<Game>("0x2a", FLAGTEXT_PARSE_ANY_BITS) == Game{42});
    EXPECT_TEXT(bracketed(flagtext::tags(Tool{})), "[0x0]");
    EXPECT(*flagtext::parse_tags<Tool>(flagtext::tags(Tool{}), FLAGTEXT_PARSE_ANY_BITS) == Tool{});
    EXPECT_TEXT(bracketed(flagtext::names(Game::Unknown)) + bracketed(flagtext::names(Game{42})), "[Unknown]");
}
END_TEST

START_TEST(a_count_has_its_values_in_order) {
    EXPECT_TEXT(listing<Range>(), "Invalid=ffffffff Off=0 Low=1 Mid=2 High=3 Far=c8");
    enum class Unsigned : unsigned { Invalid = ~0U, Ten = 10, Big = 1024 };
    EXPECT_TEXT(listing<Unsigned>(), "Ten=a Big=400 Invalid=ffffffff");
}
END_TEST

START_TEST(text_for_a_count_names_exactly_one_value) {
    EXPECT(*flagtext::edit(Range::Far, "Low") == Range::Low);
    EXPECT(*flagtext::edit(Range::Invalid, "Low") == Range::Low);
    EXPECT(flagtext::edit(Range::Mid, "+Low").error().status == FLAGTEXT_ERR_CONFLICT);
    EXPECT(flagtext::parse<Tool>("").error().status == FLAGTEXT_ERR_MISSING_CHOICE);
    EXPECT(flagtext::parse_tags<Tool>({}).error().status == FLAGTEXT_ERR_MISSING_CHOICE);
}
END_TEST

START_TEST(no_other_name_and_number_pass_for_one_value) {
    constexpr unsigned any_bits = FLAGTEXT_PARSE_ANY_BITS;
    for (const char *text : {"Low 0x2", "Low 0x0", "Low 200", "Far 0x8", "Low 0x10 0x20", "Low Low 0x10"})
        EXPECT(flagtext::parse<Range>(text, any_bits).error().status == FLAGTEXT_ERR_CONFLICT);
    EXPECT(!flagtext::parse<Range>("Off 0xc8", FLAGTEXT_PARSE_NUMBERS));
    EXPECT(!flagtext::parse_tags<Range>({"Off", "0xc8", "Low"}, any_bits));
}
END_TEST

START_TEST(every_row_of_describe_joins_the_count) {
    EXPECT_TEXT(listing<Reach>(),
                "Invalid=ffffffff Off=0 Low=1 Mid=2 High=3 Far=c8 Beyond=3e8 Top=3 Bad=ffffffff Auto=0");
    for (const char *text : {"Far Low", "Beyond Low", "Top Low"})
        EXPECT(flagtext::parse<Reach>(text).error().status == FLAGTEXT_ERR_CONFLICT);
    EXPECT(flagtext::name(Reach::High) == "High" && flagtext::name(Reach::Invalid) == "Invalid");
    EXPECT(flagtext::name(Reach::Beyond) == "Beyond" && !flagtext::find<Reach>("Auto"));
}
END_TEST

START_TEST(only_the_conflict_of_an_inferred_count_points_to_describe) {
    const auto advises = [](const flagtext_error &error) {
        return error.status == FLAGTEXT_ERR_CONFLICT && std::strstr(error.message, "describe `choice = false`");
    };
    EXPECT(advises(flagtext::parse<Game>("quake valve").error()));
    EXPECT(advises(flagtext::parse_tags<Game>({"quake", "valve"}).error()));
    EXPECT_TEXT(flagtext::parse<Tool>("move clip").error().message,
                "\"clip\" conflicts with \"move\": choose one Tool.");
    EXPECT(!flagtext::parse<ByFlag>("a b") && !advises(flagtext::parse<ByFlag>("a b").error()));
    EXPECT(!std::strstr(flagtext::parse<Game>("doom").error().message, "describe"));
    const auto table =
        flagtext::set<int>::make("x", {FLAGTEXT_AUTO("a"), FLAGTEXT_AUTO("b")}, FLAGTEXT_DEF_ENUM);
    EXPECT(!table->parse("a b") && !advises(table->parse("a b").error()));
}
END_TEST

START_TEST(a_count_with_no_fixed_type_gets_no_value_past_its_range) {
    enum Plain { ZERO, ONE, TWO, THREE, FOUR, FIVE };
    EXPECT(*flagtext::parse<Plain>("7", FLAGTEXT_PARSE_ANY_BITS) == 7);
    EXPECT(flagtext::parse<Plain>("8", FLAGTEXT_PARSE_ANY_BITS).error().status == FLAGTEXT_ERR_BAD_NUMBER);
}
END_TEST

enum Element { EL_VERTEX, EL_EDGE, EL_FACE, EL_BRUSH, EL_WORLD = 301 };
template <> struct flagtext::describe<Element> {
    static constexpr const char *noun = "element";
    static constexpr const char *prefix = "EL_";
    static constexpr flagtext_entry rows[] = {FLAGTEXT_ALIAS("POINT", "VERTEX"),
                                              FLAGTEXT_CHOICE(noun, "WORLD", EL_WORLD)};
};

START_TEST(name_and_find_serve_an_enum_in_doubt) {
    enum class Part { Vertex, Edge, Face };
    EXPECT(flagtext::name(Part::Vertex) == "Vertex" && flagtext::name(Part{3}).empty());
    EXPECT(*flagtext::find<Part>("face") == Part::Face);
    for (const char *text : {"Edge|Face", "Edge Face", " Edge", "", "1"})
        EXPECT(flagtext::find<Part>(text).error().status == FLAGTEXT_ERR_UNKNOWN_WORD);

    EXPECT(flagtext::name(EL_VERTEX) == "VERTEX" && *flagtext::find<Element>("el_point") == EL_VERTEX);
    EXPECT(flagtext::name(EL_BRUSH) == "BRUSH" && flagtext::name(EL_WORLD) == "WORLD");
    EXPECT_TEXT(flagtext::find<Element>("egde").error().message,
                "Unknown element \"egde\"! Did you mean \"EDGE\"?");
}
END_TEST

void count_tests(TCase *tcase) {
    tcase_add_test(tcase, a_short_run_of_numbers_is_in_doubt);
    tcase_add_test(tcase, a_longer_run_is_a_count);
    tcase_add_test(tcase, a_run_that_goes_out_of_sight_is_a_count);
    tcase_add_test(tcase, the_combinations_decide_the_rest);
    tcase_add_test(tcase, describe_decides_first_and_then_an_operator);
    tcase_add_test(tcase, a_count_prints_one_name_or_one_number);
    tcase_add_test(tcase, a_count_has_its_values_in_order);
    tcase_add_test(tcase, text_for_a_count_names_exactly_one_value);
    tcase_add_test(tcase, no_other_name_and_number_pass_for_one_value);
    tcase_add_test(tcase, every_row_of_describe_joins_the_count);
    tcase_add_test(tcase, only_the_conflict_of_an_inferred_count_points_to_describe);
    tcase_add_test(tcase, a_count_with_no_fixed_type_gets_no_value_past_its_range);
    tcase_add_test(tcase, name_and_find_serve_an_enum_in_doubt);
}
