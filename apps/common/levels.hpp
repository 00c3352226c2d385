// Choosing built-in sets by the NIST level that their designers claim.
#pragma once

#include <vector>

#include "common/command_line.hpp"
#include "ntru/parameters.hpp"

namespace ntru::app {

/// --level in place of -p SET...
Option level_option();

/// Those of `sets` that claim --level, or all of them without it. Throws if that leaves none.
std::vector<ParameterSet> of_chosen_level(std::vector<ParameterSet> sets,
                                          const Arguments& arguments);

/// --family and --level in place of -p SET.
Option family_option();
Option least_level_option();

/// The set of -p, or else the smallest built-in one of --family that claims at least --level.
ParameterSet chosen_set(const Arguments& arguments);

/// The built-in set with the lowest estimated security among those that claim --level.
ParameterSet weakest_of_chosen_level(const Arguments& arguments);

}  // namespace ntru::app
