/* Merges a message's flags: over its files, and between two stores. */
#include "set.h"

#include <flagtext/mail.h>

uint64_t flagtext_maildir_merge(const uint64_t *masks, size_t count) {
    const uint64_t needs_all = FLAGTEXT_MAIL_UNREAD | FLAGTEXT_MAIL_TRASHED;
    uint64_t in_some = FLAGTEXT_MAIL_UNREAD; /* so that no files are unread */
    uint64_t in_all = UINT64_MAX;
    for (size_t i = 0; masks && i < count; i++) {
        in_some |= masks[i];
        in_all &= masks[i];
    }
    return in_some & (in_all | ~needs_all);
}

flagtext_sync_plan flagtext_sync(const flagtext_set *set, uint64_t base, uint64_t ours, uint64_t theirs,
                                 uint64_t permanent) {
    uint64_t known = flagtext_known_bits(set);
    uint64_t merged = flagtext_apply(flagtext_diff(set, base, ours), theirs);
    uint64_t pushable = known & ~flagtext_whole_groups(flagtext_one_lane(set), ~permanent);
    flagtext_edit push = flagtext_restrict(flagtext_diff(set, theirs, merged), pushable);
    flagtext_edit pull = flagtext_restrict(flagtext_diff(set, ours, merged), known);
    return (flagtext_sync_plan){push, pull, flagtext_apply(push, theirs) & known};
}
