/* The words of C that an enum is written in: names, literals and integer types. */
#ifndef C_WORDS_H
#define C_WORDS_H

#include "integer.h"

bool is_name_byte(char byte);

/* The token after any spaces: a name, a number, a character in quotes, or an operator. It is empty at the NUL.
 */
flagtext_span token_at(const char *text);

bool is_token(flagtext_span token, const char *text);
bool is_c_name(flagtext_span token);

/* Each is false if the token is not one, or its value depends on the compiler. */
bool read_c_number(flagtext_span token, integer *result);
bool read_c_character(flagtext_span token, integer *result);

/* If `*text` starts with a type, such as `unsigned long` or `std::uint8_t`, moves it past that. */
bool read_c_type(const char **text, c_type *type);

#endif
