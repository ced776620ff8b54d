/* Telling a line of C's preprocessor from a comment. Both start with "#". */
#ifndef DIRECTIVE_H
#define DIRECTIVE_H

#include <flagtext/flagtext.h>

typedef struct directive {
    enum { COMMENT, IF, ELSE, ENDIF, DEFINE } kind; /* #include and the like count as comments */
    flagtext_span name;                             /* what it defines, or what must be undefined; or empty */
    flagtext_span value;                            /* of a DEFINE */
} directive;

/* `text` is a copy of what follows the "#". It is changed, and the result points into it. `in_if` tells that an
 * #if is open. */
directive read_directive(char *text, bool in_if);

#endif
