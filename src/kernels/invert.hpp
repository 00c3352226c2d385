// Inverses of polynomials in constant time, by Bernstein and Yang's divsteps ("Fast constant-time
// gcd computation and modular inversion", 2019).
//
// For a modulus of degree d, f and g start as the modulus and the operand with their coefficients
// reversed, δ = 1, v = 0 and r = 1. Each of 2d - 1 steps does
//
//     v ← x·v
//     swap = δ > 0 and g₀ ≠ 0
//     (f, g) ← (swap ? g : f, (f₀·g - g₀·f) / x)
//     (v, r) ← (swap ? r : v,  f₀·r - g₀·v)
//     δ ← 1 + (swap ? -δ : δ)
//
// The inverse exists if δ ends at 0, and is v reversed and divided by f₀. The paper swaps before it
// eliminates; that changes only the sign of (g, r), and costs another selection.
#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "kernels/bounded.hpp"
#include "kernels/multiplier.hpp"

NTRU_ISA_BEGIN

struct Inverse {
    Bounded value;         // As many coefficients as the operand had.
    std::uint32_t exists;  // A mask, as secret as the operand.
};

/// 1/a mod (2, modulus), from the lowest bit of each coefficient. The modulus is monic, of degree
/// under 2048, and a has a lower degree.
Inverse invert_mod_2(const Coefficients& a, const Coefficients& modulus);

/// The same mod 3, where all coefficients are -1, 0 or 1.
Inverse invert_mod_3(const Coefficients& a, const Coefficients& modulus);

/// The centred 1/a mod (q, x^p - x - 1), for a prime q < 2^14 and a centred, invertible a.
///
/// It skips what is zero as long as |δ| ≤ `slack`, up to a third of the work, and `exists` says
/// whether that held. It always does for a slack of 2p, and for a random a except once in q^slack.
Inverse invert_mod_trinomial(const Coefficients& a, int q, int slack);

/// Φ = 1 + x + ... + x^(n - 1).
Coefficients cyclotomic(int n);

/// Reduces mod Φ, so that the last of the n coefficients is zero.
void reduce_mod_cyclotomic(Coefficients& a);

/// The centred 1/a mod (2^bits, Φ), where `ring` multiplies mod (2^bits, x^n - 1). Its last
/// coefficient need not be zero.
Inverse invert_mod_power_of_2(const Coefficients& a, int bits, const Multiplier& ring);

/// Replaces each centred value by its centred inverse, with one call of `invert`. If that scales
/// its result, each inverse is scaled alike.
void invert_each(std::span<Bounded> values, const Multiplier& ring,
                 const std::function<Bounded(Bounded)>& invert);

NTRU_ISA_END
