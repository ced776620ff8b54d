/* The names that the compiler gives, for every kind of enum. */
#include "support.hpp"

enum class I8 : std::int8_t { Low = 1, Top = INT8_MIN };
enum class U8 : std::uint8_t { Low = 1, Top = 0x80 };
enum I16 : std::int16_t { Low = 1, Top = INT16_MIN };
enum class U16 : std::uint16_t { Low = 1, Top = 0x8000 };
enum class I32 { Low = 1, Top = INT32_MIN };
enum class U32 : std::uint32_t { Low = 1, Top = 0x80000000 };
enum class I64 : std::int64_t { Low = 1, Top = INT64_MIN };
enum class U64 : std::uint64_t { Low = 1, Top = UINT64_C(1) << 63 };
enum class Char : char { Low = 1, Top = '\x80' };

extern "C" {
typedef enum { C_NONE, C_READ, C_RUN = 4 } c_mode;
enum c_signed { S_ONE = 1, S_TWO = 2, S_ALL = -1 };
enum c_sized { Z_ONE = 1, Z_MAX_ENUM = 0x7FFFFFFF };
enum c_top { T_ONE = 1, T_TOP = INT32_MIN };
enum { NAMELESS = 2 };
}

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

    EXPECT_TEXT(listing<c_signed>(), "S_ONE=1 S_TWO=2");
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
    enum Spare { ONE = 1, UNLISTED = 0x30 };
    EXPECT(*flagtext::edit(UNLISTED, "+one") == 0x31);
}
END_TEST

template <class E> static std::string noun_and_rows() {
    return first_sentence(flagtext::parse<E>("####").error()) + listing<E>();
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
    EXPECT_TEXT(noun_and_rows<Local>(), "Unknown Local \"####\"!G=8");
    EXPECT_TEXT(noun_and_rows<decltype(NAMELESS)>(), "Unknown flag \"####\"!NAMELESS=2");
    EXPECT_TEXT(first_sentence(flagtext::parse<c_mode>("####").error()), "Unknown c_mode \"####\"!");
}
END_TEST

START_TEST(the_rows_are_the_first_names_of_0_and_of_each_bit) {
    enum class Mixed { Größe = 8, _2d = 4, First = 1, Second = 1, Both = 12, None = 0 };
    EXPECT_TEXT(listing<Mixed>(), "None=0 First=1 _2d=4 Größe=8");
    EXPECT_TEXT(flagtext::format(Mixed::Second), "First");
    EXPECT(!flagtext::parse<Mixed>("Second") && !flagtext::parse<Mixed>("Both"));
}
END_TEST

START_TEST(signatures_of_msvcs_form_give_their_names) {
#define NAME_IN(call) std::string(flagtext::detail::last_name("auto __cdecl flagtext::detail::" call))
    EXPECT_TEXT(NAME_IN("name_at<enum Layer,2,false,Layer::Water>(int)"), "Water");
    EXPECT_TEXT(NAME_IN("name_at<enum c_mode,1,0,C_READ>(int)"), "C_READ");
    EXPECT_TEXT(NAME_IN("name_at<enum `anonymous namespace'::E,1,false,`anonymous-namespace'::E::A>(int)"),
                "A");
    EXPECT_TEXT(NAME_IN("name_at<enum Box<int,2>::E,1,false,Box<int,2>::E::D>(int) noexcept"), "D");
    EXPECT_TEXT(NAME_IN("name_at<enum Layer,4,false,(enum Layer)0x4>(int)"), "");
    EXPECT_TEXT(NAME_IN("name_at<enum Box<int,2>::E,8,false,(enum Box<int,2>::E)0x8>(int)"), "");
    EXPECT_TEXT(NAME_IN("name_at<enum Layer,4,0,0x4>(int)"), "");
    EXPECT_TEXT(NAME_IN("name_at<enum I8,128,0,-128>(int)"), "");
    EXPECT_TEXT(NAME_IN("type_name<enum Layer>(void)"), "Layer");
    EXPECT_TEXT(NAME_IN("type_name<enum `anonymous-namespace'::Box<int,2>::Lazy>(void)"), "Lazy");
    EXPECT_TEXT(NAME_IN("type_name<enum <unnamed-enum-NAMELESS> >(void)"), "");
    EXPECT_TEXT(NAME_IN("type_name<enum <unnamed-enum-NAMELESS>>(void)"), "");
    EXPECT_TEXT(NAME_IN("name_at"), "");
}
END_TEST

void enum_tests(TCase *tcase) {
    tcase_add_test(tcase, the_free_functions_use_the_enums_set);
    tcase_add_test(tcase, every_width_and_sign_has_its_top_bit);
    tcase_add_test(tcase, a_c_enum_gets_no_value_past_its_range);
    tcase_add_test(tcase, a_c_enum_keeps_the_bits_that_it_is_known_to_hold);
    tcase_add_test(tcase, an_enum_may_be_in_any_scope);
    tcase_add_test(tcase, the_rows_are_the_first_names_of_0_and_of_each_bit);
    tcase_add_test(tcase, signatures_of_msvcs_form_give_their_names);
}
