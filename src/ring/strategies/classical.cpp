// Schoolbook, sparse and Toom-Cook.
#include <algorithm>
#include <array>

#include "core/interrupt.hpp"
#include "ring/strategies/residues.hpp"
#include "ring/strategies/strategies.hpp"

namespace ntru::rings {
namespace {

using NTL::ZZ;
using Sums = std::vector<std::uint64_t>;

/// A quadratic product can take hours. Small ones never reach a point, and so pay nothing.
void pause_at_row(std::size_t row) {
    if (row % 256 == 255) interruption_point();
}

/// The bits of a coefficient of the product over the integers.
long product_bits(const Structure& ring) { return 2 * ring.q_bits + NTL::NumBits(ring.n); }

/// Of sums that are right in their low `bits` bits.
Element reduce_sums(const Structure& ring, const Sums& sums, long bits) {
    const std::uint64_t mask = ~std::uint64_t{0} >> (64 - bits);
    const auto q = static_cast<std::uint64_t>(ring.word_q);
    Words words(2 * ring.n - 1);
    for (std::size_t i = 0; i < words.size(); ++i)
        words[i] = static_cast<long>((sums[i] & mask) % q);
    return reduce(ring, std::move(words));
}

template <typename T>
Sums convolve(const std::vector<T>& a, const std::vector<T>& b) {
    const std::size_t n = a.size();
    Sums sums(2 * n - 1);
    for (std::size_t i = 0; i < n; ++i) {
        pause_at_row(i);
        const std::uint64_t factor = a[i];
        for (std::size_t j = 0; j < n; ++j) sums[i + j] += factor * b[j];
    }
    return sums;
}

/// Adds up a shifted multiple of b for each coefficient of a. With `spot_units`, 0 costs nothing
/// and ±1 no multiplication.
template <typename Residues>
Element add_rows(const Poly& a, const Poly& b, bool spot_units) {
    const Structure& ring = structure_of(a);
    const Residues mod(ring);
    const auto factors = mod.view(a), row = mod.view(b);
    const long n = std::ssize(row);
    const auto minus_one = mod.from(ring.minus_one);
    auto sums = mod.zeros(std::max<long>(std::ssize(factors) + n - 1, 0));
    typename Residues::Value term{};
    for (long i = 0; i < std::ssize(factors); ++i) {
        pause_at_row(i);
        auto* const out = sums.data() + i;
        if (spot_units && factors[i] == 0) continue;
        if (spot_units && factors[i] == 1) {
            for (long j = 0; j < n; ++j) mod.add(out[j], out[j], row[j]);
        } else if (spot_units && factors[i] == minus_one) {
            for (long j = 0; j < n; ++j) mod.sub(out[j], out[j], row[j]);
        } else {
            const auto factor = mod.factor(factors[i]);
            for (long j = 0; j < n; ++j)
                mod.mul(term, row[j], factor), mod.add(out[j], out[j], term);
        }
    }
    return reduce(ring, mod.polynomial(std::move(sums)));
}

// Toom-Cook divides by 2 and 3, which q may not allow. So it works over the integers: in ZZ, or mod
// 2^64, where 3 has an inverse and each level's halving spoils one more of the top bits.

constexpr long toom_threshold = 48;

ZZ third(const ZZ& value) { return value / 3; }
std::uint64_t third(std::uint64_t value) { return value * 0xAAAAAAAAAAAAAAAB; }

Sums small_product(const Sums& a, const Sums& b) { return convolve(a, b); }

std::vector<ZZ> small_product(const std::vector<ZZ>& a, const std::vector<ZZ>& b) {
    std::vector<ZZ> sums(2 * a.size() - 1);
    for (std::size_t i = 0; i < a.size(); ++i) {
        for (std::size_t j = 0; j < b.size(); ++j) MulAddTo(sums[i + j], a[i], b[j]);
    }
    return sums;
}

/// The thirds of `a` as a quadratic, at 0, 1, -1, -2 and ∞.
template <typename T>
std::array<std::vector<T>, 5> evaluate(std::vector<T> a, std::size_t part) {
    a.resize(3 * part);
    std::array<std::vector<T>, 5> at;
    at.fill(std::vector<T>(part));
    for (std::size_t i = 0; i < part; ++i) {
        const T &low = a[i], &middle = a[part + i], &high = a[2 * part + i];
        at[0][i] = low;
        at[1][i] = low + high + middle;
        at[2][i] = low + high - middle;
        at[3][i] = 2 * (at[2][i] + high) - low;
        at[4][i] = high;
    }
    return at;
}

/// Of two lists of one length.
template <typename T>
std::vector<T> toom_3(const std::vector<T>& a, const std::vector<T>& b) {
    if (std::ssize(a) <= toom_threshold) return small_product(a, b);
    if (a.size() > 256) interruption_point();
    const std::size_t part = (a.size() + 2) / 3;
    auto at = evaluate(a, part);
    const auto b_at = evaluate(b, part);
    for (std::size_t point = 0; point < at.size(); ++point)
        at[point] = toom_3(at[point], b_at[point]);

    // c0 … c4 are the quartic's coefficients.
    std::vector<T> product(6 * part);
    for (std::size_t i = 0; i < 2 * part - 1; ++i) {
        const T &c0 = at[0][i], &c4 = at[4][i];
        const T odd = (at[1][i] - at[2][i]) >> 1;  // c1 + c3
        const T c2 = at[2][i] + odd - c0 - c4;
        const T c3 = third(((c0 - at[3][i]) >> 1) + 2 * c2 + 8 * c4 - odd);
        product[i] += c0;
        product[i + part] += odd - c3;
        product[i + 2 * part] += c2;
        product[i + 3 * part] += c3;
        product[i + 4 * part] += c4;
    }
    product.resize(2 * a.size() - 1);
    return product;
}

std::vector<ZZ> integers_of(const Poly& poly) {
    const NTL::vec_ZZ values = VectorCopy(poly.to_ZZX(), poly.ring().n());
    return {values.begin(), values.end()};
}

}  // namespace

Element schoolbook_product(const Poly& a, const Poly& b) {
    const Structure& ring = structure_of(a);
    if (!ring.word_q) {
        NTL::ZZ_pX product;
        PlainMul(product, large_of(a), large_of(b));
        return reduce(ring, std::move(product));
    }
    if (product_bits(ring) > 64) return add_rows<WordResidues>(a, b, false);
    const auto narrow = [](const Words& words) {
        return std::vector<std::uint32_t>(words.begin(), words.end());
    };
    return reduce_sums(ring, convolve(narrow(words_of(a)), narrow(words_of(b))), 64);
}

long sparse_rows(const Poly& a, long limit) {
    const Structure& ring = structure_of(a);
    long rows = 0;
    if (const long q = ring.word_q) {
        // No branch on the values: a ternary operand would mispredict most of them.
        for (const long value : words_of(a)) {
            rows += (value != 0) + 3 * ((value > 1) & (value < q - 1));
            if (rows > limit) break;
        }
        return rows;
    }
    const NTL::ZZ_pX& values = large_of(a);
    for (long i = 0; i <= deg(values) && rows <= limit; ++i) {
        const ZZ& value = rep(values[i]);
        if (!IsZero(value))
            rows += IsOne(value) || value == ring.minus_one ? 1 : 4 + ring.q_bits / 64;
    }
    return rows;
}

Element shifted_sum(const Poly& sparse, const Poly& other) {
    return structure_of(sparse).word_q ? add_rows<WordResidues>(sparse, other, true)
                                       : add_rows<LargeResidues>(sparse, other, true);
}

Element sparse_product(const Poly& a, const Poly& b) {
    const long rows = sparse_rows(b, NTL_MAX_LONG);
    return sparse_rows(a, rows) < rows ? shifted_sum(a, b) : shifted_sum(b, a);
}

Element toom_cook_product(const Poly& a, const Poly& b) {
    const Structure& ring = structure_of(a);
    long sound_bits = 64;
    for (long length = ring.n; length > toom_threshold; length = (length + 2) / 3) --sound_bits;
    if (ring.word_q && product_bits(ring) <= sound_bits) {
        const auto wide = [](const Words& words) { return Sums(words.begin(), words.end()); };
        return reduce_sums(ring, toom_3(wide(words_of(a)), wide(words_of(b))), sound_bits);
    }
    const std::vector<ZZ> sums = toom_3(integers_of(a), integers_of(b));
    const NTL::ZZ_pPush push(ring.context);
    auto residues = LargeResidues::zeros(std::ssize(sums));
    for (long i = 0; i < residues.length(); ++i) conv(residues[i], sums[i]);
    return reduce(ring, LargeResidues::polynomial(std::move(residues)));
}

}  // namespace ntru::rings
