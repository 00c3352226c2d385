#include "support/unpublished_sets.hpp"

#include <algorithm>
#include <bit>

#include "kernels/wrap.hpp"
#include "params/check.hpp"
#include "params/set_data.hpp"
#include "support/recipe.hpp"

namespace ntru::testing {
namespace {

// Each end of the range comes once in eight. Otherwise every magnitude is about as likely.
std::int64_t draw_number(std::int64_t least, std::int64_t most, Dice& dice) {
    const int choice = dice.between(0, 7);
    if (choice < 2) return choice == 0 ? least : most;
    const int width = static_cast<int>(std::bit_width(static_cast<std::uint64_t>(most - least)));
    std::int64_t offset = 0;
    for (int bits = dice.between(0, width); bits > 0; --bits)
        offset = 2 * offset + dice.between(0, 1);
    return std::min(least + offset, most);
}

Value draw_value(const Field& field, std::int64_t most, Dice& dice) {
    if (!field.words.empty()) return {dice.between(0, static_cast<int>(field.words.size()) - 1)};
    Value value(field.count);
    for (std::int64_t& number : value) number = draw_number(field.least, most, dice);
    return value;
}

// Draws within what the fast engine covers, and moves each value that breaks a rule to the nearest
// that does not. Few rings pass a proof, so a family that has one keeps the ring of `known`.
std::optional<ParameterSet> draw_from_definition(const Values& known, Dice& dice) {
    const Definition& definition = known.definition();
    const bool allow_failures = dice.between(0, 3) == 0;
    Values drawn{definition};
    for (const Field& field : definition.fields) {
        const bool is_degree = &field == &definition.fields.front();
        const std::int64_t most =
            is_degree ? max_kernel_degree : field.most_fast.value_or(field.most);
        if (definition.proof && (is_degree || field.key == definition.proof->key)) {
            drawn.set(field.key, known.at(field.key));
        } else if (field.derive == nullptr || dice.between(0, 1) == 0) {
            drawn.set(field.key, draw_value(field, std::min(most, field.most), dice));
        }
    }
    for (std::size_t moves = 0; moves <= definition.fields.size(); ++moves) {
        Values values = drawn;
        const std::vector<Verdict> verdicts = check(values, allow_failures);
        const auto failed =
            std::ranges::find(verdicts, Verdict::Outcome::failed, &Verdict::outcome);
        if (failed == verdicts.end()) return set_of(values, allow_failures);
        const Field& field = *failed->field;
        if (field.count > 1 || !field.words.empty()) break;
        const std::vector<std::int64_t> nearest = nearest_valid(field, values, allow_failures);
        if (nearest.empty()) break;
        drawn.set(field.key, {nearest.front()});
    }
    return std::nullopt;
}

std::optional<ParameterSet> draw_from_recipe(const Recipe& recipe, Dice& dice) try {
    return ParameterSet::parse(recipe.draw(dice));
} catch (const Error&) {
    return std::nullopt;
}

}  // namespace

Sets unpublished_sets(const Family& family) {
    const Recipe recipe = recipe_for(family.definition.name);
    Sets sets;
    const auto add = [&](const std::optional<ParameterSet>& set) {
        if (set && !set->is_published() && std::ranges::count(sets, *set) == 0)
            sets.push_back(*set);
    };
    for (const std::string& corner : recipe.corners) add(ParameterSet::parse(corner));

    const ParameterSet known = sample_sets(family).at(0);
    const bool has_draw = recipe.draw != nullptr;
    Dice dice;
    for (int left = has_draw ? 100'000 : 200; left > 0 && sets.size() < unpublished_sets_per_family;
         --left) {
        add(has_draw ? draw_from_recipe(recipe, dice)
                     : draw_from_definition(SetData::of(known).values(), dice));
    }
    return sets;
}

}  // namespace ntru::testing
