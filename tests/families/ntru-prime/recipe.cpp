#include <fmt/format.h>

#include <array>

#include "support/recipe.hpp"

namespace ntru::testing {
namespace {

// Pairs (p, q) for which x^p - x - 1 is irreducible. About one pair in p is, so for large p a draw
// would take too long to find one.
constexpr std::array<std::array<int, 2>, 12> fields{{{257, 10039},
                                                     {257, 4567},
                                                     {263, 6151},
                                                     {271, 14197},
                                                     {271, 10663},
                                                     {271, 8737},
                                                     {311, 10453},
                                                     {331, 10723},
                                                     {383, 13003},
                                                     {449, 1831},
                                                     {521, 15271},
                                                     {769, 769}}};

std::string draw_prime_set(const char* family, Dice& dice, bool small) {
    auto [p, q] = fields[dice.between(0, fields.size() - 1)];
    if (small) {
        p = dice.between(2, 70);
        q = 6 * dice.between(1, 2730) + 1;
    }
    const int w = dice.between(1, 2 * p / 3);
    return fmt::format("{} p={} q={} w={}{}", family, p, q, w, dice.waiver());
}

// No p up to 2048 makes a field with q = 16381, and no q makes one with p = 2039.
const AddRecipe streamlined{{
    .family = "sntrup",
    .corners = {"sntrup p=2 q=7 w=1 allow_failures=true",
                "sntrup p=131 q=7 w=80 allow_failures=true", "sntrup p=739 q=9829 w=246",
                "sntrup p=1249 q=16369 w=832", "sntrup p=2029 q=2029 w=126"},
    .draw = [](Dice& dice) { return draw_prime_set("sntrup", dice, dice.between(0, 99) > 0); },
    .checked = {"sntrup761", "sntrup p=653 q=4621 w=100"},
}};

const AddRecipe lprime{{
    .family = "ntrulpr",
    .corners = {"ntrulpr p=257 q=4567 w=1",
                "ntrulpr p=953 q=7 w=1 tau=3,32768,3,1 allow_failures=true",
                "ntrulpr p=1249 q=16369 w=832", "ntrulpr p=2029 q=2029 w=100"},
    .draw = [](Dice& dice) { return draw_prime_set("ntrulpr", dice, false); },
    .checked = {"ntrulpr p=761 q=4591 w=100"},
}};

}  // namespace
}  // namespace ntru::testing
