/* Loading a set at run time, from a file of lines such as `WET = WATER | SLIME  # help`. */
#ifndef SET_FILE_H
#define SET_FILE_H

#include "../common/lines.h"

#include <flagtext/wide.h>

enum { MOST_ENTRIES = 4096, MOST_LANES = FLAGTEXT_LANES(4096) };

typedef struct source_line {
    char *text; /* the entry's strings point into this copy */
    place where;
} source_line;

typedef struct table {
    flagtext_entry *entries;
    source_line *lines;
    size_t count, entry_capacity, line_capacity;
    size_t width; /* one more than the highest bit so far */
    bool has_labels;
    flagtext_set *numbers; /* a wide set with no names, which reads numbers */
} table;

/* ---- The pieces of a line */

/* Splits `*text` at its first `mark` outside quotes, leaves the front in it, and returns the back, or NULLs. */
static span cut_at(span *text, char mark) {
    bool quoted = false;
    for (char *at = text->start; at < text->end; at++) {
        quoted ^= *at == '"';
        if (*at == mark && !quoted) {
            span back = {at + 1, text->end};
            text->end = at;
            return back;
        }
    }
    return (span){NULL, NULL};
}

static const char bad_shape[] = "Expected NAME, NAME = NUMBER, NAME = PART | PART or a # comment.";

/* Finds an open quote, colour codes, and other languages' syntax, which would pass for an odd name. */
static const char *syntax_fault(span text) {
    bool quoted = false;
    for (const char *at = text.start; at < text.end; at++) {
        quoted ^= *at == '"';
        if (*at == '\033')
            return "Found an escape character, as in a terminal's colour codes.";
        if (!quoted && (strchr("[]()<", *at) || strncmp(at, "//", 2) == 0 || strncmp(at, " + ", 3) == 0 ||
                        (*at == ':' && (at + 1 == text.end || isdigit((unsigned char)at[1])))))
            return bad_shape;
    }
    return quoted ? "A quote is left open. Inside a label, write a quote twice." : NULL;
}

/* Takes a label out of its quotes, in place. Returns what is wrong, or NULL. */
static const char *read_name(char *name, bool has_parts) {
    if (*name != '"') {
        if (has_parts && strchr(name, ' '))
            return "A name with a space in it needs straight double quotes.";
        return !*name || strpbrk(name, " \t\"") ? bad_shape : NULL;
    }
    char *to = name;
    const char *at = name + 1;
    for (; *at && (*at != '"' || at[1] == '"'); at += *at == '"' ? 2 : 1)
        *to++ = *at;
    *to = '\0';
    return *at && !at[1] ? NULL : bad_shape;
}

/* ---- Numbers and parts */

typedef struct number {
    flagtext_error error;
    uint64_t lanes[MOST_LANES];
    size_t width, bit_count;
} number;

static bool parse_number(const table *loaded, span text, number *result) {
    const flagtext_options options = FLAGTEXT_OPTIONS(FLAGTEXT_PARSE_ANY_BITS);
    if (flagtext_wide_parse(loaded->numbers, text.start, length_of(text), &options, result->lanes, MOST_LANES,
                            &result->error) != FLAGTEXT_OK)
        return false;
    result->width = result->bit_count = 0;
    for (size_t lane = 0; lane < MOST_LANES; lane++) {
        size_t width = 64 * lane;
        for (uint64_t bits = result->lanes[lane]; bits; bits >>= 1) {
            result->width = ++width;
            result->bit_count += bits & 1;
        }
    }
    return length_of(text) && first_word(text).end == text.end;
}

/* For text that is no number: whether it was meant as one, unlike a name such as 3DNOW. */
static bool is_bad_number(span text) {
    size_t digits = strspn(text.start, "0123456789");
    return *text.start == '-' || strncmp(text.start, "0x", 2) == 0 ||
           (digits && strchr(" \t.,;", text.start[digits]));
}

/* A part that starts with ~ and a digit is inverted, unless a row above has that very name. */
static bool is_inverted(const table *loaded, span part) {
    if (*part.start != '~' || !isdigit((unsigned char)part.start[1]))
        return false;
    span name = first_word(part);
    cut_at(&name, ',');
    cut_at(&name, ';');
    for (size_t i = 0; i < loaded->count && i < MOST_ENTRIES; i++)
        if (is_word(name, loaded->entries[i].name))
            return false;
    return true;
}

/* A number goes into the entry's value and is blanked, and a name stays as a part. Returns what is wrong, or
 * NULL. */
static const char *read_part(table *loaded, span part, bool alone, flagtext_entry *entry, number *value) {
    if (!length_of(part) || strchr(",;", *part.start))
        return "Expected a number or a name after \"=\" and after each \"|\".";
    bool inverted = is_inverted(loaded, part);
    if (!parse_number(loaded, (span){part.start + inverted, part.end}, value)) {
        if (value->error.status == FLAGTEXT_ERR_BAD_NUMBER)
            return value->error.message;
        return inverted || is_bad_number(part) ? "Expected a plain number, such as 1024, 0x400 or 0b101."
                                               : NULL;
    }
    memset(part.start, ' ', length_of(part));
    if (value->width > loaded->width)
        loaded->width = value->width;
    if (!inverted && value->width <= 64) {
        entry->value |= value->lanes[0];
        return NULL;
    }
    if (!alone || value->bit_count != 1)
        return "A number with ~, or one over 64 bits, must be a single bit on a line of its own. Combine by "
               "name.";
    entry->source = inverted ? FLAGTEXT_CLEARED_BIT : FLAGTEXT_BIT_NUMBER;
    entry->value = inverted ? value->lanes[0] : value->width - 1;
    return NULL;
}

static void read_parts(table *loaded, place where, span text, flagtext_entry *entry) {
    for (span rest = text, part = text; rest.start; part = rest) {
        rest = cut_at(&part, '|');
        number value;
        const char *fault =
            read_part(loaded, trim(part), part.start == text.start && !rest.start, entry, &value);
        if (fault)
            error_at(where, fault);
    }
    entry->of = entry->source == FLAGTEXT_GIVEN ? as_string(text) : NULL;
}

/* ---- The table */

static void read_entry(place where, span line, void *context) {
    table *loaded = context;
    span first = first_word(line);
    if (!length_of(first) || *first.start == '#')
        return;
    char *copy = memcpy(need(malloc(length_of(line) + 1)), line.start, length_of(line) + 1);
    span front = {copy, copy + length_of(line)};
    span help = cut_at(&front, '#');
    front = trim(front);
    if (strchr(",;", front.end[-1])) /* as in a C enum */
        front.end--;
    loaded->has_labels |= memchr(front.start, '"', length_of(front)) != NULL;
    const char *fault = syntax_fault(front);
    span parts = cut_at(&front, '=');
    char *name = as_string(front);
    if (!fault)
        fault = read_name(name, parts.start != NULL);

    flagtext_entry entry = {.name = name, .help = help.start ? as_string(help) : NULL};
    if (fault) {
        error_at(where, fault);
    } else if (parts.start) {
        read_parts(loaded, where, parts, &entry);
    } else {
        entry.source = FLAGTEXT_NEXT_BIT;
        loaded->width++;
    }
    loaded->entries = make_room(loaded->entries, loaded->count, &loaded->entry_capacity, sizeof entry);
    loaded->lines = make_room(loaded->lines, loaded->count, &loaded->line_capacity, sizeof(source_line));
    loaded->entries[loaded->count] = entry;
    loaded->lines[loaded->count++] = (source_line){copy, where};
}

static flagtext_set *build_set(const table *loaded) {
    flagtext_def def = {.entries = loaded->entries, .count = loaded->count, .flags = FLAGTEXT_DEF_IGNORE_CASE};
    if (loaded->has_labels)
        def.flags |= FLAGTEXT_DEF_LABELS;
    if (loaded->width > 64)
        def.flags |= FLAGTEXT_DEF_WIDE;
    flagtext_error any_case;
    flagtext_set *set = flagtext_new(&def, &any_case);
    if (set)
        return set;
    flagtext_error exact_case;
    def.flags ^= FLAGTEXT_DEF_IGNORE_CASE;
    set = flagtext_new(&def, &exact_case);
    /* The attempt that got further is the one whose case rule the file was written for. */
    const flagtext_error *error = exact_case.index > any_case.index ? &exact_case : &any_case;
    if (set || error->status != FLAGTEXT_ERR_DEFINITION || !loaded->lines)
        return need(set);
    error_at(loaded->lines[error->index].where, error->message);
    return NULL;
}

/* The file's set, or NULL after a complaint. */
static flagtext_set *load_set(const char *path) {
    const flagtext_def no_names = {.flags = FLAGTEXT_DEF_WIDE, .separators = ""};
    table loaded = {.numbers = need(flagtext_new(&no_names, NULL))};
    read_lines(path, read_entry, &loaded);
    flagtext_set *set = tool_status == FINE ? build_set(&loaded) : NULL;
    for (size_t i = 0; i < loaded.count; i++)
        free(loaded.lines[i].text);
    free(loaded.lines);
    free(loaded.entries);
    flagtext_free(loaded.numbers);
    return set;
}

#endif
