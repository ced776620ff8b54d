/* flagtext: the names of flags to a bit mask, and back. SPDX-License-Identifier: MIT
 *
 *     enum { SURF_SOLID = 1, SURF_GLASS = 2 };
 *     FLAGTEXT_FLAGS(surfaces, "surface", "SURF_", SURF_SOLID, SURF_GLASS);
 *
 *     int flags;
 *     flagtext_error error;
 *     if (FLAGTEXT_PARSE(surfaces(), "glass, Solid", &flags, &error) == FLAGTEXT_OK)
 *         puts(FLAGTEXT_TEXT(surfaces(), flags));     // SOLID GLASS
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

#define FLAGTEXT_VERSION_MAJOR 3
#define FLAGTEXT_VERSION_MINOR 0
#define FLAGTEXT_VERSION_PATCH 0

/* clang-format off */
/* This header's version: a number for #if, such as 30100 for 3.1.0, and a string. */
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
 * several bits, or be 0. The list may end in a comma. */
#define FLAGTEXT_FLAGS(function, noun, prefix, ...)                                                            \
    FLAGTEXT_LIST_(function, noun, prefix, 0, #__VA_ARGS__, FLAGTEXT_EACH_(__VA_ARGS__))

/* The same for a plain enum, where a variable holds one of the values. See FLAGTEXT_DEF_ENUM. */
#define FLAGTEXT_ENUM(function, noun, prefix, ...)                                                             \
    FLAGTEXT_LIST_(function, noun, prefix, FLAGTEXT_DEF_ENUM, #__VA_ARGS__, FLAGTEXT_EACH_(__VA_ARGS__))

/* The set of any table: FLAGTEXT_STATIC(layers, &def); or FLAGTEXT_STATIC(imap, flagtext_imap_def()); */
#define FLAGTEXT_STATIC(function, def) FLAGTEXT_ONCE_(function, (void)0, flagtext_of_def_(__func__, def))

/* ---- Your own variable, to text and back ----------------------------------------------------------------- */

/* These five are for C; C++ has flagtext.hpp. They take any set but a wide one, and evaluate each argument
 * once.
 *
 * The first three read text that ends in a NUL, and give a flagtext_status. `variable` points to an integer or
 * enum of 8 to 64 bits; any other pointer does not compile. A call that fails leaves the variable as it was.
 *
 * Flags get the mask's bits, so bit 15 fits a short. After a plain enum is read, `variable == CONSTANT` holds.
 * What the variable has no room for, such as 200 in a signed char, is FLAGTEXT_ERR_BAD_NUMBER. */
#ifndef __cplusplus
/* What a person typed, such as "water, solid". */
#define FLAGTEXT_PARSE(set, text, variable, error)                                                             \
    flagtext_parse_into_(set, text, FLAGTEXT_TYPED_(variable), error)

/* A change to what the variable has, such as "+glass -solid". See flagtext_parse_edit(). */
#define FLAGTEXT_EDIT(set, text, variable, error)                                                              \
    flagtext_edit_into_(set, text, FLAGTEXT_TYPED_(variable), error)

/* What flagtext printed, such as "SOLID 0x400". Unlike FLAGTEXT_PARSE, it takes numbers. */
#define FLAGTEXT_LOAD(set, text, variable, error)                                                              \
    flagtext_load_into_(set, text, FLAGTEXT_TYPED_(variable), error)

/* The text of any integer, enum or unsigned bit-field, to pass to a function:
 *
 *     printf("%s\n", FLAGTEXT_TEXT(open_flags(), flags));
 *
 * It has 1,024 bytes of stack until the enclosing block ends, so never return it. The body of an `if` or a loop
 * is a block even without braces. */
#define FLAGTEXT_TEXT(set, mask) flagtext_text_(set, FLAGTEXT_SIZED_(mask), (char[1024]){0})

/* The same text in a buffer of your own, to keep or return. It gives the length needed, and treats a short
 * buffer as flagtext_format() does. */
#define FLAGTEXT_FORMAT(set, mask, buffer, size)                                                               \
    flagtext_format_value_(set, FLAGTEXT_SIZED_(mask), buffer, size)
#else
#define FLAGTEXT_PARSE(...)  FLAGTEXT_C_ONLY_(FLAGTEXT_PARSE, parse, FLAGTEXT_OK)
#define FLAGTEXT_EDIT(...)   FLAGTEXT_C_ONLY_(FLAGTEXT_EDIT, edit, FLAGTEXT_OK)
#define FLAGTEXT_LOAD(...)   FLAGTEXT_C_ONLY_(FLAGTEXT_LOAD, parse, FLAGTEXT_OK)
#define FLAGTEXT_TEXT(...)   FLAGTEXT_C_ONLY_(FLAGTEXT_TEXT, format, "")
#define FLAGTEXT_FORMAT(...) FLAGTEXT_C_ONLY_(FLAGTEXT_FORMAT, format, 0U)
#endif

/* ---- Errors ---------------------------------------------------------------------------------------------- */

typedef enum flagtext_status {
    FLAGTEXT_OK = 0,
    FLAGTEXT_ERR_UNKNOWN_WORD,
    FLAGTEXT_ERR_BAD_NUMBER,     /* a number or a name that does not fit the mask or the variable */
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
 * cannot be turned off, only replaced. The name of the empty mask, with no sign, turns every flag off; but in
 * FLAGTEXT_FLAGS only NONE, NOTHING and EMPTY do, and another constant of 0 is FLAGTEXT_ERR_CONFLICT. */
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

#ifdef __cplusplus
}
#endif

#include "detail_macros.h"

#endif
