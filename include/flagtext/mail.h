/* One mask for a message's flags, whichever store they come from. SPDX-License-Identifier: MIT
 *
 * The sets below all name the same bits, so translating is parsing with one and printing with another:
 *
 *     flagtext_parse(imap, "(\\Answered \\Seen)", &mask, &error);
 *     flagtext_format(mail, mask, text, sizeof text);               // text is "replied"
 *
 *     FLAGTEXT_MAIL_   mail      maildir   imap           jmap         mbox
 *     UNREAD           unread    no S      no \Seen       no $seen     no R
 *     FLAGGED          flagged   F         \Flagged       $flagged     F
 *     REPLIED          replied   R         \Answered      $answered    A
 *     PASSED           passed    P         $Forwarded     $forwarded
 *     DRAFT            draft     D         \Draft         $draft       T
 *     TRASHED          trashed   T         \Deleted                    D
 *     KEYWORD(0-25)              a-z       a Dovecot folder's keywords
 *     ignored                              \Recent                     O
 *
 * flagtext_convert() goes by names, so it is not for this. But Dovecot keeps $Forwarded as a keyword, not on
 * PASSED: to keep that flag, convert between a folder's set and the imap set.
 *
 * No store has a name for every bit, and flagtext_format() prints such a bit as a number, which a store would
 * keep as a new keyword. So print `mask & flagtext_known_bits(set)`, or use flagtext_to_tags() or
 * flagtext_imap_format(). To take a store's list and keep the bits that it lacks, use flagtext_assign(). */
#ifndef FLAGTEXT_MAIL_H
#define FLAGTEXT_MAIL_H

#include "flagtext.h"

#ifdef __cplusplus
extern "C" {
#endif

/* The values are the same in every release. A message's whole state fits 32 bits. */
#define FLAGTEXT_MAIL_UNREAD  UINT64_C(1)
#define FLAGTEXT_MAIL_FLAGGED UINT64_C(2)
#define FLAGTEXT_MAIL_REPLIED UINT64_C(4)
#define FLAGTEXT_MAIL_PASSED  UINT64_C(8)
#define FLAGTEXT_MAIL_DRAFT   UINT64_C(16)
#define FLAGTEXT_MAIL_TRASHED UINT64_C(32)

/* The bit of the keyword letter 'a' + n, for n from 0 to 25, and all of those bits. What they mean differs from
 * folder to folder: carry `mask & FLAGTEXT_MAIL_KEYWORDS` to another folder's set with flagtext_convert(), as
 * examples/mail/move.c does. */
#define FLAGTEXT_MAIL_KEYWORD(n) (UINT64_C(1) << (6 + (n)))
#define FLAGTEXT_MAIL_KEYWORDS   UINT64_C(0xffffffc0)

/* ---- The sets ---------------------------------------------------------------------------------------------
 *
 * The definitions are static; pass one to flagtext_new(). In all but the first, "seen" is an inverted flag, so
 * empty text is unread mail. To skip keywords that a set does not know, use FLAGTEXT_PARSE_SKIP_UNKNOWN. */

/* "unread flagged", as notmuch's tags: lower case only, and only white space between words. */
FLAGTEXT_API const flagtext_def *flagtext_mail_def(void);

/* "(\Seen \Flagged)": any case, and brackets split as white space does, so a FETCH's list parses as it is. */
FLAGTEXT_API const flagtext_def *flagtext_imap_def(void);

/* "$seen $flagged": any case, and only white space between words. */
FLAGTEXT_API const flagtext_def *flagtext_jmap_def(void);

/* "RO AF": the letters of the Status and X-Status headers. Parse the two as one text, since a header that is
 * parsed alone and has no R is unread. To write them, see examples/mail/mbox.c. */
FLAGTEXT_API const flagtext_def *flagtext_mbox_def(void);

/* Builds the IMAP set of one Dovecot folder from the text of its dovecot-keywords file, whose lines are like
 * `0 $Junk`. For a folder that has no such file, pass "". Free the set with flagtext_free().
 *
 * It is the imap set without $Forwarded, which Dovecot keeps as a keyword, and then each keyword on its bit, in
 * the order of the bits. It has FLAGTEXT_DEF_QUOTES, so 2024, +todo and 0xdead are names like any other.
 *
 * A damaged file costs only its damaged lines, and the call fails only for a NULL or for memory:
 *   - As in Dovecot, a line is skipped unless it is a number below 26, a space and a name. So is one that
 *     repeats a name in any case: `1 $junk` after `0 $Junk`. Of two lines with one number, the later counts.
 *     Lines may end in CRLF.
 *   - Unlike Dovecot, it reads a last line that has no end, and reads on after a line of over 1,024 bytes. And
 *     after `0 a` and `0 b`, the name a is free again.
 *   - A number stays unnamed if its name is no IMAP atom, is "-", or is over 255 bytes.
 *
 * Only Dovecot gives a new keyword its letter, by adding a line, so build the set again when the file changes.
 * Until then that keyword is an unknown word: on_unknown hears of it, for you to send on in a STORE. An edit
 * always keeps a letter that has no name. */
FLAGTEXT_API FLAGTEXT_CHECKED_ flagtext_set *flagtext_dovecot_new(const char *keywords, size_t length,
                                                                  flagtext_error *error);

/* ---- IMAP on the wire -------------------------------------------------------------------------------------
 *
 * These are for the imap set, a Dovecot folder's, or one of your own that splits at "()". What they write has
 * no quote or number, and leaves out a name that is no atom, with or without a backslash in front. They return
 * the length needed, without the NUL, and write "" if that is not less than `size`. A NULL buffer measures. */

/* Writes a flag list, `(\Seen $Junk)` or `()`, with the names of FLAGTEXT_FORMAT_EXPAND. */
FLAGTEXT_API size_t flagtext_imap_format(const flagtext_set *set, uint64_t mask, char *buffer, size_t size);

/* Writes the argument of a STORE for half of an edit: `+FLAGS (\Seen)` for the flags that it turns on or, for
 * `on` false, `-FLAGS (\Deleted)` for those that it turns off. With none, it writes "" and returns 0. */
FLAGTEXT_API size_t flagtext_imap_format_store(const flagtext_set *set, flagtext_edit edit, bool on,
                                               char *buffer, size_t size);

/* Parses the argument of a STORE (RFC 9051), such as `+FLAGS.SILENT (\Seen $Junk)`.
 *
 *   +FLAGS, -FLAGS   turn the flags listed on or off, and touch no other
 *   FLAGS            is flagtext_assign() of the list's mask
 *
 * These match in any case, with or without .SILENT. Anything else in front is FLAGTEXT_ERR_UNKNOWN_WORD, even
 * with SKIP_UNKNOWN, and on_unknown does not hear of it. The list has the words and options of
 * flagtext_parse_n(), so + and - are no signs in it, and a zero member adds nothing. Offsets count from the
 * start of `text`, and indexes from the first flag.
 *
 * This is no check of IMAP's grammar. Brackets only split words, and a missing list is an empty one, so a
 * server must first refuse `FLAGS (` or a bare `FLAGS`, and take off a modifier such as (UNCHANGEDSINCE 7). */
FLAGTEXT_API FLAGTEXT_CHECKED_ flagtext_status flagtext_imap_parse_store(const flagtext_set *set,
                                                                         const char *text, size_t length,
                                                                         const flagtext_options *options,
                                                                         flagtext_edit *edit,
                                                                         flagtext_error *error);

/* ---- Maildir file names ----------------------------------------------------------------------------------
 *
 * flagtext_maildir_mask() and flagtext_maildir_apply() know the keyword bits. flagtext_maildir_read() and
 * flagtext_maildir_edit() know the six flags alone, and ignore any other bit of an edit.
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
 *   - For flagtext the letters end at the first byte that is no letter or digit, so ":2,$S" is unread.
 *   - flagtext_maildir_edit() never renames a file whose flags did not change. */

/* Stores the six flags of a path in `*mask`, unless that is NULL. Order, repeats and other letters do not
 * matter.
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

/* The six flags, as flagtext_maildir_read() gives them, and the keyword bits. */
FLAGTEXT_API uint64_t flagtext_maildir_mask(const char *path);

/* As flagtext_maildir_edit(), with two differences. The keyword bits count, so the result is at most 35 bytes
 * longer than the path. And it always writes the sorted letters and moves the file from new to cur, even for an
 * empty edit; flagtext_matches() tells whether any flag would change. */
FLAGTEXT_API FLAGTEXT_CHECKED_ size_t flagtext_maildir_apply(const char *path, flagtext_edit edit,
                                                             char delimiter, char *buffer, size_t size);

/* The flags of a message that is stored in several files: UNREAD and TRASHED only if every file has them, and
 * any other bit if one file does. 0 for no files.
 *
 * This is not the merge for a two-way sync, since it would bring back a flag that one side has taken off. That
 * one is flagtext_apply(flagtext_diff(set, base, ours), theirs). */
FLAGTEXT_API uint64_t flagtext_maildir_merge(const uint64_t *masks, size_t count);

/* The mail set without `trashed`, and the letters of a maildir name. */
FLAGTEXT_API const flagtext_def *flagtext_notmuch_def(void);
FLAGTEXT_API const flagtext_def *flagtext_maildir_def(void);

typedef enum flagtext_maildir_place {
    FLAGTEXT_MAILDIR_OTHER,
    FLAGTEXT_MAILDIR_NEW,
    FLAGTEXT_MAILDIR_CUR,
    FLAGTEXT_MAILDIR_TMP
} flagtext_maildir_place;

typedef struct flagtext_maildir_name {
    flagtext_span folder, unique, fields, letters, tail;
    uint64_t mask;
    flagtext_maildir_place place;
    char slash, delimiter;
    bool regular;
} flagtext_maildir_name;

/* A path in parts, and back. */
FLAGTEXT_API flagtext_maildir_name flagtext_maildir_split(const char *path, const char *delimiters);
FLAGTEXT_API size_t flagtext_maildir_join(const flagtext_maildir_name *name, char *buffer, size_t size);

/* The bits that a STORE changes for good. */
FLAGTEXT_API uint64_t flagtext_imap_permanent(const flagtext_set *set, const char *list, size_t length);

typedef struct flagtext_sync_plan {
    flagtext_edit push, pull;
    uint64_t base;
} flagtext_sync_plan;

/* The three-way merge of one message. */
FLAGTEXT_API flagtext_sync_plan flagtext_sync(const flagtext_set *set, uint64_t base, uint64_t ours,
                                              uint64_t theirs, uint64_t permanent);

#ifdef __cplusplus
}
#endif

#endif
