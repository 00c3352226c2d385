// Whatever takes part in a race, behind the library's own Scheme or a SigningScheme.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "common/command_line.hpp"
#include "ntru-compare/contenders/signing.hpp"
#include "ntru/kem.hpp"
#include "ntru/parameters.hpp"

namespace ntru::app {

struct Contender {
    std::string name;
    std::string description;
    std::shared_ptr<const Scheme> scheme{};  // Null if it signs.
    bool speed_only = false;     // Another version of the scheme, which cannot interoperate.
    bool own_rejection = false;  // It answers an invalid ciphertext in a way of its own.
    bool padded_only = false;    // It takes no compressed signature.
    std::shared_ptr<const SigningScheme> signer{};
    /// Our scheme to check it against, if it is another version than the one that it races.
    std::shared_ptr<const Scheme> counterpart{};

    Sizes sizes() const { return signer != nullptr ? signer->sizes() : scheme->sizes(); }
};

/// Our engines that run the set, fastest first: "fast" where there is a vector back end,
/// "portable" and "ntl".
std::vector<Contender> engines_for(const ParameterSet& set);

/// A Kem of the NTL engine, as "ntl-" and the name of its strategy.
Contender strategy_contender(const Kem& kem);

/// A shared library with NIST's API. Throws unless it survives a trial at the set's sizes.
Contender load_peer(const std::string& path, const ParameterSet& set);

/// The file's name without its folder and ending.
std::string peer_name(const std::string& path);

/// The folder of --peers. Without that, the one that bench/peers/build fills if this program runs
/// from a build folder, and otherwise nothing.
std::string peer_folder(const Arguments& arguments);

/// The libraries in FOLDER/SET/ that this CPU can run, SET being the built-in set of equal values.
std::vector<std::string> peer_paths(const std::string& folder, const ParameterSet& set);

/// RSA, X25519, P-256 and, where OpenSSL has it, ML-KEM; or RSA, ECDSA and Ed25519.
std::vector<Contender> baselines(bool signing);

}  // namespace ntru::app
