/* flagtext for C++17: an enum's names, with nothing typed twice. SPDX-License-Identifier: MIT
 *
 *     #include <flagtext/flagtext.hpp>
 *
 *     enum class Layer : std::uint32_t { Terrain = 1, Water = 2, Overlay = 1u << 31 };
 *
 *     Layer layers = flagtext::parse<Layer>("water, overlay").value();
 *     std::string text = flagtext::format(layers);     // "Water Overlay"
 *     auto typo = flagtext::parse<Layer>("terain");
 *     if (!typo)
 *         std::puts(typo.error().message);             // Unknown Layer "terain"! Did you mean "Terrain"?
 *
 * Link with the C library: -lflagtext, or flagtext.c compiled as C. flagtext.h has the syntax, the rows and the
 * options. Here, `describe` adds aliases, composites and help text to an enum, set_of() gives its check boxes,
 * and set::make() serves names that are in no enum.
 *
 * The compiler supplies the names, in the signature of a function template. That is tested with GCC and Clang.
 * The parsing of MSVC's signatures is written, but has not been run with MSVC. A compiler whose signatures are
 * not understood fails to build this header. */
#ifndef FLAGTEXT_FLAGTEXT_HPP
#define FLAGTEXT_FLAGTEXT_HPP

#if __cplusplus < 201703L && !(defined(_MSVC_LANG) && _MSVC_LANG >= 201703L)
#error "flagtext.hpp needs C++17. Older C++ can use flagtext.h."
#endif

#include "flagtext.h"

#include <cinttypes>
#include <cstdio>
#include <cstdlib>
#include <memory>
#include <stdexcept>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

namespace flagtext {

namespace detail { /* private, and defined at the end: what is no template adds nothing for each enum */
template <class T> struct mask_type;
struct any_set {
    std::unique_ptr<flagtext_set, void (*)(flagtext_set *)> owned{nullptr, flagtext_free};
    std::vector<flagtext_member> members;
};
inline void require_ok(const flagtext_error &);
inline flagtext_error build(any_set &, flagtext_def, unsigned);
inline uint64_t parse_tags(const flagtext_set *, const std::vector<std::string> &, unsigned, flagtext_error &);
inline std::vector<std::string> tags(const flagtext_set *, uint64_t, flagtext_style);
} // namespace detail

/* ---- Results --------------------------------------------------------------------------------------------- */

/* clang-format off */
/* What value() throws. what() is the message, and details() adds the status and the bad word's position. */
class error : public std::runtime_error {
  public:
    explicit error(const flagtext_error &cause) : std::runtime_error(cause.message), details_(cause) {}
    const flagtext_error &details() const noexcept { return details_; }

  private:
    flagtext_error details_;
};

/* A T, or the reason why there is none, like std::expected<T, flagtext_error>. */
template <class T> class [[nodiscard]] result {
  public:
    result(T success) : value_(std::move(success)) {}
    result(const flagtext_error &failure) : error_(failure) {}

    /* Whether the call succeeded. It says nothing of the value, which may be 0. */
    explicit operator bool() const noexcept { return error_.status == FLAGTEXT_OK; }

    /* The failure, or FLAGTEXT_OK and an empty message. Its `suggestion` lives as long as the set. */
    const flagtext_error &error() const noexcept { return error_; }

    /* The value. After a failure these throw flagtext::error or, without exceptions, print it and abort. */
    T &value() & { return detail::require_ok(error_), value_; }
    const T &value() const & { return detail::require_ok(error_), value_; }
    T value() && { return std::move(value()); }
    T &operator*() & { return value(); }
    const T &operator*() const & { return value(); }
    T operator*() && { return std::move(value()); }
    T *operator->() { return &value(); }
    const T *operator->() const { return &value(); }

    /* The value, or `fallback` after a failure. */
    T value_or(T fallback) const & { return *this ? value_ : fallback; }
    T value_or(T fallback) && { return std::move(*this ? value_ : fallback); }

  private:
    T value_{};
    flagtext_error error_{};
};
/* clang-format on */

/* ---- A set of typed masks -------------------------------------------------------------------------------- */

/* Owns a flagtext_set whose masks have type T, an integer or enum of 8 to 64 bits. It moves, but is not copied.
 * Threads may share it. `options` are FLAGTEXT_PARSE_ flags, and for edit() FLAGTEXT_EDIT_ flags too. */
template <class T> class set : detail::any_set {
    using mask = detail::mask_type<T>;
    template <class E> friend const set<E> &set_of();
    friend class result<set>;
    set() = default;

  public:
    /* Builds a set from a table, which it copies. The set has T's FLAGTEXT_DEF_WIDTH, unless the flags give a
     * narrower one. A wider one, or a row that does not fit, is FLAGTEXT_ERR_DEFINITION. */
    static result<set> make(const flagtext_def &def) {
        set made;
        const flagtext_error failure = detail::build(made, def, mask::width);
        return made.get() ? result<set>(std::move(made)) : failure;
    }
    static result<set> make(const char *noun, const std::vector<flagtext_entry> &rows, unsigned flags = 0) {
        return make({noun, rows.data(), rows.size(), flags, nullptr, nullptr});
    }

    /* The value of a list such as "water, overlay". Empty text is no error. Numbers need an option, and one
     * that T cannot hold is FLAGTEXT_ERR_BAD_NUMBER: `enum { A = 1, B = 2 }`, with no fixed type, ends at 3. */
    result<T> parse(std::string_view text, unsigned options = 0) const {
        const flagtext_options how = FLAGTEXT_OPTIONS(options);
        flagtext_error failure;
        uint64_t bits = 0;
        if (flagtext_parse_n(get(), text.data(), text.size(), &how, &bits, &failure) != FLAGTEXT_OK)
            return failure;
        return mask::checked(bits, 0, members);
    }

    /* The same for a range of strings, or {"water", "overlay"}. Each is one whole word, never split or trimmed,
     * so one with a NUL in it is an unknown word. */
    template <class Range = std::initializer_list<std::string_view>>
    result<T> parse_tags(Range &&words, unsigned options = 0) const {
        std::vector<std::string> copies;
        for (const auto &word : words)
            copies.emplace_back(word); // NOLINT(performance-*): a range need not know its size
        flagtext_error failure;
        const uint64_t bits = detail::parse_tags(get(), copies, options, failure);
        return failure.status == FLAGTEXT_OK ? mask::checked(bits, 0, members) : failure;
    }

    /* The value after an edit such as "+water -overlay". Bits that the edit does not mention are kept. */
    result<T> edit(T value, std::string_view text, unsigned options = 0) const {
        const flagtext_options how = FLAGTEXT_OPTIONS(options);
        flagtext_error failure;
        flagtext_edit change;
        if (flagtext_parse_edit(get(), text.data(), text.size(), &how, &change, &failure) != FLAGTEXT_OK)
            return failure;
        return mask::checked(flagtext_apply(change, FLAGTEXT_BITS(value)), FLAGTEXT_BITS(value), members);
    }

    /* A value's names: "Water Overlay", or "" for 0 unless that has a name. Bits with no name come last as a 0x
     * number, which parse() takes back only with FLAGTEXT_PARSE_ANY_BITS. */
    std::string format(T value, const char *separator = nullptr,
                       flagtext_style style = FLAGTEXT_FORMAT_DEFAULT) const {
        std::string text(flagtext_format_with(get(), FLAGTEXT_BITS(value), separator, style, nullptr, 0), '\0');
        flagtext_format_with(get(), FLAGTEXT_BITS(value), separator, style, text.data(), text.size() + 1);
        return text;
    }

    /* The same words, the number too, as a string each: for a JSON array, and for parse_tags(). */
    std::vector<std::string> tags(T value, flagtext_style style = FLAGTEXT_FORMAT_DEFAULT) const {
        return detail::tags(get(), FLAGTEXT_BITS(value), style);
    }

    /* What a member's check box shows for a range of T: FLAGTEXT_ON, _MIXED, or _OFF, as for an empty range. */
    template <class Range = std::initializer_list<T>>
    flagtext_state state_of(const flagtext_member &member, Range &&values) const {
        bool on = false, off = false;
        for (const T value : values)
            (flagtext_holds(&member, FLAGTEXT_BITS(value)) ? on : off) = true;
        return on && off ? FLAGTEXT_MIXED : on ? FLAGTEXT_ON : FLAGTEXT_OFF;
    }

    /* The value after a click on the box of one of this set's members. Turning on the member of value 0 resets
     * every bit. Turning that off, or a choice, changes nothing. */
    [[nodiscard]] T with(T value, const flagtext_member &member, bool on) const {
        return mask::value(flagtext_apply(flagtext_edit_for(get(), &member, on), FLAGTEXT_BITS(value)));
    }

    /* The members in the order of the rows: `for (const flagtext_member &box : names)`. Each has a `name`, and
     * a `help` or NULL. For check boxes, skip those with an `alias_of`. Compare members by `index`. */
    std::vector<flagtext_member>::const_iterator begin() const noexcept {
        return members.begin();
    }
    std::vector<flagtext_member>::const_iterator end() const noexcept {
        return members.end();
    }

    /* The C set, for the rest of flagtext.h. This object still owns it. */
    const flagtext_set *get() const noexcept {
        return owned.get();
    }
};

/* ---- The set of an enum ---------------------------------------------------------------------------------- */

/* Specialise this to add what the compiler cannot list, or to change a default. Do it outside your namespaces,
 * and in the enum's own header: every file must see it before its first call. Each member is optional.
 *
 *     template <> struct flagtext::describe<Surface> {
 *         static constexpr const char *noun = "surface flag"; // for messages; default: the enum's own name
 *         static constexpr const char *prefix = "SURF_";      // taken off the enumerators, accepted in text
 *         static constexpr const char *separators = "|";      // besides white space; default: ",|;"
 *         static constexpr unsigned flags = 0;                // default: FLAGTEXT_DEF_IGNORE_CASE
 *         static constexpr bool choice = false;               // true for an enum that counts 0, 1, 2, 3
 *         static constexpr flagtext_entry rows[] = {FLAGTEXT_COMPOSITE("HINTS", "HINT SKIP"),
 *                                                   FLAGTEXT_ALIAS("SLIPPERY", "SLICK"),
 *                                                   FLAGTEXT_FLAG("SKY", SURF_SKY, "Draws the sky")};
 *     };
 *
 *   prefix   may list several, with spaces between. An enumerator loses the first that it has. Only the first
 *            of the list is accepted in text.
 *   choice   takes the enumerators from 0 to 127, as one group named after the noun: two names conflict, and a
 *            value prints as its one name. Others need a row: FLAGTEXT_CHOICE("Mode", "Far", 200). An enum with
 *            an enumerator of value 3 does not compile until `choice` is given, either way. One that counts
 *            only 0, 1, 2 looks like flags and does compile, so remember it there.
 *   rows     are named without the prefix, and follow the enumerators. One with an enumerator's name, by the
 *            set's rule for case, takes that one's place, and so can add help text. */
template <class E> struct describe {};

/* The set of any enum, a C header's too. It has the enumerator of value 0 and those of one bit, in the order of
 * the bits. One of several bits, or the second of two with one value, is unknown until `describe` has its row.
 *
 * It is built on first use, from any thread, and never destroyed, so static destructors may use it. If that
 * fails, as when two names differ only in case, this and the functions below throw or abort as value() does. */
template <class E> const set<E> &set_of();

/* The functions of set_of<E>(). `A | B` of an unscoped enum is an int: cast it back to the enum. */
template <class E> result<E> parse(std::string_view text, unsigned options = 0) {
    return set_of<E>().parse(text, options);
}
template <class E, class Range = std::initializer_list<std::string_view>>
result<E> parse_tags(Range &&words, unsigned options = 0) {
    return set_of<E>().parse_tags(words, options);
}
template <class E> result<E> edit(E value, std::string_view text, unsigned options = 0) {
    return set_of<E>().edit(value, text, options);
}
template <class E>
std::string format(E value, const char *separator = nullptr, flagtext_style style = FLAGTEXT_FORMAT_DEFAULT) {
    return set_of<E>().format(value, separator, style);
}
template <class E> std::vector<std::string> tags(E value, flagtext_style style = FLAGTEXT_FORMAT_DEFAULT) {
    return set_of<E>().tags(value, style);
}

/* ---- The rest is private --------------------------------------------------------------------------------- */

namespace detail {

inline void require_ok(const flagtext_error &failure) {
    if (failure.status == FLAGTEXT_OK)
        return;
#if defined(__cpp_exceptions) || defined(_CPPUNWIND)
    throw error(failure);
#else
    std::fprintf(stderr, "%s\n", failure.message);
    std::abort();
#endif
}

inline flagtext_error build(any_set &made, flagtext_def def, unsigned width) {
    flagtext_error failure{FLAGTEXT_ERR_DEFINITION, 0, 0, 0, nullptr, "The width is more than the type has."};
    const unsigned asked = def.flags / FLAGTEXT_DEF_WIDTH(1);
    def.flags |= asked ? 0 : FLAGTEXT_DEF_WIDTH(width);
    made.owned.reset(asked > width ? nullptr : flagtext_new(&def, &failure));
    for (size_t i = 0; i < flagtext_count(made.owned.get()); i++)
        made.members.push_back(*flagtext_member_at(made.owned.get(), i));
    return failure;
}

/* C would read a tag only up to a NUL, so "-", which no set knows, stands in for such a tag. */
inline uint64_t parse_tags(const flagtext_set *names, const std::vector<std::string> &words, unsigned options,
                           flagtext_error &failure) {
    std::vector<const char *> list(words.size());
    for (size_t i = 0; i < words.size(); i++)
        list[i] = words[i].find('\0') == std::string::npos ? words[i].c_str() : "-";
    const flagtext_options how = FLAGTEXT_OPTIONS(options);
    uint64_t mask = 0;
    const auto status = flagtext_parse_tags(names, list.data(), list.size(), &how, &mask, &failure);
    if (const size_t i = failure.index; status == FLAGTEXT_ERR_UNKNOWN_WORD && list[i] != words[i].c_str()) {
        flagtext_find(names, words[i].data(), words[i].size(), &failure);
        failure.index = i;
    }
    return mask;
}

inline std::vector<std::string> tags(const flagtext_set *names, uint64_t mask, flagtext_style style) {
    const char *list[64];
    uint64_t rest = 0;
    std::vector<std::string> words(list, list + flagtext_to_tags(names, mask, style, list, 64, &rest));
    if (rest) {
        char number[sizeof "0x" + 16];
        std::snprintf(number, sizeof number, "0x%" PRIx64, rest);
        std::string &word = words.emplace_back(number);
        while (flagtext_find(names, word.data(), word.size(), nullptr)) /* QUOTES allows such a name */
            word.insert(word.begin() + 2, '0');
    }
    return words;
}

/* The name that ends a signature's last template argument, or "" for a number, a cast or an unnamed type.
 *     GCC     f() [with E = Layer; E V = Layer::Water]     (Layer)4
 *     Clang   f() [E = Layer, V = Layer::Water]            (Layer)4
 *     MSVC    f<enum Layer,Layer::Water>(void)             (enum Layer)0x4 */
template <size_t Size> constexpr std::string_view last_name(const char (&text)[Size]) {
    size_t end = Size - 1;
    while (end > 0 && text[end] != ']' && text[end] != '>')
        end--;
    for (size_t at = end; at > 0 && text[at - 1] != ')' && text[at - 1] != '>'; at--)
        if (text[at - 1] == ':' || text[at - 1] == ' ' || text[at - 1] == ',' || text[at - 1] == '<')
            return {text + at, text[at] >= '-' && text[at] <= '9' ? 0 : end - at}; /* a minus or a digit */
    return {};
}

/* Defines name<D> as `given` where that compiles, and else as `otherwise`. */
#define FLAGTEXT_OPTIONAL_(type, name, given, otherwise)                                                       \
    template <class D, class = void> inline constexpr type name = otherwise;                                   \
    template <class D> inline constexpr type name<D, std::void_t<decltype(given)>> = given
FLAGTEXT_OPTIONAL_(const char *, noun_of, D::noun, nullptr);
FLAGTEXT_OPTIONAL_(const char *, prefix_of, D::prefix, nullptr);
FLAGTEXT_OPTIONAL_(const char *, separators_of, D::separators, nullptr);
FLAGTEXT_OPTIONAL_(unsigned, flags_of, D::flags, FLAGTEXT_DEF_IGNORE_CASE);
FLAGTEXT_OPTIONAL_(int, choice_of, D::choice, -1);
FLAGTEXT_OPTIONAL_(const flagtext_entry *, rows_of, std::data(D::rows), nullptr);
FLAGTEXT_OPTIONAL_(size_t, count_of, std::size(D::rows), 0);
FLAGTEXT_OPTIONAL_(bool, has_fixed_type, (void(D{typename mask_type<D>::raw()}), true), false);

#if defined(__GNUC__) || defined(__clang__)
#define FLAGTEXT_SIGNATURE_ __PRETTY_FUNCTION__
#else
#define FLAGTEXT_SIGNATURE_ __FUNCSIG__
#endif
template <class E> constexpr auto type_name() {
    return last_name(FLAGTEXT_SIGNATURE_);
}

/* The enumerator of a value, or "". Looking a name up in E makes Clang instantiate an enum of a class template.
 * Past the range of an enum with no fixed type, a compiler may refuse V, and so take the second overload. */
template <class E, uint64_t Bits, size_t = count_of<E>, E V = mask_type<E>::value(Bits)>
constexpr auto name_at(int) {
    return last_name(FLAGTEXT_SIGNATURE_);
}
template <class E, uint64_t Bits> constexpr auto name_at(long) {
    return std::string_view();
}

template <class T> struct mask_type {
    using raw = typename std::conditional_t<std::is_enum_v<T>, std::underlying_type<T>, std::decay<T>>::type;
    static_assert(std::is_integral_v<raw> && !std::is_same_v<raw, bool> && sizeof(T) <= 8 &&
                      !std::is_const_v<T>,
                  "flagtext: a mask is an integer or enum of 8 to 64 bits, without const");
    static constexpr unsigned width = 8 * sizeof(T);

    static constexpr T value(uint64_t mask) {
#ifdef __clang__ /* which, from 16 on, refuses a constant static_cast past an enum's range */
        return __builtin_bit_cast(T, static_cast<raw>(mask));
#else
        return static_cast<T>(static_cast<raw>(mask));
#endif
    }
    static uint64_t without_sign(uint64_t mask) {
        return std::is_signed_v<raw> && mask >> (width - 1) ? mask ^ (UINT64_MAX >> (64 - width)) : mask;
    }
    template <size_t... N> static constexpr uint64_t all_ones(std::index_sequence<N...>) {
        return ((name_at<T, (UINT64_MAX >> (63 - N))>(0).empty() ? 0 : UINT64_MAX >> (63 - N)) | ...);
    }

    /* An enum with no fixed type is only as wide as its enumerators, and a value past that is undefined. No
     * compiler tells that width, so go by the members, the value before, and enumerators such as 0x7FFFFFFF. */
    static result<T> checked(uint64_t mask, [[maybe_unused]] uint64_t before,
                             [[maybe_unused]] const std::vector<flagtext_member> &members) {
        if constexpr (!has_fixed_type<T>) {
            constexpr uint64_t ones = all_ones(std::make_index_sequence<width - std::is_signed_v<raw>>());
            uint64_t room = ones | without_sign(before);
            for (const flagtext_member &member : members)
                room |= without_sign(member.scope);
            if ((without_sign(mask) & ~room) > room) /* it has a bit above room's highest */
                return flagtext_error{FLAGTEXT_ERR_BAD_NUMBER,       0, 0, 0, nullptr,
                                      "A number overflows the enum."};
        }
        return value(mask);
    }
};

enum class probe { found = 1 };
static_assert(name_at<probe, 1>(0) == "found" && name_at<probe, 2>(0).empty() && type_name<probe>() == "probe",
              "flagtext: this compiler does not give the names of enumerators");

constexpr uint64_t nth_value(bool choice, size_t n) {
    return choice || n == 0 ? n : uint64_t{1} << (n - 1);
}

inline std::string_view without_prefix(std::string_view name, std::string_view prefixes) {
    for (size_t at = 0; at < prefixes.size(); at++) {
        const std::string_view prefix = prefixes.substr(at, prefixes.find(' ', at) - at);
        if (!prefix.empty() && prefix.size() < name.size() && name.substr(0, prefix.size()) == prefix)
            return name.substr(prefix.size());
        at += prefix.size();
    }
    return name;
}

inline bool same_name(const char *a, const char *b, bool ignore_case) {
    const auto fold = [=](char c) { return ignore_case && c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c; };
    for (size_t i = 0; a && fold(a[i]) == fold(b[i]); i++)
        if (!a[i])
            return true;
    return false;
}

/* Builds the set from the definition that `describe` gave, and the name, or "", of each nth_value(). */
inline void build_enum(any_set &made, unsigned width, const flagtext_def &def, std::string_view type,
                       bool choice, const std::string_view *found, size_t count) {
    const std::string_view prefixes = def.prefix ? def.prefix : "";
    const std::string noun(def.noun ? def.noun : type.empty() ? "flag" : type);
    const std::string prefix(prefixes.substr(0, prefixes.find(' ')));
    std::vector<std::string> names(count);
    std::vector<flagtext_entry> rows, extra(def.entries, def.entries + def.count);
    for (size_t i = 0; i < count; i++) {
        if ((names[i] = without_prefix(found[i], prefixes)).empty())
            continue;
        flagtext_entry row = FLAGTEXT_VALUE(names[i].c_str(), nth_value(choice, i));
        auto own = extra.begin();
        while (own != extra.end() && !same_name(own->name, row.name, def.flags & FLAGTEXT_DEF_IGNORE_CASE))
            ++own;
        if (own != extra.end()) {
            row = *own;
            extra.erase(own);
        }
        row.group = choice && !row.group ? noun.c_str() : row.group;
        rows.push_back(row);
    }
    rows.insert(rows.end(), extra.begin(), extra.end());
    const flagtext_def whole{noun.c_str(), rows.data(), rows.size(), def.flags, prefix.c_str(), def.separators};
    require_ok(build(made, whole, width));
}

template <class E, class D = describe<E>, size_t... N> void reflect(any_set &made, std::index_sequence<N...>) {
    constexpr bool choice = choice_of<D> == 1;
    static constexpr std::string_view type = type_name<E>(), found[] = {name_at<E, nth_value(choice, N)>(0)...};
    static_assert(choice_of<D> != -1 || name_at<E, 3>(0).empty(),
                  "flagtext: this enum has an enumerator of value 3, so it may count rather than hold flags. "
                  "Give flagtext::describe<E> a `static constexpr bool choice`: true if it counts, else false");
    static_assert(count_of<D> != 0 || (!found[N].empty() || ...),
                  "flagtext: this enum has no enumerator of 0 or one bit. Give flagtext::describe<E> `rows`");
    const flagtext_def def{noun_of<D>, rows_of<D>, count_of<D>, flags_of<D>, prefix_of<D>, separators_of<D>};
    build_enum(made, mask_type<E>::width, def, type, choice, found, sizeof...(N));
}
} // namespace detail

template <class E> const set<E> &set_of() {
    static_assert(std::is_enum_v<E>, "flagtext: this needs an enum. Cast an int such as A | B to its enum");
    constexpr size_t count = detail::choice_of<describe<E>> == 1 ? 128 : 8 * sizeof(E) + 1;
    static const set<E> *const kept = [] {
        set<E> made;
        detail::reflect<E>(made, std::make_index_sequence<count>());
        return new set<E>(std::move(made));
    }();
    return *kept;
}

} // namespace flagtext

#endif
