#include "ntru/ring.hpp"

#include <algorithm>

#include "core/words.hpp"
#include "ntru/planner.hpp"
#include "ring/strategies/strategies.hpp"

namespace ntru {

using NTL::ZZ;
using NTL::ZZ_pX;
using NTL::ZZX;

namespace {

/// x^n + linear·x + constant
Ring sparse_ring(long n, long linear, long constant, const ZZ& q) {
    rings::check_size(n, q);
    ZZX modulus;
    SetCoeff(modulus, 0, constant);
    SetCoeff(modulus, 1, linear);
    SetCoeff(modulus, n);
    return Ring::monic(modulus, q);
}

ZZX to_ZZX(const Coefficients& coefficients) {
    ZZX polynomial;
    polynomial.SetLength(std::ssize(coefficients));
    for (long i = 0; i < std::ssize(coefficients); ++i) {
        polynomial[i] = Integer(coefficients[i]).value;
    }
    polynomial.normalize();
    return polynomial;
}

}  // namespace

// NTL converts from `long`, which may have 32 bits.
Integer::Integer(std::int64_t number) : value(static_cast<long>(number)) {
    if (static_cast<long>(number) == number) return;
    value = (ZZ(static_cast<long>(number >> 32)) << 32) +
            NTL::conv<ZZ>(static_cast<unsigned long>(number & 0xFFFFFFFF));
}

Ring::Ring(std::shared_ptr<const rings::Structure> structure) : structure_(std::move(structure)) {}

Ring Ring::cyclic(long n, const Integer& q) { return sparse_ring(n, 0, -1, q.value); }

Ring Ring::negacyclic(long n, const Integer& q) { return sparse_ring(n, 0, 1, q.value); }

Ring Ring::prime(long n, const Integer& q) {
    if (n == 1) throw Error("x^n - x - 1 has no degree for n = 1\n  n must be 2 or more");
    return sparse_ring(n, -1, -1, q.value);
}

Ring Ring::monic(std::initializer_list<std::int64_t> modulus, const Integer& q) {
    return monic(Coefficients(modulus), q);
}

Ring Ring::monic(const Coefficients& modulus, const Integer& q) {
    return monic(to_ZZX(modulus), q);
}

Ring Ring::monic(const ZZX& modulus, const Integer& q) {
    return Ring(std::make_shared<const rings::Structure>(modulus, q.value));
}

Ring Ring::of(const ParameterSet& set) {
    const std::optional<RingShape> shape = set.ring_shape();
    if (!shape || shape->n() == 1) {
        throw Error(set.name() +
                    (shape ? " works on matrices, and" : " is a scheme of your own, and") +
                    " has no ring of polynomials\n  choose another set, or give the ring itself");
    }
    return monic(shape->modulus(), shape->q());
}

Ring Ring::with_q(const Integer& q) const { return monic(modulus(), q); }

Ring Ring::with_strategy(Strategy strategy) const {
    if (const auto obstacle = why_not(strategy, *this)) {
        throw Error("the strategy " + std::string(name_of(strategy)) + " does not apply to " +
                    rings::mention(*this) + "\n  " + *obstacle + "\n  choose another, or auto");
    }
    Ring pinned = *this;
    pinned.strategy_ = strategy;
    return pinned;
}

Ring Ring::with_factors(const std::vector<Integer>& primes) const {
    std::vector<ZZ> known = structure_->given_primes;
    for (const auto& [p] : primes) {
        if (p < 2 || !divide(q(), p) || !ProbPrime(p)) {
            throw Error(excerpt(rings::decimal(p)) +
                        " is not a prime factor of q\n  give primes that divide q, without powers");
        }
        known.push_back(p);
    }
    return Ring(std::make_shared<const rings::Structure>(modulus(), q(), known))
        .with_strategy(strategy_);
}

long Ring::n() const { return structure_->n; }
const ZZ& Ring::q() const { return structure_->q; }
const ZZX& Ring::modulus() const { return structure_->modulus; }
const NTL::ZZ_pContext& Ring::context() const { return structure_->context; }

Poly Ring::poly(std::initializer_list<std::int64_t> coefficients) const {
    return poly(Coefficients(coefficients));
}

Poly Ring::poly(const Coefficients& coefficients) const {
    const long q = structure_->word_q;
    const long count = std::ssize(coefficients);
    if (!q || count > std::max(n(), rings::most_to_fold(*structure_))) {
        return poly(to_ZZX(coefficients));
    }
    rings::Words words(std::max(count, n()));
    for (long i = 0; i < count; ++i) {
        const std::int64_t value = coefficients[i];
        const auto remainder = static_cast<long>(-q < value && value < q ? value : value % q);
        words[i] = remainder + (q & -long{remainder < 0});  // Signs are random, so no branch.
    }
    if (count <= n()) return rings::from_words(*this, std::move(words));
    return rings::Access::poly(*this, rings::reduce(*structure_, std::move(words)));
}

Poly Ring::poly(const ZZX& polynomial) const {
    if (deg(polynomial) > (1L << 28) / structure_->q_bits) {
        throw Error("a polynomial of degree " + std::to_string(deg(polynomial)) +
                    " is too long for a q of this size\n  reduce its exponents first");
    }
    const NTL::ZZ_pPush push(context());
    auto reduced = NTL::conv<ZZ_pX>(polynomial);
    if (deg(reduced) >= n()) reduced %= structure_->ntl_modulus();
    return rings::from_reduced(*this, std::move(reduced));
}

Poly Ring::poly(const ZZ_pX& polynomial) const { return poly(NTL::conv<ZZX>(polynomial)); }

Poly Ring::parse(std::string_view text) const { return poly(parse_polynomial(text)); }

Poly Ring::lift(const Poly& other) const {
    return rings::structure_of(other).word_q ? poly(other.centred()) : poly(other.to_centred_ZZX());
}

Poly Ring::zero() const { return poly({0}); }
Poly Ring::one() const { return poly({1}); }

Poly Ring::monomial(long exponent) const {
    if (exponent < 0) throw Error("a monomial's exponent must not be negative");
    if (exponent < n()) return poly(ZZX(NTL::INIT_MONO, exponent));
    const NTL::ZZ_pPush push(context());
    return rings::from_reduced(*this, PowerXMod(exponent, structure_->ntl_modulus()));
}

bool Ring::operator==(const Ring& other) const {
    if (structure_ == other.structure_) return true;
    if (n() != other.n() || q() != other.q()) return false;
    for (long i = 0; i < n(); ++i) {
        const ZZ &mine = modulus()[i], &theirs = other.modulus()[i];
        if (mine != theirs && !divide(mine - theirs, q())) return false;
    }
    return true;
}

}  // namespace ntru
