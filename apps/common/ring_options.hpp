// Rings and polynomials on a command line.
#pragma once

#include <string>
#include <vector>

#include "common/command_line.hpp"
#include "common/json.hpp"
#include "ntru/parameters.hpp"
#include "ntru/ring.hpp"

namespace ntru::app {

/// --ring, -n, -q, --modulus, -p and --factors, and then `more`.
std::vector<Option> ring_options(const std::vector<Option>& more);

/// The ring that those name, pinned to --strategy if that is given.
Ring ring_of(const Arguments& arguments);

/// The ring that --ring names, with this n and q.
Ring named_ring(const Arguments& arguments, long n, const NTL::ZZ& q);

/// "2048", "2^11" or "2^127-1". Errors call it `name`.
NTL::ZZ parse_integer(const std::string& text, const std::string& name);

/// The polynomial of an option or operand: text, or @FILE.
Poly poly_of(const Ring& ring, const Arguments& arguments, const std::string& name);

std::string decimal(const NTL::ZZ& number);

/// All n coefficients in 0…q - 1, as decimal strings.
Json json_of(const Poly& poly);

// For measurements.

/// The prime of this many bits, 2 or more, that has the most roots of unity of order 2^k up to
/// 2^15.
NTL::ZZ ntt_friendly_prime(long bits);
/// Ternary, with up to 32 coefficients that are not zero.
Poly sparse_operand(const Ring& ring);

}  // namespace ntru::app
