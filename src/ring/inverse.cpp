// An inverse is found mod each prime of q, joined by the Chinese remainder theorem, and lifted to
// q. Primes that are too large to find are treated as one, until that fails and so tells them
// apart.
#include <NTL/GF2X.h>

#include <algorithm>

#include "ring/euclid.hpp"
#include "ring/inverse_mod_prime.hpp"

namespace ntru {

using NTL::conv;
using NTL::ZZ;
using NTL::ZZX;

namespace {

struct Attempt {
    bool has_inverse;
    ZZX value;  // The inverse, or else the gcd with the modulus.
    ZZ modulo;  // The divisor of q for which that holds.
};

/// With the modulus of X installed.
template <typename X>
Attempt invert_as(const Poly& a, const ZZ& p) {
    X result;
    const long failed = InvModStatus(result, conv<X>(a.to_ZZX()), conv<X>(a.ring().modulus()));
    return {failed == 0, conv<ZZX>(result), p};
}

Attempt invert_mod_prime(const Poly& a, const ZZ& p) {
    if (a.ring().strategy() == Strategy::ntl || p >= NTL_SP_BOUND) {
        const NTL::ZZ_pPush push(p);
        return invert_as<NTL::ZZ_pX>(a, p);
    }
    if (p == 2) return invert_as<NTL::GF2X>(a, p);
    const NTL::zz_pPush push(conv<long>(p));
    return invert_as<NTL::zz_pX>(a, p);
}

Attempt invert_mod_any(const Poly& a, const ZZ& divisor) {
    const NTL::ZZ_pPush push(divisor);
    const Ring& ring = a.ring();
    const auto outcome =
        rings::gcd_or_factor(conv<NTL::ZZ_pX>(ring.modulus()), conv<NTL::ZZ_pX>(a.to_ZZX()));
    if (const auto* bezout = std::get_if<rings::Bezout>(&outcome)) {
        const bool is_unit = IsOne(bezout->gcd) != 0;
        return {is_unit, conv<ZZX>(is_unit ? bezout->multiplier : bezout->gcd), divisor};
    }
    const ZZ& factor = std::get<ZZ>(outcome);
    Attempt first = invert_mod_any(a, factor);
    if (!first.has_inverse) return first;
    Attempt second = invert_mod_any(a, divisor / factor);
    if (!second.has_inverse) return second;
    // The two need not be coprime, as 1 - a·(u + v - a·u·v) = (1 - a·u)(1 - a·v).
    const Poly u = ring.poly(first.value), v = ring.poly(second.value);
    return {true, (u + v - a * u * v).to_ZZX(), divisor};
}

Attempt invert_mod(const Poly& a, const rings::Power& part) {
    return part.is_prime ? invert_mod_prime(a, part.base) : invert_mod_any(a, part.base);
}

/// In a's own ring, though it holds only modulo the part's base.
std::optional<Poly> inverse_mod(const Poly& a, const rings::Power& part) {
    const Ring& ring = a.ring();
    if (part.is_prime && rings::structure_of(ring).word_q && ring.strategy() != Strategy::ntl) {
        auto words = rings::inverse_mod_prime(a, conv<long>(part.base));
        return words ? std::optional(rings::from_words(ring, std::move(*words))) : std::nullopt;
    }
    const Attempt attempt = invert_mod(a, part);
    return attempt.has_inverse ? std::optional(ring.poly(attempt.value)) : std::nullopt;
}

}  // namespace

std::optional<Poly> Poly::inverse() const {
    Poly result = ring_.zero();
    long highest_exponent = 1;
    for (const rings::Power& part : rings::structure_of(ring_).coprime_powers()) {
        const std::optional<Poly> piece = inverse_mod(*this, part);
        if (!piece) return std::nullopt;
        const ZZ others = ring_.q() / power(part.base, part.exponent);
        result += others * InvMod(others % part.base, part.base) * *piece;
        highest_exponent = std::max(highest_exponent, part.exponent);
    }
    // Newton: each step squares 1 - a·result, and so doubles the power of each prime in it.
    for (long reached = 1; reached < highest_exponent; reached *= 2) {
        result *= ring_.poly({2}) - *this * result;
    }
    return result;
}

std::optional<Ring> Poly::common_factor() const {
    for (const rings::Power& part : rings::structure_of(ring_).coprime_powers()) {
        const Attempt attempt = invert_mod(*this, part);
        if (attempt.has_inverse) continue;
        return rings::with_centred_modulus(Ring::monic(attempt.value, attempt.modulo));
    }
    return std::nullopt;
}

Poly operator/(const Poly& a, const Poly& b) {
    const auto inverse = rings::Access::in(rings::common_ring(a, b), b).inverse();
    if (!inverse) {
        throw Error("the divisor has no inverse in " + rings::mention(b.ring()) +
                    "\n  Poly::common_factor gives the factor that it shares with the modulus");
    }
    return a * *inverse;
}

}  // namespace ntru
