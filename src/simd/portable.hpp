// The back end for any CPU. With halves.hpp, it defines what each operation means.
#pragma once

#include <array>
#include <cstdint>
#include <cstring>

#include "simd/halves.hpp"

NTRU_ISA_BEGIN

/// a where the mask's lane is all ones, and b where it is zero.
NTRU_INLINE I16 select(I16 mask, I16 a, I16 b) { return b ^ (mask & (a ^ b)); }

/// Maps [-q, q) to [0, q).
NTRU_INLINE I16 add_if_negative(I16 a, I16 q) { return a + (shift_right_signed(a, 15) & q); }

// The transforms inline this thousands of times, so its spelling decides their build time. The
// loop is the slowest to compile, and twice as slow on std::array, whose every access is a call to
// inline. It is there for gcc on ARM. On a CPU without vectors gcc 12 miscompiles it, into one
// 32-bit high product for every two lanes.
NTRU_LANE_PRODUCT Half16 multiply_high(Half16 a, Half16 b) {
#if defined(__SSE2__)
    return Half16(__builtin_ia32_pmulhw128(SignedHalf16(a), SignedHalf16(b)));
#elif defined(__clang__) || !defined(__ARM_NEON)
    using Wide = std::int32_t __attribute__((vector_size(32)));
    const Wide product = __builtin_convertvector(SignedHalf16(a), Wide) *
                         __builtin_convertvector(SignedHalf16(b), Wide);
    return __builtin_convertvector(product >> 16, Half16);
#else
    std::int16_t x[8];
    std::int16_t y[8];
    std::int16_t high[8];
    std::memcpy(x, &a, sizeof a);
    std::memcpy(y, &b, sizeof b);
#pragma GCC unroll 1
    for (int i = 0; i < 8; ++i) high[i] = static_cast<std::int16_t>((x[i] * y[i]) >> 16);
    std::memcpy(&a, high, sizeof a);
    return a;
#endif
}

/// ⌊ab / 2^16⌋, signed. a and b must not both be -2^15.
NTRU_INLINE I16 multiply_high(I16 a, I16 b) {
    return {multiply_high(a.low, b.low), multiply_high(a.high, b.high)};
}

/// (ab - cd) / 2^16, signed, where that is exact. Neither b nor d is -2^15.
NTRU_INLINE I16 high_of_difference(I16 a, I16 b, I16 c, I16 d) {
    return multiply_high(a, b) - multiply_high(c, d);
}

/// ⌊ab / 2^15 + 1/2⌋, signed. a and b must not both be -2^15.
NTRU_INLINE I16 multiply_rounded(I16 a, I16 b) {
    return (multiply_high(a, b) << 1) + ((((a * b) >> 14) + splat(1)) >> 1);
}

/// Eight lanes of a ‖ b, as two shifts: SSE2 has those, but no single instruction.
template <int I>
NTRU_INLINE Half16 lanes_from(Half16 a, Half16 b) {
    return __builtin_shufflevector(a, Half16{}, I, I + 1, I + 2, I + 3, I + 4, I + 5, I + 6,
                                   I + 7) |
           __builtin_shufflevector(Half16{}, b, I, I + 1, I + 2, I + 3, I + 4, I + 5, I + 6, I + 7);
}

/// Lanes 1 to 16 of a ‖ b.
NTRU_INLINE I16 slide_down(I16 a, I16 b) {
    return {lanes_from<1>(a.low, a.high), lanes_from<1>(a.high, b.low)};
}

/// Lanes 15 to 30 of a ‖ b.
NTRU_INLINE I16 slide_up(I16 a, I16 b) {
    return {lanes_from<7>(a.high, b.low), lanes_from<7>(b.low, b.high)};
}

NTRU_INLINE Half16 reversed(Half16 a) {
#if defined(__SSE2__)
    // SSE2 has no shuffle for this, and gcc would move the lanes one by one.
    const Half32 pairs = __builtin_shufflevector(Half32(a), Half32(a), 3, 2, 1, 0);
    return Half16(pairs << 16 | pairs >> 16);
#else
    return __builtin_shufflevector(a, a, 7, 6, 5, 4, 3, 2, 1, 0);
#endif
}

/// Puts lanes in the order in which this back end's `convolve` reads its taps, or back.
NTRU_INLINE I16 arrange_taps(I16 a) { return {reversed(a.high), reversed(a.low)}; }

/// The low and high halves of the 32-bit sums Σⱼ a[j]·window[16 + k - j], for each lane k, where
/// `taps` holds `arrange_taps(a)`.
NTRU_INLINE I16Pair convolve(const std::int16_t* window, const std::int16_t* taps) {
    std::array<std::int32_t, lanes> sums;
    for (int k = 0; k < lanes; ++k) {
        std::int32_t sum = 0;
#pragma GCC unroll 1
        for (int j = 0; j < lanes; ++j) sum += taps[j] * window[k + 1 + j];
        sums[k] = sum;
    }
    return deinterleave(I16::load(sums.data()), I16::load(sums.data() + 8));
}

/// Leaves the signed minimum in a and the maximum in b.
NTRU_INLINE void order(I32& a, I32& b) {
    const I32 gap = b - a;
    const I32 differing = a ^ b;
    const I32 b_is_less = (gap ^ (differing & (gap ^ b))) >> 31;  // The sign, despite overflow.
    const I32 change = differing & (splat32(0) - b_is_less);
    a = a ^ change;
    b = b ^ change;
}

template <int Count>
NTRU_INLINE U64 rotate_left(U64 a) {
    if constexpr (Count == 0) return a;
    return (a << Count) | (a >> (-Count & 63));
}

NTRU_ISA_END
