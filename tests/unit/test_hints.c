/* Hints that keep the meaning, that complete a word, and that fit the set's syntax. */
#include "support.h"

/* What the message says after its first sentence. It has a suggestion exactly if it asks about one. */
static const char *hint_in(const flagtext_error *error) {
    const char *rest = strstr(error->message, "\"! ") + 3;
    const char *question = strstr(rest, "Did you mean");
    ck_assert(error->suggestion ? question && strstr(question, error->suggestion) : !question);
    return rest;
}

static const char *hint(const flagtext_set *set, const char *text, unsigned flags) {
    flagtext_options options = FLAGTEXT_OPTIONS(flags);
    flagtext_error *error = dirty_error();
    ck_assert(flagtext_parse_n(set, text, strlen(text), &options, &(uint64_t){0}, error));
    return hint_in(error);
}

static const char *edit_hint(const flagtext_set *set, const char *text, unsigned flags) {
    flagtext_options options = FLAGTEXT_OPTIONS(flags);
    flagtext_error *error = dirty_error();
    ck_assert(flagtext_parse_edit(set, text, strlen(text), &options, &(flagtext_edit){0, 0}, error));
    return hint_in(error);
}

#define JOIN           "Join the sign to its name, with no space after it."
#define QUOTE(name)    MEANT(name) " Put it in quotes."
#define UNQUOTE        "Do not put the whole list in quotes."
#define FGD            "-q -b Laser Start^off Start^off,^wait^for^a^trigger Spawn,^then^Laser +Use"
#define MEANT(name)    "Did you mean \"" name "\"?"
#define NO_NUMBERS     "Numbers are not accepted here. "
#define OPPOSITE(name) "It looks like the opposite of \"" name "\"."

static const call_row calls_rows[] = {
    {"mail", hint, 0, "read", OPPOSITE("unread")},
    {"mail", hint, 0, "unflagged", OPPOSITE("flagged")},
    {"mail", hint, 0, "unraed", MEANT("unread")},
    {"collide", hint, 0, "!antline", OPPOSITE("ANTLINES")},
    {"collide", hint, 0, "~solid", OPPOSITE("SOLID")},
    {"collide", hint, 0, "-solid", OPPOSITE("SOLID")},
    {"collide", hint, 0, "NOtemporary", OPPOSITE("TEMPORARY")},
    {"collide", hint, 0, "no_temporary", OPPOSITE("TEMPORARY")},
    {"collide", hint, 0, "un-temporary", OPPOSITE("TEMPORARY")},
    {"collide", hint, 0, "nontemporary", OPPOSITE("TEMPORARY")},
    {"collide", hint, 0, "notdecoration", OPPOSITE("DECORATION")},
    {"collide", hint, 0, "nothin", MEANT("NOTHING")},
    {"editoritems", hint, 0, "collide_nofizzler", OPPOSITE("COLLIDE_FIZZLER")},
    {"imap", hint, 0, "\\Unflagged", OPPOSITE("\\Flagged")},
    {"jmap", hint, 0, "$unanswered", OPPOSITE("$answered")},
    {"not_visible_here", hint, 0, "visible_here", "Expected one of*"},
    {"no-shadows", hint, 0, "no_shadows", MEANT("no-shadows")},
    {"visible", hint, 0, "invisible", OPPOSITE("visible")},
    {"mail", hint, 0, "nread", MEANT("unread")},
    {"nonblocking", hint, 0, "noblocking", MEANT("nonblocking")},
    {"unread ready", hint, 0, "read", MEANT("ready")},
    {"nonotify", hint, 0, "notify", OPPOSITE("nonotify")}, /* both have a negation */
    {"mail", hint, 0, "-unread", OPPOSITE("unread")},
    {"-q -b Not^on^Easy", hint, 0, "Not Easy", MEANT("Not on Easy")},
    {"collide", hint, 0, "\xe2\x80\x90solid", OPPOSITE("SOLID")},
    {"collide", hint, 0, "\xe2\x80\x95solid", OPPOSITE("SOLID")},
    {"collide", hint, 0, "\xe2\x80\x8fsolid", MEANT("SOLID")},
    {"collide", hint, 0, "\xe2\x80\x96solid", MEANT("SOLID")},
    {"collide", hint, 0, "\xe2\x80\x93solid", OPPOSITE("SOLID")},
    {"collide", hint, 0, "\xe2\x88\x92solid", OPPOSITE("SOLID")},
    {"-q -b Start,^wait Ambush", hint, 0, "Start, wait", MEANT("Start, wait") " Put it in quotes."},
    {"-q -b Start,^wait Ambush", hint, 0, "Ambush Toggle", "Put \", \" between names."},
    {"-q -b Start,^wait Ambush", hint, 0, "Toggle", "Expected one of: \"Start, wait\", Ambush."},

    {"collide", hint, 0, "fizz", MEANT("FIZZLER")},
    {"collide", hint, 0, "tem", MEANT("TEMPORARY")},
    {"collide", hint, 0, "te", "Expected one of*"},
    {"collide", hint, 0, "ant", MEANT("ANTLINES")},
    {"editoritems", hint, 0, "collide_fi", MEANT("COLLIDE_FIZZLER")},
    {"mail", hint, 0, "FLA", "Expected one of*"},
    {"shadowless shadowcaster", hint, 0, "shad", "Expected one of*"},
    {"shadowless shed", hint, 0, "shad", MEANT("shed")},
    {"shadowless=? A", hint, 0, "shad", "Expected one of: A."},

    {"SKY LADDER", hint, 0, "SURF_SKY", MEANT("SKY")},
    {"AlignLeft", hint, 0, "Qt::AlignLeft", MEANT("AlignLeft")},
    {"SKY", hint, 0, "surface.SKY", MEANT("SKY")},
    {"SKY BLUE_SKY", hint, 0, "SURF_BLUE_SKY", MEANT("BLUE_SKY")},
    {"SKY SURF_SKI", hint, 0, "SURF_SKY", MEANT("SURF_SKI")},
    {"SKY SURF_SKY_AT_NIGHT", hint, 0, "SURF_SKY", MEANT("SURF_SKY_AT_NIGHT")},
    {"-i SKY", hint, 0, "surf_sky", MEANT("SKY")},
    {"SKY", hint, 0, "surf_sky", "Expected one of: SKY."},
    {"SKY", hint, 0, "SURFSKY", "Expected one of: SKY."},
    {"SKY", hint, 0, "SKY_SURF", "Expected one of: SKY."},
    {"SKY=? A", hint, 0, "SURF_SKY", "Expected one of: A."},
    {"SOLID", hint, 0, "NOT_SOLID", OPPOSITE("SOLID")},
    {"-pO_ APPEND", hint, 0, "NO_APPEND", OPPOSITE("APPEND")}, /* one edit from O_APPEND */
    {"-pO_ APPEND", hint, 0, "NOT_APPEND", OPPOSITE("APPEND")},
    {"SOLID", hint, 0, "Surf::no_SOLID", OPPOSITE("SOLID")},
    {"SOLID", hint, 0, "NON_SURF_SOLID", OPPOSITE("SOLID")},
    {"SOLID", hint, 0, "surf.Un.SOLID", OPPOSITE("SOLID")},
    {"SOLID", hint, 0, "NOTE_SOLID", MEANT("SOLID")},
    {"SOLID NOT_SOLID", hint, 0, "SURF_NOT_SOLID", MEANT("NOT_SOLID")},

    {"SKY", as_mask, 0, "0x100",
     "UNKNOWN_WORD #0 @0+5 Unknown flag \"0x100\"! " NO_NUMBERS "Expected one of: SKY."},
    {"SKY", hint, 0, "128", NO_NUMBERS "Expected one of: SKY."},
    {"SKY", hint, 0, "0b11", NO_NUMBERS "Expected*"},
    {"SKY", hint, 0, "99999999999999999999999", NO_NUMBERS "Expected*"},
    {"SKY -W32", hint, 0, "-1", NO_NUMBERS "Expected*"},
    {"SKY", edit_hint, 0, "+128", NO_NUMBERS "Expected*"},
    {"SKY", as_tag, 0, "128", "UNKNOWN_WORD #0 @0+3 Unknown flag \"128\"! " NO_NUMBERS "Expected*"},
    {"x128", hint, 0, "128", NO_NUMBERS MEANT("x128")},
    {"SKY", hint, 0, "0x1g", "Expected one of: SKY."},
    {"SKY", hint, NUMBERS, "12a", "Expected one of: SKY."},
    {"-q SKY", hint, NUMBERS, "\"128\"", "Expected one of: SKY."},

    {"bee2", hint, 0, "solid,glass", "Separate names with spaces."},
    {"-b -s/ left right", hint, 0, "left,right", "Expected one of: left, right."},
    {"-q red^dot", hint, 0, "\"red,dot\"", MEANT("red dot")},

    {"mail", edit_hint, 0, "+ flagged", JOIN},
    {"mail", edit_hint, 0, "+flagged - unread", JOIN},
    {"mail", edit_hint, NEGATIONS, "! unread", JOIN},
    {"mbox", edit_hint, 0, "+ F", JOIN},
    {"mail", as_edit_tag, 0, "+", "UNKNOWN_WORD #0 @0+1 Unknown mail tag \"+\"! " JOIN},
    {"mail", hint, 0, "+ flagged", "Expected one of*"}, /* a list has no signs */

    {FGD, hint, 0, "Spawn, then Laser", QUOTE("Spawn, then Laser")},
    {FGD, hint, 0, "Laser, Start off, wait for a trigger", QUOTE("Start off, wait for a trigger")},
    {FGD, edit_hint, 0, "-Start off, wait for a trigger, +Laser", QUOTE("Start off, wait for a trigger")},
    {FGD " -i", hint, 0, "start off, WAIT for a trigger", QUOTE("Start off, wait for a trigger")},
    {FGD, edit_hint, 0, "+Use", QUOTE("+Use")},
    {FGD, hint, 0, "Laser, wait for a trigger", "Expected one of*"},
    {"-q to to^do", hint, 0, "to do", QUOTE("to do")},
    {"-q -L a,bcd=1 a,bcd=2 other=4", hint, 0, "a,bcd", "Expected one of: other."},

    {FGD, hint, 0, "\"Laser, Start off\"", UNQUOTE},
    {FGD, hint, 0, " \"Laser, Start off\"\r\n", UNQUOTE},
    {FGD, hint, 0, "\"Laser, Strat off\"", UNQUOTE},
    {FGD, edit_hint, 0, "\"+Laser, -Start off\"", UNQUOTE},
    {"collide", hint, 0, "\"solid glass\"", UNQUOTE},
    {"collide", hint, 0, "\"solid,glas\"", UNQUOTE},
    {"collide", hint, 0, "\"solid\"", UNQUOTE},
    {"mbox", hint, 0, "\"RF\"", UNQUOTE},
    {FGD, hint, 0, "\"Start off, wait for a triger\"", MEANT("Start off, wait for a trigger")},
    {"-q inbox work", hint, 0, "\" inbox\"", MEANT("inbox")},
    {"-q inbox work", hint, 0, "work \"inbox zero\"", "Expected one of: inbox, work."},
    {"-q inbox work", edit_hint, 0, "+\"inbox zero\"", "Expected one of: inbox, work."},
    {"-q inbox work", hint, 0, "work \"inbox work done\"", "Expected one of: inbox, work."},
    {"-q inbox work", hint, 0, "work \"inbox work\"", UNQUOTE},
    {"-q inbox work", hint, 0, "\"to do\"", "Expected one of: inbox, work."},
};
CALL_TABLE(calls)

void hints_tests(TCase *tcase) {
    ADD_TABLE(tcase, calls);
}
