/* flagtext: the names of flags to a bit mask, and back. SPDX-License-Identifier: MIT
 *
 * It replaces the strtok() and strcmp() loop that reads "solid glass". Describe your flags once, in a table,
 * and build a set from it. The set parses, prints and edits masks, and says which word is wrong:
 *
 *     static const flagtext_entry rows[] = {FLAGTEXT_VALUE("SOLID", 1), FLAGTEXT_VALUE("GLASS", 2)};
 *     flagtext_def def = FLAGTEXT_DEF("surface", rows, FLAGTEXT_DEF_IGNORE_CASE);
 *     flagtext_set *set = flagtext_new(&def, &error);
 *     flagtext_parse(set, "solid glass", &mask, &error);      // mask is 3
 *     flagtext_format(set, mask, text, sizeof text);          // text is "SOLID GLASS"
 *
 * ---- The words used here
 *
 *   entry        one row of your table
 *   member       what the set makes of an entry: a name, a scope and a value
 *   scope        the bits that a member decides. Its value is the state that it gives them, and a mask *holds*
 *                the member when (mask & scope) == value.
 *   first name   the earliest member with some value and scope. Later ones are its *aliases*: they are
 *                accepted, but the first name is what gets printed.
 *   word         a piece of text between separators: a name, a number or a mistake
 *   tag          a word that comes as a string of its own, in an array
 *   blank        the mask of empty text. It is 0 unless the table has an INVERTED row.
 *
 *     row                                         value  scope  it is
 *     FLAGTEXT_VALUE("BOLD", 0x1)                 0x1    0x1    a flag
 *     FLAGTEXT_AUTO("ITALIC")                     0x2    0x2    a flag, on the next bit
 *     FLAGTEXT_ALIAS("SLANTED", "ITALIC")         0x2    0x2    an alias
 *     FLAGTEXT_COMPOSITE("LOUD", "BOLD ITALIC")   0x3    0x3    a composite of two parts
 *     FLAGTEXT_CHOICE("size", "SMALL", 0x10)      0x10   0x30   a choice: those of a group exclude each other
 *     FLAGTEXT_CHOICE("size", "BIG", 0x20)        0x20   0x30   another
 *     FLAGTEXT_INVERTED("HIDDEN", 0x40)           0      0x40   a flag that is stored as a cleared bit
 *     FLAGTEXT_IGNORED("BLINK")                   0      0      a name that is accepted and does nothing
 *     FLAGTEXT_VALUE("PLAIN", 0)                  0x40   0      the zero member: a name for the blank
 *
 * ---- Rules for every function
 *
 *   - A set never changes, so any number of threads may share it. Only building a set allocates. Nothing uses
 *     global state or the locale, prints or aborts.
 *   - A call that fails leaves its result untouched.
 *   - `error` may be NULL, and then no time is spent on a message.
 *   - A NULL set, text, tag or result is FLAGTEXT_ERR_ARGUMENT, but NULL with a length or count of 0 is empty
 *     input. A function that has no `error` takes a NULL set as an empty set.
 *   - The structs and the constants' values never change, so a later release needs no rebuild. */
#ifndef FLAGTEXT_FLAGTEXT_H
#define FLAGTEXT_FLAGTEXT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#define FLAGTEXT_VERSION_MAJOR 1
#define FLAGTEXT_VERSION_MINOR 1
#define FLAGTEXT_VERSION_PATCH 0

/* The version of this header: a number for #if, such as 10100 for 1.1.0, and a string "MAJOR.MINOR.PATCH". */
#define FLAGTEXT_VERSION_NUMBER                                                                                \
    (FLAGTEXT_VERSION_MAJOR * 10000 + FLAGTEXT_VERSION_MINOR * 100 + FLAGTEXT_VERSION_PATCH)
#define FLAGTEXT_VERSION                                                                                       \
    FLAGTEXT_DOTTED_(FLAGTEXT_VERSION_MAJOR, FLAGTEXT_VERSION_MINOR, FLAGTEXT_VERSION_PATCH)

/* Names that end in an underscore are private. */
#define FLAGTEXT_DOTTED_(a, b, c) FLAGTEXT_QUOTED_(a, b, c)
#define FLAGTEXT_QUOTED_(a, b, c) #a "." #b "." #c
#ifdef __GNUC__
#define FLAGTEXT_CHECKED_ __attribute__((warn_unused_result))
#else
#define FLAGTEXT_CHECKED_
#endif
#ifdef __cplusplus
#define FLAGTEXT_CAST_(type, value) static_cast<type>(value)
#define FLAGTEXT_NULL_              nullptr
#else
#define FLAGTEXT_CAST_(type, value) ((type)(value))
#define FLAGTEXT_NULL_              NULL
#endif

/* Marks what a shared library exports. A build of a Windows DLL defines FLAGTEXT_BUILD_SHARED. To keep flagtext
 * out of your own library's exports, define FLAGTEXT_API as nothing. */
#ifndef FLAGTEXT_API
#if defined(_WIN32) && defined(FLAGTEXT_BUILD_SHARED)
#define FLAGTEXT_API __declspec(dllexport)
#elif defined(__GNUC__) && !defined(_WIN32)
#define FLAGTEXT_API __attribute__((visibility("default")))
#else
#define FLAGTEXT_API
#endif
#endif

/* The version of the library that the program runs with. */
FLAGTEXT_API const char *flagtext_version(void);

/* ---- Errors ---------------------------------------------------------------------------------------------- */

typedef enum flagtext_status {
    FLAGTEXT_OK = 0,
    FLAGTEXT_ERR_UNKNOWN_WORD,   /* a word that is no name */
    FLAGTEXT_ERR_BAD_NUMBER,     /* a number that does not fit the mask */
    FLAGTEXT_ERR_UNKNOWN_BITS,   /* bits that no member names */
    FLAGTEXT_ERR_CONFLICT,       /* two words that disagree, or turning off what cannot be off */
    FLAGTEXT_ERR_MISSING_CHOICE, /* a group with no choice made */
    FLAGTEXT_ERR_DEFINITION,     /* a table that flagtext_new() refuses */
    FLAGTEXT_ERR_ARGUMENT,       /* a NULL, a wrong option, or a set of the wrong width */
    FLAGTEXT_ERR_NO_MEMORY
} flagtext_status;

/* What went wrong, and where. It needs no initialising: every call fills it in, and on success the numbers
 * are 0, the suggestion is NULL and the message is empty.
 *
 *     Unknown collide type "glas"! Did you mean "GLASS"?
 *     "BIG" conflicts with "SMALL": choose one size.
 *
 * The message is one line of valid UTF-8, and is safe to print whatever the input was. The word stands as it
 * was typed, but quotes, control characters, invisible characters and invalid UTF-8 become \", \xNN or \uNNNN.
 * A backslash stays, since \Seen is a name. A long noun, word or list is cut with "...". The sentence
 * `Unknown NOUN "WORD"!` is the same in every release; other wording may improve.
 *
 * The suggestion is the nearest name, aliases included:
 *   - Distance is the number of characters to insert, remove, replace or swap with a neighbour, ignoring ASCII
 *     case and the prefix. A name qualifies within a third of its length, but at least 1 edit and at most 3.
 *     The earliest entry wins a tie.
 *   - It never reverses the meaning: `read` does not draw `unread`, nor `-unread` `unread`. A name is passed
 *     over if it comes nearer to the word when one of the two loses a negation that the other lacks. That is
 *     un, no, non or not (perhaps with - or _), or !, ~ or a dash, in front or after a leading \ or $.
 *   - If no name is near, a word of 3 or more bytes draws its one completion, if it has just one.
 *   - A set with LETTERS suggests nothing, and its message lists the letters. */
typedef struct flagtext_error {
    flagtext_status status;
    size_t index;           /* which word, tag or entry, from 0 */
    size_t offset, length;  /* the word's bytes in the text, or in its own tag */
    const char *suggestion; /* for an unknown word, or NULL; lives as long as the set */
    char message[256];
} flagtext_error;

/* ---- The table ------------------------------------------------------------------------------------------- */

/* Where an entry's bits come from. The macros below choose it for you. */
typedef enum flagtext_source {
    FLAGTEXT_GIVEN = 0,   /* `value`, together with the entries that `of` names */
    FLAGTEXT_NEXT_BIT,    /* the bit above the highest that an earlier entry has (EVERY_BIT aside), or bit 0 */
    FLAGTEXT_EVERY_BIT,   /* every flag of the table turned on, wherever this entry stands; no group */
    FLAGTEXT_CLEARED_BIT, /* the one bit of `value`, which the member clears */
    FLAGTEXT_BIT_NUMBER,  /* the bit whose number is `value` */
    FLAGTEXT_NO_BITS      /* none: the name is ignored */
} flagtext_source;

/* One row. Write it with a macro or, at run time, zero it and fill in what you need. */
typedef struct flagtext_entry {
    const char *name; /* without the prefix */
    uint64_t value;
    const char *of;    /* the parts: names of earlier entries, without the prefix, split as text is; or NULL */
    const char *group; /* makes this a choice of that group, and names the group in messages; or NULL */
    const char *help;  /* for your own use, through flagtext_member; or NULL */
    flagtext_source source;
} flagtext_entry;

/* The rows, for C11 and C++11.
 *
 *   VALUE       a constant that you have already, of one bit or several. The value 0 makes the zero member.
 *   AT, BIT     bit number n. AT has flagtext_new() check n, and also serves a wide set; BIT only shifts.
 *   AUTO        the next bit.
 *   ALIAS       another name for an earlier entry. So is any entry with an earlier one's value and scope.
 *   COMPOSITE   several earlier entries at once. For parts and a value of its own, use FLAGTEXT_ENTRY.
 *   ALL         every flag. Put it last: in a table with one flag, the later of the two is the alias.
 *   CHOICE      one of a group. The choices may be one bit each or packed numbers, and a choice of value 0
 *               makes its group optional. A plain enum is a set with one group.
 *   INVERTED    a name for a cleared bit, given as a mask. See "Inverted flags" below.
 *   IGNORED     a name that is accepted with any sign and changes nothing: mount's `defaults`, a retired flag.
 *               It is never held, printed, suggested or completed, has no alias, and cannot be a part.
 *
 * One X-macro list can give both a C enum and its table, so that the two cannot drift apart:
 *
 *     #define SURFACES(X) X(SLICK, 0) X(LADDER, 1) X(SKY, 2)
 *     #define AS_CONSTANT(name, bit) SURFACE_##name = 1 << (bit),
 *     #define AS_ENTRY(name, bit) FLAGTEXT_AT(#name, bit),
 *     enum { SURFACES(AS_CONSTANT) };
 *     static const flagtext_entry surfaces[] = {SURFACES(AS_ENTRY) FLAGTEXT_ALL("EVERYTHING")};
 *
 * A C enum holds bits 0 to 30 only; for more, let AS_CONSTANT declare a static const uint64_t. */
/* clang-format off */
#define FLAGTEXT_ENTRY(name, value, of, group, help, source) {name, value, of, group, help, source}
#define FLAGTEXT_VALUE(name, value)         FLAGTEXT_ENTRY(name, value, NULL, NULL, NULL, FLAGTEXT_GIVEN)
#define FLAGTEXT_AT(name, n)                FLAGTEXT_ENTRY(name, FLAGTEXT_CAST_(uint64_t, n), NULL, NULL, NULL, \
                                                           FLAGTEXT_BIT_NUMBER)
#define FLAGTEXT_BIT(name, n)               FLAGTEXT_VALUE(name, UINT64_C(1) << (n))
#define FLAGTEXT_AUTO(name)                 FLAGTEXT_ENTRY(name, 0, NULL, NULL, NULL, FLAGTEXT_NEXT_BIT)
#define FLAGTEXT_ALIAS(name, target)        FLAGTEXT_ENTRY(name, 0, target, NULL, NULL, FLAGTEXT_GIVEN)
#define FLAGTEXT_COMPOSITE(name, parts)     FLAGTEXT_ENTRY(name, 0, parts, NULL, NULL, FLAGTEXT_GIVEN)
#define FLAGTEXT_ALL(name)                  FLAGTEXT_ENTRY(name, 0, NULL, NULL, NULL, FLAGTEXT_EVERY_BIT)
#define FLAGTEXT_CHOICE(group, name, value) FLAGTEXT_ENTRY(name, value, NULL, group, NULL, FLAGTEXT_GIVEN)
#define FLAGTEXT_INVERTED(name, bit)        FLAGTEXT_ENTRY(name, bit, NULL, NULL, NULL, FLAGTEXT_CLEARED_BIT)
#define FLAGTEXT_IGNORED(name)              FLAGTEXT_ENTRY(name, 0, NULL, NULL, NULL, FLAGTEXT_NO_BITS)
/* clang-format on */

/* Any integer or enum constant as a row's value, C++'s enum class too: FLAGTEXT_VALUE("sky", FLAGTEXT_BITS(x)).
 * It is widened without its sign, so an int with bit 31 set is 0x80000000. */
#define FLAGTEXT_BITS(constant)                                                                                \
    (FLAGTEXT_CAST_(uint64_t, constant) & (UINT64_MAX >> (64 - 8 * sizeof(constant))))

/* Rows for constants that the program has already, widened as FLAGTEXT_BITS does. */
/* clang-format off */
#define FLAGTEXT_FLAG(name, constant, help) \
    FLAGTEXT_ENTRY(name, FLAGTEXT_BITS(constant), NULL, NULL, help, FLAGTEXT_GIVEN)
#define FLAGTEXT_CONSTANT(prefix, name) FLAGTEXT_FLAG(#name, prefix##name, NULL)
/* clang-format on */

/* For flagtext_def.flags. "Names as people write them", below, explains QUOTES, SPACES and LETTERS. No DEF flag
 * shares a bit with a PARSE or EDIT option, so one that is given in the wrong place is refused. */
enum {
    FLAGTEXT_DEF_IGNORE_CASE = 1,     /* for ASCII letters, the prefix's too; group names stay exact */
    FLAGTEXT_DEF_PREFIX_REQUIRED = 2, /* the prefix is required and printed; else it is only accepted */
    FLAGTEXT_DEF_UNIQUE = 4,          /* an alias is an error, unless declared with `of` or EVERY_BIT */
    FLAGTEXT_DEF_QUOTES = 0x8,        /* any name, in quotes where need be */
    FLAGTEXT_DEF_SPACES = 0x10000,    /* names with spaces in them */
    FLAGTEXT_DEF_LABELS = FLAGTEXT_DEF_QUOTES | FLAGTEXT_DEF_SPACES, /* the labels of check boxes */
    FLAGTEXT_DEF_LETTERS = 0x20000,                                  /* one letter for each flag */
    FLAGTEXT_DEF_WIDE = 0x40000,                                     /* more than 64 bits: see wide.h */
    FLAGTEXT_DEF_STRICT = 0x80000 | FLAGTEXT_DEF_UNIQUE,
    FLAGTEXT_DEF_LENIENT = 0x100000,
    FLAGTEXT_DEF_BACKSLASH = 0x200000 | FLAGTEXT_DEF_QUOTES
};
#define FLAGTEXT_DEF_WIDTH(bits) (FLAGTEXT_CAST_(unsigned, bits) << 24)

/* Some bytes, with no NUL after them. */
typedef struct flagtext_span {
    const char *text;
    size_t length;
} flagtext_span;

typedef struct flagtext_def {
    const char *noun; /* "collide type", for messages; NULL is "flag" */
    const flagtext_entry *entries;
    size_t count;
    unsigned flags;
    const char *prefix;     /* such as "COLLIDE_"; or NULL */
    const char *separators; /* what splits words besides white space; NULL is ",|;" and "" is nothing */
} flagtext_def;

/* A definition over an array (not a pointer), with no prefix and the default separators. */
/* clang-format off */
#define FLAGTEXT_DEF(noun, array, flags) {noun, array, sizeof(array) / sizeof((array)[0]), flags, NULL, NULL}
/* clang-format on */

typedef struct flagtext_set flagtext_set;

/* Checks a definition and copies it, strings included, into a new set. Returns NULL on failure:
 * FLAGTEXT_ERR_ARGUMENT, FLAGTEXT_ERR_NO_MEMORY, or FLAGTEXT_ERR_DEFINITION with the index of the entry at
 * fault (the later of two). These are refused, and every other definition builds, an empty one too:
 *
 *   the table   over 4,096 entries; an unknown bit in `flags`; a separator that is no ASCII punctuation, or is
 *               +, - or _; what QUOTES, SPACES, LETTERS or WIDE rule out
 *   a name      missing or empty; over 255 bytes; holds an ASCII control byte; is matched by the same word as
 *               another name. It is checked with and without the prefix.
 *   its text    holds white space or a separator; starts with +, -, 0x or 0b, in either case; or is all
 *               digits. QUOTES allows all of these, SPACES a space inside, and LETTERS a digit.
 *   `of`        names something not defined above it, or an ALL or IGNORED row; its parts disagree about a
 *               bit, with each other or with `value`; stands on a choice, or on a source other than GIVEN
 *   `source`    unknown; NEXT_BIT, EVERY_BIT or NO_BITS with a `value`; CLEARED_BIT with other than one bit;
 *               NEXT_BIT or BIT_NUMBER past bit 63; EVERY_BIT, CLEARED_BIT or NO_BITS on a choice
 *   a group     has no bits; shares a bit with another group, or with an entry outside the groups, parts
 *               aside */
FLAGTEXT_API FLAGTEXT_CHECKED_ flagtext_set *flagtext_new(const flagtext_def *def, flagtext_error *error);

/* Frees a set, and with it its members and every string that it gave out. NULL is fine. */
FLAGTEXT_API void flagtext_free(flagtext_set *set);

/* ---- Words to mask --------------------------------------------------------------------------------------- */

/* A word of the input, as on_unknown and the scanner give it. */
typedef struct flagtext_word {
    const char *text;             /* not NUL-terminated; without its sign or outer quotes */
    size_t length, offset, index; /* as in flagtext_error */
    char sign;                    /* '+', '-' or '=' in an edit, else 0 */
} flagtext_word;

/* For flagtext_options.flags. */
enum {
    /* Go on past unknown words. */
    FLAGTEXT_PARSE_SKIP_UNKNOWN = 0x10,
    /* Accept unsigned decimal (never octal), 0x and 0b numbers, in either case. A number sets its bits.
     *
     * A malformed one is an unknown word, one over 64 bits is FLAGTEXT_ERR_BAD_NUMBER, and one with a bit
     * outside flagtext_known_bits() is FLAGTEXT_ERR_UNKNOWN_BITS. A number's scope is its bits and every group
     * that they touch, so 0 chooses nothing. flagtext_validate() checks that a group's bits are one choice. */
    FLAGTEXT_PARSE_NUMBERS = 0x20,
    /* As NUMBERS, but keep unknown bits. This reads back whatever flagtext_format() prints. */
    FLAGTEXT_PARSE_ANY_BITS = 0x40,
    /* Of two words that disagree, take the later. */
    FLAGTEXT_PARSE_LAST_WINS = 0x80,

    /* These are for edits only; see "Other programs' ways to write an edit". The mask parsers refuse them. */
    FLAGTEXT_EDIT_NEGATIONS = 0x100, /* nophysics  !physics */
    FLAGTEXT_EDIT_GLUED = 0x200,     /* -sse+mmx */
    FLAGTEXT_EDIT_REPLACE = 0x400,   /* `glass` replaces the old value, and `+glass` adds to it */
    FLAGTEXT_EDIT_EQUALS = 0x800,    /* =http,https */
    FLAGTEXT_EDIT_EXCEPT = 0x1000    /* ~CAP_KILL CAP_SETUID */
};

/* NULL or all zero is strict. */
typedef struct flagtext_options {
    unsigned flags;
    /* Hears of each unknown word met, with or without SKIP_UNKNOWN. A linter passes the word on to
     * flagtext_find() to get its message. May be NULL. */
    void (*on_unknown)(const flagtext_word *word, void *context);
    void *context;
} flagtext_options;

/* For C and C++ alike: flagtext_options options = FLAGTEXT_OPTIONS(FLAGTEXT_PARSE_NUMBERS); */
/* clang-format off */
#define FLAGTEXT_OPTIONS(flags) {FLAGTEXT_CAST_(unsigned, flags), FLAGTEXT_NULL_, FLAGTEXT_NULL_}
/* clang-format on */

/* Parses a string such as "solid Glass, deco" strictly: the first bad word fails the call.
 *
 * It starts from the blank, and each word gives its scope its value. A word matches a whole name or nothing.
 * Repeats are fine, and the zero member adds nothing. Two words that disagree about a bit, such as two choices
 * of a group, are FLAGTEXT_ERR_CONFLICT, at the second. A group may stay unchosen; flagtext_validate() is what
 * demands a choice.
 *
 * Text is UTF-8, of any length: time is linear and memory constant. It is split at the set's separators and at
 * white space, which is U+0009-000D, 001C-0020, 0085, 00A0, 1680, 2000-200A, 2028, 2029, 202F, 205F and 3000
 * (as in Python's str.split) and the byte order mark, U+FEFF. */
FLAGTEXT_API FLAGTEXT_CHECKED_ flagtext_status flagtext_parse(const flagtext_set *set, const char *text,
                                                              uint64_t *mask, flagtext_error *error);

/* The same, with options, for exactly `length` bytes. No byte outside them is read, and a NUL among them is
 * an ordinary byte. */
FLAGTEXT_API FLAGTEXT_CHECKED_ flagtext_status flagtext_parse_n(const flagtext_set *set, const char *text,
                                                                size_t length, const flagtext_options *options,
                                                                uint64_t *mask, flagtext_error *error);

/* The same for an array of strings. Each tag is one whole word, never split, trimmed or unquoted. */
FLAGTEXT_API FLAGTEXT_CHECKED_ flagtext_status flagtext_parse_tags(const flagtext_set *set,
                                                                   const char *const *tags, size_t count,
                                                                   const flagtext_options *options,
                                                                   uint64_t *mask, flagtext_error *error);

/* The mask of the tags that the set knows. Skips unknown and NULL tags, lets the later of two that disagree
 * win, and cannot fail. */
FLAGTEXT_API uint64_t flagtext_from_tags(const flagtext_set *set, const char *const *tags, size_t count);

/* ---- Mask to words --------------------------------------------------------------------------------------- */

/* Which names stand for a mask. With SOLID, GLASS, TEMPORARY and the composite PHYSICS = SOLID TEMPORARY:
 *
 *                 mask SOLID|TEMPORARY    mask SOLID|GLASS|TEMPORARY
 *     DEFAULT     PHYSICS                 SOLID GLASS TEMPORARY
 *     EXPAND      SOLID TEMPORARY         SOLID GLASS TEMPORARY
 *     COMPACT     PHYSICS                 GLASS PHYSICS
 *
 * In full, where a member *says* the bits of its scope ("Inverted flags", below, has the one exception):
 *   1. Except with EXPAND, the first composite or zero member whose word alone parses to the mask stands alone.
 *   2. Otherwise, take every first name that the mask holds. Try each in turn, and drop it if the remaining
 *      ones say all that it says. Composites are tried first (with COMPACT, last), and among them those that
 *      say the fewest bits, then the latest defined. */
typedef enum flagtext_style {
    FLAGTEXT_FORMAT_DEFAULT = 0,
    FLAGTEXT_FORMAT_EXPAND,
    FLAGTEXT_FORMAT_COMPACT
} flagtext_style;

/* Writes the names for a mask, in definition order: "SOLID GLASS". Bits that those names do not cover, the
 * *left-over* bits, come last as one 0x number. The blank is "" unless it has a name. For every set and mask,
 * parsing the text with FLAGTEXT_PARSE_ANY_BITS gives the mask back.
 *
 * Between the words stands the set's *default separator*. That is a space; with SPACES, the first of the set's
 * separators and a space; with LETTERS, nothing.
 *
 * Returns the length needed, without the NUL, so the text fitted if that is less than `size`. A size of 0 or
 * a NULL buffer only measures. Text that does not fit is never written in part, because a part may be a valid
 * mask: the buffer gets "-" ("" if its size is 1), which is an unknown word to every set. SKIP_UNKNOWN would
 * skip that word, so check the result before you store the text. */
FLAGTEXT_API size_t flagtext_format(const flagtext_set *set, uint64_t mask, char *buffer, size_t size);

/* The same, with a style and a separator (NULL is the default one). The text parses back in every style, as
 * long as the set splits at the separator. */
FLAGTEXT_API size_t flagtext_format_with(const flagtext_set *set, uint64_t mask, const char *separator,
                                         flagtext_style style, char *buffer, size_t size);

/* Gives the same names as an array, never in quotes, and the left-over bits in `*left_over` unless that is
 * NULL. Returns the count needed, which is at most 64, and fills what fits; NULL `tags` only counts. The
 * strings live as long as the set. */
FLAGTEXT_API size_t flagtext_to_tags(const flagtext_set *set, uint64_t mask, flagtext_style style,
                                     const char **tags, size_t capacity, uint64_t *left_over);

/* Checks that a mask is complete and fully named. Left-over bits outside the groups are
 * FLAGTEXT_ERR_UNKNOWN_BITS. Then the first group that holds no choice is FLAGTEXT_ERR_MISSING_CHOICE if its
 * bits are all 0, and else FLAGTEXT_ERR_CONFLICT; the error's index is that of the group's first entry. */
FLAGTEXT_API FLAGTEXT_CHECKED_ flagtext_status flagtext_validate(const flagtext_set *set, uint64_t mask,
                                                                 flagtext_error *error);

/* ---- Members: plain enums, help text and completion ------------------------------------------------------ */

typedef enum flagtext_kind {
    FLAGTEXT_KIND_ZERO,      /* no scope; its value is the blank, and only that mask holds it */
    FLAGTEXT_KIND_FLAG,      /* one bit; or a scope of 0, for an IGNORED row */
    FLAGTEXT_KIND_COMPOSITE, /* several bits: its own value and its parts' scopes */
    FLAGTEXT_KIND_CHOICE     /* its scope is all the bits of its group */
} flagtext_kind;

/* An entry, resolved. It belongs to its set. An alias has the kind and group of its first name. */
typedef struct flagtext_member {
    const char *name; /* with the prefix if that is required, and never in quotes */
    uint64_t value;
    uint64_t scope;
    size_t index; /* of its entry, so you can keep more about each row in an array of your own */
    flagtext_kind kind;
    const struct flagtext_member *alias_of; /* NULL for a first name */
    const char *group, *help;               /* or NULL; the choices of a group share one pointer */
} flagtext_member;

/* The number of entries, aliases included. */
FLAGTEXT_API size_t flagtext_count(const flagtext_set *set);

/* The member for entry `index`, or NULL past the end. */
FLAGTEXT_API const flagtext_member *flagtext_member_at(const flagtext_set *set, size_t index);

/* Looks up one whole word, which is how to parse a plain enum. An alias gives the alias. On a miss, returns
 * NULL and fills `error` as for an unknown tag. */
FLAGTEXT_API const flagtext_member *flagtext_find(const flagtext_set *set, const char *word, size_t length,
                                                  flagtext_error *error);

/* Gives the members whose name begins with `start`, in definition order: "gl" gives GLASS. It goes by the set's
 * case rule, with or without the prefix. An alias is left out if its first name is in. Returns the count needed
 * and fills what fits; NULL `members` only counts. */
FLAGTEXT_API size_t flagtext_complete(const flagtext_set *set, const char *start, size_t length,
                                      const flagtext_member **members, size_t capacity);

/* Every bit that is in some member's scope. */
FLAGTEXT_API uint64_t flagtext_known_bits(const flagtext_set *set);

/* Whether the mask holds the member. False for NULL. */
FLAGTEXT_API bool flagtext_holds(const flagtext_member *member, uint64_t mask);

/* ---- Edits and check boxes ------------------------------------------------------------------------------- */

/* A change that leaves every other bit alone. In an edit from this library, the two never overlap. */
typedef struct flagtext_edit {
    uint64_t set, clear;
} flagtext_edit;

/* Parses an edit such as "+flagged -unread", splitting and matching words as flagtext_parse_n() does. From
 * left to right, the last mention of a bit wins.
 *
 *   +word, word   turns a member on: its scope takes its value, so a choice replaces its group's choice. The
 *                 zero member *starts afresh*, which is to give all 64 bits their state in the blank.
 *   -word         turns a member off. For the zero member, or one with a group in its scope, that is
 *                 FLAGTEXT_ERR_CONFLICT.
 *   +4, -4        sets or clears bits, if numbers are enabled. `-` clears any group that the number touches.
 *
 * A sign alone is an unknown word, even if a name matches it. The sign is then the word's text. */
FLAGTEXT_API FLAGTEXT_CHECKED_ flagtext_status flagtext_parse_edit(const flagtext_set *set, const char *text,
                                                                   size_t length,
                                                                   const flagtext_options *options,
                                                                   flagtext_edit *edit, flagtext_error *error);

/* The same for an array of signed tags, such as a command's arguments. */
FLAGTEXT_API FLAGTEXT_CHECKED_ flagtext_status flagtext_parse_edit_tags(const flagtext_set *set,
                                                                        const char *const *tags, size_t count,
                                                                        const flagtext_options *options,
                                                                        flagtext_edit *edit,
                                                                        flagtext_error *error);

/* Writes a signed word for each flag touched and each choice made, in definition order, and then the rest as
 * -0x... and +0x.... The separator, the buffer and the result are as for flagtext_format().
 *
 * Any edit from this library parses back to itself with FLAGTEXT_PARSE_ANY_BITS. A hand-made one that touches
 * only part of a group comes back touching all of it. */
FLAGTEXT_API size_t flagtext_format_edit(const flagtext_set *set, flagtext_edit edit, char *buffer,
                                         size_t size);

/* Returns (mask & ~edit.clear) | edit.set. */
FLAGTEXT_API FLAGTEXT_CHECKED_ uint64_t flagtext_apply(flagtext_edit edit, uint64_t mask);

/* The part of an edit that concerns `bits`. */
FLAGTEXT_API flagtext_edit flagtext_restrict(flagtext_edit edit, uint64_t bits);

/* The edit that does `first` and then `second`. */
FLAGTEXT_API flagtext_edit flagtext_then(flagtext_edit first, flagtext_edit second);

/* An edit as a query: whether applying it would change nothing. "+flagged -trashed" selects mail. */
FLAGTEXT_API bool flagtext_matches(flagtext_edit edit, uint64_t mask);

/* The edit that takes `before` to `after`: the bits that changed, widened to whole groups. */
FLAGTEXT_API flagtext_edit flagtext_diff(const flagtext_set *set, uint64_t before, uint64_t after);

/* The edit that gives the set's known bits their state in `mask`. With it, a list from one store replaces the
 * flags which that store knows, and keeps the rest. */
FLAGTEXT_API flagtext_edit flagtext_assign(const flagtext_set *set, uint64_t mask);

/* The edit for a click on the check box of a member of `set`, to apply to each selected object. It changes only
 * the member's scope, except that the zero member starts afresh and so resets every bit. It is empty for a
 * NULL member, and for turning off what cannot be turned off. */
FLAGTEXT_API flagtext_edit flagtext_edit_for(const flagtext_set *set, const flagtext_member *member, bool on);

typedef enum flagtext_state { FLAGTEXT_OFF, FLAGTEXT_ON, FLAGTEXT_MIXED } flagtext_state;

/* What a member's check box shows for a selection: ON if every mask holds it, OFF if none does or there are
 * no masks, and else MIXED. */
FLAGTEXT_API flagtext_state flagtext_state_of(const flagtext_member *member, const uint64_t *masks,
                                              size_t count);

/* ---- From one set to another ----------------------------------------------------------------------------- */

/* Carries a mask to another set by name, for sets that give the same names different bits.
 *
 * Each flag and choice held is looked up in `to`, under that set's case rule and with neither prefix: by its
 * first name, then by its aliases. Then so is each composite held that says a bit which nothing found so far
 * does. These *counterparts* combine as in strict parsing. An IGNORED row is a counterpart too.
 *
 * Nothing is dropped: left-over bits are FLAGTEXT_ERR_UNKNOWN_BITS, and a member that found no counterpart is
 * FLAGTEXT_ERR_UNKNOWN_WORD. For that and for a conflict, the error's word and index are the name and entry in
 * `from`, and its suggestion belongs to `to`.
 *
 * With inverted flags, a name that is left out must mean the same in both sets. Else it is
 * FLAGTEXT_ERR_UNKNOWN_WORD whatever the mask, with the index of the flag in its own set. That is so:
 *   - if a flag is on a bit of its set's blank, as \Seen is, and the other set has no counterpart for it;
 *   - if just one of a flag and its counterpart is an opposite, as when one table has ro first, and one rw. */
FLAGTEXT_API FLAGTEXT_CHECKED_ flagtext_status flagtext_convert(const flagtext_set *from, uint64_t mask,
                                                                const flagtext_set *to, uint64_t *result,
                                                                flagtext_error *error);

/* The same, but it converts what it can, and gives the other bits in `*skipped` unless that is NULL. */
FLAGTEXT_API FLAGTEXT_CHECKED_ flagtext_status flagtext_convert_some(const flagtext_set *from, uint64_t mask,
                                                                     const flagtext_set *to, uint64_t *result,
                                                                     uint64_t *skipped, flagtext_error *error);

/* ---- Inverted flags --------------------------------------------------------------------------------------
 *
 * Some names stand for a cleared bit: IMAP's \Seen for no UNREAD, mount's rw for no MS_RDONLY. A flag that text
 * does not name is not held, whichever way round it is stored, so empty text may have bits on:
 *
 *     table                                  the blank    text that gives 0    0 prints as    1 prints as
 *     INVERTED("\\Seen", 1)                  1            "\Seen"              "\Seen"        ""
 *     VALUE("ro", 1), INVERTED("rw", 1)      0            "" or "rw"           ""             "ro"
 *
 * A bit is on in the blank if its INVERTED row comes before every row that sets it (ALL aside).
 *
 * Take care where the blank is not 0. A stored mask is then no text: the number "4" parses to the blank with
 * bit 2 set, not to 4. And two parsed masks must not be ORed: parse the two texts as one.
 *
 * A member *says* the bits of its scope that are in a group or differ from the blank. One that has a scope and
 * says nothing, such as rw above, is an *opposite*: it is accepted, and never printed in a mask.
 *
 * Turning a member off gives bits that it says their blank state. Which ones goes by its first name's row:
 *   - With a `value` and parts, only those that it sets. In Quake 3, water is WATER and the part nonsolid, and
 *     -water must not make a lava brush solid. (If it sets none, all that it says.)
 *   - With parts alone, those that turning off each part would, opposites aside.
 *   - Otherwise all. And turning an opposite off gives its scope the other state: -rw is +ro. */

FLAGTEXT_API uint64_t flagtext_blank(const flagtext_set *set);

/* ---- Names as people write them --------------------------------------------------------------------------
 *
 * FLAGTEXT_DEF_SPACES       Not on Easy, Not on Hard          +Laser, -Silent
 *
 *   The ASCII space does not split words, so a name may have spaces inside it. It is trimmed from the ends of a
 *   word and after a sign. Tabs, line ends and other white space still split. The separators must not be "".
 *
 * FLAGTEXT_DEF_QUOTES       inbox "to do" 2024                +"Trips/Road trip" -"12"" record"
 *
 *   A name is any 1 to 255 bytes with no ASCII control byte, except "-". The quote may not be a separator.
 *   - In text and in `of`, nothing splits between a quote and the next. A word that after its sign is all in
 *     quotes, with any inner quote doubled, stands for what is inside, and is never a number. Any other word is
 *     looked up as it stands. A backslash is plain.
 *   - Text that ends inside quotes ends in an unknown word, which even SKIP_UNKNOWN does not skip.
 *   - A name wins over a number, except that with numbers enabled an unquoted 0x number in text is the number.
 *   - A name is printed in quotes if it holds a quote or anything that the set splits at, starts or ends with a
 *     space, or starts with +, -, 0x or 0X. Tags and flagtext_find() never quote or unquote.
 *
 * FLAGTEXT_DEF_LABELS       Not on Easy, "Trigger spawn,teleports when activated"
 *
 *   Both together: for names that you do not control, such as those in a level editor's FGD file.
 *
 * FLAGTEXT_DEF_LETTERS      Elg                               +nt-s
 *
 *   Each name is one visible ASCII character other than +, -, 0 and the separators. The set can have no prefix,
 *   QUOTES or SPACES.
 *   - In text and in `of`, each character is a word, except that a 0 starts a word that takes the ASCII letters
 *     and digits after it. So FRS0x40 prints and parses. Tags stay whole words. Only a word or tag that starts
 *     with 0 can be a number.
 *   - In an edit a sign may stand anywhere, and holds up to the next sign, separator or white space. After =,
 *     the first letter has the sign = and the rest +. A sign with no letter after it is an unknown word.
 *
 * ---- Other programs' ways to write an edit ----------------------------------------------------------------
 *
 * These options go together, and with any set, except that NEGATIONS with EXCEPT is FLAGTEXT_ERR_ARGUMENT. A
 * word that starts afresh does so even if it is unknown and skipped; a sign alone never does. In text, a
 * character that is one of the set's separators splits words, and is no sign.
 *
 * FLAGTEXT_EDIT_REPLACE     glass            +glass           everything,-glass
 *
 *   If the first word has no sign, or there is no word, start afresh. So the three are: only glass; glass too;
 *   all but glass. This is what a command-line option wants.
 *
 * FLAGTEXT_EDIT_EQUALS      =http,https
 *
 *   = is a sign, which starts afresh and then turns its word on.
 *
 * FLAGTEXT_EDIT_NEGATIONS   nophysics        !physics
 *
 *   ! and ~ are signs, reported as '-'. A word with no sign or quotes that is no name, but is no-, no_ or no
 *   (tried in that order, under the set's case rule) and then a name, is that name with the sign '-'. Its
 *   position leaves the `no` out.
 *
 * FLAGTEXT_EDIT_GLUED       -sse+mmx
 *
 *   Every sign outside quotes starts a new word, so this does not suit `cast-shadow` or `no-draft`. Tags stay
 *   whole words.
 *
 * FLAGTEXT_EDIT_EXCEPT      ~CAP_KILL CAP_SETUID
 *
 *   If the text starts with ! or ~, after any white space and separators, every word without a sign has the
 *   sign '-'. With REPLACE too, such a text starts afresh and turns every flag on first, so the example is all
 *   but those two. Tags are left alone. */

/* ---- Reading word by word -------------------------------------------------------------------------------- */

typedef struct flagtext_scan_state_ {
    const flagtext_set *set;
    const void *input;
    size_t size, at, count;
    unsigned flags;
    unsigned char signs, form, restart;
    char plain_sign, held_sign;
    bool is_plain;
    size_t spare[5];
} flagtext_scan_state_;

/* For what the parsers do not cover: ordered lists, notices of old names, highlighting, the word under the
 * cursor. It owns nothing and may be copied. The set and the text must outlive it.
 *
 *     flagtext_scanner words = flagtext_scan(set, text, strlen(text), 0);
 *     while (flagtext_next(&words))
 *         if (words.member && words.member->alias_of)
 *             printf("%s is now %s\n", words.member->name, words.member->alias_of->name); */
typedef struct flagtext_scanner {
    flagtext_word word;
    const flagtext_member *member; /* what it names (an alias gives the alias); or NULL, as for a number */
    flagtext_scan_state_ private_;
} flagtext_scanner;

/* These find the same words as flagtext_parse_n() and flagtext_parse_edit(), with the same positions and signs,
 * and cannot fail. `flags` are those of flagtext_options. Unknown ones are ignored, and so is NEGATIONS beside
 * EXCEPT. A NULL set splits at white space and knows no word, and NULL text is empty. */
FLAGTEXT_API flagtext_scanner flagtext_scan(const flagtext_set *set, const char *text, size_t length,
                                            unsigned flags);
FLAGTEXT_API flagtext_scanner flagtext_scan_edit(const flagtext_set *set, const char *text, size_t length,
                                                 unsigned flags);

/* Moves to the next word, the first time to the first. False at the end, and from then on. */
FLAGTEXT_API bool flagtext_next(flagtext_scanner *scanner);

#ifdef __cplusplus
}
#endif

#endif
