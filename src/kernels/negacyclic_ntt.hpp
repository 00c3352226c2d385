// The full NTT mod (q, x^n + 1), on canonical residues, for a q that has the roots of unity.
#pragma once

#include <cstdint>
#include <utility>
#include <vector>

#include "kernels/coefficients.hpp"
#include "kernels/modular.hpp"

NTRU_ISA_BEGIN

/// A polynomial's values at the n roots of x^n + 1. They and `Coefficients` do not convert to each
/// other, so neither can be passed in place of the other.
class NttValues {
public:
    /// For a decoder or a sampler whose numbers are defined to be values. It transforms nothing.
    static NttValues from_numbers(Coefficients numbers) { return NttValues{std::move(numbers)}; }

    /// For an encoder, or a count. It transforms nothing.
    const Coefficients& numbers() const { return numbers_; }

private:
    friend class NegacyclicNtt;

    explicit NttValues(Coefficients numbers) : numbers_(std::move(numbers)) {}

    Coefficients numbers_;
};

/// In Pease's form: every level reads neighbours and writes to the two halves, so one loop with one
/// shuffle serves all levels and sizes.
class NegacyclicNtt {
public:
    /// n ≥ 32 is a power of two, q < 2^15 is prime, and γ has order 2n.
    NegacyclicNtt(int n, int q, int gamma);

    /// âᵢ = Σⱼ a[rev(j)]·γ^((2i + 1)j), where rev reverses the bits.
    NttValues forward(Coefficients a) const;

    /// aⱼ = Σᵢ âᵢ·γ^(-(2i + 1)j) / n.
    Coefficients inverse(NttValues values) const;

    /// The product of each pair of values. Those of a may be any signed 16-bit numbers.
    NttValues pointwise(const NttValues& a, const NttValues& b) const;

    NttValues add(NttValues a, const NttValues& b) const;
    NttValues subtract(NttValues a, const NttValues& b) const;

private:
    int n_;
    int levels_;
    OddModulus modulus_;
    Factor radix_;
    Factor over_n_;
    // n/2 roots per level, times 2^16.
    std::vector<std::int16_t> roots_;
    std::vector<std::int16_t> inverse_roots_;
    std::vector<std::uint16_t> bit_reversal_;
};

NTRU_ISA_END
