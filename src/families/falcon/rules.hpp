#pragma once

#include <cstdint>

#include "params/definition.hpp"

namespace ntru {

/// All that follows from Falcon's degree.
struct FalconValues {
    static constexpr int q = 12289;
    /// No Gram-Schmidt vector of a secret basis is longer than this times √q.
    static constexpr double quality = 1.17;
    static constexpr double most_squared_length = quality * quality * q;

    int n;
    int log_n;
    int key_bits;        // For each coefficient of f and g in a secret key.
    double sigma_min;    // The least deviation that the sampler is asked for.
    double sigma;        // The deviation of a signature's coefficients.
    std::int64_t bound;  // The greatest squared norm of a signature.
    Sizes sizes;
};

FalconValues falcon_values(const Values& values);

}  // namespace ntru
