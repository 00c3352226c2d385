// Ternary polynomials as lists of places, and rejection sampling, without a secret branch or index.
// A sampler looks at a fixed number of candidates, which is too few less than once in 2^80.
#pragma once

#include <cstdint>
#include <span>

#include "kernels/bounded.hpp"

NTRU_ISA_BEGIN

/// A candidate that is rejected outright.
inline constexpr std::int16_t no_place = 0x7FFF;

/// How many trials it takes to win one of each chance in turn, except once in 2^80.
int enough_trials(std::span<const double> chances);

/// For each weight d in turn, the next 2d candidates that differ from one another. There are at
/// most three weights.
Coefficients distinct_places(Coefficients candidates, std::span<const int> weights);

/// `sign` at the first half of the places, and its opposite at the rest. A place of n or more is
/// lost, and so is one that is in both halves.
Bounded ternary_at(std::span<const std::int16_t> places, int n, int sign);

/// Moves the bytes under 243 to the front, in order. At most `most_rejected` may precede the
/// ones that the caller needs.
void keep_bytes_under_243(Buffer<std::uint8_t>& bytes, int most_rejected);

NTRU_ISA_END
