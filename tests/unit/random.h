/* Seeded random numbers, definitions and text, the same on every machine. */
#ifndef RANDOM_H
#define RANDOM_H

#include <flagtext/flagtext.h>

void seed_random(uint64_t seed);
uint64_t random_bits(void);
size_t below(size_t limit);

/* For the flags of two bits. */
static inline bool has_flag(const flagtext_def *def, unsigned flag) {
    return (def->flags & flag) == flag;
}

/* Appends as much as fits. */
typedef void appender(char *text, size_t size, const char *more);
appender append;

/* What appends a name in the set's kind of quotes, if it has any. */
appender *quoter_of(const flagtext_def *def);

enum { RANDOM_ENTRIES = 24, RANDOM_NAME = 72 };

typedef struct random_def {
    flagtext_def def;
    flagtext_entry entries[RANDOM_ENTRIES];
    char names[RANDOM_ENTRIES][RANDOM_NAME];
    char parts[RANDOM_ENTRIES][4 * RANDOM_NAME];
} random_def;

/* A set with every kind of member, names of up to `longest` bytes that look alike, and random settings. With
 * LENIENT, a row's name may also be NULL, empty, too long or another's. */
flagtext_set *random_set(random_def *d, size_t longest);

/* The same for a wide set, whose bits may lie in any lane. */
flagtext_set *random_wide_set(random_def *d, size_t longest);

/* A set with the syntax of `other` and mostly its names, which mean something else here. */
flagtext_set *random_cousin(random_def *d, const random_def *other);

/* What FLAGTEXT_FLAGS or FLAGTEXT_ENUM makes of its arguments. */
typedef struct constant_list {
    const char *prefix;
    unsigned flags; /* 0 or FLAGTEXT_DEF_ENUM */
    size_t count;
    char spellings[RANDOM_ENTRIES][RANDOM_NAME];
    flagtext_constant_ constants[RANDOM_ENTRIES];
} constant_list;

/* Builds a list as the macros do, so a wrong one aborts. The caller frees the set. */
flagtext_set *build_list(const constant_list *list);

/* A list that may be wrong. */
void random_constants(constant_list *list, size_t longest);

/* The set of a list that is right. `d` gets the table that it stands for. */
flagtext_set *random_list_set(random_def *d, size_t longest);

/* Often members' values, sometimes with stray bits. */
uint64_t random_mask(const flagtext_set *set);

/* A row's name as a tag, so never in quotes; one in `typo_odds` is nearly right, or a number. It is never
 * empty, and an overlong name is cut. */
void random_word(const flagtext_def *def, size_t typo_odds, char *word, size_t size);

/* Such words as one text, often with quotes, and with signs and negations if it is an edit. */
void random_line(const flagtext_def *def, bool edit, char *text, size_t size);

/* Any PARSE options, and for an edit any EDIT options too. */
unsigned random_options(bool edit);

#endif
