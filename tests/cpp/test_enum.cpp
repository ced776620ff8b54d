/* The names that the compiler gives, for every kind of enum. */
#include "support.hpp"

enum class I8 : std::int8_t { Low = 1, Top = INT8_MIN };
FLAGTEXT_IS_FLAGS(I8);
enum class U8 : std::uint8_t { Low = 1, Top = 0x80 };
FLAGTEXT_IS_FLAGS(U8);
enum I16 : std::int16_t { Low = 1, Top = INT16_MIN };
FLAGTEXT_IS_FLAGS(I16);
enum class U16 : std::uint16_t { Low = 1, Top = 0x8000 };
FLAGTEXT_IS_FLAGS(U16);
enum class I32 { Low = 1, Top = INT32_MIN };
FLAGTEXT_IS_FLAGS(I32);
enum class U32 : std::uint32_t { Low = 1, Top = 0x80000000 };
FLAGTEXT_IS_FLAGS(U32);
enum class I64 : std::int64_t { Low = 1, Top = INT64_MIN };
FLAGTEXT_IS_FLAGS(I64);
enum class U64 : std::uint64_t { Low = 1, Top = UINT64_C(1) << 63 };
FLAGTEXT_IS_FLAGS(U64);
enum class Char : char { Low = 1, Top = '\x80' };
FLAGTEXT_IS_FLAGS(Char);

extern "C" {
typedef enum { C_NONE, C_READ, C_RUN = 4 } c_mode;
enum c_signed { S_ONE = 1, S_TWO = 2, S_ALL = -1 };
enum c_sized { Z_ONE = 1, Z_MAX_ENUM = 0x7FFFFFFF };
enum c_top { T_ONE = 1, T_TOP = INT32_MIN };
enum c_spare { ONE = 1, UNLISTED = 0x300 };
enum { NAMELESS = 2 };
}
FLAGTEXT_IS_FLAGS(c_mode);
FLAGTEXT_IS_FLAGS(c_signed);
FLAGTEXT_IS_FLAGS(c_sized);
FLAGTEXT_IS_FLAGS(c_top);
FLAGTEXT_IS_FLAGS(c_spare);
FLAGTEXT_IS_FLAGS(decltype(NAMELESS));

namespace outer::inner {
enum class Nested { A = 1 };
namespace {
enum Hidden { B = 1 };
}
} // namespace outer::inner

struct Widget {
    enum Plain { C = 1 };
};

template <class, int> struct Box {
    enum class Lazy {
        D = 1,
        E = 4
    }; /* nothing here names these, so only flagtext makes Clang instantiate them */
    enum Plain { F = 2 };
};
FLAGTEXT_IS_FLAGS(Box<int, 2>::Plain);

constexpr unsigned any_bits = FLAGTEXT_PARSE_ANY_BITS;

START_TEST(the_free_functions_use_the_enums_set) {
    const Layer layers = flagtext::parse<Layer>("water, overlay").value();
    EXPECT(FLAGTEXT_BITS(layers) == 0x80000002);
    EXPECT_TEXT(flagtext::format(layers), "Water Overlay");
    EXPECT_TEXT(flagtext::format(layers, "|"), "Water|Overlay");
    EXPECT_TEXT(flagtext::format(Layer{}), "");
    EXPECT_TEXT(bracketed(flagtext::tags(layers)), "[Water][Overlay]");
    EXPECT(*flagtext::parse_tags<Layer>({"overlay", "2"}, FLAGTEXT_PARSE_NUMBERS) == layers);
    EXPECT(*flagtext::edit(layers, "nooverlay", FLAGTEXT_EDIT_NEGATIONS) == Layer::Water);
}
END_TEST

template <class E> static void check_width(const char *rows, const char *every_bit, const char *too_big) {
    EXPECT_TEXT(listing<E>(), rows);
    EXPECT(*flagtext::parse<E>("top") == E::Top);
    const E all = static_cast<E>(static_cast<std::underlying_type_t<E>>(-1));
    EXPECT_TEXT(flagtext::format(all), every_bit);
    EXPECT(*flagtext::parse<E>(every_bit, any_bits) == all);
    EXPECT(flagtext::parse<E>(too_big, any_bits).error().status == FLAGTEXT_ERR_BAD_NUMBER);
}

START_TEST(every_width_and_sign_has_its_top_bit) {
    check_width<I8>("Low=1 Top=80", "Low Top 0x7e", "0x100");
    check_width<U8>("Low=1 Top=80", "Low Top 0x7e", "0x100");
    check_width<Char>("Low=1 Top=80", "Low Top 0x7e", "0x100");
    check_width<I16>("Low=1 Top=8000", "Low Top 0x7ffe", "0x10000");
    check_width<U16>("Low=1 Top=8000", "Low Top 0x7ffe", "0x10000");
    check_width<I32>("Low=1 Top=80000000", "Low Top 0x7ffffffe", "0x100000000");
    check_width<U32>("Low=1 Top=80000000", "Low Top 0x7ffffffe", "0x100000000");
    check_width<I64>("Low=1 Top=8000000000000000", "Low Top 0x7ffffffffffffffe", "0x10000000000000000");
    check_width<U64>("Low=1 Top=8000000000000000", "Low Top 0x7ffffffffffffffe", "0x10000000000000000");
}
END_TEST

START_TEST(a_c_enum_gets_no_value_past_its_range) {
    EXPECT_TEXT(listing<c_mode>(), "C_NONE=0 C_READ=1 C_RUN=4");
    EXPECT(*flagtext::parse<c_mode>("7", any_bits) == 7);
    const auto eight = flagtext::parse<c_mode>("8", any_bits);
    EXPECT(!eight && eight.error().status == FLAGTEXT_ERR_BAD_NUMBER);
    EXPECT(!flagtext::parse<c_mode>("-1", any_bits) && !flagtext::parse_tags<c_mode>({"8"}, any_bits));
    EXPECT(!flagtext::edit(C_READ, "+8", any_bits) && *flagtext::edit(C_READ, "-8", any_bits) == C_READ);

    EXPECT_TEXT(listing<c_signed>(), "S_ONE=1 S_TWO=2 S_ALL=ffffffff");
    EXPECT(*flagtext::parse<c_signed>(flagtext::format(S_ALL), any_bits) == S_ALL);
    EXPECT(*flagtext::edit(S_ALL, "-s_one -s_two") == -4);
    EXPECT(!flagtext::parse<c_signed>("4", any_bits) && !flagtext::edit(S_ALL, "-4", any_bits));
}
END_TEST

START_TEST(a_c_enum_keeps_the_bits_that_it_is_known_to_hold) {
    EXPECT(*flagtext::parse<c_sized>("0x40000000", any_bits) == 0x40000000);
    EXPECT(!flagtext::parse<c_sized>("0x80000000", any_bits));
    EXPECT_TEXT(listing<c_top>(), "T_ONE=1 T_TOP=80000000");
    EXPECT(*flagtext::parse<c_top>("t_top 0x100", any_bits) == (T_TOP | 0x100));
    EXPECT(*flagtext::edit(UNLISTED, "+one") == 0x301);
}
END_TEST

template <class E> static std::string noun_and_rows() {
    return first_sentence(flagtext::find<E>("####").error()) + listing<E>();
}

START_TEST(an_enum_may_be_in_any_scope) {
    enum class Local { G = 8 };
    using Lazy = Box<std::vector<int>, 2>::Lazy;
    using Plain = Box<int[2], -1>::Plain;
    EXPECT_TEXT(noun_and_rows<outer::inner::Nested>(), "Unknown Nested \"####\"!A=1");
    EXPECT_TEXT(noun_and_rows<outer::inner::Hidden>(), "Unknown Hidden \"####\"!B=1");
    EXPECT_TEXT(noun_and_rows<Widget::Plain>(), "Unknown Plain \"####\"!C=1");
    EXPECT_TEXT(noun_and_rows<Lazy>(), "Unknown Lazy \"####\"!D=1 E=4");
    EXPECT_TEXT(noun_and_rows<Plain>(), "Unknown Plain \"####\"!F=2");
    EXPECT_TEXT(flagtext::format(Box<int, 2>::F), "F");
    EXPECT_TEXT(noun_and_rows<Local>(), "Unknown Local \"####\"!G=8");
    EXPECT_TEXT(noun_and_rows<decltype(NAMELESS)>(), "Unknown flag \"####\"!NAMELESS=2");
    EXPECT_TEXT(first_sentence(flagtext::parse<c_mode>("####").error()), "Unknown c_mode \"####\"!");
}
END_TEST

enum class Mixed { Größe = 8, _2d = 4, First = 1, Second = 1, Both = 12, None = 0 };
FLAGTEXT_IS_FLAGS(Mixed);

START_TEST(the_rows_are_the_first_names_of_0_each_bit_and_each_combination) {
    EXPECT_TEXT(listing<Mixed>(), "None=0 First=1 _2d=4 Größe=8 Both=c");
    EXPECT_TEXT(flagtext::format(Mixed::Second), "First");
    EXPECT(!flagtext::parse<Mixed>("Second") && *flagtext::parse<Mixed>("Both") == Mixed::Both);
}
END_TEST

START_TEST(it_sees_minus_128_to_255_and_each_bit) {
    enum class Edges : std::int64_t {
        Below = -129,
        Low = -128,
        High = 255,
        Bit = 256,
        Above = 257,
        Far = 1LL << 62
    };
    for (const Edges each : {Edges::Low, Edges::High, Edges::Bit, Edges::Far})
        EXPECT(*flagtext::find<Edges>(flagtext::name(each)) == each);
    EXPECT(flagtext::name(Edges::Below).empty() && flagtext::name(Edges::Above).empty());
}
END_TEST

/* The names, last first, in the signature of three values. The other two signatures have one value twice. */
static std::string names_in_msvcs(const std::string &type, const std::string &name, const std::string &number,
                                  const std::string &list) {
    using namespace flagtext::detail;
    const std::string tail = ">(void)";
    const auto call = [&](const std::string &values) {
        return "auto __cdecl flagtext::detail::signature<enum " + type + "," + values + tail;
    };
    const auto gap_of = [&](const std::string &value) {
        return measure_gap(call(value), call(value + "," + value), tail.size()).length;
    };
    const std::string text = call(list);
    reader words{text.data(), text.size() - tail.size(), 3, gap_of(number), gap_of(name)};
    std::string names;
    for (std::string_view found; !(found = words.next_name()).empty();)
        names.append(found).append("@").append(std::to_string(words.unread));
    return names;
}

START_TEST(signatures_of_msvcs_form_give_their_names) {
    EXPECT_TEXT(names_in_msvcs("Layer", "Layer::Water", "(enum Layer)0x4",
                               "(enum Layer)0xf,Layer::Water,(enum Layer)0x11"),
                "Water@1");
    EXPECT_TEXT(names_in_msvcs("c_mode", "C_READ", "0x4", "C_NONE,-128,C_RUN"), "C_RUN@2C_NONE@0");
    EXPECT_TEXT(names_in_msvcs("`anonymous namespace'::Box<int,2>::E",
                               "`anonymous-namespace'::Box<int,2>::E::D", "(enum Box<int,2>::E)0x8",
                               "`anonymous-namespace'::Box<int,2>::E::D,(enum Box<int,2>::E)0x2,"
                               "(enum Box<int,2>::E)0x3"),
                "D@0");
    const auto type_in = [](const char *text) {
        return flagtext::detail::last_word(text, sizeof ">(void)" - 1);
    };
    EXPECT(type_in("type_signature<enum `anonymous-namespace'::Box<int,2>::Lazy>(void)") == "Lazy");
    EXPECT(type_in("type_signature<enum Layer>(void)") == "Layer");
    EXPECT(type_in("type_signature<enum <unnamed-enum-NAMELESS> >(void)").empty());
    EXPECT(type_in("type_signature<enum <unnamed-enum-NAMELESS>>(void)").empty());
}
END_TEST

void enum_tests(TCase *tcase) {
    tcase_add_test(tcase, the_free_functions_use_the_enums_set);
    tcase_add_test(tcase, every_width_and_sign_has_its_top_bit);
    tcase_add_test(tcase, a_c_enum_gets_no_value_past_its_range);
    tcase_add_test(tcase, a_c_enum_keeps_the_bits_that_it_is_known_to_hold);
    tcase_add_test(tcase, an_enum_may_be_in_any_scope);
    tcase_add_test(tcase, the_rows_are_the_first_names_of_0_each_bit_and_each_combination);
    tcase_add_test(tcase, it_sees_minus_128_to_255_and_each_bit);
    tcase_add_test(tcase, signatures_of_msvcs_form_give_their_names);
}
