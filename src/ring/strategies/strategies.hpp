// The multiplication algorithms, as peers. Each needs operands of equal rings and, where elements
// are not words, the ring's context installed.
#pragma once

#include <optional>
#include <string>

#include "ring/structure.hpp"

namespace ntru::rings {

Element schoolbook_product(const Poly& a, const Poly& b);
Element karatsuba_product(const Poly& a, const Poly& b);
Element toom_cook_product(const Poly& a, const Poly& b);
Element schonhage_strassen_product(const Poly& a, const Poly& b);
/// The same on Kronecker's packing, cut into pieces about as wide as they are many.
Element packed_schonhage_strassen_product(const Poly& a, const Poly& b);
Element kronecker_product(const Poly& a, const Poly& b);

Element sparse_product(const Poly& a, const Poly& b);
/// The same, told which operand is the sparse one.
Element shifted_sum(const Poly& sparse, const Poly& other);
/// The shifted additions that `sparse` would spend on this operand, where a coefficient other than
/// ±1 counts as four or more. It stops counting once past `limit`.
long sparse_rows(const Poly& a, long limit);

// A multiplier is valid while the operand's ring lives.
bool can_prepare(Strategy strategy);

Element ntl_product(const Poly& a, const Poly& b);
Multiplier ntl_multiplier(const Poly& a);

Element fft_product(const Poly& a, const Poly& b);
Multiplier fft_multiplier(const Poly& a);

Element ntt_product(const Poly& a, const Poly& b);
Multiplier ntt_multiplier(const Poly& a);
const std::optional<std::string>& why_not_ntt(const Structure& ring);
/// Whether the transform applies, and ends in single values.
bool has_complete_ntt(const Structure& ring);
/// Inverts each of those values, where elements are words. Nothing if one is zero.
std::optional<Words> ntt_inverse(const Poly& a);

Element vector_product(const Poly& a, const Poly& b);
Multiplier vector_multiplier(const Poly& a);
const std::optional<std::string>& why_not_vector(const Structure& ring);
/// The degree of the kernel's product, where it applies.
long vector_length(const Structure& ring);

/// How many words `reduce` can bring into the ring by additions alone.
long most_to_fold(const Structure& ring);
/// A product of degree up to 2n - 2, or from n + 1 to that many words, brought into the ring.
Element reduce(const Structure& ring, Words product);
Element reduce(const Structure& ring, NTL::ZZ_pX product);

// NTL's word-sized polynomials. Each but the first needs that context installed.
const NTL::zz_pContext& word_context(const Structure& ring);
NTL::zz_pX to_zz_pX(const Words& words);
Words to_words(const NTL::zz_pX& polynomial, long count);

}  // namespace ntru::rings
