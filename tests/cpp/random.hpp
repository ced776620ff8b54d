/* What must hold for each enum that random.awk writes. REFUSED lists those whose format() does not compile. */
#include <flagtext/flagtext.hpp>

constexpr bool refused(int number) {
    for (const int each : {REFUSED - 1})
        if (each == number)
            return true;
    return false;
}

template <class E> struct enumerator {
    const char *spelling;
    E value;
    bool seen;
};

static bool failed;

static void require(bool holds, int number, const char *spelling, const char *claim) {
    if (!holds)
        std::fprintf(stderr, "n%d, %s: %s\n", number, spelling, claim);
    failed |= !holds;
}
#define REQUIRE(...) require(__VA_ARGS__, number, each.spelling, #__VA_ARGS__)

template <class E> bool gives(const flagtext::result<E> &result, E value) {
    return result && *result == value;
}

template <class E, bool HasSet> void check(int number, std::initializer_list<enumerator<E>> enumerators) {
    for (const enumerator<E> &each : enumerators) {
        const std::string_view name = flagtext::name(each.value), spelling = each.spelling;
        REQUIRE(name.empty() != each.seen);
        if (!each.seen)
            continue;
        REQUIRE(name == spelling || name == spelling.substr(2));
        REQUIRE(gives(flagtext::find<E>(name), each.value) && gives(flagtext::find<E>(spelling), each.value));
        if constexpr (HasSet) {
            REQUIRE(gives(flagtext::parse<E>(spelling), each.value));
            REQUIRE(gives(flagtext::parse<E>(flagtext::format(each.value)), each.value));
            REQUIRE(flagtext::detail::names_of<E>().begin()->group == nullptr ||
                    flagtext::format(each.value) == name);
        }
    }
}
