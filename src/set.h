/* The inside of a set, and what its members mean. Every other stage builds on this. */
#ifndef FLAGTEXT_SET_H
#define FLAGTEXT_SET_H

#include "bits.h"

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
enum { FLAGTEXT_MAX_ROWS = 4096, FLAGTEXT_MAX_NAME = 255, FLAGTEXT_MASK_BITS = 64, FLAGTEXT_MAX_LANES = 64 };

/* A member, with what only the library needs to know about it. */
typedef struct flagtext_record {
    flagtext_member member;
    flagtext_span bare, full; /* the name without and with the prefix: one NUL-terminated string */
    flagtext_span printed;    /* member.name as text has it, in quotes if need be */
    uint64_t head[2];         /* the first 16 bytes of `bare`, as the case rule sees them */
    uint64_t off_bits;        /* turning the member off gives these the opposite of its value */
    uint64_t covers; /* the bits that it is printed for: those of its scope that are in a group or not blank */
    uint16_t next_alias; /* an index, or 0 after the last */
    uint16_t bit;        /* the number of a flag's bit; else of one in the last lane that it has */
    bool ignored, unnamed;
    bool gives_way; /* a COMBINATION_ row: it is printed only where no other row or flags will do */
    bool ambiguous; /* a later row has the same name and other bits */
    bool just_zero; /* a list's constant that is 0, and whose name does not say that it means no flags */
    bool is_negative, is_long; /* what is known of its constant: it is below 0; its type has 64 bits */
} flagtext_record;

typedef struct flagtext_group {
    const char *name;
    size_t first_row;
    uint64_t bits;
} flagtext_group;

/* What a byte may do in text. It can have several roles. */
enum {
    FLAGTEXT_BYTE_GAP = 1,       /* splits words */
    FLAGTEXT_BYTE_LEAD = 2,      /* may start white space that is not ASCII */
    FLAGTEXT_BYTE_PADDING = 4,   /* the space, in a set with SPACES */
    FLAGTEXT_BYTE_QUOTE = 8,     /* the quote, in a set with QUOTES */
    FLAGTEXT_BYTE_SIGN = 16,     /* + and - */
    FLAGTEXT_BYTE_NEGATION = 32, /* ! and ~ */
    FLAGTEXT_BYTE_EQUALS = 64
};

struct flagtext_set {
    struct flagtext_fast *fast; /* or NULL. All else is in one block with this struct. */
    unsigned flags;             /* the definition's; PREFIX_REQUIRED only if there is a prefix */
    bool of_a_list;             /* it was made in one line, so nobody chose its width */
    unsigned width;             /* of the field that stores a mask, or 0 if the definition gave none */
    uint64_t field;             /* that field's bits */
    char separator[3];          /* the default one, for printing */
    char escape;                /* between quotes: the quote itself, or the backslash */
    const char *noun;
    flagtext_span prefix;
    unsigned char roles[256]; /* of each byte */
    uint64_t case_bits;       /* 0x20 in each byte if the set ignores case, else 0 */
    /* Where the scanner looks after a miss; or NULL. Only IMAP's view of a set has it. */
    const flagtext_record *(*second_look)(const flagtext_set *set, flagtext_span word);

    flagtext_record *records;
    size_t count;
    uint16_t *slots;    /* the hash table of bare names: 1 + a record's index, or 0 */
    uint16_t *meanings; /* one like it, of the records' bits, which finds aliases while the set is built */
    size_t slot_count;

    size_t lanes;        /* 1, unless the set is wide */
    uint64_t *known;     /* the bits in use, for each lane */
    uint64_t *wide_bits; /* each record's bits, `lanes` apiece; NULL unless the set is wide */

    /* The rest is 0 in a wide set. Only about the contested bits can two words disagree. */
    uint64_t blank, group_bits, contested_bits, flag_bits;
    uint64_t shared_bits; /* those that two choices have */
    flagtext_group *groups;
    size_t group_count;

    /* The first names that can be printed, by kind. */
    const flagtext_record *flag_at[FLAGTEXT_MASK_BITS];
    const flagtext_record **choices;
    const flagtext_record **composites; /* and the zero member; who covers most first, then earliest defined */
    size_t choice_count, composite_count;
    bool is_plain; /* they are flags in the order of their bits, or the zero member; and the separator is a
                      space */
};

/* The edit that gives the bits of `scope` the state that they have in `value`. */
static inline flagtext_edit flagtext_giving(uint64_t value, uint64_t scope) {
    return (flagtext_edit){.set = scope & value, .clear = scope & ~value};
}

/* Inside the library, these two public functions are inline. */
#define flagtext_apply(...) flagtext_apply_inline(__VA_ARGS__)
#define flagtext_then(...)  flagtext_then_inline(__VA_ARGS__)
static inline uint64_t flagtext_apply(flagtext_edit edit, uint64_t mask) {
    return (mask & ~edit.clear) | edit.set;
}

static inline flagtext_edit flagtext_then(flagtext_edit first, flagtext_edit second) {
    uint64_t set = flagtext_apply(second, first.set);
    return (flagtext_edit){set, (first.clear | second.clear) & ~set};
}

/* The bits about which two edits disagree. This is what a conflict is, between words and between parts. */
static inline uint64_t flagtext_clash(flagtext_edit a, flagtext_edit b) {
    return (a.set & b.clear) | (a.clear & b.set);
}

static inline bool flagtext_is_opposite(const flagtext_record *record) {
    return record->member.scope && !record->covers;
}

/* Whether people are ever shown the name, and whether it is also no alias. */
static inline bool flagtext_is_offered(const flagtext_record *record) {
    return !record->ignored && !record->unnamed;
}

static inline bool flagtext_is_first_name(const flagtext_record *record) {
    return flagtext_is_offered(record) && !record->member.alias_of;
}

/* The set itself, or an empty one for NULL. For the second, a wide set is as NULL. */
FLAGTEXT_INTERNAL const flagtext_set *flagtext_or_empty(const flagtext_set *set);
static inline const flagtext_set *flagtext_one_lane(const flagtext_set *set) {
    return set && !set->wide_bits ? set : flagtext_or_empty(NULL);
}

/* The record of one of the set's members or of a copy of one; else NULL. */
FLAGTEXT_INTERNAL const flagtext_record *flagtext_record_of(const flagtext_set *set,
                                                            const flagtext_member *member);

/* The first group that has one of the bits, or NULL. */
FLAGTEXT_INTERNAL const flagtext_group *flagtext_group_with(const flagtext_set *set, uint64_t bits);

/* `bits`, and all of every group that they touch. */
FLAGTEXT_INTERNAL uint64_t flagtext_whole_groups(const flagtext_set *set, uint64_t bits);

/* How a member is named: in a list or an edit, to turn it on or off, and whether a + or - was typed. */
typedef struct flagtext_use {
    bool in_edit : 1, off : 1, signed_word : 1;
    bool after_reset : 1; /* it is the first word of an edit that replaces the mask */
} flagtext_use;

/* False for turning off what cannot be off, for adding what can only replace, and for editing with a 0 that may
 * not mean "none". */
FLAGTEXT_INTERNAL bool flagtext_allows(const flagtext_set *set, const flagtext_member *member,
                                       flagtext_use use);

/* One lane of what an allowed use of a member does. The lane may be past the set's last. */
FLAGTEXT_INTERNAL flagtext_edit flagtext_effect(const flagtext_set *set, const flagtext_record *record,
                                                flagtext_use use, size_t lane);

/* One lane of the edit that turns every flag off, which is what the zero member does in an edit. */
static inline flagtext_edit flagtext_no_flag(const flagtext_set *set, size_t lane) {
    return flagtext_giving(set->blank, lane < set->lanes ? set->known[lane] : 0);
}

/* The effect of a name in a list: one lane of the member's value and scope. */
FLAGTEXT_INTERNAL flagtext_edit flagtext_meaning(const flagtext_set *set, const flagtext_record *record,
                                                 size_t lane);
FLAGTEXT_INTERNAL bool flagtext_mean_the_same(const flagtext_set *set, const flagtext_record *a,
                                              const flagtext_record *b);

/* One lane of the edit that turns every flag on. */
FLAGTEXT_INTERNAL flagtext_edit flagtext_every_flag(const flagtext_set *set, size_t lane);

#endif
