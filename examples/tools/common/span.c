#include "span.h"

#include <ctype.h>
#include <string.h>

flagtext_span between(const char *start, const char *end) {
    return (flagtext_span){start, (size_t)(end - start)};
}

const char *end_of(flagtext_span text) {
    return text.text + text.length;
}

flagtext_span first_word(flagtext_span text) {
    /* With no set, the scanner splits at white space. */
    flagtext_scanner words = flagtext_scan(NULL, text.text, text.length, 0);
    if (!flagtext_next(&words))
        return (flagtext_span){end_of(text), 0};
    return (flagtext_span){words.word.text, words.word.length};
}

flagtext_span next_word(flagtext_span text, flagtext_span word) {
    return first_word(between(end_of(word), end_of(text)));
}

flagtext_span trim(flagtext_span text) {
    flagtext_span kept = first_word(text);
    for (flagtext_span word = kept; word.length; word = next_word(text, word))
        kept = between(kept.text, end_of(word));
    return kept;
}

bool starts_with(flagtext_span text, const char *start) {
    for (size_t i = 0; start[i]; i++)
        if (i == text.length || tolower((unsigned char)text.text[i]) != tolower((unsigned char)start[i]))
            return false;
    return true;
}

bool is_word(flagtext_span text, const char *word) {
    return text.length == strlen(word) && starts_with(text, word);
}

const char *find(flagtext_span text, const char *piece) {
    for (; text.length; text.text++, text.length--)
        if (starts_with(text, piece))
            return text.text;
    return NULL;
}
