/* Definitions. A table is refused as the model refuses it, or gives a set in which every promise holds. */
#include "../unit/model.h"
#include "fuzz.h"

enum { ENTRIES = MODEL_ROWS, STRINGS = 3 * ENTRIES + 3 };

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
    static const flagtext_source sources[] = {FLAGTEXT_GIVEN,      FLAGTEXT_GIVEN,        FLAGTEXT_NEXT_BIT,
                                              FLAGTEXT_EVERY_BIT,  FLAGTEXT_SEVERAL_BITS, FLAGTEXT_CLEARED_BIT,
                                              FLAGTEXT_BIT_NUMBER, FLAGTEXT_NO_BITS};
    unsigned shape = take_byte(in);
    flagtext_entry entry = {.source = sources[(shape & 3) | (shape >> 4 & 4)]};
    entry.value = shape & 4 ? take_byte(in) : 0;
    entry.value <<= shape & 8 ? take_byte(in) % 64 : 0;
    entry.value = (shape & 0x84) == 0x84 ? 0 - entry.value : entry.value;
    entry.name = take_string(in, (shape & 0x84) != 0x80);
    entry.of = take_string(in, shape & 16);
    entry.group = take_string(in, shape & 32);
    return entry;
}

static void check_narrow(const flagtext_set *set, const flagtext_member *member, uint64_t mask) {
    forbid(edit_fault(set, flagtext_diff(set, mask, member->value)));
    forbid(edit_fault(set, flagtext_edit_for(set, member, member->index % 2)));
    forbid(round_trip_fault(set, mask));
    flagtext_error error;
    promise_message(flagtext_validate(set, mask, &error), &error);
    uint64_t same = mask;
    promise_message(flagtext_convert(set, mask, set, &same, &error), &error);
    promise(same == mask, "converting to the same set changes the mask");
    uint64_t skipped = 0;
    promise(!flagtext_convert_some(set, mask, set, &same, &skipped, NULL) && (same | (mask & skipped)) == mask,
            "converting some to the same set loses a bit");
}

/* Toggles the member's bits in the mask. */
static void check_wide(const flagtext_set *set, const flagtext_member *member, uint64_t *mask) {
    flagtext_edit edit[64];
    flagtext_wide_edit_for(set, member, true, edit, flagtext_lanes(set));
    for (size_t lane = 0; lane < flagtext_lanes(set); lane++)
        mask[lane] ^= edit[lane].set;
    forbid(wide_round_trip_fault(set, mask, flagtext_lanes(set)));
}

static void check_set(const flagtext_set *set) {
    uint64_t mask[64] = {0};
    for (size_t i = 0; i < flagtext_count(set); i++) {
        const flagtext_member *member = flagtext_member_at(set, i);
        size_t length = strlen(member->name);
        forbid(fast_text_fault(set, member->name, length, 0));
        forbid(fast_tags_fault(set, &member->name, 1, 0));
        forbid(scanner_fault(set, member->name, length - (length > 0), false, 0));
        if (flagtext_lanes(set))
            check_wide(set, member, mask);
        else
            check_narrow(set, member, *mask ^= member->value);
    }
}

/* The model reads the definition, so this comes before its strings are freed. */
static void check_with_model(const flagtext_set *set, const flagtext_def *def) {
    static model_set model;
    static char texts[2][TEXT * 2];
    forbid(verdict_fault(set, def));
    if (!set || flagtext_lanes(set))
        return;
    model_resolve(def, &model);
    uint64_t mask = model.blank;
    for (size_t i = 0; i < def->count; i++) {
        mask = (mask & ~model.members[i].scope) | model.members[i].value;
        model_format(&model, mask, (flagtext_style)(i % 3), texts[0], sizeof texts[0]);
        flagtext_format_with(set, mask, NULL, (flagtext_style)(i % 3), texts[1], sizeof texts[1]);
        promise(strcmp(texts[0], texts[1]) == 0, "the text differs from the model's");
        size_t one_too_few = strlen(texts[0]);
        model_format_short(&model, mask, texts[0], one_too_few);
        flagtext_format_with(set, mask, NULL, (flagtext_style)(i % 3), texts[1], one_too_few);
        promise(strcmp(texts[0], texts[1]) == 0, "text that does not fit differs from the model's");
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    fuzz_input in = {data, size};
    flagtext_entry entries[ENTRIES];
    unsigned shape = take_byte(&in);
    flagtext_def def = {.entries = entries, .flags = shape & 7};
    unsigned syntax = take_byte(&in);
    def.flags |= (syntax & FLAGTEXT_DEF_QUOTES) | (syntax & 7) << 16; /* SPACES, LETTERS and WIDE */
    def.flags |= (syntax & 0x70) << 15;                               /* STRICT, LENIENT and BACKSLASH */
    def.flags |= FLAGTEXT_DEF_WIDTH(syntax & 0x80 ? take_byte(&in) % 66 : 0);
    def.flags |= (shape & 0xc0) << 16; /* ENUM and NAMES_ONLY */
    def.noun = take_string(&in, shape & 8);
    def.prefix = take_string(&in, shape & 16);
    def.separators = take_string(&in, shape & 32);
    while (in.size && def.count < ENTRIES)
        entries[def.count++] = take_entry(&in);

    flagtext_error error;
    flagtext_set *set = flagtext_new(&def, &error);
    check_with_model(set, &def);
    while (string_count)
        free(strings[--string_count]);
    promise_message(set ? FLAGTEXT_OK : FLAGTEXT_ERR_DEFINITION, &error);
    promise(error.index == 0 || error.index < def.count, "the index is no entry");
    if (set)
        check_set(set);
    flagtext_free(set);
    return 0;
}
