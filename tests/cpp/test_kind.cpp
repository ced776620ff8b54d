/* Whether an enum holds flags, is a plain enum, or must say. refused.cpp has what then does not compile. */
#include "support.hpp"

using flagtext::detail::kind;

/* With an operator| settled, one way or the other. */
template <class E, kind Kind = flagtext::detail::kind_of<E, flagtext::describe<E>>()>
constexpr kind kind_of = flagtext::detail::must_say<E, Kind>() ? kind::in_doubt
                         : Kind == kind::flags_by_operator     ? kind::flags
                                                               : Kind;

/* ENUM(in_doubt, int, A = 1, B = 2) holds that such an enum must say what it is. */
#define ENUM(expected, type, ...)                                                                              \
    do {                                                                                                       \
        enum class E : type { __VA_ARGS__ };                                                                   \
        EXPECT(kind_of<E> == kind::expected);                                                                  \
    } while (false)

START_TEST(an_enum_that_looks_like_flags_must_say) {
    ENUM(in_doubt, int, Only = 1);
    ENUM(in_doubt, int, Read = 1, Write = 2);
    ENUM(in_doubt, int, None, Read, Write, Run = 4);
    ENUM(in_doubt, int, None, Read, Write, Top = INT32_MIN);
    ENUM(in_doubt, std::int8_t, None, Read, Write, Top = INT8_MIN);
    ENUM(in_doubt, int, Only = 1, All = -1);
    ENUM(in_doubt, int, A = 1, B = 2, C = 4, All = 7);
    ENUM(in_doubt, int, A = 1, B = 2, C = 4, Pair = 6, Low = 0x7f, Byte = 0xff);
    ENUM(in_doubt, int, First, Quit = 0x100, Window = 0x200, KeyDown = 0x300);
    ENUM(in_doubt, int, D8 = 8, D16 = 16, D24 = 24, D32 = 32);
    ENUM(in_doubt, int, Mono = 1, Stereo = 2, Quad = 4, Surround = 6);
}
END_TEST

START_TEST(any_other_is_a_plain_enum) {
    ENUM(plain_by_default, int, Off, On);
    ENUM(plain_by_default, int, Left, Center, Right);
    ENUM(plain_by_default, int, Less = -1, Equal, Greater);
    ENUM(plain_by_default, unsigned, Left, Center, Right, Invalid = ~0U);
    ENUM(plain_by_default, std::uint16_t, Left, Center, Right, Invalid = 0xfffe);
    ENUM(plain_by_default, std::uint8_t, Left, Center, Right, Invalid = 0xff);
    ENUM(plain_by_default, int, Read = 1, Write, Both);
    ENUM(plain_by_default, int, A = 1, B, C, D, E5);
    ENUM(plain_by_default, int, Quake = 10, Quake2 = 20, Valve = 32, Doom3 = 220);
    ENUM(plain_by_default, int, Worse = -2, Bad, Good);
    ENUM(plain_by_default, int, Key = 1, Blob = 4, Counter = 12);

    enum class Side { Left, Center, Right };
    EXPECT(flagtext::format(Side::Right) == "Right" && *flagtext::parse<Side>("center") == Side::Center);
    EXPECT_TEXT(flagtext::format(Side{3}), "0x3");
}
END_TEST

#define WITH_ROW(E, options, ...)                                                                              \
    enum class E { None, A, B };                                                                               \
    template <> struct flagtext::describe<E> {                                                                 \
        static constexpr unsigned flags = options;                                                             \
        static constexpr flagtext_entry rows[] = {FLAGTEXT_VALUE("C", 4), __VA_ARGS__};                        \
    }
WITH_ROW(WithAll, 0, FLAGTEXT_ALL("All"));
WITH_ROW(WithInverted, 0, FLAGTEXT_INVERTED("Seen", 8));
WITH_ROW(WithComposite, 0, FLAGTEXT_COMPOSITE("Both", "A B"));
WITH_ROW(WithBars, 0, FLAGTEXT_COMPOSITE("Both", "A|B"));
WITH_ROW(WithMore, 0, FLAGTEXT_ENTRY("More", 8, "A", nullptr, nullptr, FLAGTEXT_GIVEN));
WITH_ROW(WithLetters, FLAGTEXT_DEF_LETTERS, FLAGTEXT_COMPOSITE("D", "AB"));
WITH_ROW(WithLabels, FLAGTEXT_DEF_LABELS, FLAGTEXT_COMPOSITE("Both", "A, B"));
WITH_ROW(WithAlias, 0, FLAGTEXT_ALIAS("Empty", " None, "));
WITH_ROW(WithLabelAlias, FLAGTEXT_DEF_LABELS, FLAGTEXT_VALUE("Far off", 5), FLAGTEXT_VALUE("a, b", 6),
         FLAGTEXT_ALIAS("Far", "Far off"), FLAGTEXT_ALIAS("ab", "\"a, b\""));

WITH_ROW(WithAccent, 0, FLAGTEXT_VALUE("Größe", 5), FLAGTEXT_ALIAS("Size", "Größe"));

enum class WithPlus { None, A, B };
template <> struct flagtext::describe<WithPlus> {
    static constexpr const char *separators = "+";
    static constexpr flagtext_entry rows[] = {FLAGTEXT_COMPOSITE("Both", "A+B")};
};

START_TEST(a_row_that_only_flags_can_have_is_a_doubt_too) {
    EXPECT(kind_of<WithPlus> == kind::in_doubt && kind_of<WithAccent> == kind::plain_by_default);
    for (const kind each : {kind_of<WithAll>, kind_of<WithInverted>, kind_of<WithComposite>, kind_of<WithBars>,
                            kind_of<WithMore>, kind_of<WithLetters>, kind_of<WithLabels>})
        EXPECT(each == kind::in_doubt);
    EXPECT(*flagtext::find<WithComposite>("Both") == WithComposite{3});
    EXPECT(*flagtext::parse<WithAlias>("Empty") == WithAlias::None);
    EXPECT(*flagtext::parse<WithLabelAlias>("ab") == WithLabelAlias{6});
}
END_TEST

namespace own {
enum class Access { None, Read, Write, Both };
Access operator|(Access, Access);
struct Owner {
    enum Nested { None, Read, Write };
    friend int operator|(Nested, Nested);
};
enum class Described { None, Read, Write };
Described operator|(Described, Described);
enum class Said { None, Read, Write };
Said operator|(Said, Said);
FLAGTEXT_IS_PLAIN(Said);

/* Plain converts to this, but the operator is not its own. */
struct Number {
    Number(int);
};
Number operator|(const Number &, const Number &);
enum Plain { Left, Center, Right };
} // namespace own

template <> struct flagtext::describe<own::Described> { static constexpr bool choice = true; };

namespace opt_in {
template <class T> constexpr bool is_mask = false;
template <class T, class = std::enable_if_t<is_mask<T>>> T operator|(T, T);
enum class In { None, Read, Write };
template <> constexpr bool is_mask<In> = true;
enum class Out { None, Read, Write };
} // namespace opt_in

/* As in Vulkan-Hpp: the template takes any enum, but not two of it. */
namespace with_wrapper {
template <class Bit> struct Flags { Flags(Bit); };
template <class Bit> Flags<Bit> operator|(Bit, const Flags<Bit> &);
enum class Cull { None, Front, Back };
Flags<Cull> operator|(Cull, Cull);
} // namespace with_wrapper

namespace with_assertion {
enum class Own { None, Read, Write };
template <class T> auto operator|(T left, T) {
    static_assert(std::is_same_v<T, Own>);
    return left;
}
} // namespace with_assertion

START_TEST(an_operator_of_its_own_says_flags) {
    EXPECT(kind_of<with_wrapper::Cull> == kind::flags && flagtext::name(with_assertion::Own::Read) == "Read");
    EXPECT(kind_of<own::Access> == kind::flags && kind_of<own::Owner::Nested> == kind::flags);
    EXPECT(kind_of<opt_in::In> == kind::flags && kind_of<opt_in::Out> == kind::plain_by_default);
    EXPECT(kind_of<own::Plain> == kind::plain_by_default);
    EXPECT(kind_of<own::Described> == kind::plain && kind_of<own::Said> == kind::plain);
}
END_TEST

namespace any_type {
template <class T> T operator|(T, T);
enum class Silent { Left, Center, Right, Top };
enum class Side { Left, Center, Right, Top };
FLAGTEXT_IS_PLAIN(Side);
enum class Access { None, Read, Write };
FLAGTEXT_IS_FLAGS(Access);
} // namespace any_type

namespace any_enum {
template <class T, class = std::enable_if_t<std::is_enum_v<T>>> T operator|(T, T);
struct Owner {
    enum Silent { Left, Center, Right };
};
} // namespace any_enum

namespace any_two {
template <class A, class B> std::enable_if_t<std::is_enum_v<A> && std::is_enum_v<B>, A> operator|(A, B);
enum class Silent : std::uint8_t { Left, Center, Right };
} // namespace any_two

namespace any_unscoped {
template <class T, std::enable_if_t<std::is_enum_v<T> && std::is_convertible_v<T, int>, int> = 0>
T operator|(T, T);
enum Silent { Left, Center, Right };
} // namespace any_unscoped

START_TEST(an_operator_for_any_enum_says_nothing) {
    EXPECT(kind_of<any_unscoped::Silent> == kind::in_doubt);
    EXPECT(kind_of<any_type::Silent> == kind::in_doubt && kind_of<any_enum::Owner::Silent> == kind::in_doubt);
    EXPECT(kind_of<any_two::Silent> == kind::in_doubt && flagtext::name(any_type::Silent::Top) == "Top");
    EXPECT_TEXT(flagtext::format(any_type::Side::Top), "Top");
    EXPECT_TEXT(flagtext::format(any_type::Access{3}), "Read Write");
}
END_TEST

namespace said {
enum class Event { First, Quit = 0x100, Window = 0x200, KeyDown = 0x300 };
FLAGTEXT_IS_PLAIN(Event);
enum class Depth { D8 = 8, D16 = 16, D24 = 24, D32 = 32 };
FLAGTEXT_IS_PLAIN(Depth);
enum class Channels { Mono = 1, Stereo = 2, Quad = 4, Surround = 6 };
FLAGTEXT_IS_PLAIN(Channels);
struct Node {
    enum class Lock { Inherited = 1, Locked = 2, Unlocked = 4 };
};
FLAGTEXT_IS_PLAIN(Node::Lock);

/* A header that wraps another may repeat its line, and a C header may have one. */
extern "C" {
enum c_access { C_NONE, C_READ, C_WRITE };
FLAGTEXT_IS_FLAGS(c_access);
}
FLAGTEXT_IS_FLAGS(c_access); // NOLINT(readability-redundant-declaration)

namespace {
enum class Agreed { None, Read, Write };
FLAGTEXT_IS_FLAGS(Agreed);
} // namespace
} // namespace said

template <> struct flagtext::describe<said::Agreed> { static constexpr bool choice = false; };

enum class ByFlag { A = 1, B = 2, C = 4 };
template <> struct flagtext::describe<ByFlag> { static constexpr unsigned flags = FLAGTEXT_DEF_ENUM; };

START_TEST(an_enum_is_what_it_says) {
    using namespace said;
    EXPECT_TEXT(flagtext::format(Event::KeyDown), "0x300");
    EXPECT_TEXT(flagtext::format(Depth::D24), "D24");
    EXPECT(*flagtext::edit(Channels::Stereo, "Mono") == Channels::Mono);
    EXPECT_TEXT(flagtext::parse<Node::Lock>("Locked Unlocked").error().message,
                "\"Unlocked\" conflicts with \"Locked\": choose one Lock.");
    EXPECT(*flagtext::edit(C_READ, "c_write") == 3 && *flagtext::parse<Agreed>("read write") == Agreed{3});
    EXPECT(kind_of<ByFlag> == kind::plain && !flagtext::detail::lookup::has_or<Agreed>);
}
END_TEST

START_TEST(the_conflict_of_a_silent_enum_gives_the_line_to_add) {
    enum class Access { None, Read, Write };
    const char *message = "\"Write\" conflicts with \"Read\": choose one Access. "
                          "If it holds flags, add FLAGTEXT_IS_FLAGS(Access); to its header.";
    EXPECT_TEXT(flagtext::parse<Access>("Read Write").error().message, message);
    EXPECT_TEXT(flagtext::parse_tags<Access>({"Read", "Write"}).error().message, message);
    EXPECT(!std::strstr(flagtext::parse<Access>("Run").error().message, "FLAGTEXT"));
    EXPECT_TEXT(flagtext::parse<ByFlag>("A B").error().message,
                "\"B\" conflicts with \"A\": choose one ByFlag.");
    const auto table =
        flagtext::set<int>::make("x", {FLAGTEXT_AUTO("a"), FLAGTEXT_AUTO("b")}, FLAGTEXT_DEF_ENUM);
    EXPECT_TEXT(table->parse("a b").error().message, "\"b\" conflicts with \"a\": choose one x.");

    /* Half a line would be of no use. */
    size_t advised = 0;
    for (size_t zeros = 0; zeros < 110; zeros++) {
        const std::string text = "0x" + std::string(100, '0') + "2 0x" + std::string(zeros, '0') + "1";
        const std::string said = flagtext::parse<Access>(text, FLAGTEXT_PARSE_NUMBERS).error().message;
        const std::string end = said.substr(said.rfind(' '));
        EXPECT(end == " header." || end == " Access.");
        advised += end == " header.";
    }
    EXPECT(advised > 0 && advised < 110);
}
END_TEST

void kind_tests(TCase *tcase) {
    tcase_add_test(tcase, an_enum_that_looks_like_flags_must_say);
    tcase_add_test(tcase, any_other_is_a_plain_enum);
    tcase_add_test(tcase, a_row_that_only_flags_can_have_is_a_doubt_too);
    tcase_add_test(tcase, an_operator_of_its_own_says_flags);
    tcase_add_test(tcase, an_operator_for_any_enum_says_nothing);
    tcase_add_test(tcase, an_enum_is_what_it_says);
    tcase_add_test(tcase, the_conflict_of_a_silent_enum_gives_the_line_to_add);
}
