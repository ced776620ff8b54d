/* Promises that hold for any input, shared by the property tests and the fuzzers. A function named _fault
 * returns the promise that was broken, or NULL. */
#ifndef RULES_H
#define RULES_H

#include <flagtext/mail.h>

/* Not empty, NUL-terminated, valid UTF-8, and with no control character or line separator. */
bool is_safe_message(const flagtext_error *error);

/* The mask prints, in every style, as text and as tags that parse back. */
const char *round_trip_fault(const flagtext_set *set, uint64_t mask);

/* The edit prints as text that parses back. */
const char *edit_fault(const flagtext_set *set, flagtext_edit edit);

/* Each parser gives what the general loop alone does: masks, edits and wide masks from text, and masks from
 * tags. Any set and any options will do. */
const char *fast_text_fault(const flagtext_set *set, const char *text, size_t length, unsigned flags);
const char *fast_tags_fault(const flagtext_set *set, const char *const *tags, size_t count, unsigned flags);

/* The new name reads as the edited mask, and keeps all that is no flag. */
const char *maildir_fault(const char *path, flagtext_edit edit, char delimiter);

#endif
