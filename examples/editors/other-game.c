/* Moves a face's flags to another game, where the same names have other bits. It converts what it can, and
 * lists what it could not. */
#include <flagtext/flagtext.h>
#include <stdio.h>

enum { OLD_SLICK = 0x2, OLD_SKY = 0x4, OLD_LADDER = 0x8, OLD_NOBOUNCE = 0x80000 };
FLAGTEXT_FLAGS(old_game, "surface flag", "OLD_", OLD_SLICK, OLD_SKY, OLD_LADDER, OLD_NOBOUNCE);

/* A second name pairs SLICK with ICE. Copying the number would make NOBOUNCE into NOJUMP. */
enum { NEW_SKY = 0x1, NEW_ICE = 0x10, NEW_SLICK = NEW_ICE, NEW_NOJUMP = 0x80000 };
FLAGTEXT_FLAGS(new_game, "surface flag", "NEW_", NEW_SKY, NEW_ICE, NEW_SLICK, NEW_NOJUMP);

static void import(uint64_t mask) {
    uint64_t converted, skipped;
    flagtext_error error;
    if (flagtext_convert_some(old_game(), mask, new_game(), &converted, &skipped, &error) != FLAGTEXT_OK) {
        puts(error.message);
        return;
    }
    printf("converted: %s\n", FLAGTEXT_TEXT(new_game(), converted));
    if (skipped)
        printf("not converted: %s\n", FLAGTEXT_TEXT(old_game(), mask & skipped));
}

int main(void) {
    import(0x6);
    // prints: converted: SKY ICE
    import(0x8010a);
    // prints: converted: ICE
    // prints: not converted: LADDER NOBOUNCE 0x100
}
