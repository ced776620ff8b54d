#include "variables.h"

/* The variable has neighbours, which no call may touch. FLAGTEXT_TEXT must give what FLAGTEXT_FORMAT does. */
#define DEFINE_CALLS(name, type)                                                                               \
    static uint64_t cast_##name(uint64_t number) {                                                             \
        return (uint64_t)(type)number;                                                                         \
    }                                                                                                          \
    static flagtext_status read_##name(typed_way way, const flagtext_set *set, const char *text,               \
                                       uint64_t *value, flagtext_error *error) {                               \
        type row[3] = {(type)85, (type)*value, (type)85};                                                      \
        flagtext_status status = way == PARSE  ? FLAGTEXT_PARSE(set, text, &row[1], error)                     \
                                 : way == EDIT ? FLAGTEXT_EDIT(set, text, &row[1], error)                      \
                                               : FLAGTEXT_LOAD(set, text, &row[1], error);                     \
        EXPECT(row[0] == (type)85 && row[2] == (type)85, "\"%s\" changed a neighbour", text);                  \
        *value = (uint64_t)row[1];                                                                             \
        return status;                                                                                         \
    }                                                                                                          \
    static size_t print_##name(const flagtext_set *set, uint64_t value, char *buffer, size_t size) {           \
        size_t length = FLAGTEXT_FORMAT(set, (type)value, buffer, size);                                       \
        EXPECT(length >= size || length > 1023 || strcmp(buffer, FLAGTEXT_TEXT(set, (type)value)) == 0,        \
               "FLAGTEXT_TEXT does not give \"%s\"", buffer);                                                  \
        return length;                                                                                         \
    }
VARIABLE_TYPES(DEFINE_CALLS)

#define AS_ROW(name, type) {#type, 8 * sizeof(type), cast_##name, read_##name, print_##name},
const variable_type variable_types[] = {VARIABLE_TYPES(AS_ROW)};
