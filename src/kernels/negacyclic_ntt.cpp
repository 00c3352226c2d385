#include "kernels/negacyclic_ntt.hpp"

#include <bit>
#include <utility>

NTRU_ISA_BEGIN

NegacyclicNtt::NegacyclicNtt(int n, int q, int gamma)
    : n_(n),
      levels_(std::countr_zero(static_cast<unsigned>(n))),
      modulus_(q),
      radix_(modulus_.factor(65536)),
      over_n_(modulus_.factor(modulus_.reciprocal(n))),
      bit_reversal_(n) {
    std::vector<std::int16_t> powers(2 * n);
    for (int i = 0, power = 65536; i < 2 * n; ++i, power = gamma * powers[i - 1]) {
        powers[i] = static_cast<std::int16_t>(modulus_.centre(power));
    }
    for (int level = 0; level < levels_; ++level) {
        const int above = levels_ - 1 - level;
        for (int i = 0; i < n / 2; ++i) {
            const int exponent = (2 * (i >> above) + 1) << above;
            roots_.push_back(powers[exponent]);
            inverse_roots_.push_back(powers[2 * n - exponent]);
        }
    }
    for (int i = 1; i < n; ++i) {
        bit_reversal_[i] = static_cast<std::uint16_t>(bit_reversal_[i / 2] / 2 + i % 2 * n / 2);
    }
}

NttValues NegacyclicNtt::forward(Coefficients a) const {
    const Canonical mod_q = Canonical::mod(modulus_);
    const int half = n_ / 2;
    Coefficients next(n_);
    for (int level = 0; level < levels_; ++level, std::swap(a, next)) {
        const std::int16_t* const roots = &roots_[level * half];
        const std::int16_t* const in = a.data();
        std::int16_t* const out = next.data();
        for (int i = 0; i < half; i += lanes) {
            const auto [even, odd] =
                deinterleave(I16::load(in + 2 * i), I16::load(in + 2 * i + lanes));
            const I16 twisted = mod_q.montgomery(odd, I16::load(roots + i));
            mod_q.add(even, twisted).store(out + i);
            mod_q.subtract(even, twisted).store(out + half + i);
        }
    }
    return NttValues{std::move(a)};
}

Coefficients NegacyclicNtt::inverse(NttValues values) const {
    Coefficients& a = values.numbers_;
    const Canonical mod_q = Canonical::mod(modulus_);
    const int half = n_ / 2;
    Coefficients next(n_);
    for (int level = levels_ - 1; level >= 0; --level, std::swap(a, next)) {
        const std::int16_t* const roots = &inverse_roots_[level * half];
        const std::int16_t* const in = a.data();
        std::int16_t* const out = next.data();
        for (int i = 0; i < half; i += lanes) {
            const I16 low = I16::load(in + i);
            const I16 high = I16::load(in + half + i);
            const auto [first, second] = interleave(
                mod_q.add(low, high), mod_q.montgomery(low - high, I16::load(roots + i)));
            first.store(out + 2 * i);
            second.store(out + 2 * i + lanes);
        }
    }
    for (int i = 0; i < n_; ++i) next[i] = a[bit_reversal_[i]];
    const VectorFactor over_n = splat(over_n_);
    update(next, [&](I16 x) { return mod_q.times(x, over_n); });
    return next;
}

NttValues NegacyclicNtt::pointwise(const NttValues& a, const NttValues& b) const {
    const Canonical mod_q = Canonical::mod(modulus_);
    const VectorFactor radix = splat(radix_);
    const auto times = [&](I16 x, I16 y) {
        return mod_q.montgomery(x, multiply_mod(y, radix, mod_q.q));
    };
    return NttValues{mapped(a.numbers_, times, b.numbers_)};
}

NttValues NegacyclicNtt::add(NttValues a, const NttValues& b) const {
    const Canonical mod_q = Canonical::mod(modulus_);
    update(
        a.numbers_, [&](I16 x, I16 y) { return mod_q.add(x, y); }, b.numbers_);
    return a;
}

NttValues NegacyclicNtt::subtract(NttValues a, const NttValues& b) const {
    const Canonical mod_q = Canonical::mod(modulus_);
    update(
        a.numbers_, [&](I16 x, I16 y) { return mod_q.subtract(x, y); }, b.numbers_);
    return a;
}

NTRU_ISA_END
