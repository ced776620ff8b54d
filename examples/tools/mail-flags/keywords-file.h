/* Loading a dovecot-keywords file. It goes to the library byte for byte, since a line that was mended here
 * would give a letter a meaning that it does not have for Dovecot. Each line that is lost draws a warning. */
#ifndef KEYWORDS_FILE_H
#define KEYWORDS_FILE_H

#include "../common/lines.h"

#include <flagtext/mail.h>

/* Why a line, without its end, gives no keyword. */
static const char *damage(span line) {
    if (memchr(line.start, '\0', length_of(line)))
        return FOUND_NUL;
    if (starts_with(line, BYTE_ORDER_MARK))
        return "It starts with a byte order mark.";
    if (memchr(line.start, '\r', length_of(line)))
        return "It has a CR without an LF. Lines must end in LF or CRLF.";
    char *after = line.start;
    if (!isdigit((unsigned char)*line.start) || strtoul(line.start, &after, 10) > 25 || *after != ' ')
        return "Expected a number from 0 to 25, one space and a keyword, as in \"0 $Junk\".";
    span name = {after + 1, line.end};
    if (length_of(first_word(name)) != length_of(name))
        return "There is white space in or around the keyword.";
    return "A keyword is 1 to 255 visible ASCII characters, other than (){%*\"\\] or a lone -.";
}

/* Why a line gives the folder no keyword, or NULL. The library is the judge, by a set built from that line. */
static const char *loss(const flagtext_set *folder, span line) {
    flagtext_set *alone = need(flagtext_dovecot_new(line.start, length_of(line), NULL));
    const flagtext_member *meant = flagtext_member_at(alone, flagtext_count(alone) - 1);
    const flagtext_member *kept = flagtext_find(folder, meant->name, strlen(meant->name), NULL);
    const char *why = NULL;
    if (!(meant->value & FLAGTEXT_MAIL_KEYWORDS))
        why = damage((span){line.start, line.end - (line.end[-1] == '\r')});
    else if (!kept || kept->value != meant->value)
        why = "Another line has the same number, or the same keyword in any case.";
    flagtext_free(alone);
    return why;
}

static void check_keywords(const char *path, const flagtext_set *folder, span rest) {
    for (place where = {path, 1, 0}; length_of(rest); where.line++) {
        char *newline = memchr(rest.start, '\n', length_of(rest));
        span line = {rest.start, newline ? newline : rest.end};
        rest.start = newline ? newline + 1 : rest.end;
        if (!length_of(first_word(line)))
            continue;
        const char *why = loss(folder, line);
        if (why) {
            print_place(stderr, where);
            fprintf(stderr, "warning: This line gives no keyword. %s\n", why);
        } else if (!newline) {
            warning_at(where, "This line has no LF at its end. It counts here, but Dovecot skips it.");
        }
    }
}

/* The folder's set, or NULL if the file cannot be read. */
static flagtext_set *load_keywords(const char *path) {
    FILE *file = fopen(path, "rb");
    if (!file) {
        cannot_read(path);
        return NULL;
    }
    char *text = NULL;
    size_t length = 0;
    size_t capacity = 0;
    do {
        text = make_room(text, length + BUFSIZ, &capacity, 1);
        length += fread(text + length, 1, BUFSIZ, file);
    } while (!feof(file) && !ferror(file));
    text[length] = '\0';

    flagtext_set *folder = NULL;
    if (ferror(file)) {
        cannot_read(path);
    } else {
        folder = need(flagtext_dovecot_new(text, length, NULL));
        check_keywords(path, folder, (span){text, text + length});
    }
    fclose(file);
    free(text);
    return folder;
}

#endif
