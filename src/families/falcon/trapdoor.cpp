#include "families/falcon/trapdoor.hpp"

#include <bit>
#include <utility>

NTRU_ISA_BEGIN
namespace falcon {
namespace {

constexpr double real_q = FalconValues::q;
constexpr int most_values = 512;  // In a spectrum.

}  // namespace

Trapdoor::Trapdoor(const FalconValues& values, const Fourier& fourier, Integers f, Integers g,
                   Integers big_f)
    : n_(values.n),
      fourier_(fourier),
      f_(fourier.forward(f)),
      g_(fourier.forward(g)),
      big_f_(fourier.forward(big_f)),
      big_g_(completion()),
      projection_(n_),
      slopes_(n_ / 2 * (values.log_n - 1)),
      leaves_(n_) {
    // An integer polynomial whose values are all below 1 is zero.
    std::uint64_t wrong = 0;
    for (int j = 0; j < n_ / 2; ++j) {
        const Complex determinant =
            f_.values()[j] * big_g_.values()[j] - g_.values()[j] * big_f_.values()[j];
        wrong |= exceeds((determinant - Complex{real_q, 0}).norm(), 0.25);
    }
    flaws_ = static_cast<std::uint32_t>(wrong);
    grow_tree(values);
}

// G = (q + gF)/f, forced into small integers.
Spectrum Trapdoor::completion() const {
    Spectrum quotient(n_);
    assign(
        quotient,
        [](Complex f, Complex g, Complex big_f) {
            return (Complex{real_q, 0} + g * big_f) * f.conjugate() * reciprocal(f.norm());
        },
        f_, g_, big_f_);
    Buffer<std::int16_t> big_g(n_);
    fourier_.inverse(big_g.span(), std::move(quotient));
    for (std::int16_t& x : big_g.span()) x = static_cast<std::int16_t>(((x + 128) & 255) - 128);
    return fourier_.forward(big_g.span());
}

// Below the root each Gram matrix comes from one self-adjoint polynomial. If that has the real
// values a and b at ±ζ, its LDL decomposition is L₁₀ = ζ(a - b)/(a + b), with the arithmetic mean
// of a and b for D₀₀ and their harmonic mean for D₁₁. So nothing cancels, and nothing is complex.
void Trapdoor::grow_tree(const FalconValues& values) {
    const int n = n_;
    Buffer<double> diagonal(n);
    double* const d = diagonal.data();
    NTRU_INDEPENDENT
    for (int j = 0; j < n / 2; ++j) {
        const Complex f = f_.values()[j];
        const Complex g = g_.values()[j];
        const Complex inner =
            big_f_.values()[j] * f.conjugate() + big_g_.values()[j] * g.conjugate();
        const double length = f.norm() + g.norm();
        const double inverse = reciprocal(length);
        projection_.values().set(j, inner * inverse);
        d[j] = length;
        d[n / 2 + j] = real_q * real_q * inverse;
    }

    for (int level = values.log_n - 2; level >= 0; --level) {
        const int half = 1 << level;
        double* const slopes = &slopes_[level * n / 2];
        // The reciprocals have a loop of their own, which stays long when the nodes get short.
        for (int node = 0; node < n; node += 2 * half) {
            NTRU_INDEPENDENT
            for (int j = 0; j < half; ++j) slopes[node / 2 + j] = d[node + j] + d[node + half + j];
        }
        for (int i = 0; i < n / 2; ++i) slopes[i] = reciprocal(slopes[i]);
        for (int node = 0; node < n; node += 2 * half) {
            NTRU_INDEPENDENT
            for (int j = 0; j < half; ++j) {
                const double a = d[node + j];
                const double b = d[node + half + j];
                const double inverse = slopes[node / 2 + j];
                slopes[node / 2 + j] = (a - b) * inverse;
                d[node + j] = (a + b) * 0.5;
                d[node + half + j] = 2 * a * b * inverse;
            }
        }
    }

    // Now d holds the squared Gram-Schmidt lengths. They pair off with the product q², so a bound
    // from above is one from below too. Key generators that work in fixed point get some slack.
    constexpr double longest = FalconValues::most_squared_length;
    constexpr double surest = 1 - 0x1p-39;
    const double scale = reciprocal(2 * values.sigma * values.sigma);
    Deviation* const leaves = leaves_.data();
    std::uint64_t too_long = 0;
    NTRU_INDEPENDENT
    for (int i = 0; i < n; ++i) {
        too_long |= exceeds(d[i], longest * (1 + 0x1p-16));
        const std::uint64_t excess = bits_of(square_root(d[i] * (1 / longest))) - bits_of(surest);
        leaves[i].half_inverse_variance = d[i] * scale;
        leaves[i].acceptance = of_bits(bits_of(surest) + (excess & (0 - (excess >> 63))));
    }
    flaws_ |= static_cast<std::uint32_t>(too_long);
}

// Replaces a target t of `Size` values by t - z, for a Gaussian z with integer coefficients.
template <int Size>
void Trapdoor::descend(Complexes<double> target, int place, Sampler& sampler) const {
    if constexpr (Size == 1) {
        *target.re = sampler.residue(*target.re, leaves_[place]);
        *target.im = sampler.residue(*target.im, leaves_[place]);
    } else {
        constexpr int half = Size / 2;
        if (Size > n_ / 2) return descend<half>(target, place, sampler);
        const Complexes<const double> zeta = fourier_.roots(half);
        const double* const slope = &slopes_[(std::countr_zero(unsigned{half}) * n_ + place) / 2];
        const Complexes<double> even = target;
        const Complexes<double> odd = target.from(half);

        NTRU_INDEPENDENT
        for (int j = 0; j < half; ++j) {
            const Complex u = even[j] * 0.5;
            const Complex v = odd[j] * 0.5;
            even.set(j, u + v);
            odd.set(j, (u - v) * zeta[j].conjugate());
        }
        descend<half>(odd, place + half, sampler);
        NTRU_INDEPENDENT
        for (int j = 0; j < half; ++j) {
            const Complex twisted = odd[j] * zeta[j];
            odd.set(j, twisted);
            even.set(j, even[j] + twisted * slope[j]);
        }
        descend<half>(even, place, sampler);
        NTRU_INDEPENDENT
        for (int j = 0; j < half; ++j) {
            const Complex twisted = odd[j];
            const Complex residue = even[j] - twisted * slope[j];
            even.set(j, residue + twisted);
            odd.set(j, residue - twisted);
        }
    }
}

// t = (c, 0)/B = (-cF, cf)/q, and s = (t - z)·B.
void Trapdoor::sample(std::span<std::int16_t> s1, std::span<std::int16_t> s2, Integers c,
                      Sampler& sampler) const {
    Spectrum t0 = fourier_.forward(c);
    Spectrum t1(n_);
    assign(
        t1, [](Complex point, Complex f) { return point * f * (1 / real_q); }, t0, f_);
    descend<most_values>(t1.values(), n_ / 2, sampler);
    assign(
        t0,
        [](Complex point, Complex big_f, Complex e1, Complex l) {
            return e1 * l - point * big_f * (1 / real_q);
        },
        t0, big_f_, t1, projection_);
    descend<most_values>(t0.values(), 0, sampler);
    assign(
        t0, [](Complex moved, Complex e1, Complex l) { return moved - e1 * l; }, t0, t1,
        projection_);

    const auto column = [&](const Spectrum& top, const Spectrum& bottom, double sign) {
        Spectrum sum(n_);
        assign(
            sum,
            [sign](Complex e0, Complex a, Complex e1, Complex b) {
                return (e0 * a + e1 * b) * sign;
            },
            t0, top, t1, bottom);
        return sum;
    };
    fourier_.inverse(s1, column(g_, big_g_, 1));
    fourier_.inverse(s2, column(f_, big_f_, -1));
}

}  // namespace falcon
NTRU_ISA_END
