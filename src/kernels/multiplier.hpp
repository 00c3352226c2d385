// Products in a ring of degree n, for any q.
//
// The product is computed over the integers, from its residues mod as few 13-bit primes as the
// operands' sizes need, and only then reduced mod q. So q need not have roots of unity.
#pragma once

#include <array>
#include <cstdint>

#include "kernels/block_transform.hpp"
#include "kernels/bounded.hpp"
#include "kernels/modular.hpp"
#include "kernels/wrap.hpp"

NTRU_ISA_BEGIN

/// The operands that a `Spectrum` is prepared to meet: those of at most this magnitude.
struct Partners {
    int magnitude;
};

inline constexpr Partners ternary_partners{1};

/// A transformed operand: one that is used twice is transformed once. It has the residues mod only
/// as many primes as its partners need.
class Spectrum {
public:
    Bound bound() const { return bound_; }

private:
    friend class Multiplier;

    Spectrum(int size, Bound bound, Partners partners)
        : values_(size), bound_(bound), partners_(partners) {}

    /// Throws `std::logic_error` unless the partner is one of those that it was prepared for.
    void require_partner(Bound partner) const;

    Buffer<std::int16_t> values_;
    Bound bound_;
    Partners partners_;
};

class Multiplier {
public:
    /// q is a power of two up to 2^16, or odd and under 2^15. A trinomial needs n ≥ 2.
    Multiplier(int n, int q, Wrap wrap);

    Spectrum transform(const Bounded& a, Partners partners) const;
    /// For any partner that is centred mod q.
    Spectrum transform(const Bounded& a) const { return transform(a, Partners{q_ / 2}); }

    /// The centred product mod q. Throws `std::logic_error` if a spectrum was prepared for smaller
    /// partners.
    Bounded multiply(const Spectrum& a, const Spectrum& b) const;
    Bounded multiply(const Spectrum& a, const Bounded& b) const;
    Bounded multiply(const Bounded& a, const Bounded& b) const;

private:
    static constexpr int max_primes = 4;

    /// The greatest magnitude in the product over the integers.
    std::int64_t magnitude_of_product(Bound a, Bound b) const;
    template <typename Residue>
    Bounded combine(Bound a, Bound b, Residue residue) const;
    void wrap_around(std::int16_t* product, int prime) const;
    template <int Primes, typename Finish>
    void for_each_digits(Coefficients& out, const std::int16_t* residues, Finish finish) const;
    template <int Primes>
    void reconstruct(Coefficients& out, const std::int16_t* residues) const;

    int n_;
    int padded_n_;
    int q_;
    Wrap wrap_;
    BlockTransform transform_;

    // Garner's form of the product is Σ dᵢ·Pᵢ, where Pᵢ is the product of the primes before pᵢ, and
    // dᵢ = (residueᵢ - Σⱼ dⱼ·Pⱼ) / Pᵢ mod pᵢ. Row i has the factors of each dⱼ, then of residueᵢ.
    std::array<std::array<Factor, max_primes>, max_primes> garner_{};
    std::array<Factor, max_primes> weights_{};  // Pᵢ mod q.
};

NTRU_ISA_END
