/* Check boxes over a selection of objects: a box is on, off or mixed. A click changes only its member's scope,
 * which for a choice is its whole group. The box for no flags, NOTHING, clears all that the table names. */
#include <flagtext/flagtext.h>
#include <stdio.h>
#include <string.h>

static const flagtext_entry types[] = {
    FLAGTEXT_VALUE("NOTHING", 0),
    FLAGTEXT_AT("SOLID", 0),
    FLAGTEXT_AT("GLASS", 1),
    FLAGTEXT_COMPOSITE("WINDOW", "SOLID GLASS"),
    FLAGTEXT_CHOICE("team", "RED", 0x10),
    FLAGTEXT_CHOICE("team", "BLUE", 0x20),
};

static void draw(const flagtext_set *set, const uint64_t *selection, size_t count) {
    static const char marks[] = {[FLAGTEXT_OFF] = ' ', [FLAGTEXT_ON] = 'x', [FLAGTEXT_MIXED] = '-'};
    for (size_t i = 0; i < flagtext_count(set); i++) {
        const flagtext_member *box = flagtext_member_at(set, i);
        if (!box->alias_of)
            printf("[%c] %s  ", marks[flagtext_state_of(box, selection, count)], box->name);
    }
    for (size_t i = 0; i < count; i++)
        printf("%s0x%llx", i ? " " : "", (unsigned long long)selection[i]);
    putchar('\n');
}

/* A box that is off or mixed goes on, and one that is on goes off. */
static void click(const flagtext_set *set, const char *name, uint64_t *selection, size_t count) {
    const flagtext_member *box = flagtext_find(set, name, strlen(name), NULL);
    bool on = flagtext_state_of(box, selection, count) != FLAGTEXT_ON;
    flagtext_edit edit = flagtext_edit_for(set, box, on);     // empty if there is no such box
    edit = flagtext_restrict(edit, flagtext_known_bits(set)); // else NOTHING clears bits that have no box
    for (size_t i = 0; i < count; i++)
        selection[i] = flagtext_apply(edit, selection[i]);
    draw(set, selection, count);
}

int main(void) {
    flagtext_def def = FLAGTEXT_DEF("type", types, 0);
    flagtext_error error;
    flagtext_set *set = flagtext_new(&def, &error);
    if (!set) {
        fprintf(stderr, "%s\n", error.message);
        return 1;
    }

    uint64_t selection[] = {0x11, 0x123}; // no row names 0x100
    draw(set, selection, 2);
    // prints: [ ] NOTHING  [x] SOLID  [-] GLASS  [-] WINDOW  [-] RED  [-] BLUE  0x11 0x123
    click(set, "GLASS", selection, 2);
    // prints: [ ] NOTHING  [x] SOLID  [x] GLASS  [x] WINDOW  [-] RED  [-] BLUE  0x13 0x123
    click(set, "RED", selection, 2);
    // prints: [ ] NOTHING  [x] SOLID  [x] GLASS  [x] WINDOW  [x] RED  [ ] BLUE  0x13 0x113
    click(set, "WINDOW", selection, 2);
    // prints: [ ] NOTHING  [ ] SOLID  [ ] GLASS  [ ] WINDOW  [x] RED  [ ] BLUE  0x10 0x110
    click(set, "NOTHING", selection, 2);
    // prints: [-] NOTHING  [ ] SOLID  [ ] GLASS  [ ] WINDOW  [ ] RED  [ ] BLUE  0x0 0x100
    flagtext_free(set);
}
