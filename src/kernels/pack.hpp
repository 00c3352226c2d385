// Coefficients as strings of bits or of base-3 digits.
#pragma once

#include <array>
#include <cstddef>

#include "kernels/bounded.hpp"

NTRU_ISA_BEGIN

constexpr std::size_t packed_size(int count, int bits) { return (count * bits + 7) / 8; }

/// Sixteen 2-bit values, lowest first, one to a lane.
NTRU_INLINE I16 spread_bit_pairs(std::uint32_t word) {
    static constexpr std::array<std::int16_t, lanes> to_top{16384, 4096, 1024, 256, 64, 16, 4, 1,
                                                            16384, 4096, 1024, 256, 64, 16, 4, 1};
    return spread_halves(word) * I16::load(to_top.data()) >> 14;
}

/// Writes the low `bits` ≤ 16 bits of the first `count` coefficients plus `offset`, lowest first,
/// and pads the last byte with zeros.
void pack_bits(std::uint8_t* out, const Coefficients& a, int count, int bits, int offset = 0);

/// Reads `count` values, takes `offset` from each, and follows them with zeros up to `size`, which
/// is at most 16 more.
Bounded unpack_bits(const std::uint8_t* in, int count, int bits, int size, int offset = 0);

/// Writes all but the last of the ternary coefficients mod 3, five to a byte, lowest first.
void pack_trits(std::uint8_t* out, const Coefficients& a);

/// Undoes `pack_trits`. Any bytes give a ternary polynomial, whose last coefficient is zero.
Bounded unpack_trits(const std::uint8_t* in, int size);

NTRU_ISA_END
