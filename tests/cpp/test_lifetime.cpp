/* When set_of() may be called. */
#include "support.hpp"

#include <pthread.h>

enum class Raced { A = 1, B = 2 };
FLAGTEXT_IS_FLAGS(Raced);
enum class Late { A = 1, B = 2 };
FLAGTEXT_IS_FLAGS(Late);

static pthread_barrier_t start;

static void *first_use(void *seen) {
    pthread_barrier_wait(&start);
    if (flagtext::format(flagtext::parse<Raced>("b a").value_or({})) == "A B")
        *static_cast<const flagtext_set **>(seen) = flagtext::set_of<Raced>().get();
    return nullptr;
}

START_TEST(many_threads_make_one_set) {
    constexpr unsigned count = 16;
    pthread_t threads[count];
    const flagtext_set *seen[count] = {};
    pthread_barrier_init(&start, nullptr, count);
    for (unsigned i = 0; i < count; i++)
        EXPECT(pthread_create(&threads[i], nullptr, first_use, static_cast<void *>(&seen[i])) == 0);
    for (unsigned i = 0; i < count; i++)
        EXPECT(pthread_join(threads[i], nullptr) == 0 && seen[i] == flagtext::set_of<Raced>().get());
}
END_TEST

/* The logger is older than Layer's set, so it would outlive a set that was destroyed. Late has its first use in
 * the destructor. Only that destructor can give the status that the test expects. */
enum { LOGGED = 42 };
START_TEST(a_static_destructor_may_use_a_set) {
    static const struct Logger {
        ~Logger() {
            if (flagtext::format(Layer::Water) == "Water" && flagtext::format(Late::B) == "B")
                std::_Exit(LOGGED);
        }
    } logger;
    EXPECT_TEXT(flagtext::format(Layer::Terrain), "Terrain");
    std::exit(EXIT_SUCCESS);
}
END_TEST

void lifetime_tests(TCase *tcase) {
    tcase_add_test(tcase, many_threads_make_one_set);
    tcase_add_exit_test(tcase, a_static_destructor_may_use_a_set, LOGGED);
}
