#include <flagtext/flagtext.h>
#include <stdio.h>

static const flagtext_entry types[] = {
    FLAGTEXT_AUTO("SOLID"),
    FLAGTEXT_AUTO("GLASS"),
    FLAGTEXT_AUTO("DECORATION"),
    FLAGTEXT_ALIAS("DECO", "DECORATION"),
};

int main(void) {
    flagtext_def def = FLAGTEXT_DEF("collide type", types, FLAGTEXT_DEF_IGNORE_CASE);
    flagtext_error error;
    flagtext_set *set = flagtext_new(&def, &error);
    if (!set) {
        fprintf(stderr, "%s\n", error.message);
        return 1;
    }

    uint64_t mask = 0;
    char text[64];
    if (flagtext_parse(set, "solid Glass deco", &mask, &error) == FLAGTEXT_OK &&
        flagtext_format(set, mask, text, sizeof text) < sizeof text)
        printf("%#x %s\n", (unsigned)mask, text); // prints: 0x7 SOLID GLASS DECORATION
    if (flagtext_parse(set, "solid glas", &mask, &error) != FLAGTEXT_OK)
        puts(error.message); // prints: Unknown collide type "glas"! Did you mean "GLASS"?
    flagtext_free(set);
}
