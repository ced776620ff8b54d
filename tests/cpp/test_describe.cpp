/* Each member of describe<E>. */
#include "support.hpp"

enum Surface {
    SURF_SLICK = 1,
    SURF_SKY = 2,
    SURF_HINT = 4,
    SURF_SKIP = 8,
    TEX_SURF_WET = 16,
    SURF_ = 32,
    BARE = 64
};
FLAGTEXT_IS_FLAGS(Surface);
template <> struct flagtext::describe<Surface> {
    static constexpr const char *noun = "surface flag";
    static constexpr const char *prefix = "SURF_  TEX_ TEX_SURF_";
    static constexpr const char *separators = "|";
    static constexpr flagtext_entry rows[] = {FLAGTEXT_COMPOSITE("HINTS", "HINT SKIP"),
                                              FLAGTEXT_FLAG("Sky", SURF_SKY, "Draws the sky"),
                                              FLAGTEXT_ALIAS("SLIPPERY", "SLICK")};
};

enum class Exact { Up = 1, UP = 2, Both = 3 };
template <> struct flagtext::describe<Exact> {
    static constexpr unsigned flags = FLAGTEXT_DEF_WIDTH(4);
    static constexpr bool choice = false;
    static constexpr flagtext_entry rows[] = {FLAGTEXT_FLAG("up", Exact::Up, nullptr),
                                              FLAGTEXT_FLAG("UP", Exact::UP, "Higher")};
};

enum class Mode : std::int8_t { Off, Rotate, Retopologize, Best, Last = 127 };
template <> struct flagtext::describe<Mode> {
    static constexpr bool choice = true;
    static constexpr flagtext_entry rows[] = {FLAGTEXT_FLAG("best", Mode::Best, "Slow"),
                                              FLAGTEXT_ALIAS("none", "Off")};
};

enum c_count { COUNT_ZERO, COUNT_ONE, COUNT_TWO, COUNT_THREE, COUNT_FOUR, COUNT_MANY = 200 };
template <> struct flagtext::describe<c_count> {
    static constexpr const char *noun = "count";
    static constexpr const char *prefix = "COUNT_";
    static constexpr bool choice = true;
    static constexpr flagtext_entry rows[] = {FLAGTEXT_CHOICE(noun, "MANY", COUNT_MANY)};
};

enum class OnlyRows { Pair = 6 };
FLAGTEXT_IS_FLAGS(OnlyRows);
template <> struct flagtext::describe<OnlyRows> {
    static constexpr flagtext_entry rows[] = {FLAGTEXT_FLAG("Pair", OnlyRows::Pair, nullptr)};
};

enum class Cases { a = 1, A = 2 };
FLAGTEXT_IS_FLAGS(Cases);
template <> struct flagtext::describe<Cases> { static constexpr unsigned flags = FLAGTEXT_DEF_IGNORE_CASE; };

enum class Twice { A = 1 };
FLAGTEXT_IS_FLAGS(Twice);
template <> struct flagtext::describe<Twice> {
    static constexpr flagtext_entry rows[] = {FLAGTEXT_VALUE("A", 1), FLAGTEXT_VALUE("A", 2)};
};

enum class NoName { A = 1 };
FLAGTEXT_IS_FLAGS(NoName);
template <> struct flagtext::describe<NoName> {
    static constexpr flagtext_entry rows[] = {FLAGTEXT_VALUE(nullptr, 2)};
};

START_TEST(rows_replace_an_enumerator_or_come_last) {
    EXPECT_TEXT(listing<Surface>(),
                "SLICK=1 Sky=2 HINT=4 SKIP=8 SURF_WET=10 SURF_=20 BARE=40 HINTS=c SLIPPERY=1 TEX_SURF_WET=10");
    EXPECT_TEXT(flagtext::set_of<Surface>().begin()[1].help, "Draws the sky");
    const Surface hints = *flagtext::parse<Surface>("hints");
    EXPECT_TEXT(flagtext::format(hints), "HINTS");
    EXPECT_TEXT(flagtext::format(hints, nullptr, FLAGTEXT_FORMAT_EXPAND), "HINT SKIP");
    EXPECT_TEXT(bracketed(flagtext::tags(hints, FLAGTEXT_FORMAT_EXPAND)), "[HINT][SKIP]");
    EXPECT_TEXT(listing<OnlyRows>(), "Pair=6");
}
END_TEST

START_TEST(text_takes_the_first_prefix_the_separators_and_the_noun) {
    EXPECT(*flagtext::parse<Surface>("surf_sky|slippery SURF_BARE") == (SURF_SKY | SURF_SLICK | BARE));
    EXPECT(!flagtext::parse<Surface>("TEX_SKY"));
    EXPECT_TEXT(first_sentence(flagtext::parse<Surface>("sky,hint").error()),
                "Unknown surface flag \"sky,hint\"!");
}
END_TEST

START_TEST(flags_replace_the_default) {
    EXPECT_TEXT(listing<Exact>(), "Up=1 UP=2 Both=3 up=1");
    EXPECT(!flagtext::parse<Exact>("uP") && !flagtext::parse<Exact>("16", FLAGTEXT_PARSE_ANY_BITS));
    EXPECT_TEXT(flagtext::format(Exact::Both), "Up UP");
}
END_TEST

START_TEST(a_plain_enum_is_one_group) {
    EXPECT_TEXT(listing<Mode>(), "Off=0 Rotate=1 Retopologize=2 best=3 Last=7f none=0");
    EXPECT_TEXT(flagtext::format(Mode::Best), "best");
    EXPECT(*flagtext::edit(Mode::Last, "rotate") == Mode::Rotate &&
           *flagtext::edit(Mode::Last, "none") == Mode::Off);
    EXPECT(flagtext::parse<Mode>("off best").error().status == FLAGTEXT_ERR_CONFLICT);
    EXPECT_TEXT(flagtext::set_of<Mode>().begin()[3].group, "Mode");

    EXPECT_TEXT(listing<c_count>(), "ZERO=0 ONE=1 TWO=2 THREE=3 FOUR=4 MANY=c8");
    EXPECT_TEXT(flagtext::format(COUNT_MANY), "MANY");
    EXPECT_TEXT(flagtext::set_of<c_count>().begin()->group, "count");
    EXPECT(*flagtext::parse<c_count>("three") == COUNT_THREE);
}
END_TEST

START_TEST(a_bad_table_fails_as_value_does_each_time) {
    const auto refusal = [](const std::vector<flagtext_entry> &rows, const char *noun) {
        return flagtext::set<int>::make(noun, rows, FLAGTEXT_DEF_IGNORE_CASE).error();
    };
    const flagtext_error cases = refusal({FLAGTEXT_AUTO("a"), FLAGTEXT_AUTO("A")}, "Cases");
    EXPECT_TEXT(failure_of([] { flagtext::set_of<Cases>(); }), cases.message);
    EXPECT_TEXT(failure_of([] { flagtext::format(Cases::a); }), cases.message);
    EXPECT_TEXT(failure_of([] { flagtext::set_of<Twice>(); }),
                refusal({FLAGTEXT_AUTO("A"), FLAGTEXT_AUTO("A")}, "Twice").message);
    EXPECT_TEXT(failure_of([] { flagtext::set_of<NoName>(); }),
                refusal({FLAGTEXT_AUTO("A"), FLAGTEXT_AUTO(nullptr)}, "NoName").message);
}
END_TEST

void describe_tests(TCase *tcase) {
    tcase_add_test(tcase, rows_replace_an_enumerator_or_come_last);
    tcase_add_test(tcase, text_takes_the_first_prefix_the_separators_and_the_noun);
    tcase_add_test(tcase, flags_replace_the_default);
    tcase_add_test(tcase, a_plain_enum_is_one_group);
    tcase_add_test(tcase, a_bad_table_fails_as_value_does_each_time);
}
