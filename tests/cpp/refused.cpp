/* What must not compile. As it stands, this is the control, and compiles. refused.sh puts each "wrong:" line in
 * place of the line above it, and expects an error that matches the pattern below it. */
#include <flagtext/flagtext.hpp>

enum class Layer { Terrain = 1, Water = 2 };
FLAGTEXT_IS_FLAGS(Layer);
// wrong: static_assert(true);
// error: may hold flags.*FLAGTEXT_IS_FLAGS.YourEnum.*FLAGTEXT_IS_PLAIN.YourEnum.*flagtext::name and
// flagtext::find
enum class Other { Terrain = 1 };
enum Plain { A = 1, B = 2 };
FLAGTEXT_IS_FLAGS(Plain);
enum class Part { Vertex, Edge, Face };
enum class Depth { D8 = 8, D16 = 16, D24 = 24 };
enum class Pairs { Pair = 600 };
FLAGTEXT_IS_PLAIN(Pairs);

namespace map {
template <class T> T operator|(T, T);
enum class Side { Left, Center, Right, Top };
FLAGTEXT_IS_PLAIN(Side);
// wrong: static_assert(true);
// error: may hold flags
enum class Lock { Inherited = 1, Locked = 2 };
FLAGTEXT_IS_PLAIN(Lock);
// wrong: } FLAGTEXT_IS_PLAIN(map::Lock); namespace map {
// error: must stand in the namespace of map::Lock
FLAGTEXT_IS_PLAIN(Lock);
// wrong: FLAGTEXT_IS_FLAGS(Lock);
// error: Lock has both FLAGTEXT_IS_FLAGS and FLAGTEXT_IS_PLAIN
struct Node;
// wrong: struct Node; FLAGTEXT_IS_FLAGS(Node);
// error: Node is no enum
} // namespace map

template <> struct flagtext::describe<map::Lock> {
    static constexpr bool choice = true;
    // wrong: static constexpr bool choice = false;
    // error: line disagrees with `choice`
    static constexpr auto last = 1023;
    // wrong: static constexpr auto last = 1024;
    // error: `last` is at most 1023.*`rows`.*FLAGTEXT_ENUM
};

template <> struct flagtext::describe<Plain> {
    static constexpr unsigned flags = 0;
    // wrong: static constexpr unsigned flags = FLAGTEXT_DEF_ENUM;
    // error: line disagrees with `choice` or FLAGTEXT_DEF_ENUM
};

template <> struct flagtext::describe<Pairs> {
    static constexpr flagtext_entry rows[] = {FLAGTEXT_VALUE("Pair", 600)};
    // wrong: static constexpr const char *noun = "pair";
    // error: has no enumerator from -128 to 255 or of one bit
};

void use(const flagtext::set<Layer> &layers, const flagtext_member &box) {
    flagtext::set_of<Pairs>();
    flagtext::set_of<map::Lock>();
    flagtext::format(map::Side::Top);
    (void)flagtext::find<Depth>("D24");
    // wrong: (void)flagtext::parse<Depth>("D24");
    // error: may hold flags
    (void)flagtext::parse<Part>("Edge");
    // wrong: (void)flagtext::edit(Part::Face, "Edge");
    // error: must say what it is.*FLAGTEXT_IS_FLAGS.*FLAGTEXT_IS_PLAIN
    flagtext::names(Part::Face);
    // wrong: flagtext::set_of<Part>();
    // error: must say what it is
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
