#include <flagtext/flagtext.h>
#include <stdio.h>

enum { SURF_SOLID = 1, SURF_GLASS = 2, SURF_WATER = 4 };
FLAGTEXT_FLAGS(surfaces, "surface", "SURF_", SURF_SOLID, SURF_GLASS, SURF_WATER);

int main(void) {
    int flags = 0;
    flagtext_error error;
    if (FLAGTEXT_PARSE(surfaces(), "water, Solid", &flags, &error) == FLAGTEXT_OK)
        printf("%d is %s\n", flags, FLAGTEXT_TEXT(surfaces(), flags)); // prints: 5 is SOLID WATER
    if (FLAGTEXT_PARSE(surfaces(), "solid glas", &flags, &error) != FLAGTEXT_OK)
        puts(error.message); // prints: Unknown surface "glas"! Did you mean "GLASS"?
}
