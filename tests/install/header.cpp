// flagtext.hpp works from wherever it was put.
#include <flagtext/flagtext.hpp>

enum class Layer : unsigned { Terrain = 1, Water = 2 };
FLAGTEXT_IS_FLAGS(Layer);

int main() {
    return flagtext::parse<Layer>("water").value_or(Layer::Terrain) != Layer::Water;
}
