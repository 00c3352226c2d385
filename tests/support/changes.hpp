// Small changes to keys and ciphertexts.
#pragma once

#include <cstddef>
#include <vector>

#include "ntru/bytes.hpp"

namespace ntru::testing {

inline Bytes copy_of(ByteView bytes) { return {bytes.begin(), bytes.end()}; }

inline Bytes with_flipped_bit(ByteView bytes, std::size_t bit) {
    Bytes changed = copy_of(bytes);
    changed[bit / 8 % changed.size()] ^= static_cast<std::uint8_t>(1 << bit % 8);
    return changed;
}

/// One bit of every `step`th byte, in a different place each time.
inline std::vector<std::size_t> spread_bits(std::size_t size, std::size_t step) {
    std::vector<std::size_t> bits;
    for (std::size_t i = 0; i < size; i += step) bits.push_back(8 * i + i % 8);
    return bits;
}

/// One bit of every byte, and each bit of the last, where any padding is.
inline std::vector<std::size_t> bits_of_every_byte_and_the_padding(std::size_t size) {
    std::vector<std::size_t> bits = spread_bits(size - 1, 1);
    for (std::size_t bit = 8 * (size - 1); bit < 8 * size; ++bit) bits.push_back(bit);
    return bits;
}

}  // namespace ntru::testing
