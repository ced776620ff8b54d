/* The header's rules, followed word for word and slowly, to compare with. The model works from a definition
 * of at most MODEL_ROWS entries, which model_accepts(). */
#ifndef MODEL_H
#define MODEL_H

#include "random.h"

enum { MODEL_ROWS = 64, NO_ROW = -1 };

/* Some rows are a mask with a bit for each. */
static inline bool has_row(uint64_t rows, size_t row) {
    return rows >> row & 1;
}

/* ---- model_accept.c: which definitions build */

bool model_accepts(const flagtext_def *def);

/* Whether the plain rows have `least` or more different values, which are consecutive. */
bool model_counts(const flagtext_def *def, size_t least);

/* ---- model_list.c */

/* Fills `d` with the table that a set in one line stands for. False if the list is wrong. */
bool model_list(const constant_list *list, random_def *d);

/* As the `help` of a row there, it marks a constant of 0 that does not mean "no flags". */
extern const char model_just_zero[];

/* ---- model_rows.c */

unsigned model_width(const flagtext_def *def);
uint64_t model_field(const flagtext_def *def);

bool model_is_enum(const flagtext_def *def);
bool model_is_plain(const flagtext_entry *row);
bool model_is_forgiven(const flagtext_def *def, size_t row);
bool model_is_ignored(const flagtext_def *def, size_t row);

typedef struct model_own {
    uint64_t lane, bits;
} model_own;

/* Fills `own` with each row's bits, parts aside. */
void model_own_bits(const flagtext_def *def, model_own *own);

typedef struct model_names {
    uint64_t named; /* the rows that a word can match */
    bool refused;
} model_names;

model_names model_names_of(const flagtext_def *def);
uint64_t model_named(const flagtext_def *def);

/* ---- model_scan.c: text and tags to words */

typedef struct model_word {
    size_t offset, length;
    char sign;
    bool has_sign, sign_alone, open_quote;
    int row; /* the entry that it names, or NO_ROW */
    bool is_number, too_big;
    uint64_t number;
} model_word;

typedef struct model_words {
    model_word *at; /* the caller frees this */
    size_t count;
    bool excepted;
} model_words;

model_words model_scan(const flagtext_def *def, const char *text, size_t length, bool edit, unsigned flags);
model_words model_scan_tags(const flagtext_def *def, const char *const *tags, size_t count, bool edit,
                            unsigned flags);
model_words model_parts(const flagtext_def *def, size_t row);

/* Those of `rows` that a word matches. */
uint64_t model_rows_for(const flagtext_def *def, uint64_t rows, const char *word, size_t length);

/* The one of `rows` with this name, prefix aside. */
int model_row_named(const flagtext_def *def, uint64_t rows, const char *name);

/* Whether the text has anything that the set splits at. */
bool model_splits(const flagtext_def *def, const char *text);

/* Appends an entry's name as text has it. */
void model_append_name(const flagtext_def *def, size_t row, char *text, size_t size);

/* ---- model_resolve.c: entries to members */

typedef struct model_member {
    uint64_t value, scope, says;
    uint64_t off; /* the bits that turning it off changes */
    size_t first; /* its first name's entry */
    flagtext_kind kind;
    bool ignored, opposite;
} model_member;

typedef struct model_set {
    const flagtext_def *def;
    uint64_t blank, known, grouped, field;
    uint64_t named; /* rows */
    model_member members[MODEL_ROWS];
} model_set;

void model_resolve(const flagtext_def *def, model_set *model);

/* The row that flagtext_find_value() gives, or NO_ROW. */
int model_find_value(const model_set *model, uint64_t value);

/* The bits of each entry of a wide table. Returns the lanes that they need. */
size_t model_resolve_wide(const flagtext_def *def, uint64_t bits[][64]);
size_t model_first_wide(const flagtext_def *def, uint64_t bits[][64], size_t row);

/* ---- model_parse.c: words to masks and edits */

typedef struct model_result {
    flagtext_status status;
    size_t index;
    flagtext_edit edit; /* a mask is this edit on the blank */
} model_result;

model_result model_parse(const model_set *model, model_words words, bool edit, unsigned flags);

/* False, with an empty edit, for turning off what cannot be off. */
bool model_click(const model_set *model, size_t row, bool on, flagtext_edit *edit);

bool model_matches(flagtext_edit edit, uint64_t mask);
flagtext_edit model_restrict(flagtext_edit edit, uint64_t bits);
flagtext_edit model_then(flagtext_edit first, flagtext_edit second);

/* ---- model.c: masks to text, and to other sets */

void model_format(const model_set *model, uint64_t mask, flagtext_style style, char *text, size_t size);

/* What a buffer gets in place of text that does not fit it. */
void model_format_short(const model_set *model, uint64_t mask, char *text, size_t size);

flagtext_status model_validate(const model_set *model, uint64_t mask);

/* With `skipped`, as flagtext_convert_some(). */
flagtext_status model_convert(const model_set *from, uint64_t mask, const model_set *to, uint64_t *result,
                              uint64_t *skipped);

/* ---- model_hints.c */

/* Fills `members`, which has room for every entry, and returns the count. */
size_t model_complete(const flagtext_set *set, const flagtext_def *def, const char *start,
                      const flagtext_member **members);

/* For words and names in which each byte is one character. */
const char *model_suggestion(const flagtext_set *set, const flagtext_def *def, const char *word);

#endif
