/* Wide sets. The input is a choice of set, a count of lanes, the options, a way to read, and the text. */
#include "../unit/random.h"
#include "fuzz.h"

enum { SETS = 32 };

typedef struct wide_set {
    random_def table;
    flagtext_set *set;
    flagtext_set *narrow; /* the same table without WIDE, if it fits */
} wide_set;

static const wide_set *pick_set(size_t index) {
    static wide_set sets[SETS];
    wide_set *picked = &sets[index];
    for (seed_random(index); !picked->set;) {
        picked->set = random_wide_set(&picked->table, 2 + index);
        flagtext_def def = picked->table.def;
        def.flags &= ~(unsigned)FLAGTEXT_DEF_WIDE;
        picked->narrow = flagtext_new(&def, NULL);
        if (index % 4 == 0 && !picked->narrow) {
            flagtext_free(picked->set);
            picked->set = NULL;
        }
    }
    return picked;
}

/* The arrays have their exact size, and the count of lanes may be wrong. */
static void check_lanes(const flagtext_set *set, const char *text, size_t length, unsigned flags,
                        size_t lanes) {
    bool wrong = lanes < flagtext_lanes(set) || lanes > 64;
    uint64_t *mask = calloc(lanes, sizeof *mask);
    flagtext_edit *edit = calloc(lanes, sizeof *edit);
    flagtext_options options = FLAGTEXT_OPTIONS(flags);
    flagtext_error error;
    flagtext_status edited = flagtext_wide_parse_edit(set, text, length, &options, edit, lanes, &error);
    promise_message(edited, &error);
    options.flags &= PARSE_OPTIONS;
    flagtext_status parsed = flagtext_wide_parse(set, text, length, &options, mask, lanes, &error);
    promise_message(parsed, &error);
    promise(wrong == (parsed == FLAGTEXT_ERR_ARGUMENT) && (edited || !wrong), "the wrong lanes are refused");
    for (size_t i = 0; i < lanes; i++) {
        promise(!(parsed && mask[i]) && !(edited && (edit[i].set | edit[i].clear)), "an untidy failure");
        promise(!(edit[i].set & edit[i].clear), "set and clear overlap");
        mask[i] = flagtext_apply(edit[i], mask[i]);
    }
    if (!wrong)
        forbid(wide_round_trip_fault(set, mask, lanes));
    free(mask);
    free(edit);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static char text[TEXT];
    fuzz_input in = {data, size};
    const wide_set *wide = pick_set(take_byte(&in) % SETS);
    unsigned width = take_byte(&in);
    unsigned flags = take_options(&in);
    unsigned way = take_byte(&in);
    size_t length = take_text(&in, wide->set, text);
    check_reading(wide->set, &wide->table.def, text, length, flags, way);
    if (way & 0x18)
        return 0; /* what follows is slow, so one input in four will do */
    check_lanes(wide->set, text, length, flags, width < 66 ? width + 1 : flagtext_lanes(wide->set) + width % 2);
    if (wide->narrow)
        forbid(twin_fault(wide->narrow, wide->set, text, length, flags));
    return 0;
}
