/* Quake 3's surfaceparms: a brush is solid unless a word such as `water` clears that bit. One mask holds both
 * of the engine's fields, the contents in its low half and the surface flags in its high half. */
#include <flagtext/flagtext.h>
#include <stdio.h>
#include <string.h>

enum { CONTENTS_SOLID = 0x1, CONTENTS_LAVA = 0x8, CONTENTS_WATER = 0x20, CONTENTS_PLAYERCLIP = 0x10000 };
enum { SURF_SLICK = 0x2, SURF_NONSOLID = 0x4000 };
#define SURFACE(bits) ((uint64_t)(bits) << 32)

/* A name that sets bits of its own, and clears the solid bit too. */
#define NOT_SOLID(name, bits) FLAGTEXT_ENTRY(name, bits, "passable", NULL, NULL, FLAGTEXT_GIVEN)

static const flagtext_entry parms[] = {
    FLAGTEXT_INVERTED("passable", CONTENTS_SOLID), // not Quake's word: a part needs a name
    NOT_SOLID("nonsolid", SURFACE(SURF_NONSOLID)),
    NOT_SOLID("water", CONTENTS_WATER),
    NOT_SOLID("lava", CONTENTS_LAVA),
    NOT_SOLID("playerclip", CONTENTS_PLAYERCLIP),
    FLAGTEXT_VALUE("slick", SURFACE(SURF_SLICK)),
};

/* Reads a shader's words, and then makes a change to them. */
static bool show(const flagtext_set *set, const char *words, const char *change) {
    uint64_t mask;
    flagtext_edit edit;
    flagtext_error error;
    if (flagtext_parse(set, words, &mask, &error) != FLAGTEXT_OK ||
        flagtext_parse_edit(set, change, strlen(change), NULL, &edit, &error) != FLAGTEXT_OK) {
        fprintf(stderr, "%s\n", error.message);
        return false;
    }
    mask = flagtext_apply(edit, mask);
    char text[128];
    if (flagtext_format(set, mask, text, sizeof text) >= sizeof text) {
        fputs("The names are too long.\n", stderr);
        return false;
    }
    printf("contents 0x%x, surface 0x%x: \"%s\"\n", (unsigned)(mask & UINT32_MAX), (unsigned)(mask >> 32),
           text);
    return true;
}

int main(void) {
    flagtext_def def = FLAGTEXT_DEF("surfaceparm", parms, FLAGTEXT_DEF_IGNORE_CASE);
    flagtext_error error;
    flagtext_set *set = flagtext_new(&def, &error);
    if (!set) {
        fprintf(stderr, "%s\n", error.message);
        return 1;
    }

    bool ok = show(set, "", "");             // prints: contents 0x1, surface 0x0: ""
    ok &= show(set, "slick", "");            // prints: contents 0x1, surface 0x2: "slick"
    ok &= show(set, "nonsolid", "");         // prints: contents 0x0, surface 0x4000: "nonsolid"
    ok &= show(set, "slick", "+water");      // prints: contents 0x20, surface 0x2: "water slick"
    ok &= show(set, "water lava", "-water"); // prints: contents 0x8, surface 0x0: "lava"

    // Taking off the last such word does not make a brush solid again. Ask for that too.
    ok &= show(set, "water", "-water");           // prints: contents 0x0, surface 0x0: "passable"
    ok &= show(set, "water", "-water -passable"); // prints: contents 0x1, surface 0x0: ""
    flagtext_free(set);
    return ok ? 0 : 1;
}
