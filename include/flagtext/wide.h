/* Masks of up to 4,096 bits. SPDX-License-Identifier: MIT
 *
 * Add FLAGTEXT_DEF_WIDE to a definition, and its AUTO and AT rows may go up to bit 4,095. A mask is then an
 * array of 64-bit *lanes*, in which bit n is bit n % 64 of lane n / 64. An edit is an array of flagtext_edit,
 * one for each lane, so flagtext_apply() and flagtext_matches() serve it lane by lane:
 *
 *     enum { LANES = FLAGTEXT_LANES(290) };
 *     flagtext_edit edit[LANES];
 *     if (flagtext_wide_parse_edit(set, "+SOLID -SHOOTABLE", 17, NULL, edit, LANES, &error) == FLAGTEXT_OK)
 *         for (size_t i = 0; i < LANES; i++)
 *             mask[i] = flagtext_apply(edit[i], mask[i]);
 *
 * The table, the ways to write names and edits, the options, errors and hints are those of flagtext.h, except
 * that groups, INVERTED rows, ENUM and a WIDTH are refused. A number may fill all the `lanes` that you pass.
 *
 * So that no high bit is ever dropped in silence, wide and 64-bit sets do not mix:
 *   - The functions for names alone serve a wide set too: count, member_at, find, complete and the scanner.
 *   - Its members have their kind and alias_of, but 0 for value and scope. So flagtext_edit_for() is empty,
 *     and flagtext_holds() false for all but the zero member. For a check box, call flagtext_wide_holds() on
 *     each selected mask.
 *   - Every other function that takes a set, and takes or gives a 64-bit mask or edit, treats a wide set as it
 *     treats NULL: it fails with FLAGTEXT_ERR_ARGUMENT or, if it has no `error`, knows no name. So
 *     flagtext_format() prints only a number.
 *   - The functions below refuse any other set, and a count of `lanes` below flagtext_lanes() or above 64. That
 *     is FLAGTEXT_ERR_ARGUMENT. For those and for a NULL mask, flagtext_wide_format() has the text "-", and
 *     the others with no `error` write nothing, and return 0 or false. */
#ifndef FLAGTEXT_WIDE_H
#define FLAGTEXT_WIDE_H

#include "flagtext.h"

#ifdef __cplusplus
extern "C" {
#endif

/* The lanes for so many bits. */
#define FLAGTEXT_LANES(bits) (((bits) + 63) / 64)

/* The lanes that a set's masks need: at least 1 for a wide set, and 0 for any other. */
FLAGTEXT_API size_t flagtext_lanes(const flagtext_set *set);

/* As flagtext_parse_n(), flagtext_parse_tags() and flagtext_parse_edit(). On success they write all `lanes`. */
FLAGTEXT_API FLAGTEXT_CHECKED_ flagtext_status flagtext_wide_parse(const flagtext_set *set, const char *text,
                                                                   size_t length,
                                                                   const flagtext_options *options,
                                                                   uint64_t *mask, size_t lanes,
                                                                   flagtext_error *error);
FLAGTEXT_API FLAGTEXT_CHECKED_ flagtext_status flagtext_wide_parse_tags(const flagtext_set *set,
                                                                        const char *const *tags, size_t count,
                                                                        const flagtext_options *options,
                                                                        uint64_t *mask, size_t lanes,
                                                                        flagtext_error *error);
FLAGTEXT_API FLAGTEXT_CHECKED_ flagtext_status flagtext_wide_parse_edit(const flagtext_set *set,
                                                                        const char *text, size_t length,
                                                                        const flagtext_options *options,
                                                                        flagtext_edit *edit, size_t lanes,
                                                                        flagtext_error *error);

/* Writes the names of the single bits that are on, in the table's order, and never an alias, a composite or the
 * zero member. The left-over bits come last, as one 0x number. The text parses back with
 * FLAGTEXT_PARSE_ANY_BITS. The separator and the result are as for flagtext_format_with(). Text that does not
 * fit becomes "-". */
FLAGTEXT_API size_t flagtext_wide_format(const flagtext_set *set, const uint64_t *mask, size_t lanes,
                                         const char *separator, char *buffer, size_t size);

/* Gives the same names as an array, without the number. Returns the count needed, and fills what fits. */
FLAGTEXT_API size_t flagtext_wide_to_tags(const flagtext_set *set, const uint64_t *mask, size_t lanes,
                                          const char **tags, size_t capacity);

/* As flagtext_holds() and flagtext_edit_for(), for a member of `set`. Any other member is as NULL. */
FLAGTEXT_API bool flagtext_wide_holds(const flagtext_set *set, const flagtext_member *member,
                                      const uint64_t *mask, size_t lanes);
FLAGTEXT_API void flagtext_wide_edit_for(const flagtext_set *set, const flagtext_member *member, bool on,
                                         flagtext_edit *edit, size_t lanes);

#ifdef __cplusplus
}
#endif

#endif
