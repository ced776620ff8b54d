/* A calculator for flags, with a set that is ready-made or loaded from a file at run time. */
#include "tool.h"

#include <ctype.h>
#include <flagtext/collide.h>
#include <flagtext/mail.h>

static const char usage[] =
    "Usage: flagcalc SET TEXT [EDIT]   parses names and numbers, applies the edit, prints MASK<TAB>WORDS\n"
    "       flagcalc SET               lists the members as MASK<TAB>NAME<TAB>HELP\n"
    "SET is collide, editoritems, mail, or a file of lines like these:\n"
    "    WATER                 # the next free bit; a comment after a name is its help\n"
    "    SLIME = 0x10\n"
    "    WET = WATER | SLIME\n"
    "Numbers are decimal (never octal), 0x or 0b. A file's names match in any case, unless two of them\n"
    "differ only in case. A file has no groups or prefix.\n"
    "Exit status: 0 fine, 1 bad input found, 2 usage or I/O trouble.\n";

/* ---- Loading a set from a file */

typedef struct source_line {
    char *text; /* the entry's strings point into this copy */
    size_t number;
} source_line;

typedef struct table {
    flagtext_entry *entries;
    source_line *lines;
    size_t count, entry_capacity, line_capacity;
} table;

/* Splits `*text` at its first `mark`, leaves the front in it, and returns the back, or NULLs if none. */
static span cut_at(span *text, char mark) {
    char *at = memchr(text->start, mark, length_of(*text));
    if (!at)
        return (span){NULL, NULL};
    span back = {at + 1, text->end};
    text->end = at;
    return back;
}

static const char *as_string(span text) {
    text = trim(text);
    *text.end = '\0';
    return text.start;
}

/* Whether text is another language's syntax, which the library would take for an odd name. */
static bool is_foreign(span text) {
    for (const char *at = text.start; at < text.end; at++)
        if (strchr("[]()<\"", *at) || strncmp(at, "//", 2) == 0 || strncmp(at, " + ", 3) == 0 ||
            (*at == ':' && (at + 1 == text.end || isdigit((unsigned char)at[1]))))
            return true;
    return false;
}

/* For text that is no number: whether it was meant as one, unlike a name such as 3DNOW. */
static bool is_bad_number(span text) {
    size_t digits = strspn(text.start, "0123456789");
    return *text.start == '-' || strncmp(text.start, "0x", 2) == 0 ||
           (digits && strchr(" \t.,;", text.start[digits]));
}

/* Reads "PART | PART". The numbers go into the entry's value and are blanked; the names stay as its parts. */
static void read_parts(const input *in, span text, flagtext_entry *entry) {
    const flagtext_options numbers = {.flags = FLAGTEXT_PARSE_ANY_BITS};
    for (span rest = text, part = text; rest.start; part = rest) {
        rest = cut_at(&part, '|');
        part = trim(part);
        uint64_t value = 0;
        flagtext_error error;
        if (!length_of(part) || strchr(",;", *part.start)) {
            bad_line(in->name, in->line, "Expected a number or a name after \"=\" and after each \"|\".");
        } else if (flagtext_parse_n(no_names, part.start, length_of(part), &numbers, &value, &error) ==
                       FLAGTEXT_OK &&
                   first_word(part).end == part.end) {
            entry->value |= value;
            memset(part.start, ' ', length_of(part));
        } else if (error.status == FLAGTEXT_ERR_BAD_NUMBER) {
            bad_line(in->name, in->line, error.message);
        } else if (is_bad_number(part)) {
            bad_line(in->name, in->line, "Expected a plain number, such as 1024, 0x400 or 0b101.");
        }
    }
    entry->of = as_string(text);
}

static void read_entry(const input *in, span line, void *context) {
    table *loaded = context;
    span first = first_word(line);
    if (!length_of(first) || *first.start == '#')
        return;
    char *copy = memcpy(need(malloc(length_of(line) + 1)), line.start, length_of(line) + 1);
    span name = {copy, copy + length_of(line)};
    span help = cut_at(&name, '#');
    name = trim(name);
    if (strchr(",;", name.end[-1])) /* as in a C enum */
        name.end--;
    bool foreign = is_foreign(name);
    span parts = cut_at(&name, '=');

    flagtext_entry entry = {.name = as_string(name), .help = help.start ? as_string(help) : NULL};
    if (foreign || !*entry.name || strpbrk(entry.name, " \t"))
        bad_line(in->name, in->line, "Expected NAME, NAME = NUMBER, NAME = PART | PART or a # comment.");
    else if (parts.start)
        read_parts(in, parts, &entry);
    else
        entry.source = FLAGTEXT_NEXT_BIT;

    loaded->entries = make_room(loaded->entries, loaded->count, &loaded->entry_capacity, sizeof entry);
    loaded->lines = make_room(loaded->lines, loaded->count, &loaded->line_capacity, sizeof(source_line));
    loaded->entries[loaded->count] = entry;
    loaded->lines[loaded->count++] = (source_line){copy, in->line};
}

static flagtext_set *build_set(const char *path, const table *loaded) {
    flagtext_def def = {.entries = loaded->entries, .count = loaded->count, .flags = FLAGTEXT_DEF_IGNORE_CASE};
    flagtext_error any_case;
    flagtext_set *set = flagtext_new(&def, &any_case);
    if (set)
        return set;
    flagtext_error exact_case;
    def.flags = 0;
    set = flagtext_new(&def, &exact_case);
    /* The attempt that got further is the one whose case rule the file was written for. */
    const flagtext_error *error = exact_case.index > any_case.index ? &exact_case : &any_case;
    if (set || error->status != FLAGTEXT_ERR_DEFINITION || !loaded->lines)
        return need(set);
    bad_line(path, loaded->lines[error->index].number, error->message);
    return NULL;
}

static flagtext_set *load_set(const char *path) {
    table loaded = {.count = 0};
    read_lines(path, read_entry, &loaded);
    flagtext_set *set = tool_status == FINE ? build_set(path, &loaded) : NULL;
    for (size_t i = 0; i < loaded.count; i++)
        free(loaded.lines[i].text);
    free(loaded.lines);
    free(loaded.entries);
    return set;
}

static flagtext_set *open_set(const char *name) {
    const flagtext_def *def = strcmp(name, "collide") == 0       ? flagtext_collide_def()
                              : strcmp(name, "editoritems") == 0 ? flagtext_editoritems_def()
                              : strcmp(name, "mail") == 0        ? flagtext_mail_def()
                                                                 : NULL;
    flagtext_set *set = def ? need(flagtext_new(def, NULL)) : load_set(name);
    if (tool_status == TROUBLE)
        fputs("flagcalc: SET is collide, editoritems, mail or a file\n", stderr);
    return set;
}

/* ---- Calculating */

/* Shows the text with carets under the bad word: one column for each UTF-8 character. */
static void point_at(const char *text, const flagtext_error *error) {
    fprintf(stderr, "flagcalc: error: %s\n  ", error->message);
    for (const char *at = text; *at; at++)
        fputc(iscntrl((unsigned char)*at) ? ' ' : *at, stderr);
    fputs("\n  ", stderr);
    for (size_t i = 0; i < error->offset + error->length; i++)
        if (i == error->offset || ((unsigned char)text[i] & 0xc0) != 0x80)
            fputc(i < error->offset ? ' ' : '^', stderr);
    fputc('\n', stderr);
    worsen(BAD_INPUT);
}

static void calculate(const flagtext_set *set, const char *text, const char *change) {
    const flagtext_options numbers = {.flags = FLAGTEXT_PARSE_NUMBERS};
    uint64_t mask;
    flagtext_edit edit;
    flagtext_error error;
    if (flagtext_parse_n(set, text, strlen(text), &numbers, &mask, &error) != FLAGTEXT_OK) {
        point_at(text, &error);
    } else if (flagtext_parse_edit(set, change, strlen(change), &numbers, &edit, &error) != FLAGTEXT_OK) {
        point_at(change, &error);
    } else {
        print_mask(set, flagtext_apply(edit, mask), '\t');
        putchar('\n');
    }
}

static void list_members(const flagtext_set *set) {
    for (size_t i = 0; i < flagtext_count(set); i++) {
        const flagtext_member *member = flagtext_member_at(set, i);
        printf("0x%" PRIx64 "\t%s\t%s\n", member->value, member->name, member->help ? member->help : "");
    }
}

int main(int argc, char **argv) {
    start_tool("flagcalc", usage, argc, argv);
    if (argc < 2 || argc > 4) {
        bad_usage(usage);
        return finish_tool();
    }
    flagtext_set *set = open_set(argv[1]);
    if (set && argc == 2)
        list_members(set);
    else if (set)
        calculate(set, argv[2], argc == 4 ? argv[3] : "");
    flagtext_free(set);
    return finish_tool();
}
