/* flagtext for C++17: an enum's names, with nothing typed twice. SPDX-License-Identifier: MIT
 *
 *     #include <flagtext/flagtext.hpp>
 *
 *     enum class Layer : std::uint32_t { Terrain = 1, Water = 2, Overlay = 1u << 31 };
 *     FLAGTEXT_IS_FLAGS(Layer);
 *
 *     Layer layers = flagtext::parse<Layer>("water, overlay").value();
 *     std::string text = flagtext::format(layers);     // "Water Overlay"
 *     auto typo = flagtext::parse<Layer>("terain");
 *     if (!typo)
 *         std::puts(typo.error().message);             // Unknown Layer "terain"! Did you mean "Terrain"?
 *
 *     enum class Side { Left, Center, Right };
 *
 *     Side side = flagtext::parse<Side>("center").value();
 *     std::string word = flagtext::format(side);       // "Center"
 *
 * Link with the C library: -lflagtext, or flagtext.c compiled as C. flagtext.h has the syntax, the rows and the
 * options. Here, `describe` adds aliases, composites and help text to an enum, set_of() gives its check boxes,
 * and set::from_labels() and set::make() serve names that are in no enum.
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

#include "detail_rows.hpp"

#include <cstdlib>
#include <stdexcept>
#include <tuple>

namespace flagtext {

template <class T> class set;

namespace detail { /* private, and defined at the end */
inline void require_ok(const flagtext_error &);
template <class E> const set<E> &names_of();
template <class E> const set<E> &set_for_text();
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

/* A flagtext_set whose masks have type T, an integer or enum of 8 to 64 bits. Copies share one set, and so may
 * threads. `options` are FLAGTEXT_PARSE_ flags, and for edit() FLAGTEXT_EDIT_ flags too. */
template <class T> class set {
    using mask = detail::mask_type<T>;

  public:
    /* A set with no names. */
    set() = default;

    /* Builds a set from a table, which it copies. The set has T's FLAGTEXT_DEF_WIDTH, unless the flags give a
     * narrower one. A wider one, or a row that does not fit, is FLAGTEXT_ERR_DEFINITION. */
    static result<set> make(const flagtext_def &def) {
        flagtext_error failure;
        set made(detail::build(flagtext_new, def, mask::width, failure));
        return made.get() ? result<set>(std::move(made)) : failure;
    }
    static result<set> make(const char *noun, const std::vector<flagtext_entry> &rows, unsigned flags = 0) {
        return make({noun, rows.data(), rows.size(), flags, nullptr, nullptr});
    }

    /* The same from any range of your own rows, such as a config file's, with FLAGTEXT_DEF_LABELS and _LENIENT.
     * `name` and `value` point to members or are functions of a row. A member's `index` is its row's place.
     *
     *     set<int>::from_labels("surface flag", config.flags, &FlagConfig::name, &FlagConfig::value) */
    template <class Range, class Name, class Value>
    static result<set> from_labels(const char *noun, const Range &rows, Name name, Value value,
                                   unsigned flags = 0) {
        std::vector<std::string> labels;
        std::vector<flagtext_entry> table;
        for (const auto &row : rows) {
            const auto number = std::apply(value, std::tie(row));
            constexpr bool narrower = detail::mask_type<std::decay_t<decltype(number)>>::width < mask::width;
            const bool drop_sign = narrower && !(flags & FLAGTEXT_DEF_ENUM); /* an int's top bit is one flag */
            labels.push_back(detail::label(std::apply(name, std::tie(row))));
            table.push_back(
                FLAGTEXT_VALUE(nullptr, drop_sign ? FLAGTEXT_BITS(number) : static_cast<uint64_t>(number)));
        }
        for (size_t i = 0; i < table.size(); i++)
            table[i].name = labels[i].c_str();
        return make(noun, table, flags | FLAGTEXT_DEF_LABELS | FLAGTEXT_DEF_LENIENT);
    }

    /* The value of a list such as "water, overlay". Empty text is no flags, and an error for a plain enum.
     * Numbers need an option, and one that T cannot hold is FLAGTEXT_ERR_BAD_NUMBER: `enum { A = 1, B = 2 }`,
     * with no fixed type, ends at 3. */
    result<T> parse(std::string_view text, unsigned options = 0) const {
        flagtext_error failure;
        const uint64_t bits = detail::parse(get(), shared_.get(), text, options, failure);
        return failure.status == FLAGTEXT_OK ? checked(bits, 0) : failure;
    }

    /* The same for a range of strings, or {"water", "overlay"}. Each is one whole word, never split or trimmed,
     * so one with a NUL in it is an unknown word. */
    template <class Range = std::initializer_list<std::string_view>>
    result<T> parse_tags(Range &&words, unsigned options = 0) const {
        std::vector<std::string> copies;
        for (const auto &word : words)
            copies.emplace_back(word); // NOLINT(performance-*): a range need not know its size
        flagtext_error failure;
        const uint64_t bits = detail::parse_tags(get(), shared_.get(), copies, options, failure);
        return failure.status == FLAGTEXT_OK ? checked(bits, 0) : failure;
    }

    /* The value of one whole word, which is never split and never a number. */
    result<T> find(std::string_view word) const {
        flagtext_error failure;
        const flagtext_member *member = detail::find(get(), word, failure);
        return member ? result<T>(mask::value(member->value)) : failure;
    }

    /* The member that has just this value, or nullptr. */
    const flagtext_member *find_value(T value) const {
        const flagtext_member *member = flagtext_find_value(get(), FLAGTEXT_BITS(value));
        return member && member->value == FLAGTEXT_BITS(value) ? begin() + member->index : nullptr;
    }

    /* The value after an edit such as "+water -overlay". Bits that the edit does not mention are kept. */
    result<T> edit(T value, std::string_view text, unsigned options = 0) const {
        const flagtext_options how = FLAGTEXT_OPTIONS(options);
        flagtext_error failure;
        flagtext_edit change;
        if (flagtext_parse_edit(get(), text.data(), text.size(), &how, &change, &failure) != FLAGTEXT_OK)
            return failure;
        return checked(flagtext_apply(change, FLAGTEXT_BITS(value)), FLAGTEXT_BITS(value));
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
        return detail::tags(get(), shared_ ? shared_->flags : 0, FLAGTEXT_BITS(value), style);
    }

    /* The single flags and the choices that are on, to show to people. It has no number, combination or name of
     * the empty mask, so store a value with format() or tags(). */
    std::vector<std::string> names(T value) const {
        return detail::single_names(get(), FLAGTEXT_BITS(value));
    }

    /* What a member's check box shows for a range of T: FLAGTEXT_ON, _MIXED, or _OFF, as for an empty range. */
    template <class Range = std::initializer_list<T>>
    flagtext_state state_of(const flagtext_member &member, Range &&values) const {
        bool on = false, off = false;
        for (const T value : values)
            (flagtext_holds(&member, FLAGTEXT_BITS(value)) ? on : off) = true;
        return on && off ? FLAGTEXT_MIXED : on ? FLAGTEXT_ON : FLAGTEXT_OFF;
    }

    /* The value after a click on the box of one of this set's members. Turning on the name of the empty mask
     * turns every flag off. Turning that off, or a choice, changes nothing. */
    [[nodiscard]] T with(T value, const flagtext_member &member, bool on) const {
        return mask::value(flagtext_apply(flagtext_edit_for(get(), &member, on), FLAGTEXT_BITS(value)));
    }

    /* The members in the order of the rows: `for (const flagtext_member &box : names)`. Each has a `name`, and
     * a `help` or NULL. For check boxes, skip those with an `alias_of`. Compare members by `index`. */
    const flagtext_member *begin() const noexcept {
        return shared_ ? shared_->members : nullptr;
    }
    const flagtext_member *end() const noexcept {
        return shared_ ? shared_->members + flagtext_count(get()) : nullptr;
    }

    /* The C set, for the rest of flagtext.h. It lives as long as any copy of this object. */
    const flagtext_set *get() const noexcept {
        return shared_ ? shared_->set : detail::empty_set<mask::width>();
    }

  private:
    std::shared_ptr<detail::contents> shared_;

    template <class E> friend const set<E> &detail::names_of();
    explicit set(std::shared_ptr<detail::contents> &&made) : shared_(std::move(made)) {
    }

    /* An enum with no fixed type is only as wide as its enumerators, and a value past that is undefined. Few
     * compilers tell that width, so go by the enumerators, the rows and the value before. */
    result<T> checked(uint64_t bits, [[maybe_unused]] uint64_t before) const {
        if constexpr (!detail::has_fixed_type<T>) {
            constexpr uint64_t seen = detail::room_in<T>();
            uint64_t room = seen | mask::without_sign(before);
            for (const flagtext_member &member : *this)
                room |= mask::without_sign(member.kind == FLAGTEXT_KIND_CHOICE ? member.value : member.scope);
            if ((mask::without_sign(bits) & ~room) > room) /* it has a bit above room's highest */
                return flagtext_error{FLAGTEXT_ERR_BAD_NUMBER,       0, 0, 0, nullptr,
                                      "A number overflows the enum."};
        }
        return mask::value(bits);
    }
};

/* ---- The set of an enum ---------------------------------------------------------------------------------- */

/* An enum holds flags, or is a plain enum, which has one value at a time. One of these lines says which:
 *
 *     namespace map {
 *     enum class Layer { Terrain = 1, Water = 2 };
 *     FLAGTEXT_IS_FLAGS(Layer);
 *
 *     struct Node { enum class Lock { Inherited = 1, Locked = 2, Unlocked = 4 }; };
 *     FLAGTEXT_IS_PLAIN(Node::Lock);
 *     }
 *
 * It stands in the enum's namespace, and in its header or one that wraps it: every file must see it. It defines
 * no operator. An operator| of the enum's own says "flags" as well.
 *
 * An enum that does not say is a plain enum. But if it looks like flags, as {1, 2, 4} does, or has an operator|
 * that takes any enum at all, then only name() and find() compile until it says. */
#define FLAGTEXT_IS_FLAGS(...) FLAGTEXT_SAY_(flags, plain, __VA_ARGS__)
#define FLAGTEXT_IS_PLAIN(...) FLAGTEXT_SAY_(plain, flags, __VA_ARGS__)

/* Specialise this to add what the compiler cannot list, or to change a default. Do it outside your namespaces,
 * and in the enum's own header: every file must see it before its first call. Each member is optional.
 *
 *     template <> struct flagtext::describe<Surface> {
 *         static constexpr const char *noun = "surface flag"; // for messages; default: the enum's own name
 *         static constexpr const char *prefix = "SURF_";      // taken off the enumerators, accepted in text
 *         static constexpr const char *separators = "|";      // besides white space; default: ",|;"
 *         static constexpr unsigned flags = 0;                // default: see below
 *         static constexpr bool choice = false;               // it holds flags; true for a plain enum
 *         static constexpr auto last = 348;                   // see enumerators up to this; default: 255
 *         static constexpr flagtext_entry rows[] = {FLAGTEXT_COMPOSITE("HINTS", "HINT SKIP"),
 *                                                   FLAGTEXT_ALIAS("SLIPPERY", "SLICK"),
 *                                                   FLAGTEXT_FLAG("SKY", SURF_SKY, "Draws the sky")};
 *     };
 *
 *   prefix   may list several, with spaces between. An enumerator loses the first that it has, unless that
 *            leaves a number or another's name. Its own spelling parses too.
 *   flags    are FLAGTEXT_DEF_IGNORE_CASE by default, or 0 if two names differ only in case.
 *   choice   says what the enum is, in place of a FLAGTEXT_IS_ line.
 *   last     is an enumerator or a number, up to 1,023: enough for key codes and HTTP's statuses.
 *   rows     are named without the prefix, and follow the enumerators. One with an enumerator's name, by the
 *            set's rule for case, replaces that one, and so can add help text. */
template <class E> struct describe {};

/* The set of any enum that says what it is, a C header's too. It has the enumerators from -128 to 255, or to
 * `last`, and those of one bit. Any other, and a second name for one value, needs a row in `describe`. Among
 * flags, an enumerator of several bits parses, but is printed only if a row or a bit with no other name calls
 * for it.
 *
 * It is built on first use, from any thread, and never destroyed, so static destructors may use it. If the rows
 * of `describe` are wrong, this and the functions below throw or abort as value() does. */
template <class E> const set<E> &set_of() {
    if constexpr (std::is_enum_v<E>)
        static_assert(detail::facts_of<E, describe<E>>.kind != detail::kind::plain_by_default,
                      "flagtext: edit() and set_of() can change a value, which adds to flags but replaces a "
                      "plain enum. So the enum must say what it is. " FLAGTEXT_BOTH_LINES_);
    return detail::set_for_text<E>();
}

/* Exactly one enumerator, of any enum, whatever it is. A value with no name gives "". */
template <class E> std::string_view name(E value) {
    const flagtext_member *member = detail::names_of<E>().find_value(value);
    return member ? member->name : "";
}
template <class E> result<E> find(std::string_view word) {
    return detail::names_of<E>().find(word);
}

/* The functions of set_of<E>(). Only edit() needs a plain enum to say that it is one. `A | B` of an unscoped
 * enum is an int: cast it back to the enum. */
template <class E> result<E> parse(std::string_view text, unsigned options = 0) {
    return detail::set_for_text<E>().parse(text, options);
}
template <class E, class Range = std::initializer_list<std::string_view>>
result<E> parse_tags(Range &&words, unsigned options = 0) {
    return detail::set_for_text<E>().parse_tags(words, options);
}
template <class E> result<E> edit(E value, std::string_view text, unsigned options = 0) {
    return set_of<E>().edit(value, text, options);
}
template <class E>
std::string format(E value, const char *separator = nullptr, flagtext_style style = FLAGTEXT_FORMAT_DEFAULT) {
    return detail::set_for_text<E>().format(value, separator, style);
}
template <class E> std::vector<std::string> tags(E value, flagtext_style style = FLAGTEXT_FORMAT_DEFAULT) {
    return detail::set_for_text<E>().tags(value, style);
}
template <class E> std::vector<std::string> names(E value) {
    return detail::set_for_text<E>().names(value);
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

FLAGTEXT_RARE_ inline std::shared_ptr<contents> build_enum(const enum_facts &facts) {
    flagtext_error failure;
    auto made = enum_table(facts).build_set(failure);
    require_ok(failure);
    return made;
}

template <class E> const set<E> &names_of() {
    static_assert(std::is_enum_v<E>, "flagtext: this needs an enum. Cast an int such as A | B to its enum");
    static_assert(seen<E, describe<E>>.count != 0 || count_of<describe<E>> != 0,
                  "flagtext: this enum has no enumerator from -128 to 255 or of one bit. "
                  "Give flagtext::describe<E> `last` or `rows`");
    static const set<E> *const kept = new set<E>(build_enum(facts_of<E, describe<E>>));
    return *kept;
}

/* For text, which means one thing for flags and another for a plain enum. */
template <class E> const set<E> &set_for_text() {
    if constexpr (std::is_enum_v<E>)
        static_assert(!must_say<E, facts_of<E, describe<E>>.kind>(),
                      "flagtext: this enum may hold flags, and must say whether it does. " FLAGTEXT_BOTH_LINES_
                      ". For just one enumerator, flagtext::name and flagtext::find need neither");
    return names_of<E>();
}

} // namespace detail
} // namespace flagtext

#endif
