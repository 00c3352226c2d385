// Pornin and Prest's solver (2019): take field norms down to the integers, solve there with a gcd,
// and lift the solution back, reducing it on each floor of the tower.
#include "ntru/ntru_equation.hpp"

#include <NTL/ZZX.h>

#include <algorithm>
#include <bit>
#include <cmath>
#include <string>

#include "core/rounding.hpp"
#include "families/falcon/fourier.hpp"
#include "ntru/error.hpp"

namespace ntru {
namespace {

using namespace portable::falcon;
using NTL::ZZ, NTL::ZZX;

// A row of a basis. All polynomials here are mod x^n + 1.
struct Row {
    ZZX f;
    ZZX g;

    long bits() const { return std::max(MaxBits(f), MaxBits(g)); }
};

ZZX wrapped(ZZX a, long n) {
    for (long i = deg(a); i >= n; --i) a[i - n] -= a[i];
    trunc(a, a, n);
    return a;
}

// By residues. Left to itself NTL picks Karatsuba or Schönhage-Strassen, and takes longer.
ZZX product(const ZZX& a, const ZZX& b, long n) {
    ZZX full;
    if (n >= 16) {
        HomMul(full, a, b);
    } else {
        PlainMul(full, a, b);
    }
    return wrapped(std::move(full), n);
}

// a(x) = even(x²) + x·odd(x²)
struct Halves {
    ZZX even;
    ZZX odd;

    explicit Halves(const ZZX& a) {
        for (long i = deg(a); i >= 0; --i) SetCoeff(i % 2 == 0 ? even : odd, i / 2, a[i]);
    }

    // a(x)·a(-x), as a polynomial in x².
    ZZX field_norm(long n) const {
        return wrapped(product(even, even, n / 2) - (product(odd, odd, n / 2) << 1), n / 2);
    }

    // b(x²)·a(-x)
    ZZX lift(const ZZX& b, long n) const {
        const ZZX low = product(b, even, n / 2);
        const ZZX high = product(b, odd, n / 2);
        ZZX result;
        for (long i = n - 1; i >= 0; --i)
            SetCoeff(result, i, i % 2 == 0 ? coeff(low, i / 2) : -coeff(high, i / 2));
        return result;
    }
};

// a(1/x)
ZZX adjoint(const ZZX& a, long n) {
    ZZX result;
    for (long i = 0; i <= deg(a); ++i) SetCoeff(result, (n - i) % n, i == 0 ? a[i] : -a[i]);
    return result;
}

ZZX inner_product(const Row& a, const Row& b, long n) {
    return product(a.f, adjoint(b.f, n), n) + product(a.g, adjoint(b.g, n), n);
}

// 1/a = numerator/resultant
struct Inverse {
    ZZX numerator;
    ZZ resultant;
};

Inverse inverse_of(const ZZX& a, long n) {
    if (n == 1) return {ZZX{NTL::INIT_MONO, 0}, coeff(a, 0)};
    const Halves halves{a};
    const Inverse below = inverse_of(halves.field_norm(n), n / 2);
    return {halves.lift(below.numerator, n), below.resultant};
}

// big -= k·2^shift·small
void subtract_multiple(Row& big, const Row& small, const ZZX& k, long shift, long n) {
    const ZZ scale = NTL::power2_ZZ(shift);
    big.f -= product(k, small.f, n) * scale;
    big.g -= product(k, small.g, n) * scale;
}

// Babai's rounding: k is the nearest polynomial to <big, small>/<small, small>.
void reduce_exactly(Row& big, const Row& small, long n) {
    const Inverse inverse = inverse_of(inner_product(small, small, n), n);
    ZZX k = product(inner_product(big, small, n), inverse.numerator, n);
    for (ZZ& x : k.rep) x = (2 * x + inverse.resultant) / (2 * inverse.resultant);
    k.normalize();
    subtract_multiple(big, small, k, 0, n);
}

// The spectrum of a/2^bits, where no coefficient has more bits.
Spectrum leading_part(const Fourier& fourier, const ZZX& a, long bits, long n) {
    const long dropped = std::max(bits - 64, 0L);
    const double scale = std::ldexp(1, static_cast<int>(dropped - bits));
    std::vector<double> scaled(n);
    ZZ top;
    for (long i = 0; i <= deg(a); ++i) {
        RightShift(top, a[i], dropped);
        scaled[i] = NTL::conv<double>(top) * scale;
    }
    return fourier.forward(scaled);
}

// The same in doubles, which find the top bits of k in each round. False if they stop helping.
bool reduce_quickly(Row& big, const Row& small, long n) {
    constexpr int bits_a_round = 30;  // They fit any long.
    const Fourier fourier{static_cast<int>(n)};
    const long small_bits = small.bits();
    const Spectrum f = leading_part(fourier, small.f, small_bits, n);
    const Spectrum g = leading_part(fourier, small.g, small_bits, n);
    std::vector<double> ratio(n);
    for (long last_size = NTL_MAX_LONG;;) {
        const long big_bits = big.bits();
        Spectrum quotient = leading_part(fourier, big.f, big_bits, n);
        assign(
            quotient,
            [](Complex big_f, Complex big_g, Complex a, Complex b) {
                return (big_f * a.conjugate() + big_g * b.conjugate()) *
                       (1 / (a.norm() + b.norm()));
            },
            quotient, leading_part(fourier, big.g, big_bits, n), f, g);
        fourier.inverse(ratio, std::move(quotient));

        double largest = 0x1p-60;  // Below this it is all rounding error.
        for (const double x : ratio) {
            if (!std::isfinite(x)) return false;
            largest = std::max(largest, std::abs(x));
        }
        const long size = std::ilogb(largest) + 1 + big_bits - small_bits;  // |k| < 2^size.
        if (size < 0) return true;
        if (size >= last_size) return false;
        last_size = size;

        const long shift = std::max(size - bits_a_round, 0L);
        const double scale = std::ldexp(1, static_cast<int>(big_bits - small_bits - shift));
        ZZX k;
        for (long i = n - 1; i >= 0; --i) SetCoeff(k, i, std::lround(ratio[i] * scale));
        subtract_multiple(big, small, k, shift, n);
    }
}

std::optional<Row> solve(const Row& small, long q, long n) {
    Row big;
    if (n == 1) {
        ZZ divisor, u, v;
        XGCD(divisor, u, v, coeff(small.f, 0), coeff(small.g, 0));
        ZZ cofactor;
        if (IsZero(divisor) != 0 || divide(cofactor, ZZ{q}, divisor) == 0) return std::nullopt;
        big = {NTL::conv<ZZX>(-v * cofactor), NTL::conv<ZZX>(u * cofactor)};
    } else {
        const Halves f{small.f};
        const Halves g{small.g};
        const auto below = solve({f.field_norm(n), g.field_norm(n)}, q, n / 2);
        if (!below) return std::nullopt;
        big = {g.lift(below->f, n), f.lift(below->g, n)};
    }
    // Low in the tower the exact way is cheap, and the values lie too far apart for doubles.
    constexpr long most_exact_degree = 8;
    if (n <= most_exact_degree || !reduce_quickly(big, small, n)) reduce_exactly(big, small, n);
    return big;
}

ZZX polynomial_of(const std::vector<std::int32_t>& coefficients) {
    ZZX a;
    for (long i = std::ssize(coefficients) - 1; i >= 0; --i) SetCoeff(a, i, coefficients[i]);
    return a;
}

std::vector<std::int32_t> coefficients_of(const ZZX& a, long n) {
    if (MaxBits(a) > 31) {
        throw Error(
            "the solution of this NTRU equation exceeds 32 bits\n  give a smaller f, g or q");
    }
    std::vector<std::int32_t> coefficients(n);
    for (long i = 0; i <= deg(a); ++i) coefficients[i] = NTL::conv<int>(a[i]);
    return coefficients;
}

}  // namespace

std::optional<NtruSolution> solve_ntru_equation(const std::vector<std::int32_t>& f,
                                                const std::vector<std::int32_t>& g,
                                                std::int32_t q) {
    if (f.size() != g.size() || !std::has_single_bit(f.size()) || f.size() > 4096) {
        throw Error("f has " + std::to_string(f.size()) + " coefficients and g has " +
                    std::to_string(g.size()) +
                    "\n  give both the same number, a power of two up to 4096");
    }
    const long n = std::ssize(f);
    const RoundingToNearest rounding;
    const auto big = solve({polynomial_of(f), polynomial_of(g)}, q, n);
    if (!big) return std::nullopt;
    return NtruSolution{coefficients_of(big->f, n), coefficients_of(big->g, n)};
}

}  // namespace ntru
