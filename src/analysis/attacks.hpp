// The cost of lattice attacks, under the geometric series assumption and core-SVP.
#pragma once

#include <string_view>
#include <vector>

#include "analysis/chances.hpp"
#include "ntru/analysis.hpp"

namespace ntru::analysis {

inline constexpr int toy_bits = 80;

/// Find a secret of n small coefficients from `samples` equations mod q, each with a small error.
struct Instance {
    std::string_view target;
    int n;
    int samples;
    double q;
    Chances secret;
    Chances error;
    /// The equations are f·h - g = 0. That leaves the dual attack nothing to tell from uniform, and
    /// a large q exposes the dense sublattice of the key's rotations.
    bool is_ntru_key = false;
    /// If this is positive, any solution that is as short is a forged signature.
    double signature_norm = 0;
    /// The primal attack and forgery take the leading term of the root Hermite factor, and the
    /// whole output of the last sieve.
    bool by_simplified_formulas = false;
    /// If this is positive, a search that ignores the lattice takes so many bits of work.
    double search_bits = 0;
};

/// An invertible multiplier lets the two small polynomials trade places, so the attacker guesses in
/// the one with less entropy.
Instance ntru_instance(std::string_view target, int n, double q, Chances a, Chances b);

/// Nothing unless q is so large for an NTRU key that `cost_of` cannot be trusted.
std::optional<std::string> why_overstretched(const std::vector<Instance>& instances);

Estimate cost_of(const std::vector<Instance>& instances);

}  // namespace ntru::analysis
