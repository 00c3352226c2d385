// Powers, automorphisms, norms and the resultant.
#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "ring/structure.hpp"

namespace ntru {

using NTL::ZZ;
using NTL::ZZX;

namespace {

template <typename Step>
ZZ fold_sizes(const Poly& poly, Step step) {
    const ZZX centred = poly.to_centred_ZZX();
    ZZ total;
    for (const ZZ& value : centred.rep) total = step(total, abs(value));
    return total;
}

}  // namespace

Poly Poly::pow(const Integer& exponent) const {
    const Poly base = (exponent.value < 0 ? ring_.one() / *this : *this).prepared();
    Poly result = ring_.one();
    for (long i = NumBits(exponent.value) - 1; i >= 0; --i) {
        result *= result;
        if (bit(exponent.value, i)) result *= base;
    }
    return result;
}

Poly Poly::automorphism(long k) const {
    const auto refusal = [&](const std::string& reason) {
        return Error(fmt::format("x -> x^{} is not an automorphism of {}\n  {}", k,
                                 rings::mention(ring_), reason));
    };
    const rings::Structure& ring = rings::structure_of(ring_);
    if (const long order = ring.order_of_x()) {
        const std::int64_t step = (k % order + order) % order;
        if (std::gcd(step, order) != 1)
            throw refusal(fmt::format("k must be coprime to {}", order));
        if (ring.word_q) {
            Coefficients image(order);
            std::int64_t at = 0;
            for (const long word : element_->words) {
                image[static_cast<std::size_t>(at)] = word;
                at += at + step < order ? step : step - order;
            }
            return ring_.poly(image);
        }
        const ZZX source = to_ZZX();
        ZZX image;
        for (long i = 0; i <= deg(source); ++i) {
            SetCoeff(image, static_cast<long>(i * step % order), source[i]);
        }
        return ring_.poly(image);
    }
    if (k < 1) throw refusal("k must be positive for this modulus");
    const NTL::ZZ_pPush push(ring.context);
    const NTL::ZZ_pXModulus& modulus = ring.ntl_modulus();
    const NTL::ZZ_pX root = PowerXMod(k, modulus);
    if (!IsZero(CompMod(modulus.val(), root, modulus))) {
        throw refusal("x^k must be a root of the modulus");
    }
    return rings::from_reduced(ring_, CompMod(to_ZZ_pX(), root, modulus));
}

long Poly::weight() const {
    return NTL::conv<long>(
        fold_sizes(*this, [](const ZZ& count, const ZZ& size) { return count + sign(size); }));
}

ZZ Poly::norm_1() const { return fold_sizes(*this, std::plus{}); }

ZZ Poly::norm_2_squared() const {
    return fold_sizes(*this, [](const ZZ& sum, const ZZ& size) { return sum + sqr(size); });
}

ZZ Poly::norm_infinity() const {
    return fold_sizes(*this, [](const ZZ& most, const ZZ& size) { return std::max(most, size); });
}

ZZ Poly::resultant() const {
    return NTL::resultant(ring_.modulus(), to_centred_ZZX(), /*deterministic=*/1);
}

}  // namespace ntru
