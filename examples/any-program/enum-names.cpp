// C++17: the compiler supplies an enum's names, so a new enumerator is parsed, printed and given a check box.
#include <flagtext/flagtext.hpp>

#include <iostream>

enum class Layer : std::uint32_t { Terrain = 1, Water = 2, Overlay = 1U << 31 };
FLAGTEXT_IS_FLAGS(Layer);
enum class Side { Left, Center, Right };

int main() try {
    Layer layers = flagtext::parse<Layer>("water, overlay").value(); // throws if the text is wrong
    std::cout << flagtext::format(layers) << '\n';                   // prints: Water Overlay

    auto typo = flagtext::parse<Layer>("terain");
    if (!typo)
        std::cout << typo.error().message << '\n'; // prints: Unknown Layer "terain"! Did you mean "Terrain"?

    // A plain enum has one value at a time.
    Side side = flagtext::parse<Side>("center").value();
    std::cout << flagtext::format(side) << '\n'; // prints: Center

    // Check boxes for a selection of objects: each is off, on or mixed.
    const flagtext::set<Layer> &names = flagtext::set_of<Layer>();
    std::vector<Layer> selection = {layers, Layer::Water};
    for (const flagtext_member &box : names)
        if (!box.alias_of)
            std::cout << '[' << " x-"[names.state_of(box, selection)] << "] " << box.name << '\n';
    // prints: [ ] Terrain
    // prints: [x] Water
    // prints: [-] Overlay

    // A click turns a box on unless it was on, and leaves every other bit as it is.
    const flagtext_member &clicked = *names.begin();
    bool on = names.state_of(clicked, selection) != FLAGTEXT_ON;
    for (Layer &object : selection) {
        object = names.with(object, clicked, on);
        std::cout << flagtext::format(object, ", ") << '\n';
    }
    // prints: Terrain, Water, Overlay
    // prints: Terrain, Water
} catch (const std::exception &failure) {
    std::cerr << failure.what() << '\n';
    return 1;
}
