// C++11: a unique_ptr owns the set, an enum class gives the values, and errors become exceptions.
#include <flagtext/flagtext.h>

#include <cstdint>
#include <iostream>
#include <memory>
#include <stdexcept>
#include <string>

namespace {

enum class Layer : std::uint32_t { Terrain = 1U << 0, Water = 1U << 1, Overlay = 1U << 31 };

constexpr Layer operator|(Layer a, Layer b) {
    return static_cast<Layer>(static_cast<std::uint32_t>(a) | static_cast<std::uint32_t>(b));
}

class LayerNames {
  public:
    LayerNames() {
        const flagtext_entry rows[] = {
            FLAGTEXT_VALUE("terrain", FLAGTEXT_BITS(Layer::Terrain)),
            FLAGTEXT_VALUE("water", FLAGTEXT_BITS(Layer::Water)),
            FLAGTEXT_VALUE("overlay", FLAGTEXT_BITS(Layer::Overlay)),
        };
        const flagtext_def def = FLAGTEXT_DEF("layer", rows, FLAGTEXT_DEF_IGNORE_CASE);
        flagtext_error error;
        set_.reset(flagtext_new(&def, &error));
        if (!set_)
            throw std::runtime_error(error.message);
    }

    // NUMBERS takes only the table's bits, so the mask fits a Layer. ANY_BITS would need a check.
    Layer parse(const std::string &text) const {
        const flagtext_options options = FLAGTEXT_OPTIONS(FLAGTEXT_PARSE_NUMBERS);
        std::uint64_t mask = 0;
        flagtext_error error;
        if (flagtext_parse_n(set_.get(), text.data(), text.size(), &options, &mask, &error) != FLAGTEXT_OK)
            throw std::invalid_argument(error.message);
        return static_cast<Layer>(mask);
    }

    std::string format(Layer layers) const {
        const std::uint64_t mask = FLAGTEXT_BITS(layers);
        std::string text(flagtext_format(set_.get(), mask, nullptr, 0) + 1, '\0');
        text.resize(flagtext_format(set_.get(), mask, &text[0], text.size()));
        return text;
    }

  private:
    std::unique_ptr<flagtext_set, decltype(&flagtext_free)> set_{nullptr, flagtext_free};
};

} // namespace

int main() {
    try {
        const LayerNames names;
        std::cout << names.format(names.parse("Water 1") | Layer::Overlay) << '\n';
        // prints: terrain water overlay
        try {
            names.parse("terain");
        } catch (const std::invalid_argument &mistake) {
            std::cout << mistake.what() << '\n'; // prints: Unknown layer "terain"! Did you mean "terrain"?
        }
    } catch (const std::exception &failure) {
        std::cerr << failure.what() << '\n';
        return 1;
    }
}
