#include "support/recipe.hpp"
#include "families/falcon/stored_keys.hpp"

namespace ntru::testing {
namespace {

std::optional<SecretKey> stored_key(const ParameterSet& set, int which) {
    const auto n = static_cast<int>(set.value("n"));
    if (n != 8 && n != 512 && n != 1024) return std::nullopt;
    return falcon_key(n, which);
}

const AddRecipe recipe{{.family = "falcon", .checked = {"falcon n=8"}, .stored_key = stored_key}};

}  // namespace
}  // namespace ntru::testing
