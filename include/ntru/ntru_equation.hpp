// Completing an NTRU basis, as Falcon's key generation does. Only ntru::ntru has this.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "ntru/error.hpp"

namespace ntru {

/// F and G, lowest coefficient first.
struct NtruSolution {
    std::vector<std::int32_t> big_f;
    std::vector<std::int32_t> big_g;
};

/// Solves f·G - g·F = q in Z[x]/(x^n + 1), where n is the number of coefficients of f and of g.
/// (F, G) is reduced against (f, g) by Babai's rounding. Not in constant time.
///
/// Gives nothing unless the greatest common divisor of the resultants of f and of g with x^n + 1
/// divides q. Throws unless n is a power of two up to 4096, or if the solution exceeds 32 bits.
std::optional<NtruSolution> solve_ntru_equation(const std::vector<std::int32_t>& f,
                                                const std::vector<std::int32_t>& g, std::int32_t q);

}  // namespace ntru
