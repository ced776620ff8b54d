#include "support.h"

static flagtext_set *sets[8];
static size_t set_count;

static void read_entry(char *word, flagtext_entry *entry) {
    for (char *caret; (caret = strchr(word, '^')) != NULL;)
        *caret = ' ';
    char *colon = strchr(word, ':');
    if (colon) {
        *colon = '\0';
        for (char *tilde; (tilde = strchr(word, '~')) != NULL;)
            *tilde = ' ';
        entry->group = word;
        word = colon + 1;
    }
    entry->name = word;
    char *rest = strchr(word, '=');
    if (!rest) {
        entry->source = FLAGTEXT_NEXT_BIT;
        return;
    }
    *rest++ = '\0';
    entry->source = *rest == '*'   ? FLAGTEXT_EVERY_BIT
                    : *rest == '~' ? FLAGTEXT_CLEARED_BIT
                    : *rest == '#' ? FLAGTEXT_BIT_NUMBER
                    : *rest == '?' ? FLAGTEXT_NO_BITS
                    : *rest == '&' ? FLAGTEXT_SEVERAL_BITS
                    : *rest == '%' ? FLAGTEXT_COMBINATION_
                                   : FLAGTEXT_GIVEN;
    entry->value = strtoull(rest + (entry->source != FLAGTEXT_GIVEN), &rest, 0);
    if (*rest)
        entry->of = rest + (*rest == '+');
}

/* The definition lives on this function's stack, so every test also shows that a set keeps its own copy. */
static flagtext_set *build(const char *spec, flagtext_error *error) {
    static const char letters[] = "iurqblwSLBEN";
    static const unsigned flags[] = {
        FLAGTEXT_DEF_IGNORE_CASE, FLAGTEXT_DEF_UNIQUE, FLAGTEXT_DEF_PREFIX_REQUIRED,
        FLAGTEXT_DEF_QUOTES,      FLAGTEXT_DEF_SPACES, FLAGTEXT_DEF_LETTERS,
        FLAGTEXT_DEF_WIDE,        FLAGTEXT_DEF_STRICT, FLAGTEXT_DEF_LENIENT,
        FLAGTEXT_DEF_BACKSLASH,   FLAGTEXT_DEF_ENUM,   FLAGTEXT_DEF_NAMES_ONLY};
    char copy[2048];
    flagtext_entry entries[80] = {{0}};
    flagtext_def def = {.entries = entries};
    snprintf(copy, sizeof copy, "%s", spec);
    for (char *word = strtok(copy, " "); word; word = strtok(NULL, " ")) {
        if (*word != '-')
            read_entry(word, &entries[def.count++]);
        else if (word[1] == 'p')
            def.prefix = word + 2;
        else if (word[1] == 's')
            def.separators = word + 2;
        else if (word[1] == 'W')
            def.flags |= FLAGTEXT_DEF_WIDTH(strtoul(word + 2, NULL, 10));
        else
            def.flags |= flags[strchr(letters, word[1]) - letters];
    }
    return flagtext_new(&def, error);
}

const flagtext_set *keep(flagtext_set *set) {
    EXPECT(set_count < COUNT(sets), "too many sets in one test");
    return sets[set_count++] = set;
}

const flagtext_set *try_set(const char *spec, flagtext_error *error) {
    static const struct {
        const char *name;
        const flagtext_def *(*def)(void);
    } ready_made[] = {{"collide", flagtext_collide_def}, {"editoritems", flagtext_editoritems_def},
                      {"bee2", flagtext_bee2_def},       {"mail", flagtext_mail_def},
                      {"imap", flagtext_imap_def},       {"jmap", flagtext_jmap_def},
                      {"mbox", flagtext_mbox_def},       {"notmuch", flagtext_notmuch_def},
                      {"maildir", flagtext_maildir_def}};
    for (size_t i = 0; i < COUNT(ready_made); i++)
        if (strcmp(spec, ready_made[i].name) == 0)
            return keep(flagtext_new(ready_made[i].def(), error));
    return keep(strchr(spec, '\n') ? flagtext_dovecot_new(spec, strlen(spec), error) : build(spec, error));
}

const flagtext_set *set_of(const char *spec) {
    flagtext_error error;
    const flagtext_set *set = try_set(spec, &error);
    EXPECT(set, "%s: %s", spec, error.message);
    return set;
}

void free_sets(void) {
    while (set_count)
        flagtext_free(sets[--set_count]);
}

const flagtext_member *member_of(const flagtext_set *set, const char *name) {
    const flagtext_member *member = flagtext_find(set, name, strlen(name), NULL);
    EXPECT(member, "no member %s", name);
    return member;
}

void assert_whole_or_empty(size_t (*write)(int row, char *buffer, size_t size), int row, const char *expected) {
    size_t length = strlen(expected);
    for (size_t size = length + 2; size--;) {
        char buffer[128] = "";
        memset(buffer, '#', sizeof buffer - 1);
        EXPECT(write(row, buffer, size) == length && buffer[size] == '#' &&
                   (!size || strcmp(buffer, length < size ? expected : "") == 0),
               "got \"%s\" for \"%s\" in %u bytes", buffer, expected, (unsigned)size);
    }
    ck_assert_uint_eq(write(row, NULL, 99), length);
}

void log_word(const flagtext_word *word, void *log) {
    char *text = ((word_log *)log)->text;
    snprintf(text + strlen(text), sizeof(word_log) - strlen(text), "[%c%.*s #%u @%u]",
             word->sign ? word->sign : ' ', (int)word->length, word->text, (unsigned)word->index,
             (unsigned)word->offset);
}

size_t encode_utf8(unsigned c, char *text) {
    size_t length = 0;
    if (c >= 0x800)
        text[length++] = (char)(0xe0 | c >> 12);
    if (c >= 0x80)
        text[length++] = (char)((c >= 0x800 ? 0x80 : 0xc0) | (c >> 6 & 0x3f));
    text[length++] = (char)(c >= 0x80 ? 0x80 | (c & 0x3f) : c);
    return length;
}
