#include "support/recipe.hpp"

#include <utility>

namespace ntru::testing {
namespace {

std::vector<Recipe>& added() {
    static std::vector<Recipe> list;
    return list;
}

}  // namespace

AddRecipe::AddRecipe(Recipe recipe) { added().push_back(std::move(recipe)); }

const std::vector<Recipe>& recipes() { return added(); }

Recipe recipe_for(std::string_view family) {
    for (const Recipe& recipe : recipes()) {
        if (recipe.family == family) return recipe;
    }
    return {family};
}

}  // namespace ntru::testing
