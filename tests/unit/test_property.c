/* Properties over random definitions. Each test runs on a few seeds, and Check names the one that fails. */
#include "model.h"
#include "rules.h"
#include "support.h"

enum { SEEDS = 4, SETS = 100, ROUNDS = 20, TEXT = 2048 };

static random_def definition;

static void for_random_sets(int seed, void (*property)(const flagtext_set *)) {
    seed_random((uint64_t)seed);
    for (int i = 0; i < SETS; i++) {
        flagtext_set *set = random_set(&definition, 12);
        for (int round = 0; round < ROUNDS; round++)
            property(set);
        flagtext_free(set);
    }
}

static void masks_parse_back(const flagtext_set *set) {
    uint64_t mask = random_mask(set);
    const char *fault = round_trip_fault(set, mask);
    EXPECT(!fault, "0x%" PRIx64 ": %s", mask, fault);
}

static void printing_follows_the_rule(const flagtext_set *set) {
    uint64_t mask = random_mask(set);
    flagtext_style style = (flagtext_style)below(3);
    char actual[TEXT];
    char expected[TEXT];
    flagtext_format_with(set, mask, NULL, style, actual, sizeof actual);
    model_format(set, mask, style, expected, sizeof expected);
    EXPECT(strcmp(actual, expected) == 0, "style %d gives \"%s\", not \"%s\"", style, actual, expected);
}

static void text_is_whole_or_absent(const flagtext_set *set) {
    uint64_t mask = random_mask(set);
    flagtext_edit edit = flagtext_diff(set, mask, random_mask(set));
    bool as_edit = below(2);
    char whole[TEXT];
    size_t length =
        as_edit ? flagtext_format_edit(set, edit, whole, TEXT) : flagtext_format(set, mask, whole, TEXT);
    for (size_t size = 0; size <= length + 40; size++) {
        char actual[TEXT];
        char expected[TEXT];
        memset(actual, '#', length + 80);
        memset(expected, '#', length + 80);
        snprintf(expected, size, "%s", length < size ? whole : "-");
        size_t needed =
            as_edit ? flagtext_format_edit(set, edit, actual, size) : flagtext_format(set, mask, actual, size);
        EXPECT(needed == length && memcmp(actual, expected, length + 80) == 0, "\"%s\" in %u bytes", whole,
               (unsigned)size);
    }
}

static void text_and_tags_agree(const flagtext_set *set) {
    char words[6][128];
    const char *tags[6];
    char text[TEXT] = "";
    size_t count = below(7);
    for (size_t i = 0; i < count; i++) {
        random_word(&definition.def, 6, words[i], sizeof words[i]);
        tags[i] = words[i];
        append(text, sizeof text, words[i]);
        append(text, sizeof text, below(4) ? " " : "\xe2\x80\x83\n");
    }
    flagtext_options options = {.flags = (unsigned)below(16) << 4};
    uint64_t masks[2] = {UNTOUCHED, UNTOUCHED};
    flagtext_error errors[2];
    flagtext_status status = flagtext_parse_n(set, text, strlen(text), &options, &masks[0], &errors[0]);
    EXPECT(flagtext_parse_tags(set, tags, count, &options, &masks[1], &errors[1]) == status &&
               masks[0] == masks[1] && errors[0].index == errors[1].index &&
               strcmp(errors[0].message, errors[1].message) == 0,
           "\"%s\": %s / %s", text, errors[0].message, errors[1].message);
    if (status != FLAGTEXT_OK) {
        const char *word = words[errors[0].index];
        EXPECT(masks[0] == UNTOUCHED && is_safe_message(&errors[0]), "\"%s\" failed untidily", text);
        EXPECT(errors[0].length == strlen(word) && strncmp(text + errors[0].offset, word, strlen(word)) == 0,
               "\"%s\": the position is not that of \"%s\"", text, word);
    }
    if (options.flags == (SKIP | LAST_WINS))
        EXPECT(flagtext_from_tags(set, tags, count) == masks[0], "\"%s\": from_tags differs", text);
}

static void the_nearest_name_is_suggested(const flagtext_set *set) {
    char word[128];
    random_word(&definition.def, 1, word, sizeof word);
    /* A misspelt word is misspelt again, up to three times. */
    for (size_t more = below(4); more; more--) {
        char once[128];
        memcpy(once, word, sizeof once);
        flagtext_entry entry = {.name = once};
        random_word(&(flagtext_def){.entries = &entry, .count = 1}, 1, word, sizeof word);
    }
    flagtext_error error;
    if (!flagtext_find(set, word, strlen(word), &error))
        EXPECT(error.suggestion == model_suggestion(set, &definition.def, word), "%s", error.message);
}

static void a_diff_leads_there_and_parses_back(const flagtext_set *set) {
    uint64_t before = random_mask(set);
    uint64_t after = random_mask(set);
    flagtext_edit edit = flagtext_diff(set, before, after);
    const char *fault =
        flagtext_apply(edit, before) == after ? edit_fault(set, edit) : "the diff leads elsewhere";
    EXPECT(!fault, "0x%" PRIx64 " to 0x%" PRIx64 ": %s", before, after, fault);
}

static void a_click_keeps_to_its_scope(const flagtext_set *set) {
    const flagtext_member *member = flagtext_member_at(set, below(flagtext_count(set)));
    bool on = below(2);
    flagtext_edit click = flagtext_edit_for(set, member, on);
    uint64_t before = random_mask(set);
    uint64_t after = flagtext_apply(click, before);
    EXPECT(member->kind == FLAGTEXT_KIND_ZERO || !((before ^ after) & ~member->scope), "%s strays",
           member->name);
    EXPECT(!(click.set | click.clear) ? !on : flagtext_holds(member, after) == on, "%s did not change",
           member->name);
    EXPECT(!edit_fault(set, click), "the click on %s does not parse back", member->name);

    char text[128];
    snprintf(text, sizeof text, "%c%s", on ? '+' : '-', member->name);
    flagtext_edit typed = {0, 0};
    flagtext_status status = flagtext_parse_edit(set, text, strlen(text), NULL, &typed, NULL);
    EXPECT(typed.set == click.set && typed.clear == click.clear &&
               (status == FLAGTEXT_OK) == (click.set || click.clear),
           "%s differs from the click", text);
}

static void converting_to_the_same_set_changes_nothing(const flagtext_set *set) {
    uint64_t mask = random_mask(set);
    uint64_t left_over;
    uint64_t result = UNTOUCHED;
    flagtext_to_tags(set, mask, FLAGTEXT_FORMAT_DEFAULT, NULL, 0, &left_over);
    flagtext_status status = flagtext_convert(set, mask, set, &result, NULL);
    EXPECT(left_over ? status == FLAGTEXT_ERR_UNKNOWN_BITS && result == UNTOUCHED
                     : status == FLAGTEXT_OK && result == mask,
           "0x%" PRIx64 " became 0x%" PRIx64, mask, result);
}

#define PROPERTIES(X)                                                                                          \
    X(masks_parse_back)                                                                                        \
    X(printing_follows_the_rule)                                                                               \
    X(text_is_whole_or_absent)                                                                                 \
    X(text_and_tags_agree)                                                                                     \
    X(the_nearest_name_is_suggested)                                                                           \
    X(a_diff_leads_there_and_parses_back)                                                                      \
    X(a_click_keeps_to_its_scope)                                                                              \
    X(converting_to_the_same_set_changes_nothing)

#define DEFINE_TEST(property)                                                                                  \
    START_TEST(check_##property) {                                                                             \
        for_random_sets(_i, property);                                                                         \
    }                                                                                                          \
    END_TEST
PROPERTIES(DEFINE_TEST)

void property_tests(TCase *tcase) {
#define ADD_TEST(property) tcase_add_loop_test(tcase, check_##property, 0, SEEDS);
    PROPERTIES(ADD_TEST)
}
