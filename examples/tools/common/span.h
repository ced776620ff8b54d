/* Pieces of text, and the words in them. */
#ifndef SPAN_H
#define SPAN_H

#include <ctype.h>
#include <flagtext/flagtext.h>
#include <string.h>

typedef struct span {
    char *start, *end;
} span;

static inline size_t length_of(span text) {
    return (size_t)(text.end - text.start);
}

/* The first word, or an empty span at the text's end. With no set, the scanner splits at white space. */
static inline span first_word(span text) {
    flagtext_scanner words = flagtext_scan(NULL, text.start, length_of(text), 0);
    if (!flagtext_next(&words))
        return (span){text.end, text.end};
    return (span){text.start + words.word.offset, text.start + words.word.offset + words.word.length};
}

static inline span trim(span text) {
    span kept = first_word(text);
    for (span word = kept; length_of(word); word = first_word((span){word.end, text.end}))
        kept.end = word.end;
    return kept;
}

/* Trims the text, and writes a NUL after it. */
static inline char *as_string(span text) {
    text = trim(text);
    *text.end = '\0';
    return text.start;
}

/* These two ignore the case of ASCII letters. */
static inline bool starts_with(span text, const char *start) {
    for (const char *at = text.start; *start; at++, start++)
        if (at == text.end || tolower((unsigned char)*at) != tolower((unsigned char)*start))
            return false;
    return true;
}

static inline bool is_word(span text, const char *word) {
    return length_of(text) == strlen(word) && starts_with(text, word);
}

#endif
