/* Maildir file names: their letters, their parts, and the name after an edit. */
#include "error.h"
#include "print.h"

#include <flagtext/mail.h>

/* Each letter and its bit, in ASCII order. S stands for the opposite of its bit. */
/* clang-format off */
#define LETTERS(X) \
    X('1', 53) X('2', 54) X('3', 55) X('4', 56) X('5', 57) X('6', 58) X('7', 59) X('8', 60) X('9', 61) \
    X('A', 32) X('B', 33) X('C', 34) X('D', 4)  X('E', 35) X('F', 1)  X('G', 36) X('H', 37) X('I', 38) \
    X('J', 39) X('K', 40) X('L', 41) X('M', 42) X('N', 43) X('O', 44) X('P', 3)  X('Q', 45) X('R', 2)  \
    X('S', 0)  X('T', 5)  X('U', 46) X('V', 47) X('W', 48) X('X', 49) X('Y', 50) X('Z', 51) \
    X('a', 6)  X('b', 7)  X('c', 8)  X('d', 9)  X('e', 10) X('f', 11) X('g', 12) X('h', 13) X('i', 14) \
    X('j', 15) X('k', 16) X('l', 17) X('m', 18) X('n', 19) X('o', 20) X('p', 21) X('q', 22) X('r', 23) \
    X('s', 24) X('t', 25) X('u', 26) X('v', 27) X('w', 28) X('x', 29) X('y', 30) X('z', 31)
#define AS_BIT(letter, bit) [letter] = UINT64_C(1) << (bit),
#define AS_ROW(letter, bit) \
    {(const char[]){letter, 0}, UINT64_C(1) << (bit), .source = (bit) ? FLAGTEXT_GIVEN : FLAGTEXT_CLEARED_BIT},
static const uint64_t letter_bits[256] = {AS_BIT('0', 52) LETTERS(AS_BIT)};
static const flagtext_entry letter_rows[] = {LETTERS(AS_ROW)};
/* clang-format on */

static const char place_names[][4] = {"", "new", "cur", "tmp"};
static const uint64_t every_letter = UINT64_MAX >> 2;
#ifdef _WIN32
static const bool on_windows = true;
static const char usual_delimiters[] = ";:!"; /* no file there can have a colon in its name */
#else
static const bool on_windows = false;
static const char usual_delimiters[] = ":;!";
#endif

const flagtext_def *flagtext_maildir_def(void) {
    static const flagtext_def def = {
        "maildir flag",       letter_rows, sizeof letter_rows / sizeof letter_rows[0],
        FLAGTEXT_DEF_LETTERS, NULL,        ""};
    return &def;
}

/* ---- Splitting */

static flagtext_span span_of(const char *start, const char *end) {
    return (flagtext_span){start, (size_t)(end - start)};
}

static bool is_slash(char c) {
    return c == '/' || c == '\\';
}

/* The place whose whole name ends at `end`. */
FAST_INLINE flagtext_maildir_place place_before(const char *path, const char *end) {
    if (end - path == 3 || (end - path > 3 && is_slash(end[-4])))
        for (int place = FLAGTEXT_MAILDIR_NEW; place <= FLAGTEXT_MAILDIR_TMP; place++)
            if (memcmp(end - 3, place_names[place], 3) == 0)
                return (flagtext_maildir_place)place;
    return FLAGTEXT_MAILDIR_OTHER;
}

static bool is_like(char c, char slash) {
    return on_windows ? is_slash(c) : c == slash;
}

/* Where the name of the folder before a slash ends. More slashes, and folders named ".", do not count. */
static FLAGTEXT_COLD const char *end_of_folder(const char *path, const char *slash) {
    const char *end = slash;
    while (end > path &&
           (is_like(end[-1], *slash) || (end[-1] == '.' && (end - 1 == path || is_like(end[-2], *slash)))))
        end--;
    return end;
}

/* Outside Windows, most backslashes are part of a name: maildir writes a colon in a host's name as \072. */
static FLAGTEXT_COLD const char *last_slash(const char *path, const char *last, const char *backslash) {
    for (const char *at = backslash; at; at = strchr(at + 1, '\\')) {
        bool goes_on = last && *last == '\\' && (at == last + 1 || (at == last + 2 && last[1] == '.'));
        if (on_windows || goes_on || place_before(path, at))
            last = at;
    }
    return last;
}

/* Finds the slash, the folder and the place, and returns the file name. */
FAST_INLINE const char *split_folder(const char *path, flagtext_maildir_name *name) {
    const char *last = strrchr(path, '/');
    const char *backslash = strchr(last ? last : path, '\\');
    if (FAST_RARELY(backslash))
        last = last_slash(path, last, backslash);
    const char *file = last ? last + 1 : path;
    name->slash = (char)(last ? *last : '/');
    name->place = place_before(path, last ? last : path);
    if (FAST_RARELY(!name->place) && last)
        name->place = place_before(path, last = end_of_folder(path, last));
    name->folder = span_of(path, name->place ? last - 3 : file);
    return file;
}

FAST_INLINE bool is_delimiter(char c, const char *delimiters) {
    while (*delimiters && *delimiters != c)
        delimiters++;
    return *delimiters;
}

/* Whether a delimiter and "2," stand before `at`, but not before `start`. */
FAST_INLINE bool follows_marker(const char *start, const char *at, const char *delimiters) {
    return at - start >= 3 && memcmp(at - 2, "2,", 2) == 0 && is_delimiter(at[-3], delimiters);
}

/* Reads the letters that end at `end`, backwards, and returns their start. Few names have more than two, so
 * those are read with no branch on what they are. */
FAST_INLINE const char *read_letters(const char *start, const char *end, uint64_t *mask) {
    uint64_t letters = 0;
    FAST_UNROLL
    for (int i = end - start < 2 ? 2 : 0; i < 2; i++) {
        letters |= letter_bits[(unsigned char)end[-1]];
        end -= letter_bits[(unsigned char)end[-1]] != 0;
    }
    for (; end > start && letter_bits[(unsigned char)end[-1]]; end--)
        letters |= letter_bits[(unsigned char)end[-1]];
    *mask = letters ^ FLAGTEXT_MAIL_UNREAD;
    return end;
}

/* Finds the last info of a file name, and what follows it. Returns its start, or the name's end. */
FAST_INLINE const char *split_info(const char *file, const char *end, const char *delimiters,
                                   flagtext_maildir_name *name) {
    const char *letters = read_letters(file, end, &name->mask);
    const char *tail = end;
    bool has_info = follows_marker(file, letters, delimiters);
    if (FAST_RARELY(!has_info)) {
        while (!has_info && letters > file)
            has_info = follows_marker(file, --letters, delimiters);
        for (tail = letters = has_info ? letters : end; letter_bits[(unsigned char)*tail];)
            tail++;
        read_letters(letters, tail, &name->mask);
    }
    name->delimiter = (char)(has_info ? letters[-3] : 0);
    name->letters = span_of(letters, tail);
    name->tail = span_of(tail, end);
    return has_info ? letters - 3 : end;
}

flagtext_maildir_name flagtext_maildir_split(const char *path, const char *delimiters) {
    flagtext_maildir_name name;
    const char *file = split_folder(path ? path : "", &name);
    const char *info = split_info(file, file + strlen(file), delimiters ? delimiters : usual_delimiters, &name);
    const char *comma = memchr(file, ',', (size_t)(info - file));
    name.unique = span_of(file, comma ? comma : info);
    name.fields = span_of(comma ? comma : info, info);
    name.regular = !name.tail.length;
    for (size_t i = 1; i < name.letters.length; i++)
        name.regular &= name.letters.text[i - 1] < name.letters.text[i];
    return name;
}

/* A path that ends in an info needs no search for its file name. */
uint64_t flagtext_maildir_mask(const char *path) {
    uint64_t mask;
    if (!path || !follows_marker(path, read_letters(path, path + strlen(path), &mask), usual_delimiters))
        return flagtext_maildir_split(path, NULL).mask;
    return mask;
}

bool flagtext_maildir_has(uint64_t mask, char letter) {
    return (mask ^ FLAGTEXT_MAIL_UNREAD) & letter_bits[(unsigned char)letter];
}

/* ---- Joining */

static char *put_span(char *out, flagtext_span span) {
    return span.length ? (char *)memcpy(out, span.text, span.length) + span.length : out;
}

static size_t info_length(uint64_t mask) {
    return 3 + flagtext_count_bits((mask ^ FLAGTEXT_MAIL_UNREAD) & every_letter);
}

/* Each letter is written, and kept only if the mask has it, so that no branch depends on the flags. */
FAST_INLINE char *put_letters(char *out, const char *letters, size_t count, uint64_t mask) {
    FAST_UNROLL
    for (size_t i = 0; i < count; i++) {
        *out = letters[i];
        out += (mask & letter_bits[(unsigned char)letters[i]]) != 0;
    }
    return out;
}

/* Writes the info, the tail and the NUL. */
FAST_INLINE void put_ending(char *out, char delimiter, uint64_t mask, flagtext_span tail) {
    out = put_span(
        out, (flagtext_span){(const char[]){(char)(delimiter ? delimiter : *usual_delimiters), '2', ','}, 3});
    mask ^= FLAGTEXT_MAIL_UNREAD;
    if (FAST_RARELY(mask >> 32))
        for (const char *letter = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ"; *letter; letter++)
            out = put_letters(out, letter, 1, mask);
    else
        out = put_letters(out, "DFPRST", 6, mask);
    for (uint64_t keywords = (mask & FLAGTEXT_MAIL_KEYWORDS) >> 6; keywords; keywords &= keywords - 1)
        *out++ = (char)('a' + flagtext_lowest_bit(keywords));
    *put_span(out, tail) = '\0';
}

size_t flagtext_maildir_join(const flagtext_maildir_name *name, char *buffer, size_t size) {
    name = name ? name : &(const flagtext_maildir_name){.mask = FLAGTEXT_MAIL_UNREAD};
    const char *slash = name->slash ? &name->slash : "/";
    const char *last = name->folder.length ? name->folder.text + name->folder.length - 1 : "/";
    bool has_place = name->place >= FLAGTEXT_MAILDIR_NEW && name->place <= FLAGTEXT_MAILDIR_TMP;
    const flagtext_span folder_slash = {slash, !is_slash(*last)};
    const flagtext_span place = {place_names[has_place ? name->place : 0], has_place ? 3 : 0};
    const flagtext_span place_slash = {slash, has_place};
    const flagtext_span *head[] = {&name->folder, &folder_slash, &place,
                                   &place_slash,  &name->unique, &name->fields};
    bool has_info = name->delimiter || info_length(name->mask) > 3;
    size_t length = (has_info ? info_length(name->mask) : 0) + name->tail.length;
    for (size_t i = 0; i < sizeof head / sizeof head[0]; i++)
        length += head[i]->length;
    if (!flagtext_next_pass(&(flagtext_writer){buffer, size, length, false}, ""))
        return length;
    for (size_t i = 0; i < sizeof head / sizeof head[0]; i++)
        buffer = put_span(buffer, *head[i]);
    if (has_info)
        put_ending(buffer, name->delimiter, name->mask, name->tail);
    else
        put_span(buffer, name->tail);
    return length;
}

/* ---- Renaming. Each refusal is the format of a message about the path. */

/* Whether the name ends in "2," and letters, after punctuation or after what a file system or a copying tool
 * makes of a colon: %3A, or a character such as U+F03A. */
static bool ends_like_an_info(const char *file, const char *end) {
    const char *letters = read_letters(file, end, &(uint64_t){0});
    if (letters - file < 3 || memcmp(letters - 2, "2,", 2) != 0)
        return false;
    return (unsigned char)letters[-3] > 0x7f || strchr("!\"#$%&'()*+-.:;<>?@[\\]^_`{|}~", letters[-3]) ||
           (letters - file >= 5 && memcmp(letters - 5, "%3", 2) == 0 && (letters[-3] | 0x20) == 'a');
}

/* A second info would hide the flags of the first from the program that wrote them. */
FAST_APART const char *foreign_info(const char *file, const char *end, const char *delimiters) {
    for (const char *at = file; end - at >= 3; at++)
        if (at[2] == ',' && at[1] >= '0' && at[1] <= '9' && is_delimiter(*at, delimiters))
            return "Cannot rename %q: its info is of another version than \"2,\".";
    return ends_like_an_info(file, end) ? "Cannot rename %q: its flags seem to follow another delimiter."
                                        : NULL;
}

static bool is_usual_flag(char letter) {
    return letter_bits[(unsigned char)letter] & FLAGTEXT_MAIL_FLAGS;
}

/* Sorting would scramble a word, and other programs read a capital in the tail as a flag. Some programs write
 * the six usual flags in any order. */
FAST_APART const char *doubtful_info(const char *at, const char *tail) {
    for (; at + 1 < tail; at++)
        if (at[1] <= at[0] && !(is_usual_flag(at[0]) && is_usual_flag(at[1])))
            return "Cannot rename %q: its letters are out of order, so they may be no flags.";
    for (at = tail; *at && *at != ','; at++)
        if (*at >= 'A' && *at <= 'Z')
            return "Cannot rename %q: its info has a capital after a character that is no flag.";
    return NULL;
}

/* Whether a folder is "", "./" or the like. */
static bool is_here(flagtext_span folder) {
    return !folder.length ||
           (*folder.text == '.' && end_of_folder(folder.text, folder.text + folder.length - 1) == folder.text);
}

FAST_INLINE const char *refusal(const flagtext_maildir_name *name, const char *file, const char *delimiters) {
    if (FAST_RARELY(!*file || *file == '.'))
        return *file ? "Cannot rename %q: a name that starts with a dot is no message."
                     : "Cannot rename %q: it has no file name.";
    if (FAST_RARELY(name->place == FLAGTEXT_MAILDIR_TMP))
        return "Cannot rename %q: a file in tmp is not delivered yet.";
    if (FAST_RARELY(!name->place) && !(name->delimiter && is_here(name->folder)))
        return "Cannot rename %q: it is in neither new nor cur.";
    if (FAST_RARELY(!name->delimiter))
        return foreign_info(file, name->tail.text, delimiters);
    if (FAST_RARELY(name->mask & ~FLAGTEXT_MAIL_FLAGS || name->tail.length))
        return doubtful_info(name->letters.text, name->tail.text);
    return NULL;
}

flagtext_status flagtext_maildir_rename(const char *path, flagtext_edit edit, const char *delimiters,
                                        char *buffer, size_t size, flagtext_error *error) {
    if (buffer && size)
        *buffer = '\0';
    delimiters = delimiters ? delimiters : usual_delimiters;
    if (!path || !buffer)
        return flagtext_fail_null(error, path ? "buffer" : "path");
    if (!*delimiters)
        return flagtext_fail(error, FLAGTEXT_ERR_ARGUMENT, NULL, "The list of delimiters is empty.");

    flagtext_maildir_name name;
    const char *end = path + strlen(path);
    const char *file = split_folder(path, &name);
    flagtext_span head = span_of(path, split_info(file, end, delimiters, &name));
    const char *why = refusal(&name, file, delimiters);
    if (why)
        return flagtext_fail(error, FLAGTEXT_ERR_NOT_MAILDIR, NULL, why, path);

    uint64_t mask = flagtext_apply(edit, name.mask) & every_letter;
    bool keeps_name = mask == name.mask && (name.delimiter || name.place == FLAGTEXT_MAILDIR_NEW);
    size_t length = keeps_name ? (size_t)(end - path) : head.length + info_length(mask) + name.tail.length;
    if (length >= size)
        return flagtext_fail(error, FLAGTEXT_ERR_ARGUMENT, NULL,
                             "The buffer has %z bytes, and the path needs %z.", size, length + 1);
    if (keeps_name)
        memcpy(buffer, path, length + 1);
    else
        put_ending(put_span(buffer, head), (char)(name.delimiter ? name.delimiter : *delimiters), mask,
                   name.tail);
    if (name.place == FLAGTEXT_MAILDIR_NEW && (name.delimiter || !keeps_name))
        memcpy(buffer + name.folder.length, place_names[FLAGTEXT_MAILDIR_CUR], 3);
    return flagtext_succeed(error);
}
