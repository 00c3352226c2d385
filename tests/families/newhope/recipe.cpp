#include <fmt/format.h>

#include "support/recipe.hpp"

namespace ntru::testing {
namespace {

const AddRecipe recipe{{
    .family = "newhope",
    .corners = {"newhope n=256 q=7681 k=1", "newhope n=512 q=12289 version=1.0",
                "newhope n=512 q=12289 transform=cpa version=1.0",
                "newhope n=256 q=32257 k=64 transform=cpa", "newhope n=2048 q=12289",
                "newhope n=2048 q=12289 k=64 transform=cpa"},
    .draw =
        [](Dice& dice) {
            const int n = 256 << dice.between(0, 3);
            const int q = 2 * n * dice.between(1, 16383 / n) + 1;
            const int k = dice.between(1, dice.between(0, 1) == 0 ? 16 : 64);
            const char* transform = dice.between(0, 1) == 0 ? "cpa" : "cca";
            return fmt::format("newhope n={} q={} k={} transform={}", n, q, k, transform);
        },
    .checked = {"newhope n=256 q=7681 k=3"},
    .checked_slowly = {"newhope n=2048 q=12289 k=20"},
}};

}  // namespace
}  // namespace ntru::testing
