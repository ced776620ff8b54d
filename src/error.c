/* Error messages: one line of valid UTF-8, whatever bytes went in. */
#include "error.h"
#include "text.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>

/* A sentence is never cut: only its strings are. Each may take MOST_ROOM bytes, or less if the message would
 * not fit. With LEAST_ROOM, three strings fit beside any format's own words. */
enum { MOST_ROOM = 112, LEAST_ROOM = 64, SHOWN_SIZE = sizeof "\\xf4\\x8f\\xbf\\xbf" };

typedef struct message_writer {
    char *at, *end; /* the NUL may stand at `end` */
    size_t room;    /* for one string */
    bool overflowed;
} message_writer;

static void say(message_writer *out, const char *text, size_t length) {
    out->overflowed |= length > (size_t)(out->end - out->at);
    if (!out->overflowed) {
        memcpy(out->at, text, length);
        out->at += length;
    }
}

/* Controls, odd spaces, and the characters that Unicode lets a display ignore. */
static bool is_invisible(uint32_t code) {
    static const uint32_t ranges[][2] = {
        {0x0000, 0x001f},  {0x007f, 0x00a0}, {0x00ad, 0x00ad}, {0x034f, 0x034f},   {0x061c, 0x061c},
        {0x115f, 0x1160},  {0x1680, 0x1680}, {0x17b4, 0x17b5}, {0x180b, 0x180f},   {0x2000, 0x200f},
        {0x2028, 0x202f},  {0x205f, 0x206f}, {0x3000, 0x3000}, {0x3164, 0x3164},   {0xfe00, 0xfe0f},
        {0xfeff, 0xfeff},  {0xffa0, 0xffa0}, {0xfff0, 0xfffb}, {0x1bca0, 0x1bca3}, {0x1d173, 0x1d17a},
        {0xe0000, 0xe0fff}};
    bool invisible = code >= FLAGTEXT_INVALID_BYTE;
    for (size_t i = 0; i < sizeof ranges / sizeof ranges[0] && code >= ranges[i][0]; i++)
        invisible |= code <= ranges[i][1];
    return invisible;
}

/* Writes how a character of `size` bytes appears in a message, and returns the length of that. */
static size_t show(char shown[SHOWN_SIZE], const char *bytes, size_t size, uint32_t code) {
    if (code == '"')
        return (size_t)snprintf(shown, SHOWN_SIZE, "\\\"");
    if (!is_invisible(code)) {
        memcpy(shown, bytes, size);
        return size;
    }
    if (code >= 0x80 && code <= 0xffff)
        return (size_t)snprintf(shown, SHOWN_SIZE, "\\u%04x", (unsigned)code);
    size_t length = 0;
    for (size_t i = 0; i < size; i++)
        length += (size_t)snprintf(shown + length, SHOWN_SIZE - length, "\\x%02x", (unsigned char)bytes[i]);
    return length;
}

/* Says text in the room for one string, cut between characters. Reads only as much of it as it shows. */
static void say_escaped(message_writer *out, const char *text, size_t length) {
    const char *start = out->at;
    char *cut = out->at; /* the last place that leaves room for the dots */
    for (size_t at = 0, size; at < length && !out->overflowed; at += size) {
        uint32_t code;
        char shown[SHOWN_SIZE];
        size = flagtext_decode(text + at, length - at, &code);
        size_t shown_length = show(shown, text + at, size, code);
        if ((size_t)(out->at - start) + shown_length > out->room) {
            out->at = cut;
            say(out, "...", 3);
            return;
        }
        say(out, shown, shown_length);
        if ((size_t)(out->at - start) + 3 <= out->room)
            cut = out->at;
    }
}

static void say_quoted(message_writer *out, const char *text, size_t length) {
    say(out, "\"", 1);
    say_escaped(out, text, length);
    say(out, "\"", 1);
}

/* Lists whole names until the message is full. A list ends its sentence, so a cut one ends in "..." too. */
static void say_names(message_writer *out, const flagtext_set *set, uint64_t group_bits) {
    const char *start = out->at;
    for (size_t i = 0; i < set->count; i++) {
        const flagtext_member *member = &set->records[i].member;
        if (!flagtext_is_first_name(&set->records[i]) || (group_bits && member->scope != group_bits))
            continue;
        if (out->at != start)
            say(out, ", ", 2);
        char name[MOST_ROOM + 2];
        message_writer shown = {name, name + sizeof name, out->room, false};
        bool has_comma = strchr(member->name, ','); /* which would make it look like two */
        (has_comma ? say_quoted : say_escaped)(&shown, member->name, strlen(member->name));
        if ((shown.at - name) + (ptrdiff_t)strlen(", ...") > out->end - out->at) {
            out->overflowed |= out->at == start;
            say(out, "..", 2);
            return;
        }
        say(out, name, (size_t)(shown.at - name));
    }
}

static void say_argument(message_writer *out, char directive, va_list *arguments) {
    char number[sizeof "18446744073709551615"];
    if (directive == 's' || directive == 'q') {
        const char *text = va_arg(*arguments, const char *);
        if (directive == 'q')
            say_quoted(out, text, strlen(text));
        else
            say_escaped(out, text, strlen(text));
    } else if (directive == 'w') {
        const flagtext_word *word = va_arg(*arguments, const flagtext_word *);
        say_quoted(out, word->text, word->length);
    } else if (directive == 'l') {
        const flagtext_set *set = va_arg(*arguments, const flagtext_set *);
        say_names(out, set, va_arg(*arguments, uint64_t));
    } else if (directive == 'x') {
        say(out, number, (size_t)snprintf(number, sizeof number, "0x%" PRIx64, va_arg(*arguments, uint64_t)));
    } else {
        say(out, number,
            (size_t)snprintf(number, sizeof number, "%" PRIu64, (uint64_t)va_arg(*arguments, size_t)));
    }
}

flagtext_status flagtext_fail(flagtext_error *error, flagtext_status status, const flagtext_word *where,
                              const char *format, ...) {
    if (!error)
        return status;
    error->status = status;
    error->index = where ? where->index : 0;
    error->offset = where ? where->offset : 0;
    error->length = where ? where->length : 0;
    error->suggestion = NULL;

    message_writer out = {.overflowed = true};
    for (size_t room = MOST_ROOM; out.overflowed && room >= LEAST_ROOM; room -= 16) {
        out = (message_writer){error->message, error->message + sizeof error->message - 1, room, false};
        va_list arguments;
        va_start(arguments, format);
        for (const char *at = format; *at; at++) {
            if (*at == '%')
                say_argument(&out, *++at, &arguments);
            else
                say(&out, at, 1);
        }
        va_end(arguments);
    }
    *out.at = '\0';
    return status;
}
