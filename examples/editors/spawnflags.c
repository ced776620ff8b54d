/* The spawnflags of an FGD file, from rows read at run time, for a field that is a signed 32-bit int. Any
 * labels will do. A row whose label is empty or repeated still has its check box, and its bits print as a
 * number. */
#include <flagtext/flagtext.h>
#include <stdio.h>
#include <stdlib.h>

/* What an FGD reader makes of a line such as `256 : "Not on Easy" : 1`. */
typedef struct fgd_row {
    long long value; // bit 31 may be written as 2147483648 or as -2147483648
    const char *label;
    bool is_default;
} fgd_row;

/* Member i is row i. Returns NULL after a complaint. */
static flagtext_set *load(const fgd_row *rows, size_t count) {
    flagtext_entry *entries = calloc(count + 1, sizeof *entries); // + 1, since calloc(0) may give NULL
    if (!entries) {
        fputs("Out of memory.\n", stderr);
        return NULL;
    }
    for (size_t i = 0; i < count; i++)
        entries[i] = (flagtext_entry)FLAGTEXT_VALUE(rows[i].label, (uint64_t)rows[i].value);

    unsigned flags = FLAGTEXT_DEF_LABELS | FLAGTEXT_DEF_LENIENT | FLAGTEXT_DEF_WIDTH(32);
    flagtext_error error;
    flagtext_set *set = flagtext_new(&(flagtext_def){"spawnflag", entries, count, flags, NULL, NULL}, &error);
    if (!set)
        fprintf(stderr, "Row %zu: %s\n", error.index + 1, error.message);
    free(entries); // the set has its own copy
    return set;
}

static bool is_ticked(const flagtext_set *set, size_t row, int32_t field) {
    return flagtext_holds(flagtext_member_at(set, row), (uint64_t)field);
}

static int32_t click(const flagtext_set *set, size_t row, bool on, int32_t field) {
    return (int32_t)flagtext_apply(flagtext_edit_for(set, flagtext_member_at(set, row), on), (uint64_t)field);
}

/* Text for the caller to free, or NULL if there is no memory. Labels can be long, so it measures first. */
static char *to_text(const flagtext_set *set, int32_t field) {
    size_t size = FLAGTEXT_FORMAT(set, field, NULL, 0) + 1;
    char *text = malloc(size);
    FLAGTEXT_FORMAT(set, field, text, size);
    return text;
}

/* After a complaint, `*field` is as it was. */
static bool from_text(const flagtext_set *set, const char *text, int32_t *field) {
    flagtext_error error;
    if (FLAGTEXT_LOAD(set, text, field, &error) == FLAGTEXT_OK)
        return true;
    fprintf(stderr, "%s\n", error.message);
    return false;
}

int main(void) {
    const fgd_row rows[] = {
        {0, "Spike", false}, // a row of value 0 is only a caption
        {2, "Laser", true},
        {4, "x", false},
        {8, "x", false},
        {16, "", false},
        {32, "Start off, wait for a trigger", true},
        {2147483648, "Not in Coop", false},
    };
    size_t count = sizeof rows / sizeof rows[0];
    flagtext_set *set = load(rows, count);
    if (!set)
        return 1;

    int32_t field = 0;
    for (size_t i = 0; i < count; i++)
        if (rows[i].is_default)
            field = click(set, i, true, field);
    field = click(set, 3, true, field);
    field = click(set, 6, true, field);

    for (size_t i = 0; i < count; i++)
        printf("[%c] \"%s\"\n", is_ticked(set, i, field) ? 'x' : ' ', flagtext_member_at(set, i)->name);
    // prints: [ ] "Spike"
    // prints: [x] "Laser"
    // prints: [ ] "x"
    // prints: [x] "x"
    // prints: [ ] ""
    // prints: [x] "Start off, wait for a trigger"
    // prints: [x] "Not in Coop"

    char *text = to_text(set, field);
    int32_t stored = 0;
    bool ok = text && from_text(set, text, &stored);
    if (ok)
        printf("%s = %ld\n", text, (long)stored);
    // prints: Laser, "Start off, wait for a trigger", Not in Coop, 0x8 = -2147483606
    free(text);
    flagtext_free(set);
    return ok ? 0 : 1;
}
