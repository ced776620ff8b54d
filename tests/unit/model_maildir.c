#include "model_maildir.h"

#include <string.h>

uint64_t model_letter_bit(char letter) {
    static const char by_bit[] = "SFRPDTabcdefghijklmnopqrstuvwxyzABCEGHIJKLMNOQUVWXYZ0123456789";
    const char *found = letter ? strchr(by_bit, letter) : NULL;
    return found ? UINT64_C(1) << (found - by_bit) : 0;
}

static flagtext_span between(const char *start, const char *end) {
    return (flagtext_span){start, (size_t)(end - start)};
}

#ifdef _WIN32
static const bool every_backslash_is_a_slash = true;
#else
static const bool every_backslash_is_a_slash = false;
#endif

/* Past the slashes at `at`, and any folders named "." among them. */
static const char *after_slashes(const char *at) {
    const char *slashes = every_backslash_is_a_slash ? "/\\" : *at == '/' ? "/" : "\\";
    while (strspn(at, slashes) || (*at == '.' && strspn(at + 1, slashes)))
        at++;
    return at;
}

/* Goes from each folder over the slashes after it to the next. Returns the file name. */
static const char *find_file(const char *path, flagtext_maildir_name *name) {
    const char *file = path;
    name->folder = between(path, path);
    name->slash = '/';
    for (const char *start = path, *stop; *(stop = start + strcspn(start, "/\\"));) {
        flagtext_maildir_place place = stop - start != 3               ? FLAGTEXT_MAILDIR_OTHER
                                       : strncmp(start, "new", 3) == 0 ? FLAGTEXT_MAILDIR_NEW
                                       : strncmp(start, "cur", 3) == 0 ? FLAGTEXT_MAILDIR_CUR
                                       : strncmp(start, "tmp", 3) == 0 ? FLAGTEXT_MAILDIR_TMP
                                                                       : FLAGTEXT_MAILDIR_OTHER;
        const char *next = after_slashes(stop);
        if (every_backslash_is_a_slash || *stop == '/' || place != FLAGTEXT_MAILDIR_OTHER) {
            file = next;
            name->slash = next[-1];
            name->place = place;
            name->folder = between(path, place == FLAGTEXT_MAILDIR_OTHER ? file : start);
        }
        start = next;
    }
    return file;
}

flagtext_maildir_name model_split(const char *path, const char *delimiters) {
    flagtext_maildir_name name = {.regular = true};
    const char *end = path + strlen(path);
    const char *file = find_file(path, &name);

    const char *info = end;
    for (const char *at = file; at < end; at++)
        if (at[1] == '2' && at[2] == ',' && strchr(delimiters ? delimiters : USUAL_DELIMITERS, *at))
            info = at;
    const char *fields = file;
    while (fields < info && *fields != ',')
        fields++;
    name.unique = between(file, fields);
    name.fields = between(fields, info);
    name.delimiter = *info;

    const char *letters = info < end ? info + 3 : end;
    const char *tail = letters;
    for (; model_letter_bit(*tail); tail++) {
        name.mask |= model_letter_bit(*tail);
        if (tail > letters && tail[-1] >= *tail)
            name.regular = false;
    }
    name.mask ^= FLAGTEXT_MAIL_UNREAD;
    name.letters = between(letters, tail);
    name.tail = between(tail, end);
    name.regular = name.regular && tail == end;
    return name;
}

static char *add(char *out, flagtext_span span) {
    for (size_t i = 0; i < span.length; i++)
        *out++ = span.text[i];
    *out = '\0';
    return out;
}

static void add_info_and_tail(char *out, const flagtext_maildir_name *name) {
    char info[4 + sizeof MAILDIR_LETTERS] = NEW_INFO;
    size_t length = 3;
    for (const char *letter = MAILDIR_LETTERS; *letter; letter++)
        if ((name->mask ^ FLAGTEXT_MAIL_UNREAD) & model_letter_bit(*letter))
            info[length++] = *letter;
    if (name->delimiter)
        info[0] = name->delimiter;
    else if (length == 3)
        length = 0;
    add(add(out, (flagtext_span){info, length}), name->tail);
}

void model_join(const flagtext_maildir_name *name, char *out) {
    const flagtext_span slash = {name->slash ? &name->slash : "/", 1};
    const char *place = name->place == FLAGTEXT_MAILDIR_NEW   ? "new"
                        : name->place == FLAGTEXT_MAILDIR_CUR ? "cur"
                        : name->place == FLAGTEXT_MAILDIR_TMP ? "tmp"
                                                              : NULL;
    out = add(out, name->folder);
    if (name->folder.length && out[-1] != '/' && out[-1] != '\\')
        out = add(out, slash);
    if (place)
        out = add(add(out, (flagtext_span){place, 3}), slash);
    add_info_and_tail(add(add(out, name->unique), name->fields), name);
}

static const char *cause_with_no_info(const char *file, const char *delimiters) {
    const char *cause = NULL;
    for (const char *at = file; *at; at++) {
        if (!at[1] || !strchr("0123456789", at[1]) || at[2] != ',')
            continue;
        if (strchr(delimiters, *at))
            return "another version";
        bool is_punctuation = *at > ' ' && *at <= '~' && !model_letter_bit(*at) && *at != ',' && *at != '=';
        bool is_escape = at - file >= 2 && (!strncmp(at - 2, "%3A", 3) || !strncmp(at - 2, "%3a", 3));
        if ((is_punctuation || is_escape || *at & 0x80) && at[1] == '2' &&
            !at[3 + strspn(at + 3, MAILDIR_LETTERS)])
            cause = "another delimiter";
    }
    return cause;
}

static const char *cause_in_info(const flagtext_maildir_name *name) {
    const char *letters = name->letters.text, *tail = name->tail.text;
    for (size_t i = 1; i < name->letters.length; i++)
        if (letters[i] <= letters[i - 1] && strspn(letters + i - 1, "DFPRST") < 2)
            return "out of order";
    return strcspn(tail, "ABCDEFGHIJKLMNOPQRSTUVWXYZ") < strcspn(tail, ",") ? "a capital" : NULL;
}

static const char *cause_of_refusal(const char *path, const flagtext_maildir_name *name,
                                    const char *delimiters) {
    const char *file = name->unique.text;
    bool is_bare = file == path || (*path == '.' && strchr("/\\", path[1]) && after_slashes(path + 1) == file);
    if (!*file)
        return "no file name";
    if (*file == '.')
        return "starts with a dot";
    if (name->place == FLAGTEXT_MAILDIR_TMP)
        return "not delivered";
    if (name->place == FLAGTEXT_MAILDIR_OTHER && !(is_bare && name->delimiter))
        return "neither new nor cur";
    return name->delimiter ? cause_in_info(name) : cause_with_no_info(file, delimiters);
}

const char *model_rename(const char *path, flagtext_edit edit, const char *delimiters, char *out) {
    delimiters = delimiters ? delimiters : USUAL_DELIMITERS;
    flagtext_maildir_name name = model_split(path, delimiters);
    const char *cause = cause_of_refusal(path, &name, delimiters);
    add(out, (flagtext_span){path, cause ? 0 : strlen(path)});
    uint64_t mask = ((name.mask & ~edit.clear) | edit.set) << 2 >> 2;
    if (cause || (mask == name.mask && !name.delimiter && name.place == FLAGTEXT_MAILDIR_NEW))
        return cause;
    for (size_t i = 0; name.place == FLAGTEXT_MAILDIR_NEW && i < 3; i++)
        out[name.folder.length + i] = "cur"[i];
    if (mask == name.mask && name.delimiter)
        return NULL;
    name.mask = mask;
    if (!name.delimiter)
        name.delimiter = *delimiters;
    add_info_and_tail(out + (name.fields.text - path) + name.fields.length, &name);
    return NULL;
}
