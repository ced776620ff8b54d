/* Text, tags and edits. The input is a choice of set, the options, a way to read, and the text. */
#include "../unit/random.h"
#include "fuzz.h"

#include <flagtext/collide.h>

enum { SETS = 80, READY_MADE = 7, TABLES = 64 };

static random_def defs[SETS];

static const flagtext_set *pick_set(size_t index) {
    static const flagtext_def *(*const ready_made[READY_MADE])(void) = {
        flagtext_collide_def, flagtext_editoritems_def, flagtext_mail_def, flagtext_bee2_def,
        flagtext_imap_def,    flagtext_jmap_def,        flagtext_mbox_def};
    static flagtext_set *sets[SETS];
    if (sets[index])
        return sets[index];
    seed_random(index);
    if (index >= TABLES)
        return sets[index] = random_list_set(&defs[index], 2 * (index - TABLES) + 1);
    if (index >= READY_MADE)
        return sets[index] = random_set(&defs[index], index);
    defs[index].def = *ready_made[index]();
    return sets[index] = flagtext_new(&defs[index].def, NULL);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static char text[TEXT];
    fuzz_input in = {data, size};
    size_t choice = take_byte(&in) % SETS;
    const flagtext_set *set = pick_set(choice);
    flagtext_options options = FLAGTEXT_OPTIONS(take_options(&in));
    unsigned way = take_byte(&in);
    size_t length = take_text(&in, set, text);
    check_reading(set, &defs[choice].def, text, length, options.flags, way);
    if (way & 0x18)
        return 0; /* what follows is slow, so one input in four will do */

    flagtext_edit edit = {0, 0};
    flagtext_error error;
    promise_message(flagtext_parse_edit(set, text, length, &options, &edit, &error), &error);
    forbid(edit_fault(set, edit));
    promise_message(flagtext_parse_edit_tags(set, (const char *[]){text}, 1, &options, &edit, &error), &error);

    uint64_t mask = 7;
    options.flags &= PARSE_OPTIONS;
    promise_message(flagtext_parse_n(set, text, length, &options, &mask, &error), &error);
    forbid(round_trip_fault(set, mask));
    promise_message(flagtext_validate(set, mask, &error), &error);
    promise_message(flagtext_convert(set, mask, pick_set(length % SETS), &(uint64_t){0}, &error), &error);

    const flagtext_member *first = NULL;
    if (flagtext_complete(set, text, length, &first, 1))
        promise(first && first == flagtext_member_at(set, first->index), "a completion is no member");
    return 0;
}
