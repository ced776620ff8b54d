/* Builds the fast path's tables: for each length of word, a hash that gives every name a slot of its own.
 * The search is bounded. A name that it cannot place, or one that is too long, is left to the general loop. */
#include "fast.h"

#include <stdlib.h>

enum { MAX_TRIES = 200, MAX_SLOTS_PER_NAME = 32 };

/* A form is a way to write a name: with the prefix, and without it where that is allowed. */
static size_t form_count(const flagtext_set *set) {
    return set->count * (set->prefix.length && !(set->flags & FLAGTEXT_DEF_PREFIX_REQUIRED) ? 2 : 1);
}

static flagtext_span form_at(const flagtext_set *set, size_t form) {
    return form < set->count ? set->records[form].full : set->records[form - set->count].bare;
}

/* With a quarter of the names squared as slots, about one random hash in seven has no collision. */
static unsigned slot_bits(size_t names) {
    unsigned bits = 1;
    while ((size_t)1 << bits < names * least(names / 4 + 1, MAX_SLOTS_PER_NAME))
        bits++;
    return bits;
}

static uint64_t *key_at(flagtext_fast *fast, size_t index) {
    return &fast->keys[index * (KEY_TEXT + 2 * fast->windows)];
}

static uint32_t key_offset(flagtext_fast *fast, size_t index) {
    return (uint32_t)((char *)key_at(fast, index) - (char *)fast);
}

static void fill_key(const flagtext_set *set, size_t form, uint64_t *key) {
    const flagtext_member *member = &set->records[form % set->count].member;
    key[KEY_ONES] = member->value & member->scope;
    key[KEY_ZEROS] = member->scope & ~member->value;
    flagtext_span name = form_at(set, form);
    for (size_t i = 0; i < name.length; i++) {
        unsigned char c = (unsigned char)name.text[i];
        uint64_t matters = set->compared_as[c] == set->compared_as[c ^ 0x20] ? 0xdf : 0xff;
        key[KEY_TEXT + i / 8] |= (uint64_t)c << i % 8 * 8;
        key[KEY_TEXT + set->fast->windows + i / 8] |= matters << i % 8 * 8;
    }
}

/* Tries hashes for the keys from `first` to `end`, and returns whether each has a slot. */
static bool place_keys(flagtext_fast *fast, size_t length, uint32_t *slots, size_t first, size_t end) {
    fast_row *row = &fast->rows[length];
    row->slots = slots;
    row->shift = 64 - slot_bits(end - first);
    uint64_t random = length;
    bool collided = true;
    for (int tries = 1; collided && tries <= MAX_TRIES; tries++) {
        for (size_t i = 0; i < fast->windows && 8 * i < length; i++) {
            random = random * UINT64_C(6364136223846793005) + 1;
            row->factors[i] = ((random ^ random >> 32) | 1) << 8 * (8 - least(length - 8 * i, 8));
        }
        uint32_t vacant = key_offset(fast, 0);
        for (size_t i = 0; i <= UINT64_MAX >> row->shift; i++)
            slots[i] = vacant;
        collided = false;
        for (size_t key = first; key < end && (!collided || tries == MAX_TRIES); key++) {
            uint32_t *slot = &slots[slot_of(fast, row, key_at(fast, key) + KEY_TEXT, fast->windows)];
            collided |= *slot != vacant;
            *slot = key_offset(fast, key);
        }
    }
    return !collided;
}

static void fill_rows(const flagtext_set *set, const size_t *of_length, uint32_t *slots) {
    flagtext_fast *fast = set->fast;
    /* Key 0 is for vacant slots. Only a word that starts with NUL matches it, and then it contradicts itself.
     */
    fast->keys[KEY_ONES] = fast->keys[KEY_ZEROS] = UINT64_MAX;
    fast->keys[KEY_TEXT + fast->windows] = 0xff;
    size_t key = 1;
    for (size_t length = 0; length <= FAST_BLOCK; length++) {
        size_t first = key;
        for (size_t form = 0; key < first + of_length[length]; form++)
            if (form_at(set, form).length == length)
                fill_key(set, form, key_at(fast, key++));
        fast->complete &= place_keys(fast, length, slots, first, key);
        slots += (size_t)1 << slot_bits(key - first);
    }
}

bool flagtext_build_fast(flagtext_set *set) {
    if (set->blank || set->flags & (FLAGTEXT_DEF_LABELS | FLAGTEXT_DEF_LETTERS | FLAGTEXT_DEF_WIDE))
        return true;
    size_t of_length[FAST_BLOCK + 1] = {0};
    for (size_t form = 0; form < form_count(set); form++)
        if (form_at(set, form).length <= FAST_NAME)
            of_length[form_at(set, form).length]++;
    size_t keys = 1;
    size_t slots = 0;
    size_t windows = 1;
    for (size_t length = 0; length <= FAST_BLOCK; length++) {
        keys += of_length[length];
        slots += (size_t)1 << slot_bits(of_length[length]);
        if (of_length[length])
            windows = length <= 24 ? (length + 7) / 8 : FAST_WINDOWS;
    }
    size_t key_bytes = keys * (KEY_TEXT + 2 * windows) * sizeof(uint64_t);
    flagtext_fast *fast = set->fast = calloc(1, sizeof *fast + key_bytes + slots * sizeof(uint32_t));
    if (!fast)
        return false;

    fast->windows = windows;
    fast->fold = set->compared_as['A'] == 'a' ? UINT64_C(0xdfdfdfdfdfdfdfdf) : UINT64_MAX;
    fast->complete = keys - 1 == form_count(set);
    for (int c = '!'; c <= '~'; c++)
        if (set->roles[c] & FLAGTEXT_BYTE_GAP)
            memset(fast->separators[fast->separator_count++], c, sizeof fast->separators[0]);
    fill_rows(set, of_length, (uint32_t *)key_at(fast, keys));
    return true;
}
