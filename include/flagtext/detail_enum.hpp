/* Private to flagtext.hpp: an enum's names, from the compiler. All of this runs at compile time.
 * SPDX-License-Identifier: MIT */
#ifndef FLAGTEXT_DETAIL_ENUM_HPP
#define FLAGTEXT_DETAIL_ENUM_HPP

#include "flagtext.h"

#include <string_view>
#include <type_traits>
#include <utility>

#if defined(__GNUC__) || defined(__clang__)
#define FLAGTEXT_SIGNATURE_ __PRETTY_FUNCTION__
#else
#define FLAGTEXT_SIGNATURE_ __FUNCSIG__
#endif

/* More compilers take a bit cast past the range of an enum with no fixed type than take a static_cast. */
#ifdef __has_builtin
#if __has_builtin(__builtin_bit_cast)
#define FLAGTEXT_AS_(T, raw) __builtin_bit_cast(T, raw)
#endif
#endif
#ifndef FLAGTEXT_AS_
#define FLAGTEXT_AS_(T, raw) static_cast<T>(raw)
#endif

/* Defines name<D> as `given` where that compiles, and else as `otherwise`. */
#define FLAGTEXT_OPTIONAL_(type, name, given, otherwise)                                                       \
    template <class D, class = void> inline constexpr type name = otherwise;                                   \
    template <class D> inline constexpr type name<D, std::void_t<decltype(given)>> = given

namespace flagtext::detail {

/* ---- Types. Here a value is always a mask: it is widened without its sign. */

template <class T>
using raw_type = typename std::conditional_t<std::is_enum_v<T>, std::underlying_type<T>, std::decay<T>>::type;

template <class T> struct mask_type {
    static_assert(std::is_integral_v<raw_type<T>> && !std::is_same_v<raw_type<T>, bool> && sizeof(T) <= 8 &&
                      !std::is_const_v<T>,
                  "flagtext: a mask is an integer or enum of 8 to 64 bits, without const");
    static constexpr unsigned width = 8 * sizeof(T);
    static constexpr uint64_t field = UINT64_MAX >> (64 - width);
    static constexpr uint64_t sign = std::is_signed_v<raw_type<T>> ? field / 2 + 1 : 0;

    static constexpr T value(uint64_t mask) {
        return FLAGTEXT_AS_(T, static_cast<raw_type<T>>(mask));
    }
    static constexpr uint64_t without_sign(uint64_t mask) {
        return mask & sign ? mask ^ field : mask;
    }
};

FLAGTEXT_OPTIONAL_(bool, has_fixed_type, (void(D{raw_type<D>()}), true), false);

/* Clang gives an enum in a class template its names only when one is looked up. */
FLAGTEXT_OPTIONAL_(bool, instantiate, (void(D::flagtext_), true), true);

/* ---- The values to ask for */

/* Whether the compiler takes a constant. A recent Clang refuses one past the range of the enum. */
template <class E, E...> void take();
template <class E, uint64_t Mask, class = void> inline constexpr bool takes = false;
template <class E, uint64_t Mask>
inline constexpr bool takes<E, Mask, decltype(take<E, mask_type<E>::value(Mask)>())> = true;

template <class E, uint64_t Ones = mask_type<E>::field & ~mask_type<E>::sign> constexpr uint64_t highest() {
    if constexpr (Ones == 0 || takes<E, Ones>)
        return Ones;
    else
        return highest<E, Ones / 2>();
}

inline constexpr uint64_t usual_last = 255;

template <uint64_t Last> struct probes {
    uint64_t values[128 + Last + 1 + 2 * 56];
    size_t count;
    size_t for_rows; /* the rest, such as 0x7FFFFFFF, only show how wide an enum with no fixed type is */
};

/* -128 to Last and each single bit, in the order of the type. */
template <uint64_t Last>
constexpr probes<Last> list_probes(uint64_t field, uint64_t top, bool negatives, bool fixed) {
    probes<Last> list{};
    if (negatives && top == field / 2 && top > 127)
        list.values[list.count++] = top + 1;
    for (uint64_t below = top < 128 ? top + 1 : 128; negatives && below > 0; below--)
        list.values[list.count++] = field - below + 1;
    for (uint64_t value = 0; value <= top && value <= Last; value++)
        list.values[list.count++] = value;
    for (uint64_t bit = 256; bit && bit <= top; bit *= 2)
        if (bit > Last)
            list.values[list.count++] = bit;
    for (uint64_t below = 128; top == field && top > 255 && below > 0; below--)
        list.values[list.count++] = field - below + 1;
    list.for_rows = list.count;
    for (uint64_t ones = top; !fixed && ones > 255; ones /= 2)
        list.values[list.count++] = ones;
    return list;
}

template <uint64_t Last, uint64_t Field, uint64_t Top, bool Negatives, bool Fixed>
inline constexpr probes<Last> probes_for = list_probes<Last>(Field, Top, Negatives, Fixed);

/* The same as a type, which all enums of one underlying type share. */
template <class Raw, Raw...> struct raw_values {};
template <class Raw, const auto &Asked, size_t... N> constexpr auto as_type(std::index_sequence<N...>) {
    return raw_values<Raw, static_cast<Raw>(Asked.values[N])...>();
}
template <class Raw, const auto &Asked>
inline constexpr auto raw_probes = as_type<Raw, Asked>(std::make_index_sequence<Asked.count>());

/* ---- Signatures. One holds all the values, since a template for each is slow to compile.
 *
 *     GCC     f() [with E = Layer; E ...V = {Layer::Water, (Layer)3}]
 *     Clang   f() [E = Layer, V = <Layer::Water, (Layer)3>]
 *     MSVC    f<enum Layer,Layer::Water,(enum Layer)0x3>(void)
 *
 * A type's name may hold any punctuation, so it is never read. Each value ends in a word, which is a name or a
 * number, and the gap before a word has one length for all names and another for all numbers. */

template <class E, E... V> constexpr auto signature() {
    return std::string_view(FLAGTEXT_SIGNATURE_, sizeof FLAGTEXT_SIGNATURE_ - 1);
}
template <class E> constexpr auto type_signature() {
    return std::string_view(FLAGTEXT_SIGNATURE_, sizeof FLAGTEXT_SIGNATURE_ - 1);
}

/* Clang allows a constant expression only so many statements, so the loops over letters make no call, and have
 * no branch as a statement. */
constexpr size_t word_start(const char *text, size_t end) {
    const char *at = text + end;
    while (at != text && (at[-1] >= '0' ? at[-1] <= '9' || (at[-1] >= 'A' && at[-1] != '{')
                                        : at[-1] != ')' && at[-1] != ' ' && at[-1] != ','))
        at--;
    return static_cast<size_t>(at - text);
}

enum class probe { found = 1 };

/* How many bytes follow the last value, and the type. */
inline constexpr size_t value_tail =
    signature<probe, probe::found>().size() - signature<probe, probe::found>().rfind("found") - 5;
inline constexpr size_t type_tail = type_signature<probe>().size() - type_signature<probe>().rfind("probe") - 5;

constexpr std::string_view last_word(std::string_view text, size_t tail) {
    const size_t end = tail < text.size() ? text.size() - tail : 0;
    const size_t start = word_start(text.data(), end);
    return {text.data() + start, end - start};
}

constexpr bool is_number(const char *word) {
    return *word >= '-' && *word <= '9';
}

static_assert(last_word(signature<probe, probe::found>(), value_tail) == "found" &&
                  is_number(last_word(signature<probe, probe{2}>(), value_tail).data()) &&
                  last_word(type_signature<probe>(), type_tail) == "probe",
              "flagtext: this compiler does not give the names of enumerators");

struct gap {
    bool of_number;
    size_t length;
};

/* From the signatures of one value, and of that value twice. */
constexpr gap measure_gap(std::string_view once, std::string_view twice, size_t tail) {
    const std::string_view word = last_word(once, tail);
    return {is_number(word.data()), twice.size() - once.size() - word.size()};
}

template <class E, uint64_t Mask, E V = mask_type<E>::value(Mask)>
inline constexpr gap gap_before = measure_gap(signature<E, V>(), signature<E, V, V>(), value_tail);

/* NOLINTBEGIN(misc-non-private-*) */
/* Reads a signature backwards. A gap of 0 is not known yet. */
struct reader {
    const char *text;
    size_t end, unread; /* where the next word ends, and how many are left */
    size_t number_gap = 0, name_gap = 0;
    size_t count = 0, letters = 0; /* of the names so far */

    /* The next name; or "" at the start of the list, or at a word whose gap is not known. */
    constexpr std::string_view next_name() {
        while (unread > 0) {
            const size_t start = word_start(text, end), length = end - start;
            if (!(is_number(text + start) ? number_gap : name_gap))
                break;
            unread--;
            if (!is_number(text + start)) {
                end = start - name_gap;
                count++;
                letters += length;
                return {text + start, length};
            }
            end = start - number_gap;
            skip_casts(length);
        }
        return {};
    }

    /* Most words are casts of as many digits as the one after them, and this passes those much faster.
     * Probes that are neighbours differ too little in length for a name to hide in that space. */
    constexpr void skip_casts(size_t digits) {
        const size_t step = digits + number_gap;
        const char *cast = text + end - digits - 1;
        size_t left = unread;
        for (; left > 1 && *cast == ')' && cast[1] >= '-' && cast[1] <= '9'; left--)
            cast -= step;
        end -= (unread - left) * step;
        unread = left;
    }

    /* What it comes to with one more gap. */
    constexpr reader read_on(gap known) const {
        reader rest = *this;
        (known.of_number ? rest.number_gap : rest.name_gap) = known.length;
        while (!rest.next_name().empty()) {
        }
        return rest;
    }
};
/* NOLINTEND(misc-non-private-*) */

/* All that the program keeps of an enum. `text` has its name and then those of its values, each with a NUL. */
template <size_t Count, size_t Size> struct name_table {
    uint64_t values[Count + 1];
    char text[Size];
    size_t count; /* of those that become rows, which come first */
};

/* The names come last to first, so they fill the table from its end. */
template <size_t Count, size_t Size>
constexpr auto keep_names(std::string_view type, reader names, const uint64_t *asked, size_t for_rows) {
    name_table<Count, Size> table{};
    for (size_t i = 0; i < type.size(); i++)
        table.text[i] = type[i];
    for (size_t i = Count, at = Size; i-- > 0;) {
        const std::string_view name = names.next_name();
        table.values[i] = asked[names.unread];
        table.count += names.unread < for_rows;
        at -= name.size() + 1;
        char *copy = table.text + at;
        for (const char *letter = name.data(), *end = letter + name.size(); letter != end;)
            *copy++ = *letter++;
    }
    return table;
}

template <class E, const auto &Asked, class Raw, Raw... V>
constexpr auto read_signature(raw_values<Raw, V...>) {
    constexpr std::string_view text = signature<E, FLAGTEXT_AS_(E, V)...>();
    constexpr size_t end = text.size() - value_tail;
    constexpr reader part =
        reader{text.data(), end, Asked.count}.read_on(gap_before<E, Asked.values[Asked.count - 1]>);
    constexpr reader all = part.read_on(gap_before<E, Asked.values[part.unread ? part.unread - 1 : 0]>);
    constexpr std::string_view type = last_word(type_signature<E>(), type_tail);
    return keep_names<all.count, type.size() + 1 + all.letters + all.count>(
        type, {text.data(), end, Asked.count, all.number_gap, all.name_gap}, Asked.values, Asked.for_rows);
}

template <class E, const auto &Asked> constexpr auto read_enum() {
    static_assert(instantiate<E>);
    return read_signature<E, Asked>(raw_probes<raw_type<E>, Asked>);
}

template <class E, uint64_t Last, class M = mask_type<E>>
inline constexpr auto enumerators = read_enum<
    E, probes_for<Last, M::field, highest<E>(), M::sign != 0 && takes<E, M::field>, has_fixed_type<E>>>();

/* The bits that an enum is known to hold. */
template <class E> constexpr uint64_t room_in() {
    uint64_t room = 0;
    for (const uint64_t value : enumerators<E, usual_last>.values)
        room |= mask_type<E>::without_sign(value);
    return room;
}

} // namespace flagtext::detail

#endif
