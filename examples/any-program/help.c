/* Writes the --help text of an option from its table, and completes the word under the cursor. */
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

/* Prints each line that Tab could make. `cursor` counts bytes, and is at most the length of the line. */
static void complete(const flagtext_set *set, const char *line, size_t cursor) {
    size_t start = cursor, end = cursor; // between two words, every name fits
    flagtext_scanner words = flagtext_scan_edit(set, line, strlen(line), 0);
    while (flagtext_next(&words)) {
        size_t from = (size_t)(words.word.text - line), to = from + words.word.length;
        if (words.word.length == 1 && (line[from] == '+' || line[from] == '-'))
            from++; // a sign alone comes as a word
        if (from <= cursor && cursor <= to) {
            start = from;
            end = to;
        }
    }

    const flagtext_member *found[TOPIC_COUNT];
    size_t count = flagtext_complete(set, line + start, cursor - start, found, TOPIC_COUNT);
    for (size_t i = 0; i < count && i < TOPIC_COUNT; i++) {
        fwrite(line, 1, start, stdout);
        printf("%s%s\n", found[i]->name, line + end);
    }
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
    complete(set, "-RE,physics", 3);
    // prints: -render,physics
    // prints: -replay,physics
    complete(set, "gfx,+phisics", 7);
    // prints: gfx,+physics
    complete(set, "gfx,-", 5);
    // prints: gfx,-render
    // prints: gfx,-replay
    // prints: gfx,-physics
    flagtext_free(set);
}
