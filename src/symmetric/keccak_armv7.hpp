// Keccak on 32-bit NEON. Four states spill out of its 16 vector registers, and one spills out of
// the integer registers, so each state is permuted alone in the vector registers' 32 halves.
#pragma once

#include <cstring>

#include "symmetric/keccak.hpp"

NTRU_ISA_BEGIN

/// One lane. gcc would keep a uint64x1_t in integer registers.
struct Word64 {
    uint32x2_t bits;
};

NTRU_INLINE Word64 operator^(Word64 a, Word64 b) { return {a.bits ^ b.bits}; }
NTRU_INLINE Word64 operator&(Word64 a, Word64 b) { return {a.bits & b.bits}; }
NTRU_INLINE Word64 operator~(Word64 a) { return {~a.bits}; }

NTRU_INLINE Word64 with_constant(Word64 lane, std::uint64_t constant) {
    return lane ^ Word64 { vcreate_u32(constant) };
}

template <int Count>
NTRU_INLINE Word64 rotate_left(Word64 a) {
    if constexpr (Count == 0) {
        return a;
    } else {
        const uint64x1_t word = vreinterpret_u64_u32(a.bits);
        return {vreinterpret_u32_u64(vsri_n_u64(vshl_n_u64(word, Count), word, 64 - Count))};
    }
}

template <>
inline void keccak_permute(KeccakState<std::uint64_t>& state) {
    auto words = std::bit_cast<KeccakState<Word64>>(state);
    keccak_permute(words);
    state = std::bit_cast<KeccakState<std::uint64_t>>(words);
}

template <>
inline void keccak_permute(KeccakState<U64>& state) {
    for (std::size_t stream = 0; stream < 4; ++stream) {
        auto* const lanes_of_stream = reinterpret_cast<std::uint8_t*>(state.data()) + 8 * stream;
        KeccakState<Word64> words;
        for (std::size_t i = 0; i < words.size(); ++i) {
            std::memcpy(&words[i], lanes_of_stream + i * sizeof(U64), 8);
        }
        keccak_permute(words);
        for (std::size_t i = 0; i < words.size(); ++i) {
            std::memcpy(lanes_of_stream + i * sizeof(U64), &words[i], 8);
        }
    }
}

NTRU_ISA_END
