// What a family may tell the tests that walk the catalogue, in tests/families/NAME/recipe.cpp. The
// file and each of its parts are optional.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <random>
#include <string>
#include <string_view>
#include <vector>

#include "ntru/keys.hpp"

namespace ntru::testing {

/// Seeded, and alike on every platform.
class Dice {
public:
    int between(int least, int most) {
        return least + static_cast<int>(engine_() % (most - least + 1));
    }
    /// Mostly small, since the reference engine's time grows quickly.
    int degree() { return between(2, between(0, 3) == 0 ? 2048 : 400); }
    const char* waiver() { return between(0, 3) == 0 ? " allow_failures=true" : ""; }

private:
    std::mt19937 engine_{2026};
};

struct Recipe {
    std::string_view family;

    /// Sets at the limits of what the fast engine covers, on which the engines must agree.
    std::vector<std::string> corners{};

    /// Gives a one-line form, which is dropped if it breaks a rule. Without it, the values are
    /// drawn from the family's `Definition`.
    std::string (*draw)(Dice&) = nullptr;

    /// More sets for the checks of constant time and wiping, to reach other transform lengths,
    /// numbers of primes and field widths. Valgrind gets the slow ones only in the full tests.
    std::vector<std::string> checked{};
    std::vector<std::string> checked_slowly{};

    /// A bit of a ciphertext whose change can give the honest ciphertext of another secret.
    std::size_t (*malleable_bit)(const ParameterSet&) = nullptr;

    /// For a signer that needs NTL to make keys, which the small build lacks. `which` is 0 or 1.
    std::optional<SecretKey> (*stored_key)(const ParameterSet&, int which) = nullptr;
};

/// Define one at namespace scope for each recipe.
struct AddRecipe {
    explicit AddRecipe(Recipe recipe);
};

const std::vector<Recipe>& recipes();

/// An empty one if the family has none.
Recipe recipe_for(std::string_view family);

}  // namespace ntru::testing
