#include "common/levels.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cctype>
#include <utility>

#include "common/console.hpp"
#include "common/set_options.hpp"
#include "ntru/text.hpp"

namespace ntru::app {
namespace {

void refuse_beside_params(const Arguments& arguments, const char* option) {
    if (arguments.has("params") && arguments.has(option)) {
        throw Error(fmt::format("-p and --{} both choose the sets\n  remove one of them", option));
    }
}

int level_of(const Arguments& arguments) {
    return static_cast<int>(arguments.number("level", 1, 5).value());
}

// As in parameter files, case, - and _ do not count.
std::string plain(std::string name) {
    std::erase_if(name, [](char c) { return c == '-' || c == '_'; });
    for (char& c : name) c = static_cast<char>(std::tolower(static_cast<unsigned char>(c)));
    return name;
}

std::vector<ParameterSet> rated_sets_of(const std::string& family) {
    std::vector<ParameterSet> sets;
    std::vector<std::string> families;
    for (const ParameterSet& set : ParameterSet::catalogue()) {
        if (!set.nist_level()) continue;
        if (plain(set.family()) == plain(family)) sets.push_back(set);
        if (std::ranges::count(families, set.family()) == 0) families.push_back(set.family());
    }
    if (sets.empty()) {
        throw Error(
            fmt::format("--family \"{}\" has no built-in set that claims a NIST level\n"
                        "  give one of: {}; or choose a set with -p",
                        printable(family), fmt::join(families, ", ")));
    }
    return sets;
}

}  // namespace

Option level_option() {
    return {"level", "N", "in place of -p: the built-in sets that claim this NIST level"};
}

std::vector<ParameterSet> of_chosen_level(std::vector<ParameterSet> sets,
                                          const Arguments& arguments) {
    if (!arguments.has("level")) return sets;
    refuse_beside_params(arguments, "level");
    const int level = level_of(arguments);
    std::erase_if(sets, [&](const ParameterSet& set) { return set.nist_level() != level; });
    if (sets.empty()) {
        throw Error(
            fmt::format("none of this command's sets claims --level {}\n"
                        "  `ntru-kem list` and `ntru-sign list` show each set's level",
                        level));
    }
    return sets;
}

Option family_option() {
    return {"family", "NAME", "with --level, in place of -p: a family, such as sntrup"};
}

Option least_level_option() {
    return {"level", "N", "take the family's smallest set that claims at least this NIST level"};
}

ParameterSet chosen_set(const Arguments& arguments) {
    if (!arguments.has("family") && !arguments.has("level")) {
        return resolve_set(arguments.get("params"));
    }
    for (const char* option : {"family", "level"}) refuse_beside_params(arguments, option);
    if (!arguments.has("family") || !arguments.has("level")) {
        throw Error("--family and --level choose a set together\n  give both, or use -p");
    }
    const int level = level_of(arguments);
    std::vector<ParameterSet> sets = rated_sets_of(arguments.get("family"));
    const ParameterSet strongest = std::ranges::max(sets, {}, &ParameterSet::nist_level);
    if (strongest.nist_level() < level) {
        throw Error(
            fmt::format("no built-in set of {} claims --level {}\n"
                        "  give at most {}, or another family",
                        strongest.family(), level, *strongest.nist_level()));
    }
    std::erase_if(sets, [&](const ParameterSet& set) { return set.nist_level() < level; });
    // A CPA-only set is a little smaller than its sibling, but not what "a key" should mean.
    ParameterSet smallest = std::ranges::min(sets, {}, [](const ParameterSet& set) {
        return std::pair{!set.labels().empty(), set.sizes().public_key + sent_bytes(set)};
    });
    tell(fmt::format("using {}, which claims level {}", smallest.name(), *smallest.nist_level()));
    return smallest;
}

ParameterSet weakest_of_chosen_level(const Arguments& arguments) {
    return std::ranges::min(of_chosen_level(ParameterSet::catalogue(), arguments), {},
                            [](const ParameterSet& set) { return estimate(set).classical_bits; });
}

}  // namespace ntru::app
