/* A set's memory: one block for the set, its lists and its strings. */
#include "build.h"
#include "text.h"

#include <stdlib.h>

void flagtext_start_draft(flagtext_set *draft, const flagtext_def *def) {
    *draft = *flagtext_or_empty(NULL);
    draft->prefix = (flagtext_span){def->prefix, def->prefix ? strlen(def->prefix) : 0};
    draft->flags = draft->prefix.length ? def->flags : def->flags & ~(unsigned)FLAGTEXT_DEF_PREFIX_REQUIRED;
    draft->count = def->count;
    draft->width = def->flags / FLAGTEXT_DEF_WIDTH(1);
    draft->field = UINT64_MAX >> (64 - draft->width) % 64;
    draft->case_bits = def->flags & FLAGTEXT_DEF_IGNORE_CASE ? 0x20 * EACH_BYTE : 0;
    for (const char *at = flagtext_separators_of(def); *at; at++)
        draft->roles[(unsigned char)*at] |= FLAGTEXT_BYTE_GAP;
    /* In a small set, nearly every name gets its first slot. */
    while (draft->slot_count < 2 * draft->count + flagtext_least(16 * draft->count, 128))
        draft->slot_count *= 2;
}

/* A block that is handed out piece by piece. With no storage yet, it only adds up the sizes. */
typedef struct set_block {
    char *storage;
    uint64_t size; /* wider than a 32-bit size_t, which many rows with one long help text could overflow */
} set_block;

static void *take(set_block *block, size_t size) {
    block->size += size;
    return block->storage ? block->storage + (block->size - size) : NULL;
}

/* Copies a string, or gives NULL for NULL. */
static const char *keep(set_block *block, const char *text) {
    size_t size = text ? strlen(text) + 1 : 0;
    char *copy = take(block, size);
    return copy && text ? memcpy(copy, text, size) : NULL;
}

/* A name that is too long with the prefix gets none: no word will match it. */
static void keep_row(const flagtext_set *set, const flagtext_def *def, size_t index, set_block *block) {
    const flagtext_entry *entry = &def->entries[index];
    flagtext_span bare = {entry->name ? entry->name : "", entry->name ? strlen(entry->name) : 0};
    char joined[FLAGTEXT_MAX_NAME + 1];
    flagtext_span full = bare;
    if (def->prefix && set->prefix.length + bare.length <= FLAGTEXT_MAX_NAME) {
        full =
            (flagtext_span){memcpy(joined, def->prefix, set->prefix.length), set->prefix.length + bare.length};
        memcpy(joined + set->prefix.length, bare.text, bare.length + 1);
    }
    flagtext_span shown = set->flags & FLAGTEXT_DEF_PREFIX_REQUIRED ? full : bare;
    char in_quotes[FLAGTEXT_QUOTED_SIZE];
    bool needs_quotes = shown.length <= FLAGTEXT_MAX_NAME && flagtext_needs_quotes(set, shown);
    flagtext_span printed = needs_quotes ? flagtext_quote(set, shown, in_quotes) : shown;

    const char *quoted = keep(block, needs_quotes ? printed.text : NULL);
    const char *copy = keep(block, full.text);
    const char *group = keep(block, entry->group);
    const char *help = keep(block, entry->help);
    if (!copy)
        return;
    const char *name = copy + (full.length - shown.length);
    set->records[index] = (flagtext_record){
        .member = {.name = name, .index = index, .group = group, .help = help},
        .bare = {copy + (full.length - bare.length), bare.length},
        .full = {copy, full.length},
        .printed = {quoted ? quoted : name, printed.length},
    };
}

/* The pieces come in the order of their alignment, the strictest first. */
static void lay_out(flagtext_set *set, const flagtext_def *def, set_block *block) {
    bool is_enum = set->flags & FLAGTEXT_DEF_ENUM;
    size_t choices = 0;
    for (size_t i = 0; i < set->count; i++)
        choices += is_enum || def->entries[i].group;
    set->records = take(block, set->count * sizeof(flagtext_record));
    set->known = take(block, set->lanes * sizeof(uint64_t));
    if (set->flags & FLAGTEXT_DEF_WIDE)
        set->wide_bits = take(block, set->count * set->lanes * sizeof(uint64_t));
    set->groups =
        take(block, (is_enum ? 1 : flagtext_least(choices, FLAGTEXT_MASK_BITS)) * sizeof(flagtext_group));
    set->composites = take(block, (set->count - choices) * sizeof(const flagtext_record *));
    set->choices = take(block, choices * sizeof(const flagtext_record *));
    set->slots = take(block, set->slot_count * sizeof(uint16_t));
    set->meanings = take(block, set->slot_count * sizeof(uint16_t));

    set->noun = keep(block, def->noun ? def->noun : "flag");
    set->prefix.text = keep(block, def->prefix ? def->prefix : "");
    for (size_t i = 0; i < set->count; i++)
        keep_row(set, def, i, block);
}

flagtext_set *flagtext_allocate(flagtext_set *draft, const flagtext_def *def) {
    set_block measured = {NULL, sizeof *draft};
    lay_out(draft, def, &measured);
    flagtext_set *set = measured.size <= SIZE_MAX / 2 ? calloc((size_t)measured.size, 1) : NULL;
    if (!set)
        return NULL;
    *set = *draft;
    lay_out(set, def, &(set_block){(char *)set, sizeof *set});
    if (set->flags & FLAGTEXT_DEF_ENUM) {
        set->groups[set->group_count++] = (flagtext_group){set->noun, 0, set->field};
        set->known[0] = set->group_bits = set->contested_bits = set->field;
    }
    return set;
}

void flagtext_free(flagtext_set *set) {
    if (set)
        free(set->fast);
    free(set);
}
