#include "table.h"

#include <stdlib.h>
#include <string.h>

void add_row(table *loaded, flagtext_entry entry, origin from) {
    loaded->entries = make_room(loaded->entries, loaded->count, &loaded->entry_capacity, sizeof entry);
    loaded->origins = make_room(loaded->origins, loaded->count, &loaded->origin_capacity, sizeof from);
    loaded->entries[loaded->count] = entry;
    loaded->origins[loaded->count++] = from;
    if (loaded->count > MOST_ROWS) {
        error_at(from.where, "This is row 4097, and the limit is 4096.");
        loaded->given_up = true;
    }
}

void set_last_help(table *loaded, const char *help) {
    origin *last = &loaded->origins[loaded->count - 1];
    free(last->help);
    last->help = help ? copy_of((flagtext_span){help, strlen(help)}) : NULL;
    loaded->entries[loaded->count - 1].help = last->help;
}

void drop_last_row(table *loaded) {
    const origin *last = &loaded->origins[--loaded->count];
    free(last->name);
    free(last->of);
    free(last->help);
}
