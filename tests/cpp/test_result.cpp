/* result<T>, and how value() fails. */
#include "support.hpp"

START_TEST(a_success_has_its_value_even_if_that_is_0) {
    const auto empty = flagtext::parse<Layer>("");
    EXPECT(empty && *empty == Layer{} && empty.value() == Layer{} && empty.value_or(Layer::Water) == Layer{});
    EXPECT(empty.error().status == FLAGTEXT_OK);
    EXPECT_TEXT(empty.error().message, "");
    static_assert(!std::is_convertible_v<flagtext::result<Layer>, bool>);
}
END_TEST

START_TEST(a_failure_has_the_c_error) {
    const auto typo = flagtext::parse<Layer>("water terain");
    EXPECT(!typo && typo.value_or(Layer::Water) == Layer::Water);
    const flagtext_error &error = typo.error();
    EXPECT(error.status == FLAGTEXT_ERR_UNKNOWN_WORD && error.index == 1 && error.offset == 6 &&
           error.length == 6);
    EXPECT_TEXT(error.suggestion, "Terrain");
    EXPECT_TEXT(error.message, "Unknown Layer \"terain\"! Did you mean \"Terrain\"?");
}
END_TEST

START_TEST(every_way_to_the_value_of_a_failure_fails) {
    const flagtext_error error = flagtext::parse<Layer>("%s").error();
    const char *message = error.message;
    EXPECT_TEXT(failure_of([] { flagtext::parse<Layer>("%s").value(); }), message);
    EXPECT_TEXT(failure_of([] { *flagtext::parse<Layer>("%s"); }), message);
    EXPECT_TEXT(failure_of([] { flagtext::parse<Layer>("%s").operator->(); }), message);
    EXPECT_TEXT(failure_of([] {
                    const auto kept = flagtext::parse<Layer>("%s");
                    kept.value();
                }),
                message);
}
END_TEST

#ifdef __cpp_exceptions
START_TEST(the_exception_is_a_runtime_error_with_details) {
    static_assert(std::is_convertible_v<flagtext::error *, std::runtime_error *>);
    flagtext_error details{};
    try {
        flagtext::parse<Layer>("water terain").value();
    } catch (const flagtext::error &failure) {
        details = failure.details();
    }
    EXPECT(details.status == FLAGTEXT_ERR_UNKNOWN_WORD && details.offset == 6);
    ck_assert_pstr_eq(details.suggestion, "Terrain");
}
END_TEST
#endif

START_TEST(the_value_of_a_temporary_outlives_it) {
    using names = flagtext::set<int>;
    std::string seen;
    for (const flagtext_member &member : names::make("flag", {FLAGTEXT_AUTO("a")}).value())
        seen += member.name;
    for (const flagtext_member &member : *names::make("flag", {FLAGTEXT_AUTO("b")}))
        seen += member.name;
    EXPECT_TEXT(seen, "ab");
    const names fallback =
        names::make("flag", {FLAGTEXT_AUTO("")}).value_or(*names::make("flag", {FLAGTEXT_AUTO("c")}));
    EXPECT_TEXT(fallback.format(1), "c");
}
END_TEST

void result_tests(TCase *tcase) {
    tcase_add_test(tcase, a_success_has_its_value_even_if_that_is_0);
    tcase_add_test(tcase, a_failure_has_the_c_error);
    tcase_add_test(tcase, every_way_to_the_value_of_a_failure_fails);
#ifdef __cpp_exceptions
    tcase_add_test(tcase, the_exception_is_a_runtime_error_with_details);
#endif
    tcase_add_test(tcase, the_value_of_a_temporary_outlives_it);
}
