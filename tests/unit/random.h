/* Seeded random numbers, definitions and text, the same on every machine. */
#ifndef RANDOM_H
#define RANDOM_H

#include <flagtext/flagtext.h>

void seed_random(uint64_t seed);
uint64_t random_bits(void);
size_t below(size_t limit);

/* Appends as much as fits. */
void append(char *text, size_t size, const char *more);

enum { RANDOM_ENTRIES = 24, RANDOM_NAME = 72 };

typedef struct random_def {
    flagtext_def def;
    flagtext_entry entries[RANDOM_ENTRIES];
    char names[RANDOM_ENTRIES][RANDOM_NAME];
    char parts[RANDOM_ENTRIES][4 * RANDOM_NAME];
} random_def;

/* A set with every kind of member, names of up to `longest` bytes that look alike, and random settings. */
flagtext_set *random_set(random_def *d, size_t longest);

/* Often members' values, sometimes with stray bits. */
uint64_t random_mask(const flagtext_set *set);

/* A name of the definition as someone might type it; one in `typo_odds` is nearly right, or a number. */
void random_word(const flagtext_def *def, size_t typo_odds, char *word, size_t size);

#endif
