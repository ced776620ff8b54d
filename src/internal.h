/* The inside of a set, and the functions that cross files. README.md beside this file says who calls whom. */
#ifndef FLAGTEXT_INTERNAL_H
#define FLAGTEXT_INTERNAL_H

#include <flagtext/flagtext.h>

/* Keeps a function out of the shared library's exports. The amalgamation defines it as static. */
#ifndef FLAGTEXT_INTERNAL
#if defined(__GNUC__) && !defined(_WIN32)
#define FLAGTEXT_INTERNAL __attribute__((visibility("hidden")))
#else
#define FLAGTEXT_INTERNAL
#endif
#endif

/* Whatever needs a bit of its own, such as a group or a printed word, comes at most MASK_BITS times. */
enum { FLAGTEXT_MAX_ENTRIES = 4096, FLAGTEXT_MAX_NAME = 255, FLAGTEXT_MASK_BITS = 64 };

typedef struct flagtext_span {
    const char *text;
    size_t length;
} flagtext_span;

/* A member, with what only the library needs to know about it. */
typedef struct flagtext_record {
    flagtext_member member;
    flagtext_span bare, full; /* the name without and with the prefix: one NUL-terminated string */
    size_t printed_length;    /* of member.name, which is one of the two */
    const struct flagtext_record *next_alias;
} flagtext_record;

typedef struct flagtext_group {
    const flagtext_member *first; /* its first choice, whose `group` is its name */
    uint64_t bits;
} flagtext_group;

/* Which ASCII bytes split words. */
typedef struct flagtext_splitter {
    bool splits[256];
} flagtext_splitter;

typedef struct flagtext_fast flagtext_fast;

struct flagtext_set {
    flagtext_fast *fast;
    flagtext_splitter splitter;
    const char *noun;
    flagtext_span prefix;
    bool prefix_required;
    unsigned char folded[256]; /* each byte as the case rule sees it */
    char *strings;             /* the storage of every string in the set */

    flagtext_record *records;
    size_t count;
    uint16_t *slots; /* the hash table of bare names: 1 + a record's index, or 0 */
    size_t slot_count;

    uint64_t known_bits, group_bits, flag_bits;
    flagtext_group groups[FLAGTEXT_MASK_BITS];
    size_t group_count;

    /* The first names, by kind. */
    const flagtext_record *flag_at[FLAGTEXT_MASK_BITS];
    const flagtext_record **choices;
    const flagtext_record **composites; /* and the zero member; widest scope first, then earliest defined */
    size_t choice_count, composite_count;
    bool is_plain; /* they are flags in the order of their bits, and perhaps the zero member */
};

/* ---- Small things that many files need */

static inline unsigned flagtext_count_bits(uint64_t bits) {
    unsigned count = 0;
    for (; bits; bits &= bits - 1)
        count++;
    return count;
}

/* For these two, `bits` must not be 0. */
static inline unsigned flagtext_lowest_bit(uint64_t bits) {
#ifdef __GNUC__
    return (unsigned)__builtin_ctzll(bits);
#else
    return flagtext_count_bits(~bits & (bits - 1));
#endif
}

static inline unsigned flagtext_highest_bit(uint64_t bits) {
#ifdef __GNUC__
    return 63 ^ (unsigned)__builtin_clzll(bits);
#else
    unsigned index = 0;
    while (bits >>= 1)
        index++;
    return index;
#endif
}

/* ASCII lower case, whatever the locale. */
static inline uint32_t flagtext_fold(uint32_t c) {
    return c | (uint32_t)(c - 'A' < 26) << 5;
}

static inline flagtext_status flagtext_succeed(flagtext_error *error) {
    if (error) {
        error->status = FLAGTEXT_OK;
        error->index = error->offset = error->length = 0;
        error->suggestion = NULL;
        error->message[0] = '\0';
    }
    return FLAGTEXT_OK;
}

/* ---- definition.c and resolve.c: table -> members */

/* Checks all that each entry shows by itself, and fills in the splitter. */
FLAGTEXT_INTERNAL flagtext_status flagtext_check_def(const flagtext_def *def, flagtext_splitter *splitter,
                                                     flagtext_error *error);

/* Checks what the entries say together, and gives the records, which have their strings, everything else. */
FLAGTEXT_INTERNAL flagtext_status flagtext_resolve(flagtext_set *set, const flagtext_def *def,
                                                   flagtext_error *error);

/* ---- set.c */

/* The set itself, or an empty one for NULL. */
FLAGTEXT_INTERNAL const flagtext_set *flagtext_or_empty(const flagtext_set *set);

/* `bits`, and all of every group that they touch. */
FLAGTEXT_INTERNAL uint64_t flagtext_widen(const flagtext_set *set, uint64_t bits);

/* Whether clearing a member's scope means anything: not for the zero member, nor for a group. */
FLAGTEXT_INTERNAL bool flagtext_can_turn_off(const flagtext_set *set, const flagtext_member *member);

/* ---- lookup.c: word -> member */

/* Adds a record to the hash table and returns NULL, or returns the record that has its name already. */
FLAGTEXT_INTERNAL const flagtext_record *flagtext_insert(flagtext_set *set, const flagtext_record *record);

/* Each returns NULL on a miss. A word goes by the set's prefix rule. */
FLAGTEXT_INTERNAL const flagtext_record *flagtext_lookup_bare(const flagtext_set *set, flagtext_span name);
FLAGTEXT_INTERNAL const flagtext_record *flagtext_lookup_prefixed(const flagtext_set *set, flagtext_span name);
FLAGTEXT_INTERNAL const flagtext_record *flagtext_lookup_word(const flagtext_set *set, flagtext_span word);

/* ---- words.c: text -> words */

/* Added to a byte that is no valid UTF-8, this gives it a code that no character has. */
enum { FLAGTEXT_INVALID_BYTE = 0x110000 };

/* Decodes the first character of text that is not empty, and returns its size in bytes. */
FLAGTEXT_INTERNAL size_t flagtext_decode(const char *text, size_t length, uint32_t *code);

/* Separators that are not ASCII must have been refused. */
FLAGTEXT_INTERNAL void flagtext_init_splitter(flagtext_splitter *splitter, const char *separators);

/* Finds the next word at or after `*at`, and moves `*at` to its end. Leaves the index and the sign alone. */
FLAGTEXT_INTERNAL bool flagtext_next_word(const flagtext_splitter *splitter, flagtext_span text, size_t *at,
                                          flagtext_word *word);

/* FLAGTEXT_OK, FLAGTEXT_ERR_BAD_NUMBER, or FLAGTEXT_ERR_UNKNOWN_WORD for a word that is no number. */
FLAGTEXT_INTERNAL flagtext_status flagtext_read_number(flagtext_span word, uint64_t *value);

/* ---- fast_table.c and fast.c: the fast path */

/* Returns false if memory ran out. */
FLAGTEXT_INTERNAL bool flagtext_build_fast(flagtext_set *set);

/* Each stores the mask and returns true, or gives up. No argument may be NULL. */
FLAGTEXT_INTERNAL bool flagtext_fast_text(const flagtext_set *set, const char *text, size_t length,
                                          uint64_t *mask);
FLAGTEXT_INTERNAL bool flagtext_fast_tags(const flagtext_set *set, const char *const *tags, size_t count,
                                          bool skip_unknown, uint64_t *mask);

/* ---- tally.c: members -> mask */

typedef struct flagtext_tally {
    uint64_t mask, decided;                      /* both start at 0 */
    flagtext_word chosen_by[FLAGTEXT_MASK_BITS]; /* for each group that is decided; needs no initialising */
} flagtext_tally;

/* Gives the bits of `scope` their `value`, whatever they had. */
static inline void flagtext_tally_replace(flagtext_tally *tally, uint64_t value, uint64_t scope) {
    tally->mask = (tally->mask & ~scope) | value;
    tally->decided |= scope;
}

/* The same, but it is a conflict if an earlier word gave one of their groups another value. */
FLAGTEXT_INTERNAL flagtext_status flagtext_tally_add(const flagtext_set *set, flagtext_tally *tally,
                                                     const flagtext_word *word, uint64_t value, uint64_t scope,
                                                     flagtext_error *error);

/* ---- cover.c: mask -> members */

typedef struct flagtext_cover {
    const flagtext_record *names[FLAGTEXT_MASK_BITS]; /* in definition order */
    size_t count;
    size_t length; /* of all those names, as printed */
    uint64_t left_over;
} flagtext_cover;

FLAGTEXT_INTERNAL void flagtext_cover_mask(const flagtext_set *set, uint64_t mask, flagtext_style style,
                                           flagtext_cover *cover);

/* FLAGTEXT_ERR_UNKNOWN_BITS if the mask has left-over bits outside `tolerated`. */
FLAGTEXT_INTERNAL flagtext_status flagtext_check_named(const flagtext_set *set, uint64_t mask,
                                                       uint64_t tolerated, flagtext_error *error);

/* ---- message.c and suggest.c: failures */

/* Fills in `error`, if there is one, and returns `status`. The position is that of `where`, or 0 for NULL.
 * The format is not printf's. Every string that it takes is escaped, and cut to fit:
 *   %s  const char *      %w  const flagtext_word *, in quotes      %x  uint64_t, in hex
 *   %q  the same, in quotes                                         %z  size_t
 *   %l  const flagtext_set *, uint64_t: the choices of the group with those bits, or for 0 every first name */
FLAGTEXT_INTERNAL flagtext_status flagtext_fail(flagtext_error *error, flagtext_status status,
                                                const flagtext_word *where, const char *format, ...);

FLAGTEXT_INTERNAL flagtext_status flagtext_fail_null(flagtext_error *error, const char *argument);
FLAGTEXT_INTERNAL flagtext_status flagtext_fail_unknown(flagtext_error *error, const flagtext_set *set,
                                                        const flagtext_word *word);

/* Refuses entry `entry` of a definition. */
#define FLAGTEXT_REFUSE(error, entry, ...)                                                                     \
    flagtext_fail(error, FLAGTEXT_ERR_DEFINITION, &(flagtext_word){.index = (entry)}, __VA_ARGS__)

/* Among the first `count` records, the one that a word is a likely misspelling of, or NULL. */
FLAGTEXT_INTERNAL const flagtext_record *flagtext_nearest(const flagtext_set *set, size_t count,
                                                          const flagtext_word *word);

#endif
