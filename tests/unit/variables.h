/* The typed macros on a variable of each integer type, behind one signature. */
#ifndef VARIABLES_H
#define VARIABLES_H

#include "support.h"

typedef enum typed_way { PARSE, EDIT, LOAD } typed_way;

/* A value is what the variable has, widened with its sign. */
typedef struct variable_type {
    const char *name;
    unsigned bits;
    uint64_t (*cast)(uint64_t number);
    flagtext_status (*read)(typed_way way, const flagtext_set *set, const char *text, uint64_t *value,
                            flagtext_error *error);
    size_t (*print)(const flagtext_set *set, uint64_t value, char *buffer, size_t size);
} variable_type;

/* clang-format off */
#define VARIABLE_TYPES(X) \
    X(CHAR, char) X(SCHAR, signed char) X(UCHAR, unsigned char) X(SHORT, short) X(USHORT, unsigned short) \
    X(INT, int) X(UINT, unsigned) X(LONG, long) X(ULONG, unsigned long) X(LLONG, long long) \
    X(ULLONG, unsigned long long) X(SIGNED_ENUM, enum signed_enum) X(PLAIN_ENUM, enum plain_enum)
#define AS_INDEX(name, type) AS_##name,
/* clang-format on */

enum signed_enum { SIGNED_LOW = -1 };
enum plain_enum { PLAIN_LOW };
enum { VARIABLE_TYPES(AS_INDEX) TYPE_COUNT };

extern const variable_type variable_types[TYPE_COUNT];

#endif
