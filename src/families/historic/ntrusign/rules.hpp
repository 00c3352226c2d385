// The values of a valid set, as the engines and the model take them.
#pragma once

#include "params/definition.hpp"

namespace ntru {

struct NtruSignValues {
    int n, q, d, perturbations;
    double beta, bound, key_bound;
    bool uses_sha512;
    bool has_short_points;

    /// Of a ternary polynomial as one number in base 3.
    std::size_t ternary_size() const;
};

NtruSignValues ntrusign_values(const Values& values);

}  // namespace ntru
