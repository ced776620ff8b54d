/* Keeps old files working after a flag is renamed or retired, and tells their authors what to change. */
#include <flagtext/flagtext.h>
#include <stdio.h>
#include <string.h>

static const flagtext_entry features[] = {
    FLAGTEXT_AUTO("shadows"),
    FLAGTEXT_AUTO("bloom"),
    FLAGTEXT_ALIAS("glow", "bloom"),
    FLAGTEXT_IGNORED("dither"),
};

/* Every alias of this table is an old name. If only some of yours are, mark them in an array, by index. */
static void print_notices(const flagtext_set *set, const char *text) {
    flagtext_scanner words = flagtext_scan(set, text, strlen(text), 0);
    while (flagtext_next(&words)) {
        const flagtext_member *member = words.member;
        if (!member)
            continue;
        if (member->alias_of)
            printf("byte %zu: %s is now %s\n", words.word.offset, member->name, member->alias_of->name);
        else if (features[member->index].source == FLAGTEXT_NO_BITS)
            printf("byte %zu: %s no longer does anything\n", words.word.offset, member->name);
    }
}

static bool load(const flagtext_set *set, const char *text) {
    uint64_t mask;
    flagtext_error error;
    if (flagtext_parse(set, text, &mask, &error) != FLAGTEXT_OK) {
        fprintf(stderr, "%s\n", error.message);
        return false;
    }
    print_notices(set, text);
    char current[64];
    if (flagtext_format(set, mask, current, sizeof current) >= sizeof current) {
        fputs("The names are too long.\n", stderr);
        return false;
    }
    printf("saved as: %s\n", current);
    return true;
}

int main(void) {
    flagtext_def def = FLAGTEXT_DEF("feature", features, 0);
    flagtext_error error;
    flagtext_set *set = flagtext_new(&def, &error);
    if (!set) {
        fprintf(stderr, "%s\n", error.message);
        return 1;
    }

    bool ok = load(set, "shadows, glow, dither");
    // prints: byte 9: glow is now bloom
    // prints: byte 15: dither no longer does anything
    // prints: saved as: shadows bloom
    flagtext_free(set);
    return ok ? 0 : 1;
}
