#include "ring/structure.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace ntru::rings {

void check_size(long n, const NTL::ZZ& q) {
    // NTL aborts past transforms of 2^25 points, and when memory runs out.
    constexpr long max_n = 1L << 20;
    constexpr long max_q_bits = 1L << 16;
    constexpr long max_element_bits = 1L << 27;

    if (n < 1 || n > max_n) {
        throw Error(
            fmt::format("n = {} is not a ring's degree\n  n must be from 1 to {}", n, max_n));
    }
    const long bits = NumBits(q);
    if (bits > max_q_bits || bits > max_element_bits / n) {
        throw Error(fmt::format("q has {} bits, too many for n = {}\n  it may have up to {}", bits,
                                n, std::min(max_q_bits, max_element_bits / n)));
    }
    if (q < 2) throw Error(fmt::format("q = {} is too small\n  q must be 2 or more", decimal(q)));
}

Structure::Structure(const NTL::ZZX& monic_modulus, const NTL::ZZ& any_q,
                     std::vector<NTL::ZZ> primes_of_q)
    : n(deg(monic_modulus)),
      q(any_q),
      minus_one(q - 1),
      q_bits(NumBits(q - 1)),
      modulus(monic_modulus),
      given_primes(std::move(primes_of_q)) {
    if (n < 1) throw Error("the modulus is a constant\n  it must have degree 1 or more");
    check_size(n, q);
    if (!IsOne(LeadCoeff(modulus))) {
        throw Error(fmt::format("the modulus is not monic\n  its leading coefficient is {}, not 1",
                                decimal(LeadCoeff(modulus))));
    }
    word_q = q < NTL_SP_BOUND ? NTL::conv<long>(q) : 0;
    context = NTL::ZZ_pContext(q);
    classify_modulus();
}

void Structure::classify_modulus() {
    constexpr std::size_t max_terms = 8;
    bool only_units = true;
    NTL::ZZ residue;
    for (long i = 0; i < n && only_units; ++i) {
        if (IsZero(modulus[i])) continue;
        rem(residue, modulus[i], q);
        only_units = residue <= 1 || residue == minus_one;
        if (!IsZero(residue)) tail.push_back({i, (residue != minus_one) != 0});
    }
    const auto is_one = [&](const Term& term) { return term.negative || q == 2; };
    if (only_units && tail.size() <= max_terms) {
        reduction = Reduction::few_terms;
        if (tail == std::vector<Term>{{0, false}}) wrap = Wrap::cyclic;
        if (tail == std::vector<Term>{{0, true}}) wrap = Wrap::negacyclic;
        if (tail == std::vector<Term>{{0, false}, {1, false}}) wrap = Wrap::trinomial;
    } else if (only_units && std::ssize(tail) == n && std::ranges::all_of(tail, is_one)) {
        reduction = Reduction::all_ones;
    }
    if (reduction != Reduction::few_terms) tail = {};
}

long Structure::order_of_x() const {
    if (wrap == Wrap::cyclic) return n;
    if (wrap == Wrap::negacyclic) return 2 * n;
    if (reduction == Reduction::all_ones) return n + 1;
    const auto is_one = [&](const NTL::ZZ& value) { return divide(value - 1, q) != 0; };
    return std::all_of(modulus.rep.begin(), modulus.rep.end(), is_one) ? n + 1 : 0;
}

const NTL::ZZ_pXModulus& Structure::ntl_modulus() const {
    return ntl_modulus_.get([&] { return NTL::ZZ_pXModulus(NTL::conv<NTL::ZZ_pX>(modulus)); });
}

Words to_words(const NTL::ZZ_pX& polynomial, long count) {
    Words words(count);
    for (long i = 0; i <= deg(polynomial); ++i) words[i] = NTL::conv<long>(rep(polynomial[i]));
    return words;
}

Element element_of(const Structure& ring, NTL::ZZ_pX reduced) {
    if (ring.word_q) return {.words = to_words(reduced, ring.n)};
    return {.large = std::move(reduced)};
}

Poly from_words(const Ring& ring, Words words) {
    return Access::poly(ring, {.words = std::move(words)});
}

Poly from_reduced(const Ring& ring, NTL::ZZ_pX reduced) {
    return Access::poly(ring, element_of(structure_of(ring), std::move(reduced)));
}

const Ring& common_ring(const Poly& a, const Poly& b) {
    if (a.ring() != b.ring()) {
        throw Error(ErrorCode::different_rings,
                    fmt::format("the operands are of different rings, {} and {}", mention(a.ring()),
                                mention(b.ring())));
    }
    return a.ring().strategy() == Strategy::automatic ? b.ring() : a.ring();
}

}  // namespace ntru::rings
