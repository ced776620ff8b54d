/* flagtext: names to a 64-bit mask, and back. SPDX-License-Identifier: MIT
 *
 * Describe your flags once, in a table (a flagtext_def). flagtext_new() turns it into an immutable set, which
 * any number of threads may share. No other function allocates, and none uses global state or the locale,
 * prints or aborts.
 *
 * Each entry of the table becomes a member: a value, and a scope, which is the bits that the member decides.
 * A mask holds a member when (mask & scope) == value. Parsing, printing, edits and check boxes all follow from
 * that rule.
 *
 * Rules for every function:
 *   - `error` may be NULL, and then no time is spent on a message.
 *   - A call that fails leaves its result untouched.
 *   - A NULL set, text, tag or result is FLAGTEXT_ERR_ARGUMENT, but NULL with a length or count of 0 is empty
 *     input. A function that has no `error` takes a NULL set as an empty set.
 *   - Structs may gain fields at the end, with a new soname. Fill them with the macros, with designators or by
 *     zeroing, never by position. */
#ifndef FLAGTEXT_FLAGTEXT_H
#define FLAGTEXT_FLAGTEXT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#define FLAGTEXT_VERSION_MAJOR 1
#define FLAGTEXT_VERSION_MINOR 0
#define FLAGTEXT_VERSION_PATCH 0

/* The version of this header, as the string "MAJOR.MINOR.PATCH". */
#define FLAGTEXT_VERSION                                                                                       \
    FLAGTEXT_DOTTED_(FLAGTEXT_VERSION_MAJOR, FLAGTEXT_VERSION_MINOR, FLAGTEXT_VERSION_PATCH)

/* Macros that end in an underscore are private. */
#define FLAGTEXT_DOTTED_(a, b, c) FLAGTEXT_QUOTED_(a, b, c)
#define FLAGTEXT_QUOTED_(a, b, c) #a "." #b "." #c
#ifdef __GNUC__
#define FLAGTEXT_CHECKED_ __attribute__((warn_unused_result))
#else
#define FLAGTEXT_CHECKED_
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
    FLAGTEXT_ERR_BAD_NUMBER,     /* a number of more than 64 bits */
    FLAGTEXT_ERR_UNKNOWN_BITS,   /* bits that no member names */
    FLAGTEXT_ERR_CONFLICT,       /* two choices of one group, or turning off what cannot be off */
    FLAGTEXT_ERR_MISSING_CHOICE, /* a group with no choice made */
    FLAGTEXT_ERR_DEFINITION,     /* a table that flagtext_new() refuses */
    FLAGTEXT_ERR_ARGUMENT,       /* a NULL, or a bit that is no option */
    FLAGTEXT_ERR_NO_MEMORY
} flagtext_status;

/* What went wrong, and where. It needs no initialising: every call fills it in, and on success the numbers
 * are 0, the suggestion is NULL and the message is empty.
 *
 * The message is one line of valid UTF-8, and is safe to print whatever the input was:
 *
 *     Unknown collide type "glas"! Did you mean "GLASS"?
 *     "Inter" conflicts with "Intra": choose one input space.
 *
 * The word stands as it was typed, but quotes, control characters, invisible characters and invalid UTF-8
 * become \", \xNN or \uNNNN. A backslash stays, since \Seen is a name. A long noun, word or list is cut with
 * "...". The sentence `Unknown NOUN "WORD"!` is the same in every release; other wording may improve.
 *
 * The suggestion is the nearest name, aliases included. Distance is the number of characters to insert,
 * remove, replace or swap with a neighbour, ignoring ASCII case and the prefix. A name qualifies within a
 * third of its length, but at least 1 edit and at most 3, and the earliest entry wins a tie. */
typedef struct flagtext_error {
    flagtext_status status;
    size_t index;           /* which word, tag or entry, from 0 */
    size_t offset, length;  /* the word's bytes in the text, or in its own tag */
    const char *suggestion; /* for an unknown word, or NULL; lives as long as the set */
    char message[256];
} flagtext_error;

/* ---- Defining a set -------------------------------------------------------------------------------------- */

/* Where an entry's bits come from. */
typedef enum flagtext_source {
    FLAGTEXT_GIVEN = 0, /* `value`, ORed with the entries that `of` names */
    FLAGTEXT_NEXT_BIT,  /* the bit above the highest that an earlier entry has (EVERY_BIT aside), or bit 0 */
    FLAGTEXT_EVERY_BIT  /* every bit that the other entries use outside the groups, wherever it stands */
} flagtext_source;

/* One row of the table. An entry with the value and scope of an earlier one is its alias: it is accepted, but
 * the earlier one, the first name, is what gets printed. That goes for an EVERY_BIT entry too, so put it last.
 *
 * The choices of a group exclude each other. They may be one bit each or packed numbers, and a choice of
 * value 0 makes its group optional. A plain enum is a set with one group. */
typedef struct flagtext_entry {
    const char *name; /* without the prefix */
    uint64_t value;
    const char *of;    /* names of earlier entries, without the prefix, split as text is; or NULL */
    const char *group; /* makes this a choice of that group, and names the group in messages; or NULL */
    const char *help;  /* for your own use, through flagtext_member; or NULL */
    flagtext_source source;
} flagtext_entry;

/* Row initialisers, for C11 and C++11. One X-macro list can give both a C enum and its table, so that the two
 * cannot drift apart:
 *
 *     #define SURFACES(X) X(SLICK, 0) X(LADDER, 1) X(SKY, 2)
 *     #define AS_CONSTANT(name, bit) SURFACE_##name = 1 << (bit),
 *     #define AS_ENTRY(name, bit) FLAGTEXT_BIT(#name, bit),
 *     enum { SURFACES(AS_CONSTANT) };
 *     static const flagtext_entry surfaces[] = {SURFACES(AS_ENTRY) FLAGTEXT_ALL("EVERYTHING")};
 *     static const flagtext_def surface_def = FLAGTEXT_DEF("surface", surfaces, FLAGTEXT_DEF_IGNORE_CASE);
 *
 * A C enum holds bits 0 to 30 only; for more, let AS_CONSTANT declare a static const uint64_t. */
/* clang-format off */
#define FLAGTEXT_ENTRY(name, value, of, group, help, source) {name, value, of, group, help, source}
#define FLAGTEXT_VALUE(name, value)         FLAGTEXT_ENTRY(name, value, NULL, NULL, NULL, FLAGTEXT_GIVEN)
#define FLAGTEXT_BIT(name, n)               FLAGTEXT_VALUE(name, UINT64_C(1) << (n))
#define FLAGTEXT_AUTO(name)                 FLAGTEXT_ENTRY(name, 0, NULL, NULL, NULL, FLAGTEXT_NEXT_BIT)
#define FLAGTEXT_ALIAS(name, target)        FLAGTEXT_ENTRY(name, 0, target, NULL, NULL, FLAGTEXT_GIVEN)
#define FLAGTEXT_COMPOSITE(name, parts)     FLAGTEXT_ENTRY(name, 0, parts, NULL, NULL, FLAGTEXT_GIVEN)
#define FLAGTEXT_ALL(name)                  FLAGTEXT_ENTRY(name, 0, NULL, NULL, NULL, FLAGTEXT_EVERY_BIT)
#define FLAGTEXT_CHOICE(group, name, value) FLAGTEXT_ENTRY(name, value, NULL, group, NULL, FLAGTEXT_GIVEN)
/* clang-format on */

/* For flagtext_def.flags. */
enum {
    FLAGTEXT_DEF_IGNORE_CASE = 1,     /* folds ASCII letters, the prefix's too; group names stay exact */
    FLAGTEXT_DEF_PREFIX_REQUIRED = 2, /* the prefix is required and printed; else it is only accepted */
    FLAGTEXT_DEF_UNIQUE = 4           /* an alias is an error, unless declared with `of` or EVERY_BIT */
};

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
 *   the table   over 4,096 entries; an unknown bit in `flags`; an unknown `source`; a separator that is no
 *               ASCII punctuation, or is +, - or _
 *   a name,     missing or empty; over 255 bytes; holds an ASCII control byte or anything that text is split
 *   with or     at; starts with +, -, 0x or 0b, in either case; is all digits; is matched by the same word as
 *   without     another name
 *   the prefix
 *   `of`        names something not defined above it, or an EVERY_BIT entry; its parts disagree about a
 *               group; stands on a choice
 *   `source`    NEXT_BIT or EVERY_BIT with a `value` or `of`; NEXT_BIT past bit 63; EVERY_BIT on a choice
 *   a group     has no bits; shares a bit with another group, or with the `value` or automatic bit of an
 *               entry outside the groups */
FLAGTEXT_API FLAGTEXT_CHECKED_ flagtext_set *flagtext_new(const flagtext_def *def, flagtext_error *error);

/* Frees a set, and with it its members and every string that it gave out. NULL is fine. */
FLAGTEXT_API void flagtext_free(flagtext_set *set);

/* ---- Words to mask --------------------------------------------------------------------------------------- */

/* A word of the input, as on_unknown hears of it. */
typedef struct flagtext_word {
    const char *text;             /* not NUL-terminated; without the sign */
    size_t length, offset, index; /* as in flagtext_error */
    char sign;                    /* '+' or '-' in an edit, else 0 */
} flagtext_word;

/* For flagtext_options.flags. */
enum {
    /* Go on past unknown words. */
    FLAGTEXT_PARSE_SKIP_UNKNOWN = 0x10,
    /* Accept unsigned decimal (never octal), 0x and 0b numbers, in either case. A malformed one is an unknown
     * word, one over 64 bits is FLAGTEXT_ERR_BAD_NUMBER, and one with a bit outside flagtext_known_bits() is
     * FLAGTEXT_ERR_UNKNOWN_BITS. A number's scope is its bits and every group that they touch, so 0
     * chooses nothing. Whether a group's bits are one of its choices is for flagtext_validate() to check. */
    FLAGTEXT_PARSE_NUMBERS = 0x20,
    /* As NUMBERS, but keep unknown bits. This reads back whatever flagtext_format() prints. */
    FLAGTEXT_PARSE_ANY_BITS = 0x40,
    /* Of two words that give one group different values, take the later. */
    FLAGTEXT_PARSE_LAST_WINS = 0x80
};

/* NULL or all zero is strict. */
typedef struct flagtext_options {
    unsigned flags;
    /* Hears of each unknown word met, with or without SKIP_UNKNOWN. A linter passes the word on to
     * flagtext_find() to get its message. May be NULL. */
    void (*on_unknown)(const flagtext_word *word, void *context);
    void *context;
} flagtext_options;

/* Parses a string such as "solid Glass, deco" strictly: the first bad word fails the call.
 *
 * Text is UTF-8. It is split at the set's separators and at white space, which is U+0009-000D, 001C-0020,
 * 0085, 00A0, 1680, 2000-200A, 2028, 2029, 202F, 205F and 3000 (as in Python's str.split) and the byte order
 * mark, U+FEFF. A word matches a whole name or nothing. Repeats are fine, and empty text is 0. Text may be of
 * any length: time is linear and memory constant.
 *
 * Two words that give one group different values are FLAGTEXT_ERR_CONFLICT, at the second. A group may stay
 * unchosen; flagtext_validate() is what demands a choice. */
FLAGTEXT_API FLAGTEXT_CHECKED_ flagtext_status flagtext_parse(const flagtext_set *set, const char *text,
                                                              uint64_t *mask, flagtext_error *error);

/* The same, with options, for exactly `length` bytes. No byte outside them is read, and a NUL among them is
 * an ordinary byte. */
FLAGTEXT_API FLAGTEXT_CHECKED_ flagtext_status flagtext_parse_n(const flagtext_set *set, const char *text,
                                                                size_t length, const flagtext_options *options,
                                                                uint64_t *mask, flagtext_error *error);

/* The same for an array of strings. Each tag is one whole word, never split or trimmed. */
FLAGTEXT_API FLAGTEXT_CHECKED_ flagtext_status flagtext_parse_tags(const flagtext_set *set,
                                                                   const char *const *tags, size_t count,
                                                                   const flagtext_options *options,
                                                                   uint64_t *mask, flagtext_error *error);

/* The mask of the tags that the set knows. Skips unknown and NULL tags, lets the last choice of a group win,
 * and cannot fail. */
FLAGTEXT_API uint64_t flagtext_from_tags(const flagtext_set *set, const char *const *tags, size_t count);

/* ---- Mask to words --------------------------------------------------------------------------------------- */

/* Which names stand for a mask. With SOLID, GLASS, TEMPORARY and the composite PHYSICS = SOLID TEMPORARY:
 *
 *                 mask SOLID|TEMPORARY    mask SOLID|GLASS|TEMPORARY
 *     DEFAULT     PHYSICS                 SOLID GLASS TEMPORARY
 *     EXPAND      SOLID TEMPORARY         SOLID GLASS TEMPORARY
 *     COMPACT     PHYSICS                 GLASS PHYSICS
 *
 * In full: except with EXPAND, the first composite or zero member whose value is the whole mask stands alone.
 * Otherwise, take every first name that the mask holds, and drop in turn each whose scope the remaining ones
 * cover. Composites are tried first (with COMPACT, last), and among them those with the fewest bits of scope,
 * then the latest defined. */
typedef enum flagtext_style {
    FLAGTEXT_FORMAT_DEFAULT = 0,
    FLAGTEXT_FORMAT_EXPAND,
    FLAGTEXT_FORMAT_COMPACT
} flagtext_style;

/* Writes the names for a mask, in definition order, with spaces between them. Bits that those names do not
 * cover, the left-over bits, come last as one 0x number. A zero mask with no name is "".
 *
 * Returns the length needed, without the NUL, so the text fitted if that is less than `size`. A size of 0 or
 * a NULL buffer only measures. Text that does not fit is never written in part, because a part may be a valid
 * mask: the buffer gets "-" ("" if its size is 1), which is an unknown word to every set. SKIP_UNKNOWN would
 * skip that word, so check the result before you store the text.
 *
 * For every set and mask, parsing the text with FLAGTEXT_PARSE_ANY_BITS gives the mask back. */
FLAGTEXT_API size_t flagtext_format(const flagtext_set *set, uint64_t mask, char *buffer, size_t size);

/* The same, with a style and a separator (NULL is a space). The text parses back in every style, as long as
 * the set splits at the separator. */
FLAGTEXT_API size_t flagtext_format_with(const flagtext_set *set, uint64_t mask, const char *separator,
                                         flagtext_style style, char *buffer, size_t size);

/* Gives the same names as an array, and the left-over bits in `*left_over` unless that is NULL. Returns the
 * count needed, which is at most 64, and fills what fits; NULL `tags` only counts. The strings live as long as
 * the set. */
FLAGTEXT_API size_t flagtext_to_tags(const flagtext_set *set, uint64_t mask, flagtext_style style,
                                     const char **tags, size_t capacity, uint64_t *left_over);

/* Checks that a mask is complete and fully named. Left-over bits outside the groups are
 * FLAGTEXT_ERR_UNKNOWN_BITS. Then the first group that holds no choice is FLAGTEXT_ERR_MISSING_CHOICE if its
 * bits are all 0, and else FLAGTEXT_ERR_CONFLICT; the error's index is that of the group's first entry. */
FLAGTEXT_API FLAGTEXT_CHECKED_ flagtext_status flagtext_validate(const flagtext_set *set, uint64_t mask,
                                                                 flagtext_error *error);

/* ---- Members: plain enums, help text and completion ------------------------------------------------------ */

typedef enum flagtext_kind {
    FLAGTEXT_KIND_ZERO,      /* no scope; only the mask 0 holds it */
    FLAGTEXT_KIND_FLAG,      /* one bit */
    FLAGTEXT_KIND_COMPOSITE, /* several bits: its own value and its parts' scopes */
    FLAGTEXT_KIND_CHOICE     /* its scope is all the bits of its group */
} flagtext_kind;

/* An entry, resolved. It belongs to its set. An alias has the kind and group of its first name. */
typedef struct flagtext_member {
    const char *name; /* as printed */
    uint64_t value;
    uint64_t scope; /* the bits that this member decides */
    size_t index;   /* of its entry */
    flagtext_kind kind;
    const struct flagtext_member *alias_of; /* NULL for a first name */
    const char *group, *help;               /* or NULL; the choices of a group share one pointer */
} flagtext_member;

/* The number of entries, aliases included. */
FLAGTEXT_API size_t flagtext_count(const flagtext_set *set);

/* The member for entry `index`, or NULL past the end. */
FLAGTEXT_API const flagtext_member *flagtext_member_at(const flagtext_set *set, size_t index);

/* Looks up one whole word, which is how to parse a plain enum. An alias gives the alias. On a miss, returns
 * NULL and fills `error` as strict parsing would. */
FLAGTEXT_API const flagtext_member *flagtext_find(const flagtext_set *set, const char *word, size_t length,
                                                  flagtext_error *error);

/* The OR of all the members' values. */
FLAGTEXT_API uint64_t flagtext_known_bits(const flagtext_set *set);

/* Whether the mask holds the member. False for NULL. */
FLAGTEXT_API bool flagtext_holds(const flagtext_member *member, uint64_t mask);

/* ---- Edits, check boxes and conversion ------------------------------------------------------------------- */

/* A change that leaves every other bit alone. In an edit from this library, the two never overlap. */
typedef struct flagtext_edit {
    uint64_t set, clear;
} flagtext_edit;

/* Parses an edit such as "+flagged -unread", splitting and matching words as flagtext_parse_n() does.
 *
 * `+word` or `word` turns a member on: its scope takes its value, so a choice replaces its group's choice.
 * The zero member clears all 64 bits. `-word` clears a member's scope. Numbers, if enabled, take signs too, and
 * `-number` clears any group that it touches.
 * From left to right, the last mention of a bit wins.
 *
 * Turning off the zero member, or a member with a group in its scope, is FLAGTEXT_ERR_CONFLICT. A sign alone
 * is an unknown word. Errors and on_unknown place a word without its sign. */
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
 * -0x... and +0x.... The buffer and the result are as for flagtext_format().
 *
 * Any edit from this library parses back to itself with FLAGTEXT_PARSE_ANY_BITS. A hand-made one that touches
 * only part of a group comes back touching all of it. */
FLAGTEXT_API size_t flagtext_format_edit(const flagtext_set *set, flagtext_edit edit, char *buffer,
                                         size_t size);

/* Returns (mask & ~edit.clear) | edit.set. */
FLAGTEXT_API FLAGTEXT_CHECKED_ uint64_t flagtext_apply(flagtext_edit edit, uint64_t mask);

/* The edit that takes `before` to `after`: the bits that changed, widened to whole groups. */
FLAGTEXT_API flagtext_edit flagtext_diff(const flagtext_set *set, uint64_t before, uint64_t after);

/* The edit for a click on the check box of a member of `set`, to apply to each selected object. It is empty
 * for a NULL member, and for turning off what cannot be turned off. */
FLAGTEXT_API flagtext_edit flagtext_edit_for(const flagtext_set *set, const flagtext_member *member, bool on);

typedef enum flagtext_state { FLAGTEXT_OFF, FLAGTEXT_ON, FLAGTEXT_MIXED } flagtext_state;

/* What a member's check box shows for a selection: ON if every mask holds it, OFF if none does or there are
 * no masks, and else MIXED. */
FLAGTEXT_API flagtext_state flagtext_state_of(const flagtext_member *member, const uint64_t *masks,
                                              size_t count);

/* Carries a mask to another set by name, for sets that give the same names different bits.
 *
 * Each flag and choice held is looked up in `to`, under that set's case rule and with neither prefix: by its
 * first name, then by its aliases. Then so is each composite held that covers a bit which nothing found so
 * far does. What was found combines as in strict parsing.
 *
 * Nothing is dropped: left-over bits are FLAGTEXT_ERR_UNKNOWN_BITS, and a member that found no counterpart is
 * FLAGTEXT_ERR_UNKNOWN_WORD. For that and for a conflict, the error's word and index are the name and entry in
 * `from`, and its suggestion belongs to `to`. */
FLAGTEXT_API FLAGTEXT_CHECKED_ flagtext_status flagtext_convert(const flagtext_set *from, uint64_t mask,
                                                                const flagtext_set *to, uint64_t *result,
                                                                flagtext_error *error);

#ifdef __cplusplus
}
#endif

#endif
