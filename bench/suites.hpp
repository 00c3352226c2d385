#pragma once

#include <string>
#include <vector>

#include "common/command_line.hpp"
#include "ntru/parameters.hpp"

namespace ntru::bench {

struct Choice {
    ParameterSet set;
    std::string source;  // What the user typed for it.
};

/// kem/SET/ENGINE/OPERATION and build/SET/HOW.
void register_kems(const std::vector<Choice>& choices, const app::Arguments& arguments);

/// sign/SET/ENGINE/OPERATION.
void register_signers(const std::vector<Choice>& choices);

/// peer/SET/NAME/OPERATION, for each FOLDER/SET/NAME.so.
void register_peers(const std::vector<Choice>& choices, const std::string& folder);

/// ring/SET/…, for the ring of each set.
void register_rings(const std::vector<Choice>& choices);

/// estimate/SET and failure/SET.
void register_analyses(const std::vector<Choice>& choices);
/// search/FAMILY/…, which depend on no set.
void register_searches();

/// gaussian/METHOD/SIGMA.
void register_gaussians();

/// mul/…, inverse/… and planner/…, which depend on no set.
void register_sweeps();

}  // namespace ntru::bench
