/* A Dovecot folder's keywords file -> its IMAP set. */
#include "error.h"
#include "text.h"

#include <flagtext/mail.h>
#include <stdlib.h>

enum { KEYWORD_COUNT = 26, MOST_IMAP_FLAGS = 8 };

/* Too much for a small thread's stack. */
typedef struct folder_table {
    flagtext_span keywords[KEYWORD_COUNT]; /* in the file; the length is 0 for a number with no line */
    char names[KEYWORD_COUNT][FLAGTEXT_MAX_NAME + 1];
    flagtext_entry entries[MOST_IMAP_FLAGS + KEYWORD_COUNT];
} folder_table;

static bool is_in_use(const flagtext_span *keywords, flagtext_span name) {
    for (size_t n = 0; n < KEYWORD_COUNT; n++) {
        size_t same = 0;
        while (keywords[n].length == name.length && same < name.length &&
               flagtext_lower((unsigned char)keywords[n].text[same]) ==
                   flagtext_lower((unsigned char)name.text[same]))
            same++;
        if (same == name.length)
            return true;
    }
    return false;
}

static void read_keyword(flagtext_span *keywords, flagtext_span line) {
    line.length -= line.length && line.text[line.length - 1] == '\r';
    size_t number = 0;
    size_t at = 0;
    for (; at < line.length && line.text[at] >= '0' && line.text[at] <= '9' && number < KEYWORD_COUNT; at++)
        number = 10 * number + (size_t)(line.text[at] - '0');
    if (!at || number >= KEYWORD_COUNT || at + 1 >= line.length || line.text[at] != ' ')
        return;
    flagtext_span name = {line.text + at + 1, line.length - at - 1};
    if (!is_in_use(keywords, name))
        keywords[number] = name;
}

static bool can_be_named(flagtext_span name) {
    return name.text && name.length <= FLAGTEXT_MAX_NAME && flagtext_is_atom(name) &&
           (name.length > 1 || name.text[0] != '-');
}

FLAGTEXT_COLD flagtext_set *flagtext_dovecot_new(const char *keywords, size_t length, flagtext_error *error) {
    if (!keywords && length) {
        flagtext_fail_null(error, "text");
        return NULL;
    }
    folder_table *table = calloc(1, sizeof *table);
    if (!table) {
        flagtext_fail_memory(error);
        return NULL;
    }
    for (size_t at = 0; at < length;) {
        const char *end = memchr(keywords + at, '\n', length - at);
        flagtext_span line = {keywords + at, end ? (size_t)(end - keywords) - at : length - at};
        read_keyword(table->keywords, line);
        at += line.length + 1;
    }

    const flagtext_def *imap = flagtext_imap_def();
    flagtext_def def = {imap->noun, table->entries,  0, imap->flags | FLAGTEXT_DEF_QUOTES,
                        NULL,       imap->separators};
    for (size_t i = 0; i < imap->count; i++)
        if (imap->entries[i].value != FLAGTEXT_MAIL_PASSED)
            table->entries[def.count++] = imap->entries[i];
    for (size_t n = 0; n < KEYWORD_COUNT; n++) {
        flagtext_span name = table->keywords[n];
        if (can_be_named(name))
            table->entries[def.count++] = (flagtext_entry){
                .name = memcpy(table->names[n], name.text, name.length), .value = FLAGTEXT_MAIL_KEYWORD(n)};
    }
    flagtext_set *set = flagtext_new(&def, error);
    free(table);
    return set;
}
