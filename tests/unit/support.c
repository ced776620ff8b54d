#include "support.h"

static flagtext_set *sets[8];
static size_t set_count;

static void read_entry(char *word, flagtext_entry *entry) {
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
    entry->value = strtoull(rest, &rest, 0);
    if (*rest == '*')
        entry->source = FLAGTEXT_EVERY_BIT;
    else if (*rest)
        entry->of = rest + (*rest == '+');
}

/* The definition lives on this function's stack, so every test also shows that a set keeps its own copy. */
static flagtext_set *build(const char *spec, flagtext_error *error) {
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
        else
            def.flags |= word[1] == 'i'   ? FLAGTEXT_DEF_IGNORE_CASE
                         : word[1] == 'u' ? FLAGTEXT_DEF_UNIQUE
                                          : FLAGTEXT_DEF_PREFIX_REQUIRED;
    }
    return flagtext_new(&def, error);
}

const flagtext_set *try_set(const char *spec, flagtext_error *error) {
    EXPECT(set_count < COUNT(sets), "too many sets in one test");
    return sets[set_count++] = strcmp(spec, "collide") == 0 ? flagtext_new(flagtext_collide_def(), error)
                               : strcmp(spec, "editoritems") == 0
                                   ? flagtext_new(flagtext_editoritems_def(), error)
                               : strcmp(spec, "mail") == 0 ? flagtext_new(flagtext_mail_def(), error)
                                                           : build(spec, error);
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

flagtext_error *dirty_error(void) {
    static flagtext_error error;
    return memset(&error, 'J', sizeof error);
}

const char *outcome(flagtext_status status, const flagtext_error *error) {
    static const char *const names[] = {"OK",       "UNKNOWN_WORD",   "BAD_NUMBER", "UNKNOWN_BITS",
                                        "CONFLICT", "MISSING_CHOICE", "DEFINITION", "ARGUMENT"};
    static char text[400];
    EXPECT(error->status == status, "the error's status is %d, not %d", error->status, status);
    EXPECT(status == FLAGTEXT_ERR_UNKNOWN_WORD || !error->suggestion, "a suggestion was left behind");
    if (status == FLAGTEXT_OK) {
        EXPECT(!error->index && !error->offset && !error->length && !*error->message,
               "the error was not reset");
        return "OK";
    }
    snprintf(text, sizeof text, "%s #%u @%u+%u %s", names[status], (unsigned)error->index,
             (unsigned)error->offset, (unsigned)error->length, error->message);
    return text;
}

const char *mask_outcome(flagtext_status status, const uint64_t *mask, const flagtext_error *error) {
    static char text[24];
    const char *failure = outcome(status, error);
    EXPECT(status == FLAGTEXT_OK || *mask == UNTOUCHED, "a failed call changed its result");
    snprintf(text, sizeof text, "0x%" PRIx64, *mask);
    return status == FLAGTEXT_OK ? text : failure;
}

bool matches(const char *actual, const char *expected) {
    size_t length = strlen(expected);
    return length && expected[length - 1] == '*' ? strncmp(actual, expected, length - 1) == 0
                                                 : strcmp(actual, expected) == 0;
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
