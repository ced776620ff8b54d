/* The typed macros, over random lists and tables and every integer type. */
#include "model.h"
#include "variables.h"

enum { SEEDS = 4, SETS = 120, ROUNDS = 8, TEXT = 4096 };

static random_def table;
static model_set model;
static constant_list list; /* its count is 0 for a table */

static uint64_t room_in(const variable_type *type) {
    return UINT64_MAX >> (64 - type->bits);
}

static bool is_widened_int(uint64_t value) {
    return value >= (uint64_t)INT32_MIN;
}

static uint64_t random_value(const flagtext_set *set, const variable_type *type) {
    uint64_t near_a_power = (UINT64_MAX >> (64 - (8U << below(4)) + below(2))) + below(5) - 2;
    uint64_t constant = list.count ? list.constants[below(list.count)].value : random_mask(set);
    const uint64_t kinds[] = {random_mask(set), random_bits(), near_a_power,         0 - near_a_power,
                              constant,         constant,      constant & UINT32_MAX};
    return type->cast(kinds[below(COUNT(kinds))]);
}

static void what_is_printed_loads_back(const flagtext_set *set, const variable_type *type) {
    if (table.def.flags & FLAGTEXT_DEF_NAMES_ONLY || (!list.count && model_width(&table.def)))
        return;
    uint64_t value = random_value(set, type);
    uint64_t back = type->cast(~value);
    char text[TEXT];
    flagtext_error error;
    type->print(set, value, text, sizeof text);
    bool is_32_flags = !model_is_enum(&table.def) && model_width(&table.def);
    uint64_t expected = is_32_flags && is_widened_int(value) ? type->cast(value & UINT32_MAX) : value;
    EXPECT(!type->read(LOAD, set, text, &back, &error) && back == expected,
           "the %s 0x%" PRIx64 " printed as \"%s\", and came back as 0x%" PRIx64 ": %s", type->name, value,
           text, back, error.message);
}

/* The header's rule, a bit at a time. */
static bool flags_fit(uint64_t mask, const variable_type *type) {
    unsigned top = type->bits - 1;
    unsigned last = mask >> 32 ? 63 : 31;
    if (!(mask & ~room_in(type)))
        return true;
    for (unsigned bit = top; bit <= last; bit++) {
        if (!(mask >> bit & 1))
            return false;
        for (size_t i = 0; bit > top && i < table.def.count; i++) {
            uint64_t has = model.members[i].value | (model.members[i].scope & ~model.grouped);
            if (has >> bit & 1 && !(has >> top & 1))
                return false;
        }
    }
    return true;
}

/* Each macro does as the function behind it, or finds no room; and if it fails, it changes nothing. */
static void text_is_read_whole_or_not_at_all(const flagtext_set *set, const variable_type *type) {
    typed_way way = (typed_way)below(3);
    char text[TEXT];
    random_line(&table.def, way == EDIT, text, sizeof text);
    if (way == LOAD && below(2))
        flagtext_format(set, random_mask(set), text, sizeof text);
    flagtext_edit edit = {0, UINT64_MAX};
    flagtext_options options = FLAGTEXT_OPTIONS(way == LOAD ? ANY_BITS : 0);
    flagtext_status expected = way == EDIT
                                   ? flagtext_parse_edit(set, text, strlen(text), NULL, &edit, NULL)
                                   : flagtext_parse_n(set, text, strlen(text), &options, &edit.set, NULL);
    uint64_t before = random_value(set, type);
    uint64_t value = before;
    flagtext_error error;
    flagtext_status status = type->read(way, set, text, &value, &error);
    EXPECT(status == error.status && (!status || value == before), "\"%s\" failed, and changed the %s", text,
           type->name);
    if (expected == FLAGTEXT_ERR_BAD_NUMBER && list.count) /* it may be one number of over 32 bits */
        return;
    if (expected || model_is_enum(&table.def)) {
        EXPECT(status == expected || (!expected && status == FLAGTEXT_ERR_BAD_NUMBER), "\"%s\": %s", text,
               error.message);
        return;
    }
    uint64_t top = way == EDIT ? edit.clear & (room_in(type) / 2 + 1) : 0;
    EXPECT(status == (flags_fit(edit.set | top, type) ? FLAGTEXT_OK : FLAGTEXT_ERR_BAD_NUMBER),
           "\"%s\" into a %s: %s", text, type->name, error.message);
    bool loses_sign = list.count && model_width(&table.def) && is_widened_int(before) && edit.clear >> 31;
    EXPECT(status || value == type->cast(flagtext_apply(edit, loses_sign ? before & UINT32_MAX : before)),
           "\"%s\" gave the %s 0x%" PRIx64, text, type->name, value);
}

/* The call succeeds just if a cast of the constant would equal it, as C compares the two types. */
static void a_variable_equals_its_constant(const flagtext_set *set, const variable_type *type) {
    if (!list.count || !model_is_enum(&table.def))
        return;
    size_t row = below(list.count);
    flagtext_constant_ constant = list.constants[row];
    uint64_t cast = type->cast(constant.value);
    bool equal = constant.size == 8 || type->bits == 64 ? cast == constant.value
                                                        : (uint32_t)cast == (uint32_t)constant.value;
    uint64_t value = 0;
    flagtext_status status = type->read((typed_way)below(3), set, list.spellings[row], &value, NULL);
    EXPECT(equal ? !status && value == cast : status == FLAGTEXT_ERR_BAD_NUMBER && !value,
           "0x%" PRIx64 " gave the %s 0x%" PRIx64, constant.value, type->name, value);
}

static flagtext_set *random_list_or_table(void) {
    list.count = 0;
    if (!below(3))
        return random_set(&table, 12);
    do {
        random_constants(&list, 12);
        list.count = 1 + below(list.count < 8 ? list.count : 8);
        list.flags = below(2) ? 0 : FLAGTEXT_DEF_ENUM;
    } while (!model_list(&list, &table));
    return build_list(&list);
}

static void (*const properties[])(const flagtext_set *, const variable_type *) = {
    what_is_printed_loads_back, text_is_read_whole_or_not_at_all, a_variable_equals_its_constant};

START_TEST(for_every_type) {
    seed_random((uint64_t)_i);
    for (int i = 0; i < SETS; i++) {
        flagtext_set *set = random_list_or_table();
        model_resolve(&table.def, &model);
        for (size_t round = 0; round < ROUNDS * TYPE_COUNT; round++)
            properties[_i / SEEDS](set, &variable_types[round % TYPE_COUNT]);
        flagtext_free(set);
    }
}
END_TEST

void variable_property_tests(TCase *tcase) {
    tcase_add_loop_test(tcase, for_every_type, 0, SEEDS * (int)COUNT(properties));
}
