/* An item file as tokens. Where BEE2 would stop at a slip, this goes on, so that one hides no other.
 *
 * In BEE2, keys and values pair up across lines, and only // starts a comment. A word without quotes ends at
 * white space, a quote, a brace or one of ' ; , = [ ] ( ). A quoted value may run over several lines. In it,
 * \" and \\ are a quote and a backslash; \t, \n, \r, \v and \f are white space; and a backslash before a line
 * end joins the two lines. */
#ifndef TOKENS_H
#define TOKENS_H

#include <flagtext/flagtext.h>

typedef enum token_kind { FILE_END, OPEN, CLOSE, BARE, QUOTED } token_kind;

typedef struct token {
    flagtext_span text;    /* without the quotes and the escapes; each word is where it was in the file */
    const char *odd_space; /* white space outside ASCII that stands before it, or NULL */
    token_kind kind;
    bool starts_line;
    bool broken; /* a quote is left open on its line */
} token;

/* What is no string, brace or // comment, such as ; or [$X360]. It is blanked in the text. */
typedef struct stray {
    const char *at;
    const char *message;
} stray;

typedef struct token_list {
    token *tokens; /* the last is FILE_END */
    size_t count, capacity;
    stray *strays;
    size_t stray_count, stray_capacity;
    token next; /* what is known of the next token so far */
} token_list;

/* The text must be empty or end in LF. The tokens point into it. */
token_list find_tokens(char *text);
void free_tokens(token_list *list);

bool is_string(const token *t);

/* Whether a key is CollideType or CollideAgainst. */
bool is_voxel_key(flagtext_span key);

#endif
