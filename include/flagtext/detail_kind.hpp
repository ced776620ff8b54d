/* Private to flagtext.hpp: what an enum says of itself, and so whether it holds flags or is a plain enum. All
 * of this runs at compile time. D is always the enum's `describe`. SPDX-License-Identifier: MIT */
#ifndef FLAGTEXT_DETAIL_KIND_HPP
#define FLAGTEXT_DETAIL_KIND_HPP

#include "detail_enum.hpp"

/* A line declares a function that only a search of the enum's namespace finds. It must not look at `describe`,
 * which may be specialised below it. */
#define FLAGTEXT_SAY_(kind, other, ...)                                                                        \
    extern "C++" template <class FlagtextAsker>                                                                \
    void flagtext_is_(__VA_ARGS__ *, ::flagtext::detail::lookup::kind *, FlagtextAsker);                       \
    static_assert(::std::is_enum_v<__VA_ARGS__>, "flagtext: " #__VA_ARGS__ " is no enum");                     \
    static_assert(!::std::is_enum_v<__VA_ARGS__> ||                                                            \
                      ::flagtext::detail::lookup::says<__VA_ARGS__, ::flagtext::detail::lookup::kind,          \
                                                       ::flagtext::detail::lookup::kind>,                      \
                  "flagtext: this line must stand in the namespace of " #__VA_ARGS__);                         \
    static_assert(!::flagtext::detail::lookup::says<__VA_ARGS__, ::flagtext::detail::lookup::other,            \
                                                    ::flagtext::detail::lookup::kind>,                         \
                  "flagtext: " #__VA_ARGS__ " has both FLAGTEXT_IS_FLAGS and FLAGTEXT_IS_PLAIN. Keep one")

#define FLAGTEXT_BOTH_LINES_                                                                                   \
    "In its namespace, add `FLAGTEXT_IS_FLAGS(YourEnum);` or, if it has one value at a time, "                 \
    "`FLAGTEXT_IS_PLAIN(YourEnum);`"

namespace flagtext::detail {

/* ---- What `describe` has */

/* `last` as a number. A negative one is as none. */
template <class T> constexpr uint64_t unless_negative(T last) {
    return FLAGTEXT_BITS(last) & mask_type<T>::sign ? 0 : FLAGTEXT_BITS(last);
}

FLAGTEXT_OPTIONAL_(const char *, noun_of, D::noun, nullptr);
FLAGTEXT_OPTIONAL_(const char *, prefix_of, D::prefix, nullptr);
FLAGTEXT_OPTIONAL_(const char *, separators_of, D::separators, nullptr);
FLAGTEXT_OPTIONAL_(unsigned, flags_of, D::flags, 0);
FLAGTEXT_OPTIONAL_(bool, has_flags, (void(D::flags), true), false);
FLAGTEXT_OPTIONAL_(int, choice_of, D::choice, -1);
FLAGTEXT_OPTIONAL_(uint64_t, last_of, unless_negative(D::last), 0);
FLAGTEXT_OPTIONAL_(const flagtext_entry *, rows_of, std::data(D::rows), nullptr);
FLAGTEXT_OPTIONAL_(size_t, count_of, std::size(D::rows), 0);

template <class D> constexpr uint64_t last_to_ask() {
    static_assert(last_of<D> <= 1023, "flagtext: `last` is at most 1023. Give higher enumerators `rows` in "
                                      "flagtext::describe, or list the enum's names with FLAGTEXT_ENUM");
    return last_of<D> > usual_last && last_of<D> <= 1023 ? last_of<D> : usual_last;
}

template <class E, class D> inline constexpr const auto &seen = enumerators<E, last_to_ask<D>()>;

/* ---- What stands in the enum's namespace. The declarations here hide all others from an ordinary search. */

namespace lookup {
struct flags;
struct plain;
void flagtext_is_() = delete;

/* The compiler keeps an answer, and a line asks before the other may have been read. So each has its Asker. */
template <class E, class Kind, class Asker, class = void> inline constexpr bool says = false;
template <class E, class Kind, class Asker>
inline constexpr bool says<E, Kind, Asker,
                           decltype(flagtext_is_(static_cast<E *>(nullptr), static_cast<Kind *>(nullptr),
                                                 static_cast<Asker *>(nullptr)))> = true;

/* An operator that an E reaches through a conversion, which is some other type's, ties with this one. */
struct anything {
    template <class T> anything(T);
};
void operator|(anything, anything) = delete;
FLAGTEXT_OPTIONAL_(bool, has_or, (std::is_void_v<decltype(void(operator|(D(), D())))>), false);

/* A `stranger` is an enum like E that no operator can know. It comes as a `visitor`, so that E's namespace is
 * searched. */
template <class E> struct visitor {
    enum class scoped : raw_type<E> {};
    enum unscoped : raw_type<E> {};
    using stranger = std::conditional_t<std::is_convertible_v<E, int>, unscoped, scoped>;
    operator stranger() const;
};
template <class, class> void operator|(anything, flags &) = delete; /* so that a < may follow the name */
#define FLAGTEXT_CALLS_(name, ...)                                                                             \
    FLAGTEXT_OPTIONAL_(bool, name, (std::is_void_v<decltype(void(__VA_ARGS__))>), false)
FLAGTEXT_CALLS_(takes_strangers, operator|<typename D::stranger>(D(), D()));

/* For `template <class A, class B> A operator|(A, B)`. Alone, the first would also find an operator whose right
 * side converts from an enum, and the second one whose second parameter is an enable_if. */
FLAGTEXT_CALLS_(deduces_a_stranger, operator|<typename D::stranger>(D(), typename D::stranger()));
FLAGTEXT_CALLS_(takes_two_types, operator|<typename D::stranger, typename D::stranger>(D(), D()));
#undef FLAGTEXT_CALLS_

template <class V>
inline constexpr bool or_takes_any = takes_strangers<V> || (deduces_a_stranger<V> && takes_two_types<V>);
} // namespace lookup

/* ---- What looks like flags. That is only ever a reason to refuse. */

/* An enumerator that is neither 0 nor a single bit. */
constexpr bool is_combination(uint64_t value) {
    return (value & (value - 1)) != 0;
}

/* Single bits, and combinations of two or more of them, as in {1, 2, 4, 6}; all ones, such as -1 or 0x7f, may
 * be among them. But most enums that have a 3 just count, and so do {0, 1} and {0, 1, 2}, with or without a -1.
 */
constexpr bool look_like_flags(const uint64_t *values, size_t count, uint64_t minus_one) {
    uint64_t bits = 0, combined = 0, others = 0;
    bool zero = false;
    for (size_t i = 0; i < count; i++) {
        const uint64_t value = values[i];
        if (value == 3)
            return false;
        zero |= value == 0;
        others |= value == minus_one ? 0 : value;
        if (!is_combination(value))
            bits |= value;
        else if (value & (value + 1)) /* it is not all ones */
            combined |= value;
    }
    return !(zero && (others == 1 || others == 3)) && !(combined & ~bits);
}

/* Whether a row's `of` has several names, as a COMPOSITE's does, and not an ALIAS's. */
constexpr bool has_several_names(std::string_view of, unsigned flags, std::string_view separators) {
    size_t names = 0;
    bool in_name = false, in_quotes = false;
    for (const char c : of) {
        in_quotes ^= c == '"' && flags & FLAGTEXT_DEF_QUOTES;
        if (c == ' ' && flags & FLAGTEXT_DEF_SPACES)
            continue;
        const bool is_gap = !in_quotes && ((c > 0 && c <= ' ') || separators.find(c) != separators.npos);
        names += !is_gap && (!in_name || flags & FLAGTEXT_DEF_LETTERS);
        in_name = !is_gap;
    }
    return names > 1;
}

/* The rows that a plain enum cannot have. */
constexpr bool has_row_of_flags(const flagtext_entry *rows, size_t count, unsigned flags,
                                const char *separators) {
    for (size_t i = 0; i < count; i++)
        if (rows[i].source == FLAGTEXT_EVERY_BIT || rows[i].source == FLAGTEXT_CLEARED_BIT ||
            (rows[i].of &&
             (rows[i].value || has_several_names(rows[i].of, flags, separators ? separators : ",|;"))))
            return true;
    return false;
}

/* ---- The answer */

enum class kind {
    flags,
    plain,
    flags_by_operator, /* it does not say, but has an operator| */
    plain_by_default,  /* it does not say, and nothing suggests flags */
    in_doubt           /* it does not say, and may hold flags */
};

template <class E, class D> constexpr kind kind_of() {
    constexpr bool said_flags = lookup::says<E, lookup::flags, void>;
    constexpr bool said_plain = lookup::says<E, lookup::plain, void>;
    constexpr bool described_plain = choice_of<D> == 1 || flags_of<D> & FLAGTEXT_DEF_ENUM;
    static_assert(!(said_flags && described_plain) && !(said_plain && choice_of<D> == 0),
                  "flagtext: this enum's FLAGTEXT_IS_ line disagrees with `choice` or FLAGTEXT_DEF_ENUM in its "
                  "flagtext::describe. Keep one");
    if constexpr (said_flags || choice_of<D> == 0)
        return kind::flags;
    else if constexpr (said_plain || described_plain)
        return kind::plain;
    else if constexpr (lookup::has_or<E>)
        return kind::flags_by_operator;
    else
        return look_like_flags(seen<E, D>.values, seen<E, D>.count, mask_type<E>::field) ||
                       has_row_of_flags(rows_of<D>, count_of<D>, flags_of<D>, separators_of<D>)
                   ? kind::in_doubt
                   : kind::plain_by_default;
}

/* Apart from kind_of(), so that name() and find() never try an operator on another type: its body may refuse
 * that. */
template <class E, kind Kind> constexpr bool must_say() {
    if constexpr (Kind == kind::flags_by_operator)
        return lookup::or_takes_any<lookup::visitor<E>>;
    else
        return Kind == kind::in_doubt;
}

} // namespace flagtext::detail

#endif
