#include "families/falcon/mod_q.hpp"

#include <algorithm>

#include "families/falcon/rules.hpp"

NTRU_ISA_BEGIN
namespace falcon {
namespace {

constexpr int primitive_root = 11;

}  // namespace

ModQ::ModQ(int n)
    : n_(n),
      size_(std::max(n, 2 * lanes)),
      ntt_(size_, q, OddModulus{q}.power(primitive_root, (q - 1) / (2 * size_))),
      bit_reversal_(n) {
    for (int i = 1; i < n; ++i) {
        bit_reversal_[i] = static_cast<std::uint16_t>(bit_reversal_[i / 2] / 2 + i % 2 * n / 2);
    }
}

// The embedding multiplies each index by k, so its reversal stays below n.
NttValues ModQ::transform(std::span<const std::int16_t> a) const {
    Coefficients reversed = Coefficients::zero(size_);
    std::int16_t* const out = reversed.data();
    for (std::size_t i = 0; i < a.size(); ++i) out[i] = a[bit_reversal_[i]];
    update(reversed, [](I16 x) { return add_if_negative(x, splat(q)); });
    return ntt_.forward(std::move(reversed));
}

Coefficients ModQ::product(const NttValues& a, const NttValues& b) const {
    Coefficients embedded = ntt_.inverse(ntt_.pointwise(a, b));
    if (n_ == size_) return embedded;
    Coefficients result(n_);
    for (int i = 0; i < n_; ++i) result[i] = embedded[i * (size_ / n_)];
    return result;
}

// Fermat: 1/b = b^(q - 2).
Coefficients ModQ::quotient(const NttValues& a, const NttValues& b) const {
    constexpr unsigned exponent = q - 2;
    NttValues power = NttValues::from_numbers(Coefficients::copy_of(b.numbers().span()));
    for (unsigned bit = std::bit_floor(exponent) / 2; bit > 0; bit /= 2) {
        power = ntt_.pointwise(power, power);
        if ((exponent & bit) != 0) power = ntt_.pointwise(power, b);
    }
    return product(a, power);
}

int ModQ::count_zeros(const NttValues& a) { return a.numbers().size() - weight_of(a.numbers()); }

}  // namespace falcon
NTRU_ISA_END
