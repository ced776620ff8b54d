/* A set in one line cannot report a fault, so it prints the cause and aborts. */
#include "../unit/model.h"
#include "robust.h"

#include <setjmp.h>
#include <signal.h>
#include <stdio.h>
#include <unistd.h>

static sigjmp_buf before_the_call;

static void go_back(int number) {
    siglongjmp(before_the_call, number);
}

static bool aborts(const flagtext_set *(*function)(void), long failing_allocation) {
    if (sigsetjmp(before_the_call, 1))
        return true;
    count_allocations(failing_allocation);
    function();
    return false;
}

/* The allocations that the last call tried. */
static long tried;

/* What the call wrote to stderr before it aborted, or "" if it returned in silence. The abort is caught, so
 * that coverage counts its lines. */
static const char *last_words(const flagtext_set *(*function)(void), long failing_allocation) {
    static char text[512];
    int ends[2];
    int real_stderr = dup(STDERR_FILENO);
    if (real_stderr < 0 || pipe(ends) != 0)
        ck_abort_msg("stderr cannot be captured");
    dup2(ends[1], STDERR_FILENO);
    close(ends[1]);
    void (*real_handler)(int) = signal(SIGABRT, go_back);
    bool aborted = aborts(function, failing_allocation);
    tried = allocations_tried();
    count_allocations(0);
    signal(SIGABRT, real_handler);
    dup2(real_stderr, STDERR_FILENO);
    close(real_stderr);
    ssize_t length = read(ends[0], text, sizeof text - 1);
    close(ends[0]);
    text[length > 0 ? length : 0] = '\0';
    if (aborted != (length > 0))
        ck_abort_msg("it %s, and wrote \"%s\"", aborted ? "aborted" : "returned", text);
    return text;
}

enum { N, E, S, W, UP, DOWN, P_E = 8, P_e = 16, PP_E = 32 };
#define TWO    E, S
#define BIT(n) (1 << (n))
FLAGTEXT_FLAGS(counting, NULL, "", N, E, S, W, UP, DOWN);
enum { EMPTY = -1, SOLID = -2, WATER = -3, SLIME = -4, LAVA = -5, SKY = -6 };
FLAGTEXT_FLAGS(counting_down, NULL, "", EMPTY, SOLID, WATER, SLIME, LAVA, SKY);
FLAGTEXT_FLAGS(five_down, NULL, "", N, LAVA, SLIME, WATER, SOLID, EMPTY);
FLAGTEXT_FLAGS(gap, NULL, "", E, , S);
FLAGTEXT_FLAGS(two_and_a_comma, NULL, "", TWO, );
FLAGTEXT_FLAGS(prefixed_twice, NULL, "P", PP_E, P_E);
FLAGTEXT_FLAGS(shifted, NULL, "", E, 1 << 3);
FLAGTEXT_FLAGS(negated, NULL, "", E, ~S);
FLAGTEXT_ENUM(literal, NULL, "", E, 8);
FLAGTEXT_FLAGS(called, NULL, "", BIT(2));
FLAGTEXT_FLAGS(two_in_one, NULL, "", TWO, UP);
FLAGTEXT_FLAGS(repeated, NULL, "", E, S, E);
FLAGTEXT_ENUM(same_without_prefix, NULL, "P_", E, P_E);
FLAGTEXT_FLAGS(odd_prefix, NULL, "P-", E);

static const flagtext_entry counting_rows[] = {FLAGTEXT_CONSTANT(, E), FLAGTEXT_CONSTANT(, S),
                                               FLAGTEXT_CONSTANT(, W)};
static const flagtext_def counting_def = FLAGTEXT_DEF(NULL, counting_rows, 0);
FLAGTEXT_STATIC(wrong_table, &counting_def);
FLAGTEXT_STATIC(no_table, NULL);

#define CURES                   " For a plain enum, use FLAGTEXT_ENUM. For flags, leave out the combinations of others.\n"
#define SAYS(function, message) function, "flagtext: " #function "(): " message

static const struct {
    const flagtext_set *(*function)(void);
    const char *start;
} wrong_sets[] = {
    {SAYS(counting, "Row \"W\" is no flag: the values count up." CURES)},
    {SAYS(counting_down, "Row \"LAVA\" is no flag: the values count down." CURES)},
    {SAYS(five_down, "Row \"EMPTY\" is no flag: the values count down." CURES)},
    {SAYS(gap, "Row \"\" is not the name of a constant.\n")},
    {SAYS(two_and_a_comma, "A name in the list is not one constant: write each out.\n")},
    {SAYS(prefixed_twice,
          "Row \"_E\" clashes with the earlier \"P_E\": leave one out, or make the prefix empty.\n")},
    {SAYS(shifted, "Row \"1 << 3\" is not the name of a constant.\n")},
    {SAYS(negated, "Row \"~S\" is not the name of a constant.\n")},
    {SAYS(literal, "Row \"8\" is not the name of a constant.\n")},
    {SAYS(called, "Row \"BIT(2)\" is not the name of a constant.\n")},
    {SAYS(two_in_one, "A name in the list is not one constant: write each out.\n")},
    {SAYS(repeated, "\"E\" is in the list twice: leave one out.\n")},
    {SAYS(same_without_prefix,
          "Row \"E\" clashes with the earlier \"E\": leave one out, or make the prefix empty.\n")},
    {SAYS(odd_prefix, "No constant can have the prefix \"P-\".\n")},
    {SAYS(wrong_table, "Row \"W\" is no flag: the values count up. For a plain enum use FLAGTEXT_DEF_ENUM;")},
    {SAYS(no_table, "The definition is NULL.\n")},
};

START_TEST(a_wrong_set_aborts_with_its_cause) {
    const char *said = last_words(wrong_sets[_i].function, 0);
    ck_assert_msg(strncmp(said, wrong_sets[_i].start, strlen(wrong_sets[_i].start)) == 0, "%s", said);
}
END_TEST

FLAGTEXT_FLAGS(flags, NULL, "", E, S);
FLAGTEXT_FLAGS(exact_names, NULL, "P_", P_E, P_e);
FLAGTEXT_ENUM(values, NULL, "", N, E, S, W, UP, DOWN);
FLAGTEXT_STATIC(collide, flagtext_collide_def());

#define NO_MEMORY "There is not enough memory for the set.\n"

static const struct {
    const flagtext_set *(*function)(void);
    const char *message;
} right_sets[] = {{SAYS(flags, NO_MEMORY)},
                  {SAYS(exact_names, NO_MEMORY)},
                  {SAYS(values, NO_MEMORY)},
                  {SAYS(collide, NO_MEMORY)}};

START_TEST(any_failed_allocation_aborts) {
    long nth = 1;
    for (const char *said; *(said = last_words(right_sets[_i].function, nth)); nth++)
        ck_assert_str_eq(said, right_sets[_i].message);
    /* The call that returned never met the failure, and so did not swallow it. */
    ck_assert_int_eq(tried, nth - 1);
    ck_assert_int_gt(nth, 1);
    /* Once it is built, a call allocates nothing. */
    ck_assert_str_eq(last_words(right_sets[_i].function, 1), "");
}
END_TEST

static char long_name[257];

static const flagtext_set *one_long_name(void) {
    flagtext_free(flagtext_of_list_("f", NULL, "nnn", 0, long_name, &(flagtext_constant_){1, 4, false}, 1));
    return NULL;
}

START_TEST(a_constant_has_up_to_255_bytes) {
    memset(long_name, 'n', 255);
    ck_assert_str_eq(last_words(one_long_name, 0), "");
    long_name[255] = 'n';
    ck_assert_ptr_nonnull(strstr(last_words(one_long_name, 0), "is over 255 bytes long"));
}
END_TEST

static constant_list list;

static const flagtext_set *the_list(void) {
    flagtext_free(build_list(&list));
    return NULL;
}

START_TEST(lists_are_refused_by_the_rule) {
    static random_def table;
    size_t refused = 0;
    seed_random(1);
    for (int round = 0; round < 2000; round++) {
        random_constants(&list, 1 + below(30));
        const char *said = last_words(the_list, 0);
        if (model_list(&list, &table) == (*said != '\0'))
            ck_abort_msg("list %d differs from the model's: %s", round, said);
        if (strstr(said, "FLAGTEXT_DEF_"))
            ck_abort_msg("a list cannot take this cure: %s", said);
        refused += *said != '\0';
    }
    ck_assert(refused > 200 && refused < 1800);
}
END_TEST

void abort_tests(TCase *tcase) {
    tcase_add_loop_test(tcase, a_wrong_set_aborts_with_its_cause, 0, (int)COUNT(wrong_sets));
    tcase_add_loop_test(tcase, any_failed_allocation_aborts, 0, (int)COUNT(right_sets));
    tcase_add_test(tcase, a_constant_has_up_to_255_bytes);
    tcase_add_test(tcase, lists_are_refused_by_the_rule);
}
