#include "model_maildir.h"
#include "rules_mail.h"

#include <stdlib.h>
#include <string.h>

/* One call that writes a path: join if it has a name, and else rename. */
typedef struct path_call {
    const flagtext_maildir_name *name;
    const char *path;
    flagtext_edit edit;
    const char *delimiters;
} path_call;

/* Whether the call's result is right for a path of this length. */
static bool write_path(const path_call *call, char *buffer, size_t size, size_t length) {
    if (call->name)
        return flagtext_maildir_join(call->name, buffer, size) == length;
    flagtext_error error;
    flagtext_status status =
        flagtext_maildir_rename(call->path, call->edit, call->delimiters, buffer, size, &error);
    return status == (buffer && length < size ? FLAGTEXT_OK : FLAGTEXT_ERR_ARGUMENT) && error.status == status;
}

/* With no buffer, one that is a byte short, one that just fits, and a roomy one; and nothing around them. */
static bool writes(const path_call *call, const char *expected) {
    static const char fence[] = "################";
    enum { FENCE = sizeof fence - 1, SPARE = 100 };
    size_t length = strlen(expected);
    const size_t sizes[] = {length, length + 1, length + SPARE};
    char *room = malloc(FENCE + length + SPARE + FENCE);
    char *buffer = room + FENCE;
    bool right = write_path(call, NULL, length + 1, length);
    for (size_t i = 0; right && i < 3; i++) {
        memset(room, '#', FENCE + sizes[i] + FENCE);
        right = write_path(call, buffer, sizes[i], length) && memcmp(room, fence, FENCE) == 0 &&
                memcmp(buffer + sizes[i], fence, FENCE) == 0 &&
                (i ? memcmp(buffer, expected, length + 1) == 0 : !length || !*buffer);
    }
    free(room);
    return right;
}

static const char *refusal_fault(const path_call *call, const char *cause) {
    char buffer[] = "#";
    flagtext_error error;
    flagtext_status status =
        flagtext_maildir_rename(call->path, call->edit, call->delimiters, buffer, sizeof buffer, &error);
    if (status != (cause ? FLAGTEXT_ERR_NOT_MAILDIR : FLAGTEXT_ERR_ARGUMENT) || *buffer)
        return "rename does not refuse what the model does";
    return is_safe_message(&error) && strstr(error.message, cause ? cause : "delimiters")
               ? NULL
               : "the message does not name the cause";
}

static bool same_text(flagtext_span a, flagtext_span b) {
    return a.length == b.length && memcmp(a.text, b.text, a.length) == 0;
}

static const char *renamed_fault(const path_call *call, const char *renamed) {
    if (!writes(call, renamed))
        return "rename gives another name than the model";
    if (strlen(renamed) >= strlen(call->path) + FLAGTEXT_MAILDIR_ROOM)
        return "the name grew by more than the header allows";
    if (call->delimiters && strpbrk(call->delimiters, "/\\," MAILDIR_LETTERS))
        return NULL; /* with such a delimiter, a name can be read in several ways */
    flagtext_maildir_name before = flagtext_maildir_split(call->path, call->delimiters);
    flagtext_maildir_name after = flagtext_maildir_split(renamed, call->delimiters);
    if ((after.mask ^ flagtext_apply(call->edit, before.mask)) << 2)
        return "the new name reads as other flags";
    if (!same_text(before.folder, after.folder) || !same_text(before.unique, after.unique) ||
        !same_text(before.fields, after.fields) || !same_text(before.tail, after.tail))
        return "rename changes more than the place and the letters";
    return writes(&(path_call){NULL, renamed, call->edit, call->delimiters}, renamed)
               ? NULL
               : "a second rename changes the name again";
}

const char *maildir_fault(const char *path, flagtext_edit edit, const char *delimiters) {
    const path_call call = {NULL, path, edit, delimiters};
    if (flagtext_maildir_mask(path) != model_split(path, NULL).mask)
        return "mask reads other letters than the model";
    if (delimiters && !*delimiters)
        return refusal_fault(&call, NULL);
    char *renamed = malloc(strlen(path) + MODEL_GROWTH);
    const char *cause = model_rename(path, edit, delimiters, renamed);
    const char *fault = cause ? refusal_fault(&call, cause) : renamed_fault(&call, renamed);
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
