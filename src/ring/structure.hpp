// What a Ring and a Poly hold.
#pragma once

#include <NTL/ZZX.h>
#include <NTL/ZZ_pX.h>

#include <atomic>
#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <vector>

#include "kernels/wrap.hpp"
#include "ntru/ring.hpp"

namespace ntru::rings {

/// Residues in 0…q - 1, for a q below NTL's single-precision bound.
using Words = std::vector<long>;

/// A value that the first thread to need it computes.
template <typename T>
class Lazy {
public:
    template <typename Make>
    const T& get(Make make) const {
        if (!ready_.load(std::memory_order_acquire)) {
            const std::lock_guard lock(mutex_);
            if (!value_) value_ = std::make_shared<T>(make());
            ready_.store(true, std::memory_order_release);
        }
        return *value_;
    }

private:
    mutable std::atomic<bool> ready_ = false;
    mutable std::mutex mutex_;
    mutable std::shared_ptr<T> value_;  // Shared, so that T may be incomplete here.
};

/// A factor of q.
struct Power {
    NTL::ZZ base;
    long exponent;
    bool is_prime;  // Whether the base is known to be.
};

/// One of the terms ±x^exponent whose sum is x^n in the ring.
struct Term {
    long exponent;
    bool negative;

    bool operator==(const Term&) const = default;
};

/// How a product comes down to degree n - 1.
enum class Reduction {
    few_terms,  // By additions, from `Structure::tail`.
    all_ones,   // The modulus divides x^(n+1) - 1.
    dense,      // By NTL's division.
};

struct NttPlan;
struct RingPlan;
struct VectorPlan;

class Structure {
public:
    /// Checks all that NTL would abort on.
    Structure(const NTL::ZZX& monic_modulus, const NTL::ZZ& any_q,
              std::vector<NTL::ZZ> primes_of_q = {});

    /// Needs `context` installed.
    const NTL::ZZ_pXModulus& ntl_modulus() const;
    /// q's factors, smallest first. One base holds all the primes that were not quick to find.
    const std::vector<Power>& coprime_powers() const;
    /// The same with every base a prime. Throws if they cannot be found.
    std::vector<Power> prime_powers() const;

    /// The order of x, where the modulus makes it plain, and otherwise 0.
    long order_of_x() const;

    long n;
    NTL::ZZ q;
    NTL::ZZ minus_one;  // q - 1
    long q_bits;        // Of q - 1.
    long word_q;        // q where elements are words, and otherwise 0.
    NTL::ZZX modulus;
    NTL::ZZ_pContext context;
    std::vector<NTL::ZZ> given_primes;

    Reduction reduction = Reduction::dense;
    std::vector<Term> tail;
    std::optional<Wrap> wrap;

    Lazy<RingPlan> plan;
    Lazy<RingPlan> plan_without_vector;

    // Each strategy's tables.
    Lazy<NttPlan> ntt_plan;
    Lazy<VectorPlan> vector_plan;
    Lazy<NTL::zz_pContext> word_context;
    Lazy<NTL::zz_pXModulus> word_modulus;

private:
    void classify_modulus();

    Lazy<NTL::ZZ_pXModulus> ntl_modulus_;
    Lazy<std::vector<Power>> coprime_powers_;
};

struct Element;

/// Multiplies by a fixed operand.
using Multiplier = std::function<Element(const Poly&)>;

/// A ZZ_pX keeps each coefficient as a multi-precision integer, and filling one takes longer than a
/// whole vector product. So where q fits a word an element is n words, and becomes a ZZ_pX only
/// when NTL is to work on it.
struct Element {
    Words words{};
    NTL::ZZ_pX large{};
    Multiplier multiplier{};  // Only after `Poly::prepared`, and not for every strategy.
    Strategy prepared_for = Strategy::automatic;
};

struct Access {
    static const Structure& structure(const Ring& ring) { return *ring.structure_; }
    static const Element& element(const Poly& poly) { return *poly.element_; }
    /// The same element under another strategy. The rings must be equal.
    static Poly in(const Ring& ring, const Poly& poly) { return {ring, poly.element_}; }
    static Poly poly(const Ring& ring, Element element) {
        return {ring, std::make_shared<const Element>(std::move(element))};
    }
};

inline const Structure& structure_of(const Ring& ring) { return Access::structure(ring); }
inline const Structure& structure_of(const Poly& poly) { return Access::structure(poly.ring()); }
inline const Words& words_of(const Poly& poly) { return Access::element(poly).words; }
inline const NTL::ZZ_pX& large_of(const Poly& poly) { return Access::element(poly).large; }

/// From a polynomial mod q of degree below n.
Element element_of(const Structure& ring, NTL::ZZ_pX reduced);
/// The first `count` coefficients, for a q that fits a word.
Words to_words(const NTL::ZZ_pX& polynomial, long count);

/// From n residues.
Poly from_words(const Ring& ring, Words words);
Poly from_reduced(const Ring& ring, NTL::ZZ_pX reduced);

/// The ring of a result. Throws unless the operands' rings are equal.
const Ring& common_ring(const Poly& a, const Poly& b);

/// An equal ring whose modulus has the smallest coefficients.
Ring with_centred_modulus(const Ring& ring);

/// Throws unless a ring of this size is within the limits.
void check_size(long n, const NTL::ZZ& q);

std::string decimal(const NTL::ZZ& number);
/// A ring's name for a message, cut short if it is long.
std::string mention(const Ring& ring);

}  // namespace ntru::rings
