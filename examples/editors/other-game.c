/* Moves a face's flags to another game, where the same names have other bits. It converts what it can, and
 * lists what it could not. */
#include <flagtext/flagtext.h>
#include <stdio.h>

static const flagtext_entry old_flags[] = {
    FLAGTEXT_VALUE("SLICK", 0x2),
    FLAGTEXT_VALUE("SKY", 0x4),
    FLAGTEXT_VALUE("LADDER", 0x8),
    FLAGTEXT_VALUE("NOBOUNCE", 0x80000),
};

static const flagtext_entry new_flags[] = {
    FLAGTEXT_VALUE("SKY", 0x1), FLAGTEXT_VALUE("ICE", 0x10),
    FLAGTEXT_ALIAS("SLICK", "ICE"),    // an alias pairs up a flag that has two names
    FLAGTEXT_VALUE("NOJUMP", 0x80000), // copying the number would make NOBOUNCE into this
};

static flagtext_set *build(flagtext_def def) {
    flagtext_error error;
    flagtext_set *set = flagtext_new(&def, &error);
    if (!set)
        fprintf(stderr, "%s\n", error.message);
    return set;
}

static void show(const char *title, const flagtext_set *set, uint64_t mask) {
    char text[128];
    if (flagtext_format(set, mask, text, sizeof text) < sizeof text)
        printf("%s: %s\n", title, text);
    else
        printf("%s: 0x%llx\n", title, (unsigned long long)mask);
}

static bool import(const flagtext_set *from, uint64_t mask, const flagtext_set *to) {
    uint64_t converted, skipped;
    flagtext_error error;
    if (flagtext_convert_some(from, mask, to, &converted, &skipped, &error) != FLAGTEXT_OK) {
        fprintf(stderr, "%s\n", error.message);
        return false;
    }
    show("converted", to, converted);
    if (skipped)
        show("not converted", from, mask & skipped); // these are the old game's bits
    return true;
}

int main(void) {
    flagtext_set *from = build((flagtext_def)FLAGTEXT_DEF("surface flag", old_flags, FLAGTEXT_DEF_WIDTH(32)));
    flagtext_set *to = build((flagtext_def)FLAGTEXT_DEF("surface flag", new_flags, FLAGTEXT_DEF_WIDTH(32)));

    bool ok = from && to && import(from, 0x6, to);
    // prints: converted: SKY ICE
    ok = ok && import(from, 0x8010a, to);
    // prints: converted: ICE
    // prints: not converted: LADDER NOBOUNCE 0x100
    flagtext_free(from);
    flagtext_free(to);
    return ok ? 0 : 1;
}
