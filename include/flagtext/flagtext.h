/* flagtext: the names of flags to a bit mask, and back. SPDX-License-Identifier: MIT
 *
 *     enum { SURF_SOLID = 1, SURF_GLASS = 2 };
 *     FLAGTEXT_FLAGS(surfaces, "surface", "SURF_", SURF_SOLID, SURF_GLASS);
 *
 *     uint64_t mask;
 *     flagtext_error error;
 *     if (flagtext_parse(surfaces(), "glass, Solid", &mask, &error) == FLAGTEXT_OK)
 *         puts(FLAGTEXT_TEXT(surfaces(), mask));     // SOLID GLASS
 *     else
 *         puts(error.message);
 *
 * Threads may share a set, and only building one allocates. A call that fails leaves its result untouched, and
 * `error` may always be NULL. The reference, include/README.md in flagtext's source, has each rule in full. */
#ifndef FLAGTEXT_FLAGTEXT_H
#define FLAGTEXT_FLAGTEXT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#define FLAGTEXT_VERSION_MAJOR 2
#define FLAGTEXT_VERSION_MINOR 0
#define FLAGTEXT_VERSION_PATCH 0

/* clang-format off */
/* This header's version: a number for #if, such as 20100 for 2.1.0, and a string. */
#define FLAGTEXT_VERSION_NUMBER (FLAGTEXT_VERSION_MAJOR * 10000 + FLAGTEXT_VERSION_MINOR * 100 + FLAGTEXT_VERSION_PATCH)
#define FLAGTEXT_VERSION FLAGTEXT_DOTTED_(FLAGTEXT_VERSION_MAJOR, FLAGTEXT_VERSION_MINOR, FLAGTEXT_VERSION_PATCH)
/* clang-format on */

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

/* A Windows DLL is built with FLAGTEXT_BUILD_SHARED. To export nothing, define FLAGTEXT_API as nothing. */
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

/* ---- A set in one line ----------------------------------------------------------------------------------- */

/* At file scope, each of these three defines `static const flagtext_set *function(void)`. The first call builds
 * the set, from any thread, and nothing frees it. It is never NULL: for a wrong table, or with no memory, the
 * function prints why and aborts, as assert() does. To handle those faults yourself, use flagtext_new(). */

/* Flags, from 1 to 120 of your own enumerators or #defines:
 *
 *     FLAGTEXT_FLAGS(open_flags, "open flag", "O_", O_APPEND, O_CREAT, O_TRUNC, O_SYNC);
 *
 * The noun is for messages. A name is the constant's, less the prefix, which text may still have; "" keeps
 * whole names. Any case matches, unless two names differ only in case. A constant may repeat a value, have
 * several bits, or be 0. */
#define FLAGTEXT_FLAGS(function, noun, prefix, ...)                                                            \
    FLAGTEXT_LIST_(function, noun, prefix, 0, #__VA_ARGS__, FLAGTEXT_EACH_(__VA_ARGS__))

/* The same for a plain enum, where a variable holds one of the values. See FLAGTEXT_DEF_ENUM. */
#define FLAGTEXT_ENUM(function, noun, prefix, ...)                                                             \
    FLAGTEXT_LIST_(function, noun, prefix, FLAGTEXT_DEF_ENUM, #__VA_ARGS__, FLAGTEXT_EACH_(__VA_ARGS__))

/* The set of any table: FLAGTEXT_STATIC(layers, &def); or FLAGTEXT_STATIC(imap, flagtext_imap_def()); */
#define FLAGTEXT_STATIC(function, def) FLAGTEXT_ONCE_(function, (void)0, flagtext_of_def_(__func__, def))

/* C only: a mask's text, as in printf("%s\n", FLAGTEXT_TEXT(open_flags(), flags)). The mask is any integer or
 * bit-field, and is evaluated once. The text has 1,024 bytes of stack, until the enclosing block ends. */
#ifndef __cplusplus
#define FLAGTEXT_TEXT(set, mask) flagtext_text_(set, (uint64_t)(mask), FLAGTEXT_SIZE_(+(mask)), (char[1024]){0})
#endif

/* ---- Errors ---------------------------------------------------------------------------------------------- */

typedef enum flagtext_status {
    FLAGTEXT_OK = 0,
    FLAGTEXT_ERR_UNKNOWN_WORD,
    FLAGTEXT_ERR_BAD_NUMBER,     /* a number that does not fit the mask */
    FLAGTEXT_ERR_UNKNOWN_BITS,   /* bits that have no name */
    FLAGTEXT_ERR_CONFLICT,       /* two words that disagree, or turning off what cannot be off */
    FLAGTEXT_ERR_MISSING_CHOICE, /* a plain enum or a group with no choice made */
    FLAGTEXT_ERR_DEFINITION,     /* a table that flagtext_new() refuses */
    FLAGTEXT_ERR_ARGUMENT,       /* a NULL, a wrong option, or a wide set outside wide.h */
    FLAGTEXT_ERR_NO_MEMORY,
    FLAGTEXT_ERR_NOT_MAILDIR /* a path that flagtext_maildir_rename() must leave alone */
} flagtext_status;

/* What went wrong, and where. Every call fills it in, so it needs no initialising. */
typedef struct flagtext_error {
    flagtext_status status;
    size_t index;           /* which word, tag or row, from 0 */
    size_t offset, length;  /* the word's bytes in the text, or in its own tag */
    const char *suggestion; /* the nearest name, or NULL; lives as long as the set */
    char message[256];      /* one line, always safe to print: Unknown surface "glas"! Did you mean "GLASS"? */
} flagtext_error;

/* ---- The table ------------------------------------------------------------------------------------------- */

/* Where a row's bits come from. The macros below choose it for you. */
typedef enum flagtext_source {
    FLAGTEXT_GIVEN = 0,    /* `value`, together with the rows that `of` names */
    FLAGTEXT_NEXT_BIT,     /* the bit above the highest of any earlier row */
    FLAGTEXT_EVERY_BIT,    /* every flag of the table */
    FLAGTEXT_CLEARED_BIT,  /* the one bit of `value`, which the name clears */
    FLAGTEXT_BIT_NUMBER,   /* the bit whose number is `value` */
    FLAGTEXT_NO_BITS,      /* none: the name is ignored */
    FLAGTEXT_SEVERAL_BITS, /* as GIVEN, for a value that has several bits on purpose */
    FLAGTEXT_COMBINATION_  /* for flagtext.hpp: the same, but any other row or flags are printed in its place */
} flagtext_source;

/* One row. Write it with a macro or, at run time, zero it and fill in what you need. */
typedef struct flagtext_entry {
    const char *name; /* without the prefix */
    uint64_t value;
    const char *of;    /* names of earlier rows, such as "BOLD ITALIC"; or NULL */
    const char *group; /* the rows of a group exclude each other; or NULL */
    const char *help;  /* for your own use; or NULL */
    flagtext_source source;
} flagtext_entry;

/* FLAGTEXT_CONSTANT(SURF_, SKY)              the name "SKY" for your constant SURF_SKY; the prefix may be empty
 * FLAGTEXT_FLAG("sky", SURF_SKY, "Help")     any name for a constant, with help text or NULL
 * FLAGTEXT_MASK("SHOT", MASK_SHOT)           a constant that has several bits on purpose
 * FLAGTEXT_VALUE("BOLD", 0x1)                a 64-bit value; a name for 0 is what an empty mask prints as
 * FLAGTEXT_AT("BOLD", 0)                     a bit by its number
 * FLAGTEXT_AUTO("ITALIC")                    the next bit
 * FLAGTEXT_ALIAS("SLANTED", "ITALIC")        another name, which is accepted but never printed
 * FLAGTEXT_COMPOSITE("LOUD", "BOLD ITALIC")  several earlier rows at once
 * FLAGTEXT_ALL("EVERYTHING")                 every flag; put it last
 * FLAGTEXT_CHOICE("size", "BIG", 0x20)       one of a group, never two
 * FLAGTEXT_INVERTED("\\Seen", 0x40)          a name for a cleared bit; see flagtext_blank()
 * FLAGTEXT_IGNORED("BLINK")                  a name that is accepted and does nothing */
/* clang-format off */
#define FLAGTEXT_ENTRY(name, value, of, group, help, source) {name, value, of, group, help, source}
#define FLAGTEXT_CONSTANT(prefix, name)     FLAGTEXT_FLAG(#name, prefix##name, NULL)
#define FLAGTEXT_FLAG(name, constant, help) FLAGTEXT_ENTRY(name, FLAGTEXT_BITS(constant), NULL, NULL, help, FLAGTEXT_GIVEN)
#define FLAGTEXT_MASK(name, constant)       FLAGTEXT_ENTRY(name, FLAGTEXT_BITS(constant), NULL, NULL, NULL, \
                                                           FLAGTEXT_SEVERAL_BITS)
#define FLAGTEXT_VALUE(name, value)         FLAGTEXT_ENTRY(name, value, NULL, NULL, NULL, FLAGTEXT_GIVEN)
#define FLAGTEXT_AT(name, n)                FLAGTEXT_ENTRY(name, FLAGTEXT_CAST_(uint64_t, n), NULL, NULL, NULL, \
                                                           FLAGTEXT_BIT_NUMBER)
#define FLAGTEXT_AUTO(name)                 FLAGTEXT_ENTRY(name, 0, NULL, NULL, NULL, FLAGTEXT_NEXT_BIT)
#define FLAGTEXT_ALIAS(name, target)        FLAGTEXT_ENTRY(name, 0, target, NULL, NULL, FLAGTEXT_GIVEN)
#define FLAGTEXT_COMPOSITE(name, parts)     FLAGTEXT_ENTRY(name, 0, parts, NULL, NULL, FLAGTEXT_GIVEN)
#define FLAGTEXT_ALL(name)                  FLAGTEXT_ENTRY(name, 0, NULL, NULL, NULL, FLAGTEXT_EVERY_BIT)
#define FLAGTEXT_CHOICE(group, name, value) FLAGTEXT_ENTRY(name, value, NULL, group, NULL, FLAGTEXT_GIVEN)
#define FLAGTEXT_INVERTED(name, bit)        FLAGTEXT_ENTRY(name, bit, NULL, NULL, NULL, FLAGTEXT_CLEARED_BIT)
#define FLAGTEXT_IGNORED(name)              FLAGTEXT_ENTRY(name, 0, NULL, NULL, NULL, FLAGTEXT_NO_BITS)

/* Any integer or enum as a mask, widened without its sign: an int with bit 31 set gives 0x80000000. */
#define FLAGTEXT_BITS(constant) \
    (FLAGTEXT_CAST_(uint64_t, constant) & (UINT64_MAX >> (64 - 8 * sizeof(constant)))) /* NOLINT(bugprone-sizeof-*) */

/* For flagtext_def.flags. */
enum {
    FLAGTEXT_DEF_IGNORE_CASE = 1,     /* of ASCII letters */
    FLAGTEXT_DEF_PREFIX_REQUIRED = 2, /* the prefix is required and printed; else it is only accepted */
    FLAGTEXT_DEF_UNIQUE = 4,          /* refuse a row that repeats a value, unless it is declared an alias */
    FLAGTEXT_DEF_STRICT = 0x80000 | FLAGTEXT_DEF_UNIQUE,     /* and a value of several bits: for your own table */
    FLAGTEXT_DEF_LENIENT = 0x100000,  /* for someone else's: a row with a bad or repeated name stays, unnamed */
    FLAGTEXT_DEF_QUOTES = 0x8,        /* any name, in quotes where need be:  inbox "to do" "12"" record" */
    FLAGTEXT_DEF_BACKSLASH = 0x200000 | FLAGTEXT_DEF_QUOTES, /* the same, as C escapes it:  "12\" record" */
    FLAGTEXT_DEF_SPACES = 0x10000,    /* names with spaces in them:  Not on Easy, Not on Hard */
    FLAGTEXT_DEF_LABELS = FLAGTEXT_DEF_QUOTES | FLAGTEXT_DEF_SPACES, /* the labels of check boxes */
    FLAGTEXT_DEF_LETTERS = 0x20000,   /* one letter for each flag:  FRS */
    FLAGTEXT_DEF_WIDE = 0x40000,      /* more than 64 bits: see wide.h */
    FLAGTEXT_DEF_ENUM = 0x400000,     /* a plain enum, of any values: text names exactly one of them */
    FLAGTEXT_DEF_NAMES_ONLY = 0x800000 /* never print a number: for a store that would keep it as a keyword */
};

/* Also for flagtext_def.flags: the mask lives in a field of 1 to 64 bits. With 32, a negative int just works. */
#define FLAGTEXT_DEF_WIDTH(bits) (FLAGTEXT_CAST_(unsigned, bits) << 24)

/* A definition over an array (not a pointer), with no prefix and the default separators. */
#define FLAGTEXT_DEF(noun, array, flags) {noun, array, sizeof(array) / sizeof((array)[0]), flags, NULL, NULL}
/* clang-format on */

typedef struct flagtext_def {
    const char *noun; /* "collide type", for messages; NULL is "flag" */
    const flagtext_entry *entries;
    size_t count;
    unsigned flags;
    const char *prefix;     /* such as "COLLIDE_"; or NULL */
    const char *separators; /* what splits words besides white space; NULL is ",|;" and "" is nothing */
} flagtext_def;

typedef struct flagtext_set flagtext_set;

/* Checks a definition and copies it, strings too, into a new set. On failure it returns NULL, and `error` has
 * the row's index and the cure. A set has up to 4,096 rows, with names of up to 255 bytes. */
FLAGTEXT_API FLAGTEXT_CHECKED_ flagtext_set *flagtext_new(const flagtext_def *def, flagtext_error *error);

/* Frees a set, and with it every member and string that it gave out. NULL is fine. */
FLAGTEXT_API void flagtext_free(flagtext_set *set);

/* ---- Text to mask ---------------------------------------------------------------------------------------- */

/* Some bytes, with no NUL after them. `text` is never NULL in a span that the library gives. */
typedef struct flagtext_span {
    const char *text;
    size_t length;
} flagtext_span;

/* A word of the input. */
typedef struct flagtext_word {
    const char *text;             /* not NUL-terminated; without its sign or outer quotes */
    size_t length, offset, index; /* as in flagtext_error */
    char sign;                    /* '+', '-' or '=' in an edit, else 0 */
} flagtext_word;

/* For flagtext_options.flags. Only the functions that parse an edit take the EDIT ones. */
enum {
    FLAGTEXT_PARSE_SKIP_UNKNOWN = 0x10, /* go on past unknown words */
    FLAGTEXT_PARSE_NUMBERS = 0x20,      /* take decimal, 0x and 0b numbers whose bits the set knows */
    FLAGTEXT_PARSE_ANY_BITS = 0x40,     /* take any number: use this to read back what flagtext printed */
    FLAGTEXT_PARSE_LAST_WINS = 0x80,    /* of two words that disagree, take the later */
    FLAGTEXT_EDIT_NEGATIONS = 0x100,    /* nophysics  !physics */
    FLAGTEXT_EDIT_GLUED = 0x200,        /* -sse+mmx */
    FLAGTEXT_EDIT_REPLACE = 0x400,      /* `glass` replaces the old value, and `+glass` adds to it */
    FLAGTEXT_EDIT_EQUALS = 0x800,       /* =http,https */
    FLAGTEXT_EDIT_EXCEPT = 0x1000       /* ~CAP_KILL CAP_SETUID */
};

/* NULL or all zero is strict. */
typedef struct flagtext_options {
    unsigned flags;
    void (*on_unknown)(const flagtext_word *word, void *context); /* called for each unknown word; or NULL */
    void *context;
} flagtext_options;

/* clang-format off */
#define FLAGTEXT_OPTIONS(flags) {FLAGTEXT_CAST_(unsigned, flags), FLAGTEXT_NULL_, FLAGTEXT_NULL_}
/* clang-format on */

/* Parses text such as "solid Glass, deco". The first bad word fails the call; numbers count as bad here. */
FLAGTEXT_API FLAGTEXT_CHECKED_ flagtext_status flagtext_parse(const flagtext_set *set, const char *text,
                                                              uint64_t *mask, flagtext_error *error);

/* The same, with options, for exactly `length` bytes. They need no NUL after them. */
FLAGTEXT_API FLAGTEXT_CHECKED_ flagtext_status flagtext_parse_n(const flagtext_set *set, const char *text,
                                                                size_t length, const flagtext_options *options,
                                                                uint64_t *mask, flagtext_error *error);

/* The same for an array of strings. Each tag is one whole word, never split, trimmed or unquoted. */
FLAGTEXT_API FLAGTEXT_CHECKED_ flagtext_status flagtext_parse_tags(const flagtext_set *set,
                                                                   const char *const *tags, size_t count,
                                                                   const flagtext_options *options,
                                                                   uint64_t *mask, flagtext_error *error);

/* The mask of the tags that the set knows. It skips the others, and cannot fail. */
FLAGTEXT_API uint64_t flagtext_from_tags(const flagtext_set *set, const char *const *tags, size_t count);

/* The mask of empty text: 0, unless the table has an INVERTED row. Where it is not 0, never OR two masks. */
FLAGTEXT_API uint64_t flagtext_blank(const flagtext_set *set);

/* ---- Mask to text ---------------------------------------------------------------------------------------- */

/* When to print a composite, such as PHYSICS = SOLID TEMPORARY, in place of its parts. */
typedef enum flagtext_style {
    FLAGTEXT_FORMAT_DEFAULT = 0, /* when it is the whole mask */
    FLAGTEXT_FORMAT_EXPAND,      /* only for bits that have no other name */
    FLAGTEXT_FORMAT_COMPACT      /* whenever the mask has all of it */
} flagtext_style;

/* Writes a mask's names in the table's order, and then any other bits as a number: "SOLID GLASS 0x100".
 * Returns the length needed, as snprintf() does; a NULL buffer only measures. Text is never cut: if it does not
 * fit, the buffer gets the whole mask as a number or, failing that, "-", which no set parses. */
FLAGTEXT_API size_t flagtext_format(const flagtext_set *set, uint64_t mask, char *buffer, size_t size);

/* The same, with a style and a separator, or NULL for the usual one. To parse back, the set must split at it.
 */
FLAGTEXT_API size_t flagtext_format_with(const flagtext_set *set, uint64_t mask, const char *separator,
                                         flagtext_style style, char *buffer, size_t size);

/* The same names as an array, and the other bits in `*left_over` unless that is NULL. Returns the count
 * needed, at most 64, and fills what fits. The strings live as long as the set. */
FLAGTEXT_API size_t flagtext_to_tags(const flagtext_set *set, uint64_t mask, flagtext_style style,
                                     const char **tags, size_t capacity, uint64_t *left_over);

/* Checks that every bit of a mask has a name, and that each group has exactly one choice. */
FLAGTEXT_API FLAGTEXT_CHECKED_ flagtext_status flagtext_validate(const flagtext_set *set, uint64_t mask,
                                                                 flagtext_error *error);

/* ---- Members: for help text and completion --------------------------------------------------------------- */

typedef enum flagtext_kind {
    FLAGTEXT_KIND_ZERO,      /* a name for the empty mask */
    FLAGTEXT_KIND_FLAG,      /* one bit; or none, for an IGNORED row */
    FLAGTEXT_KIND_COMPOSITE, /* several bits */
    FLAGTEXT_KIND_CHOICE     /* one of a group */
} flagtext_kind;

/* What the set made of a row. It belongs to the set. */
typedef struct flagtext_member {
    const char *name; /* with the prefix if that is required, and never in quotes */
    uint64_t value;
    uint64_t scope; /* the bits that it decides: for a choice, all of its group's */
    size_t index;   /* of its row, so you can keep more about each row in an array of your own */
    flagtext_kind kind;
    const struct flagtext_member *alias_of; /* or NULL */
    const char *group, *help;               /* or NULL */
} flagtext_member;

/* The number of rows, aliases included, and the member of each; NULL past the end. */
FLAGTEXT_API size_t flagtext_count(const flagtext_set *set);
FLAGTEXT_API const flagtext_member *flagtext_member_at(const flagtext_set *set, size_t index);

/* Looks up one whole word. On a miss, returns NULL and fills `error`. */
FLAGTEXT_API const flagtext_member *flagtext_find(const flagtext_set *set, const char *word, size_t length,
                                                  flagtext_error *error);

/* The member that has just this value, or NULL. It is never an alias, or an INVERTED or IGNORED row. */
FLAGTEXT_API const flagtext_member *flagtext_find_value(const flagtext_set *set, uint64_t value);

/* The members whose name begins with `start`. Returns the count needed, and fills what fits. */
FLAGTEXT_API size_t flagtext_complete(const flagtext_set *set, const char *start, size_t length,
                                      const flagtext_member **members, size_t capacity);

/* Every bit that some row uses. */
FLAGTEXT_API uint64_t flagtext_known_bits(const flagtext_set *set);

/* Whether the member is on in the mask. Unlike `mask & value`, it is right for every kind of row. */
FLAGTEXT_API bool flagtext_holds(const flagtext_member *member, uint64_t mask);

/* ---- Edits and check boxes ------------------------------------------------------------------------------- */

/* A change that leaves every other bit alone. */
typedef struct flagtext_edit {
    uint64_t set, clear;
} flagtext_edit;

/* Parses an edit such as "+flagged -unread". No sign means +, and the last mention of a bit wins. A choice
 * cannot be turned off, only replaced. The name of the empty mask, with no sign, turns every flag off. */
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

/* Writes an edit as signed words. It returns the length as snprintf() does, and text that does not fit
 * becomes "-". A plain enum's edit is written as flagtext_format() writes its value. */
FLAGTEXT_API size_t flagtext_format_edit(const flagtext_set *set, flagtext_edit edit, char *buffer,
                                         size_t size);

/* Returns (mask & ~edit.clear) | edit.set. */
FLAGTEXT_API FLAGTEXT_CHECKED_ uint64_t flagtext_apply(flagtext_edit edit, uint64_t mask);

/* An edit as a query: whether applying it would change nothing. For a composite, `-physics` matches only if
 * all of its bits are off. */
FLAGTEXT_API bool flagtext_matches(flagtext_edit edit, uint64_t mask);

/* The edit that does `first` and then `second`, such as two options. ORing them would be wrong. */
FLAGTEXT_API flagtext_edit flagtext_then(flagtext_edit first, flagtext_edit second);

/* The part of an edit that concerns `bits`. */
FLAGTEXT_API flagtext_edit flagtext_restrict(flagtext_edit edit, uint64_t bits);

/* The edit that takes `before` to `after`: the bits that changed, and the rest of their groups. */
FLAGTEXT_API flagtext_edit flagtext_diff(const flagtext_set *set, uint64_t before, uint64_t after);

/* The edit that copies all of the set's known bits from `mask`, the cleared ones too, and keeps the others. */
FLAGTEXT_API flagtext_edit flagtext_assign(const flagtext_set *set, uint64_t mask);

/* The edit for a click on a member's check box. It is empty for turning off what cannot be off. */
FLAGTEXT_API flagtext_edit flagtext_edit_for(const flagtext_set *set, const flagtext_member *member, bool on);

typedef enum flagtext_state { FLAGTEXT_OFF, FLAGTEXT_ON, FLAGTEXT_MIXED } flagtext_state;

/* What a member's check box shows for the masks of a selection. With no masks it is OFF. */
FLAGTEXT_API flagtext_state flagtext_state_of(const flagtext_member *member, const uint64_t *masks,
                                              size_t count);

/* ---- From one set to another ----------------------------------------------------------------------------- */

/* Carries a mask by name to a set that has other bits. A name that `to` lacks, or an unnamed bit, is an error.
 */
FLAGTEXT_API FLAGTEXT_CHECKED_ flagtext_status flagtext_convert(const flagtext_set *from, uint64_t mask,
                                                                const flagtext_set *to, uint64_t *result,
                                                                flagtext_error *error);

/* The same, but those bits of `from` go to `*skipped`, which may be NULL. A conflict in `to` is still an error,
 * and so is an INVERTED flag that the other set reads differently. */
FLAGTEXT_API FLAGTEXT_CHECKED_ flagtext_status flagtext_convert_some(const flagtext_set *from, uint64_t mask,
                                                                     const flagtext_set *to, uint64_t *result,
                                                                     uint64_t *skipped, flagtext_error *error);

/* ---- Reading word by word -------------------------------------------------------------------------------- */

typedef struct flagtext_scan_state_ {
    const flagtext_set *set;
    const void *input;
    size_t size, at, count;
    unsigned flags;
    unsigned char signs;
    char plain_sign, held_sign;
} flagtext_scan_state_;

/* For ordered lists, highlighting and the like. It may be copied. The set and the text must outlive it.
 *
 *     flagtext_scanner words = flagtext_scan(set, text, strlen(text), 0);
 *     while (flagtext_next(&words))
 *         if (words.member && words.member->alias_of)
 *             printf("%s is now %s\n", words.member->name, words.member->alias_of->name); */
typedef struct flagtext_scanner {
    flagtext_word word;
    const flagtext_member *member; /* NULL for an unknown word or a number */
    flagtext_scan_state_ private_;
} flagtext_scanner;

/* These find the words of flagtext_parse_n() and flagtext_parse_edit(). `flags` are those of the options. */
FLAGTEXT_API flagtext_scanner flagtext_scan(const flagtext_set *set, const char *text, size_t length,
                                            unsigned flags);
FLAGTEXT_API flagtext_scanner flagtext_scan_edit(const flagtext_set *set, const char *text, size_t length,
                                                 unsigned flags);

/* Moves to the next word, the first time to the first. False at the end, and from then on. */
FLAGTEXT_API bool flagtext_next(flagtext_scanner *scanner);

/* ---- The rest is private: what a set in one line is made of ---------------------------------------------- */

typedef struct flagtext_constant_ {
    uint64_t value;
    unsigned char size;
    bool negative;
} flagtext_constant_;

/* These two build a set or abort. `names` is the list as it was written. */
FLAGTEXT_API flagtext_set *flagtext_of_def_(const char *function, const flagtext_def *def);
FLAGTEXT_API flagtext_set *flagtext_of_list_(const char *function, const char *noun, const char *prefix,
                                             unsigned flags, const char *names,
                                             const flagtext_constant_ *constants, size_t count);

/* Stores `set` if the slot is empty, and else frees it. Returns what the slot has then. */
FLAGTEXT_API const flagtext_set *flagtext_keep_(flagtext_set **slot, flagtext_set *set);

/* clang-format off */
#if defined(__GNUC__) || defined(__clang__)
#define FLAGTEXT_KEPT_(slot) __atomic_load_n(slot, __ATOMIC_ACQUIRE)
#define FLAGTEXT_UNUSED_     __attribute__((unused))
#define FLAGTEXT_LONG_TEXT_  __extension__ /* ISO C promises only 4,095 bytes */
#define FLAGTEXT_SIZE_(x)    sizeof(__typeof__(x)) /* Clang warns of a side effect in a plain sizeof */
#else
#define FLAGTEXT_KEPT_(slot) flagtext_keep_(slot, FLAGTEXT_NULL_)
#define FLAGTEXT_UNUSED_
#define FLAGTEXT_LONG_TEXT_
#define FLAGTEXT_SIZE_(x)    sizeof(x)
#endif

#ifdef __cplusplus
#define FLAGTEXT_ASSERT_ static_assert
#else
#define FLAGTEXT_ASSERT_ _Static_assert
static inline FLAGTEXT_UNUSED_ const char *flagtext_text_(const flagtext_set *set, uint64_t mask, size_t size,
                                                          char *text) {
    flagtext_format(set, size < 8 ? mask & UINT32_MAX : mask, text, 1024);
    return text;
}
#endif

/* The last assertion only takes the caller's semicolon. */
#define FLAGTEXT_ONCE_(function, prepare, build) \
    static inline FLAGTEXT_UNUSED_ const flagtext_set *function(void) { \
        static flagtext_set *flagtext_slot_; \
        const flagtext_set *flagtext_kept_ = FLAGTEXT_KEPT_(&flagtext_slot_); \
        if (!flagtext_kept_) { \
            prepare; \
            flagtext_kept_ = flagtext_keep_(&flagtext_slot_, build); \
        } \
        return flagtext_kept_; \
    } \
    FLAGTEXT_ASSERT_(true, "")

/* Without the &*, a constant of 0 would pass for a prefix that was left out. */
#define FLAGTEXT_LIST_(function, noun, prefix, flags, names, ...) \
    FLAGTEXT_ONCE_(function, FLAGTEXT_CONSTANTS_(__VA_ARGS__), \
                   flagtext_of_list_(__func__, noun, &*(prefix), flags, FLAGTEXT_LONG_TEXT_ names, flagtext_list_, \
                                     sizeof flagtext_list_ / sizeof *flagtext_list_))
#define FLAGTEXT_CONSTANTS_(...) \
    const flagtext_constant_ flagtext_list_[] = {__VA_ARGS__}; \
    FLAGTEXT_ASSERT_(sizeof flagtext_list_ <= 120 * sizeof *flagtext_list_, \
                     "flagtext: a list takes up to 120 constants. For more, use a table and FLAGTEXT_STATIC")

/* A flagtext_constant_ for each of the first 125 arguments. They are taken five at a time, and the list is
 * filled up with a PAD. That is the one argument which expands when () follows it, and so picks NOTHING. */
#define FLAGTEXT_EACH_(...)     FLAGTEXT_125_(__VA_ARGS__, FLAGTEXT_PADS_)
#define FLAGTEXT_125_(...)      FLAGTEXT_25_(__VA_ARGS__) FLAGTEXT_100_(FLAGTEXT_SKIP_25_(__VA_ARGS__))
#define FLAGTEXT_100_(...)      FLAGTEXT_50_(__VA_ARGS__) FLAGTEXT_50_(FLAGTEXT_SKIP_25_(FLAGTEXT_SKIP_25_(__VA_ARGS__)))
#define FLAGTEXT_50_(...)       FLAGTEXT_25_(__VA_ARGS__) FLAGTEXT_25_(FLAGTEXT_SKIP_25_(__VA_ARGS__))
#define FLAGTEXT_25_(...)       FLAGTEXT_5_(__VA_ARGS__) FLAGTEXT_20_(FLAGTEXT_SKIP_5_(__VA_ARGS__))
#define FLAGTEXT_20_(...)       FLAGTEXT_10_(__VA_ARGS__) FLAGTEXT_10_(FLAGTEXT_SKIP_10_(__VA_ARGS__))
#define FLAGTEXT_10_(...)       FLAGTEXT_5_(__VA_ARGS__) FLAGTEXT_5_(FLAGTEXT_SKIP_5_(__VA_ARGS__))
#define FLAGTEXT_5_(...)        FLAGTEXT_CALL_(FLAGTEXT_HEAD_, (__VA_ARGS__))
#define FLAGTEXT_SKIP_25_(...)  FLAGTEXT_SKIP_10_(FLAGTEXT_SKIP_10_(FLAGTEXT_SKIP_5_(__VA_ARGS__)))
#define FLAGTEXT_SKIP_10_(...)  FLAGTEXT_SKIP_5_(FLAGTEXT_SKIP_5_(__VA_ARGS__))
#define FLAGTEXT_SKIP_5_(...)   FLAGTEXT_CALL_(FLAGTEXT_TAIL_, (__VA_ARGS__))
#define FLAGTEXT_HEAD_(a, b, c, d, e, ...) FLAGTEXT_1_(a) FLAGTEXT_1_(b) FLAGTEXT_1_(c) FLAGTEXT_1_(d) FLAGTEXT_1_(e)
#define FLAGTEXT_TAIL_(a, b, c, d, e, ...) __VA_ARGS__, FLAGTEXT_PADS_
#define FLAGTEXT_PADS_          FLAGTEXT_PAD_, FLAGTEXT_PAD_, FLAGTEXT_PAD_, FLAGTEXT_PAD_, FLAGTEXT_PAD_
#define FLAGTEXT_PAD_()         ~, FLAGTEXT_NOTHING_
#define FLAGTEXT_1_(c)          FLAGTEXT_PICK_((c(), FLAGTEXT_CONSTANT_, ~))(c)
#define FLAGTEXT_PICK_(list)    FLAGTEXT_SECOND_ list
#define FLAGTEXT_CALL_(f, list) f list
#define FLAGTEXT_SECOND_(a, b, ...) b
#define FLAGTEXT_NOTHING_(c)
#define FLAGTEXT_CONSTANT_(c)   {FLAGTEXT_CAST_(uint64_t, c), FLAGTEXT_SIZE_(c), FLAGTEXT_CAST_(double, c) < 0},
/* clang-format on */

#ifdef __cplusplus
}
#endif

#endif
