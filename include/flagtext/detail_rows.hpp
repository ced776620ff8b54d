/* Private to flagtext.hpp: an enum's names and its `describe` become one table. SPDX-License-Identifier: MIT */
#ifndef FLAGTEXT_DETAIL_ROWS_HPP
#define FLAGTEXT_DETAIL_ROWS_HPP

#include "detail_kind.hpp"
#include "detail_set.hpp"

namespace flagtext::detail {

/* All that is known of one enum. */
struct enum_facts {
    flagtext_def described;
    detail::kind kind;
    bool has_flags, has_choice; /* in `describe`; the second means `choice = true` */
    unsigned width;
    const uint64_t *values;
    size_t count;
    const char *text; /* as in name_table */
};

/* The rest of `text` after `start`, or nullptr if it does not start so. */
FLAGTEXT_RARE_ inline const char *after(const char *start, const char *text, bool ignore_case) {
    if (!start || !text)
        return nullptr;
    for (; *start; start++, text++) {
        const int lower = *start | 0x20;
        if (*start != *text && !(ignore_case && lower >= 'a' && lower <= 'z' && lower == (*text | 0x20)))
            return nullptr;
    }
    return text;
}

FLAGTEXT_RARE_ inline bool same_name(const char *a, const char *b, bool ignore_case) {
    const char *rest = after(a, b, ignore_case);
    return rest && !*rest;
}

FLAGTEXT_RARE_ inline bool differ_only_in_case(const char *a, const char *b) {
    return same_name(a, b, true) && std::strcmp(a, b) != 0;
}

/* Builds the set of an enum, in three steps: it lists the enumerators, settles their names, and writes the
 * rows. Each rule here decides what some stored text means, so none may change. An enum in doubt is built as
 * flags, which serves one word at a time whatever it is.
 *
 * It is plain arrays and loops, since each file that uses an enum compiles it. */
class enum_table {
  public:
    explicit enum_table(const enum_facts &facts) : enum_table(facts, facts.count) {
        list_ = new enumerator[facts.count];
        rows_ = new flagtext_entry[2 * facts.count + def_.count];
    }
    enum_table(const enum_table &) = delete;
    enum_table &operator=(const enum_table &) = delete;
    ~enum_table() {
        delete[] list_;
        delete[] rows_;
    }

    FLAGTEXT_RARE_ std::shared_ptr<contents> build_set(flagtext_error &failure) {
        list_enumerators();
        if (!facts_.has_flags && !needs_exact_case())
            flags_ |= FLAGTEXT_DEF_IGNORE_CASE;
        settle_shared_names(false);
        settle_shared_names(true);
        add_enumerators();
        add_described_rows();
        const char *prefixes = def_.prefix ? def_.prefix : "";
        std::string prefix;
        prefix.append(prefixes, std::strcspn(prefixes, " "));
        if (!(flags_ & FLAGTEXT_DEF_PREFIX_REQUIRED)) {
            if (makes_another_name(prefix.c_str()))
                prefix.clear();
            add_spellings(prefix.c_str());
        }
        const char *noun = def_.noun ? def_.noun : *facts_.text ? facts_.text : "flag";
        auto made =
            build(flagtext_new_small_, {noun, rows_, row_count_, flags_, prefix.c_str(), def_.separators},
                  facts_.width, failure);
        made->of_plain_enum = is_plain_;
        made->silent_enum = facts_.kind == kind::plain_by_default ? facts_.text : nullptr;
        for (const enumerator *each = list_; each != end_; each++)
            made->low_bits |= each->gives_way ? 0 : each->value;
        return made;
    }

  private:
    struct enumerator {
        const char *spelling;
        const char *name; /* the end of the spelling; nullptr if it is left out */
        uint64_t value;
        bool gives_way;            /* see is_secondary() */
        const flagtext_entry *own; /* the row of `describe` that stands in its place */
    };

    const enum_facts &facts_;
    const flagtext_def &def_;
    const bool is_plain_;
    unsigned flags_;
    enumerator *list_ = nullptr;
    enumerator *end_ = nullptr;
    flagtext_entry *rows_ = nullptr;
    size_t row_count_ = 0;

    /* Once this one has run, the destructor does, even if the second `new` throws. */
    enum_table(const enum_facts &facts, size_t)
        : facts_(facts), def_(facts.described),
          is_plain_(facts.kind == kind::plain || facts.kind == kind::plain_by_default),
          flags_(def_.flags | (is_plain_ ? unsigned{FLAGTEXT_DEF_ENUM} : 0)) {
    }

    FLAGTEXT_RARE_ bool same(const char *a, const char *b) const {
        return same_name(a, b, flags_ & FLAGTEXT_DEF_IGNORE_CASE);
    }

    /* ---- Listing the enumerators */

    /* A secondary enumerator gives way: it takes no name from another, and a row of `describe` that has its
     * value is printed in its place. Older text was written without such names, and must read and print as it
     * did.
     *
     * Mostly those are the combinations. With {Read = 1, Write = 2, Both = 3} as flags, 3 is "Read Write"; with
     * {Quake = 10, Valve = 32} and a row "q1" of 10, it is "q1".
     *
     * But where the values are consecutive, as a 3 or `choice = true` shows, each from 0 to 127 is a name of
     * the first rank. With {Off, Low, Mid, High, Far = 200}, 3 is "High" beside a row "Best" of 3, while 200
     * would be the row's. */
    static bool is_secondary(uint64_t value, bool is_consecutive) {
        return is_consecutive ? value > 127 : is_combination(value);
    }

    /* Members print in their order, which for a plain enum is that of its values. Flags come by their bits, so
     * a negative top bit comes late, and then the combinations: {Top = INT_MIN, A = 1, B = 2, Both = 3} gives
     * A, B, Top, Both. */
    enum round { low_bits, top_bit, combinations, rounds };
    FLAGTEXT_RARE_ round round_of(const enumerator &each) const {
        if (is_plain_)
            return low_bits;
        return each.gives_way ? combinations : each.value >> (facts_.width - 1) ? top_bit : low_bits;
    }

    /* A secondary enumerator that C would refuse is left out: RED_WALL = 0x11 where a group has the bit 0x10,
     * All = -1 in a width of 4, or `rw` among LETTERS. */
    FLAGTEXT_RARE_ bool has_room_for(const enumerator &each) const {
        for (size_t i = 0; !is_plain_ && i < def_.count; i++) {
            const flagtext_entry &row = def_.entries[i];
            const uint64_t bits = row.source == FLAGTEXT_BIT_NUMBER ? uint64_t{1} << row.value % 64 : row.value;
            if (row.group && bits & each.value)
                return false;
        }
        const unsigned width = flags_ / FLAGTEXT_DEF_WIDTH(1);
        return !(width && width < 64 && each.value >> width) &&
               !(flags_ & FLAGTEXT_DEF_LETTERS && each.name[1]);
    }

    FLAGTEXT_RARE_ void list_enumerators() {
        bool is_consecutive = facts_.has_choice;
        for (size_t i = 0; i < facts_.count; i++)
            is_consecutive |= is_plain_ && facts_.values[i] == 3;
        end_ = list_;
        for (int now = low_bits; now < rounds; now++) {
            const char *spelling = facts_.text;
            for (size_t i = 0; i < facts_.count; i++) {
                spelling += std::strlen(spelling) + 1;
                const uint64_t value = facts_.values[i];
                const bool gives_way = is_secondary(value, is_consecutive);
                const enumerator each{spelling, without_prefix(spelling), value, gives_way, nullptr};
                if (now == round_of(each) && (!gives_way || has_room_for(each)))
                    *end_++ = each;
            }
        }
    }

    /* ---- Settling their names */

    /* A spelling loses the first prefix that it has, if what is left can be a name: KEY_1 stays whole. */
    FLAGTEXT_RARE_ const char *without_prefix(const char *spelling) const {
        for (const char *prefix = def_.prefix; prefix && *prefix; prefix += std::strspn(prefix, " ")) {
            const size_t length = std::strcspn(prefix, " ");
            if (length && std::strncmp(spelling, prefix, length) == 0 && spelling[length]) {
                const char *rest = spelling + length;
                const bool number = !rest[std::strspn(rest, "0123456789")] || after("0x", rest, true) ||
                                    after("0b", rest, true);
                return number && !(flags_ & FLAGTEXT_DEF_QUOTES) ? spelling : rest;
            }
            prefix += length;
        }
        return spelling;
    }

    /* {Mb, MB} makes every name exact. An enumerator SKY and a row "Sky" do not: the row takes its place. */
    FLAGTEXT_RARE_ bool needs_exact_case() const {
        for (const enumerator *a = list_; a != end_; a++)
            for (const enumerator *b = list_; b != end_; b++)
                if (differ_only_in_case(a->name, b->name) || differ_only_in_case(a->name, b->spelling) ||
                    differ_only_in_case(a->spelling, b->spelling))
                    return true;
        for (size_t a = 0; a < def_.count; a++)
            for (size_t b = 0; b < a; b++)
                if (differ_only_in_case(def_.entries[a].name, def_.entries[b].name))
                    return true;
        return false;
    }

    /* With the prefixes "A_ B_", both of {B_SKY, A_SKY} want the name SKY. The one with the first claim gets
     * it, and the other stays A_SKY. Nor may a name be how another is spelled: in {A_SKY, SKY}, both stay
     * whole.
     *
     * The secondary ones are settled last. One whose own spelling is taken is left out, as Far is in
     * {M_Far = 2, M_Max = 3, Far = 200} with the prefix "M_". */
    FLAGTEXT_RARE_ void settle_shared_names(bool giving_way) {
        for (enumerator *each = list_; each != end_; each++) {
            if (each->gives_way != giving_way)
                continue;
            for (const enumerator *other = list_; other != end_; other++)
                if ((has_first_claim(other, each) && same(other->name, each->name)) ||
                    (other != each && (giving_way || !other->gives_way) && same(other->spelling, each->name)))
                    each->name = each->spelling;
            for (const enumerator *other = list_; other != end_; other++)
                if (has_first_claim(other, each) &&
                    same_name(other->name, each->name, giving_way && flags_ & FLAGTEXT_DEF_IGNORE_CASE))
                    each->name = nullptr;
        }
    }

    /* The earlier has, unless only it is secondary. In {ERR_UNKNOWN = -1, ST_UNKNOWN = 0}, UNKNOWN is 0. */
    static bool has_first_claim(const enumerator *a, const enumerator *b) {
        return a->gives_way == b->gives_way ? a < b : b->gives_way;
    }

    /* ---- Writing the rows */

    FLAGTEXT_RARE_ const flagtext_entry *row_named(const char *name, const flagtext_entry *rows,
                                                   size_t count) const {
        for (size_t i = 0; i < count; i++)
            if (same(rows[i].name, name))
                return &rows[i];
        return nullptr;
    }

    /* A row "Far" that only adds help to Far = 200 should stay in the order of the values, as a menu shows
     * them. But it must not pass an earlier row of that value, whose name is the one printed, or rows that it
     * names. */
    FLAGTEXT_RARE_ bool may_take_its_place(const flagtext_entry *row) const {
        for (const flagtext_entry *earlier = def_.entries; earlier != row; earlier++)
            if (earlier->value == row->value && !earlier->of)
                return false;
        return is_plain_ && !row->of;
    }

    /* A row of `describe` that has an enumerator's name replaces it. */
    FLAGTEXT_RARE_ void add_enumerators() {
        for (enumerator *each = list_; each != end_; each++) {
            const flagtext_entry *own = row_named(each->name, def_.entries, def_.count);
            const flagtext_source source = each->gives_way ? FLAGTEXT_COMBINATION_ : FLAGTEXT_GIVEN;
            if (own && (!each->gives_way || may_take_its_place(own)))
                add_described(*(each->own = own));
            else if (!own && each->name)
                rows_[row_count_++] = {each->name, each->value, nullptr, nullptr, nullptr, source};
        }
    }

    /* Those that stand in no enumerator's place come last. */
    FLAGTEXT_RARE_ void add_described_rows() {
        for (size_t i = 0; i < def_.count; i++) {
            const enumerator *each = list_;
            while (each != end_ && each->own != &def_.entries[i])
                each++;
            if (each == end_)
                add_described(def_.entries[i]);
        }
    }

    FLAGTEXT_RARE_ void add_described(flagtext_entry row) {
        const flagtext_entry *target = row.value ? nullptr : row_named(row.of, rows_, row_count_);
        const bool checked = !is_plain_ && (flags_ & FLAGTEXT_DEF_STRICT) == FLAGTEXT_DEF_STRICT;
        if (is_plain_) /* it is all one group */
            row.group = nullptr;
        if (row.source == FLAGTEXT_GIVEN && target && target->source == FLAGTEXT_COMBINATION_)
            row.source = FLAGTEXT_COMBINATION_; /* or the alias would be printed in its target's place */
        else if (row.source == FLAGTEXT_GIVEN && is_combination(row.value) && !checked &&
                 !(flags_ & FLAGTEXT_DEF_LENIENT))
            row.source = FLAGTEXT_SEVERAL_BITS; /* C refuses plain rows that count */
        rows_[row_count_++] = row;
    }

    /* Whether the prefix turns one enumerator's name into another's, so that the C set cannot have it. "A_"
     * does so for the names SKY and A_SKY. */
    FLAGTEXT_RARE_ bool makes_another_name(const char *prefix) const {
        for (const enumerator *each = list_; *prefix && each != end_; each++)
            for (const enumerator *other = list_; other != end_; other++)
                if (same(after(prefix, each->name, flags_ & FLAGTEXT_DEF_IGNORE_CASE), other->name))
                    return true;
        return false;
    }

    /* An alias for each spelling that the C set's one prefix does not reach. With the prefixes "VIS_ CFLAG_",
     * that is CFLAG_DETAIL, for DETAIL. */
    FLAGTEXT_RARE_ void add_spellings(const char *prefix) {
        for (const enumerator *each = list_; each != end_; each++) {
            const flagtext_entry *row = row_named(each->name, rows_, row_count_);
            const char *bare = after(prefix, each->spelling, flags_ & FLAGTEXT_DEF_IGNORE_CASE);
            if (!row || row_named(each->spelling, rows_, row_count_) || row_named(bare, rows_, row_count_))
                continue;
            flagtext_entry alias{each->spelling, 0, each->name, nullptr, nullptr, FLAGTEXT_COMBINATION_};
            if (row->source == FLAGTEXT_NO_BITS || row->source == FLAGTEXT_EVERY_BIT) /* they have no aliases */
                alias = {each->spelling, 0, nullptr, nullptr, nullptr, row->source};
            rows_[row_count_++] = alias;
        }
    }
};

template <class E, class D>
inline constexpr enum_facts facts_of{
    {noun_of<D>, rows_of<D>, count_of<D>, flags_of<D>, prefix_of<D>, separators_of<D>},
    kind_of<E, D>(),
    has_flags<D>,
    choice_of<D> == 1,
    mask_type<E>::width,
    seen<E, D>.values,
    seen<E, D>.count,
    seen<E, D>.text};

} // namespace flagtext::detail

#endif
