/* What the robustness tests share. */
#ifndef ROBUST_H
#define ROBUST_H

#include "../unit/rules.h"

#include <check.h>
#include <flagtext/collide.h>
#include <stdlib.h>
#include <string.h>

#define COUNT(array) (sizeof(array) / sizeof((array)[0]))

/* Calls each kind of function on the collide set, failures included, and says whether all were right. */
bool does_everything(const flagtext_set *set);

/* Between them, these call every public function on its deepest path, and need little stack of their own. They
 * return the call that gave a wrong result, or NULL. */
const char *build_deep_sets(void);
const char *use_deep_sets(void);
void free_deep_sets(void);

/* For this thread: starts counting, and makes its `nth` allocation from now on fail, or none for 0. */
void count_allocations(long nth);

/* How many this thread has tried since then. */
long allocations_tried(void);

/* The blocks that this thread has allocated since then, less those that it has freed. */
long live_blocks(void);

void abort_tests(TCase *tcase);
void first_call_tests(TCase *tcase);
void header_tests(TCase *tcase);
void allocation_tests(TCase *tcase);
void page_tests(TCase *tcase);
void stack_tests(TCase *tcase);

#endif
