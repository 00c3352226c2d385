// This stands in for fplll.cpp where fplll is not installed.
#include "lab/fplll.hpp"

namespace ntru {

void reduce_with_fplll(std::vector<KeyLattice::Vector>& /*basis*/, int /*block_size*/,
                       double /*seconds*/) {
    throw Error(
        "this build has no lattice reduction\n  install fplll (libfplll-dev), and build again");
}

}  // namespace ntru
