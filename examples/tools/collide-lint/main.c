/* Checks the collide types in Portal 2 editoritems.txt files, which hold pairs of key and value in braces. */
#include "../common/arguments.h"
#include "../common/span.h"
#include "pairs.h"

#include <flagtext/collide.h>
#include <stdlib.h>
#include <string.h>

static const char usage[] =
    "Usage: collide-lint [FILE...]\n"
    "Checks each CollideType and CollideAgainst, and the Type of each BBox in Collisions, in Portal 2\n"
    "editoritems.txt files or in standard input. Prints FILE:LINE: KEY MASK WORDS for a good value, and\n"
    "FILE:LINE:COLUMN: error: MESSAGE for what BEE2 refuses. Warns where BEE2 would misread the file.\n"
    "-h or --help prints this, and -- ends the options.\n"
    "Exit status: 0 fine, 1 bad input found, 2 usage or I/O trouble.\n";

static block_kind kind_opened_by(const linter *lint, const token *key) {
    flagtext_span name = key_text(key);
    block_kind kind = is_word(name, "Collisions")                                ? COLLISIONS
                      : lint->inside.kind == COLLISIONS && is_word(name, "BBox") ? BBOX
                                                                                 : OTHER;
    if (kind != OTHER)
        check_key(lint, key);
    return kind;
}

static void check_blocks(linter *lint) {
    block *outer = NULL;
    size_t depth = 0;
    size_t capacity = 0;
    for (token *t = lint->list.tokens; t->kind != FILE_END;) {
        token *end = check_strings(lint, t);
        if (end->kind == OPEN) {
            outer = make_room(outer, depth, &capacity, sizeof(block));
            outer[depth++] = lint->inside;
            lint->inside = (block){.kind = end > t ? kind_opened_by(lint, end - 1) : OTHER};
        } else if (depth && end->kind == CLOSE) {
            lint->inside = outer[--depth];
        } else if (end->kind == CLOSE && outer) {
            warning_at(place_of(&lint->file, end->text.text),
                       "This \"}\" closes nothing, so a \"{\" is missing.");
        }
        t = end + (end->kind != FILE_END);
    }
    if (depth)
        warning_at((place){.file = lint->file.name}, "A \"}\" is missing, so a BBox may have gone unchecked.");
    free(outer);
}

static void lint_file(linter lint, const char *path) {
    lint.file = read_item_file(path);
    if (lint.file.text) {
        lint.list = find_tokens(lint.file.text);
        check_blocks(&lint);
    }
    free_tokens(&lint.list);
    free_item_file(&lint.file);
}

int main(int argc, char **argv) {
    int count = start_tool((tool){.name = "collide-lint", .usage = usage}, argc, argv);
    linter lint = {.editoritems = need(flagtext_new(flagtext_editoritems_def(), NULL)),
                   .bee2 = need(flagtext_new(flagtext_bee2_def(), NULL))};
    if (!count)
        lint_file(lint, NULL);
    for (int i = 0; i < count; i++)
        lint_file(lint, strcmp(argv[i], "-") == 0 ? NULL : argv[i]);
    flagtext_free(lint.editoritems);
    flagtext_free(lint.bee2);
    return finish_tool();
}
