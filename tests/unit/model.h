/* The header's rules, followed word for word and slowly, to compare with. The model works from a definition
 * that flagtext_new() has accepted, of at most MODEL_ROWS entries. */
#ifndef MODEL_H
#define MODEL_H

#include "random.h"

enum { MODEL_ROWS = 64, NO_ROW = -1 };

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

/* The entry with this name, prefix aside. */
int model_row_named(const flagtext_def *def, const char *name);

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
    uint64_t blank, known, grouped;
    model_member members[MODEL_ROWS];
} model_set;

void model_resolve(const flagtext_def *def, model_set *model);

/* The bits of each entry of a wide table. Returns the lanes that they need. */
size_t model_resolve_wide(const flagtext_def *def, uint64_t bits[][64]);

/* ---- model_parse.c: words to masks and edits */

typedef struct model_result {
    flagtext_status status;
    size_t index;
    flagtext_edit edit; /* a mask is this edit on the blank */
} model_result;

model_result model_parse(const model_set *model, model_words words, bool edit, unsigned flags);

/* False, with an empty edit, for turning off what cannot be off. */
bool model_click(const model_set *model, size_t row, bool on, flagtext_edit *edit);

/* ---- model.c: masks to text, and to other sets */

void model_format(const model_set *model, uint64_t mask, flagtext_style style, char *text, size_t size);
flagtext_status model_convert(const model_set *from, uint64_t mask, const model_set *to, uint64_t *result);

/* ---- model_hints.c */

/* Fills `members`, which has room for every entry, and returns the count. */
size_t model_complete(const flagtext_set *set, const flagtext_def *def, const char *start,
                      const flagtext_member **members);

/* For words and names in which each byte is one character. */
const char *model_suggestion(const flagtext_set *set, const flagtext_def *def, const char *word);

#endif
