// Every way in which this build runs a set: the NTL engine first, then each back end.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "ntru/kem.hpp"
#include "ntru/signer.hpp"

namespace ntru::testing {

/// False only in the small build, for a set whose engine or whose keys take NTL.
bool can_run(const ParameterSet& set);

std::vector<Kem> kems_for(const ParameterSet& set);
std::vector<Signer> signers_for(const ParameterSet& set);

/// The same below `Kem`, where nothing checks a length.
struct NamedScheme {
    std::string engine;
    std::unique_ptr<Scheme> scheme;
};
std::vector<NamedScheme> schemes_for(const ParameterSet& set);

/// One of two fixed key pairs: `which` is 0 or 1.
KeyPair signing_keys(const ParameterSet& set, int which = 0);

/// The set and the engine of a `Kem` or a `Signer`, for a message.
template <typename KemOrSigner>
std::string trace_of(const KemOrSigner& runner) {
    return runner.set().to_string() + " on " +
           std::string(runner.isa().empty() ? name_of(runner.engine()) : runner.isa());
}

}  // namespace ntru::testing
