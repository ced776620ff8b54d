/* More than 64 flags: a few of GZDoom's, with a composite that spans lanes, and an actor that edits the flags
 * which it inherits. */
#include <flagtext/wide.h>
#include <stdio.h>
#include <string.h>

/* The names are the engine's, and the bit numbers are this program's own. */
enum { FLAG_COUNT = 290, LANES = FLAGTEXT_LANES(FLAG_COUNT) };

static const flagtext_entry rows[] = {
    FLAGTEXT_AT("SOLID", 1),
    FLAGTEXT_AT("SHOOTABLE", 2),
    FLAGTEXT_AT("NOGRAVITY", 9),
    FLAGTEXT_AT("COUNTKILL", 22),
    FLAGTEXT_AT("CANPASS", 64),
    FLAGTEXT_AT("CANPUSHWALLS", 70),
    FLAGTEXT_AT("ACTIVATEMCROSS", 130),
    FLAGTEXT_AT("ISMONSTER", 200),
    FLAGTEXT_AT("CANUSEWALLS", 289),
    FLAGTEXT_COMPOSITE("MONSTER", "SOLID SHOOTABLE COUNTKILL CANPASS CANPUSHWALLS ACTIVATEMCROSS ISMONSTER "
                                  "CANUSEWALLS"),
};
static const flagtext_def def = FLAGTEXT_DEF("actor flag", rows, FLAGTEXT_DEF_WIDE | FLAGTEXT_DEF_IGNORE_CASE);
FLAGTEXT_STATIC(flags, &def);

/* Gives `child` the parent's flags with a change. After a mistake, `child` is as it was. */
static bool inherit(const uint64_t *parent, const char *change, uint64_t *child) {
    flagtext_edit edit[LANES];
    flagtext_error error;
    if (flagtext_wide_parse_edit(flags(), change, strlen(change), NULL, edit, LANES, &error) != FLAGTEXT_OK) {
        fprintf(stderr, "%s\n", error.message);
        return false;
    }
    for (size_t i = 0; i < LANES; i++)
        child[i] = flagtext_apply(edit[i], parent[i]);
    return true;
}

static bool show(const uint64_t *mask) {
    char text[256];
    if (flagtext_wide_format(flags(), mask, LANES, NULL, text, sizeof text) >= sizeof text) {
        fputs("The names are too long.\n", stderr);
        return false;
    }
    // A wide set's members have no value, so ask flagtext_wide_holds(), and not flagtext_holds().
    const flagtext_member *monster = flagtext_find(flags(), "MONSTER", strlen("MONSTER"), NULL);
    printf("%s: %s\n", flagtext_wide_holds(flags(), monster, mask, LANES) ? "MONSTER" : "other", text);
    return true;
}

int main(void) {
    uint64_t actor[LANES] = {0}, imp[LANES], ghost[LANES], statue[LANES];
    bool ok = inherit(actor, "Monster", imp) && show(imp);
    // prints: MONSTER: SOLID SHOOTABLE COUNTKILL CANPASS CANPUSHWALLS ACTIVATEMCROSS ISMONSTER CANUSEWALLS
    ok = ok && inherit(imp, "-SOLID -COUNTKILL -CANUSEWALLS +NOGRAVITY", ghost) && show(ghost);
    // prints: other: SHOOTABLE NOGRAVITY CANPASS CANPUSHWALLS ACTIVATEMCROSS ISMONSTER
    ok = ok && inherit(ghost, "+SOLID -SHOOTABLE", statue) && show(statue);
    // prints: other: SOLID NOGRAVITY CANPASS CANPUSHWALLS ACTIVATEMCROSS ISMONSTER
    return ok ? 0 : 1;
}
