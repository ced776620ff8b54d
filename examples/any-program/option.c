/* A command-line option with a default: --log=disk replaces it, and --log=+disk edits it. */
#include <flagtext/flagtext.h>
#include <stdio.h>
#include <string.h>

enum { LOG_NONE = 0, LOG_NET = 1, LOG_DISK = 2, LOG_AUDIO = 4, LOG_INPUT = 8, LOG_ALL = 15 };
FLAGTEXT_FLAGS(topics, "topic", "LOG_", LOG_NONE, LOG_NET, LOG_DISK, LOG_AUDIO, LOG_INPUT, LOG_ALL);

/* Call it for each --log in turn. After a mistake, `*mask` is as it was. */
static bool read_option(const char *value, uint64_t *mask, flagtext_error *error) {
    flagtext_options options = FLAGTEXT_OPTIONS(FLAGTEXT_EDIT_REPLACE);
    flagtext_edit edit;
    if (flagtext_parse_edit(topics(), value, strlen(value), &options, &edit, error) != FLAGTEXT_OK)
        return false;
    *mask = flagtext_apply(edit, *mask);
    return true;
}

static void show(const char *value) {
    uint64_t mask = LOG_NET | LOG_AUDIO; // the default
    flagtext_error error;
    puts(read_option(value, &mask, &error) ? FLAGTEXT_TEXT(topics(), mask) : error.message);
}

int main(void) {
    show("disk");       // prints: DISK
    show("+disk");      // prints: NET DISK AUDIO
    show("-net,input"); // prints: AUDIO INPUT
    show("all,-disk");  // prints: NET AUDIO INPUT
    show("");           // prints: NONE
    show("+dissk");     // prints: Unknown topic "dissk"! Did you mean "DISK"?
}
