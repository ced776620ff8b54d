#include "random.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

static uint64_t state;

void seed_random(uint64_t seed) {
    state = seed;
}

/* SplitMix64 */
uint64_t random_bits(void) {
    uint64_t z = state += UINT64_C(0x9e3779b97f4a7c15);
    z = (z ^ z >> 30) * UINT64_C(0xbf58476d1ce4e5b9);
    z = (z ^ z >> 27) * UINT64_C(0x94d049bb133111eb);
    return z ^ z >> 31;
}

size_t below(size_t limit) {
    return limit ? (size_t)(random_bits() % limit) : 0;
}

void append(char *text, size_t size, const char *more) {
    size_t length = strlen(text);
    snprintf(text + length, size - length, "%s", more);
}

static void append_quoted(char *text, size_t size, const char *name) {
    append(text, size, "\"");
    for (; *name; name++)
        append(text, size, *name == '"' ? "\"\"" : (char[]){*name, '\0'});
    append(text, size, "\"");
}

static void append_backslashed(char *text, size_t size, const char *name) {
    append(text, size, "\"");
    for (; *name; name++)
        append(text, size, (char[]){'\\', *name, '\0'} + !strchr("\"\\", *name));
    append(text, size, "\"");
}

appender *quoter_of(const flagtext_def *def) {
    return has_flag(def, FLAGTEXT_DEF_BACKSLASH) ? append_backslashed
           : def->flags & FLAGTEXT_DEF_QUOTES    ? append_quoted
                                                 : append;
}

#define PICK(array) ((array)[below(sizeof(array) / sizeof((array)[0]))])

/* Few letters, and pairs that differ only in the case bit, so that names come close to each other. */
static char random_byte(unsigned flags) {
    static const char bytes[] = "aabbcAB_@`[{9z\xe9";
    static const char awkward[] = "  \"\",+-=!~0x1/\\\\";
    if (flags & FLAGTEXT_DEF_LETTERS && below(2))
        return (char)('!' + below(94));
    if (!below(flags & FLAGTEXT_DEF_LABELS ? 6 : 60))
        return awkward[below(sizeof awkward - 1)];
    return bytes[below(sizeof bytes - 1)];
}

static void random_name(random_def *d, size_t index, size_t longest) {
    static const char *const starts[] = {"no",  "no-", "No_", "un", "$", "0x1",
                                         "0b1", "12",  "!",   "=",  "+", "-1"};
    char *name = d->names[index];
    size_t kind = below(12);
    if (index && kind < 4) {
        memcpy(name, d->names[below(index)], RANDOM_NAME);
        size_t at = below(strlen(name));
        name[at] = random_byte(d->def.flags);
    } else if (kind == 4) {
        char earlier[RANDOM_NAME] = "";
        append(earlier, sizeof earlier, index && below(2) ? d->names[below(index)] : "");
        name[0] = '\0';
        append(name, longest + 1, d->def.prefix && below(2) ? d->def.prefix : PICK(starts));
        append(name, longest + 1, earlier);
    } else {
        size_t length = 1 + below(longest);
        for (size_t i = 0; i < length; i++)
            name[i] = random_byte(d->def.flags);
        name[length] = '\0';
    }
}

static const char *random_parts(random_def *d, size_t index) {
    char *parts = d->parts[index];
    parts[0] = '\0';
    for (size_t count = index ? 1 + below(3) : 0; count; count--) {
        (below(4) ? quoter_of(&d->def) : append)(parts, sizeof d->parts[index], d->names[below(index)]);
        append(parts, sizeof d->parts[index],
               d->def.flags & FLAGTEXT_DEF_SPACES                ? "\t"
               : d->def.flags & FLAGTEXT_DEF_LETTERS && below(2) ? ""
                                                                 : " ");
    }
    return parts;
}

/* What only LENIENT lets a plain row have. Twins often have the same bits. */
static void spoil_name(random_def *d, size_t index) {
    static const char *const unfit[] = {NULL, "", "-", "a\tb"};
    static char overlong[258];
    flagtext_entry *entry = &d->entries[index];
    const char *prefix = d->def.prefix ? d->def.prefix : "";
    size_t kind = below(index ? 6 : 2);
    if (kind == 0) {
        entry->name = PICK(unfit);
    } else if (kind == 1) {
        memset(overlong, 'a', sizeof overlong - 1);
        entry->name = overlong + below(2) + (below(2) ? strlen(prefix) : 0);
    } else {
        size_t twin = below(index);
        if (below(2))
            *entry = d->entries[twin];
        char name[RANDOM_NAME] = "";
        append(name, sizeof name, kind == 2 ? prefix : "");
        append(name, sizeof name, d->names[twin]);
        entry->name = memcpy(d->names[index], name, sizeof name);
    }
}

enum { WITH_GROUPS = 1, WITH_INVERTED = 2, COUNTING = 4 };

/* Groups use bits 8 to 15, and the rest mostly bits 0 to 7, so that composites overlap. */
static flagtext_entry random_entry(random_def *d, size_t index, size_t kinds) {
    static const char *const group_names[] = {"shape", "size", "tone", "side"};
    static const size_t widths[] = {48, 50, 114, 300, 300, 4080};
    const char *name = d->names[index];
    flagtext_entry entry = {.name = name};
    if (kinds & COUNTING && below(8)) {
        entry.value = below(index + 3);
        return entry;
    }
    size_t group = below(4);
    size_t width = d->def.flags >> 24;
    size_t high_bits = width > 16 ? width - 16 : 48;
    switch (below(kinds & WITH_GROUPS ? 15 : 12)) {
    case 0:
    case 1:
        entry.value = UINT64_C(1) << below(8);
        break;
    case 2:
        entry.value = UINT64_C(1) << (16 + below(high_bits));
        break;
    case 3:
        entry.source = below(4) ? FLAGTEXT_NEXT_BIT : below(2) ? FLAGTEXT_EVERY_BIT : FLAGTEXT_NO_BITS;
        break;
    case 4:
    case 5:
        entry.value = below(256);
        entry.value &= below(8) ? below(256) : 0;
        entry.source = below(4) ? FLAGTEXT_GIVEN : FLAGTEXT_SEVERAL_BITS;
        break;
    case 6:
    case 7:
    case 8:
        entry.of = random_parts(d, index);
        entry.value = below(3) ? 0 : UINT64_C(1) << below(8);
        break;
    case 9:
    case 10:
    case 11:
        if (kinds & WITH_INVERTED && below(4))
            return (flagtext_entry)FLAGTEXT_INVERTED(name, UINT64_C(1) << below(8));
        return (flagtext_entry)FLAGTEXT_AT(
            name, 16 + below(d->def.flags & FLAGTEXT_DEF_WIDE ? PICK(widths) : high_bits));
    default:
        entry.group = group_names[group];
        entry.value = (uint64_t)below(4) << (8 + 2 * group);
        if (!below(6)) {
            entry.source = FLAGTEXT_BIT_NUMBER;
            entry.value = 8 + 2 * group + below(2);
        }
    }
    return entry;
}

/* Gives a row the top bit of the set's width, as a signed int has it. */
static void make_negative(const flagtext_def *def, flagtext_entry *entry) {
    uint64_t top = UINT64_MAX << ((def->flags >> 24) - 1);
    if (entry->source == FLAGTEXT_GIVEN || entry->source == FLAGTEXT_CLEARED_BIT)
        entry->value = below(4) ? top : below(2) ? top | entry->value : UINT64_MAX;
}

static unsigned random_width(void) {
    static const unsigned widths[] = {1, 7, 8, 12, 16, 31, 32, 32, 32, 33, 63, 64};
    return below(3) ? 0 : FLAGTEXT_DEF_WIDTH(PICK(widths));
}

static void random_settings(random_def *d, unsigned width) {
    static const char *const prefixes[] = {NULL, NULL, "a", "Pre_", "LONGER_PREFIX_"};
    static const char *const separators[] = {NULL, NULL, NULL, "", "/", ",.:;|", "=!", "+", ",+"};
    static const unsigned syntaxes[] = {0,
                                        0,
                                        0,
                                        0,
                                        FLAGTEXT_DEF_QUOTES,
                                        FLAGTEXT_DEF_SPACES,
                                        FLAGTEXT_DEF_LABELS,
                                        FLAGTEXT_DEF_LETTERS,
                                        FLAGTEXT_DEF_BACKSLASH,
                                        FLAGTEXT_DEF_BACKSLASH | FLAGTEXT_DEF_SPACES};
    d->def = (flagtext_def){.entries = d->entries, .flags = width | (unsigned)below(4)};
    d->def.flags |= PICK(syntaxes);
    d->def.flags |= below(3) ? 0 : FLAGTEXT_DEF_LENIENT;
    d->def.flags |= below(6) ? 0 : below(2) ? FLAGTEXT_DEF_STRICT : FLAGTEXT_DEF_UNIQUE;
    d->def.flags |= below(6) ? 0 : FLAGTEXT_DEF_NAMES_ONLY;
    d->def.prefix = d->def.flags & FLAGTEXT_DEF_LETTERS ? NULL : PICK(prefixes);
    do
        d->def.separators = PICK(separators);
    while (d->def.flags & FLAGTEXT_DEF_SPACES && d->def.separators && !*d->def.separators);
}

/* Adds entries one by one, and leaves out those that the library refuses. */
static flagtext_set *grow(random_def *d, size_t longest, const random_def *other) {
    size_t kinds = d->def.flags & FLAGTEXT_DEF_WIDE ? 0 : below(4);
    kinds |= below(d->def.flags & FLAGTEXT_DEF_ENUM ? 2 : 10) ? 0 : COUNTING;
    flagtext_set *set = NULL;
    for (size_t tries = other ? RANDOM_ENTRIES : 1 + below(RANDOM_ENTRIES); tries || !set; tries -= tries > 0) {
        size_t index = d->def.count++;
        if (other)
            memcpy(d->names[index], other->names[below(other->def.count)], RANDOM_NAME);
        else
            random_name(d, index, d->def.flags & FLAGTEXT_DEF_LETTERS ? 1 : longest);
        d->entries[index] = random_entry(d, index, kinds);
        if (d->def.flags >> 24 && !below(8))
            make_negative(&d->def, &d->entries[index]);
        if (d->def.flags & FLAGTEXT_DEF_LENIENT && !below(3))
            spoil_name(d, index);
        flagtext_set *larger = flagtext_new(&d->def, NULL);
        if (larger) {
            flagtext_free(set);
            set = larger;
        } else {
            d->def.count--;
        }
    }
    return set;
}

flagtext_set *random_set(random_def *d, size_t longest) {
    random_settings(d, random_width());
    d->def.flags |= below(5) ? 0 : FLAGTEXT_DEF_ENUM;
    return grow(d, longest, NULL);
}

flagtext_set *random_wide_set(random_def *d, size_t longest) {
    random_settings(d, FLAGTEXT_DEF_WIDE);
    return grow(d, longest, NULL);
}

flagtext_set *random_cousin(random_def *d, const random_def *other) {
    d->def = (flagtext_def){.entries = d->entries, .separators = other->def.separators};
    d->def.flags = (other->def.flags & 0xffffff) ^ (unsigned)below(2);
    d->def.flags ^= below(4) ? 0 : FLAGTEXT_DEF_ENUM;
    d->def.flags |= random_width();
    return grow(d, 0, other);
}

uint64_t random_mask(const flagtext_set *set) {
    if (!below(4))
        return flagtext_member_at(set, below(flagtext_count(set)))->value;
    uint64_t mask = below(4) ? 0 : random_bits();
    if (below(2))
        mask &= flagtext_known_bits(set);
    for (size_t count = below(6); count; count--)
        mask |= flagtext_member_at(set, below(flagtext_count(set)))->value;
    return mask ^ (flagtext_blank(set) & random_bits());
}

void random_word(const flagtext_def *def, size_t typo_odds, char *word, size_t size) {
    bool prefixed = def->prefix && (def->flags & FLAGTEXT_DEF_PREFIX_REQUIRED || below(2));
    const char *name = def->entries[below(def->count)].name;
    snprintf(word, size - 1, "%s%.*s", prefixed ? def->prefix : "", RANDOM_NAME, name && *name ? name : "x");
    size_t length = strlen(word);
    for (size_t i = 0; def->flags & FLAGTEXT_DEF_IGNORE_CASE && i < length; i++)
        if ((word[i] | 0x20) >= 'a' && (word[i] | 0x20) <= 'z' && below(2))
            word[i] ^= 0x20;
    if (below(typo_odds))
        return;

    static const char *const qualifiers[] = {"SURF_", "Qt::", "a.",    "x_y_", "NOT_", "x_no_",
                                             "Un.y_", "non:", "nota_", "in_",  "_"};
    size_t at = below(length);
    size_t typo = below(7);
    char byte = word[at];
    if (typo == 0 && def->flags >> 24 && below(2)) {
        /* Around the least and the greatest number that fit. */
        bool negative = below(2);
        uint64_t limit = UINT64_MAX >> (64 - (def->flags >> 24)) >> negative;
        snprintf(word, size, "%s%" PRIu64, negative ? "-" : "", below(3) + (below(2) ? limit : 0));
    } else if (typo == 0) {
        snprintf(word, size, "0x%x", (unsigned)below(below(2) ? 0x400 : 8));
    } else if (typo == 6 && length < 40) {
        char qualified[64] = "";
        append(qualified, sizeof qualified, PICK(qualifiers));
        append(qualified, sizeof qualified, word);
        snprintf(word, size, "%s", qualified);
    } else if (typo == 1 && length > 1) {
        memmove(word + at, word + at + 1, length - at);
    } else if (typo == 2 && at + 1 < length) {
        word[at] = word[at + 1];
        word[at + 1] = byte;
    } else if (typo == 3 && byte != ' ') {
        word[at] ^= 0x20;
    } else {
        if (typo == 4)
            memmove(word + at + 1, word + at, length - at + 1);
        word[at] = random_byte(def->flags);
    }
}

void random_line(const flagtext_def *def, bool edit, char *text, size_t size) {
    static const char *const gaps[] = {" ", " ", ",", ", ", " | ", "\t", "\r\n", "/", "\xe2\x80\x83", "", "+"};
    static const char *const signs[] = {"", "+", "+", "-", "-", "=", "!", "~", "no", "no-", "NO_", "- "};
    static const char *const oddities[] = {"\"", "\"\"", "-",    "+",    "=",        "~",
                                           "0",  "3",    "0b11", "0X80", "\xc3\xa9", "0x10000000000000000",
                                           "\\", "\"\\", "-1 ",  "-0x1 "};
    text[0] = '\0';
    append(text, size, below(4) ? "" : PICK(gaps));
    append(text, size, edit && !below(6) ? "~" : "");
    for (size_t count = below(7); count; count--) {
        char word[128];
        random_word(def, 12, word, sizeof word);
        append(text, size, below(16) ? "" : PICK(oddities));
        append(text, size, edit ? signs[below(below(2) ? 5 : sizeof signs / sizeof signs[0])] : "");
        (below(2) ? quoter_of(def) : append)(text, size, word);
        append(text, size, count == 1 && below(2) ? "" : below(2) ? "\n" : PICK(gaps));
    }
}

unsigned random_options(bool edit) {
    unsigned flags = (unsigned)below(16) << 4;
    unsigned ways = (unsigned)below(32) << 8;
    return edit ? flags | (ways & (unsigned)(below(2) ? random_bits() : ways)) : flags;
}
