#include "set-file.h"
#include "../common/lines.h"
#include "../common/span.h"
#include "syntax.h"
#include "value.h"

#include <stdlib.h>
#include <string.h>

static void add_entry(table *loaded, place where, flagtext_span code, flagtext_span help) {
    loaded->has_labels |= find(code, "\"") != NULL;
    flagtext_span value = cut_at(&code, '=');
    origin from = {where, copy_of(trim(code)), value.text ? copy_of(value) : NULL,
                   help.text ? copy_of(trim(help)) : NULL};
    flagtext_entry entry = {.name = from.name, .help = from.help};
    const char *fault = syntax_fault(trim(code));
    if (!fault)
        fault = read_name(from.name, from.of != NULL);
    if (fault) {
        error_at(where, fault);
    } else if (from.of) {
        read_value(loaded, where, from.of, &entry);
        entry.of = entry.source == FLAGTEXT_GIVEN ? from.of : NULL;
    } else {
        entry.source = FLAGTEXT_NEXT_BIT;
        loaded->width++;
    }
    loaded->entries = make_room(loaded->entries, loaded->count, &loaded->entry_capacity, sizeof entry);
    loaded->origins = make_room(loaded->origins, loaded->count, &loaded->origin_capacity, sizeof from);
    loaded->entries[loaded->count] = entry;
    loaded->origins[loaded->count++] = from;
}

static void drop_last_entry(table *loaded) {
    const origin *last = &loaded->origins[--loaded->count];
    free(last->name);
    free(last->of);
    free(last->help);
}

/* Only a brace shows that `enum`, alone on the line before, was no flag. */
static void drop_lone_enum(table *loaded) {
    const flagtext_entry *last = loaded->count ? &loaded->entries[loaded->count - 1] : NULL;
    if (last && last->source == FLAGTEXT_NEXT_BIT && strcmp(last->name, "enum") == 0) {
        drop_last_entry(loaded);
        loaded->width--;
    }
}

static void read_line(place where, flagtext_span line, void *context) {
    table *loaded = context;
    if (!loaded->open_comment.line && is_word(first_word(line), "#define"))
        warning_at(where, "A line that starts with # is a comment. To define a flag, write NAME = VALUE.");
    char *copy = copy_of(line);
    flagtext_span help = take_comments(where, line, copy, &loaded->open_comment);
    flagtext_span code = trim((flagtext_span){copy, line.length});
    if (starts_with(code, "{"))
        drop_lone_enum(loaded);
    const char *fault = strip_enum(&code);
    code = trim(code);
    if (fault) {
        error_at(where, fault);
    } else if (code.length) {
        code.length -= strchr(",;", end_of(code)[-1]) != NULL; /* as in a C enum */
        add_entry(loaded, where, code, help);
    }
    free(copy);
}

/* A message may end in a sentence that names a FLAGTEXT_DEF_ flag, which a file has no way to give. */
static const char *without_cure(char *message) {
    char *names_end = strrchr(message, '"');
    char *next = strstr(names_end ? names_end : message, ". ");
    if (next && strstr(next, "FLAGTEXT_DEF_"))
        next[1] = '\0';
    return message;
}

static flagtext_set *build_set(const table *loaded) {
    flagtext_def def = {.entries = loaded->entries, .count = loaded->count, .flags = FLAGTEXT_DEF_IGNORE_CASE};
    if (loaded->has_labels)
        def.flags |= FLAGTEXT_DEF_LABELS;
    if (loaded->width > 64)
        def.flags |= FLAGTEXT_DEF_WIDE;
    flagtext_error any_case;
    flagtext_set *set = try_set(&def, &any_case);
    if (set)
        return set;
    flagtext_error exact_case;
    def.flags ^= FLAGTEXT_DEF_IGNORE_CASE;
    set = try_set(&def, &exact_case);
    /* The attempt that got further is the one whose case rule the file was written for. */
    flagtext_error *error = exact_case.index > any_case.index ? &exact_case : &any_case;
    if (!set && loaded->origins)
        error_at(loaded->origins[error->index].where, without_cure(error->message));
    return set;
}

flagtext_set *load_set(const char *path) {
    const flagtext_def no_names = {.flags = FLAGTEXT_DEF_WIDE, .separators = ""};
    table loaded = {.numbers = need(flagtext_new(&no_names, NULL))};
    read_lines(path, read_line, &loaded);
    if (loaded.open_comment.line)
        error_at(loaded.open_comment, "This comment is left open.");
    flagtext_set *set = tool_status == FINE ? build_set(&loaded) : NULL;
    while (loaded.count)
        drop_last_entry(&loaded);
    free(loaded.origins);
    free(loaded.entries);
    flagtext_free(loaded.numbers);
    return set;
}
