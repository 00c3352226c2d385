// The Fourier transform of real polynomials mod x^n + 1.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "families/falcon/reals.hpp"
#include "kernels/buffer.hpp"

// Says that no round of the next loop touches what another writes.
#ifdef __clang__
#define NTRU_INDEPENDENT _Pragma("clang loop vectorize(assume_safety)")
#else
#define NTRU_INDEPENDENT _Pragma("GCC ivdep")
#endif

NTRU_ISA_BEGIN
namespace falcon {

/// Complex numbers with their real and imaginary parts apart, as vector units want them.
template <typename Real>
struct Complexes {
    Real* re;
    Real* im;

    NTRU_INLINE Complex operator[](int j) const { return {re[j], im[j]}; }
    NTRU_INLINE void set(int j, Complex value) const {
        re[j] = value.re;
        im[j] = value.im;
    }
    NTRU_INLINE Complexes from(int j) const { return {re + j, im + j}; }
};

/// A polynomial's values at ζⱼ = e^(iπ(4j + 1)/n), for j < n/2. The other roots are their
/// conjugates. In this order -ζⱼ is half the list after ζⱼ, and ζⱼ² is root j of degree n/2.
class Spectrum {
public:
    explicit Spectrum(int n) : parts_(n) {}

    int size() const { return static_cast<int>(parts_.size() / 2); }
    Complexes<double> values() { return {parts_.data(), parts_.data() + size()}; }
    Complexes<const double> values() const { return {parts_.data(), parts_.data() + size()}; }

private:
    Buffer<double> parts_;
};

/// Replaces each value of a by `function(the same value of each input...)`. It may be an input.
template <typename Function, typename... Inputs>
NTRU_INLINE void assign(Spectrum& a, Function function, const Inputs&... inputs) {
    const Complexes<double> out = a.values();
    const int size = a.size();
    NTRU_INDEPENDENT
    for (int j = 0; j < size; ++j) out.set(j, function(inputs.values()[j]...));
}

/// In Pease's form, as `NegacyclicNtt` is: one loop serves all levels and sizes.
class Fourier {
public:
    /// n ≥ 2 is a power of two.
    explicit Fourier(int n);

    Spectrum forward(std::span<const std::int16_t> coefficients) const;
    Spectrum forward(std::span<const double> coefficients) const;

    /// The nearest integers, mod 2^16.
    void inverse(std::span<std::int16_t> coefficients, Spectrum a) const;
    void inverse(std::span<double> coefficients, Spectrum a) const;

    /// The first `half` roots of a spectrum of 2·half ≤ n/2 values.
    NTRU_INLINE Complexes<const double> roots(int half) const {
        return {roots_re_.data() + half, roots_im_.data() + half};
    }

private:
    template <typename Number>
    Spectrum scattered(std::span<const Number> coefficients) const;
    Spectrum merge_all(Spectrum a) const;
    Spectrum split_all(Spectrum a) const;

    int n_;
    std::vector<double> roots_re_, roots_im_;
    // n/4 to a level, from the shortest transforms up.
    std::vector<double> twiddles_re_, twiddles_im_;
    std::vector<int> bit_reversal_;  // Of the indices below n/2.
};

}  // namespace falcon
NTRU_ISA_END
