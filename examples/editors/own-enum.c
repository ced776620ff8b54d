/* Names for the constants that a header has already: flags in an int that uses bit 31, and a plain enum. */
#include <flagtext/flagtext.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>

/* The engine's header. */
#define SURF_SKY    0x1
#define SURF_SLICK  0x2
#define SURF_NODRAW 0x80
#define SURF_HITBOX INT_MIN
enum cull { CULL_FRONT, CULL_BACK, CULL_NONE };

FLAGTEXT_FLAGS(surfaces, "surface flag", "SURF_", SURF_SKY, SURF_SLICK, SURF_NODRAW, SURF_HITBOX);
FLAGTEXT_ENUM(culls, "cull mode", "CULL_", CULL_FRONT, CULL_BACK, CULL_NONE);

static void show(const flagtext_set *set, const char *typed) {
    flagtext_options options = FLAGTEXT_OPTIONS(FLAGTEXT_PARSE_ANY_BITS); // numbers too, with every bit kept
    flagtext_error error;
    uint64_t mask;
    if (flagtext_parse_n(set, typed, strlen(typed), &options, &mask, &error) != FLAGTEXT_OK) {
        puts(error.message);
        return;
    }
    int field = (int)mask;
    printf("%d = %s\n", field, FLAGTEXT_TEXT(set, field));
}

int main(void) {
    show(surfaces(), "sky | SURF_SLICK"); // prints: 3 = SKY SLICK
    show(surfaces(), "hitbox nodraw");    // prints: -2147483520 = NODRAW HITBOX
    show(surfaces(), "-1");               // prints: -1 = SKY SLICK NODRAW HITBOX 0x7fffff7c
    show(surfaces(), "0x100000000");      // prints: The number "0x100000000" does not fit in 32 bits.
    show(surfaces(), "slik");             // prints: Unknown surface flag "slik"! Did you mean "SLICK"?
    show(culls(), "back");                // prints: 1 = BACK
    show(culls(), "back none");           // prints: "none" conflicts with "back": choose one cull mode.
}
