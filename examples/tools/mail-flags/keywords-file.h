/* Loading a dovecot-keywords file. */
#ifndef KEYWORDS_FILE_H
#define KEYWORDS_FILE_H

#include <flagtext/flagtext.h>

/* The folder's set, or NULL if the file cannot be read. Warns of each line that gives no keyword. */
flagtext_set *load_keywords(const char *path);

#endif
