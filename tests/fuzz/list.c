/* Sets in one line. The input is a prefix, a list, a word, a mask, the options, a way to read, and the text. A
 * wrong list would abort, so only those that the model accepts are built. */
#include "../unit/model.h"
#include "fuzz.h"

/* Up to a byte that no identifier has. */
static void take_identifier(fuzz_input *in, char *text, size_t size) {
    static const char bytes[] = "abcnotxABCNOTX0129__:$";
    size_t length = 0;
    for (unsigned byte; length < size - 1 && (byte = take_byte(in) % 28) && byte < sizeof bytes;)
        text[length++] = bytes[byte - 1];
    text[length] = '\0';
}

static flagtext_constant_ take_constant(fuzz_input *in) {
    unsigned shape = take_byte(in);
    bool is_long = shape & 0x40;
    uint64_t value = (uint64_t)take_byte(in) << (shape & 0x3f) & (is_long ? UINT64_MAX : UINT32_MAX);
    bool negative = shape & 0x80 && !(value >> (is_long ? 63 : 31));
    return (flagtext_constant_){negative ? ~value : value, is_long ? 8 : 4, negative};
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static constant_list list;
    static random_def table;
    static char prefix[16];
    static char text[TEXT];
    fuzz_input in = {data, size};
    unsigned shape = take_byte(&in);
    prefix[0] = 'P';
    take_identifier(&in, prefix + 1, sizeof prefix - 1);
    list = (constant_list){shape & 1 ? prefix : "", shape & 2 ? FLAGTEXT_DEF_ENUM : 0,
                           .count = 1 + (shape >> 2) % 12};
    for (size_t i = 0; i < list.count; i++) {
        char *spelling = list.spellings[i];
        append(spelling, RANDOM_NAME, take_byte(&in) & 1 ? "" : prefix);
        take_identifier(&in, spelling + strlen(spelling), RANDOM_NAME - strlen(spelling));
        list.constants[i] = take_constant(&in);
    }
    if (!model_list(&list, &table))
        return 0;

    flagtext_set *set = build_list(&list);
    forbid(members_fault(set, &table.def));
    char word[40];
    take_identifier(&in, word, sizeof word);
    forbid(hint_fault(set, &table.def, word));
    forbid(round_trip_fault(set, take_mask(&in)));
    unsigned options = take_options(&in);
    unsigned way = take_byte(&in);
    size_t length = take_text(&in, set, text);
    check_reading(set, &table.def, text, length, options, way);
    flagtext_free(set);
    return 0;
}
