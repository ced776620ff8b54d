/* The spawnflags of an FGD file, from rows read at run time. The labels stay as they are, and each row's
 * default and help stay in the program's own array, where a member's index finds them. */
#include <flagtext/flagtext.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* What an FGD reader makes of a line such as `256 : "Not on Easy" : 0 : "Help"`. No string is NULL. */
typedef struct fgd_row {
    uint32_t value;
    bool is_default;
    const char *label;
    const char *help;
} fgd_row;

typedef struct made_name {
    char text[256];
} made_name;

static size_t printable_length(const char *label) {
    size_t length = 0;
    while (length < 255 && (unsigned char)label[length] >= ' ' && label[length] != 0x7f)
        length++;
    return length;
}

/* A set refuses a name that is repeated, empty, "-" or over 255 bytes, or that has a control byte, such as a
 * tab. */
static bool needs_new_name(const fgd_row *rows, size_t index) {
    const char *label = rows[index].label;
    for (size_t i = 0; i < index; i++)
        if (strcmp(rows[i].label, label) == 0)
            return true;
    return !label[0] || strcmp(label, "-") == 0 || printable_length(label) < strlen(label);
}

/* Gives each row one entry, so that the indexes agree. Returns NULL after a complaint. */
static flagtext_set *load(const fgd_row *rows, size_t count) {
    flagtext_entry *entries = calloc(count + 1, sizeof *entries); // + 1, since calloc(0) may give NULL
    made_name *names = calloc(count + 1, sizeof *names);
    flagtext_set *set = NULL;
    if (!entries || !names) {
        fputs("Out of memory.\n", stderr);
        goto done;
    }

    for (size_t i = 0; i < count; i++) {
        entries[i].name = rows[i].label;
        entries[i].value = rows[i].value;
        // A row of value 0 is only a caption. If it were the zero member, a tick would clear every flag.
        if (rows[i].value == 0)
            entries[i].source = FLAGTEXT_NO_BITS;
        if (needs_new_name(rows, i)) { // the row's number tells it apart
            size_t kept = printable_length(rows[i].label);
            snprintf(names[i].text, sizeof names[i].text, "%.*s(row %zu)", kept < 200 ? (int)kept : 200,
                     rows[i].label, i + 1);
            entries[i].name = names[i].text;
        }
    }
    flagtext_def def = {"spawnflag", entries, count, FLAGTEXT_DEF_LABELS, NULL, NULL};
    flagtext_error error;
    set = flagtext_new(&def, &error);
    if (!set)
        fprintf(stderr, "Row %zu: %s\n", error.index + 1, error.message);
done:
    free(entries); // the set has its own copy
    free(names);
    return set;
}

static void draw(const flagtext_set *set, const fgd_row *rows, uint64_t mask) {
    for (size_t i = 0; i < flagtext_count(set); i++) {
        const flagtext_member *box = flagtext_member_at(set, i);
        const char *mark = !box->scope ? "---" : flagtext_holds(box, mask) ? "[x]" : "[ ]";
        const char *help = rows[box->index].help;
        printf("%s %s%s%s\n", mark, box->name, *help ? ": " : "", help);
    }
}

static bool print_edited(const flagtext_set *set, uint64_t mask, const char *change) {
    flagtext_edit edit;
    flagtext_error error;
    if (flagtext_parse_edit(set, change, strlen(change), NULL, &edit, &error) != FLAGTEXT_OK) {
        fprintf(stderr, "%s\n", error.message);
        return false;
    }
    mask = flagtext_apply(edit, mask);
    size_t size = flagtext_format(set, mask, NULL, 0) + 1; // labels can be long, so measure first
    char *text = malloc(size);
    if (!text) {
        fputs("Out of memory.\n", stderr);
        return false;
    }
    flagtext_format(set, mask, text, size);
    printf("%llu = %s\n", (unsigned long long)mask, text);
    free(text);
    return true;
}

int main(void) {
    const fgd_row rows[] = {
        {0, false, "Spike", "what it fires unless Laser is on"},
        {2, true, "Laser", "fires a beam"},
        {4, false, "Unused", ""},
        {8, false, "Unused", ""},
        {16, false, "", ""},
        {32, false, "Start off, wait for a trigger", ""},
        {256, true, "Not on Easy", ""},
    };
    size_t count = sizeof rows / sizeof rows[0];
    flagtext_set *set = load(rows, count);
    if (!set)
        return 1;

    uint64_t mask = 0;
    for (size_t i = 0; i < count; i++)
        if (rows[i].is_default)
            mask |= rows[i].value;
    draw(set, rows, mask);
    // prints: --- Spike: what it fires unless Laser is on
    // prints: [x] Laser: fires a beam
    // prints: [ ] Unused
    // prints: [ ] Unused(row 4)
    // prints: [ ] (row 5)
    // prints: [ ] Start off, wait for a trigger
    // prints: [x] Not on Easy

    bool ok = print_edited(set, mask, "+Spike, -Laser, +Unused(row 4), +\"Start off, wait for a trigger\"");
    // prints: 296 = Unused(row 4), "Start off, wait for a trigger", Not on Easy
    flagtext_free(set);
    return ok ? 0 : 1;
}
