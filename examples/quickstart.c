#include <flagtext/flagtext.h>
#include <stdio.h>

enum { SURF_SOLID = 1, SURF_GLASS = 2, SURF_WATER = 4 };

static const flagtext_entry rows[] = {
    FLAGTEXT_CONSTANT(SURF_, SOLID), // the name SOLID; each row may drop another prefix
    FLAGTEXT_CONSTANT(SURF_, GLASS), // or any name: FLAGTEXT_FLAG("glass", SURF_GLASS, NULL)
    FLAGTEXT_CONSTANT(SURF_, WATER),
    FLAGTEXT_ALIAS("WET", "WATER"),              // a second name
    FLAGTEXT_COMPOSITE("WINDOW", "SOLID GLASS"), // several flags at once
};

int main(void) {
    // STRICT refuses a constant that repeats another or has several bits. WIDTH(32) lets bit 31 of an int work.
    unsigned flags = FLAGTEXT_DEF_IGNORE_CASE | FLAGTEXT_DEF_STRICT | FLAGTEXT_DEF_WIDTH(32);
    flagtext_def def = FLAGTEXT_DEF("surface", rows, flags);
    flagtext_error error;
    flagtext_set *set = flagtext_new(&def, &error);
    if (!set) {
        fprintf(stderr, "%s\n", error.message);
        return 1;
    }

    uint64_t mask = 0;
    char text[64];
    if (flagtext_parse(set, "water, Solid", &mask, &error) == FLAGTEXT_OK &&
        flagtext_format(set, mask, text, sizeof text) < sizeof text)
        printf("%#x %s\n", (unsigned)mask, text); // prints: 0x5 SOLID WATER
    if (flagtext_parse(set, "solid glas", &mask, &error) != FLAGTEXT_OK)
        puts(error.message); // prints: Unknown surface "glas"! Did you mean "GLASS"?
    flagtext_free(set);
}
