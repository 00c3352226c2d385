#pragma once

#include <optional>

#include "ring/structure.hpp"

namespace ntru::rings {

/// The inverse modulo a prime p of q, as residues mod p, in a ring whose elements are words. It
/// chooses among `GF2X`, `zz_pX`, the transform and a Frobenius chain. Nothing if there is none.
std::optional<Words> inverse_mod_prime(const Poly& a, long p);

}  // namespace ntru::rings
