#include "kernels/sample.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "kernels/modular.hpp"
#include "kernels/pack.hpp"
#include "kernels/sort.hpp"

NTRU_ISA_BEGIN
namespace {

/// The 32 bits from bit `position` on.
NTRU_INLINE std::uint32_t bits_at(const std::uint8_t* bits, unsigned position) {
    std::uint64_t word = 0;
    std::memcpy(&word, bits + position / 8, sizeof word);
    return static_cast<std::uint32_t>(word >> position % 8);
}

NTRU_INLINE I16 count_ones(I16 x) {
    x = x - ((x >> 1) & splat(0x5555));
    x = (x & splat(0x3333)) + ((x >> 2) & splat(0x3333));
    return ((x + (x >> 4)) & splat(0x0F0F)) * splat(0x0101) >> 8;
}

/// Sixteen bits, from bit `first` on, of each of n fields of `width` bits.
Coefficients part_of_fields(const std::uint8_t* bits, int n, int width, int first) {
    if (width < 16) return unpack_bits(bits, n, width, n);
    Coefficients parts(n);
    if (width == 16) {
        std::memcpy(parts.data(), bits, 2 * parts.span().size());
        return parts;
    }
    for (int i = 0; i < n; ++i)
        parts[i] = static_cast<std::int16_t>(bits_at(bits, i * width + first));
    return parts;
}

}  // namespace

Bounded sample_mod_3(const std::uint8_t* bytes, int n) {
    Coefficients a(n);
    for (int i = 0; i < n; i += lanes) centre_small_mod_3(load_bytes(bytes + i)).store(&a[i]);
    a[n - 1] = 0;
    a.clear_padding();
    return {std::move(a), Bound{1}};
}

Bounded correlated(Bounded polynomial) {
    const Bound bound = polynomial.bound();  // Signs do not change it.
    Coefficients a = std::move(polynomial);
    I16 sums{};
    for (int i = 0; i < a.size(); i += lanes) sums = sums + a.vector_at(i) * a.vector_at(i + 1);
    const I16 negate = interleave(negative_mask(splat(sum_of_lanes(sums))), I16{}).first;
    return mapped_within(bound, std::move(a), [&](I16 x) { return (x ^ negate) - negate; });
}

Bounded sample_fixed_type(const std::uint8_t* bits, int n, int w) {
    Buffer<std::uint32_t> keys = make_sort_keys(n - 1);
    std::uint32_t* const key = keys.data();
    int i = 0;
    for (; i + 4 <= n - 1; i += 4, bits += 15) {
#pragma GCC unroll 4
        for (int j = 0; j < 4; ++j) key[i + j] = bits_at(bits, 30 * j) << 2;
    }
    for (int j = 0; i + j < n - 1; ++j) key[i + j] = bits_at(bits, 30 * j) << 2;
    for (i = 0; i < w; ++i) key[i] |= i < w / 2 ? 1 : 2;

    Coefficients a = sort_low_bits(std::move(keys), n - 1, n);
    update(a, [](I16 x) { return (x & splat(1)) - (x >> 1); });
    return {std::move(a), Bound{1, w}};
}

Bounded sample_small(std::span<const std::uint32_t> words) {
    Coefficients a(static_cast<int>(words.size()));
    std::int16_t* const out = a.data();
    for (std::size_t i = 0; i < words.size(); ++i) {
        out[i] = static_cast<std::int16_t>(((words[i] & 0x3FFFFFFF) * 3 >> 30) - 1);
    }
    return {std::move(a), Bound{1}};
}

Bounded sample_short(Buffer<std::uint32_t> words, int p, int w) {
    // Flipping the top bit turns the signed sort into the specification's unsigned one.
    std::uint32_t* const key = words.data();
    for (int i = 0; i < w; ++i) key[i] = (key[i] & ~1U) ^ 0x80000000U;
    for (int i = w; i < p; ++i) key[i] = (key[i] & ~3U) ^ 0x80000001U;
    Coefficients a = sort_low_bits(std::move(words), p, p);
    update(a, [](I16 x) { return x - splat(1); });
    return {std::move(a), Bound{1, w}};
}

Bounded sample_mod_q(const Buffer<std::uint32_t>& words, int q) {
    // Each half is made signed by taking 2^15 from it, and `bias` gives that back.
    const OddModulus modulus{q};
    const Canonical mod_q = Canonical::mod(modulus);
    const VectorFactor one = splat(modulus.factor(1));
    const VectorFactor radix = splat(modulus.factor(65536));
    const I16 bias = splat(static_cast<int>(0x80008000U % q));

    Coefficients a(static_cast<int>(words.size()));
    for (int i = 0; i < a.size(); i += lanes) {
        const auto [low, high] = deinterleave(I16::load(&words[i]), I16::load(&words[i + 8]));
        const I16 sum = mod_q.add(mod_q.times(low ^ splat(0x8000), one),
                                  mod_q.times(high ^ splat(0x8000), radix));
        (mod_q.add(sum, bias) - splat(q / 2)).store(&a[i]);
    }
    a.clear_padding();
    return {std::move(a), Bound{q / 2}};
}

Bounded sample_binomial(const std::uint8_t* bits, int n, int k) {
    // Subtracting the second k bits is adding their complements, and taking k away.
    Coefficients a = Coefficients::zero(n);
    for (int first = 0; first < 2 * k; first += 16) {
        const I16 used = splat((1 << std::min(2 * k - first, 16)) - 1);
        const I16 flipped = splat(0xFFFF << std::clamp(k - first, 0, 16) & 0xFFFF);
        const I16 offset = splat(first == 0 ? k : 0);
        update(
            a, [&](I16 sum, I16 x) { return sum + count_ones((x ^ flipped) & used) - offset; },
            part_of_fields(bits, n, 2 * k, first));
    }
    return {std::move(a), Bound{k}};
}

NTRU_ISA_END
