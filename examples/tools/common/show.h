/* Printing text that came from outside, so that it cannot steer the terminal. */
#ifndef SHOW_H
#define SHOW_H

#include <stdbool.h>
#include <stdio.h>

/* The size and code of the UTF-8 character at `text`. A byte that starts none stands for itself. */
size_t next_character(const char *text, size_t length, unsigned long *code);

bool has_control(const char *text);

/* Prints text with each control as \xNN or \uNNNN, and returns the number of characters printed. */
size_t show_n(FILE *out, const char *text, size_t length);
void show(FILE *out, const char *text);

#endif
