// From settings to a checked ParameterSet.
#pragma once

#include <string_view>
#include <vector>

#include "catalogue/family.hpp"
#include "params/check.hpp"
#include "params/set_data.hpp"
#include "params/settings.hpp"

namespace ntru {

/// Settings that have been read, with the verdict of every rule but the family's proof.
struct Review {
    const Family& family;
    bool allow_failures;
    Values values;
    std::vector<Verdict> verdicts;
};

/// Throws, with the choices, unless the settings name a family.
const Family& family_of(const Settings& settings);

/// Throws for keys and values that cannot be read, but not for a rule that fails.
Review review(const Settings& settings);

/// Throws at the first rule that fails. Without a name in the settings or a `default_name`, the set
/// is called after the built-in set that it equals, or else by its one-line form.
ParameterSet build_set(const Settings& settings, std::string_view default_name = {});

/// The two halves of `build_set`, so that cheap checks can come before a proof that may take
/// minutes. No engine may run the set before `prove` has returned.
ParameterSet build_unproved_set(const Settings& settings, std::string_view default_name = {});
void prove(const ParameterSet& set, const Settings& settings);

/// `build_set` without the proof, which a test runs for the built-in sets.
ParameterSet build_catalogue_set(const Settings& settings);

}  // namespace ntru
