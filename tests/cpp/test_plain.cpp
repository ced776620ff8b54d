/* What a plain enum does. */
#include "support.hpp"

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

START_TEST(a_plain_enum_prints_one_name_or_one_number) {
    EXPECT_TEXT(flagtext::format(Game::Quake3), "Quake3");
    EXPECT_TEXT(flagtext::format(Range::Invalid), "Invalid");
    EXPECT_TEXT(flagtext::format(Game{42}), "0x2a");
    EXPECT(*flagtext::parse<Game>("0x2a", FLAGTEXT_PARSE_ANY_BITS) == Game{42});
    EXPECT_TEXT(bracketed(flagtext::tags(Tool{})), "[0x0]");
    EXPECT(*flagtext::parse_tags<Tool>(flagtext::tags(Tool{}), FLAGTEXT_PARSE_ANY_BITS) == Tool{});
    EXPECT_TEXT(bracketed(flagtext::names(Game::Unknown)) + bracketed(flagtext::names(Game{42})), "[Unknown]");
}
END_TEST

START_TEST(a_plain_enum_has_its_values_in_order) {
    EXPECT_TEXT(listing<Range>(), "Invalid=ffffffff Off=0 Low=1 Mid=2 High=3 Far=c8");
    enum class Unsigned : unsigned { Invalid = ~0U, Ten = 10, Big = 1024 };
    EXPECT_TEXT(listing<Unsigned>(), "Ten=a Big=400 Invalid=ffffffff");
}
END_TEST

START_TEST(text_for_a_plain_enum_names_exactly_one_value) {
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

START_TEST(every_row_of_describe_joins_a_plain_enum) {
    EXPECT_TEXT(listing<Reach>(),
                "Invalid=ffffffff Off=0 Low=1 Mid=2 High=3 Far=c8 Beyond=3e8 Top=3 Bad=ffffffff Auto=0");
    for (const char *text : {"Far Low", "Beyond Low", "Top Low"})
        EXPECT(flagtext::parse<Reach>(text).error().status == FLAGTEXT_ERR_CONFLICT);
    EXPECT(flagtext::name(Reach::High) == "High" && flagtext::name(Reach::Invalid) == "Invalid");
    EXPECT(flagtext::name(Reach::Beyond) == "Beyond" && !flagtext::find<Reach>("Auto"));
}
END_TEST

START_TEST(a_plain_enum_with_no_fixed_type_gets_no_value_past_its_range) {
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

START_TEST(name_and_find_serve_an_enum_that_does_not_say) {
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

void plain_tests(TCase *tcase) {
    tcase_add_test(tcase, a_plain_enum_prints_one_name_or_one_number);
    tcase_add_test(tcase, a_plain_enum_has_its_values_in_order);
    tcase_add_test(tcase, text_for_a_plain_enum_names_exactly_one_value);
    tcase_add_test(tcase, no_other_name_and_number_pass_for_one_value);
    tcase_add_test(tcase, every_row_of_describe_joins_a_plain_enum);
    tcase_add_test(tcase, a_plain_enum_with_no_fixed_type_gets_no_value_past_its_range);
    tcase_add_test(tcase, name_and_find_serve_an_enum_that_does_not_say);
}
