/* The inside of a set, and the functions that cross files. README.md beside this file says who calls whom. */
#ifndef FLAGTEXT_INTERNAL_H
#define FLAGTEXT_INTERNAL_H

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
enum { FLAGTEXT_MAX_ENTRIES = 4096, FLAGTEXT_MAX_NAME = 255, FLAGTEXT_MASK_BITS = 64, FLAGTEXT_MAX_LANES = 64 };

enum {
    FLAGTEXT_NUMBER_OPTIONS = FLAGTEXT_PARSE_NUMBERS | FLAGTEXT_PARSE_ANY_BITS,
    FLAGTEXT_MASK_OPTIONS = FLAGTEXT_NUMBER_OPTIONS | FLAGTEXT_PARSE_SKIP_UNKNOWN | FLAGTEXT_PARSE_LAST_WINS,
    FLAGTEXT_EDIT_OPTIONS = FLAGTEXT_MASK_OPTIONS | FLAGTEXT_EDIT_NEGATIONS | FLAGTEXT_EDIT_GLUED |
                            FLAGTEXT_EDIT_REPLACE | FLAGTEXT_EDIT_EQUALS | FLAGTEXT_EDIT_EXCEPT
};

typedef struct flagtext_span {
    const char *text;
    size_t length;
} flagtext_span;

/* A member, with what only the library needs to know about it. */
typedef struct flagtext_record {
    flagtext_member member;
    flagtext_span bare, full; /* the name without and with the prefix: one NUL-terminated string */
    flagtext_span printed;    /* member.name as text has it, in quotes if need be */
    uint64_t head;            /* the first 8 bytes of `bare`, as the case rule sees them */
    uint64_t off_bits;        /* turning the member off gives these the opposite of its value */
    uint16_t next_alias;      /* an index, or 0 after the last */
    uint16_t bit;             /* the number of a flag's bit; else of one in the last lane that it has */
    bool ignored, is_ascii;
} flagtext_record;

typedef struct flagtext_group {
    const flagtext_member *first; /* its first choice, whose `group` is its name */
    uint64_t bits;
} flagtext_group;

/* What printing asks of a composite or the zero member. */
typedef struct flagtext_composite {
    uint64_t alone; /* the mask that its word alone parses to */
    uint64_t says;
    const flagtext_record *record;
} flagtext_composite;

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

typedef struct flagtext_fast flagtext_fast;

struct flagtext_set {
    flagtext_fast *fast; /* or NULL. All else is in one block with this struct. */
    unsigned flags;      /* the definition's; PREFIX_REQUIRED only if there is a prefix */
    char separator[3];   /* the default one, for printing */
    unsigned char separator_length;
    const char *noun;
    flagtext_span prefix;
    unsigned char roles[256]; /* of each byte */
    uint64_t case_bits;       /* 0x20 in each byte if the set ignores case, else 0 */

    flagtext_record *records;
    size_t count;
    uint16_t *slots; /* the hash table of bare names: 1 + a record's index, or 0 */
    size_t slot_count;

    size_t lanes;        /* 1, unless the set is wide */
    uint64_t *known;     /* the bits in use, for each lane */
    uint64_t *wide_bits; /* each record's bits, `lanes` apiece; NULL unless the set is wide */

    /* The rest is 0 in a wide set. Only about the contested bits can two words disagree. */
    uint64_t blank, group_bits, contested_bits, flag_bits;
    flagtext_group *groups;
    size_t group_count;

    /* The first names that can be printed, by kind. */
    const flagtext_record *flag_at[FLAGTEXT_MASK_BITS];
    const flagtext_record **choices;
    flagtext_composite *composites; /* and the zero member; who says most first, then earliest defined */
    size_t choice_count, composite_count;
    bool is_plain; /* they are flags in the order of their bits, and perhaps the zero member */
};

static inline unsigned flagtext_flags_of(const flagtext_options *options) {
    return options ? options->flags : 0;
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

/* ---- member.c: the model */

/* The edit that gives the bits of `scope` the state that they have in `value`. */
static inline flagtext_edit flagtext_giving(uint64_t value, uint64_t scope) {
    return (flagtext_edit){.set = scope & value, .clear = scope & ~value};
}

/* flagtext_apply(), where a call would cost. */
static inline uint64_t flagtext_applied(flagtext_edit edit, uint64_t mask) {
    return (mask & ~edit.clear) | edit.set;
}

/* One edit and then another. */
static inline flagtext_edit flagtext_then(flagtext_edit first, flagtext_edit second) {
    return (flagtext_edit){(first.set & ~second.clear) | second.set,
                           (first.clear & ~second.set) | second.clear};
}

/* The bits about which two edits disagree. This is what a conflict is, between words and between parts. */
static inline uint64_t flagtext_clash(flagtext_edit a, flagtext_edit b) {
    return (a.set & b.clear) | (a.clear & b.set);
}

/* The bits of a member's scope that are in a group or differ from the blank: those that it is printed for. */
static inline uint64_t flagtext_says(const flagtext_set *set, const flagtext_member *member) {
    return member->scope & (set->group_bits | (member->value ^ set->blank));
}

/* The set itself, or an empty one for NULL. For the second, a wide set is as NULL. */
FLAGTEXT_INTERNAL const flagtext_set *flagtext_or_empty(const flagtext_set *set);
static inline const flagtext_set *flagtext_narrow(const flagtext_set *set) {
    return set && !set->wide_bits ? set : flagtext_or_empty(NULL);
}

/* The record of one of the set's members or of a copy of one; else NULL. */
FLAGTEXT_INTERNAL const flagtext_record *flagtext_record_of(const flagtext_set *set,
                                                            const flagtext_member *member);

FLAGTEXT_INTERNAL bool flagtext_is_opposite(const flagtext_set *set, const flagtext_member *member);

/* The first group that has one of the bits, or NULL. */
FLAGTEXT_INTERNAL const flagtext_group *flagtext_group_with(const flagtext_set *set, uint64_t bits);

/* `bits`, and all of every group that they touch. */
FLAGTEXT_INTERNAL uint64_t flagtext_widen(const flagtext_set *set, uint64_t bits);

/* How a member is named: in a list or an edit, and to turn it on or off. Only edits heed the zero member. */
typedef struct flagtext_use {
    bool in_edit, off;
} flagtext_use;

/* False for turning off what cannot be off. */
FLAGTEXT_INTERNAL bool flagtext_allows(const flagtext_set *set, const flagtext_member *member,
                                       flagtext_use use);

/* One lane of what an allowed use of a member does. The lane may be past the set's last. */
FLAGTEXT_INTERNAL flagtext_edit flagtext_effect(const flagtext_set *set, const flagtext_record *record,
                                                flagtext_use use, size_t lane);

/* The same for a name in a list: one lane of the member's value and scope, as an edit. */
static inline flagtext_edit flagtext_meaning(const flagtext_set *set, const flagtext_record *record,
                                             size_t lane) {
    return flagtext_effect(set, record, (flagtext_use){.in_edit = false}, lane);
}

/* One lane of the edit that turns every flag on. */
FLAGTEXT_INTERNAL flagtext_edit flagtext_every_flag(const flagtext_set *set, size_t lane);

/* ---- definition.c and resolve.c: table -> members */

/* Checks the settings, and all that each entry shows by itself. Puts the settings and sizes into `draft`. */
FLAGTEXT_INTERNAL flagtext_status flagtext_check_def(const flagtext_def *def, flagtext_set *draft,
                                                     flagtext_error *error);

typedef struct flagtext_lane_bits {
    size_t lane;
    uint64_t bits;
} flagtext_lane_bits;

/* The bits that a checked entry has by itself, as opposed to its parts'. Moves `*next_bit` above them. */
FLAGTEXT_INTERNAL flagtext_lane_bits flagtext_own_bits(const flagtext_entry *entry, size_t *next_bit);

/* Checks what the entries say together, and gives the records, which have their strings, everything else.
 * `meanings` is zeroed scratch space of `slot_count` elements. */
FLAGTEXT_INTERNAL flagtext_status flagtext_resolve(flagtext_set *set, const flagtext_def *def,
                                                   uint16_t *meanings, flagtext_error *error);

/* ---- words.c and quote.c: text -> characters, words and numbers */

/* Added to a byte that is no valid UTF-8, this gives it a code that no character has. */
enum { FLAGTEXT_INVALID_BYTE = 0x110000 };

/* Decodes the first character of text that is not empty, and returns its size in bytes. */
FLAGTEXT_INTERNAL size_t flagtext_decode(const char *text, size_t length, uint32_t *code);

/* The size of the white space that starts with the byte at `at`, which has the role LEAD; or 0. */
FLAGTEXT_INTERNAL size_t flagtext_wide_space_size(flagtext_span text, size_t at);

/* From `at` on, the first place that is a gap or has one of the roles in `stops`, or else the text's end. */
static inline size_t flagtext_find_stop(const flagtext_set *set, flagtext_span text, size_t at,
                                        unsigned stops) {
    stops |= FLAGTEXT_BYTE_GAP | FLAGTEXT_BYTE_LEAD;
    for (; at < text.length; at++) {
        unsigned roles = set->roles[(unsigned char)text.text[at]];
        if (roles & stops && (roles != FLAGTEXT_BYTE_LEAD || flagtext_wide_space_size(text, at)))
            break;
    }
    return at;
}

/* The length of `start` if text starts with it in any ASCII case, else 0. */
FLAGTEXT_INTERNAL size_t flagtext_starts_like(flagtext_span text, const char *start);

/* FLAGTEXT_OK, FLAGTEXT_ERR_BAD_NUMBER, or FLAGTEXT_ERR_UNKNOWN_WORD for a word that is no number. */
FLAGTEXT_INTERNAL flagtext_status flagtext_read_number(flagtext_span word, uint64_t *value, size_t lanes);

/* Whether a name, written as it is, would be read as something else. */
FLAGTEXT_INTERNAL bool flagtext_needs_quotes(const flagtext_set *set, flagtext_span name);

/* Writes a name in quotes, unless `out` is NULL, and returns the length of that. */
FLAGTEXT_INTERNAL size_t flagtext_quote(flagtext_span name, char *out);

/* Whether a word whose quotes are paired is all in quotes. If so, `*name` is what it stands for, in `out`; cut,
 * if that is longer than any name. */
FLAGTEXT_INTERNAL bool flagtext_unquote(flagtext_span word, char out[FLAGTEXT_MAX_NAME + 1],
                                        flagtext_span *name);

/* ---- lookup.c: word -> member */

/* Whether text starts with `start`, under the set's case rule. */
FLAGTEXT_INTERNAL bool flagtext_starts_with(const flagtext_set *set, flagtext_span text, flagtext_span start);

/* Adds a record to the hash table and returns NULL, or returns the record that has its name already. */
FLAGTEXT_INTERNAL const flagtext_record *flagtext_insert(flagtext_set *set, flagtext_record *record);

/* Each returns NULL on a miss. A word goes by the set's prefix rule. */
FLAGTEXT_INTERNAL const flagtext_record *flagtext_lookup_bare(const flagtext_set *set, flagtext_span name);
FLAGTEXT_INTERNAL const flagtext_record *flagtext_lookup_prefixed(const flagtext_set *set, flagtext_span name);
FLAGTEXT_INTERNAL const flagtext_record *flagtext_lookup_word(const flagtext_set *set, flagtext_span word);

/* Whether flagtext_complete() gives this record. */
FLAGTEXT_INTERNAL bool flagtext_completes(const flagtext_set *set, const flagtext_record *record,
                                          flagtext_span start);

/* ---- scan.c: text or tags -> signed words and their members */

/* What a scanner reads. These join the options in its `flags`. */
enum {
    FLAGTEXT_SCAN_TAGS = 0x1000000,
    FLAGTEXT_SCAN_EDIT = 0x2000000,
    FLAGTEXT_SCAN_PARTS = 0x4000000,    /* an entry's `of`, whose names have no prefix */
    FLAGTEXT_SCAN_SKIP_NULL = 0x8000000 /* a NULL tag is no error */
};

/* A scanner's `form`: how its word was written. A NULL tag gives a word whose text is NULL. */
enum { FLAGTEXT_WORD_PLAIN, FLAGTEXT_WORD_MAYBE_NUMBER, FLAGTEXT_WORD_QUOTED, FLAGTEXT_WORD_OPEN_QUOTE };

/* A scanner's `restart`: what an edit does before the word just read or, after the last word, at its end. */
enum { FLAGTEXT_GO_ON, FLAGTEXT_FROM_BLANK, FLAGTEXT_FROM_EVERY_FLAG };

/* `input` is text or an array of tags, of `size` bytes or tags; NULL is empty. The set may not be NULL. */
FLAGTEXT_INTERNAL void flagtext_start_scan(flagtext_scanner *scanner, const flagtext_set *set,
                                           const void *input, size_t size, unsigned flags);

/* ---- loop.c and tally.c: words -> edit */

typedef struct flagtext_job {
    const flagtext_set *set;
    const void *input;
    size_t size;
    const flagtext_options *options;
    unsigned kind; /* FLAGTEXT_SCAN_ bits */
    size_t start;  /* where in the text the words begin */
    bool off;      /* the words of a list are to be turned off */
} flagtext_job;

/* FLAGTEXT_ERR_ARGUMENT if a job has a bad input or options. */
FLAGTEXT_INTERNAL flagtext_status flagtext_check_job(const flagtext_job *job, flagtext_error *error);

/* The general loop, for a checked job. `sum` has `lanes` elements, and is junk after a failure. */
FLAGTEXT_INTERNAL flagtext_status flagtext_run_job(const flagtext_job *job, flagtext_edit *sum, size_t lanes,
                                                   flagtext_error *error);

/* The word that first decided each contested bit. It needs no initialising. */
typedef struct flagtext_tally {
    flagtext_span decided_by[FLAGTEXT_MASK_BITS];
} flagtext_tally;

/* Notes a word's effect, which is FLAGTEXT_ERR_CONFLICT if it disagrees with the sum of the words before it. */
FLAGTEXT_INTERNAL flagtext_status flagtext_tally_word(const flagtext_set *set, flagtext_tally *tally,
                                                      flagtext_edit sum, const flagtext_word *word,
                                                      flagtext_edit effect, flagtext_error *error);

/* ---- cover.c, validate.c and format.c: mask -> members -> text */

typedef struct flagtext_cover {
    const flagtext_record *names[FLAGTEXT_MASK_BITS]; /* in definition order */
    size_t count;
    size_t length; /* of all those names, as printed */
    uint64_t left_over;
} flagtext_cover;

/* Fills in the set's lists of the names that can be printed. */
FLAGTEXT_INTERNAL void flagtext_list_first_names(flagtext_set *set);

FLAGTEXT_INTERNAL void flagtext_cover_mask(const flagtext_set *set, uint64_t mask, flagtext_style style,
                                           flagtext_cover *cover);

/* The flags that an edit touches and the choices that it makes. It turns on those that `edit.set` holds. */
FLAGTEXT_INTERNAL void flagtext_cover_edit(const flagtext_set *set, flagtext_edit edit, flagtext_cover *cover);

/* The bits of the groups in which the mask holds a choice. */
FLAGTEXT_INTERNAL uint64_t flagtext_chosen_groups(const flagtext_set *set, uint64_t mask);

/* FLAGTEXT_ERR_UNKNOWN_BITS if the mask has left-over bits outside `tolerated`. */
FLAGTEXT_INTERNAL flagtext_status flagtext_check_named(const flagtext_set *set, uint64_t mask,
                                                       uint64_t tolerated, flagtext_error *error);

/* Text is written twice: first with no buffer, which only measures it. */
typedef struct flagtext_writer {
    char *buffer;
    size_t length;
} flagtext_writer;

FLAGTEXT_INTERNAL void flagtext_put(flagtext_writer *out, const char *text);

/* Puts a number in hex. Its last lane must not be 0. */
FLAGTEXT_INTERNAL void flagtext_put_number(flagtext_writer *out, const uint64_t *value, size_t lanes);

/* Whether text of this length can be written. If not, marks the buffer so that no set parses it. */
FLAGTEXT_INTERNAL bool flagtext_claim_buffer(char *buffer, size_t size, size_t length);

/* ---- message.c, suggest.c and distance.c: failures */

/* Fills in `error`, if there is one, and returns `status`. The position is that of `where`, or 0 for NULL.
 * The format is not printf's. Every string that it takes is escaped, and cut to fit:
 *   %s  const char *      %w  const flagtext_word *, in quotes      %x  uint64_t, in hex
 *   %q  the same, in quotes                                         %z  size_t
 *   %l  const flagtext_set *, uint64_t: the choices of the group with those bits, or for 0 every first name */
FLAGTEXT_INTERNAL flagtext_status flagtext_fail(flagtext_error *error, flagtext_status status,
                                                const flagtext_word *where, const char *format, ...);

FLAGTEXT_INTERNAL flagtext_status flagtext_fail_memory(flagtext_error *error);

static inline flagtext_status flagtext_fail_null(flagtext_error *error, const char *argument) {
    flagtext_fail(error, FLAGTEXT_ERR_ARGUMENT, NULL, "The %s is NULL.", argument);
    return FLAGTEXT_ERR_ARGUMENT;
}

/* FLAGTEXT_ERR_ARGUMENT for a set that is NULL or wide, or if there is no place for the result. */
static inline flagtext_status flagtext_check_narrow(const flagtext_set *set, const void *result,
                                                    flagtext_error *error) {
    if (!set || !result)
        return flagtext_fail_null(error, set ? "result" : "set");
    return set->wide_bits ? flagtext_fail(error, FLAGTEXT_ERR_ARGUMENT, NULL,
                                          "The set is wide: use the functions of wide.h.")
                          : FLAGTEXT_OK;
}

/* Refuses entry `entry` of a definition. */
#define FLAGTEXT_REFUSE(error, entry, ...)                                                                     \
    flagtext_fail(error, FLAGTEXT_ERR_DEFINITION, &(flagtext_word){.index = (entry)}, __VA_ARGS__)

/* Reports an unknown word, with the best hint. `was_split` if it was cut from text, and had no quotes. */
FLAGTEXT_INTERNAL flagtext_status flagtext_fail_unknown(flagtext_error *error, const flagtext_set *set,
                                                        const flagtext_word *word, bool was_split);

/* What a word may have meant, and a name that is near it but negated. Either may be NULL. */
typedef struct flagtext_guess {
    const flagtext_record *meant, *negated;
} flagtext_guess;

/* Looks among the first `count` records. */
FLAGTEXT_INTERNAL flagtext_guess flagtext_guess_name(const flagtext_set *set, size_t count, flagtext_span word);

enum { FLAGTEXT_MAX_EDITS = 3, FLAGTEXT_TOO_FAR = FLAGTEXT_MAX_EDITS + 1 };

/* Text as lower-case characters rather than bytes, so that a missing accent is one edit. */
typedef struct flagtext_spelling {
    uint32_t codes[FLAGTEXT_MAX_NAME + FLAGTEXT_MAX_EDITS];
    int length;
} flagtext_spelling;

/* Spells text without the `cut` bytes at `cut_at`. Returns false if it is too long to be near any name. */
FLAGTEXT_INTERNAL bool flagtext_spell(flagtext_spelling *out, flagtext_span text, size_t cut_at, size_t cut);

/* The edit distance, with swaps of neighbours, or FLAGTEXT_TOO_FAR if that is over `limit`. */
FLAGTEXT_INTERNAL int flagtext_distance(const flagtext_spelling *a, const flagtext_spelling *b, int limit);

/* ---- imap.c */

/* Whether text is an IMAP atom, as a keyword must be. */
FLAGTEXT_INTERNAL bool flagtext_is_atom(flagtext_span text);

#endif
