/* STRICT for a table of one's own, and LENIENT for someone else's. */
#include "support.h"

#define SEVERAL(index, name, bits)                                                                             \
    REFUSED(index)                                                                                             \
    "Row \"" name "\" has several bits, " bits                                                                 \
    ". If that is meant, use FLAGTEXT_MASK. For a plain enum use FLAGTEXT_DEF_ENUM, "                          \
    "and for bit numbers FLAGTEXT_AT."

/* Each refusal is followed by the cures that it names. */
static const spec_row strict_rows[] = {
    {"-S A=0 B=1 C=2 D=3", SEVERAL(3, "D", "0x3")},
    {"-S A=0 B=1 C=2 D=B|C", "A:z:0/0 B:f:1/1 C:f:2/2 D:m:3/3"},
    {"-S A=0 B=1 C=2 D=&3", "A:z:0/0 B:f:1/1 C:f:2/2 D:m:3/3"},
    {"-S -E -W2 A=0 B=1 C=2 D=3", "A:c:0/3[flag] B:c:1/3[flag] C:c:2/3[flag] D:c:3/3[flag]"},
    {"-S A=#0 B=#1 C=#2 D=#3", "A:f:1/1 B:f:2/2 C:f:4/4 D:f:8/8"},
    {"-S g:A=0 g:B=1 g:C=2 g:D=3", "A:c:0/3[g] B:c:1/3[g] C:c:2/3[g] D:c:3/3[g]"},
    {"-S A=-2147483648",
     REFUSED(0) "Row \"A\" has several bits, 0xffffffff80000000, as a negative int has. Write it with "
                "FLAGTEXT_FLAG, or give the set a FLAGTEXT_DEF_WIDTH."},
    {"-S -W32 A=-2147483648", "A:f:80000000/80000000"},
    {"-S A=1 B=1", REFUSED(1) "Row \"B\" repeats the value of \"A\"; if that is meant, make it an alias."},
    {"-S A=1 B=A", "A:f:1/1 B:f:1/1>A"},
    {"-S A=1 B=6+A ALL=*", "A:f:1/1 B:m:7/7 ALL:m:7/7>B"},
    {"-S -w A=3", SEVERAL(0, "A", "0x3")},
    {"-S -L x=3", SEVERAL(0, "x", "0x3")},
    {"-u A=3", "A:m:3/3"},
};
SPEC_TABLE(strict)

static const spec_row lenient_rows[] = {
    {"-L x=1 x=2 y=1", "x:f:1/1 x:f:2/2 y:f:1/1"},
    {"-L y=1 x=1 x=1", "y:f:1/1 x:f:1/1>y x:f:1/1"},
    {"-L -u =1 A=1 =1", ":f:1/1 A:f:1/1 :f:1/1"},
    {"-L a^b=3 12=#2 ALL=*", "a b:m:3/3 12:f:4/4 ALL:m:7/7"},
    {"-L -pP_ -r A=1 x=2 x=4 =8", "P_A:f:1/1 x:f:2/2 x:f:4/4 :f:8/8"},
    {"-L Spike=0 Laser=1 NONE=0+,", "Spike:f:0/0 Laser:f:1/1 NONE:z:0/0"},
    {"-L -w x=#70 x=#134 A=#70", "x:f:0/0 x:f:0/0 A:f:0/0"},
    {"-L x=1 x=2 X=x", REFUSED(2) "Row \"X\" names \"x\", which is not defined above."},
    {"-L x=0 X=x", REFUSED(1) "Row \"X\" names \"x\", which is ignored and is no part."},

    /* Only plain rows are forgiven, and only they are told of LENIENT. */
    {"-L x=1 g:x=2", REFUSED(1) "Row \"x\" clashes with the earlier \"x\": one word matches both."},
    {"-L x=1 x=2 x=~4", REFUSED(2) "Row \"x\" clashes with the earlier \"x\": one word matches both."},
    {"-L -pP_ A=1 A=2 P_A=?", REFUSED(2) "Row \"P_A\" clashes with the earlier \"A\": one word matches both."},
    {"-L A =A", REFUSED(1) "The row at index 1 has no name."},
    {"-L a^b=~1", REFUSED(0) "Row \"a b\" holds white space or a separator." USE_QUOTES},
    {"x=1 x=*", REFUSED(1) "Row \"x\" clashes with the earlier \"x\": one word matches both."},
    {"-q -b x=1 x=2",
     REFUSED(1) "Row \"x\" clashes with the earlier \"x\": one word matches both." USE_LENIENT},
    {"-q -b =1", REFUSED(0) "The row at index 0 has no name." USE_LENIENT},
};
SPEC_TABLE(lenient)

#define FGD "-L -q -b Spike=0 Laser=2 Unused=4 Unused=8 =16 Silent=32 Silent=32"

static const call_row calls_rows[] = {
    {FGD, printed_mask, 0, "0x3e", "Laser, Silent, 0x1c"},
    {FGD, printed_mask, 0, "0", ""},
    {FGD, printed_edit, NUMBERS, "+4, -8, -Silent, Spike", "-Silent, -0x8, +0x4"},
    {FGD, as_mask, NUMBERS, "Spike, Silent, 0x1c", "0x3c"},
    {FGD, as_edit, 0, "+Spike, -Spike", "+0 -0"},
    {FGD, as_mask, 0, "Unused",
     "UNKNOWN_WORD #0 @0+6 Unknown flag \"Unused\"! Expected one of: Laser, Silent."},
    {FGD, as_mask, 0, "\"\"", "UNKNOWN_WORD *"},
    {FGD, as_tag, 0, "", "UNKNOWN_WORD *"},
    {"-L x=1 x=2", as_mask, 0, "x", "UNKNOWN_WORD #0 @0+1 Unknown flag \"x\"! No names are defined."},
    {"-L x=1 x=2 BOTH=3", printed_mask, 0, "3", "BOTH"},
    {"-L =3 A=1", printed_mask, FLAGTEXT_FORMAT_COMPACT, "3", "A 0x2"},
    {"-L -l a ab b b", printed_mask, 0, "15", "a0xe"},
    {"-L 4=1", as_mask, ANY_BITS, "4", "0x4"},

    /* Each word is judged on its own. */
    {"-L -i x=1 X=2 A=4", printed_mask, 0, "7", "A 0x3"},
    {"-L x=1 x=1 x=2", printed_mask, 0, "3", "0x3"},
    {"-L x=0 x=1", printed_mask, 0, "1", "0x1"},
    {"-L -pP_ A=1 P_A=2", printed_mask, 0, "3", "0x3"},
    {"-L -pP_ -r A=1 P_A=2", printed_mask, 0, "3", "P_A P_P_A"},
    {"-L -pP_ P_A=1 A=1", printed_mask, 0, "1", "P_A"},
    {"-L -pP_ P_A=1 A=1", as_mask, 0, "A", "UNKNOWN_WORD *"},
    {"-L -pP_ A=1 P_A=1 P_P_A=2", printed_mask, 0, "3", "A 0x2"},
    {"-L -pP_ P_A=1 A=1 A=2", printed_mask, 0, "3", "0x3"},
    {"-L -p0 x1=1 A=2", printed_mask, 0, "3", "A 0x1"},
};
CALL_TABLE(calls)

static const struct {
    unsigned flags;
    size_t length; /* of the name, or 0 for NULL */
} unnamed_rows[] = {{0, 0},
                    {0, 254},
                    {0, 256},
                    {FLAGTEXT_DEF_PREFIX_REQUIRED, 0},
                    {FLAGTEXT_DEF_PREFIX_REQUIRED, 254},
                    {FLAGTEXT_DEF_PREFIX_REQUIRED | FLAGTEXT_DEF_LABELS, 999}};

START_TEST(unnamed) {
    char name[1000] = "";
    memset(name, 'n', unnamed_rows[_i].length);
    flagtext_entry table[] = {{*name ? name : NULL, 4, .help = "Help"}};
    flagtext_def def = {NULL, table, 1, FLAGTEXT_DEF_LENIENT | unnamed_rows[_i].flags, "P_", NULL};
    const flagtext_set *set = keep(flagtext_new(&def, NULL));
    const flagtext_member *box = flagtext_member_at(set, 0);
    ck_assert(box && strcmp(box->name, name) == 0 && strcmp(box->help, "Help") == 0);
    ck_assert(box->kind == FLAGTEXT_KIND_FLAG && flagtext_holds(box, 4) && flagtext_known_bits(set) == 4);
    ck_assert_str_eq(shown(flagtext_edit_for(set, box, false)), "+0 -4");
    ck_assert(!flagtext_find(set, name, strlen(name), NULL) && !flagtext_complete(set, "", 0, NULL, 0));
    ck_assert_str_eq(printed_mask(set, "4", 0), "0x4");
    ck_assert_int_eq(flagtext_validate(set, 4, NULL), FLAGTEXT_ERR_UNKNOWN_BITS);
}
END_TEST

START_TEST(half_of_a_flag_is_refused) {
    flagtext_error error;
    ck_assert(!flagtext_new(&(flagtext_def){.flags = 0x280000}, &error));
    ck_assert_str_eq(error.message,
                     "The definition's flags have bits that are no FLAGTEXT_DEF_ option: 0x280000.");
}
END_TEST

void leniency_tests(TCase *tcase) {
    ADD_TABLE(tcase, strict);
    ADD_TABLE(tcase, lenient);
    ADD_TABLE(tcase, calls);
    ADD_TABLE(tcase, unnamed);
    tcase_add_test(tcase, half_of_a_flag_is_refused);
}
