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

/* The parent is the last run of bytes before the file name that has no slash. */
static void find_place(const char *path, const char *file, flagtext_maildir_name *name) {
    const char *parent = path;
    for (const char *at = path; at + 1 < file; at++)
        if (at[0] == name->slash && at[1] != name->slash)
            parent = at + 1;
    bool has_three = file - parent > 3 && parent[3] == name->slash;
    name->place = !has_three                       ? FLAGTEXT_MAILDIR_OTHER
                  : strncmp(parent, "new", 3) == 0 ? FLAGTEXT_MAILDIR_NEW
                  : strncmp(parent, "cur", 3) == 0 ? FLAGTEXT_MAILDIR_CUR
                  : strncmp(parent, "tmp", 3) == 0 ? FLAGTEXT_MAILDIR_TMP
                                                   : FLAGTEXT_MAILDIR_OTHER;
    name->folder = between(path, name->place == FLAGTEXT_MAILDIR_OTHER ? file : parent);
}

flagtext_maildir_name model_split(const char *path, const char *delimiters) {
    flagtext_maildir_name name = {.regular = true};
    name.slash = strchr(path, '\\') && !strchr(path, '/') ? '\\' : '/';
    const char *end = path + strlen(path);
    const char *file = path;
    for (const char *at = path; at < end; at++)
        if (*at == name.slash)
            file = at + 1;
    find_place(path, file, &name);

    const char *info = end;
    for (const char *at = file; at < end; at++)
        if (at[1] == '2' && at[2] == ',' && strchr(delimiters ? delimiters : ":;!", *at))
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
    char info[4 + sizeof MAILDIR_LETTERS] = ":2,";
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

void model_rename(const char *path, flagtext_edit edit, char delimiter, bool apply, char *out) {
    *out = '\0';
    if (delimiter && !strchr(":;!", delimiter))
        return;
    flagtext_maildir_name name = model_split(path, NULL);
    uint64_t bits = apply ? UINT32_MAX : 63;
    uint64_t mask = (name.mask & ~(edit.clear & bits)) | (edit.set & bits);
    add(out, (flagtext_span){path, strlen(path)});
    if (!apply && mask == name.mask)
        return;
    for (size_t i = 0; name.place == FLAGTEXT_MAILDIR_NEW && i < 3; i++)
        out[name.folder.length + i] = "cur"[i];
    name.mask = mask;
    if (!name.delimiter)
        name.delimiter = (char)(delimiter ? delimiter : ':');
    add_info_and_tail(out + (name.fields.text - path) + name.fields.length, &name);
}
