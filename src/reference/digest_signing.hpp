// Signature schemes that sign a digest of the message, and try again until a result is short.
#pragma once

#include <functional>

#include "ntru/signature_scheme.hpp"
#include "reference/common.hpp"
#include "symmetric/running_hash.hpp"

namespace ntru::reference {

/// The keys of a scheme that signs a digest of the message. `sign` gets a stream of its own.
std::shared_ptr<const SignatureScheme::SigningKey> signing_key(
    RunningHash::Kind hash, std::function<Bytes(ByteView digest, RandomSource&)> sign);
std::shared_ptr<const SignatureScheme::VerifyingKey> verifying_key(
    RunningHash::Kind hash, std::function<bool(ByteView digest, ByteView signature)> verify);

/// Repeats `attempt` until it gives something. Bounds that admit next to nothing are a fault of the
/// set, which `cure` names.
template <typename Attempt>
auto first_success(int most, const char* cure, Attempt attempt) {
    for (int i = 1; i <= most; ++i) {
        if (auto result = attempt(i)) return *std::move(result);
    }
    throw Error("the set's bounds refused " + std::to_string(most) + " tries in a row\n  " + cure);
}

}  // namespace ntru::reference
