#pragma once

#include <string_view>
#include <vector>

#include "ntru/error.hpp"

namespace ntru {

/// How a `Ring` multiplies. All give the same product.
enum class Strategy {
    automatic,  ///< The planner picks for each product.
    ntl,        ///< NTL's `ZZ_pX` and its own heuristic, for inversion too.
    schoolbook,
    karatsuba,
    toom_cook,
    ntt,  ///< A transform mod q itself, where q has the roots of unity.
    fft,  ///< Transforms mod several word-sized primes.
    schonhage_strassen,
    kronecker,  ///< One integer product in GMP.
    sparse,     ///< A shifted addition for each ±1 of one operand.
    vector,     ///< The fast engine's 16-bit kernels.
    /// As `automatic`, but never `vector`. It is the NTL engine's default, so that the two engines
    /// share no arithmetic.
    planned,
};

/// The algorithms: all but `automatic` and `planned`, which choose among them.
const std::vector<Strategy>& all_strategies();

/// As the programs spell it: "auto", "toom-cook".
std::string_view name_of(Strategy strategy);

/// Case, `-` and `_` do not count. Throws, with a suggestion, if there is none.
Strategy strategy_named(std::string_view name);

}  // namespace ntru
