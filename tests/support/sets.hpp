// The families and sets that the common tests run. All come from the catalogue and from params/.
#pragma once

#include <optional>
#include <vector>

#include "catalogue/family.hpp"
#include "ntru/parameters.hpp"

namespace ntru::testing {

using Sets = std::vector<ParameterSet>;

bool is_kem(const Family& family);
bool is_cca(const ParameterSet& set);
bool has_label(const ParameterSet& set, std::string_view name);
const Family& family_of(const ParameterSet& set);

/// The set of these values, or nothing if they break a rule.
std::optional<ParameterSet> set_of(const Values& values, bool allow_failures = false);

Sets built_in_sets(const Family& family);

/// The built-in sets, the example file, and the example with each other choice of a word, such as
/// `transform=cpa`. The small build leaves out those that take NTL.
Sets usual_sets(const Family& family);

/// The same with only the first built-in set, for tests that take long on the NTL engine.
Sets sample_sets(const Family& family);

/// Sets of the fast engine for the checks of constant time and wiping: the first built-in set, or
/// else the example; that set with each other choice of a word; and those of the recipe. With
/// `all`, every built-in set and the recipe's slow ones too.
Sets checked_sets(const Family& family, bool all);

}  // namespace ntru::testing
