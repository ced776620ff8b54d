/* Names for the constants that a header has already, stored in an int that uses bit 31. */
#include <flagtext/flagtext.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>

/* The engine's header. */
enum { SURF_SKY = 1 << 0, SURF_SLICK = 1 << 1, SURF_NO_DRAW = 1 << 7, SURF_HITBOX = INT_MIN };

static const flagtext_entry surfaces[] = {
    FLAGTEXT_CONSTANT(SURF_, SKY),
    FLAGTEXT_CONSTANT(SURF_, SLICK),
    FLAGTEXT_FLAG("NODRAW", SURF_NO_DRAW, "Never rendered"), // for another name, or help text
    FLAGTEXT_CONSTANT(SURF_, HITBOX),
};

static void show(const flagtext_set *set, const char *typed) {
    flagtext_options options = FLAGTEXT_OPTIONS(FLAGTEXT_PARSE_ANY_BITS); // numbers too, with every bit kept
    flagtext_error error;
    uint64_t mask;
    if (flagtext_parse_n(set, typed, strlen(typed), &options, &mask, &error) != FLAGTEXT_OK) {
        puts(error.message);
        return;
    }
    int field = (int)mask;
    char text[128];
    if (flagtext_format(set, (uint64_t)field, text, sizeof text) < sizeof text)
        printf("%d = %s\n", field, text);
    else
        puts("The names are too long.");
}

int main(void) {
    // STRICT refuses a constant that repeats another or has several bits.
    unsigned flags = FLAGTEXT_DEF_STRICT | FLAGTEXT_DEF_WIDTH(32) | FLAGTEXT_DEF_IGNORE_CASE;
    flagtext_def def = FLAGTEXT_DEF("surface flag", surfaces, flags);
    def.prefix = "SURF_"; // accepted in text, and not printed
    flagtext_error error;
    flagtext_set *set = flagtext_new(&def, &error);
    if (!set) {
        fprintf(stderr, "%s\n", error.message);
        return 1;
    }

    show(set, "sky | SURF_SLICK"); // prints: 3 = SKY SLICK
    show(set, "hitbox nodraw");    // prints: -2147483520 = NODRAW HITBOX
    show(set, "-1");               // prints: -1 = SKY SLICK NODRAW HITBOX 0x7fffff7c
    show(set, "0x100000000");      // prints: The number "0x100000000" does not fit in 32 bits.
    show(set, "slik");             // prints: Unknown surface flag "slik"! Did you mean "SLICK"?
    flagtext_free(set);
}
