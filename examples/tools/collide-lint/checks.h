/* The linter's state, and its checks of one key and value. */
#ifndef CHECKS_H
#define CHECKS_H

#include "item-file.h"
#include "tokens.h"

typedef enum block_kind { TOP, OTHER, COLLISIONS, BBOX } block_kind;

typedef struct block {
    block_kind kind;
    bool has_type, has_against;
} block;

typedef struct linter {
    flagtext_set *editoritems, *bee2;
    item_file file;
    token_list list;
    size_t strays_done;
    size_t stray_line, fault_line; /* the last lines with a stray and a misshapen pair, to report each once */
    block inside;
} linter;

/* The key that a token was meant to be, without stray spaces, odd quotes or a comment. */
flagtext_span key_text(const token *key);

/* Warns if BEE2 would not take the token for that key. */
void check_key(const linter *lint, const token *key);

/* Warns if the block has had this key. */
void check_repeat(linter *lint, const token *key);

/* Reports a stray on each line of the tokens from `first` to `last`, and on each line that has one next to
 * them. Returns whether the tokens' own lines have none. Calls must come in the order of the file. */
bool check_strays(linter *lint, const token *first, const token *last);

/* Reports each fault in the words of a value, and returns whether there is none. */
bool check_value(const linter *lint, const flagtext_set *set, const token *first, const token *last);

#endif
