#include "item-file.h"
#include "../common/lines.h"
#include "../common/show.h"

#include <stdlib.h>
#include <string.h>

static void check_encoding(place where, flagtext_span line) {
    for (size_t at = 0; at < line.length;) {
        unsigned long code;
        size_t size = next_character(line.text + at, line.length - at, &code);
        if (size == 1 && code > 127) {
            where.column = at + 1;
            error_at(where, "BEE2 refuses a file with a byte that is not UTF-8. Save it as UTF-8.");
            return;
        }
        at += size;
    }
}

static void add_line(place where, flagtext_span line, void *context) {
    item_file *file = context;
    check_encoding(where, line);
    file->name = where.file;
    file->line_starts = make_room(file->line_starts, file->line_count, &file->line_capacity, sizeof(size_t));
    file->line_starts[file->line_count++] = file->length;
    file->text = make_room(file->text, file->length + line.length + 1, &file->text_capacity, 1);
    memcpy(file->text + file->length, line.text, line.length);
    file->length += line.length;
    file->text[file->length++] = '\n';
    file->text[file->length] = '\0';
}

item_file read_item_file(const char *path) {
    item_file file = {.name = NULL};
    read_lines(path, add_line, &file);
    return file;
}

void free_item_file(item_file *file) {
    free(file->text);
    free(file->line_starts);
}

place place_of(const item_file *file, const char *at) {
    size_t offset = (size_t)(at - file->text);
    size_t line = 0;
    for (size_t past = file->line_count; past - line > 1;) {
        size_t middle = line + (past - line) / 2;
        if (file->line_starts[middle] <= offset)
            line = middle;
        else
            past = middle;
    }
    return (place){file->name, line + 1, offset - file->line_starts[line] + 1};
}
