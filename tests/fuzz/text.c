/* Text, tags and edits. The input is a choice of set, the options, and the text. In the text, the byte 0xff and
 * the byte after it stand for a member's name, so that the fuzzer need not discover long names. */
#include "../unit/random.h"
#include "fuzz.h"

#include <flagtext/collide.h>

enum { SETS = 32, TEXT = 1 << 15, TAGS = 16 };

static const flagtext_set *pick_set(size_t index) {
    static flagtext_set *sets[SETS];
    static random_def storage;
    const flagtext_def *ready_made[] = {flagtext_collide_def(), flagtext_editoritems_def(),
                                        flagtext_mail_def()};
    if (!sets[index]) {
        seed_random(index);
        sets[index] = index < 3 ? flagtext_new(ready_made[index], NULL) : random_set(&storage, 2 * index);
    }
    return sets[index];
}

static size_t expand(fuzz_input *in, const flagtext_set *set, char *text) {
    size_t length = 0;
    while (in->size && length < TEXT - 300) {
        unsigned byte = take_byte(in);
        if (byte == 0xff)
            length += (size_t)snprintf(text + length, 256, "%s",
                                       flagtext_member_at(set, take_byte(in) % flagtext_count(set))->name);
        else
            text[length++] = (char)byte;
    }
    text[length] = '\0';
    return length;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static char text[TEXT];
    fuzz_input in = {data, size};
    const flagtext_set *set = pick_set(take_byte(&in) % SETS);
    flagtext_options options = {.flags = take_byte(&in) & 0xf0};
    size_t length = expand(&in, set, text);
    forbid(fast_text_fault(set, text, length, options.flags));

    uint64_t mask = 7;
    flagtext_error error;
    flagtext_status status = flagtext_parse_n(set, text, length, &options, &mask, &error);
    promise_message(status, &error);
    promise(!status || (mask == 7 && error.offset + error.length <= length), "an untidy failure");
    forbid(round_trip_fault(set, mask));
    promise_message(flagtext_validate(set, mask, &error), &error);
    promise_message(flagtext_convert(set, mask, pick_set(length % SETS), &(uint64_t){0}, &error), &error);

    flagtext_edit edit = {0, 0};
    status = flagtext_parse_edit(set, text, length, &options, &edit, &error);
    promise_message(status, &error);
    promise(!status || !(edit.set | edit.clear), "a failed edit changed its result");
    forbid(edit_fault(set, edit));

    const char *tags[TAGS];
    size_t count = 0;
    for (size_t at = 0; at <= length && count < TAGS; at += strlen(text + at) + 1)
        tags[count++] = text + at;
    forbid(fast_tags_fault(set, tags, count, options.flags));
    promise_message(flagtext_parse_edit_tags(set, tags, count, &options, &edit, &error), &error);
    return 0;
}
