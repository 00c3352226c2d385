// A `LatticeReducer` on fplll. It is the target ntru_fplll, apart from the library, so that only
// those who attack keys link fplll.
#pragma once

#include <vector>

#include "ntru/analysis.hpp"

namespace ntru {

/// Throws in a build that did not find fplll.
void reduce_with_fplll(std::vector<KeyLattice::Vector>& basis, int block_size, double seconds);

}  // namespace ntru
