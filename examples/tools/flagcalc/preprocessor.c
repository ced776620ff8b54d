#include "preprocessor.h"
#include "c-words.h"
#include "directive.h"

#include <stdlib.h>
#include <string.h>

#define IF_A_COMMENT " If this line is a comment, start it with //."

static const char no_macros[] =
    "A #define is not read as a flag. Write NAME = VALUE here or, in a C program, list "
    "the macros in FLAGTEXT_FLAGS." IF_A_COMMENT;
static const char no_conditions[] =
    "Only a compiler can tell which lines this condition keeps. Take it out, with "
    "the lines that do not apply." IF_A_COMMENT;
static const char no_start[] =
    "This line ends a condition, which may hide the lines above. Take it out, with the "
    "lines that do not apply." IF_A_COMMENT;

/* The rest of a header would only repeat the complaint. */
static void refuse(preprocessor *in, place where, const char *message) {
    error_at(where, message);
    in->loaded->given_up = true;
}

static bool has_guard(const preprocessor *in, flagtext_span name) {
    for (size_t i = 0; i < in->guard_count; i++)
        if (is_token(name, in->guards[i]))
            return true;
    return false;
}

static void forget_undefined(preprocessor *in) {
    free(in->undefined);
    in->undefined = NULL;
}

static void start_branch(preprocessor *in, place where, flagtext_span undefined) {
    if (in->condition.line && in->condition_depth < in->depth)
        return;
    forget_undefined(in);
    in->condition = where;
    in->condition_depth = in->depth;
    if (undefined.length)
        in->undefined = copy_of(undefined);
}

static void end_if(preprocessor *in) {
    /* With nothing to guard, `#ifndef NAME` gives a macro its default. */
    if (in->lone_guard.line && in->lone_guard_depth == in->depth)
        refuse(in, in->lone_guard, no_macros);
    if (in->condition_depth == in->depth--) {
        in->condition.line = 0;
        forget_undefined(in);
    }
}

static void define(preprocessor *in, place where, directive line) {
    bool is_guard = in->undefined && in->condition_depth == in->depth && is_token(line.name, in->undefined) &&
                    (!line.value.length || is_token(line.value, "1"));
    bool is_itself = in->loaded->count && line.name.length == line.value.length &&
                     memcmp(line.name.text, line.value.text, line.name.length) == 0;
    if (is_guard && !has_guard(in, line.name)) { /* a second guard of one name hides its lines */
        in->guards = make_room(in->guards, in->guard_count, &in->guard_capacity, sizeof *in->guards);
        in->guards[in->guard_count++] = in->undefined;
        in->undefined = NULL;
        in->condition.line = 0;
        in->lone_guard = line.value.length ? where : (place){.line = 0};
        in->lone_guard_depth = in->depth;
    } else if (!is_guard && !is_itself) {
        refuse(in, where, no_macros);
    }
}

void take_hash_line(preprocessor *in, place where, flagtext_span text) {
    char *copy = copy_of(text);
    directive line = read_directive(copy, in->depth > 0);
    if (line.kind == DEFINE) {
        define(in, where, line);
    } else if (line.kind == IF) {
        in->depth++;
        start_branch(in, where, line.name);
    } else if (line.kind != COMMENT && !in->depth) {
        refuse(in, where, no_start);
    } else if (line.kind == ELSE) {
        start_branch(in, where, line.name);
    } else if (line.kind == ENDIF) {
        end_if(in);
    }
    free(copy);
}

bool admit_code(preprocessor *in) {
    in->lone_guard.line = 0;
    if (in->condition.line)
        refuse(in, in->condition, no_conditions);
    return !in->condition.line;
}

void free_preprocessor(preprocessor *in) {
    while (in->guard_count)
        free(in->guards[--in->guard_count]);
    free(in->guards);
    free(in->undefined);
}
