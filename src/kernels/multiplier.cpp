#include "kernels/multiplier.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "kernels/lazy_residue.hpp"

NTRU_ISA_BEGIN
namespace {

using Role = BlockTransform::Role;

constexpr std::int64_t product_of_primes(int count) {
    std::int64_t product = 1;
    for (int i = 0; i < count; ++i) product *= transform_primes[i];
    return product;
}

/// The largest coefficient that `count` primes determine. Only the last digit is centred; the
/// others are under twice their primes, which costs it a margin of 3.
constexpr std::int64_t capacity(int count) {
    const int margin = count == 1 ? 0 : 3;
    return (transform_primes[count - 1] / 2 - margin) * product_of_primes(count - 1);
}

constexpr int primes_for(std::int64_t magnitude) {
    static_assert(capacity(4) >= std::int64_t{2 * max_kernel_degree} << 30);
    if (magnitude <= capacity(1)) return 1;
    if (magnitude <= capacity(2)) return 2;
    return magnitude <= capacity(3) ? 3 : 4;
}

}  // namespace

void Spectrum::require_partner(Bound partner) const {
    if (partner.magnitude > partners_.magnitude) {
        throw std::logic_error("a transformed operand was prepared for smaller partners");
    }
}

Multiplier::Multiplier(int n, int q, Wrap wrap)
    : n_(n), padded_n_((n + lanes - 1) / lanes * lanes), q_(q), wrap_(wrap), transform_(2 * n) {
    for (int i = 0; i < max_primes; ++i) {
        const OddModulus p{transform_primes[i]};
        const std::int64_t over_earlier = p.reciprocal(product_of_primes(i));
        for (int j = 0; j < i; ++j) {
            garner_[i][j] = p.factor(p.centre(product_of_primes(j)) * over_earlier);
        }
        garner_[i][i] = p.factor(over_earlier * p.reciprocal(transform_.gain()) * 65536);
        if (q % 2 == 1) weights_[i] = OddModulus{q}.factor(product_of_primes(i));
    }
}

// Each nonzero coefficient of either operand adds one term to a coefficient of the product, or two
// where x^n = x + 1.
std::int64_t Multiplier::magnitude_of_product(Bound a, Bound b) const {
    const int weight = std::min(n_, std::min(a.weight, b.weight));
    return std::int64_t{wrap_ == Wrap::trinomial ? 2 * weight : weight} * a.magnitude * b.magnitude;
}

Spectrum Multiplier::transform(const Bounded& a, Partners partners) const {
    const int primes = primes_for(magnitude_of_product(a.bound(), Bound{partners.magnitude}));
    const int length = transform_.length();
    Spectrum spectrum{primes * length, a.bound(), partners};
    for (int i = 0; i < primes; ++i) {
        transform_.forward(&spectrum.values_[i * length], a, i, Role::first);
    }
    return spectrum;
}

void Multiplier::wrap_around(std::int16_t* product, int prime) const {
    const std::int16_t* const high = product + n_;
    const int n = n_;
    if (wrap_ != Wrap::trinomial) {
        const I16 sign = splat(wrap_ == Wrap::cyclic ? 1 : -1);
#pragma GCC unroll 4
        for (int i = 0; i < n; i += lanes) {
            (I16::load(product + i) + I16::load(high + i) * sign).store(product + i);
        }
        return;
    }
    // x^(n + i) = x^(i + 1) + x^i.
    const int p = transform_primes[prime];
    const LazyField field{splat(p), splat(rough_reciprocal(p))};
    I16 shifted = slide_up(I16{}, I16::load(high));
#pragma GCC unroll 4
    for (int i = 0; i < n; i += lanes) {
        const Lazy wrapped{I16::load(high + i) + shifted, 2 * BlockTransform::output_bound};
        shifted = I16::load(high + i + lanes - 1);
        (I16::load(product + i) + field.reduced(wrapped).value).store(product + i);
    }
}

/// `finish(digits)` gives the centred value mod q of Garner's digits.
template <int Primes, typename Finish>
NTRU_INLINE void Multiplier::for_each_digits(Coefficients& out, const std::int16_t* residues,
                                             Finish finish) const {
    const auto garner = garner_;  // A copy, which the stores below cannot change.
    constexpr OddModulus last_prime{transform_primes[Primes - 1]};
    const Centring last = Centring::mod(last_prime);
    std::int16_t* const values = out.data();
    for (int at = 0, stride = padded_n_; at < stride; at += lanes) {
        std::array<I16, Primes> digits;
#pragma GCC unroll 4
        for (int i = 0; i < Primes; ++i) {
            const I16 p = splat(transform_primes[i]);
            digits[i] = multiply_mod(I16::load(residues + i * stride + at), splat(garner[i][i]), p);
#pragma GCC unroll 4
            for (int j = 0; j < i; ++j) {
                digits[i] = digits[i] - multiply_mod(digits[j], splat(garner[i][j]), p);
            }
        }
        digits.back() = last.centre(digits.back());
        finish(digits).store(values + at);
    }
    out.clear_padding();
}

template <int Primes>
void Multiplier::reconstruct(Coefficients& out, const std::int16_t* residues) const {
    using Digits = std::array<I16, Primes>;
    const auto weights = weights_;
    const I16 q = splat(q_);
    if (q_ % 2 == 0) {
        const I16 half_q = splat(q_ / 2);
        for_each_digits<Primes>(out, residues, [&](const Digits& digits) {
            I16 sum = digits[0] + half_q;
#pragma GCC unroll 4
            for (int i = 1; i < Primes; ++i)
                sum = sum + digits[i] * splat(product_of_primes(i) & 0xFFFF);
            return (sum & (q - splat(1))) - half_q;
        });
    } else if (Primes == 1 && q_ == 3) {
        for_each_digits<Primes>(out, residues,
                                [](const Digits& digits) { return centre_small_mod_3(digits[0]); });
    } else if (Primes == 2 && q_ > 3 && q_ < 16384) {
        // The sum is at most 3p₀/4 + 0.53q, which is under 2^14.
        const Centring mod_q = Centring::mod(OddModulus{q_});
        for_each_digits<Primes>(out, residues, [&](const Digits& digits) {
            return mod_q.centre(digits[0] + multiply_mod(digits.back(), splat(weights[1]), q));
        });
    } else {
        const Canonical mod_q{q, I16{}};
        for_each_digits<Primes>(out, residues, [&](const Digits& digits) {
            I16 sum = q >> 1;
#pragma GCC unroll 4
            for (int i = 0; i < Primes; ++i)
                sum = mod_q.add(sum, mod_q.times(digits[i], splat(weights[i])));
            return sum - (q >> 1);
        });
    }
}

/// `residue(out, prime)` writes the unreduced product mod one prime.
template <typename Residue>
Bounded Multiplier::combine(Bound a, Bound b, Residue residue) const {
    const std::int64_t magnitude = magnitude_of_product(a, b);
    const int primes = primes_for(magnitude);
    // Each product is wrapped in place, and the next one overwrites its upper half.
    Buffer<std::int16_t> residues((primes - 1) * padded_n_ + transform_.length());
    for (int i = 0; i < primes; ++i) {
        residue(&residues[i * padded_n_], i);
        wrap_around(&residues[i * padded_n_], i);
    }
    Coefficients product(n_);
    if (primes == 1) reconstruct<1>(product, residues.data());
    if (primes == 2) reconstruct<2>(product, residues.data());
    if (primes == 3) reconstruct<3>(product, residues.data());
    if (primes == 4) reconstruct<4>(product, residues.data());
    // Centring never moves a coefficient away from zero.
    return {std::move(product), Bound{static_cast<int>(std::min<std::int64_t>(magnitude, q_ / 2))}};
}

Bounded Multiplier::multiply(const Spectrum& a, const Spectrum& b) const {
    a.require_partner(b.bound());
    b.require_partner(a.bound());
    return combine(a.bound(), b.bound(), [&](std::int16_t* out, int prime) {
        const int at = prime * transform_.length();
        transform_.multiply(out, &a.values_[at], &b.values_[at], Role::first, prime);
    });
}

Bounded Multiplier::multiply(const Spectrum& a, const Bounded& b) const {
    a.require_partner(b.bound());
    return combine(a.bound(), b.bound(), [&](std::int16_t* out, int prime) {
        transform_.forward(out, b, prime, Role::second);
        transform_.multiply(out, &a.values_[prime * transform_.length()], out, Role::second, prime);
    });
}

Bounded Multiplier::multiply(const Bounded& a, const Bounded& b) const {
    return multiply(transform(a, Partners{b.bound().magnitude}), b);
}

NTRU_ISA_END
