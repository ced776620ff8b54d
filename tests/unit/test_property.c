/* Properties over random definitions. Each test runs on a few seeds, and Check names the one that fails. */
#include "model.h"
#include "rules.h"
#include "support.h"

enum { SEEDS = 4, SETS = 100, ROUNDS = 20, TEXT = 2048 };

static random_def definition;
static model_set model;

static void for_random_sets(int seed, flagtext_set *(*make)(random_def *, size_t),
                            void (*property)(const flagtext_set *)) {
    seed_random((uint64_t)seed);
    for (int i = 0; i < SETS; i++) {
        flagtext_set *set = make(&definition, 12);
        if (!flagtext_lanes(set))
            model_resolve(&definition.def, &model);
        const char *fault = verdict_fault(set, &definition.def);
        EXPECT(!fault, "set %d: %s", i, fault);
        for (int round = 0; round < ROUNDS; round++)
            property(set);
        flagtext_free(set);
    }
}

/* Random tables all build, so this changes a setting, and perhaps moves a row. */
static void tables_are_refused_by_the_rule(const flagtext_set *set) {
    static const char *const prefixes[] = {NULL, "", "a", "Pre_", "0", "-"};
    static const char *const separators[] = {NULL, "", "+", "\\", "\"", "-"};
    (void)set;
    flagtext_entry rows[RANDOM_ENTRIES];
    flagtext_def def = definition.def;
    def.entries = memcpy(rows, def.entries, sizeof rows);
    size_t change = below(20);
    if (change < 16)
        def.flags ^= 1U << (change < 4 ? change : change < 13 ? change + 11 : 24 + below(8));
    else if (change < 18)
        def.prefix = prefixes[below(COUNT(prefixes))];
    else if (change == 18)
        def.separators = separators[below(COUNT(separators))];
    if (change == 19 || !below(4)) {
        size_t from = below(def.count);
        size_t to = below(def.count);
        rows[to] = definition.entries[from];
        rows[from] = definition.entries[below(2) ? to : from];
    }
    flagtext_error error;
    flagtext_set *changed = flagtext_new(&def, &error);
    const char *fault = verdict_fault(changed, &def);
    EXPECT(!fault && (changed || is_safe_message(&error)), "set 0x%x: %s: %s", def.flags, fault, error.message);
    flagtext_free(changed);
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
    model_format(&model, mask, style, expected, sizeof expected);
    EXPECT(strcmp(actual, expected) == 0, "style %d gives \"%s\", not \"%s\"", style, actual, expected);
}

static void validating_follows_the_rule(const flagtext_set *set) {
    uint64_t mask = random_mask(set);
    flagtext_error error;
    EXPECT(flagtext_validate(set, mask, &error) == model_validate(&model, mask), "0x%" PRIx64 ": %s", mask,
           error.message);
}

/* With bits past the width, each function gives just what it gives without them. */
static void bits_past_the_width_are_ignored(const flagtext_set *set) {
    uint64_t masks[2] = {random_mask(set) & model.field, random_mask(set) & model.field};
    char results[2][3][TEXT] = {{""}};
    for (size_t i = 0; i < 2; i++) {
        flagtext_edit edit = {masks[0] & ~masks[1], masks[1] & ~masks[0]};
        flagtext_edit diff = flagtext_diff(set, masks[0], masks[1]);
        flagtext_edit assign = flagtext_assign(set, masks[0]);
        flagtext_error error;
        EXPECT(!((diff.set | diff.clear | assign.set | assign.clear) & ~model.field), "an edit is too wide");
        flagtext_format_edit(set, edit, results[i][0], TEXT);
        append(results[i][1], TEXT, shown(diff));
        append(results[i][1], TEXT, shown(assign));
        append(results[i][2], TEXT, outcome(flagtext_validate(set, masks[0], &error), &error));
        masks[0] |= random_bits() & ~model.field;
        masks[1] |= random_bits() & ~model.field;
    }
    for (size_t i = 0; i < COUNT(results[0]); i++)
        EXPECT(strcmp(results[0][i], results[1][i]) == 0, "<%s> became <%s>", results[0][i], results[1][i]);
}

static void text_is_whole_or_absent(const flagtext_set *set) {
    uint64_t mask = random_mask(set);
    flagtext_edit edit = flagtext_diff(set, mask, random_mask(set));
    bool is_edit = below(2);
    char whole[TEXT];
    size_t length =
        is_edit ? flagtext_format_edit(set, edit, whole, TEXT) : flagtext_format(set, mask, whole, TEXT);
    for (size_t size = 0; size <= length + 40; size++) {
        char actual[TEXT];
        char expected[TEXT];
        memset(actual, '#', length + 80);
        memset(expected, '#', length + 80);
        if (length < size || (is_edit && !is_enum(set)))
            snprintf(expected, size, "%s", length < size ? whole : "-");
        else
            model_format_short(&model, is_edit ? edit.set : mask, expected, size);
        size_t needed =
            is_edit ? flagtext_format_edit(set, edit, actual, size) : flagtext_format(set, mask, actual, size);
        EXPECT(needed == length && memcmp(actual, expected, length + 80) == 0, "\"%s\" in %u bytes is \"%.*s\"",
               whole, (unsigned)size, (int)size, actual);
    }
}

/* Whether `text` is `names`, and then nothing but numbers. */
static bool adds_only_numbers(const char *names, const char *text, bool edit) {
    model_words few = model_scan(&definition.def, names, strlen(names), edit, ANY_BITS);
    model_words all = model_scan(&definition.def, text, strlen(text), edit, ANY_BITS);
    bool right = strncmp(text, names, strlen(names)) == 0;
    for (size_t i = 0; i < all.count; i++)
        right &= all.at[i].is_number == (i >= few.count);
    free(few.at);
    free(all.at);
    return right;
}

static void names_only_leaves_out_just_the_numbers(const flagtext_set *set) {
    flagtext_def def = definition.def;
    def.flags ^= FLAGTEXT_DEF_NAMES_ONLY;
    flagtext_set *twin = flagtext_new(&def, NULL);
    uint64_t mask = random_mask(set);
    flagtext_edit edit = flagtext_diff(set, mask, random_mask(set));
    char texts[2][2][TEXT];
    for (int names_only = 0; names_only < 2; names_only++) {
        const flagtext_set *printer = is_names_only(set) == names_only ? set : twin;
        flagtext_format(printer, mask, texts[0][names_only], TEXT);
        flagtext_format_edit(printer, edit, texts[1][names_only], TEXT);
    }
    flagtext_free(twin);
    for (int is_edit = 0; is_edit < 2; is_edit++)
        EXPECT(adds_only_numbers(texts[is_edit][1], texts[is_edit][0], is_edit), "<%s> became <%s>",
               texts[is_edit][0], texts[is_edit][1]);
}

static void a_value_finds_its_member(const flagtext_set *set) {
    uint64_t value = random_mask(set) | (random_bits() & ~model.field);
    const flagtext_member *found = flagtext_find_value(set, value);
    EXPECT((found ? (int)found->index : NO_ROW) == model_find_value(&model, value), "0x%" PRIx64, value);
}

/* Whether text takes the word just as a tag does: whole, unquoted, and with no advice about separators. */
static bool is_plain_word(const char *word) {
    model_words words = model_scan(&definition.def, word, strlen(word), false, 0);
    bool plain = words.count == 1 && words.at[0].length == strlen(word) && !strpbrk(word, "\",|;") &&
                 !(words.at[0].row != NO_ROW && word[0] == '0');
    free(words.at);
    return plain;
}

/* Only text is told to use quotes. */
static bool same_but_for_quotes(const char *of_text, const char *of_tags) {
    size_t length = strlen(of_tags);
    return strncmp(of_text, of_tags, length) == 0 &&
           (!of_text[length] || strcmp(of_text + length, " Put it in quotes.") == 0);
}

static void text_and_tags_agree(const flagtext_set *set) {
    char words[6][128];
    const char *tags[6];
    char text[TEXT] = "";
    size_t count = 0;
    for (size_t tries = below(7); tries; tries--) {
        random_word(&definition.def, 6, words[count], sizeof words[count]);
        if (!is_plain_word(words[count]))
            continue;
        tags[count] = words[count];
        append(text, sizeof text, words[count++]);
        append(text, sizeof text, below(4) ? "\t" : "\xe2\x80\x83\n");
    }
    flagtext_options options = {.flags = (unsigned)below(16) << 4};
    uint64_t masks[2] = {UNTOUCHED, UNTOUCHED};
    flagtext_error errors[2];
    flagtext_status status = flagtext_parse_n(set, text, strlen(text), &options, &masks[0], &errors[0]);
    EXPECT(flagtext_parse_tags(set, tags, count, &options, &masks[1], &errors[1]) == status &&
               masks[0] == masks[1] && errors[0].index == errors[1].index &&
               same_but_for_quotes(errors[0].message, errors[1].message),
           "\"%s\": %s / %s", text, errors[0].message, errors[1].message);
    if (status != FLAGTEXT_OK && status != FLAGTEXT_ERR_MISSING_CHOICE) {
        const char *word = words[errors[0].index];
        EXPECT(masks[0] == UNTOUCHED && is_safe_message(&errors[0]), "\"%s\" failed untidily", text);
        EXPECT(errors[0].length == strlen(word) && strncmp(text + errors[0].offset, word, strlen(word)) == 0,
               "\"%s\": the position is not that of \"%s\"", text, word);
    }
    if (options.flags == (SKIP | LAST_WINS))
        EXPECT(flagtext_from_tags(set, tags, count) == (status ? 0 : masks[0]), "\"%s\": from_tags differs",
               text);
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
    const char *fault = hint_fault(set, &definition.def, word);
    EXPECT(!fault, "<%s>: %s", word, fault);
}

static void a_diff_leads_there_and_parses_back(const flagtext_set *set) {
    uint64_t before = random_mask(set);
    uint64_t after = random_mask(set);
    flagtext_edit edit = flagtext_diff(set, before, after);
    const char *fault = flagtext_apply(edit, before) == ((before & ~model.field) | (after & model.field))
                            ? edit_fault(set, edit)
                            : "the diff leads elsewhere";
    EXPECT(!fault, "0x%" PRIx64 " to 0x%" PRIx64 ": %s", before, after, fault);
}

static void a_click_keeps_to_its_scope(const flagtext_set *set) {
    const flagtext_member *member = flagtext_member_at(set, below(flagtext_count(set)));
    bool on = below(2);
    flagtext_edit click = flagtext_edit_for(set, member, on);
    uint64_t before = random_mask(set) & model.field;
    uint64_t after = flagtext_apply(click, before);
    EXPECT(!((before ^ after) & ~(member->kind == FLAGTEXT_KIND_ZERO ? model.known : member->scope)),
           "%s strays", member->name);
    bool ignored = model.members[member->index].ignored;
    uint64_t seen = member->kind == FLAGTEXT_KIND_ZERO ? model.known : UINT64_MAX;
    EXPECT(ignored || (!on && !(click.set | click.clear)) || flagtext_holds(member, after & seen) == on,
           "%s did not change", member->name);
    EXPECT(!edit_fault(set, click), "the click on %s does not parse back", member->name);
    if (!has_row(model.named, member->index))
        return;

    /* What can only replace takes no sign. */
    bool replaces = member->kind == FLAGTEXT_KIND_ZERO || is_enum(set);
    char text[256] = "";
    append(text, sizeof text, !on ? "-" : replaces ? "" : "+");
    model_append_name(&definition.def, member->index, text, sizeof text);
    flagtext_edit typed = {0, 0};
    flagtext_status status = flagtext_parse_edit(set, text, strlen(text), NULL, &typed, NULL);
    EXPECT(typed.set == click.set && typed.clear == click.clear &&
               (status == FLAGTEXT_OK) == (on || click.set || click.clear || ignored),
           "%s differs from the click", text);
}

static void converting_to_the_same_set_changes_nothing(const flagtext_set *set) {
    uint64_t mask = random_mask(set);
    uint64_t left_over;
    uint64_t result = UNTOUCHED;
    size_t names = flagtext_to_tags(set, mask, FLAGTEXT_FORMAT_DEFAULT, NULL, 0, &left_over);
    flagtext_status status = flagtext_convert(set, mask, set, &result, NULL);
    if (is_enum(set) && !names)
        left_over = model.field;
    EXPECT(left_over ? status == FLAGTEXT_ERR_UNKNOWN_BITS && result == UNTOUCHED
                     : status == FLAGTEXT_OK && result == (mask & model.field),
           "0x%" PRIx64 " became 0x%" PRIx64, mask, result);
    uint64_t skipped = UNTOUCHED;
    EXPECT(!flagtext_convert_some(set, mask, set, &result, &skipped, NULL) && skipped == left_over &&
               (result | (mask & skipped)) == (mask & model.field),
           "0x%" PRIx64 " became 0x%" PRIx64 " and 0x%" PRIx64, mask, result, skipped);
}

static void converting_follows_the_rule(const flagtext_set *set) {
    static random_def other;
    static model_set other_model;
    if (below(4))
        return;
    flagtext_set *to = random_cousin(&other, &definition);
    model_resolve(&other.def, &other_model);
    for (int i = 0; i < 8; i++) {
        uint64_t mask = random_mask(set);
        uint64_t results[2] = {UNTOUCHED, UNTOUCHED};
        flagtext_error error;
        flagtext_status expected = model_convert(&model, mask, &other_model, &results[0], NULL);
        EXPECT(flagtext_convert(set, mask, to, &results[1], &error) == expected && results[0] == results[1],
               "0x%" PRIx64 " should give status %d: %s", mask, expected, error.message);
        uint64_t skipped[2] = {UNTOUCHED, UNTOUCHED};
        expected = model_convert(&model, mask, &other_model, &results[0], &skipped[0]);
        EXPECT(flagtext_convert_some(set, mask, to, &results[1], &skipped[1], &error) == expected &&
                   results[0] == results[1] && skipped[0] == skipped[1],
               "0x%" PRIx64 " should give status %d and skip 0x%" PRIx64 ": %s", mask, expected, skipped[0],
               error.message);
    }
    flagtext_free(to);
}

static void text_is_read_by_the_rule(const flagtext_set *set) {
    for (int i = 0; i < 4; i++) {
        char text[TEXT];
        bool edit = i > 0;
        unsigned flags = random_options(edit || !below(20));
        random_line(&definition.def, edit || !below(8), text, sizeof text);
        const char *fault = reading_fault(set, &definition.def, text, strlen(text), edit, flags);
        fault = fault ? fault : scanner_fault(set, text, strlen(text), edit, flags);
        EXPECT(!fault, "<%s> as edit %d, options 0x%x, set 0x%x: %s", text, edit, flags, definition.def.flags,
               fault);
    }
}

static void tags_are_read_by_the_rule(const flagtext_set *set) {
    static const char *const signs[] = {"", "+", "-", "=", "!", "~", "no", "No-"};
    char words[4][128] = {""};
    const char *tags[4] = {words[0], words[1], words[2], words[3]};
    bool edit = below(2);
    size_t count = below(5);
    for (size_t i = 0; i < count; i++) {
        append(words[i], sizeof words[i], edit ? signs[below(below(2) ? 3 : COUNT(signs))] : "");
        if (below(16))
            random_word(&definition.def, 8, words[i] + strlen(words[i]), 100);
    }
    unsigned flags = random_options(edit);
    const char *fault = tags_fault(set, &definition.def, tags, count, edit, flags);
    EXPECT(!fault, "<%s> <%s> <%s> <%s>, options 0x%x: %s", tags[0], tags[1], tags[2], tags[3], flags, fault);
}

static flagtext_edit random_edit(const flagtext_set *set) {
    char text[TEXT];
    random_line(&definition.def, true, text, sizeof text);
    flagtext_options options = FLAGTEXT_OPTIONS(random_options(true) | SKIP);
    flagtext_edit edit;
    if (flagtext_parse_edit(set, text, strlen(text), &options, &edit, NULL) != FLAGTEXT_OK)
        edit = flagtext_assign(set, random_mask(set));
    return edit;
}

static void parsed_edits_parse_back(const flagtext_set *set) {
    flagtext_edit edit = random_edit(set);
    EXPECT(!edit_fault(set, edit), "the edit %s does not parse back", shown(edit));
}

/* One in four is made by hand, and may both set and clear a bit. */
static flagtext_edit any_edit(const flagtext_set *set) {
    flagtext_edit edit = random_edit(set);
    edit.clear |= below(4) ? 0 : random_mask(set);
    return edit;
}

static void queries_follow_the_rule(const flagtext_set *set) {
    flagtext_edit edit = any_edit(set);
    uint64_t mask = random_mask(set);
    if (below(2))
        mask = flagtext_apply(edit, mask) ^ (uint64_t)below(2) << below(16);
    EXPECT(flagtext_matches(edit, mask) == model_matches(edit, mask), "%s on 0x%" PRIx64, shown(edit), mask);

    size_t row = below(definition.def.count);
    const model_member *member = &model.members[row];
    model_click(&model, row, true, &edit);
    EXPECT(!member->scope || flagtext_matches(edit, mask) == ((mask & member->scope) == member->value),
           "%s does not select the masks that hold its member", shown(edit));
}

static void edits_combine_by_the_rule(const flagtext_set *set) {
    flagtext_edit first = any_edit(set);
    flagtext_edit second = any_edit(set);
    uint64_t mask = random_mask(set);
    flagtext_edit both = flagtext_then(first, second);
    EXPECT(same_edit(both, model_then(first, second)) &&
               flagtext_apply(both, mask) == flagtext_apply(second, flagtext_apply(first, mask)),
           "the two edits give %s", shown(both));
    EXPECT(same_edit(flagtext_restrict(first, mask), model_restrict(first, mask)), "%s within 0x%" PRIx64,
           shown(first), mask);
}

static void completion_follows_the_rule(const flagtext_set *set) {
    char start[128];
    random_word(&definition.def, 8, start, sizeof start);
    start[below(strlen(start) + 1)] = '\0';
    const flagtext_member *members[2][RANDOM_ENTRIES] = {{NULL}};
    size_t count = model_complete(set, &definition.def, start, members[0]);
    EXPECT(flagtext_complete(set, start, strlen(start), members[1], RANDOM_ENTRIES) == count &&
               memcmp(members[0], members[1], sizeof members[0]) == 0,
           "<%s> completes wrongly", start);
}

static void one_lane_is_as_a_narrow_set(const flagtext_set *set) {
    flagtext_def def = definition.def;
    def.flags |= FLAGTEXT_DEF_WIDE;
    bool allowed = !model_width(&def) && !model_is_enum(&def);
    for (size_t i = 0; i < def.count; i++)
        allowed &= !def.entries[i].group && def.entries[i].source != FLAGTEXT_CLEARED_BIT;
    flagtext_set *wide = flagtext_new(&def, NULL);
    EXPECT((wide != NULL) == allowed, "the wrong table is refused");
    for (size_t i = 0; i < def.count; i++) /* no table has such a row */
        allowed &= def.entries[i].help != model_just_zero;
    for (int i = 0; allowed && i < 4; i++) {
        char text[TEXT];
        random_line(&def, i % 2, text, sizeof text);
        const char *fault = twin_fault(set, wide, text, strlen(text), random_options(true));
        EXPECT(!fault, "<%s>: %s", text, fault);
    }
    flagtext_free(wide);
}

static void lanes_parse_back(const flagtext_set *set) {
    size_t lanes = flagtext_lanes(set) + (flagtext_lanes(set) < 64 && below(2));
    uint64_t *mask = calloc(lanes, sizeof *mask);
    for (size_t count = below(2 * lanes + 1); count; count--) {
        uint64_t bits = below(2) ? UINT64_MAX : random_bits();
        mask[below(lanes)] = bits >> below(64);
    }
    const char *fault = wide_round_trip_fault(set, mask, lanes);
    free(mask);
    EXPECT(!fault, "%s", fault);
}

#define PROPERTIES(X)                                                                                          \
    X(tables_are_refused_by_the_rule)                                                                          \
    X(validating_follows_the_rule)                                                                             \
    X(bits_past_the_width_are_ignored)                                                                         \
    X(queries_follow_the_rule)                                                                                 \
    X(edits_combine_by_the_rule)                                                                               \
    X(masks_parse_back)                                                                                        \
    X(printing_follows_the_rule)                                                                               \
    X(text_is_whole_or_absent)                                                                                 \
    X(names_only_leaves_out_just_the_numbers)                                                                  \
    X(a_value_finds_its_member)                                                                                \
    X(text_and_tags_agree)                                                                                     \
    X(the_nearest_name_is_suggested)                                                                           \
    X(a_diff_leads_there_and_parses_back)                                                                      \
    X(a_click_keeps_to_its_scope)                                                                              \
    X(converting_to_the_same_set_changes_nothing)                                                              \
    X(converting_follows_the_rule)                                                                             \
    X(text_is_read_by_the_rule)                                                                                \
    X(tags_are_read_by_the_rule)                                                                               \
    X(parsed_edits_parse_back)                                                                                 \
    X(completion_follows_the_rule)                                                                             \
    X(one_lane_is_as_a_narrow_set)

#define WIDE_PROPERTIES(X)                                                                                     \
    X(tables_are_refused_by_the_rule)                                                                          \
    X(lanes_parse_back)                                                                                        \
    X(text_is_read_by_the_rule)                                                                                \
    X(tags_are_read_by_the_rule)                                                                               \
    X(the_nearest_name_is_suggested)                                                                           \
    X(completion_follows_the_rule)

#define LIST_PROPERTIES(X)                                                                                     \
    X(validating_follows_the_rule)                                                                             \
    X(masks_parse_back)                                                                                        \
    X(printing_follows_the_rule)                                                                               \
    X(text_is_whole_or_absent)                                                                                 \
    X(the_nearest_name_is_suggested)                                                                           \
    X(a_diff_leads_there_and_parses_back)                                                                      \
    X(converting_follows_the_rule)                                                                             \
    X(text_is_read_by_the_rule)                                                                                \
    X(tags_are_read_by_the_rule)                                                                               \
    X(completion_follows_the_rule)                                                                             \
    X(one_lane_is_as_a_narrow_set)

#define DEFINE_TEST(property)                                                                                  \
    START_TEST(check_##property) {                                                                             \
        for_random_sets(_i, random_set, property);                                                             \
    }                                                                                                          \
    END_TEST
PROPERTIES(DEFINE_TEST)

#define DEFINE_WIDE_TEST(property)                                                                             \
    START_TEST(check_wide_##property) {                                                                        \
        for_random_sets(_i, random_wide_set, property);                                                        \
    }                                                                                                          \
    END_TEST
WIDE_PROPERTIES(DEFINE_WIDE_TEST)

#define DEFINE_LIST_TEST(property)                                                                             \
    START_TEST(check_list_##property) {                                                                        \
        for_random_sets(_i, random_list_set, property);                                                        \
    }                                                                                                          \
    END_TEST
LIST_PROPERTIES(DEFINE_LIST_TEST)

void property_tests(TCase *tcase) {
#define ADD_TEST(property) tcase_add_loop_test(tcase, check_##property, 0, SEEDS);
    PROPERTIES(ADD_TEST)
#define ADD_WIDE_TEST(property) tcase_add_loop_test(tcase, check_wide_##property, 0, SEEDS / 2);
    WIDE_PROPERTIES(ADD_WIDE_TEST)
#define ADD_LIST_TEST(property) tcase_add_loop_test(tcase, check_list_##property, 0, SEEDS / 2);
    LIST_PROPERTIES(ADD_LIST_TEST)
}
