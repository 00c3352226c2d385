#include "catalogue/catalogue.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "catalogue/build_set.hpp"
#include "catalogue/strangers.hpp"
#include "core/words.hpp"
#include "ntru/text.hpp"

namespace ntru {
namespace {

struct EmbeddedSetting {
    const char* set;
    const char* key;
    const char* text;
};

constexpr EmbeddedSetting embedded[] = {
#include "catalogue.inc"
};

std::vector<ParameterSet> build_catalogue() {
    std::vector<Settings> files;
    for (const auto& [set, key, text] : embedded) {
        if (files.empty() || files.back().origin != set) files.push_back({set, {}});
        files.back().entries.push_back({key, text});
    }
    std::vector<ParameterSet> sets;
    for (const Settings& file : files) {
        // A library without NTL lacks the families that run only on it.
        if (find_family(file.find("family")->text) != nullptr) {
            sets.push_back(build_catalogue_set(file));
        }
    }
    std::ranges::stable_sort(sets, {}, [](const ParameterSet& set) {
        return std::pair{find_family(set.family()), SetData::of(set).properties().ring.dimension()};
    });
    return sets;
}

std::string why_unknown(std::string_view name) {
    const std::string quoted = "\"" + excerpt(name) + "\"";
    for (const auto& [prefix, what, sizes] : strangers) {
        if (folded(name).starts_with(prefix)) {
            return fmt::format(
                "{} is {}, which is incompatible with every set here\n"
                "  use software made for it, or move both ends to another set",
                quoted, what);
        }
    }
    if (const Family* family = find_family(name)) {
        std::string form{family->definition.name};
        for (const Field& field : family->definition.fields) {
            if (field.derive == nullptr) form += " " + std::string(field.key) + "=...";
        }
        return quoted +
               " is a family, not a set\n  give its values too, all in one pair of quotes: \"" +
               form + "\"";
    }
    std::vector<std::string> names;
    std::string completions;
    for (const ParameterSet& set : ParameterSet::catalogue()) {
        names.push_back(set.name());
        if (!folded(name).empty() && folded(set.name()).starts_with(folded(name))) {
            completions += (completions.empty() ? "" : " or ") + set.name();
        }
    }
    const std::string suggestion =
        completions.empty() ? closest(name, names).value_or("") : completions;
    return "there is no set called " + quoted +
           (suggestion.empty() ? "" : "\n  did you mean " + suggestion + "?");
}

}  // namespace

const std::vector<ParameterSet>& ParameterSet::catalogue() {
    static const std::vector<ParameterSet> sets = build_catalogue();
    return sets;
}

const ParameterSet* find_built_in(std::string_view name) {
    const std::string wanted = folded(trimmed(name));
    for (const ParameterSet& set : ParameterSet::catalogue()) {
        if (folded(set.name()) == wanted) return &set;
    }
    return nullptr;
}

ParameterSet ParameterSet::named(std::string_view name) {
    if (const ParameterSet* set = find_built_in(name)) return *set;
    throw Error(ErrorCode::unknown_set, why_unknown(name));
}

}  // namespace ntru
