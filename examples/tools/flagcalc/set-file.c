#include "set-file.h"
#include "../common/lines.h"
#include "../common/span.h"
#include "enum-text.h"
#include "syntax.h"
#include "value.h"

#include <stdlib.h>
#include <string.h>

static void read_row(table *loaded, place where, flagtext_span code, flagtext_span help) {
    loaded->has_labels |= find(code, "\"") != NULL;
    flagtext_span value = cut_at(&code, '=');
    origin from = {.where = where,
                   .name = copy_of(trim(code)),
                   .of = value.text ? copy_of(value) : NULL,
                   .help = help.text ? copy_of(trim(help)) : NULL};
    flagtext_entry entry = {.name = from.name, .help = from.help};
    const char *fault = syntax_fault(trim(code));
    if (!fault)
        fault = read_name(from.name, from.of != NULL);
    if (fault) {
        error_at(where, fault);
    } else if (from.of) {
        read_value(loaded, where, from.of, &entry);
        if (entry.source == FLAGTEXT_GIVEN && from.of[strspn(from.of, " |")])
            entry.of = from.of;
        else if (entry.source == FLAGTEXT_GIVEN && find(value, "|"))
            entry.source = FLAGTEXT_SEVERAL_BITS;
    } else {
        entry.source = FLAGTEXT_NEXT_BIT;
        loaded->width++;
    }
    add_row(loaded, entry, from);
}

/* Whether the row that many from the end is this word alone. */
static bool is_lone(const table *loaded, size_t back, const char *word) {
    const flagtext_entry *row = back <= loaded->count ? &loaded->entries[loaded->count - back] : NULL;
    return row && row->source == FLAGTEXT_NEXT_BIT && (!word || strcmp(row->name, word) == 0);
}

/* Only now does it show that `typedef`, `enum` and the enum's name, on lines of their own, were no flags. */
static void drop_head(table *loaded, bool at_brace) {
    size_t count = 0;
    if (at_brace && is_lone(loaded, 1, "enum"))
        count = 1;
    else if (at_brace && is_lone(loaded, 2, "enum") && is_lone(loaded, 1, NULL))
        count = 2;
    else if (at_brace && is_lone(loaded, 1, NULL))
        error_at(loaded->origins[loaded->count - 1].where,
                 "If this names the enum below, write \"enum\" before it.");
    count += is_lone(loaded, count + 1, "typedef");
    loaded->width -= count;
    while (count--)
        drop_last_row(loaded);
}

static void read_line(place where, flagtext_span line, void *context) {
    enum_reader *enums = context;
    table *loaded = enums->loaded;
    if (enums->part != OUTSIDE) {
        read_enum_line(enums, where, line);
        return;
    }
    char *copy = copy_of(line);
    flagtext_span help = take_comments(where, line, copy, &loaded->open_comment);
    flagtext_span code = trim((flagtext_span){copy, line.length});
    const char *fault = comment_fault(code, between(line.text + (end_of(code) - copy), end_of(line)));
    if (!code.length && help.text && help.text > line.text && help.text[-1] == '#')
        take_hash_line(enums->directives, where, help);
    if (!code.length || !admit_code(enums->directives)) {
        free(copy);
        return;
    }
    if (starts_enum(code)) {
        drop_head(loaded, starts_with(code, "{"));
        loaded->open_comment.line = 0; /* none is open where the code starts */
        read_enum_line(enums, where, between(line.text + (code.text - copy), end_of(line)));
    } else if (fault || (fault = brace_fault(code)) != NULL) {
        error_at(where, fault);
    } else {
        code.length -= strchr(",;", end_of(code)[-1]) != NULL;
        read_row(loaded, where, code, help);
    }
    free(copy);
}

/* A message may end in a sentence that names a FLAGTEXT_DEF_ flag, which a file has no way to give. */
static void report(place where, const char *message) {
    const char *names_end = strrchr(message, '"');
    const char *cure = strstr(names_end ? names_end : message, ". ");
    if (!cure || !strstr(cure, "FLAGTEXT_DEF_")) {
        error_at(where, message);
        return;
    }
    char shown[512];
    snprintf(shown, sizeof shown, "%.*s.%s", (int)(cure - message), message,
             strstr(cure, "FLAGTEXT_DEF_ENUM") ? " Write a plain enum as in C, and several flags as A | B."
                                               : "");
    error_at(where, shown);
}

static flagtext_set *build_set(const table *loaded) {
    flagtext_def def = {.entries = loaded->entries, .count = loaded->count, .flags = FLAGTEXT_DEF_IGNORE_CASE};
    if (loaded->has_labels)
        def.flags |= FLAGTEXT_DEF_LABELS;
    if (loaded->width > 64)
        def.flags |= FLAGTEXT_DEF_WIDE;
    if (loaded->has_negative_int && loaded->width <= 32)
        def.flags |= FLAGTEXT_DEF_WIDTH(32);
    if (loaded->plain_enum.line) {
        def.flags |= FLAGTEXT_DEF_ENUM;
        def.noun = "enum value";
    }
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
        report(loaded->origins[error->index].where, error->message);
    return set;
}

flagtext_set *load_set(const char *path) {
    const flagtext_def no_names = {.flags = FLAGTEXT_DEF_WIDE, .separators = ""};
    table loaded = {.numbers = need(flagtext_new(&no_names, NULL))};
    preprocessor directives = {.loaded = &loaded};
    enum_reader enums = {.loaded = &loaded, .directives = &directives};
    read_lines_until(&loaded.given_up, path, read_line, &enums);
    finish_enums(&enums);
    free_preprocessor(&directives);
    if (loaded.open_comment.line && !loaded.given_up)
        error_at(loaded.open_comment, "This comment is left open.");
    if (tool_status == FINE && loaded.plain_enum.line && loaded.plain_count < loaded.count)
        error_at(loaded.plain_enum,
                 "This is a plain enum, which holds no flags, so it needs a file of its own.");
    flagtext_set *set = tool_status == FINE ? build_set(&loaded) : NULL;
    while (loaded.count)
        drop_last_row(&loaded);
    free(loaded.origins);
    free(loaded.entries);
    flagtext_free(loaded.numbers);
    return set;
}
