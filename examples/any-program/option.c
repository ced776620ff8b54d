/* A command-line option with a default: --collide=glass replaces it, and --collide=+glass edits it. */
#include <flagtext/collide.h>
#include <stdio.h>
#include <string.h>

/* Call it for each --collide in turn. After a mistake, `*mask` is as it was. */
static bool read_option(const flagtext_set *set, const char *value, uint64_t *mask, flagtext_error *error) {
    flagtext_options options = FLAGTEXT_OPTIONS(FLAGTEXT_EDIT_REPLACE);
    flagtext_edit edit;
    if (flagtext_parse_edit(set, value, strlen(value), &options, &edit, error) != FLAGTEXT_OK)
        return false;
    *mask = flagtext_apply(edit, *mask);
    return true;
}

static void show(const flagtext_set *set, const char *value) {
    uint64_t mask = FLAGTEXT_COLLIDE_SOLID | FLAGTEXT_COLLIDE_GRATING; // the default
    flagtext_error error;
    char text[128];
    if (!read_option(set, value, &mask, &error))
        printf("--collide: %s\n", error.message);
    else if (flagtext_format_with(set, mask, ",", FLAGTEXT_FORMAT_DEFAULT, text, sizeof text) < sizeof text)
        puts(text);
    else
        puts("The names are too long.");
}

int main(void) {
    flagtext_error error;
    flagtext_set *set = flagtext_new(flagtext_collide_def(), &error);
    if (!set) {
        fprintf(stderr, "%s\n", error.message);
        return 1;
    }

    show(set, "glass");             // prints: GLASS
    show(set, "+glass");            // prints: SOLID,GRATING,GLASS
    show(set, "-solid,bridge");     // prints: GRATING,BRIDGE
    show(set, "everything,-glass"); // prints: SOLID,DECORATION,GRATING,BRIDGE,FIZZLER,TEMPORARY,ANTLINES
    show(set, "");                  // prints: NOTHING
    show(set, "+glas");             // prints: --collide: Unknown collide type "glas"! Did you mean "GLASS"?
    flagtext_free(set);
}
