#include "arguments.h"
#include "show.h"
#include "tool.h"

#include <stdlib.h>
#include <string.h>

static const char *tool_usage;

_Noreturn void bad_usage(const char *problem, const char *argument) {
    fprintf(stderr, "%s: %s", tool_name, problem);
    show(stderr, argument);
    fprintf(stderr, "\n%s", tool_usage);
    exit(TROUBLE);
}

/* If `*argument` is the option, takes its value and returns the number of arguments used. */
static int take_option(option *wanted, char **argument) {
    size_t length = strlen(wanted->name);
    if (strcspn(*argument, "=") != length || strncmp(*argument, wanted->name, length) != 0)
        return 0;
    if (wanted->value)
        bad_usage("this option is given twice: ", wanted->name);
    char *equals = strchr(*argument, '=');
    wanted->value = equals ? equals + 1 : argument[1];
    if (!wanted->value)
        bad_usage("this option needs a value: ", wanted->name);
    return equals ? 1 : 2;
}

int start_tool(tool self, int argc, char **argv) {
    tool_name = self.name;
    tool_usage = self.usage;
    setvbuf(stderr, NULL, _IOLBF, BUFSIZ);
    int count = 0;
    int at = 1;
    while (at < argc && strcmp(argv[at], "--") != 0) {
        bool is_edit = self.edit_is_next && self.edit_is_next(argv, count);
        if (strcmp(argv[at], "--help") == 0 || (strcmp(argv[at], "-h") == 0 && !is_edit)) {
            fputs(tool_usage, stdout);
            exit(finish_tool());
        }
        int used = 0;
        for (size_t i = 0; !used && i < self.option_count; i++)
            used = take_option(&self.options[i], argv + at);
        if (!used)
            argv[count++] = argv[at++];
        at += used;
    }
    while (++at < argc)
        argv[count++] = argv[at];
    return count;
}
