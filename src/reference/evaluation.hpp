// A polynomial mod x^n + 1 as its values at γ, γ^3, …, γ^(2n - 1).
#pragma once

#include "ntru/ring.hpp"
#include "symmetric/hash.hpp"

namespace ntru::reference {

/// Entry i moves to the index that has i's bits in reverse.
Coefficients bit_reversed(const Coefficients& values);

class Evaluation {
public:
    /// q is a prime under 2^16, and γ has order 2n.
    Evaluation(const Ring& ring, int gamma);

    Coefficients values_of(const Poly& poly) const;
    Poly interpolate(const Coefficients& values) const;

    /// The first 16-bit words of SHAKE128(seed) that are under a multiple of q.
    Coefficients uniform_values(long count, MessageParts seed) const;

private:
    Coefficients fourier(const Coefficients& input, int step) const;
    std::int64_t gamma_to(int exponent) const { return powers_[exponent & (2 * n_ - 1)]; }

    Ring ring_;
    int n_, q_;
    Coefficients powers_;
};

}  // namespace ntru::reference
