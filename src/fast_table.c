/* Builds the fast path's tables: for each length of word, a hash that gives every name a slot of its own.
 * The search is bounded. A name that it cannot place, or that does not suit, is left to the general loop. */
#include "fast_table.h"
#include "text.h"

#include <stdlib.h>

/* A slot's 16 bits reach MAX_KEYS of the largest keys. The first key is the vacant one. */
enum { MAX_TRIES = 200, MAX_SLOTS_PER_NAME = 32, MAX_KEYS = 4800, SPECIAL_KEYS = 1 };

/* ---- Keys. A form is a way to write a name: with the prefix, and without it where that is allowed. */

static size_t form_count(const flagtext_set *set) {
    return set->count * (set->prefix.length && !(set->flags & FLAGTEXT_DEF_PREFIX_REQUIRED) ? 2 : 1);
}

static const flagtext_record *record_of_form(const flagtext_set *set, size_t form) {
    return &set->records[form < set->count ? form : form - set->count];
}

static flagtext_span form_at(const flagtext_set *set, size_t form) {
    return form < set->count ? record_of_form(set, form)->full : record_of_form(set, form)->bare;
}

/* A key has the bits of one lane, and stands for text that needs no quotes. */
static bool gets_a_key(const flagtext_set *set, size_t form) {
    const flagtext_record *record = record_of_form(set, form);
    for (size_t lane = 0; record->member.kind == FLAGTEXT_KIND_COMPOSITE && lane < record->bit / 64U; lane++)
        if (flagtext_meaning(set, record, lane).set)
            return false;
    flagtext_span name = form_at(set, form);
    return !record->unnamed && form < MAX_KEYS && name.length <= FAST_NAME && !flagtext_needs_quotes(set, name);
}

static void fill_key(const flagtext_set *set, size_t form, fast_key *key, size_t windows) {
    const flagtext_record *record = record_of_form(set, form);
    key->lane = (unsigned char)(record->bit / 64);
    flagtext_edit effect = flagtext_meaning(set, record, key->lane);
    key->bits[0] = effect.set;
    key->bits[1] = effect.clear;
    for (int off = 0; off <= 1; off++) {
        flagtext_use use = {.in_edit = true, .off = off, .signed_word = true};
        effect = flagtext_effect(set, record, use, key->lane);
        key->refused[!off] = !flagtext_allows(set, &record->member, use) || effect.set != key->bits[off] ||
                             effect.clear != key->bits[!off];
    }
    flagtext_span name = form_at(set, form);
    unsigned char *matters = (unsigned char *)key->text + 8 * windows;
    for (size_t i = 0; i < name.length; i++) {
        unsigned char c = (unsigned char)(key->text[i] = name.text[i]);
        matters[i] = (unsigned char)(flagtext_lower(c) - 'a' < 26 ? ~set->case_bits : 0xff);
    }
}

static size_t key_offset(size_t index, size_t windows) {
    return offsetof(fast_tables, keys) + index * (sizeof(fast_key) + 2 * windows * 8);
}

static fast_key *key_at(fast_tables *fast, size_t index) {
    return (void *)((char *)fast + key_offset(index, fast->entry.read.windows));
}

/* ---- Hashes */

/* With a quarter of the names squared as slots, about one random hash in seven has no collision. */
static unsigned slot_bits(size_t names) {
    unsigned bits = 2;
    while ((size_t)1 << bits < names * flagtext_least(names / 4 + 1, MAX_SLOTS_PER_NAME))
        bits++;
    return bits;
}

/* The keys of one length, and the room for their slots. */
typedef struct key_run {
    size_t length, first, end;
    uint16_t *slots;
} key_run;

typedef enum placing { PLACED, COLLIDED, LOOK_ALIKE } placing;

/* Empties the slots and puts the keys in, up to the first collision unless told to keep going. Two keys that
 * look alike to the hash would collide under any factor. */
static placing fill_slots(fast_tables *fast, const key_run *run, bool keep_going) {
    uint16_t vacant = (uint16_t)(key_offset(0, fast->entry.read.windows) / 8);
    uint64_t four_vacant = vacant * UINT64_C(0x0001000100010001);
    for (size_t i = 0, count = (size_t)1 << (64 - fast->hashes.shift[run->length]); i < count; i += 4)
        memcpy(run->slots + i, &four_vacant, 8);
    for (size_t key = run->first; key < run->end; key++) {
        uint64_t digest = digest_of(fast, key_at(fast, key)->text, run->length, fast->entry.read.windows);
        uint16_t *slot = &run->slots[slot_of(fast, digest, run->length)];
        if (*slot != vacant && !keep_going)
            return digest == digest_of(fast, key_in(fast, *slot)->text, run->length, fast->entry.read.windows)
                       ? LOOK_ALIKE
                       : COLLIDED;
        *slot = (uint16_t)(key_offset(key, fast->entry.read.windows) / 8);
    }
    return PLACED;
}

/* Tries each window from the last to the first and then all at once, and random factors for each. Returns
 * whether every key has a slot. */
static bool place_keys(fast_tables *fast, const key_run *run) {
    fast_hashes *hashes = &fast->hashes;
    size_t length = run->length;
    size_t last_window = length - flagtext_least(length, 8);
    size_t window = last_window;
    hashes->slots[length] = run->slots;
    hashes->shift[length] = (unsigned char)(64 - slot_bits(run->end - run->first));
    uint64_t random = length;
    for (int tries = 0; tries < MAX_TRIES; tries++) {
        random = random * UINT64_C(6364136223846793005) + 1;
        hashes->factor[length] = ((random ^ random >> 32) | 1) << 8 * (8 - flagtext_least(length, 8));
        hashes->window_at[length] = (unsigned char)window;
        placing result = fill_slots(fast, run, false);
        if (result == PLACED)
            return true;
        if (result == LOOK_ALIKE && last_window && !hashes->takes_front[length]) {
            hashes->takes_front[length] = window == 0;
            window = window ? window - 1 : last_window;
        }
    }
    /* No hash was perfect, but the last one still serves most names. The others go to the general loop. */
    fill_slots(fast, run, true);
    return false;
}

/* The lengths that have no key share the first slot, which is vacant. */
static bool fill_hashes(const flagtext_set *set, fast_tables *fast, const size_t *of_length, uint16_t *slots) {
    size_t next_key[FAST_BLOCK + 1];
    for (size_t length = 0, key = SPECIAL_KEYS; length <= FAST_BLOCK; key += of_length[length++])
        next_key[length] = key;
    for (size_t form = 0; form < form_count(set); form++)
        if (gets_a_key(set, form))
            fill_key(set, form, key_at(fast, next_key[form_at(set, form).length]++), fast->entry.read.windows);

    bool all_placed = true;
    slots[0] = (uint16_t)(key_offset(0, fast->entry.read.windows) / 8);
    key_run run = {.slots = slots + 1};
    for (; run.length <= FAST_BLOCK; run.length++) {
        fast->hashes.slots[run.length] = slots;
        if (!of_length[run.length])
            continue;
        run.end = next_key[run.length];
        run.first = run.end - of_length[run.length];
        all_placed &= place_keys(fast, &run);
        run.slots += (size_t)1 << slot_bits(of_length[run.length]);
    }
    return all_placed;
}

/* ---- The whole */

/* `of_length` counts the keys. */
static fast_tables *build_tables(const flagtext_set *set, const size_t *of_length, uint64_t name_lengths,
                                 fast_readers read) {
    size_t keys = 0;
    size_t slots = 1;
    for (uint64_t lengths = name_lengths; lengths; lengths &= lengths - 1) {
        keys += of_length[flagtext_lowest_bit(lengths)];
        slots += (size_t)1 << slot_bits(of_length[flagtext_lowest_bit(lengths)]);
    }
    size_t slots_at = key_offset(SPECIAL_KEYS + keys, read.windows);
    fast_tables *fast = calloc(1, slots_at + slots * sizeof(uint16_t));
    if (!fast)
        return NULL;

    fast->entry = (flagtext_fast){.read = read, .name_lengths = name_lengths, .set = set};
    store_gaps(set, &fast->entry.gaps);
    fast->hashed_bits = ~set->case_bits;
    /* The vacant key is in every empty slot. Only a word that starts with NUL matches it, and it turns every
     * bit both on and off, which is a conflict. */
    fast_key *vacant = key_at(fast, 0);
    vacant->bits[0] = vacant->bits[1] = UINT64_MAX;
    vacant->refused[0] = vacant->refused[1] = true;
    memset(&vacant->text[8 * read.windows], 0xff, 1);
    fast->complete =
        fill_hashes(set, fast, of_length, (void *)((char *)fast + slots_at)) && keys == form_count(set);
    if (!fast->complete)
        fast->entry.read.words[FAST_SKIP] = NULL;
    return fast;
}

bool flagtext_build_tables(flagtext_set *set, fast_choice *choose) {
    size_t of_length[FAST_BLOCK + 1] = {0};
    uint64_t name_lengths = 0;
    for (size_t form = 0; form < form_count(set); form++) {
        if (gets_a_key(set, form)) {
            of_length[form_at(set, form).length]++;
            name_lengths |= UINT64_C(1) << form_at(set, form).length;
        }
    }
    if (!FAST_BUILT || !name_lengths)
        return true;
    size_t windows = (flagtext_highest_bit(name_lengths) + 7) / 8;
    fast_tables *fast = build_tables(set, of_length, name_lengths, choose(set->flags, windows));
    if (fast && fast->entry.read.windows < FAST_WINDOWS &&
        memchr(fast->hashes.takes_front, true, FAST_BLOCK + 1)) {
        free(fast);
        fast = build_tables(set, of_length, name_lengths, choose(set->flags, FAST_WINDOWS));
    }
    set->fast = fast ? &fast->entry : NULL;
    return fast;
}
