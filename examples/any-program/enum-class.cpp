// C++11, which is too old for flagtext.hpp: one line names the values of an enum class.
#include <flagtext/flagtext.h>

#include <cstdint>
#include <iostream>
#include <string>

enum class Layer : std::uint32_t { Terrain = 1, Water = 2, Overlay = 1U << 31 };
FLAGTEXT_FLAGS(layer_names, "layer", "Layer::", Layer::Terrain, Layer::Water, Layer::Overlay);

static std::string text_of(Layer layers) {
    std::string text(flagtext_format(layer_names(), FLAGTEXT_BITS(layers), nullptr, 0) + 1, '\0');
    text.resize(flagtext_format(layer_names(), FLAGTEXT_BITS(layers), &text[0], text.size()));
    return text;
}

int main() {
    for (const char *text : {"overlay, water", "terain"}) {
        std::uint64_t mask = 0;
        flagtext_error error;
        if (flagtext_parse(layer_names(), text, &mask, &error) == FLAGTEXT_OK)
            std::cout << text_of(static_cast<Layer>(mask)) << '\n'; // prints: Water Overlay
        else
            std::cout << error.message << '\n'; // prints: Unknown layer "terain"! Did you mean "Terrain"?
    }
}
