/* Maildir file names: their letters, their parts, and the name after an edit. */
#include "set.h"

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
static const char usual_delimiters[] = ":;!";
static const uint64_t six_flags = FLAGTEXT_MAIL_KEYWORD(0) - 1;
enum { LONGEST_INFO = 3 + 62 };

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

/* Finds the slash, the folder and the place, and returns the file name. */
static const char *split_folder(const char *path, flagtext_maildir_name *name) {
    const char *last = strrchr(path, '/');
    last = last ? last : strrchr(path, '\\');
    const char *file = last ? last + 1 : path;
    name->slash = (char)(last ? *last : '/');
    name->folder = span_of(path, file);
    name->place = FLAGTEXT_MAILDIR_OTHER;
    while (last && last > path && last[-1] == name->slash)
        last--;
    if (!last || last - path < 3 || (last - path > 3 && last[-4] != name->slash))
        return file;
    for (int place = FLAGTEXT_MAILDIR_NEW; place <= FLAGTEXT_MAILDIR_TMP; place++) {
        if (memcmp(last - 3, place_names[place], 3) == 0) {
            name->folder = span_of(path, last - 3);
            name->place = (flagtext_maildir_place)place;
        }
    }
    return file;
}

/* Finds the last info of a file name, and all that follows from it. Returns its start, or the name's end. */
static const char *split_info(const char *file, const char *delimiters, flagtext_maildir_name *name) {
    const char *end = file + strlen(file);
    const char *letters = end;
    while (letters - file >= 3 &&
           !(letters[-1] == ',' && letters[-2] == '2' && strchr(delimiters, letters[-3])))
        letters--;
    bool has_info = letters - file >= 3;
    letters = has_info ? letters : end;
    const char *at = letters;
    name->mask = 0;
    name->regular = true;
    for (; letter_bits[(unsigned char)*at]; at++) {
        name->mask |= letter_bits[(unsigned char)*at];
        name->regular &= at[-1] < *at; /* the comma is below every letter */
    }
    name->mask ^= FLAGTEXT_MAIL_UNREAD;
    name->regular &= at == end;
    name->delimiter = (char)(has_info ? letters[-3] : 0);
    name->letters = span_of(letters, at);
    name->tail = span_of(at, end);
    return has_info ? letters - 3 : end;
}

flagtext_maildir_name flagtext_maildir_split(const char *path, const char *delimiters) {
    flagtext_maildir_name name;
    const char *file = split_folder(path ? path : "", &name);
    const char *info = split_info(file, delimiters ? delimiters : usual_delimiters, &name);
    const char *comma = memchr(file, ',', (size_t)(info - file));
    name.unique = span_of(file, comma ? comma : info);
    name.fields = span_of(comma ? comma : info, info);
    return name;
}

bool flagtext_maildir_read(const char *path, uint64_t *mask) {
    flagtext_maildir_name name = flagtext_maildir_split(path, NULL);
    if (mask)
        *mask = name.mask & six_flags;
    return name.delimiter || name.place == FLAGTEXT_MAILDIR_NEW;
}

uint64_t flagtext_maildir_mask(const char *path) {
    return flagtext_maildir_split(path, NULL).mask & UINT32_MAX;
}

/* ---- Joining */

/* Every letter is written, and kept only if the mask has it, so that no branch depends on the six flags. */
static flagtext_span write_info(char info[LONGEST_INFO + 1], char delimiter, uint64_t mask) {
    char *out = info;
    *out++ = (char)(delimiter ? delimiter : ':');
    *out++ = '2';
    *out++ = ',';
    mask ^= FLAGTEXT_MAIL_UNREAD;
    for (const char *letter = mask >> 32 ? "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ" : "DFPRST"; *letter;
         letter++) {
        *out = *letter;
        out += (mask & letter_bits[(unsigned char)*letter]) != 0;
    }
    for (uint64_t keywords = (mask & FLAGTEXT_MAIL_KEYWORDS) >> 6; keywords; keywords &= keywords - 1)
        *out++ = (char)('a' + flagtext_lowest_bit(keywords));
    return span_of(info, out);
}

/* Writes all the pieces, or "" if they do not fit. */
static size_t write_pieces(const flagtext_span *pieces, size_t count, char *buffer, size_t size) {
    size_t length = 0;
    for (size_t i = 0; i < count; i++)
        length += pieces[i].length;
    for (size_t i = 0; buffer && length < size && i < count; buffer += pieces[i++].length)
        if (pieces[i].length)
            memcpy(buffer, pieces[i].text, pieces[i].length);
    if (buffer && size)
        *buffer = '\0';
    return length;
}

size_t flagtext_maildir_join(const flagtext_maildir_name *name, char *buffer, size_t size) {
    if (!name)
        return write_pieces(NULL, 0, buffer, size);
    const char *slash = name->slash ? &name->slash : "/";
    const char *last = name->folder.length ? name->folder.text + name->folder.length - 1 : "/";
    bool has_place = name->place >= FLAGTEXT_MAILDIR_NEW && name->place <= FLAGTEXT_MAILDIR_TMP;
    char letters[LONGEST_INFO + 1];
    flagtext_span info = write_info(letters, name->delimiter, name->mask);
    const flagtext_span pieces[] = {name->folder,
                                    {slash, *last != '/' && *last != '\\'},
                                    {place_names[has_place ? name->place : 0], has_place ? 3 : 0},
                                    {slash, has_place},
                                    name->unique,
                                    name->fields,
                                    {info.text, name->delimiter || info.length > 3 ? info.length : 0},
                                    name->tail};
    return write_pieces(pieces, sizeof pieces / sizeof pieces[0], buffer, size);
}

/* Keeps all before the info as it is, doubled slashes too, but for the place. */
static size_t rename_file(const char *path, flagtext_edit edit, uint64_t bits, bool always, char delimiter,
                          char *buffer, size_t size) {
    if (!path || !strchr(usual_delimiters, delimiter))
        return write_pieces(NULL, 0, buffer, size);
    flagtext_maildir_name name;
    const char *info = split_info(split_folder(path, &name), usual_delimiters, &name);
    uint64_t mask = mask_after((flagtext_edit){edit.set & bits, edit.clear & bits}, name.mask);
    if (!always && mask == name.mask)
        return write_pieces(&(flagtext_span){path, strlen(path)}, 1, buffer, size);
    char letters[LONGEST_INFO + 1];
    const flagtext_span pieces[] = {
        span_of(path, info), write_info(letters, (char)(name.delimiter ? name.delimiter : delimiter), mask),
        name.tail};
    size_t length = write_pieces(pieces, 3, buffer, size);
    if (buffer && length < size && name.place == FLAGTEXT_MAILDIR_NEW)
        memcpy(buffer + name.folder.length, place_names[FLAGTEXT_MAILDIR_CUR], 3);
    return length;
}

size_t flagtext_maildir_edit(const char *path, flagtext_edit edit, char delimiter, char *buffer, size_t size) {
    return rename_file(path, edit, six_flags, false, delimiter, buffer, size);
}

size_t flagtext_maildir_apply(const char *path, flagtext_edit edit, char delimiter, char *buffer, size_t size) {
    return rename_file(path, edit, UINT32_MAX, true, delimiter, buffer, size);
}
