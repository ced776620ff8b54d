// C++17: an editor whose game's flags come from a config file. Its own rows serve as they are, with spaces in
// their names, and with the repeated or empty names that such files have.
#include <flagtext/flagtext.hpp>

#include <iostream>

struct FlagConfig {
    std::string name;
    int value;
    std::string description;
};

int main() try {
    const std::vector<FlagConfig> config = {
        {"light", 1, "Emits light"}, {"unused", 2, ""}, {"unused", 4, ""}, {"no draw", 8, "Is not drawn"}};
    const auto flags =
        flagtext::set<int>::from_labels("surface flag", config, &FlagConfig::name, &FlagConfig::value).value();

    // To show a face's flags.
    const int face = 1 | 4 | 8;
    for (const std::string &name : flags.names(face))
        std::cout << name << '\n';
    // prints: light
    // prints: no draw

    // To store them as text. This keeps the bit that has no name of its own.
    const std::string text = flags.format(face);
    std::cout << text << '\n';                                               // prints: light, no draw, 0x4
    std::cout << flags.parse(text, FLAGTEXT_PARSE_ANY_BITS).value() << '\n'; // prints: 13

    // A member's index leads back to your row.
    if (const flagtext_member *member = flags.find_value(8))
        std::cout << config[member->index].description << '\n'; // prints: Is not drawn
} catch (const std::exception &failure) {
    std::cerr << failure.what() << '\n';
    return 1;
}
