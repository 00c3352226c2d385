// A Poly's coefficients, and the operations that treat each alone.
#include <fmt/format.h>

#include <algorithm>

#include "ring/structure.hpp"

namespace ntru {

using NTL::ZZ;
using NTL::ZZ_pX;
using NTL::ZZX;
using rings::large_of;
using rings::structure_of;
using rings::words_of;

namespace {

Coefficients narrowed(const ZZX& polynomial, long n) {
    Coefficients coefficients(n);
    for (long i = 0; i <= deg(polynomial); ++i) {
        const ZZ& value = polynomial[i];
        if (NumBits(value) > 63) {
            throw Error("a coefficient does not fit 64 bits\n  use to_ZZX or to_centred_ZZX");
        }
        const std::int64_t size = std::int64_t{trunc_long(value >> 31, 31)} << 31 |
                                  trunc_long(value, 31) | std::int64_t{bit(value, 62)} << 62;
        coefficients[i] = sign(value) * size;
    }
    return coefficients;
}

/// Applies `on_words(a_i, b_i, q)` to each pair of words, or `on_large` to the two ZZ_pX.
template <typename OnWords, typename OnLarge>
Poly combine(const Poly& a, const Poly& b, OnWords on_words, OnLarge on_large) {
    const Ring& ring = rings::common_ring(a, b);
    if (const long q = structure_of(ring).word_q) {
        rings::Words result = words_of(a);
        const rings::Words& other = words_of(b);
        for (std::size_t i = 0; i < result.size(); ++i)
            result[i] = on_words(result[i], other[i], q);
        return rings::from_words(ring, std::move(result));
    }
    const NTL::ZZ_pPush push(ring.context());
    return rings::from_reduced(ring, on_large(large_of(a), large_of(b)));
}

}  // namespace

Poly::Poly(Ring ring, std::shared_ptr<const rings::Element> element)
    : ring_(std::move(ring)), element_(std::move(element)) {}

long Poly::degree() const {
    if (!structure_of(ring_).word_q) return deg(element_->large);
    long last = ring_.n() - 1;
    while (last >= 0 && element_->words[last] == 0) --last;
    return last;
}

Coefficients Poly::coefficients() const {
    if (!structure_of(ring_).word_q) return narrowed(to_ZZX(), ring_.n());
    return {element_->words.begin(), element_->words.end()};
}

Coefficients Poly::centred() const {
    const long q = structure_of(ring_).word_q;
    if (!q) return narrowed(to_centred_ZZX(), ring_.n());
    Coefficients values = coefficients();
    for (auto& value : values) value -= 2 * value >= q ? q : 0;
    return values;
}

ZZ Poly::coefficient(long i) const {
    if (i < 0 || i >= ring_.n()) {
        throw Error(fmt::format("there is no coefficient {}\n  give an index from 0 to {}", i,
                                ring_.n() - 1));
    }
    if (structure_of(ring_).word_q) return ZZ(element_->words[i]);
    return i <= deg(element_->large) ? rep(element_->large[i]) : ZZ();
}

ZZX Poly::to_ZZX() const {
    if (!structure_of(ring_).word_q) return NTL::conv<ZZX>(element_->large);
    ZZX polynomial;
    polynomial.SetLength(degree() + 1);
    for (long i = 0; i <= deg(polynomial); ++i) polynomial[i] = element_->words[i];
    return polynomial;
}

ZZX Poly::to_centred_ZZX() const {
    ZZX polynomial = to_ZZX();
    const ZZ half = (ring_.q() + 1) / 2;
    for (ZZ& value : polynomial.rep) {
        if (value >= half) value -= ring_.q();
    }
    return polynomial;
}

ZZ_pX Poly::to_ZZ_pX() const {
    const NTL::ZZ_pPush push(ring_.context());
    if (!structure_of(ring_).word_q) return element_->large;
    ZZ_pX polynomial;
    polynomial.SetLength(degree() + 1);
    for (long i = 0; i <= deg(polynomial); ++i) polynomial[i].LoopHole() = element_->words[i];
    return polynomial;
}

Poly operator+(const Poly& a, const Poly& b) {
    return combine(
        a, b, [](long x, long y, long q) { return NTL::AddMod(x, y, q); }, std::plus{});
}

Poly operator-(const Poly& a, const Poly& b) {
    return combine(
        a, b, [](long x, long y, long q) { return NTL::SubMod(x, y, q); }, std::minus{});
}

Poly operator-(const Poly& a) { return a.ring().zero() - a; }

Poly operator*(const Integer& scalar, const Poly& a) {
    if (const long q = structure_of(a).word_q) {
        const long factor = scalar.value % q;
        const auto quotient = NTL::PrepMulModPrecon(factor, q);
        rings::Words result = words_of(a);
        for (long& word : result) word = NTL::MulModPrecon(word, factor, q, quotient);
        return rings::from_words(a.ring(), std::move(result));
    }
    const NTL::ZZ_pPush push(a.ring().context());
    return rings::from_reduced(a.ring(), large_of(a) * NTL::conv<NTL::ZZ_p>(scalar.value));
}

bool operator==(const Poly& a, const Poly& b) {
    return a.ring() == b.ring() && words_of(a) == words_of(b) && large_of(a) == large_of(b);
}

}  // namespace ntru
