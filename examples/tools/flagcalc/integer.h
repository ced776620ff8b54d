/* C's integers and their arithmetic. An int has 32 bits, and a long and a char are this machine's. */
#ifndef INTEGER_H
#define INTEGER_H

#include <flagtext/flagtext.h>

typedef struct c_type {
    unsigned width;
    bool is_unsigned;
} c_type;

#define C_INT ((c_type){32, false})

typedef struct integer {
    uint64_t bits; /* with the sign extended to 64 */
    c_type type;
} integer;

bool is_negative(integer value);
bool fits(integer value, c_type type);

/* As a cast, after which a char or a short is an int. */
integer convert(uint64_t bits, c_type type);

c_type common_type(c_type left, c_type right);

/* Replaces `*left` with the result of a binary operator, such as "<<". Gives why C has none, or NULL. */
const char *operate(integer *left, const char *sign, integer right);

#endif
