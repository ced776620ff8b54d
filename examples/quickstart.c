#include <flagtext/flagtext.h>
#include <stdio.h>

enum { SURF_SOLID = 1, SURF_GLASS = 2, SURF_WATER = 4 };
FLAGTEXT_FLAGS(surfaces, "surface", "SURF_", SURF_SOLID, SURF_GLASS, SURF_WATER);

int main(void) {
    uint64_t mask;
    flagtext_error error;
    if (flagtext_parse(surfaces(), "water, Solid", &mask, &error) == FLAGTEXT_OK)
        printf("%d is %s\n", (int)mask, FLAGTEXT_TEXT(surfaces(), mask)); // prints: 5 is SOLID WATER
    if (flagtext_parse(surfaces(), "solid glas", &mask, &error) != FLAGTEXT_OK)
        puts(error.message); // prints: Unknown surface "glas"! Did you mean "GLASS"?
}
