#pragma once

namespace ntru {

/// Whether x^p - x - 1 is irreducible modulo q, for primes p and q. The answer is a proof, not a
/// likelihood.
bool is_prime_ring_a_field(int p, int q);

}  // namespace ntru
