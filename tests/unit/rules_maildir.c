#include "model_maildir.h"
#include "rules_mail.h"

#include <stdlib.h>
#include <string.h>

/* One call that writes a path: join if it has a name, and else edit or apply. */
typedef struct path_call {
    const flagtext_maildir_name *name;
    const char *path;
    flagtext_edit edit;
    char delimiter;
    bool apply;
} path_call;

static size_t write_path(const path_call *call, char *buffer, size_t size) {
    return call->name ? flagtext_maildir_join(call->name, buffer, size)
                      : (call->apply ? flagtext_maildir_apply : flagtext_maildir_edit)(
                            call->path, call->edit, call->delimiter, buffer, size);
}

/* With no buffer, one that is a byte short, one that just fits, and a roomy one; and nothing around them. */
static bool writes(const path_call *call, const char *expected) {
    static const char fence[] = "################";
    enum { FENCE = sizeof fence - 1, SPARE = 100 };
    size_t length = strlen(expected);
    const size_t sizes[] = {length, length + 1, length + SPARE};
    char *room = malloc(FENCE + length + SPARE + FENCE);
    char *buffer = room + FENCE;
    bool right = write_path(call, NULL, length + 1) == length;
    for (size_t i = 0; right && i < 3; i++) {
        memset(room, '#', FENCE + sizes[i] + FENCE);
        right = write_path(call, buffer, sizes[i]) == length && memcmp(room, fence, FENCE) == 0 &&
                memcmp(buffer + sizes[i], fence, FENCE) == 0 &&
                (i ? memcmp(buffer, expected, length + 1) == 0 : !length || !*buffer);
    }
    free(room);
    return right;
}

const char *maildir_fault(const char *path, flagtext_edit edit, char delimiter) {
    flagtext_maildir_name name = model_split(path, NULL);
    uint64_t six = UINT64_MAX;
    if (flagtext_maildir_read(path, &six) != (name.delimiter || name.place == FLAGTEXT_MAILDIR_NEW) ||
        six != (name.mask & 63))
        return "read gives another answer than 1.1";
    if (flagtext_maildir_mask(path) != (name.mask & UINT32_MAX))
        return "mask gives another answer than 1.1";

    const char *fault = NULL;
    char *renamed = malloc(strlen(path) + MODEL_GROWTH);
    for (int apply = 0; !fault && apply < 2; apply++) {
        uint64_t bits = apply ? UINT32_MAX : 63;
        model_rename(path, edit, delimiter, apply, renamed);
        if (!writes(&(path_call){NULL, path, edit, delimiter, apply}, renamed))
            fault = apply ? "apply gives another name than 1.1" : "edit gives another name than 1.1";
        else if (strlen(renamed) > strlen(path) + (apply ? 35 : 9))
            fault = "the name grew by more than the header allows";
        else if (*renamed && (flagtext_maildir_mask(renamed) ^ flagtext_apply(edit, name.mask)) & bits)
            fault = "the new name reads as other flags";
    }
    free(renamed);
    return fault;
}

const char *join_fault(const flagtext_maildir_name *name) {
    char *joined = malloc(name->folder.length + name->unique.length + name->fields.length + name->tail.length +
                          MODEL_GROWTH);
    model_join(name, joined);
    bool right = writes(&(path_call){.name = name}, joined);
    free(joined);
    return right ? NULL : "join gives another name than the model";
}

/* An empty span may point anywhere in the path. */
static bool same_span(flagtext_span a, flagtext_span b, const char *path) {
    return a.length == b.length &&
           (a.length ? a.text == b.text : (uintptr_t)a.text - (uintptr_t)path <= strlen(path));
}

const char *parts_fault(const char *path, const char *delimiters, uint64_t mask) {
    flagtext_maildir_name name = flagtext_maildir_split(path, delimiters);
    flagtext_maildir_name model = model_split(path, delimiters);
    if (!same_span(name.folder, model.folder, path) || name.place != model.place || name.slash != model.slash)
        return "split finds another folder than the model";
    if (!same_span(name.unique, model.unique, path) || !same_span(name.fields, model.fields, path) ||
        !same_span(name.letters, model.letters, path) || !same_span(name.tail, model.tail, path))
        return "split finds other parts than the model";
    if (name.mask != model.mask || name.delimiter != model.delimiter || name.regular != model.regular)
        return "split reads another info than the model";

    bool extra_slashes = name.place && model.unique.text != path + name.folder.length + 4;
    if (!extra_slashes && name.regular && !writes(&(path_call){.name = &name}, path))
        return "a regular name does not come back as it was";
    name.mask = mask;
    return join_fault(&name);
}
