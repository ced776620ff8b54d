/* The rules for maildir names, followed a byte at a time. It shares no code with the library. */
#ifndef MODEL_MAILDIR_H
#define MODEL_MAILDIR_H

#include <flagtext/mail.h>

/* Every letter, in ASCII order. */
#define MAILDIR_LETTERS "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"

/* The delimiter of a new info, and those that NULL stands for. */
#ifdef _WIN32
#define NEW_INFO         ";2,"
#define USUAL_DELIMITERS ";:!"
#else
#define NEW_INFO         ":2,"
#define USUAL_DELIMITERS ":;!"
#endif

/* 0 for a byte that is no letter. */
uint64_t model_letter_bit(char letter);

flagtext_maildir_name model_split(const char *path, const char *delimiters);

/* These write a string. `out` has room for the name's parts, or the path, and MODEL_GROWTH bytes more. */
enum { MODEL_GROWTH = 80 };
void model_join(const flagtext_maildir_name *name, char *out);

/* Returns NULL, or for a path that must be refused, some words of the message. `delimiters` is not "". */
const char *model_rename(const char *path, flagtext_edit edit, const char *delimiters, char *out);

#endif
