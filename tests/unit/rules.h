/* Promises that hold for any input, shared by the property tests and the fuzzers. A function named _fault
 * returns the promise that was broken, or NULL. */
#ifndef RULES_H
#define RULES_H

#include <flagtext/mail.h>
#include <flagtext/wide.h>

enum { PARSE_OPTIONS = 0xf0 };

bool same_edit(flagtext_edit a, flagtext_edit b);

/* The bits within the set's width. members_fault() checks this against the model. */
uint64_t field_of(const flagtext_set *set);

/* Whether the set has FLAGTEXT_DEF_ENUM, or FLAGTEXT_DEF_NAMES_ONLY. */
bool is_enum(const flagtext_set *set);
bool is_names_only(const flagtext_set *set);

/* Not empty, NUL-terminated, valid UTF-8, and with no control character or line separator. */
bool is_safe_message(const flagtext_error *error);

/* The mask prints, in every style, as text and as tags that parse back; with NAMES_ONLY, as its named bits. */
const char *round_trip_fault(const flagtext_set *set, uint64_t mask);

/* The edit prints as text that parses back; with NAMES_ONLY, as a part of it. */
const char *edit_fault(const flagtext_set *set, flagtext_edit edit);

/* The same for a wide mask, with arrays of their exact sizes. */
const char *wide_round_trip_fault(const flagtext_set *set, const uint64_t *mask, size_t lanes);

/* One table, built without and with FLAGTEXT_DEF_WIDE, parses and edits alike. */
const char *twin_fault(const flagtext_set *narrow, const flagtext_set *wide, const char *text, size_t length,
                       unsigned flags);

/* The words that a parser of any set reports are the scanner's. */
const char *scanner_fault(const flagtext_set *set, const char *text, size_t length, bool edit, unsigned flags);

/* flagtext_new() gave `set`, or NULL, for a table that the model accepts, or refuses. */
const char *verdict_fault(const flagtext_set *set, const flagtext_def *def);

/* The set that was built from `def`, narrow or wide, does as the model does: in its members and their check
 * boxes, in scanning and parsing text, and in parsing tags. */
const char *members_fault(const flagtext_set *set, const flagtext_def *def);
const char *reading_fault(const flagtext_set *set, const flagtext_def *def, const char *text, size_t length,
                          bool edit, unsigned flags);
const char *tags_fault(const flagtext_set *set, const flagtext_def *def, const char *const *tags, size_t count,
                       bool edit, unsigned flags);

/* An unknown word gets the model's suggestion, and is told about numbers just if it is one. It must be under
 * 128 bytes long, and each byte one character. */
const char *hint_fault(const flagtext_set *set, const flagtext_def *def, const char *word);

/* Each parser gives what the general loop alone does: masks, edits and wide masks from text, and masks from
 * tags. Any set and any options will do. */
const char *fast_text_fault(const flagtext_set *set, const char *text, size_t length, unsigned flags);
const char *fast_tags_fault(const flagtext_set *set, const char *const *tags, size_t count, unsigned flags);

#endif
