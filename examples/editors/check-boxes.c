/* Check boxes over a selection of objects: a box is on, off or mixed. A click changes only that box's bits,
 * or for a choice its whole group's. NOTHING clears the bits that have a box, and no others. */
#include <flagtext/flagtext.h>
#include <stdio.h>
#include <string.h>

static const flagtext_entry rows[] = {
    FLAGTEXT_VALUE("NOTHING", 0),
    FLAGTEXT_AT("SOLID", 0),
    FLAGTEXT_AT("GLASS", 1),
    FLAGTEXT_COMPOSITE("WINDOW", "SOLID GLASS"),
    FLAGTEXT_CHOICE("team", "RED", 0x10),
    FLAGTEXT_CHOICE("team", "BLUE", 0x20),
};
static const flagtext_def def = FLAGTEXT_DEF("type", rows, 0);
FLAGTEXT_STATIC(types, &def);

static void draw(const uint64_t *selection, size_t count) {
    static const char marks[] = {[FLAGTEXT_OFF] = ' ', [FLAGTEXT_ON] = 'x', [FLAGTEXT_MIXED] = '-'};
    for (size_t i = 0; i < flagtext_count(types()); i++) {
        const flagtext_member *box = flagtext_member_at(types(), i);
        if (!box->alias_of)
            printf("[%c] %s  ", marks[flagtext_state_of(box, selection, count)], box->name);
    }
    for (size_t i = 0; i < count; i++)
        printf("%s0x%llx", i ? " " : "", (unsigned long long)selection[i]);
    putchar('\n');
}

/* A box that is off or mixed goes on, and one that is on goes off. */
static void click(const char *name, uint64_t *selection, size_t count) {
    const flagtext_member *box = flagtext_find(types(), name, strlen(name), NULL);
    bool on = flagtext_state_of(box, selection, count) != FLAGTEXT_ON;
    flagtext_edit edit = flagtext_edit_for(types(), box, on); // empty if there is no such box
    for (size_t i = 0; i < count; i++)
        selection[i] = flagtext_apply(edit, selection[i]);
    draw(selection, count);
}

int main(void) {
    uint64_t selection[] = {0x11, 0x123}; // no row names 0x100
    draw(selection, 2);
    // prints: [ ] NOTHING  [x] SOLID  [-] GLASS  [-] WINDOW  [-] RED  [-] BLUE  0x11 0x123
    click("GLASS", selection, 2);
    // prints: [ ] NOTHING  [x] SOLID  [x] GLASS  [x] WINDOW  [-] RED  [-] BLUE  0x13 0x123
    click("RED", selection, 2);
    // prints: [ ] NOTHING  [x] SOLID  [x] GLASS  [x] WINDOW  [x] RED  [ ] BLUE  0x13 0x113
    click("WINDOW", selection, 2);
    // prints: [ ] NOTHING  [ ] SOLID  [ ] GLASS  [ ] WINDOW  [x] RED  [ ] BLUE  0x10 0x110
    click("NOTHING", selection, 2);
    // prints: [-] NOTHING  [ ] SOLID  [ ] GLASS  [ ] WINDOW  [ ] RED  [ ] BLUE  0x0 0x100
}
