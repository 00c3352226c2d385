#include <fmt/format.h>

#include <bit>

#include "support/recipe.hpp"

namespace ntru::testing {
namespace {

// In HRSS the lowest bit of the last coefficient adds ±(x - 1)·x^(n - 2), which can give the honest
// ciphertext of another m.
std::size_t lowest_bit_of_last_coefficient(const ParameterSet& set) {
    const int bits = std::countr_zero(static_cast<unsigned>(set.value("q")));
    return static_cast<std::size_t>((set.value("n") - 2) * bits);
}

const AddRecipe hps{{
    .family = "ntru-hps",
    .corners = {"ntru-hps n=5 q=32", "ntru-hps n=5 q=2 w=2 allow_failures=true",
                "ntru-hps n=5 q=65536 w=2", "ntru-hps n=557 q=2048",
                "ntru-hps n=1997 q=65536 w=1330", "ntru-hps n=1997 q=32"},
    .draw =
        [](Dice& dice) {
            const int n = dice.degree();
            const int q = 1 << dice.between(1, 16);
            const int w = 2 * dice.between(1, n / 3 + 1);
            return fmt::format("ntru-hps n={} q={} w={}{}", n, q, w, dice.waiver());
        },
    .checked = {"ntru-hps n=5 q=32", "ntru-hps n=557 q=65536 w=300"},
    .checked_slowly = {"ntru-hps n=1997 q=65536 w=1330"},
}};

const AddRecipe hrss{{
    .family = "ntru-hrss",
    .corners = {"ntru-hrss n=5", "ntru-hrss n=5 q=2 allow_failures=true", "ntru-hrss n=1997",
                "ntru-hrss n=1997 q=65536"},
    .draw =
        [](Dice& dice) {
            const int n = dice.degree();
            const int q = 1 << dice.between(1, 16);
            return fmt::format("ntru-hrss n={} q={}{}", n, q, dice.waiver());
        },
    .checked = {"ntru-hrss n=211"},
    .checked_slowly = {"ntru-hrss n=1997"},
    .malleable_bit = lowest_bit_of_last_coefficient,
}};

const AddRecipe boringssl{{
    .family = "ntru-hrss-boringssl",
    .malleable_bit = lowest_bit_of_last_coefficient,
}};

}  // namespace
}  // namespace ntru::testing
