/* One mask for a message's flags, whichever store they come from. SPDX-License-Identifier: MIT
 *
 *     flagtext_edit mark_read = {.clear = FLAGTEXT_MAIL_UNREAD};
 *     if (flagtext_maildir_rename("Mail/new/17.host:2,R", mark_read, NULL, path, sizeof path, &error))
 *         puts(error.message);
 *     else
 *         puts(path);     // Mail/cur/17.host:2,RS
 *
 * The guide is examples/mail/README.md in flagtext's source. Nothing here touches the disk or the network.
 *
 * A buffer must not overlap the input. A function that returns a size_t gives the length needed, without the
 * NUL, and writes "" if that is not less than `size`; a NULL buffer only measures. */
#ifndef FLAGTEXT_MAIL_H
#define FLAGTEXT_MAIL_H

#include "flagtext.h"

#ifdef __cplusplus
extern "C" {
#endif

/* The values are the same in every release. These and the keywords fit 32 bits. */
#define FLAGTEXT_MAIL_UNREAD  UINT64_C(1)
#define FLAGTEXT_MAIL_FLAGGED UINT64_C(2)
#define FLAGTEXT_MAIL_REPLIED UINT64_C(4)
#define FLAGTEXT_MAIL_PASSED  UINT64_C(8)
#define FLAGTEXT_MAIL_DRAFT   UINT64_C(16)
#define FLAGTEXT_MAIL_TRASHED UINT64_C(32)
#define FLAGTEXT_MAIL_FLAGS   UINT64_C(0x3f) /* all six */

/* The bit of the keyword letter 'a' + n, for n from 0 to 25, and all of those bits. What they mean differs from
 * folder to folder: carry them to another folder's set with flagtext_convert(). */
#define FLAGTEXT_MAIL_KEYWORD(n) (UINT64_C(1) << (6 + (n)))
#define FLAGTEXT_MAIL_KEYWORDS   UINT64_C(0xffffffc0)

/* ---- The sets ---------------------------------------------------------------------------------------------
 *
 * Pass a definition to FLAGTEXT_STATIC or flagtext_new(). All name the same bits, so to translate, parse with
 * one set and print with another; flagtext_convert() goes by names, and is not for that. In all but the first
 * two, "seen" is a cleared bit, so empty text is unread mail.
 *
 * All but the mail and maildir sets have FLAGTEXT_DEF_NAMES_ONLY: they print no bit that they cannot name. */

/* "unread flagged replied passed draft trashed": lower case only, and only white space between words. */
FLAGTEXT_API const flagtext_def *flagtext_mail_def(void);

/* The same without `trashed`, as notmuch has no tag for T. So flagtext_assign() with it leaves T alone. */
FLAGTEXT_API const flagtext_def *flagtext_notmuch_def(void);

/* "FJSab", and edits such as "+FJ-S": every letter of a maildir name, in ASCII order. The other 20 capitals
 * have bits 32 to 51, and the digits 52 to 61; 0 has its bit but no name. */
FLAGTEXT_API const flagtext_def *flagtext_maildir_def(void);

/* "\Seen \Flagged": any case, and brackets split as white space does. Read what a server sends with
 * flagtext_imap_parse(). */
FLAGTEXT_API const flagtext_def *flagtext_imap_def(void);

/* "$seen $flagged": any case, and only white space between words. It has no name for TRASHED: JMAP hides such
 * a message altogether. */
FLAGTEXT_API const flagtext_def *flagtext_jmap_def(void);

/* "RO AF": the letters of the Status and X-Status headers, and mutt's r for A. Parse the two headers as one
 * text: alone, the one without R would be unread. */
FLAGTEXT_API const flagtext_def *flagtext_mbox_def(void);

/* Builds the IMAP set of one Dovecot folder from the text of its dovecot-keywords file, whose lines are like
 * `0 $Junk`, or from "" if it has none. Free it with flagtext_free(). It fails only for a NULL or for memory.
 *
 * It is the imap set without $Forwarded, and then the keywords in the order of their bits, with
 * FLAGTEXT_DEF_QUOTES so that 2024 and +todo are names. Dovecot keeps $Forwarded as a keyword:
 * flagtext_convert_some() carries that to PASSED in the imap set and back, and skips the other keywords.
 *
 * Only Dovecot gives a new keyword its letter, so build the set again when the file changes. Until then that
 * keyword is an unknown word: on_unknown gets it, for you to send on in a STORE. An edit always keeps a letter
 * that has no name.
 *
 * A damaged file costs only its damaged lines:
 *   - As in Dovecot, a line is skipped unless it is a number below 26, a space and a name. So is one that
 *     repeats a name in any case. Of two lines with one number, the later counts. Lines may end in CRLF.
 *   - Unlike Dovecot, it reads a last line that has no end, and reads on after a line of over 1,024 bytes. And
 *     after `0 a` and `0 b`, the name a is free again.
 *   - A number stays unnamed if its name is not an IMAP atom, is "-", or is over 255 bytes. */
FLAGTEXT_API FLAGTEXT_CHECKED_ flagtext_set *flagtext_dovecot_new(const char *keywords, size_t length,
                                                                  flagtext_error *error);

/* ---- Maildir names ----------------------------------------------------------------------------------------
 *
 *     Mail/Lists/  new  /  1700000000.a.host  ,U=42,S=1200  :  2,  FSab  ,X=1
 *     folder       place   unique             fields        |      |     tail
 *                       slash                       delimiter      letters
 *
 * The *info* is the last delimiter and "2," of the file name, and the ASCII letters and digits after them.
 * `delimiters` are the characters that may start it. NULL is ":;!", since some file systems forbid the colon.
 * Windows does, so under _WIN32 it is ";:!".
 *
 * A folder named "." does not count: the place of "Mail/cur/./17:2,S" is cur.
 *
 * The file name starts after the last '/', or after the last backslashes that follow a folder named new, cur or
 * tmp, whichever is later. Any other backslash is part of the name, as in `17.fe80\0721`; but under _WIN32,
 * every one is a slash. */

/* Every letter of a path, on the bits of flagtext_maildir_def(). With no info, or for NULL, it is UNREAD. */
FLAGTEXT_API uint64_t flagtext_maildir_mask(const char *path);

/* Whether a name with this mask has the letter, such as 'S' once it is seen. False for any other character. */
FLAGTEXT_API bool flagtext_maildir_has(uint64_t mask, char letter);

/* Writes the path that a message's file should have after an edit. It always fits in strlen(path) +
 * FLAGTEXT_MAILDIR_ROOM bytes.
 *
 * As in notmuch, the file gets an info and goes from "new" to "cur", unless it is in "new", has no info, and no
 * flag changes. A new info has the first of `delimiters`. The letters are sorted if a flag changes, and all
 * other bytes stay.
 *
 * FLAGTEXT_ERR_NOT_MAILDIR, with the cause in the message, is for a file to leave alone:
 *   - Its name is empty or starts with a dot.
 *   - It is outside "new" and "cur". But a name with an info may come with no folder, as `17:2,S` or
 *     `./17:2,S`, and is then renamed where it is.
 *   - It has no info, but one of another version, as in `17:1,x`.
 *   - It has no info, but ends in "2," and letters after what may stand for a colon. That is ASCII punctuation
 *     other than ',' and '=', as in `17_2,RS`; or `%3A`; or a byte that is not ASCII, as of U+F03A.
 *   - Its letters may be no flags. Each must be above the one before it, unless both are among D, F, P, R, S
 *     and T. So `:2,SF` and `:2,SFa` are flags, and `:2,README`, `:2,Draft` and `:2,SJ` are not.
 *   - Its tail has a capital before its first comma, as in `:2,$S`.
 *
 * FLAGTEXT_ERR_ARGUMENT is for a NULL path or buffer, too small a buffer, or "" as `delimiters`. Any failure
 * writes "". */
#define FLAGTEXT_MAILDIR_ROOM 66
FLAGTEXT_API FLAGTEXT_CHECKED_ flagtext_status flagtext_maildir_rename(const char *path, flagtext_edit edit,
                                                                       const char *delimiters, char *buffer,
                                                                       size_t size, flagtext_error *error);

/* The flags of a message that is stored in several files: UNREAD and TRASHED only if every file has them, and
 * any other bit if one file does. No files give UNREAD. A running merge starts from the first file's mask. For
 * two stores that each change flags, use flagtext_sync(). */
FLAGTEXT_API uint64_t flagtext_maildir_merge(const uint64_t *masks, size_t count);

/* ---- Maildir names in parts: to identify, move or deliver a message -------------------------------------- */

typedef enum flagtext_maildir_place {
    FLAGTEXT_MAILDIR_OTHER, /* the parent folder is none of the three, or there is none */
    FLAGTEXT_MAILDIR_NEW,
    FLAGTEXT_MAILDIR_CUR,
    FLAGTEXT_MAILDIR_TMP
} flagtext_maildir_place;

/* For a new name, start from the split of NULL, which is unread: a mask of 0 is a message that was seen. */
typedef struct flagtext_maildir_name {
    flagtext_span folder;  /* all before the place; for OTHER, all before the file name */
    flagtext_span unique;  /* the file name up to its first comma or its info: the message's identity */
    flagtext_span fields;  /* from there to the info; empty it when the message moves to another folder */
    flagtext_span letters; /* as they were written; join reads `mask` instead */
    flagtext_span tail;
    uint64_t mask; /* as from flagtext_maildir_mask() */
    flagtext_maildir_place place;
    char slash;     /* the one before the file name, or '/' */
    char delimiter; /* 0 if there is no info */
    bool regular;   /* no tail, and the letters in ASCII order with no repeat */
} flagtext_maildir_name;

/* Splits a path into spans that point into it. It cannot fail, and NULL is an empty path. */
FLAGTEXT_API flagtext_maildir_name flagtext_maildir_split(const char *path, const char *delimiters);

/* Writes the parts as a path, with the mask's letters in ASCII order. One slash follows the place, so
 * "cur/./17" becomes "cur/17". With no delimiter and no letter, it writes no info.
 *
 * Otherwise a delimiter of 0 is ':', or under _WIN32 ';'. A slash of 0 is '/', an unknown place is OTHER, and
 * an empty span may be NULL. A folder that ends in neither kind of slash gets one, unless it is empty. A NULL
 * name gives "". */
FLAGTEXT_API size_t flagtext_maildir_join(const flagtext_maildir_name *name, char *buffer, size_t size);

/* ---- IMAP on the wire -------------------------------------------------------------------------------------
 *
 * These take any set, and split text at white space and brackets alone, whatever its own rules. They write no
 * quote or number, and leave out a name that is not an IMAP atom, with or without a backslash in front.
 *
 * A server answers in the spelling that it saw first, so they read `$junk` as your `$Junk`, even in a set that
 * heeds case. If several rows match, an exact match wins, and then the earliest. So it is in
 * flagtext_imap_permanent() too. */

/* Writes a flag list, `(\Seen $Junk)` or `()`, with the names of FLAGTEXT_FORMAT_EXPAND. For a NULL or wide set
 * it writes "". */
FLAGTEXT_API size_t flagtext_imap_format(const flagtext_set *set, uint64_t mask, char *buffer, size_t size);

/* Reads the flag list of a FETCH, such as `(\Seen $NotJunk Bills)`, with the options of flagtext_parse_n(). A
 * word that the set lacks goes to on_unknown, and is skipped unless it has a quote. That, and a list that is
 * not in just one pair of brackets, as when it was cut off, is FLAGTEXT_ERR_UNKNOWN_WORD. */
FLAGTEXT_API FLAGTEXT_CHECKED_ flagtext_status flagtext_imap_parse(const flagtext_set *set, const char *list,
                                                                   size_t length,
                                                                   const flagtext_options *options,
                                                                   uint64_t *mask, flagtext_error *error);

/* Writes half of an edit as the argument of a STORE: `+FLAGS (\Seen)` or, for `on` false, `-FLAGS (\Deleted)`.
 * If that half has no name, it writes "" and returns 0. Send both halves.
 *
 * A server knows no aliases or groups. So -FLAGS has each alias after its name, and every other choice of a
 * group that the edit touches. A composite is listed only if it has a bit that no flag or group has: in +FLAGS
 * if the edit turns all of it on, and in -FLAGS if the edit turns such a bit off. */
FLAGTEXT_API size_t flagtext_imap_format_store(const flagtext_set *set, flagtext_edit edit, bool on,
                                               char *buffer, size_t size);

/* Parses the argument of a STORE (RFC 9051), such as `+FLAGS.SILENT (\Seen $Junk)`, in any case. +FLAGS and
 * -FLAGS turn the listed flags on or off, and FLAGS is flagtext_assign() of the list's mask. Take off a
 * modifier such as (UNCHANGEDSINCE 7) first.
 *
 * The list has the words and options of flagtext_parse_n(), so + and - are not signs in it. Offsets count from
 * the start of `text`, and indexes from the first flag. In -FLAGS, a choice turns its bits off, and is
 * FLAGTEXT_ERR_CONFLICT if another choice has one of them.
 *
 * These are FLAGTEXT_ERR_UNKNOWN_WORD even with SKIP_UNKNOWN, and on_unknown is not called: any other item in
 * front; and, unless a word fails first, a list that is missing, or has brackets other than one pair around
 * it. Brackets between quotes do not count. */
FLAGTEXT_API FLAGTEXT_CHECKED_ flagtext_status flagtext_imap_parse_store(const flagtext_set *set,
                                                                         const char *text, size_t length,
                                                                         const flagtext_options *options,
                                                                         flagtext_edit *edit,
                                                                         flagtext_error *error);

/* ---- A two-way sync -------------------------------------------------------------------------------------- */

/* The bits that a STORE changes for good. `list` is the server's PERMANENTFLAGS, such as `(\Seen \Deleted \*)`,
 * or NULL if it sent none. For a folder that is open read-only, pass "()".
 *
 * A flag counts if its name can go on the wire, and the list is NULL, has that name or an alias, or has \*
 * while the name starts with no backslash. A group counts only if every choice does. Unknown words are skipped.
 */
FLAGTEXT_API uint64_t flagtext_imap_permanent(const flagtext_set *set, const char *list, size_t length);

typedef struct flagtext_sync_plan {
    flagtext_edit push; /* for the other side, as STOREs */
    flagtext_edit pull; /* for this side, as a rename */
    uint64_t base;      /* to save, but only once both are done */
} flagtext_sync_plan;

/* The three-way merge of one message's known bits. `base` is from the last plan, or flagtext_blank() the first
 * time. Each side keeps the other's changes, and if both changed a group, ours wins.
 *
 * Only `permanent` bits are pushed, and a group only if all its bits are. Any other change stays on this side,
 * and is pushed if it ever can be, because the new base is `theirs` after the push. */
FLAGTEXT_API flagtext_sync_plan flagtext_sync(const flagtext_set *set, uint64_t base, uint64_t ours,
                                              uint64_t theirs, uint64_t permanent);

#ifdef __cplusplus
}
#endif

#endif
