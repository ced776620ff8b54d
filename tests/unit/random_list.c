/* Random sets in one line. */
#include "model.h"

#include <stdio.h>
#include <string.h>

flagtext_set *build_list(const constant_list *list) {
    static const char *const commas[] = {", ", ",", " , "};
    char names[RANDOM_ENTRIES * (RANDOM_NAME + 3)] = "";
    for (size_t i = 0; i < list->count; i++) {
        append(names, sizeof names, i ? commas[i % 3] : "");
        append(names, sizeof names, list->spellings[i]);
    }
    return flagtext_of_list_("list", NULL, list->prefix, list->flags, names, list->constants, list->count);
}

static void random_spelling(constant_list *list, size_t index, size_t longest) {
    static const char bytes[] = "aabbcAB_z90x";
    char name[RANDOM_NAME] = "";
    if (index && !below(4)) {
        append(name, sizeof name, list->spellings[below(index)]);
        char *last = &name[strlen(name) - 1];
        *last = (char)(*last >= 'a' && below(4) ? *last - 'a' + 'A' : bytes[below(sizeof bytes - 1)]);
    } else {
        append(name, sizeof name, below(6) ? list->prefix : "");
        append(name, sizeof name, *name ? "" : "k");
        for (size_t length = below(longest + 1); length; length--)
            append(name, sizeof name, (char[]){bytes[below(sizeof bytes - 1)], '\0'});
    }
    memcpy(list->spellings[index], name, sizeof name);
}

/* Of the first `kinds` kinds, so that some lists only count, and many have no constant of 64 bits. */
static flagtext_constant_ random_constant(size_t index, size_t kinds) {
    switch (below(kinds)) {
    case 0:
        return (flagtext_constant_){below(8) ? index : below(index + 2), 4, false};
    case 1:
    case 2:
        return (flagtext_constant_){UINT64_C(1) << below(32), 4, false};
    case 3:
        return (flagtext_constant_){below(256), below(2) ? 1 : 8, false};
    case 4:
        return (flagtext_constant_){UINT64_MAX << below(32), 4, true};
    case 5:
        return (flagtext_constant_){UINT64_C(1) << below(64), 8, false};
    default:
        return (flagtext_constant_){UINT64_MAX << below(40), 8, true};
    }
}

void random_constants(constant_list *list, size_t longest) {
    static const char *const prefixes[] = {"", "", "a", "Pre_", "LONGER_PREFIX_", "Qt::"};
    static const char *const empties[] = {"NONE", "Nothing", "empty", "NONE_"};
    bool counts_down = !below(12);
    list->prefix = prefixes[below(sizeof prefixes / sizeof prefixes[0])];
    list->flags = below(3) ? 0 : FLAGTEXT_DEF_ENUM;
    list->count = 1 + below(RANDOM_ENTRIES);
    size_t kinds = 1 + below(7);
    for (size_t i = 0; i < list->count; i++) {
        random_spelling(list, i, longest);
        list->constants[i] =
            counts_down ? (flagtext_constant_){~(uint64_t)i, 4, true} : random_constant(i, kinds);
        if (!list->constants[i].value && below(2))
            snprintf(list->spellings[i], RANDOM_NAME, "%s%s", list->prefix, empties[below(4)]);
    }
}

flagtext_set *random_list_set(random_def *d, size_t longest) {
    constant_list list;
    random_constants(&list, longest);
    while (!model_list(&list, d))
        if (!--list.count)
            random_constants(&list, longest);
    return build_list(&list);
}
