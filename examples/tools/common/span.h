/* Pieces of text, and the words in them. */
#ifndef SPAN_H
#define SPAN_H

#include <flagtext/flagtext.h>

#define BYTE_ORDER_MARK "\xef\xbb\xbf"

flagtext_span between(const char *start, const char *end);
const char *end_of(flagtext_span text);

/* The first word, or an empty span at the text's end. */
flagtext_span first_word(flagtext_span text);
flagtext_span next_word(flagtext_span text, flagtext_span word);
flagtext_span trim(flagtext_span text);

/* These three ignore the case of ASCII letters. `find` gives NULL if the piece is not in the text. */
bool starts_with(flagtext_span text, const char *start);
bool is_word(flagtext_span text, const char *word);
const char *find(flagtext_span text, const char *piece);

#endif
