/* Maildir file names: reading their flags, and writing the name for an edit. */
#include <flagtext/mail.h>

#include <string.h>

/* Letter i stands for bit i. S says the opposite of its bit, so UNREAD is flipped on the way in and out. */
static const char flag_letters[] = "SFRPDTabcdefghijklmnopqrstuvwxyz";
static const uint64_t six_flags = FLAGTEXT_MAIL_KEYWORD(0) - 1;
static const char info_letters[] = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";

typedef struct maildir_name {
    const char *new_folder;     /* the parent folder, if that is "new" */
    const char *info;           /* the info's delimiter, if there is an info */
    const char *letters, *tail; /* with no info, both are the path's end */
    uint64_t mask;
} maildir_name;

static bool is_delimiter(char c) {
    return c == ':' || c == ';' || c == '!';
}

static const char *find_new_folder(const char *path, const char *file, char slash) {
    const char *end = file;
    while (end > path && end[-1] == slash)
        end--;
    const char *start = end;
    while (start > path && start[-1] != slash)
        start--;
    return end - start == 3 && memcmp(start, "new", 3) == 0 ? start : NULL;
}

static maildir_name split_name(const char *path) {
    char slash = strchr(path, '/') ? '/' : '\\';
    const char *file = strrchr(path, slash);
    file = file ? file + 1 : path;

    maildir_name name = {.new_folder = find_new_folder(path, file, slash)};
    for (const char *at = file; *at; at++)
        if (is_delimiter(at[0]) && at[1] == '2' && at[2] == ',')
            name.info = at;
    name.letters = name.info ? name.info + 3 : file + strlen(file);
    name.tail = name.letters + strspn(name.letters, info_letters);
    for (const char *at = name.letters; at < name.tail; at++) {
        const char *flag = strchr(flag_letters, *at);
        name.mask |= flag ? UINT64_C(1) << (flag - flag_letters) : 0;
    }
    name.mask ^= FLAGTEXT_MAIL_UNREAD;
    return name;
}

bool flagtext_maildir_read(const char *path, uint64_t *mask) {
    maildir_name name = split_name(path ? path : "");
    if (mask)
        *mask = name.mask & six_flags;
    return name.info || name.new_folder;
}

uint64_t flagtext_maildir_mask(const char *path) {
    return split_name(path ? path : "").mask;
}

/* Writes the info for a mask, with the name's other letters, and returns its length. */
static size_t write_info(char *info, char delimiter, const maildir_name *name, uint64_t mask) {
    size_t length = 0;
    info[length++] = delimiter;
    info[length++] = '2';
    info[length++] = ',';
    for (const char *letter = info_letters; *letter; letter++) {
        const char *flag = strchr(flag_letters, *letter);
        if (flag ? (mask ^ FLAGTEXT_MAIL_UNREAD) >> (flag - flag_letters) & 1
                 : memchr(name->letters, *letter, (size_t)(name->tail - name->letters)) != NULL)
            info[length++] = *letter;
    }
    return length;
}

static size_t write_path(const char *path, flagtext_edit edit, bool always_changed, char delimiter,
                         char *buffer, size_t size) {
    if (buffer && size)
        buffer[0] = '\0';
    if (!delimiter)
        delimiter = ':';
    if (!path || !is_delimiter(delimiter))
        return 0;

    maildir_name name = split_name(path);
    uint64_t mask = flagtext_apply(edit, name.mask);
    bool changed = always_changed || mask != name.mask;
    if (name.info)
        delimiter = *name.info;

    /* The result is a head of the path, a new info if the flags changed, and the tail. */
    char info[3 + sizeof info_letters];
    size_t head = (size_t)((changed && name.info ? name.info : name.tail) - path);
    size_t middle = changed ? write_info(info, delimiter, &name, mask) : 0;
    size_t tail = strlen(name.tail);
    if (buffer && head + middle + tail < size) {
        memcpy(buffer, path, head);
        memcpy(buffer + head, info, middle);
        memcpy(buffer + head + middle, name.tail, tail + 1);
        if (changed && name.new_folder)
            memcpy(buffer + (name.new_folder - path), "cur", 3);
    }
    return head + middle + tail;
}

size_t flagtext_maildir_edit(const char *path, flagtext_edit edit, char delimiter, char *buffer, size_t size) {
    return write_path(path, (flagtext_edit){edit.set & six_flags, edit.clear & six_flags}, false, delimiter,
                      buffer, size);
}

size_t flagtext_maildir_apply(const char *path, flagtext_edit edit, char delimiter, char *buffer, size_t size) {
    return write_path(path, edit, true, delimiter, buffer, size);
}

uint64_t flagtext_maildir_merge(const uint64_t *masks, size_t count) {
    const uint64_t needs_all = FLAGTEXT_MAIL_UNREAD | FLAGTEXT_MAIL_TRASHED;
    uint64_t in_some = 0;
    uint64_t in_all = UINT64_MAX;
    for (size_t i = 0; masks && i < count; i++) {
        in_some |= masks[i];
        in_all &= masks[i];
    }
    return in_some & (in_all | ~needs_all);
}
