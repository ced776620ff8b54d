/* Loading a set at run time, from a file of lines such as `WET = WATER | SLIME  # help`. */
#ifndef SET_FILE_H
#define SET_FILE_H

#include <flagtext/flagtext.h>

/* The file's set, or NULL after a complaint. */
flagtext_set *load_set(const char *path);

#endif
