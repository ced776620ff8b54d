/* What an indexer has today: the six flags after the last colon. */
#include "bench.h"

#include <flagtext/mail.h>

static inline uint64_t read_letters(const char *colon) {
    uint64_t mask = FLAGTEXT_MAIL_UNREAD;
    for (const char *at = colon && colon[1] == '2' && colon[2] == ',' ? colon + 3 : ""; *at; at++) {
        switch (*at) {
        case 'D':
            mask |= FLAGTEXT_MAIL_DRAFT;
            break;
        case 'F':
            mask |= FLAGTEXT_MAIL_FLAGGED;
            break;
        case 'P':
            mask |= FLAGTEXT_MAIL_PASSED;
            break;
        case 'R':
            mask |= FLAGTEXT_MAIL_REPLIED;
            break;
        case 'S':
            mask &= ~FLAGTEXT_MAIL_UNREAD;
            break;
        case 'T':
            mask |= FLAGTEXT_MAIL_TRASHED;
            break;
        default:
            break;
        }
    }
    return mask;
}

uint64_t plain_read(const char *path) {
    return read_letters(strrchr(path, ':'));
}

flagtext_status plain_rename(const char *path, flagtext_edit edit, const char *delimiters, char *buffer,
                             size_t size, flagtext_error *error) {
    (void)delimiters, (void)error;
    static const struct {
        char letter;
        uint64_t bit;
    } letters[] = {{'D', FLAGTEXT_MAIL_DRAFT},   {'F', FLAGTEXT_MAIL_FLAGGED}, {'P', FLAGTEXT_MAIL_PASSED},
                   {'R', FLAGTEXT_MAIL_REPLIED}, {'S', FLAGTEXT_MAIL_UNREAD},  {'T', FLAGTEXT_MAIL_TRASHED}};
    const char *colon = strrchr(path, ':');
    uint64_t mask = ((read_letters(colon) & ~edit.clear) | edit.set) ^ FLAGTEXT_MAIL_UNREAD;
    size_t length = colon ? (size_t)(colon - path) : strlen(path);
    if (length + sizeof ":2,DFPRST" > size)
        return FLAGTEXT_ERR_ARGUMENT;
    memcpy(buffer, path, length);
    buffer[length++] = ':';
    buffer[length++] = '2';
    buffer[length++] = ',';
    for (size_t i = 0; i < sizeof letters / sizeof letters[0]; i++)
        if (mask & letters[i].bit)
            buffer[length++] = letters[i].letter;
    buffer[length] = '\0';
    return FLAGTEXT_OK;
}
