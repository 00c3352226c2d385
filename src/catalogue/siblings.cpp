#include "catalogue/siblings.hpp"

#include <fmt/format.h>

#include "catalogue/build_set.hpp"

namespace ntru {

std::vector<Sibling> siblings_of(const ParameterSet& set) {
    if (set.family() == custom_family) return {};
    std::vector<Sibling> siblings;
    for (const Field& field : SetData::of(set).values().definition().fields) {
        for (const std::string_view word : field.words) {
            Settings settings = Settings::from_line(set.to_string(), "");
            std::erase_if(settings.entries, [&](const Setting& s) { return s.key == field.key; });
            settings.entries.push_back({std::string(field.key), std::string(word)});
            try {
                siblings.push_back({build_set(settings), fmt::format("{} {}", field.key, word)});
            } catch (const Error&) {
                continue;  // That word does not go with the other values.
            }
        }
    }
    for (const ParameterSet& other : ParameterSet::catalogue()) {
        siblings.push_back({other, "another set"});
    }
    std::erase_if(siblings, [&](const Sibling& sibling) {
        return sibling.set == set || sibling.set.sizes() != set.sizes();
    });
    return siblings;
}

}  // namespace ntru
