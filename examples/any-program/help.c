/* Writes the --help text of an option from its table, and completes a name. */
#include <flagtext/flagtext.h>
#include <stdio.h>
#include <string.h>

#define TOPIC(name, help) FLAGTEXT_ENTRY(name, 0, NULL, NULL, help, FLAGTEXT_NEXT_BIT)

static const flagtext_entry topics[] = {
    TOPIC("render", "draw calls"),
    TOPIC("replay", "recorded input"),
    TOPIC("physics", "contacts and forces"),
    FLAGTEXT_ALIAS("gfx", "render"),
};
enum { TOPIC_COUNT = sizeof topics / sizeof topics[0] };

static void print_help(const flagtext_set *set) {
    for (size_t i = 0; i < flagtext_count(set); i++) {
        const flagtext_member *member = flagtext_member_at(set, i);
        if (member->alias_of)
            printf("%-8s same as %s\n", member->name, member->alias_of->name);
        else
            printf("%-8s %s\n", member->name, member->help ? member->help : "");
    }
}

/* Prints the names that Tab could make of the start of a word. */
static void complete(const flagtext_set *set, const char *start) {
    const flagtext_member *found[TOPIC_COUNT]; // there are never more than rows
    size_t count = flagtext_complete(set, start, strlen(start), found, TOPIC_COUNT);
    for (size_t i = 0; i < count; i++)
        puts(found[i]->name);
}

int main(void) {
    flagtext_def def = FLAGTEXT_DEF("topic", topics, FLAGTEXT_DEF_IGNORE_CASE);
    flagtext_error error;
    flagtext_set *set = flagtext_new(&def, &error);
    if (!set) {
        fprintf(stderr, "%s\n", error.message);
        return 1;
    }

    print_help(set);
    // prints: render   draw calls
    // prints: replay   recorded input
    // prints: physics  contacts and forces
    // prints: gfx      same as render
    complete(set, "RE");
    // prints: render
    // prints: replay
    complete(set, "g");
    // prints: gfx
    flagtext_free(set);
}
