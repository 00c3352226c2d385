// What a folder of families/ hands to the catalogue, besides its definitions and its model. Each
// function takes the values of a valid set, and is null where the folder has no such thing.
#pragma once

#include <memory>

#include "ntru/scheme.hpp"
#include "ntru/strategy.hpp"
#include "params/values.hpp"

namespace ntru {

class SignatureScheme;
struct KeyLattice;

using SecretKeyGenerator = void (*)(MutableByteView key, const Values&, RandomSource&);

/// From the folder's `fast_parts()`, of which each back end has its own.
struct FastParts {
    std::unique_ptr<Scheme> (*make_kem)(const Values&) = nullptr;
    /// It is given `NtlParts::generate_secret_key`, or null in a library without NTL.
    std::unique_ptr<SignatureScheme> (*make_signer)(const Values&, SecretKeyGenerator) = nullptr;
};

/// From the folder's `ntl_parts()`.
struct NtlParts {
    /// Throws if the strategy does not apply to the scheme's ring.
    std::unique_ptr<Scheme> (*make_kem)(const Values&, Strategy) = nullptr;
    std::unique_ptr<SignatureScheme> (*make_signer)(const Values&) = nullptr;
    /// For a fast signer that cannot make its own keys.
    SecretKeyGenerator generate_secret_key = nullptr;
    /// Whether the definition's `proof` holds. It reads only the degree and q.
    bool (*prove)(const Values&) = nullptr;
    KeyLattice (*key_lattice)(const Values&, ByteView public_key) = nullptr;
};

}  // namespace ntru
