// Polynomial rings Z_q[x]/(m), for a monic m and a q of any size. Nothing here is constant time.
//
// Rings and polynomials are immutable, cheap to copy and safe to share between threads. No call
// changes the caller's NTL modulus. Bad input throws `Error`.
#pragma once

#include <NTL/ZZ.h>
#include <NTL/ZZX.h>
#include <NTL/ZZ_pX.h>

#include <cstdint>
#include <initializer_list>
#include <iosfwd>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "ntru/error.hpp"
#include "ntru/parameters.hpp"
#include "ntru/random.hpp"
#include "ntru/strategy.hpp"

namespace ntru {

namespace rings {
struct Access;
struct Element;
class Structure;
}  // namespace rings

class Poly;
struct RingFactor;

/// Lowest degree first.
using Coefficients = std::vector<std::int64_t>;

/// An argument that may be a built-in integer or an `NTL::ZZ`.
struct Integer {
    Integer(std::int64_t number);
    Integer(NTL::ZZ number) : value(std::move(number)) {}

    NTL::ZZ value;
};

class Ring {
public:
    /// Modulo x^n - 1.
    static Ring cyclic(long n, const Integer& q);
    /// Modulo x^n + 1.
    static Ring negacyclic(long n, const Integer& q);
    /// Modulo x^n - x - 1, as in NTRU Prime. Neither n nor q has to be prime.
    static Ring prime(long n, const Integer& q);
    /// Modulo any polynomial of degree 1 or more whose leading coefficient is 1.
    static Ring monic(std::initializer_list<std::int64_t> modulus, const Integer& q);
    static Ring monic(const Coefficients& modulus, const Integer& q);
    static Ring monic(const NTL::ZZX& modulus, const Integer& q);

    /// The ring of a set. Throws for a custom set, and for one that has no polynomials.
    static Ring of(const ParameterSet& set);

    /// The same modulus polynomial with another q. The strategy is `automatic` again.
    Ring with_q(const Integer& q) const;
    /// The same ring, multiplying in one way. Throws, with the reason, if that does not apply.
    Ring with_strategy(Strategy strategy) const;
    /// The same ring, told primes that divide q. `factor_modulus` needs them all, and finds by
    /// itself those up to about 2^32 and one more of any size. Inversion does without them.
    Ring with_factors(const std::vector<Integer>& primes) const;

    long n() const;
    const NTL::ZZ& q() const;
    /// With the integer coefficients that it was given.
    const NTL::ZZX& modulus() const;
    Strategy strategy() const { return strategy_; }
    /// For `NTL::ZZ_pPush`, to work on the result of `Poly::to_ZZ_pX`.
    const NTL::ZZ_pContext& context() const;

    /// Each reduces its argument, of any degree, into the ring.
    Poly poly(std::initializer_list<std::int64_t> coefficients) const;
    Poly poly(const Coefficients& coefficients) const;
    Poly poly(const NTL::ZZX& polynomial) const;
    Poly poly(const NTL::ZZ_pX& polynomial) const;
    /// The forms of `parse_polynomial`.
    Poly parse(std::string_view text) const;
    /// Centres an element of any ring, and reduces it into this one.
    Poly lift(const Poly& other) const;

    Poly zero() const;
    Poly one() const;
    /// x^exponent, for an exponent of 0 or more.
    Poly monomial(long exponent) const;

    Poly uniform(RandomSource& random = system_random()) const;
    /// Each coefficient is -1, 0 or 1 with equal chance.
    Poly ternary(RandomSource& random = system_random()) const;
    /// Uniform among the polynomials with these numbers of 1 and -1, and zeros elsewhere.
    Poly fixed_weight(long ones, long minus_ones, RandomSource& random = system_random()) const;
    /// Each coefficient is the sum of k random bits minus the sum of k more.
    Poly binomial(int k, RandomSource& random = system_random()) const;

    /// The modulus' irreducible factors mod each prime p of q, by prime and then by degree. They
    /// are lifted to p's power in q if none is repeated and p fits a word.
    std::vector<RingFactor> factor_modulus() const;

    /// Whether q and the modulus mod q agree. Strategies do not count.
    bool operator==(const Ring& other) const;

private:
    friend rings::Access;
    explicit Ring(std::shared_ptr<const rings::Structure> structure);
    static RandomSource& system_random();

    std::shared_ptr<const rings::Structure> structure_;
    Strategy strategy_ = Strategy::automatic;
};

struct RingFactor {
    Ring ring;  ///< Its `modulus()` is the factor, which holds mod its `q()`.
    long multiplicity;
};

/// An element of a `Ring`. The operands of an operator must be of equal rings. The result has the
/// left one's strategy, or the right one's if the left's is `automatic`.
class Poly {
public:
    const Ring& ring() const { return ring_; }
    /// -1 for zero.
    long degree() const;
    bool is_zero() const { return degree() < 0; }

    /// All n coefficients, in 0…q - 1. Throws if one does not fit: `to_ZZX` has no limit.
    Coefficients coefficients() const;
    /// All n coefficients, in -⌊q/2⌋…⌈q/2⌉ - 1. Likewise.
    Coefficients centred() const;
    /// That of x^i, in 0…q - 1. Throws unless i is from 0 to n - 1.
    NTL::ZZ coefficient(long i) const;

    NTL::ZZX to_ZZX() const;
    NTL::ZZX to_centred_ZZX() const;
    /// NTL can copy or compute with the result only while `ring().context()` is installed.
    NTL::ZZ_pX to_ZZ_pX() const;

    /// Nothing if there is none.
    std::optional<Poly> inverse() const;
    /// Why there is no inverse: Z_p[x]/(d), where p is a prime of q and d is the greatest common
    /// divisor with the modulus mod p. Where q's primes are too large to find, p may be a product
    /// of them. Nothing if there is an inverse.
    std::optional<Ring> common_factor() const;

    /// A negative exponent needs an inverse.
    Poly pow(const Integer& exponent) const;
    /// a(x^k). Throws if x^k is not a root of the modulus. Modulo x^n - 1, x^n + 1 and
    /// 1 + x + … + x^n, k may be negative and must be coprime to the order of x.
    Poly automorphism(long k) const;

    // These are of the centred polynomial over the integers.

    /// How many coefficients are not zero.
    long weight() const;
    NTL::ZZ norm_1() const;
    NTL::ZZ norm_2_squared() const;
    NTL::ZZ norm_infinity() const;
    /// Res(modulus, a): the product of a's values at the roots of the modulus.
    NTL::ZZ resultant() const;

    /// An equal polynomial that keeps its transform, so that products with it cost less.
    Poly prepared() const;

    friend Poly operator+(const Poly& a, const Poly& b);
    friend Poly operator-(const Poly& a, const Poly& b);
    friend Poly operator-(const Poly& a);
    friend Poly operator*(const Poly& a, const Poly& b);
    friend Poly operator*(const Integer& scalar, const Poly& a);
    friend Poly operator*(const Poly& a, const Integer& scalar) { return scalar * a; }
    /// Throws if `b` has no inverse.
    friend Poly operator/(const Poly& a, const Poly& b);
    /// Elements of unequal rings are unequal.
    friend bool operator==(const Poly& a, const Poly& b);

    Poly& operator+=(const Poly& other) { return *this = *this + other; }
    Poly& operator-=(const Poly& other) { return *this = *this - other; }
    Poly& operator*=(const Poly& other) { return *this = *this * other; }

private:
    friend rings::Access;
    Poly(Ring ring, std::shared_ptr<const rings::Element> element);

    Ring ring_;
    std::shared_ptr<const rings::Element> element_;
};

/// Reads `x^3 - x + 1`, or a list from the lowest degree up: `[1 -1 0 1]` or `1,-1,0,1`. The
/// variable may have any name, and the text may come from LaTeX, a web page, Sage or SymPy.
NTL::ZZX parse_polynomial(std::string_view text);

/// A warning for the user if the text is a list that may not mean what `parse_polynomial` reads: it
/// has more than n entries, or it seems to begin with its own length, as FLINT's do.
std::optional<std::string> polynomial_warning(std::string_view text, std::optional<long> n = {});

enum class LatticeFormat { fplll, sage };

/// Writes a basis of the pairs (f, g) with f·h = g: the rows (x^i, x^i·h), then (0, q·x^i).
void write_ntru_lattice(std::ostream& out, const Poly& h, LatticeFormat format);

std::string to_string(const NTL::ZZX& polynomial);
/// `x^3 - x + 1`, with centred coefficients, except that the residue 1 mod 2 is written as 1.
std::string to_string(const Poly& poly);
/// `Z_2048[x]/(x^509 - 1)`
std::string to_string(const Ring& ring);
std::ostream& operator<<(std::ostream& out, const Poly& poly);
std::ostream& operator<<(std::ostream& out, const Ring& ring);

}  // namespace ntru
