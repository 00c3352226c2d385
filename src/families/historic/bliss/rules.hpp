// The values of a valid set, as the engines and the model take them.
#pragma once

#include "params/definition.hpp"

namespace ntru {

struct BlissValues {
    int n, q, d1, d2, sigma, kappa, d;
    std::int64_t nk, b2, binf;

    /// The chances of each value of z₁, or of z₂ without its `dropped` low bits, from the least up.
    std::vector<double> chances(int dropped) const;
    /// Four deviations above the entropy of a signature.
    std::size_t signature_size() const;
    int key_bits() const { return d2 == 0 ? 2 : 3; }
};

BlissValues bliss_values(const Values& values);

}  // namespace ntru
