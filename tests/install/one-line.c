/* The macros of a set in one line, used and unused. It is both C and C++. */
#include <flagtext/collide.h>
#include <limits.h>
#include <string.h>

enum { SURF_NONE, SURF_SOLID, SURF_GLASS, SURF_TOP = INT_MIN };
enum side { SIDE_UNSET = -1, SIDE_LEFT, SIDE_RIGHT, SIDE_FAR = 200 };
#define CAP_LOW  1U
#define CAP_BYTE ((unsigned char)0x80)
#define CAP_HIGH (UINT64_C(1) << 63)

FLAGTEXT_FLAGS(surfaces, "surface", "SURF_", SURF_NONE, SURF_SOLID, SURF_GLASS, SURF_TOP);
FLAGTEXT_FLAGS(caps, "capability", "", CAP_LOW, CAP_BYTE, CAP_HIGH);
FLAGTEXT_ENUM(sides, "side", "SIDE_", SIDE_UNSET, SIDE_LEFT, SIDE_RIGHT, SIDE_FAR, );

FLAGTEXT_FLAGS(unused_flags, "flag", "", CAP_LOW);
FLAGTEXT_ENUM(unused_enum, "side", "", SIDE_LEFT);
FLAGTEXT_STATIC(unused_table, flagtext_bee2_def());

static bool reads(const flagtext_set *set, const char *text, uint64_t expected) {
    uint64_t mask;
    return flagtext_parse(set, text, &mask, NULL) == FLAGTEXT_OK && mask == expected;
}

#ifdef WITH_TABLE
FLAGTEXT_STATIC(collide, flagtext_collide_def());
#endif

int main(void) {
    bool right = reads(surfaces(), "glass top", 0x80000002) && reads(caps(), "CAP_HIGH", CAP_HIGH) &&
                 reads(sides(), "far", SIDE_FAR);
#ifdef WITH_TABLE
    right = right && reads(collide(), "glass", FLAGTEXT_COLLIDE_GLASS);
#endif
#ifndef __cplusplus
    struct {
        unsigned bits : 2;
    } field = {SURF_GLASS};
    int side = SIDE_UNSET;
    right = right && strcmp(FLAGTEXT_TEXT(surfaces(), field.bits), "GLASS") == 0 &&
            strcmp(FLAGTEXT_TEXT(sides(), side++), "UNSET") == 0 && side == SIDE_LEFT;
    enum side sides_read[2] = {SIDE_LEFT, SIDE_LEFT}, *next = sides_read;
    char byte = 0, text[8];
    size_t length = FLAGTEXT_FORMAT(sides(), *next++, text, sizeof text);
    right = right && length == 4 && !FLAGTEXT_LOAD(sides(), "FAR", next--, NULL) && sides_read[1] == SIDE_FAR &&
            !FLAGTEXT_PARSE(caps(), "cap_byte", &byte, NULL) &&
            !FLAGTEXT_EDIT(caps(), "+cap_low", &byte, NULL) &&
            strcmp(FLAGTEXT_TEXT(caps(), byte), "CAP_LOW CAP_BYTE") == 0;
#endif
    return right ? 0 : 1;
}
