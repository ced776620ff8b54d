/* Ready-made mail tags, and the maildir file names that store them. SPDX-License-Identifier: MIT */
#ifndef FLAGTEXT_MAIL_H
#define FLAGTEXT_MAIL_H

#include "flagtext.h"

#ifdef __cplusplus
extern "C" {
#endif

/* The values are the same in every release. Beside each is its letter in a file name. */
#define FLAGTEXT_MAIL_UNREAD  UINT64_C(1)  /* no S */
#define FLAGTEXT_MAIL_FLAGGED UINT64_C(2)  /* F */
#define FLAGTEXT_MAIL_REPLIED UINT64_C(4)  /* R */
#define FLAGTEXT_MAIL_PASSED  UINT64_C(8)  /* P */
#define FLAGTEXT_MAIL_DRAFT   UINT64_C(16) /* D */
#define FLAGTEXT_MAIL_TRASHED UINT64_C(32) /* T */

/* "unread flagged": lower case only, and only white space between words. The definition is static; pass it
 * to flagtext_new(). */
FLAGTEXT_API const flagtext_def *flagtext_mail_def(void);

/* ---- Maildir file names ----------------------------------------------------------------------------------
 *
 * These functions work on strings and never touch the disk. A path is split at "/", or at "\" if it has no
 * "/". The info starts at the last ":2,", ";2," or "!2," of the file name. Its letters run to the first byte
 * that is no ASCII letter or digit, and what follows is the tail:
 *
 *     Mail/cur/1700000000.a.host:2,FSab,U=42      letters FSab, tail ,U=42
 *
 * For the usual names in cur/ and new/, notmuch reads and renames files in the same way. flagtext differs from
 * it on purpose in these cases:
 *   - notmuch maps T to no tag. To see what it sees: mask &= ~FLAGTEXT_MAIL_TRASHED;
 *   - flagtext also reads ";2," and "!2,", which stand in where a file system forbids the colon.
 *   - flagtext also edits names with unsorted or repeated letters, and keeps a tail apart from the letters.
 *   - flagtext reads an info in any folder, takes the last of two, and takes a name with none as unread.
 *   - flagtext never renames a file whose flags did not change. */

/* Stores the flags of a path in `*mask`, unless that is NULL. Order, repeats and other letters do not matter.
 *
 * Returns whether the path says anything: true if it has an info, or if its parent folder is "new". With no
 * info the mask is FLAGTEXT_MAIL_UNREAD either way. A NULL path says nothing. */
FLAGTEXT_API bool flagtext_maildir_read(const char *path, uint64_t *mask);

/* Writes the path that the file should have after an edit; bits other than the six above are ignored.
 *
 * If the flags do not change, that is the same path. Otherwise the letters are written in ASCII order without
 * repeats; unknown letters (such as Dovecot's keywords, a-z), the tail and the delimiter are kept; and a
 * parent folder "new" becomes "cur". A name with no info gets one, with `delimiter`: ':', ';' or '!', and 0
 * for ':'. The result is at most 9 bytes longer than the path.
 *
 * Returns the length needed, without the NUL, so the result fitted if that is less than `size`. A size of 0
 * or a NULL buffer only measures. A result that does not fit is written as "". A NULL path or any other
 * delimiter writes "" and returns 0. The buffer must not overlap the path. */
FLAGTEXT_API FLAGTEXT_CHECKED_ size_t flagtext_maildir_edit(const char *path, flagtext_edit edit,
                                                            char delimiter, char *buffer, size_t size);

/* The flags of a message that is stored in several files: UNREAD and TRASHED only if every file has them, and
 * any other bit if one file does. 0 for no files. */
FLAGTEXT_API uint64_t flagtext_maildir_merge(const uint64_t *masks, size_t count);

#ifdef __cplusplus
}
#endif

#endif
