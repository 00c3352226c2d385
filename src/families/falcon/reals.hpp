// Doubles that give the same bits on every platform, in a time that does not depend on them.
//
// Secrets meet only sums and products, each rounded by itself. Processors may divide, take roots
// and convert to 64-bit integers in variable time, so those are built from the former.
#pragma once

#include <cfloat>
#include <cstdint>

#include "simd/target.hpp"

static_assert(FLT_EVAL_METHOD == 0, "Falcon needs doubles without excess precision");

NTRU_ISA_BEGIN
namespace falcon {

struct Complex {
    double re;
    double im;

    NTRU_INLINE Complex operator+(Complex b) const { return {re + b.re, im + b.im}; }
    NTRU_INLINE Complex operator-(Complex b) const { return {re - b.re, im - b.im}; }
    NTRU_INLINE Complex operator*(double b) const { return {re * b, im * b}; }
    NTRU_INLINE Complex operator*(Complex b) const {
        return {re * b.re - im * b.im, re * b.im + im * b.re};
    }
    NTRU_INLINE Complex conjugate() const { return {re, -im}; }
    NTRU_INLINE double norm() const { return re * re + im * im; }
};

NTRU_INLINE std::uint64_t bits_of(double x) { return __builtin_bit_cast(std::uint64_t, x); }
NTRU_INLINE double of_bits(std::uint64_t bits) { return __builtin_bit_cast(double, bits); }

/// The integer nearest to x, for |x| < 2^31. Adding 1.5·2^52 pushes the fraction out of a double.
class Rounded {
public:
    NTRU_INLINE explicit Rounded(double x) : shifted_(x + shift) {}
    NTRU_INLINE double real() const { return shifted_ - shift; }
    NTRU_INLINE std::int32_t integer() const {
        return static_cast<std::int32_t>(bits_of(shifted_));
    }

private:
    static constexpr double shift = 0x1.8p52;
    double shifted_;
};

/// 1 if x > limit > 0 or x is negative or not a number, and otherwise 0.
NTRU_INLINE std::uint64_t exceeds(double x, double limit) {
    return ((bits_of(limit) - bits_of(x)) | bits_of(x)) >> 63;
}

/// For x > 0. Negating the exponent errs by at most 1/8, and each of Newton's steps squares that.
NTRU_INLINE double reciprocal(double x) {
    double y = of_bits(2 * bits_of(1) - bits_of(x));
#pragma GCC unroll 5
    for (int step = 0; step < 5; ++step) y += y * (1 - x * y);
    return y;
}

/// For x > 0. The same for 1/√x, whose first guess errs by under 1/11.
NTRU_INLINE double square_root(double x) {
    double y = of_bits(bits_of(1) + (bits_of(1) >> 1) - (bits_of(x) >> 1));
#pragma GCC unroll 5
    for (int step = 0; step < 5; ++step) y += y * (0.5 - 0.5 * x * y * y);
    return x * y;
}

}  // namespace falcon
NTRU_ISA_END
