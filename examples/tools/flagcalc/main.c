/* A calculator for flags, with a set that is ready-made or loaded from a file at run time. */
#include "../common/arguments.h"
#include "../common/tool.h"
#include "calculate.h"
#include "print.h"
#include "set-file.h"

#include <flagtext/collide.h>
#include <flagtext/mail.h>
#include <string.h>

#define SET_NAMES "collide, bee2, editoritems, mail, imap, jmap, mbox, notmuch, maildir"

static const char usage[] =
    "Usage: flagcalc SET TEXT [EDIT]   parses names and numbers, applies the edit, prints MASK<TAB>WORDS\n"
    "       flagcalc SET               lists the members as MASK<TAB>NAME<TAB>HELP\n"
    "SET is " SET_NAMES ", or a file of lines like these:\n"
    "    WATER                 # the next free bit; a comment after a name is its help\n"
    "    SLIME = 0x10\n"
    "    WET = WATER | SLIME\n"
    "    SKY = (1u << 7)       /* C's suffixes, shifts and comments work too */\n"
    "    \"Not on Easy\" = 256   # a label; commas then split the names in TEXT and EDIT\n"
    "    nonsolid = ~2         # inverted: the name clears this bit\n"
    "Numbers are decimal (never octal), 0x or 0b. A file's names match in any case, unless two of them\n"
    "differ only in case. A file has up to 4096 bits, and no groups or prefix.\n"
    "It may also have a C enum, whose members get C's values. One that counts is a plain enum.\n"
    "  --edit=WAY,...   more ways to write EDIT: negations (nosky, !sky), glued (-sky+water),\n"
    "                   replace (sky, with no sign, replaces TEXT), equals (=sky), except (~sky water)\n"
    "-h or --help prints this, and -- ends the options.\n"
    "Exit status: 0 fine, 1 bad input found, 2 usage or I/O trouble.\n";

/* ---- Choosing the set */

static bool is_readable(const char *path) {
    FILE *file = open_file(path);
    bool readable = file && (getc(file) != EOF || !ferror(file));
    if (file)
        fclose(file);
    return readable;
}

static flagtext_set *open_set(const char *name) {
    static const struct {
        const char *name;
        const flagtext_def *(*def)(void);
        bool reserved; /* or else a file of that name comes first */
    } sets[] = {{"collide", flagtext_collide_def, true}, {"editoritems", flagtext_editoritems_def, true},
                {"mail", flagtext_mail_def, true},       {"bee2", flagtext_bee2_def, false},
                {"imap", flagtext_imap_def, false},      {"jmap", flagtext_jmap_def, false},
                {"mbox", flagtext_mbox_def, false},      {"notmuch", flagtext_notmuch_def, false},
                {"maildir", flagtext_maildir_def, false}};
    bool hides_a_set = false;
    for (size_t i = 0; i < sizeof sets / sizeof *sets; i++) {
        if (strcmp(name, sets[i].name) != 0)
            continue;
        if (sets[i].reserved || !is_readable(name))
            return need(flagtext_new(sets[i].def(), NULL));
        hides_a_set = true;
    }
    flagtext_set *set = load_set(name);
    if (!set && hides_a_set)
        fprintf(stderr, "flagcalc: the file %s in this folder hides the ready-made set of that name\n", name);
    else if (tool_status == TROUBLE)
        fputs("flagcalc: SET is " SET_NAMES " or a file\n", stderr);
    return set;
}

/* ---- Arguments */

/* The list after --edit is flags too. Two of them exclude each other, so they are a group. */
static bool parse_ways(char *list, uint64_t *ways) {
    static const flagtext_entry rows[] = {FLAGTEXT_VALUE("glued", FLAGTEXT_EDIT_GLUED),
                                          FLAGTEXT_VALUE("replace", FLAGTEXT_EDIT_REPLACE),
                                          FLAGTEXT_VALUE("equals", FLAGTEXT_EDIT_EQUALS),
                                          FLAGTEXT_CHOICE("meaning of ~", "negations", FLAGTEXT_EDIT_NEGATIONS),
                                          FLAGTEXT_CHOICE("meaning of ~", "except", FLAGTEXT_EDIT_EXCEPT)};
    const flagtext_def def = FLAGTEXT_DEF("way to write an edit", rows, FLAGTEXT_DEF_IGNORE_CASE);
    flagtext_set *set = need(flagtext_new(&def, NULL));
    flagtext_error error;
    flagtext_status status = flagtext_parse(set, list, ways, &error);
    if (status != FLAGTEXT_OK)
        point_at(list, &error);
    flagtext_free(set);
    return status == FLAGTEXT_OK;
}

static bool edit_is_next(char **operands, int count) {
    (void)operands;
    return count == 2;
}

int main(int argc, char **argv) {
    option edit = {"--edit", NULL};
    int count = start_tool((tool){"flagcalc", usage, &edit, 1, edit_is_next}, argc, argv);
    if (count < 1 || count > 3)
        bad_usage(count ? "too many arguments; TEXT and EDIT are one each" : "SET is missing", "");
    uint64_t ways = 0;
    if (edit.value && !parse_ways(edit.value, &ways))
        return TROUBLE;
    flagtext_set *set = open_set(argv[0]);
    if (set && count == 1)
        list_members(set);
    else if (set)
        calculate(set, argv[1], count == 3 ? argv[2] : NULL, ways);
    flagtext_free(set);
    return finish_tool();
}
