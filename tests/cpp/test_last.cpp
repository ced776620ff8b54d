/* Which enumerators are seen, with and without `last` in describe<E>. */
#include "support.hpp"

#define LAST(E, value)                                                                                         \
    template <> struct flagtext::describe<E> { static constexpr auto last = value; }

enum class Color { White, Black, Red = 632, Next, Bit = 2048, Below = -1 };
LAST(Color, Color::Red);

enum c_status { HTTP_OK = 200, HTTP_BIT = 256, HTTP_ONES = 511, HTTP_TOP = 512, HTTP_LAST = 1023 };
LAST(c_status, 1023U);

enum class Event { First, Quit = 0x100, Window = 0x200, KeyDown = 0x300 };
FLAGTEXT_IS_PLAIN(Event);
LAST(Event, Event::KeyDown);

enum class UpToABit { A = 3, Bit = 512 };
LAST(UpToABit, UpToABit::Bit);

enum class Low { A = 3, B = 255, C = 257 };
LAST(Low, Low::A);
enum class Negative { A = -3, B = 255, C = 257 };
LAST(Negative, Negative::A);
enum class Byte : std::uint8_t { A = 3, B = 255 };
LAST(Byte, 1000);

/* Without its 300, it would look like flags. */
enum class Told { A = 1, B = 2, Far = 300 };
LAST(Told, 300);

START_TEST(last_raises_the_highest_that_is_seen) {
    EXPECT(*flagtext::find<Color>("Red") == Color::Red && !flagtext::find<Color>("Next"));
    EXPECT_TEXT(listing<Color>(), "Below=ffffffff White=0 Black=1 Red=278 Bit=800");
    EXPECT_TEXT(listing<c_status>(), "HTTP_OK=c8 HTTP_BIT=100 HTTP_ONES=1ff HTTP_TOP=200 HTTP_LAST=3ff");
    EXPECT_TEXT(listing<UpToABit>(), "A=3 Bit=200");
    EXPECT(*flagtext::parse<c_status>("http_last") == HTTP_LAST);
    EXPECT_TEXT(flagtext::format(Event::KeyDown), "KeyDown");
    EXPECT_TEXT(flagtext::format(Told::Far) + " " + flagtext::format(Told{3}), "Far 0x3");
}
END_TEST

START_TEST(a_lower_last_changes_nothing) {
    EXPECT_TEXT(listing<Low>(), "A=3 B=ff");
    EXPECT_TEXT(listing<Negative>(), "A=fffffffd B=ff");
    EXPECT_TEXT(listing<Byte>(), "A=3 B=ff");
}
END_TEST

#define FOUR(x)    x##0, x##1, x##2, x##3
#define SIXTEEN(x) FOUR(x##0), FOUR(x##1), FOUR(x##2), FOUR(x##3)
#define MANY(x)    SIXTEEN(x##0), SIXTEEN(x##1), SIXTEEN(x##2), SIXTEEN(x##3)
#define MORE(x)    MANY(x##0), MANY(x##1), MANY(x##2), MANY(x##3)

enum class Key {
    MORE(A_NAME_OF_FORTY_LETTERS_AND_DIGITS__),
    MORE(B_NAME_OF_FORTY_LETTERS_AND_DIGITS__),
    MORE(C_NAME_OF_FORTY_LETTERS_AND_DIGITS__),
    MORE(D_NAME_OF_FORTY_LETTERS_AND_DIGITS__)
};
LAST(Key, 1023);

START_TEST(all_1024_values_may_have_long_names) {
    for (int i = 0; i < 1024; i++) {
        std::string name = "ABCD"[i / 256] + std::string("_NAME_OF_FORTY_LETTERS_AND_DIGITS__");
        for (int shift = 6; shift >= 0; shift -= 2)
            name += "0123"[i >> shift & 3];
        if (name.size() != 40 || flagtext::format(Key{i}) != name || *flagtext::parse<Key>(name) != Key{i})
            ck_abort_msg("%s is not %d", name.c_str(), i);
    }
}
END_TEST

START_TEST(without_last_only_single_bits_are_seen_past_255) {
    enum class Run { MORE(A), MANY(B), Far = 512 };
    EXPECT(flagtext::name(Run::A3333) == "A3333" && flagtext::name(Run::B000) == "B000");
    EXPECT_TEXT(flagtext::format(Run::B001) + " " + flagtext::format(Run::Far), "0x101 Far");
}
END_TEST

void last_tests(TCase *tcase) {
    tcase_add_test(tcase, last_raises_the_highest_that_is_seen);
    tcase_add_test(tcase, a_lower_last_changes_nothing);
    tcase_add_test(tcase, all_1024_values_may_have_long_names);
    tcase_add_test(tcase, without_last_only_single_bits_are_seen_past_255);
}
