/* A tool's command line. */
#ifndef ARGUMENTS_H
#define ARGUMENTS_H

#include <stdbool.h>
#include <stddef.h>

/* "--name VALUE" or "--name=VALUE". */
typedef struct option {
    const char *name;
    char *value; /* NULL unless given */
} option;

typedef struct tool {
    const char *name, *usage;
    option *options;
    size_t option_count;
    bool (*edit_is_next)(char **operands, int count); /* so that "-h" can be an edit; may be NULL */
} tool;

/* Takes the options, moves the operands to the front of `argv`, and returns their count. An argument that is no
 * option is an operand even if it starts with "-", as edits do. Does not return if asked for help. */
int start_tool(tool self, int argc, char **argv);

/* Says what is wrong with the arguments, and exits. `argument` is the one at fault, or "". */
_Noreturn void bad_usage(const char *problem, const char *argument);

#endif
