// Euclid's algorithm modulo a number that may be composite, on which NTL's would abort.
#pragma once

#include <NTL/ZZ_pX.h>

#include <variant>

namespace ntru::rings {

/// multiplier·a = gcd modulo the modulus. The gcd is monic.
struct Bezout {
    NTL::ZZ_pX gcd;
    NTL::ZZ_pX multiplier;
};

/// Works modulo the installed number as if that were prime. If it meets a leading coefficient with
/// no inverse, it gives a proper factor of the number instead. The modulus must be monic, and of a
/// higher degree than `a`.
std::variant<Bezout, NTL::ZZ> gcd_or_factor(const NTL::ZZ_pX& modulus, const NTL::ZZ_pX& a);

}  // namespace ntru::rings
