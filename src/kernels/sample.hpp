// Turns random bytes into small polynomials, as the specifications do. The bytes must lie in a
// `Buffer`, since up to 64 more may be read.
#pragma once

#include <cstdint>

#include "kernels/bounded.hpp"

NTRU_ISA_BEGIN

/// Ternary: n - 1 bytes, each mod 3, then a zero.
Bounded sample_mod_3(const std::uint8_t* bytes, int n);

/// Negates the coefficients of even index if Σ aᵢ·aᵢ₊₁ is negative, so that it no longer is.
Bounded correlated(Bounded polynomial);

/// Shuffles w/2 ones and w/2 minus ones among n - 1 places, by 30 bits each. A zero follows.
Bounded sample_fixed_type(const std::uint8_t* bits, int n, int w);

/// Uniform in -1...1, from a word each.
Bounded sample_small(std::span<const std::uint32_t> words);

/// Ternary of weight w, with random signs, from a word each. The words are in `make_sort_keys(p)`.
Bounded sample_short(Buffer<std::uint32_t> words, int p, int w);

/// Centred mod an odd q < 2^15: each word mod q, less (q - 1)/2.
Bounded sample_mod_q(const Buffer<std::uint32_t>& words, int q);

/// Centred binomial: for each of n coefficients, k ≤ 64 bits summed, less the sum of the next k.
Bounded sample_binomial(const std::uint8_t* bits, int n, int k);

NTRU_ISA_END
