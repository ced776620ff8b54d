/* The deepest paths: long names and text, failures with hints, and the widest numbers. */
#include "robust.h"

#include <stdio.h>

#define TRY(call)                                                                                              \
    do {                                                                                                       \
        if (!(call))                                                                                           \
            return #call;                                                                                      \
    } while (0)

enum { LANES = 64, EVERY_WAY = 0xff0, TEXT = 8000 };

static flagtext_set *plain, *labels, *cousin, *wide, *letters, *folder;
static char name[252], typo[256], quoted_typo[260], line[TEXT], number[2 + 16 * LANES + 1], out[TEXT];
static flagtext_error error;
static flagtext_options lenient = FLAGTEXT_OPTIONS(FLAGTEXT_PARSE_SKIP_UNKNOWN | FLAGTEXT_PARSE_ANY_BITS);
static flagtext_options numbers = FLAGTEXT_OPTIONS(FLAGTEXT_PARSE_NUMBERS);
static flagtext_options every_way = FLAGTEXT_OPTIONS(EVERY_WAY & ~FLAGTEXT_PARSE_SKIP_UNKNOWN);
static uint64_t masks[LANES];
static flagtext_edit edits[LANES];
static const char *tags[LANES];

/* A name with a negation, and a typo with another, make the search for a hint go all the way. */
static void write_texts(void) {
    snprintf(name, sizeof name, "non%0*d", (int)sizeof name - 4, 0);
    snprintf(typo, sizeof typo, "P_no%s1", name + 3);
    snprintf(quoted_typo, sizeof quoted_typo, "\"%s\"", typo);
    for (size_t i = 0; i < sizeof line - 1; i++)
        line[i] = "A,B,"[i % 4];
    memset(number, 'f', sizeof number - 1);
    number[0] = '0';
    number[1] = 'x';
}

const char *build_deep_sets(void) {
    static flagtext_entry rows[] = {FLAGTEXT_AUTO("A"),  FLAGTEXT_AUTO("B"),
                                    FLAGTEXT_AUTO(name), FLAGTEXT_COMPOSITE("AB", "A,B"),
                                    FLAGTEXT_ALL("ALL"), FLAGTEXT_AUTO("last")};
    static flagtext_def def = {NULL, rows, COUNT(rows), 0, "P_", NULL};
    flagtext_entry *last = &rows[COUNT(rows) - 1];
    write_texts();
    *last = (flagtext_entry)FLAGTEXT_CHOICE("g", "last", 8);
    def.flags = FLAGTEXT_DEF_IGNORE_CASE;
    TRY(plain = flagtext_new(&def, &error));
    def.flags |= FLAGTEXT_DEF_LABELS | FLAGTEXT_DEF_LENIENT;
    TRY(labels = flagtext_new(&def, &error));
    last->name = "other";
    TRY(cousin = flagtext_new(&def, &error));
    *last = (flagtext_entry)FLAGTEXT_AT("last", 4095);
    def.flags |= FLAGTEXT_DEF_WIDE;
    TRY(wide = flagtext_new(&def, &error));
    *last = (flagtext_entry)FLAGTEXT_ALIAS("last", quoted_typo);
    TRY(!flagtext_new(&def, &error) && strstr(error.message, "Did you mean"));
    TRY(letters = flagtext_new(flagtext_mbox_def(), &error));
    snprintf(out, sizeof out, "0 %s\n1 $Junk", name);
    TRY(folder = flagtext_dovecot_new(out, strlen(out), &error));
    return NULL;
}

void free_deep_sets(void) {
    flagtext_set *sets[] = {plain, labels, cousin, wide, letters, folder};
    for (size_t i = 0; i < COUNT(sets); i++)
        flagtext_free(sets[i]);
}

static bool hints(flagtext_status status) {
    return status == FLAGTEXT_ERR_UNKNOWN_WORD && error.suggestion;
}

static const char *parse(const flagtext_set *set, const char *wrong) {
    tags[0] = "A";
    tags[1] = typo;
    TRY(!flagtext_parse(set, line, masks, &error) && *masks == 3);
    TRY(!flagtext_parse(set, "A,B", masks, &error) && hints(flagtext_parse(set, wrong, masks, &error)));
    TRY(!flagtext_parse_n(set, line, strlen(line), &lenient, masks, &error));
    TRY(hints(flagtext_parse_n(set, wrong, strlen(wrong), &numbers, masks, &error)));
    TRY(flagtext_parse_n(set, number, strlen(number), &numbers, masks, &error) == FLAGTEXT_ERR_BAD_NUMBER);
    TRY(hints(flagtext_parse_tags(set, tags, 2, NULL, masks, &error)) && flagtext_from_tags(set, tags, 2) == 1);
    TRY(!flagtext_parse_edit(set, line, strlen(line), NULL, edits, &error) && edits->set == 3);
    TRY(hints(flagtext_parse_edit(set, wrong, strlen(wrong), NULL, edits, &error)));
    TRY(hints(flagtext_parse_edit(set, wrong, strlen(wrong), &every_way, edits, &error)));
    TRY(hints(flagtext_parse_edit_tags(set, tags, 2, &every_way, edits, &error)));
    TRY(!flagtext_find(set, typo, strlen(typo), &error) && hints(error.status));
    snprintf(out, sizeof out, "-FLAGS %s", wrong);
    TRY(hints(flagtext_imap_parse_store(set, out, strlen(out), NULL, edits, &error)));
    return NULL;
}

static const char *print(void) {
    const flagtext_edit edit = {0x105, 0x202};
    TRY(flagtext_format(labels, 0x10f, out, sizeof out) > sizeof name);
    TRY(flagtext_format_with(plain, 0x107, "|", FLAGTEXT_FORMAT_COMPACT, out, sizeof out) == 9);
    TRY(flagtext_to_tags(labels, 0xb, FLAGTEXT_FORMAT_COMPACT, tags, LANES, masks) == 2);
    TRY(flagtext_format_edit(labels, edit, out, sizeof out) > sizeof name);
    TRY(flagtext_validate(labels, 1, &error) == FLAGTEXT_ERR_MISSING_CHOICE);
    TRY(flagtext_convert(labels, 0xf, cousin, masks, &error) == FLAGTEXT_ERR_UNKNOWN_WORD);
    TRY(!flagtext_convert(labels, 7, cousin, masks, &error) && *masks == 7);
    TRY(!flagtext_convert_some(labels, 0xf, cousin, masks, masks + 1, &error) && masks[1] == 8);
    TRY(flagtext_restrict(flagtext_then(edit, (flagtext_edit){2, 1}), 7).set == 6);
    TRY(flagtext_imap_format(folder, 0xc0, out, sizeof out) > sizeof name);
    TRY(flagtext_imap_format_store(folder, edit, false, out, sizeof out) &&
        strcmp(out, "-FLAGS (\\Seen \\Flagged)") == 0);
    return NULL;
}

static const char *keep_mail(void) {
    static const flagtext_edit edit = {0x105, 0x202};
    static flagtext_maildir_name parts;
    parts = flagtext_maildir_split(line, NULL);
    parts.mask = UINT64_MAX - 1;
    TRY(flagtext_maildir_join(&parts, out, sizeof out) == TEXT + 64);
    TRY(flagtext_maildir_rename(line, edit, NULL, out, sizeof out, &error) == FLAGTEXT_ERR_NOT_MAILDIR);
    TRY(!flagtext_maildir_rename("new/1", edit, NULL, out, sizeof out, &error));
    *masks = flagtext_maildir_mask(out);
    TRY(flagtext_maildir_has(*masks, 'c') && flagtext_maildir_merge(masks, 1) == 0x105);
    snprintf(out, sizeof out, "(A B %s)", name);
    TRY(flagtext_imap_permanent(labels, out, strlen(out)) == 7);
    TRY(flagtext_imap_parse_store(folder, "FLAGS (", 7, NULL, edits, &error) && strstr(error.message, "list"));
    TRY(!flagtext_imap_parse(folder, "($Junk x)", 9, NULL, masks, &error) && *masks == 0x81);
    TRY(flagtext_imap_parse(folder, "(\"x\")", 5, NULL, masks, &error) && strstr(error.message, "quotes"));
    TRY(flagtext_then(flagtext_sync(folder, 1, 0x41, 0, 0x40).push, (flagtext_edit){2, 0}).set == 0x42);
    TRY(flagtext_notmuch_def()->count && flagtext_maildir_def()->count);
    return NULL;
}

static const char *go_wide(void) {
    const flagtext_member *last = flagtext_member_at(wide, flagtext_count(wide) - 1);
    tags[0] = number;
    tags[1] = typo;
    TRY(flagtext_lanes(wide) == LANES);
    TRY(!flagtext_wide_parse(wide, line, strlen(line), NULL, masks, LANES, &error) && *masks == 3);
    TRY(hints(flagtext_wide_parse(wide, quoted_typo, strlen(quoted_typo), NULL, masks, LANES, &error)));
    TRY(flagtext_wide_parse(wide, number, strlen(number), &numbers, masks, LANES, &error) ==
        FLAGTEXT_ERR_UNKNOWN_BITS);
    TRY(hints(flagtext_wide_parse_tags(
        wide, tags, 2, &(flagtext_options)FLAGTEXT_OPTIONS(FLAGTEXT_PARSE_ANY_BITS), masks, LANES, &error)));
    TRY(hints(
        flagtext_wide_parse_edit(wide, quoted_typo, strlen(quoted_typo), &every_way, edits, LANES, &error)));
    TRY(!flagtext_wide_parse_edit(wide, number, strlen(number), &every_way, edits, LANES, &error));
    TRY(!flagtext_wide_parse(wide, number, strlen(number), &lenient, masks, LANES, &error));
    TRY(flagtext_wide_format(wide, masks, LANES, NULL, out, sizeof out) > sizeof number);
    TRY(flagtext_wide_to_tags(wide, masks, LANES, tags, LANES) == 4 &&
        flagtext_wide_holds(wide, last, masks, LANES));
    flagtext_wide_edit_for(wide, last, false, edits, LANES);
    TRY(edits[LANES - 1].clear == UINT64_C(1) << 63);
    return NULL;
}

static const char *look_around(void) {
    static flagtext_scanner words;
    const flagtext_member *member = NULL;
    words = flagtext_scan(labels, quoted_typo, strlen(quoted_typo), 0);
    TRY(flagtext_next(&words) && !words.member);
    words = flagtext_scan_edit(letters, "=RF", 3, EVERY_WAY);
    TRY(flagtext_next(&words) && words.member);
    TRY(flagtext_parse(labels, "\"A,B\"", masks, &error) && strstr(error.message, "whole list"));
    TRY(flagtext_parse(letters, "RX", masks, &error) && strstr(error.message, "Expected one of"));
    TRY(flagtext_complete(labels, name, 200, &member, 1) == 1 && flagtext_holds(member, 4));
    TRY(flagtext_find_value(labels, 4) == member);
    TRY(flagtext_state_of(member, (const uint64_t[]){4, 0}, 2) == FLAGTEXT_MIXED);
    TRY(flagtext_apply(flagtext_edit_for(labels, member, false), 5) == 1);
    TRY(flagtext_matches(flagtext_diff(labels, 1, 2), 2) && flagtext_assign(letters, 0).clear == 0x37);
    TRY(flagtext_blank(letters) == 1 && flagtext_known_bits(labels) == 15 && *flagtext_version());
    TRY(flagtext_collide_def()->count && flagtext_bee2_def()->count && flagtext_editoritems_def()->count);
    TRY(flagtext_mail_def()->count && flagtext_imap_def()->count && flagtext_jmap_def()->count);
    return NULL;
}

const char *use_deep_sets(void) {
    const char *fault = parse(plain, typo);
    fault = fault ? fault : parse(labels, quoted_typo);
    fault = fault ? fault : print();
    fault = fault ? fault : keep_mail();
    fault = fault ? fault : go_wide();
    return fault ? fault : look_around();
}
