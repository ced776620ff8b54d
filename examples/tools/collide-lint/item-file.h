/* The text of an editoritems.txt file, and the places in it. */
#ifndef ITEM_FILE_H
#define ITEM_FILE_H

#include "../common/tool.h"

typedef struct item_file {
    const char *name;
    char *text; /* each line ends in LF, and a NUL follows the last; NULL if there is no line */
    size_t length, text_capacity;
    size_t *line_starts;
    size_t line_count, line_capacity;
} item_file;

/* Reads a file, or standard input for NULL, and reports each line that is not UTF-8. */
item_file read_item_file(const char *path);
void free_item_file(item_file *file);

place place_of(const item_file *file, const char *at);

#endif
