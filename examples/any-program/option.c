/* Two command-line options for flags that have a default: --log replaces them, and --log-edit changes them. */
#include <flagtext/flagtext.h>
#include <stdio.h>

enum { LOG_NONE = 0, LOG_NET = 1, LOG_DISK = 2, LOG_AUDIO = 4, LOG_INPUT = 8, LOG_ALL = 15 };
FLAGTEXT_FLAGS(topics, "topic", "LOG_", LOG_NONE, LOG_NET, LOG_DISK, LOG_AUDIO, LOG_INPUT, LOG_ALL);

static unsigned char logged = LOG_NET | LOG_AUDIO; // after a mistake, it is as it was

static void option_log(const char *value) {
    flagtext_error error;
    puts(FLAGTEXT_PARSE(topics(), value, &logged, &error) ? error.message : FLAGTEXT_TEXT(topics(), logged));
}

static void option_log_edit(const char *value) {
    flagtext_error error;
    puts(FLAGTEXT_EDIT(topics(), value, &logged, &error) ? error.message : FLAGTEXT_TEXT(topics(), logged));
}

int main(void) {
    option_log_edit("+disk");       // prints: NET DISK AUDIO
    option_log_edit("-net,+input"); // prints: DISK AUDIO INPUT
    option_log_edit("all,-disk");   // prints: NET AUDIO INPUT
    option_log_edit("+dissk");      // prints: Unknown topic "dissk"! Did you mean "DISK"?
    option_log("disk");             // prints: DISK
    option_log("");                 // prints: NONE
}
