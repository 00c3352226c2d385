#include "ring/inverse_mod_prime.hpp"

#include <NTL/GF2X.h>

#include <bit>
#include <cstdint>

#include "ring/planner.hpp"
#include "ring/strategies/strategies.hpp"

namespace ntru::rings {
namespace {

std::optional<Words> inverse_on_bits(const Poly& a) {
    const Words& words = words_of(a);
    NTL::GF2X bits(NTL::INIT_SIZE, std::ssize(words)), inverse;
    for (long i = std::ssize(words) - 1; i >= 0; --i) SetCoeff(bits, i, words[i] & 1);
    if (InvModStatus(inverse, bits, NTL::conv<NTL::GF2X>(a.ring().modulus())) != 0) {
        return std::nullopt;
    }
    Words result(words.size());
    for (long i = 0; i <= deg(inverse); ++i) result[i] = rep(coeff(inverse, i));
    return result;
}

std::optional<Words> inverse_by_gcd(const Poly& a, long p) {
    const NTL::zz_pPush push(p);
    Words words = words_of(a);
    for (long& word : words) word %= p;
    NTL::zz_pX inverse;
    if (InvModStatus(inverse, to_zz_pX(words), NTL::conv<NTL::zz_pX>(a.ring().modulus())) != 0) {
        return std::nullopt;
    }
    return to_words(inverse, a.ring().n());
}

/// The least d with p^d = 1 mod m, where p is coprime to m.
long order_of(long p, long m) {
    long order = 1;
    for (long power = p % m; power != 1; power = NTL::MulMod(power, p % m, m)) ++order;
    return order;
}

/// Of a square-and-multiply chain.
long products_for(long exponent) {
    const auto bits = static_cast<unsigned long>(exponent);
    return static_cast<long>(std::bit_width(bits)) + std::popcount(bits);
}

/// Itoh and Tsujii's method. Where x has an order m that p does not divide, the ring mod p is a
/// product of fields whose degrees divide d, the order of p mod m. There a^p is a(x^p), which only
/// moves coefficients. With b = a^(p + p² + … + p^(d-1)), the norm a·b lies in F_p in each field,
/// and so 1/a = b·(a·b)^(p-2).
std::optional<Words> inverse_by_frobenius(const Poly& a, long p, long m, long d) {
    const auto frobenius = [&](const Poly& x, long times) {
        return x.automorphism(NTL::PowerMod(p % m, times, m));
    };
    Poly chain = a.ring().one();  // a^(1 + p + … + p^(length-1))
    long length = 0;
    for (long i = NTL::NumBits(d - 1) - 1; i >= 0; --i) {
        if (length > 0) chain *= frobenius(chain, length);
        length *= 2;
        if (NTL::bit(d - 1, i) == 0) continue;
        chain = length > 0 ? a * frobenius(chain, 1) : a;
        ++length;
    }
    const Poly b = frobenius(chain, 1);
    const Poly inverse = b * (a * b).pow(p - 2);
    if (inverse * a != a.ring().one()) return std::nullopt;
    return words_of(inverse);
}

}  // namespace

std::optional<Words> inverse_mod_prime(const Poly& a, long p) {
    if (p == 2) return inverse_on_bits(a);
    const Ring& ring = a.ring();
    const Structure& structure = structure_of(ring);
    const bool may_transform = is_planned(ring) || ring.strategy() == Strategy::ntt;
    if (may_transform && has_complete_ntt(structure)) return ntt_inverse(a);

    // NTL's gcd takes about as long as 4·log2(n) planned products, and less in a small ring.
    constexpr long least_degree = 64;
    const long m = structure.order_of_x();
    if (is_planned(ring) && ring.n() >= least_degree && m != 0 && m % p != 0) {
        const long d = order_of(p, m);
        if (products_for(d - 1) + products_for(p - 2) <= 4 * NTL::NumBits(ring.n())) {
            if (structure.word_q == p) return inverse_by_frobenius(a, p, m, d);
            const Ring mod_p = ring.with_q(p).with_strategy(ring.strategy());
            return inverse_by_frobenius(mod_p.lift(a), p, m, d);
        }
    }
    return inverse_by_gcd(a, p);
}

}  // namespace ntru::rings
