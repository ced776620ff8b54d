/* What must not compile. As it stands, this is the control, and compiles. refused.sh puts each "wrong:" line in
 * place of the line above it, and expects an error that matches the pattern below it. */
#include <flagtext/flagtext.hpp>

enum class Layer { Terrain = 1, Water = 2 };
enum class Other { Terrain = 1 };
enum Plain { A = 1, B = 2 };
enum class Counts { Off, Low, High, Best };
enum class Part { Vertex, Edge, Face };
enum class Pairs { Pair = 600 };

template <> struct flagtext::describe<Counts> {
    static constexpr bool choice = true;
    // wrong: static constexpr const char *noun = "mode";
    // error: may count.*describe<YourEnum>.*choice = true.*flagtext::name and flagtext::find
};

template <> struct flagtext::describe<Pairs> {
    static constexpr flagtext_entry rows[] = {FLAGTEXT_VALUE("Pair", 600)};
    // wrong: static constexpr const char *noun = "pair";
    // error: has no enumerator from -128 to 255 or of one bit
};

void use(const flagtext::set<Layer> &layers, const flagtext_member &box) {
    flagtext::set_of<Counts>();
    flagtext::set_of<Pairs>();
    (void)flagtext::find<Part>("Edge|Face");
    // wrong: (void)flagtext::parse<Part>("Edge|Face");
    // error: may hold flags, or may count
    layers.format(Layer::Water);
    // wrong: layers.format(Other::Terrain);
    // error: (convert|initialize|conversion).*Other
    layers.state_of(box, std::vector<Layer>());
    // wrong: layers.state_of(box, std::vector<Other>());
    // error: (convert|initialize|conversion).*Other
    flagtext::format(static_cast<Plain>(A | B));
    // wrong: flagtext::format(A | B);
    // error: this needs an enum
    (void)flagtext::set<short>::make("flag", {});
    // wrong: (void)flagtext::set<bool>::make("flag", {});
    // error: a mask is an integer or enum of 8 to 64 bits
    (void)flagtext::parse<Layer>("water");
    // wrong: flagtext::parse<Layer>("water");
    // error: nodiscard
    (void)layers.with(Layer::Water, box, true);
    // wrong: layers.with(Layer::Water, box, true);
    // error: nodiscard
}
