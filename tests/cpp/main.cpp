/* Runs the suites. CK_RUN_SUITE=enum picks one. */
#include "support.hpp"

#include <csignal>
#include <sys/wait.h>
#include <unistd.h>

void expect_text(const std::string &actual, const char *expected, const char *file, int line) {
    ck_assert_msg(actual == expected, "%s:%d: got '%s', not '%s'", file, line, actual.c_str(), expected);
}

void expect(bool holds, const char *claim, const char *file, int line) {
    ck_assert_msg(holds, "%s:%d: %s", file, line, claim);
}

std::string listing(const flagtext_set *set) {
    std::string text;
    for (size_t i = 0; const flagtext_member *member = flagtext_member_at(set, i); i++) {
        char value[sizeof "=" + 16];
        std::snprintf(value, sizeof value, "=%" PRIx64, member->value);
        text.append(i ? " " : "").append(member->name).append(value);
    }
    return text;
}

std::string first_sentence(const flagtext_error &error) {
    const std::string message = error.message;
    return message.substr(0, message.find('!') + 1);
}

std::string bracketed(const std::vector<std::string> &words) {
    std::string text;
    for (const std::string &word : words)
        text.append("[").append(word).append("]");
    return text;
}

std::string failure_of(void (*call)()) {
#ifdef __cpp_exceptions
    try {
        call();
    } catch (const flagtext::error &failure) {
        return failure.what();
    }
    return "no failure";
#else
    int ends[2], status = 0;
    EXPECT(pipe(ends) == 0);
    const pid_t child = fork();
    if (child == 0) {
        dup2(ends[1], STDERR_FILENO);
        call();
        _exit(0);
    }
    close(ends[1]);
    EXPECT(waitpid(child, &status, 0) == child && WIFSIGNALED(status) && WTERMSIG(status) == SIGABRT);
    char line[sizeof(flagtext_error::message) + 1];
    const ssize_t length = read(ends[0], line, sizeof line);
    close(ends[0]);
    EXPECT(length > 0 && line[length - 1] == '\n');
    return {line, static_cast<size_t>(length - 1)};
#endif
}

int main() {
    static const struct {
        const char *name;
        void (*add_tests)(TCase *);
    } suites[] = {{"result", result_tests},     {"set", set_tests},          {"enum", enum_tests},
                  {"labels", labels_tests},     {"kind", kind_tests},        {"plain", plain_tests},
                  {"last", last_tests},         {"names", names_tests},      {"stored", stored_tests},
                  {"describe", describe_tests}, {"lifetime", lifetime_tests}};
    SRunner *runner = srunner_create(nullptr);
    for (const auto &each : suites) {
        Suite *suite = suite_create(each.name);
        TCase *tcase = tcase_create(each.name);
        tcase_set_timeout(tcase, 600); /* only to end a hang */
        each.add_tests(tcase);
        suite_add_tcase(suite, tcase);
        srunner_add_suite(runner, suite);
    }
    srunner_run_all(runner, CK_ENV);
    const bool passed = srunner_ntests_run(runner) > 0 && srunner_ntests_failed(runner) == 0;
    srunner_free(runner);
    return passed ? EXIT_SUCCESS : EXIT_FAILURE;
}
