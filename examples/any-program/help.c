/* Writes the --help text of an option from its table, and completes a name. */
#include <flagtext/flagtext.h>
#include <stdio.h>
#include <string.h>

enum { LOG_RENDER = 1, LOG_REPLAY = 2, LOG_PHYSICS = 4 };

static const flagtext_entry rows[] = {
    FLAGTEXT_FLAG("render", LOG_RENDER, "draw calls"),
    FLAGTEXT_FLAG("replay", LOG_REPLAY, "recorded input"),
    FLAGTEXT_FLAG("physics", LOG_PHYSICS, "contacts and forces"),
    FLAGTEXT_ALIAS("gfx", "render"),
};
enum { ROW_COUNT = sizeof rows / sizeof rows[0] };
static const flagtext_def def = FLAGTEXT_DEF("topic", rows, FLAGTEXT_DEF_IGNORE_CASE);
FLAGTEXT_STATIC(topics, &def);

static void print_help(void) {
    for (size_t i = 0; i < flagtext_count(topics()); i++) {
        const flagtext_member *topic = flagtext_member_at(topics(), i);
        if (topic->alias_of)
            printf("%-8s same as %s\n", topic->name, topic->alias_of->name);
        else
            printf("%-8s %s\n", topic->name, topic->help ? topic->help : "");
    }
}

/* Prints the names that Tab could make of the start of a word. */
static void complete(const char *start) {
    const flagtext_member *found[ROW_COUNT];
    size_t count = flagtext_complete(topics(), start, strlen(start), found, ROW_COUNT);
    for (size_t i = 0; i < count; i++)
        puts(found[i]->name);
}

int main(void) {
    print_help();
    // prints: render   draw calls
    // prints: replay   recorded input
    // prints: physics  contacts and forces
    // prints: gfx      same as render
    complete("RE");
    // prints: render
    // prints: replay
    complete("g");
    // prints: gfx
}
