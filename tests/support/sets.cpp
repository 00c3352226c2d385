#include "support/sets.hpp"

#include <algorithm>

#include "params/check.hpp"
#include "params/set_data.hpp"
#include "support/engines.hpp"
#include "support/paths.hpp"
#include "support/recipe.hpp"

namespace ntru::testing {
namespace {

void add(Sets& sets, const ParameterSet& set) {
    if (std::ranges::count(sets, set) == 0) sets.push_back(set);
}

void add_with_each_word(Sets& sets, const ParameterSet& set) {
    add(sets, set);
    for (const Field& field : family_of(set).definition.fields) {
        for (std::int64_t word = 0; word < std::ssize(field.words); ++word) {
            Values values = SetData::of(set).values();
            values.set(field.key, {word});
            if (const auto other = set_of(values)) add(sets, *other);
        }
    }
}

Sets with_example(Sets sets, const Family& family) {
    if (!family.definition.proof || family.ntl.prove != nullptr) {
        const std::string name{family.definition.name};
        add_with_each_word(sets,
                           ParameterSet::load(source_path("params/examples/" + name + ".toml")));
    }
    std::erase_if(sets, [](const ParameterSet& set) { return !can_run(set); });
    return sets;
}

Sets first_of(const Sets& sets) { return sets.empty() ? Sets{} : Sets{sets.front()}; }

}  // namespace

bool is_kem(const Family& family) {
    return family.ntl.make_kem != nullptr ||
           (family.fast != nullptr && family.fast(BackEnd::portable).make_kem != nullptr);
}

bool is_cca(const ParameterSet& set) {
    return !set.signs() && !SetData::of(set).properties().cpa_only;
}

bool has_label(const ParameterSet& set, std::string_view name) {
    return std::ranges::count(set.labels(), name, &Label::name) == 1;
}

const Family& family_of(const ParameterSet& set) { return *find_family(set.family()); }

std::optional<ParameterSet> set_of(const Values& values, bool allow_failures) try {
    std::string line{values.family()};
    for (const Field& field : values.definition().fields) {
        line += " " + std::string(field.key) + "=" + spelled(field, values.at(field.key));
    }
    return ParameterSet::parse(allow_failures ? line + " allow_failures=true" : line);
} catch (const Error&) {
    return std::nullopt;
}

Sets built_in_sets(const Family& family) {
    Sets sets;
    for (const ParameterSet& set : ParameterSet::catalogue()) {
        if (set.family() == family.definition.name) sets.push_back(set);
    }
    return sets;
}

Sets usual_sets(const Family& family) { return with_example(built_in_sets(family), family); }

Sets sample_sets(const Family& family) {
    return with_example(first_of(built_in_sets(family)), family);
}

Sets checked_sets(const Family& family, bool all) {
    Sets sets = all ? built_in_sets(family) : first_of(built_in_sets(family));
    if (sets.empty()) {
        sets = sample_sets(family);
    } else {
        add_with_each_word(sets, ParameterSet{sets.front()});
    }
    const Recipe recipe = recipe_for(family.definition.name);
    for (const std::string& text : recipe.checked) add(sets, ParameterSet::resolve(text));
    for (const std::string& text : recipe.checked_slowly) {
        if (all) add(sets, ParameterSet::resolve(text));
    }
    std::erase_if(sets, [](const ParameterSet& set) { return why_not_fast(set) || !can_run(set); });
    return sets;
}

}  // namespace ntru::testing
