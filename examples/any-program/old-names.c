/* Keeps old files working after a flag is renamed or retired, and tells their authors what to change. */
#include <flagtext/flagtext.h>
#include <stdio.h>
#include <string.h>

static const flagtext_entry rows[] = {
    FLAGTEXT_AUTO("shadows"),
    FLAGTEXT_AUTO("bloom"),
    FLAGTEXT_ALIAS("glow", "bloom"),
    FLAGTEXT_IGNORED("dither"),
};
static const flagtext_def def = FLAGTEXT_DEF("feature", rows, 0);
FLAGTEXT_STATIC(features, &def);

/* Every alias of this table is an old name. If only some of yours are, mark them in an array, by index. */
static void print_notices(const char *text) {
    flagtext_scanner words = flagtext_scan(features(), text, strlen(text), 0);
    while (flagtext_next(&words)) {
        const flagtext_member *member = words.member;
        if (member && member->alias_of)
            printf("byte %zu: %s is now %s\n", words.word.offset, member->name, member->alias_of->name);
        else if (member && rows[member->index].source == FLAGTEXT_NO_BITS)
            printf("byte %zu: %s no longer does anything\n", words.word.offset, member->name);
    }
}

int main(void) {
    const char *text = "shadows, glow, dither";
    unsigned enabled = 0;
    flagtext_error error;
    if (FLAGTEXT_PARSE(features(), text, &enabled, &error) != FLAGTEXT_OK) {
        fprintf(stderr, "%s\n", error.message);
        return 1;
    }
    print_notices(text);
    // prints: byte 9: glow is now bloom
    // prints: byte 15: dither no longer does anything
    puts(FLAGTEXT_TEXT(features(), enabled)); // prints: shadows bloom
}
