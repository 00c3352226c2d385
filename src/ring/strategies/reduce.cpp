#include "ring/strategies/residues.hpp"
#include "ring/strategies/strategies.hpp"

namespace ntru::rings {
namespace {

/// Leaves the remainder in the first n of the values.
template <typename Residues>
void fold(const Structure& ring, typename Residues::Value* values, long count) {
    const Residues mod(ring);
    const long n = ring.n;
    if (ring.reduction == Reduction::all_ones) {
        for (long i = 0; i < count - n - 1; ++i) mod.add(values[i], values[i], values[i + n + 1]);
        for (long i = 0; i < n; ++i) mod.sub(values[i], values[i], values[n]);
        return;
    }
    // From the top down, in runs short enough that none folds onto itself.
    const long run = n - (ring.tail.empty() ? 0 : ring.tail.back().exponent);
    for (long end = count; end > n; end -= run) {
        for (const auto [exponent, negative] : ring.tail) {
            for (long i = std::max(n, end - run); i < end; ++i) {
                auto& target = values[i - n + exponent];
                negative ? mod.sub(target, target, values[i]) : mod.add(target, target, values[i]);
            }
        }
    }
}

}  // namespace

const NTL::zz_pContext& word_context(const Structure& ring) {
    // Told the longest transform, NTL needs fewer primes for it.
    const long log_length = NTL::NextPowerOfTwo(2 * ring.n) + 1;
    return ring.word_context.get([&] { return NTL::zz_pContext(ring.word_q, log_length); });
}

NTL::zz_pX to_zz_pX(const Words& words) {
    NTL::zz_pX polynomial;
    polynomial.SetLength(std::ssize(words));
    for (long i = 0; i < std::ssize(words); ++i) polynomial[i].LoopHole() = words[i];
    polynomial.normalize();
    return polynomial;
}

Words to_words(const NTL::zz_pX& polynomial, long count) {
    Words words(count);
    for (long i = 0; i <= deg(polynomial); ++i) words[i] = rep(polynomial[i]);
    return words;
}

long most_to_fold(const Structure& ring) {
    if (ring.reduction == Reduction::dense) return 0;
    return ring.reduction == Reduction::all_ones ? 2 * ring.n + 2 : NTL_MAX_LONG;
}

Element reduce(const Structure& ring, Words product) {
    if (ring.reduction == Reduction::dense) {
        const NTL::zz_pPush push(word_context(ring));
        const auto& modulus = ring.word_modulus.get(
            [&] { return NTL::zz_pXModulus(NTL::conv<NTL::zz_pX>(ring.modulus)); });
        return {.words = to_words(to_zz_pX(product) % modulus, ring.n)};
    }
    fold<WordResidues>(ring, product.data(), std::ssize(product));
    product.resize(ring.n);
    return {.words = std::move(product)};
}

Element reduce(const Structure& ring, NTL::ZZ_pX product) {
    if (ring.word_q) return reduce(ring, to_words(product, 2 * ring.n - 1));
    if (deg(product) < ring.n) return {.large = std::move(product)};
    if (ring.reduction == Reduction::dense) {
        product %= ring.ntl_modulus();
    } else {
        fold<LargeResidues>(ring, product.rep.data(), product.rep.length());
        trunc(product, product, ring.n);
    }
    return {.large = std::move(product)};
}

}  // namespace ntru::rings
