/* Private to flagtext.hpp: the parts of set<T> that are the same for every T. SPDX-License-Identifier: MIT */
#ifndef FLAGTEXT_DETAIL_SET_HPP
#define FLAGTEXT_DETAIL_SET_HPP

#include "flagtext.h"

#include <cinttypes>
#include <cstdio>
#include <cstring>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

/* Every file that has a set compiles this code, so it should be quick to compile. What is RARE runs once for
 * each set, and what is APART is not copied into each caller. */
#ifdef __GNUC__
#define FLAGTEXT_RARE_  __attribute__((cold))
#define FLAGTEXT_APART_ __attribute__((noinline))
#else
#define FLAGTEXT_RARE_
#define FLAGTEXT_APART_
#endif

namespace flagtext::detail {

/* NOLINTBEGIN(misc-non-private-*) */
/* What the copies of a set share. */
struct contents {
    flagtext_set *set = nullptr;
    flagtext_member *members = nullptr; /* copies, since C keeps them in no array */
    unsigned flags = 0;
    bool of_plain_enum = false;        /* its names are a plain enum's own */
    const char *silent_enum = nullptr; /* that enum's name, if it does not say what it is */
    uint64_t low_bits = 0;             /* of its enumerators that do not give way */

    contents() = default;
    contents(const contents &) = delete;
    contents &operator=(const contents &) = delete;
    ~contents() {
        flagtext_free(set);
        delete[] members;
    }
};
/* NOLINTEND(misc-non-private-*) */

/* On failure, the contents have no set. The caller names `make`, so that only it links the fast path. */
FLAGTEXT_RARE_ inline std::shared_ptr<contents> build(decltype(&flagtext_new) make, flagtext_def def,
                                                      unsigned width, flagtext_error &failure) {
    std::shared_ptr<contents> shared(new contents);
    contents &made = *shared;
    failure = {FLAGTEXT_ERR_DEFINITION, 0, 0, 0, nullptr, "The width is more than the type has."};
    const unsigned asked = def.flags / FLAGTEXT_DEF_WIDTH(1);
    def.flags |= asked ? 0 : FLAGTEXT_DEF_WIDTH(width);
    made.flags = def.flags;
    made.set = asked > width ? nullptr : make(&def, &failure);
    made.members = new flagtext_member[flagtext_count(made.set)];
    for (size_t i = 0; const flagtext_member *member = flagtext_member_at(made.set, i); i++)
        made.members[i] = *member;
    return shared;
}

template <unsigned Width> const flagtext_set *empty_set() {
    static constexpr flagtext_def def{nullptr, nullptr, 0, FLAGTEXT_DEF_WIDTH(Width), nullptr, nullptr};
    static const flagtext_set *const kept = flagtext_new_small_(&def, nullptr);
    return kept;
}

/* For a conflict in a plain enum. The words before it give `mask`, and `last` is all that follows them.
 *
 * Files hold a value of such an enum as a name and its other bits, "Valve 0x8", which ANY_BITS reads back. Any
 * other conflict may mean that the enum holds flags after all. */
FLAGTEXT_RARE_ inline void settle_conflict(const contents &names, std::string_view last, unsigned options,
                                           uint64_t &mask, flagtext_error &failure) {
    const flagtext_options how = FLAGTEXT_OPTIONS(options);
    uint64_t rest = 0;
    if (options & FLAGTEXT_PARSE_ANY_BITS && failure.index == 1 && flagtext_find_value(names.set, mask) &&
        last.size() > 2 && std::memcmp(last.data(), "0x", 2) == 0 &&
        flagtext_parse_n(names.set, last.data(), last.size(), &how, &rest, nullptr) == FLAGTEXT_OK && rest &&
        !(rest & (mask | names.low_bits))) {
        mask |= rest;
        failure = {};
        return;
    }
    const size_t length = std::strlen(failure.message), room = sizeof failure.message - length;
    if (names.silent_enum &&
        std::snprintf(failure.message + length, room,
                      " If it holds flags, add FLAGTEXT_IS_FLAGS(%s); to its header.",
                      *names.silent_enum ? names.silent_enum : "YourEnum") >= static_cast<int>(room))
        failure.message[length] = '\0';
}

/* For text and for tags. `read` parses the first so many bytes or tags, `place` is the error's field that
 * counts them, and `rest` gives settle_conflict() what follows that place.
 *
 * A plain enum first goes without LAST_WINS, under which "Valve 0x8" would be read as 8. */
template <class Read, class Rest>
uint64_t parse_input(const contents *shared, size_t size, size_t flagtext_error::*place, Read read, Rest rest,
                     unsigned options, flagtext_error &failure) {
    const bool is_plain = shared && shared->of_plain_enum;
    const unsigned first = is_plain ? options & ~unsigned{FLAGTEXT_PARSE_LAST_WINS} : options;
    uint64_t mask = 0;
    if (read(size, FLAGTEXT_OPTIONS(first), &mask, &failure) == FLAGTEXT_ERR_CONFLICT && is_plain &&
        read(failure.*place, FLAGTEXT_OPTIONS(first), &mask, nullptr) == FLAGTEXT_OK)
        settle_conflict(*shared, rest(failure.*place), first, mask, failure);
    if (failure.status != FLAGTEXT_OK && first != options)
        read(size, FLAGTEXT_OPTIONS(options), &mask, &failure);
    return mask;
}

FLAGTEXT_APART_ inline uint64_t parse(const flagtext_set *names, const contents *shared, std::string_view text,
                                      unsigned options, flagtext_error &failure) {
    const auto read = [&](size_t length, flagtext_options how, uint64_t *mask, flagtext_error *error) {
        return flagtext_parse_n(names, text.data(), length, &how, mask, error);
    };
    const auto rest = [&](size_t at) { return std::string_view(text.data() + at, text.size() - at); };
    return parse_input(shared, text.size(), &flagtext_error::offset, read, rest, options, failure);
}

/* C would read a tag only up to a NUL, so "-", which no set knows, stands in for such a tag. */
inline uint64_t parse_tags(const flagtext_set *names, const contents *shared,
                           const std::vector<std::string> &words, unsigned options, flagtext_error &failure) {
    std::vector<const char *> list(words.size());
    for (size_t i = 0; i < words.size(); i++)
        list[i] = words[i].find('\0') == std::string::npos ? words[i].c_str() : "-";
    const auto read = [&](size_t count, flagtext_options how, uint64_t *mask, flagtext_error *error) {
        return flagtext_parse_tags(names, list.data(), count, &how, mask, error);
    };
    const auto rest = [&](size_t at) { return at + 1 == words.size() ? words[at] : std::string_view(); };
    const uint64_t mask =
        parse_input(shared, list.size(), &flagtext_error::index, read, rest, options, failure);
    if (const size_t i = failure.index;
        failure.status == FLAGTEXT_ERR_UNKNOWN_WORD && list[i] != words[i].c_str()) {
        flagtext_find(names, words[i].data(), words[i].size(), &failure);
        failure.index = i;
    }
    return mask;
}

inline std::vector<std::string> tags(const flagtext_set *names, unsigned flags, uint64_t mask,
                                     flagtext_style style) {
    const char *list[64];
    uint64_t rest = 0;
    std::vector<std::string> words(list, list + flagtext_to_tags(names, mask, style, list, 64, &rest));
    const bool unnamed_choice = flags & FLAGTEXT_DEF_ENUM && words.empty(); /* which may be 0 */
    if ((rest || unnamed_choice) && !(flags & FLAGTEXT_DEF_NAMES_ONLY)) {
        char number[sizeof "0x" + 16];
        std::snprintf(number, sizeof number, "0x%" PRIx64, rest);
        std::string &word = words.emplace_back(number);
        while (flagtext_find(names, word.data(), word.size(), nullptr)) /* QUOTES allows such a name */
            word.insert(word.begin() + 2, '0');
    }
    return words;
}

/* flagtext_to_tags() would leave out a flag that a printed composite includes. */
inline std::vector<std::string> single_names(const flagtext_set *names, uint64_t mask) {
    std::vector<std::string> words;
    for (size_t i = 0; const flagtext_member *member = flagtext_member_at(names, i); i++) {
        const bool is_flag =
            member->kind == FLAGTEXT_KIND_FLAG && member->scope & (member->value ^ flagtext_blank(names));
        if ((is_flag || member->kind == FLAGTEXT_KIND_CHOICE) && !member->alias_of &&
            flagtext_holds(member, mask) &&
            flagtext_find(names, member->name, std::strlen(member->name), nullptr) == member)
            words.emplace_back(member->name);
    }
    return words;
}

/* The member that a word names, unless it is an INVERTED or IGNORED row, which has no value to give. */
inline const flagtext_member *find(const flagtext_set *names, std::string_view word, flagtext_error &failure) {
    const flagtext_member *member = flagtext_find(names, word.data(), word.size(), &failure);
    if (!member || member->kind != FLAGTEXT_KIND_FLAG || member->value)
        return member;
    failure = {FLAGTEXT_ERR_UNKNOWN_WORD, 0, 0, word.size(), nullptr, "That name has no value of its own."};
    return nullptr;
}

/* A label that C cannot be given whole becomes "", which leaves its row unnamed. */
inline std::string label(std::string_view text) {
    return std::string(text.find('\0') == std::string_view::npos ? text : "");
}
inline std::string label(const char *text) {
    return text ? text : "";
}

} // namespace flagtext::detail

#endif
