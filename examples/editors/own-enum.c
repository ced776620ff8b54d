/* Names for the constants that a header has already: flags in a short, and a plain enum with negative values.
 */
#include <flagtext/flagtext.h>
#include <stdio.h>

/* The engine's header. */
#define SURF_SKY    0x1
#define SURF_SLICK  0x2
#define SURF_HITBOX 0x8000
enum contents { CONTENTS_EMPTY = -1, CONTENTS_SOLID = -2, CONTENTS_WATER = -3 };
struct face {
    short flags;
    enum contents contents;
};

FLAGTEXT_FLAGS(surfaces, "surface flag", "SURF_", SURF_SKY, SURF_SLICK, SURF_HITBOX);
FLAGTEXT_ENUM(contents, "content", "CONTENTS_", CONTENTS_EMPTY, CONTENTS_SOLID, CONTENTS_WATER);

static struct face face = {0, CONTENTS_EMPTY};
static flagtext_error error;

static void show(flagtext_status status) {
    if (status != FLAGTEXT_OK)
        puts(error.message);
    else
        printf("%s; %s\n", FLAGTEXT_TEXT(surfaces(), face.flags), FLAGTEXT_TEXT(contents(), face.contents));
}

int main(void) {
    // What a person typed.
    show(FLAGTEXT_PARSE(surfaces(), "sky | SURF_SLICK", &face.flags, &error)); // prints: SKY SLICK; EMPTY
    show(FLAGTEXT_EDIT(surfaces(), "-sky +hitbox", &face.flags, &error));      // prints: SLICK HITBOX; EMPTY
    show(FLAGTEXT_PARSE(contents(), "water", &face.contents, &error));         // prints: SLICK HITBOX; WATER
    show(FLAGTEXT_PARSE(contents(), "water solid", &face.contents, &error));
    // prints: "solid" conflicts with "water": choose one content.

    // What a file has, where a bit with no name is a number.
    show(FLAGTEXT_LOAD(surfaces(), "SKY 0x400", &face.flags, &error)); // prints: SKY 0x400; WATER
    show(FLAGTEXT_LOAD(surfaces(), "SKY 0x10000", &face.flags, &error));
    // prints: "0x10000" does not fit in a variable of 16 bits.
}
