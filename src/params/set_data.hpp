// What a ParameterSet points to. Only code that has checked the values may wrap one.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "ntru/parameters.hpp"
#include "params/definition.hpp"

namespace ntru {

/// The family of every set that stands for a user's own Scheme.
inline constexpr std::string_view custom_family = "custom";

struct SetData {
    std::string name;
    std::string family;
    std::string identity;
    std::string description;
    std::string reference;
    std::optional<int> nist_level;
    bool published = false;
    std::string ring;  // For people to read.
    Sizes sizes{};

    /// What a set of a built-in family has besides.
    struct Checked {
        Values values;
        Properties properties;
    };
    std::optional<Checked> checked;

    /// Labels may take an estimate, so they wait until they are asked for. Null if there are none.
    std::vector<Label> (*find_labels)(const SetData&) = nullptr;
    mutable std::optional<std::vector<Label>> labels;  // Only for ParameterSet::labels.

    // These throw for a custom set.
    const Values& values() const { return checked.value().values; }
    const Properties& properties() const { return checked.value().properties; }

    static ParameterSet wrap(SetData data);
    static const SetData& of(const ParameterSet& set) { return *set.data_; }
};

/// The set of a user's own scheme. Throws unless the identity is one line of printable text.
ParameterSet custom_set(std::string_view identity, const Sizes& sizes);

/// For messages: the name, with the values unless the name is only those.
std::string mention(const ParameterSet& set);

}  // namespace ntru
