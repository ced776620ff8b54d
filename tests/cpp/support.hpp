/* What the C++ suites share. */
#ifndef TESTS_CPP_SUPPORT_HPP
#define TESTS_CPP_SUPPORT_HPP

#include <flagtext/flagtext.hpp>

#include <check.h>

void result_tests(TCase *tcase);
void set_tests(TCase *tcase);
void enum_tests(TCase *tcase);
void labels_tests(TCase *tcase);
void kind_tests(TCase *tcase);
void plain_tests(TCase *tcase);
void last_tests(TCase *tcase);
void names_tests(TCase *tcase);
void stored_tests(TCase *tcase);
void describe_tests(TCase *tcase);
void lifetime_tests(TCase *tcase);

/* Check's own macros keep a pointer into a temporary string, and take no template's comma. */
void expect_text(const std::string &actual, const char *expected, const char *file, int line);
void expect(bool holds, const char *claim, const char *file, int line);
#define EXPECT_TEXT(actual, expected) expect_text(actual, expected, __FILE__, __LINE__)
#define EXPECT(...)                   expect(static_cast<bool>(__VA_ARGS__), #__VA_ARGS__, __FILE__, __LINE__)

/* The members, as "Name=value" in hex. An enum need not say what it is. */
std::string listing(const flagtext_set *set);
template <class E> std::string listing() {
    return listing(flagtext::detail::names_of<E>().get());
}

/* The part of a message that is the same in every release: Unknown NOUN "WORD"! */
std::string first_sentence(const flagtext_error &error);

/* Each word in brackets. */
std::string bracketed(const std::vector<std::string> &words);

/* Calls a function that fails as value() does, and gives what was thrown, or printed before the abort. */
std::string failure_of(void (*call)());

enum class Layer : std::uint32_t { Terrain = 1, Water = 2, Overlay = 1U << 31 };
FLAGTEXT_IS_FLAGS(Layer);

#endif
