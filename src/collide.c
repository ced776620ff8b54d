/* The ready-made sets of collision types. */
#include <flagtext/collide.h>

#define COLLIDE(name, help)        FLAGTEXT_ENTRY(#name, FLAGTEXT_COLLIDE_##name, NULL, NULL, help, FLAGTEXT_GIVEN)
#define COLLIDE_OF(name, of, help) FLAGTEXT_ENTRY(#name, 0, of, NULL, help, FLAGTEXT_GIVEN)
#define EDITORITEMS(name, help)                                                                                \
    FLAGTEXT_ENTRY(#name, FLAGTEXT_EDITORITEMS_##name, NULL, NULL, help, FLAGTEXT_GIVEN)

/* clang-format off */
#define COLLIDE_FLAGS \
    COLLIDE(NOTHING, "Collides with nothing"), \
    COLLIDE(SOLID, "Walls and props"), \
    COLLIDE(DECORATION, "Keeps decoration out"), \
    COLLIDE(GRATING, "Stops movement, but not energy beams"), \
    COLLIDE(GLASS, "Lets only lasers through"), \
    COLLIDE(BRIDGE, "A light bridge"), \
    COLLIDE(FIZZLER, "A fizzler field"), \
    COLLIDE(TEMPORARY, "Is there only some of the time"), \
    COLLIDE(ANTLINES, "Keeps antlines out")
#define COLLIDE_OTHER_NAMES \
    COLLIDE_OF(GRATE, "GRATING", "Another name for GRATING"), \
    COLLIDE_OF(DECO, "DECORATION", "Another name for DECORATION"), \
    COLLIDE_OF(ANTLINE, "ANTLINES", "Another name for ANTLINES"), \
    COLLIDE_OF(PHYSICS, "SOLID TEMPORARY", "Solid, but only some of the time")
/* clang-format on */

const flagtext_def *flagtext_collide_def(void) {
    static const flagtext_entry entries[] = {
        COLLIDE_FLAGS,
        COLLIDE_OTHER_NAMES,
        COLLIDE(EVERYTHING, "Every collide type at once"),
    };
    static const flagtext_def def = FLAGTEXT_DEF("collide type", entries, FLAGTEXT_DEF_IGNORE_CASE);
    return &def;
}

const flagtext_def *flagtext_bee2_def(void) {
    static const flagtext_entry entries[] = {
        COLLIDE_FLAGS,
        {"OOB", FLAGTEXT_BEE2_OOB, .help = "Out of bounds"},
        COLLIDE_OTHER_NAMES,
        {"EVERYTHING", FLAGTEXT_BEE2_EVERYTHING, .help = "Every collide type at once"},
    };
    static const flagtext_def def = {"collide type", entries, sizeof entries / sizeof entries[0],
                                     FLAGTEXT_DEF_IGNORE_CASE, .separators = ""};
    return &def;
}

const flagtext_def *flagtext_editoritems_def(void) {
    static const flagtext_entry entries[] = {
        EDITORITEMS(NOTHING, "Collides with nothing"),
        EDITORITEMS(SOLID, "Walls and props"),
        EDITORITEMS(GRATING, "Stops movement, but not energy beams"),
        EDITORITEMS(GLASS, "Lets only lasers through"),
        EDITORITEMS(BRIDGE, "A light bridge"),
        EDITORITEMS(FIZZLER, "A fizzler field"),
        EDITORITEMS(PHYSICS, "Solid, but only some of the time"),
        EDITORITEMS(ANTLINES, "Keeps antlines out"),
        EDITORITEMS(EVERYTHING, "Every collide type at once"),
    };
    static const flagtext_def def = {"editoritems collide type",
                                     entries,
                                     sizeof entries / sizeof entries[0],
                                     FLAGTEXT_DEF_IGNORE_CASE | FLAGTEXT_DEF_PREFIX_REQUIRED,
                                     "COLLIDE_",
                                     ""};
    return &def;
}
