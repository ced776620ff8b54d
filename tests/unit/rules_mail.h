/* The promises of mail.h, in the manner of rules.h. */
#ifndef RULES_MAIL_H
#define RULES_MAIL_H

#include "rules.h"

/* A Dovecot folder's set has the system flags, and then atoms in the order of their bits. */
const char *keywords_fault(const flagtext_set *set);

/* In a set whose names are all fit for IMAP, the mask's list and the edit's two STOREs parse back. */
const char *wire_fault(const flagtext_set *set, flagtext_edit edit, uint64_t mask);

/* In any set, flagtext_imap_parse() gives what its general loop does. With numbers off, and no quote or NUL in
 * the list, that is what the words between one pair of brackets give as tags, in the set's own spelling.
 * `prefix` is the one that text may leave out, or NULL. */
const char *fetch_fault(const flagtext_set *set, const char *prefix, const char *list, size_t length,
                        unsigned flags);

/* Mask and rename do as the model does. The new name has the edited mask and the same identity, and stays as it
 * is under the same edit. */
const char *maildir_fault(const char *path, flagtext_edit edit, const char *delimiters);

/* Split does as the model does, and a regular name joins as it was. With `mask`, join does as the model does.
 */
const char *parts_fault(const char *path, const char *delimiters, uint64_t mask);
const char *join_fault(const flagtext_maildir_name *name);

#endif
