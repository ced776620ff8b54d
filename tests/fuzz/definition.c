/* Definitions. A table is refused with a safe message, or gives a set in which every promise holds. */
#include "fuzz.h"

enum { ENTRIES = 64, STRINGS = 3 * ENTRIES + 3 };

static char *strings[STRINGS];
static size_t string_count;

/* A string that ends at the input's next NUL, in a block of its exact size; or NULL if not `wanted`. */
static const char *take_string(fuzz_input *in, bool wanted) {
    if (!wanted)
        return NULL;
    char *text = strings[string_count++] = malloc(in->size + 1);
    size_t length = 0;
    while ((text[length++] = (char)take_byte(in)) != '\0')
        continue;
    return strings[string_count - 1] = realloc(text, length);
}

static flagtext_entry take_entry(fuzz_input *in) {
    static const flagtext_source sources[] = {FLAGTEXT_GIVEN, FLAGTEXT_GIVEN, FLAGTEXT_NEXT_BIT,
                                              FLAGTEXT_EVERY_BIT};
    unsigned shape = take_byte(in);
    flagtext_entry entry = {.source = sources[shape & 3]};
    entry.value = shape & 4 ? take_byte(in) : 0;
    entry.value <<= shape & 8 ? take_byte(in) % 64 : 0;
    entry.name = take_string(in, true);
    entry.of = take_string(in, shape & 16);
    entry.group = take_string(in, shape & 32);
    return entry;
}

static void check_set(const flagtext_set *set) {
    uint64_t mask = 0;
    for (size_t i = 0; i < flagtext_count(set); i++) {
        const flagtext_member *member = flagtext_member_at(set, i);
        size_t length = strlen(member->name);
        promise(flagtext_find(set, member->name, length, NULL) == member, "a name does not find its member");
        promise(flagtext_holds(member, member->value), "a value does not hold its member");
        forbid(fast_text_fault(set, member->name, length, 0));
        forbid(fast_tags_fault(set, &member->name, 1, 0));
        forbid(edit_fault(set, flagtext_diff(set, mask, member->value)));
        forbid(edit_fault(set, flagtext_edit_for(set, member, i % 2)));
        mask ^= member->value;
        forbid(round_trip_fault(set, mask));
        flagtext_error error;
        promise_message(flagtext_validate(set, mask, &error), &error);
        promise_message(flagtext_parse_n(set, member->name, length - 1, NULL, &(uint64_t){0}, &error), &error);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    fuzz_input in = {data, size};
    flagtext_entry entries[ENTRIES];
    unsigned shape = take_byte(&in);
    flagtext_def def = {.entries = entries, .flags = shape & 7};
    def.noun = take_string(&in, shape & 8);
    def.prefix = take_string(&in, shape & 16);
    def.separators = take_string(&in, shape & 32);
    while (in.size && def.count < ENTRIES)
        entries[def.count++] = take_entry(&in);

    flagtext_error error;
    flagtext_set *set = flagtext_new(&def, &error);
    while (string_count)
        free(strings[--string_count]);
    promise_message(set ? FLAGTEXT_OK : FLAGTEXT_ERR_DEFINITION, &error);
    promise(error.index == 0 || error.index < def.count, "the index is no entry");
    if (set)
        check_set(set);
    flagtext_free(set);
    return 0;
}
