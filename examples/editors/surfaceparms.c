/* Quake 3's surfaceparms, where one word changes several fields: `water` sets a content bit and clears another.
 * The program keeps its own table. flagtext finds the row, or says which word is wrong. */
#include <flagtext/flagtext.h>
#include <stdio.h>

enum { CONTENTS_SOLID = 0x1, CONTENTS_LAVA = 0x8, CONTENTS_WATER = 0x20, CONTENTS_PLAYERCLIP = 0x10000 };
enum { SURF_SLICK = 0x2, SURF_NONSOLID = 0x4000 };

enum parm { PARM_NONSOLID, PARM_WATER, PARM_LAVA, PARM_PLAYERCLIP, PARM_SLICK };
FLAGTEXT_ENUM(parms, "surfaceparm", "PARM_", PARM_NONSOLID, PARM_WATER, PARM_LAVA, PARM_PLAYERCLIP, PARM_SLICK);

static const struct effect {
    unsigned contents, contents_cleared, surface;
} effects[] = {
    [PARM_NONSOLID] = {0, CONTENTS_SOLID, SURF_NONSOLID},
    [PARM_WATER] = {CONTENTS_WATER, CONTENTS_SOLID, 0},
    [PARM_LAVA] = {CONTENTS_LAVA, CONTENTS_SOLID, 0},
    [PARM_PLAYERCLIP] = {CONTENTS_PLAYERCLIP, CONTENTS_SOLID, 0},
    [PARM_SLICK] = {0, 0, SURF_SLICK},
};

typedef struct shader_info {
    unsigned contents, surface;
} shader_info;

/* For a shader's line `surfaceparm WORD`. */
static void add_parm(const char *word, shader_info *shader) {
    flagtext_error error;
    enum parm parm;
    if (FLAGTEXT_PARSE(parms(), word, &parm, &error) != FLAGTEXT_OK) {
        puts(error.message);
        return;
    }
    const struct effect *effect = &effects[parm];
    shader->contents = (shader->contents & ~effect->contents_cleared) | effect->contents;
    shader->surface |= effect->surface;
    printf("contents 0x%x, surface 0x%x\n", shader->contents, shader->surface);
}

int main(void) {
    shader_info shader = {CONTENTS_SOLID, 0};
    add_parm("slick", &shader);     // prints: contents 0x1, surface 0x2
    add_parm("Water", &shader);     // prints: contents 0x20, surface 0x2
    add_parm("nonsolid", &shader);  // prints: contents 0x20, surface 0x4002
    add_parm("playrclip", &shader); // prints: Unknown surfaceparm "playrclip"! Did you mean "PLAYERCLIP"?
}
