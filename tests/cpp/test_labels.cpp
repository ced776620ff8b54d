/* set<T>::from_labels(), and names(). */
#include "support.hpp"

#include <map>

namespace {
struct FlagConfig {
    std::string name;
    int value;
};

const char *label_of(const FlagConfig &row) {
    return row.name.empty() ? nullptr : row.name.c_str();
}
} // namespace

template <class T> static auto from(const std::vector<FlagConfig> &rows, unsigned flags = 0) {
    return flagtext::set<T>::from_labels("surface flag", rows, &FlagConfig::name, &FlagConfig::value, flags);
}

START_TEST(an_editors_rows_are_taken_as_they_are) {
    const auto names = *from<int>({{"Not on Easy", 1},
                                   {"unused", 2},
                                   {"", 4},
                                   {"unused", 8},
                                   {"nothing", 0},
                                   {"a, b", 16},
                                   {"pair", 17},
                                   {"again", 1},
                                   {std::string("cut\0off", 7), 32},
                                   {"top", INT32_MIN}});
    EXPECT(names.end() - names.begin() == 10 && names.find_value(8)->index == 3);
    EXPECT(names.find_value(INT32_MIN) == &names.begin()[9] && !names.find_value(64));
    EXPECT_TEXT(bracketed(names.names(-1)), "[Not on Easy][a, b][top]");
    EXPECT_TEXT(bracketed(names.names(0)), "");
    EXPECT(*names.find("a, b") == 16 && !names.find("unused") && !names.find("cut") && !names.find("TOP"));
    EXPECT(*names.parse(names.format(-1), FLAGTEXT_PARSE_ANY_BITS) == -1);
    EXPECT_TEXT(first_sentence(names.parse("sky").error()), "Unknown surface flag \"sky\"!");
}
END_TEST

START_TEST(a_value_is_fitted_to_the_sets_type) {
    EXPECT(*from<std::uint64_t>({{"top", INT32_MIN}})->find("top") == 0x80000000);
    EXPECT(*from<std::int64_t>({{"bad", -1}}, FLAGTEXT_DEF_ENUM)->find("bad") == -1);
    EXPECT(*from<std::int8_t>({{"top", -128}})->find("top") == -128);
    const auto past = from<std::int8_t>({{"low", 1}, {"past", 256}});
    EXPECT(past.error().status == FLAGTEXT_ERR_DEFINITION && past.error().index == 1);
}
END_TEST

START_TEST(a_name_and_a_value_may_come_from_any_function_of_a_row) {
    using names = flagtext::set<int>;
    const FlagConfig array[] = {{"sky", 1}, {"", 2}};
    EXPECT_TEXT(names::from_labels("x", array, label_of, &FlagConfig::value)->format(3), "sky, 0x2");

    const struct Getters {
        const char *name() const {
            return "sea";
        }
        short bit() const {
            return 4;
        }
    } one{}, *const pointers[] = {&one};
    EXPECT(*names::from_labels("x", pointers, &Getters::name, &Getters::bit)->find("sea") == 4);

    const std::map<int, std::string_view> by_number{{0, "sky"}, {3, "sea"}};
    const auto mapped = names::from_labels(
        "x", by_number, [](const auto &row) { return std::string(row.second); },
        [](const auto &row) { return 1U << row.first; }, FLAGTEXT_DEF_IGNORE_CASE);
    EXPECT(*mapped->parse("SKY, SEA") == 9);
}
END_TEST

void labels_tests(TCase *tcase) {
    tcase_add_test(tcase, an_editors_rows_are_taken_as_they_are);
    tcase_add_test(tcase, a_value_is_fitted_to_the_sets_type);
    tcase_add_test(tcase, a_name_and_a_value_may_come_from_any_function_of_a_row);
}
