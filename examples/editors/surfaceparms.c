/* Quake 3's surfaceparms, where one word changes several fields: `water` sets a content bit and clears another.
 * The program keeps its own table. flagtext finds the row, or says which word is wrong. */
#include <flagtext/flagtext.h>
#include <stdio.h>
#include <string.h>

enum { CONTENTS_SOLID = 0x1, CONTENTS_LAVA = 0x8, CONTENTS_WATER = 0x20, CONTENTS_PLAYERCLIP = 0x10000 };
enum { SURF_SLICK = 0x2, SURF_NONSOLID = 0x4000 };

static const struct parm {
    const char *name;
    unsigned contents, contents_cleared, surface;
} parms[] = {
    {"nonsolid", 0, CONTENTS_SOLID, SURF_NONSOLID},
    {"water", CONTENTS_WATER, CONTENTS_SOLID, 0},
    {"lava", CONTENTS_LAVA, CONTENTS_SOLID, 0},
    {"playerclip", CONTENTS_PLAYERCLIP, CONTENTS_SOLID, 0},
    {"slick", 0, 0, SURF_SLICK},
};
enum { PARM_COUNT = sizeof parms / sizeof parms[0] };

typedef struct shader_info {
    unsigned contents, surface;
} shader_info;

/* For a shader's line `surfaceparm WORD`. */
static void add_parm(const flagtext_set *set, const char *word, shader_info *shader) {
    flagtext_error error;
    const flagtext_member *member = flagtext_find(set, word, strlen(word), &error);
    if (!member) {
        puts(error.message);
        return;
    }
    const struct parm *parm = &parms[member->index];
    shader->contents = (shader->contents & ~parm->contents_cleared) | parm->contents;
    shader->surface |= parm->surface;
    printf("contents 0x%x, surface 0x%x\n", shader->contents, shader->surface);
}

int main(void) {
    // Numbered choices need no bit each, so the table may have more than 64 rows.
    flagtext_entry names[PARM_COUNT];
    for (size_t i = 0; i < PARM_COUNT; i++)
        names[i] = (flagtext_entry)FLAGTEXT_CHOICE("surfaceparm", parms[i].name, i + 1);
    flagtext_def def = FLAGTEXT_DEF("surfaceparm", names, FLAGTEXT_DEF_IGNORE_CASE);
    flagtext_error error;
    flagtext_set *set = flagtext_new(&def, &error);
    if (!set) {
        fprintf(stderr, "%s\n", error.message);
        return 1;
    }

    shader_info shader = {CONTENTS_SOLID, 0};
    add_parm(set, "slick", &shader);    // prints: contents 0x1, surface 0x2
    add_parm(set, "Water", &shader);    // prints: contents 0x20, surface 0x2
    add_parm(set, "nonsolid", &shader); // prints: contents 0x20, surface 0x4002
    add_parm(set, "playrclip", &shader);
    // prints: Unknown surfaceparm "playrclip"! Did you mean "playerclip"?
    flagtext_free(set);
}
