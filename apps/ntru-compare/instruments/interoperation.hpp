#pragma once

#include "ntru-compare/contenders/signing.hpp"
#include "ntru-compare/reports/results.hpp"
#include "ntru/scheme.hpp"

namespace ntru::app {

/// Runs that many exchanges each way, on the system's randomness. Every tenth has a new key pair,
/// and is repeated with one bit of its ciphertext flipped: both sides must then derive one secret,
/// unless `tamper` is false.
Interoperation check_interoperation(const Scheme& ours, const Scheme& peer, std::uint64_t exchanges,
                                    bool tamper = true);

/// Each side verifies that many of the other's signatures; ours come in both forms, unless the peer
/// takes only one. Every tenth has a new key pair, with which the other side signs too, and is
/// repeated with one bit flipped: both sides must then reject it.
Interoperation check_interoperation(const SigningScheme& ours, const SigningScheme& peer,
                                    std::uint64_t signatures, bool padded_only);

}  // namespace ntru::app
