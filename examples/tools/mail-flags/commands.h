/* What each command does with a line of input. The context is an indexer. */
#ifndef COMMANDS_H
#define COMMANDS_H

#include "../common/lines.h"

typedef struct indexer {
    flagtext_set *set;  /* for edits, queries and output */
    flagtext_set *tags; /* for the tags of a dump */
    flagtext_edit edit;
    bool has_keywords;
    char *folder; /* of the last path, if the set has keywords */
} indexer;

line_taker dump_line, read_line, match_line, edit_line;

#endif
