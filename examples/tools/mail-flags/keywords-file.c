/* The file goes to the library byte for byte, since a line that was mended here would give a letter a meaning
 * that it does not have for Dovecot. */
#include "keywords-file.h"
#include "../common/lines.h"
#include "../common/span.h"

#include <ctype.h>
#include <flagtext/mail.h>
#include <stdlib.h>
#include <string.h>

/* Why a line, without its end, gives no keyword. */
static const char *damage(flagtext_span line) {
    if (memchr(line.text, '\0', line.length))
        return FOUND_NUL;
    if (starts_with(line, BYTE_ORDER_MARK))
        return "It starts with a byte order mark.";
    if (memchr(line.text, '\r', line.length))
        return "It has a CR without an LF. Lines must end in LF or CRLF.";
    char *after = NULL;
    if (!isdigit((unsigned char)*line.text) || strtoul(line.text, &after, 10) > 25 || *after != ' ')
        return "Expected a number from 0 to 25, one space and a keyword, as in \"0 $Junk\".";
    flagtext_span name = between(after + 1, end_of(line));
    if (first_word(name).length != name.length)
        return "There is white space in or around the keyword.";
    return "A keyword is 1 to 255 visible ASCII characters, other than (){%*\"\\] or a lone -.";
}

/* Why a line gives the folder no keyword, or NULL. The library is the judge, by a set built from that line. */
static const char *loss(const flagtext_set *folder, flagtext_span line) {
    flagtext_set *alone = need(flagtext_dovecot_new(line.text, line.length, NULL));
    const flagtext_member *meant = flagtext_member_at(alone, flagtext_count(alone) - 1);
    const flagtext_member *kept = flagtext_find(folder, meant->name, strlen(meant->name), NULL);
    const char *why = NULL;
    if (!(meant->value & FLAGTEXT_MAIL_KEYWORDS))
        why = damage((flagtext_span){line.text, line.length - (end_of(line)[-1] == '\r')});
    else if (!kept || kept->value != meant->value)
        why = "Another line has the same number, or the same keyword in any case.";
    flagtext_free(alone);
    return why;
}

static void check_keywords(const char *path, const flagtext_set *folder, flagtext_span rest) {
    for (place where = {path, 1, 0}; rest.length; where.line++) {
        const char *newline = memchr(rest.text, '\n', rest.length);
        flagtext_span line = newline ? between(rest.text, newline) : rest;
        rest = between(end_of(line) + (newline != NULL), end_of(rest));
        if (!first_word(line).length)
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

flagtext_set *load_keywords(const char *path) {
    FILE *file = open_file(path);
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
        check_keywords(path, folder, (flagtext_span){text, length});
    }
    fclose(file);
    free(text);
    return folder;
}
