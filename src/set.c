/* Builds, frees and lists a set. */
#include "internal.h"

#include <stdlib.h>
#include <string.h>

const char *flagtext_version(void) {
    return FLAGTEXT_VERSION;
}

/* Where strings are copied to. With no storage yet, it only adds up their sizes. */
typedef struct string_pool {
    char *storage;
    uint64_t size; /* wider than a 32-bit size_t, which many entries with one long help text could overflow */
} string_pool;

/* Copies `head` and `tail` as one string. A NULL tail gives NULL. */
static flagtext_span keep(string_pool *pool, flagtext_span head, const char *tail) {
    if (!tail)
        return (flagtext_span){NULL, 0};
    size_t tail_length = strlen(tail);
    char *copy = pool->storage ? pool->storage + pool->size : NULL;
    if (copy) {
        memcpy(copy, head.text, head.length);
        memcpy(copy + head.length, tail, tail_length + 1);
    }
    pool->size += head.length + tail_length + 1;
    return (flagtext_span){copy, head.length + tail_length};
}

static void keep_strings(flagtext_set *set, const flagtext_def *def, string_pool *pool) {
    const flagtext_span none = {"", 0};
    set->noun = keep(pool, none, def->noun ? def->noun : "flag").text;
    set->prefix = keep(pool, none, def->prefix ? def->prefix : "");
    for (size_t i = 0; i < set->count; i++) {
        flagtext_record *record = &set->records[i];
        record->full = keep(pool, set->prefix, def->entries[i].name);
        record->member.group = keep(pool, none, def->entries[i].group).text;
        record->member.help = keep(pool, none, def->entries[i].help).text;
    }
}

static bool copy_def(flagtext_set *set, const flagtext_def *def) {
    set->count = def->count;
    for (set->slot_count = 1; set->slot_count < 2 * set->count;)
        set->slot_count *= 2;
    /* One spare element each, because calloc() may return NULL for none. */
    set->records = calloc(set->count + 1, sizeof(flagtext_record));
    set->choices = calloc(set->count + 1, sizeof(const flagtext_record *));
    set->composites = calloc(set->count + 1, sizeof(const flagtext_record *));
    set->slots = calloc(set->slot_count, sizeof(uint16_t));
    if (!set->records || !set->choices || !set->composites || !set->slots)
        return false;

    string_pool measured = {NULL, 0};
    keep_strings(set, def, &measured);
    set->strings = measured.size <= SIZE_MAX / 2 ? calloc((size_t)measured.size, 1) : NULL;
    if (!set->strings)
        return false;
    keep_strings(set, def, &(string_pool){set->strings, 0});

    size_t skip = set->prefix.length;
    for (uint32_t c = 0; c < sizeof set->folded; c++)
        set->folded[c] = (unsigned char)(def->flags & FLAGTEXT_DEF_IGNORE_CASE ? flagtext_fold(c) : c);
    set->prefix_required = def->flags & FLAGTEXT_DEF_PREFIX_REQUIRED && skip;
    for (size_t i = 0; i < set->count; i++) {
        flagtext_record *record = &set->records[i];
        record->bare = (flagtext_span){record->full.text + skip, record->full.length - skip};
        flagtext_span printed = set->prefix_required ? record->full : record->bare;
        record->member.name = printed.text;
        record->printed_length = printed.length;
        record->member.index = i;
    }
    return true;
}

static flagtext_status out_of_memory(flagtext_error *error) {
    return flagtext_fail(error, FLAGTEXT_ERR_NO_MEMORY, NULL, "There is not enough memory for the set.");
}

static flagtext_status build(flagtext_set *set, const flagtext_def *def, const flagtext_splitter *splitter,
                             flagtext_error *error) {
    if (!set || !copy_def(set, def))
        return out_of_memory(error);
    set->splitter = *splitter;
    flagtext_status status = flagtext_resolve(set, def, error);
    if (status)
        return status;
    return flagtext_build_fast(set) ? flagtext_succeed(error) : out_of_memory(error);
}

flagtext_set *flagtext_new(const flagtext_def *def, flagtext_error *error) {
    flagtext_splitter splitter;
    if (flagtext_check_def(def, &splitter, error))
        return NULL;
    flagtext_set *set = calloc(1, sizeof *set);
    if (build(set, def, &splitter, error) == FLAGTEXT_OK)
        return set;
    flagtext_free(set);
    return NULL;
}

void flagtext_free(flagtext_set *set) {
    if (!set)
        return;
    free(set->fast);
    free(set->records);
    free(set->choices);
    free(set->composites);
    free(set->slots);
    free(set->strings);
    free(set);
}

const flagtext_set *flagtext_or_empty(const flagtext_set *set) {
    static const flagtext_set empty = {.count = 0};
    return set ? set : &empty;
}

size_t flagtext_count(const flagtext_set *set) {
    return flagtext_or_empty(set)->count;
}

const flagtext_member *flagtext_member_at(const flagtext_set *set, size_t index) {
    return set && index < set->count ? &set->records[index].member : NULL;
}

uint64_t flagtext_known_bits(const flagtext_set *set) {
    return flagtext_or_empty(set)->known_bits;
}

bool flagtext_holds(const flagtext_member *member, uint64_t mask) {
    return member && (member->scope ? mask & member->scope : mask) == member->value;
}

uint64_t flagtext_widen(const flagtext_set *set, uint64_t bits) {
    for (size_t g = 0; g < set->group_count; g++)
        if (bits & set->groups[g].bits)
            bits |= set->groups[g].bits;
    return bits;
}

bool flagtext_can_turn_off(const flagtext_set *set, const flagtext_member *member) {
    return member->scope && !(member->scope & set->group_bits);
}
