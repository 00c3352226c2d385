// What a family's keys and ciphertexts are to an attacker, and what its decryption must survive.
#pragma once

#include <string_view>
#include <vector>

#include "analysis/attacks.hpp"
#include "analysis/failure.hpp"
#include "params/definition.hpp"

namespace ntru::analysis {

/// How a search moves through a family, besides by the degree and q.
struct SearchSpace {
    /// The key that buys security with noise, at no cost in bytes. Empty if there is none.
    std::string_view dial{};
    /// Otherwise the dial's limit for a q at the greatest degree serves for every degree.
    bool noise_grows_with_degree = true;
    /// Which valid degrees and moduli are worth trying. Null for all.
    bool (*is_sensible)(const Values&) = nullptr;
    bool is_searchable = true;
};

struct Model {
    std::vector<Instance> (*instances)(const Values&, Variances);
    Noise (*noise)(const Values&);  // Null for signatures.
    SearchSpace space{};
    std::string_view convention{};  // What `Variances::designers` changes, if anything.
};

using Instances = std::vector<Instance>;

/// An NTRU key made of a and b, and a ciphertext made of the same.
inline Instances key_and_message(int n, int q, const Chances& a, const Chances& b) {
    return {ntru_instance("key", n, q, a, b), ntru_instance("message", n, q, a, b)};
}

/// Decryption is right while centring mod q changes none of `count` coefficients.
inline Decisions centred(int count, std::vector<Term> terms, int q) {
    return {count, std::move(terms), -(q / 2), (q + 1) / 2 - 1};
}

}  // namespace ntru::analysis
