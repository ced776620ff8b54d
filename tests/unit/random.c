#include "random.h"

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

/* Few letters, and pairs that differ only in the case bit, so that names come close to each other. */
static char random_byte(void) {
    static const char bytes[] = "aabbcAB_@`[{9z\xe9";
    return bytes[below(sizeof bytes - 1)];
}

static void random_name(random_def *d, size_t index, size_t longest) {
    char *name = d->names[index];
    if (index && below(3) == 0) {
        snprintf(name, RANDOM_NAME, "%s", d->entries[below(index)].name);
        size_t at = below(strlen(name));
        name[at] = random_byte();
        return;
    }
    size_t length = 1 + below(longest);
    for (size_t i = 0; i < length; i++)
        name[i] = random_byte();
    name[length] = '\0';
}

/* Groups use bits 8 to 15, and the rest mostly bits 0 to 7, so that composites overlap. */
static flagtext_entry random_entry(random_def *d, size_t index, bool groups) {
    static const char *const group_names[] = {"shape", "size", "tone", "side"};
    flagtext_entry entry = {.name = d->names[index]};
    size_t group = below(4);
    switch (below(groups ? 12 : 9)) {
    case 0:
    case 1:
        entry.value = UINT64_C(1) << below(8);
        break;
    case 2:
        entry.value = UINT64_C(1) << (16 + below(48));
        break;
    case 3:
        entry.source = below(4) ? FLAGTEXT_NEXT_BIT : FLAGTEXT_EVERY_BIT;
        break;
    case 4:
    case 5:
        entry.value = below(256);
        entry.value &= below(256);
        break;
    case 6:
    case 7:
    case 8:
        d->parts[index][0] = '\0';
        for (size_t count = index ? 1 + below(3) : 0; count; count--) {
            append(d->parts[index], sizeof d->parts[index], d->entries[below(index)].name);
            append(d->parts[index], sizeof d->parts[index], " ");
        }
        entry.of = d->parts[index];
        break;
    default:
        entry.group = group_names[group];
        entry.value = (uint64_t)below(4) << (8 + 2 * group);
    }
    return entry;
}

flagtext_set *random_set(random_def *d, size_t longest) {
    static const char *const prefixes[] = {NULL, NULL, "a", "Pre_", "LONGER_PREFIX_"};
    static const char *const separators[] = {NULL, NULL, "", "/", ",.:;|"};
    d->def = (flagtext_def){.entries = d->entries};
    d->def.flags = (unsigned)below(4);
    d->def.prefix = prefixes[below(5)];
    d->def.separators = separators[below(5)];
    bool groups = below(2);
    flagtext_set *set = flagtext_new(&d->def, NULL);
    /* An entry that the library refuses is left out. */
    for (size_t tries = 1 + below(RANDOM_ENTRIES); tries || !d->def.count; tries -= tries > 0) {
        random_name(d, d->def.count, longest);
        d->entries[d->def.count] = random_entry(d, d->def.count, groups);
        d->def.count++;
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

uint64_t random_mask(const flagtext_set *set) {
    uint64_t mask = below(4) ? 0 : random_bits();
    if (below(2))
        mask &= flagtext_known_bits(set);
    for (size_t count = below(6); count; count--)
        mask |= flagtext_member_at(set, below(flagtext_count(set)))->value;
    return mask;
}

void random_word(const flagtext_def *def, size_t typo_odds, char *word, size_t size) {
    bool prefixed = def->prefix && (def->flags & FLAGTEXT_DEF_PREFIX_REQUIRED || below(2));
    snprintf(word, size - 1, "%s%s", prefixed ? def->prefix : "", def->entries[below(def->count)].name);
    size_t length = strlen(word);
    for (size_t i = 0; def->flags & FLAGTEXT_DEF_IGNORE_CASE && i < length; i++)
        if ((word[i] | 0x20) >= 'a' && (word[i] | 0x20) <= 'z' && below(2))
            word[i] ^= 0x20;
    if (below(typo_odds))
        return;

    size_t at = below(length);
    size_t typo = below(6);
    char byte = word[at];
    if (typo == 0) {
        snprintf(word, size, "0x%x", (unsigned)below(0x400));
    } else if (typo == 1 && length > 1) {
        memmove(word + at, word + at + 1, length - at);
    } else if (typo == 2 && at + 1 < length) {
        word[at] = word[at + 1];
        word[at + 1] = byte;
    } else if (typo == 3) {
        word[at] ^= 0x20;
    } else {
        if (typo == 4)
            memmove(word + at + 1, word + at, length - at + 1);
        word[at] = random_byte();
    }
}
