// -p, --engine and --seed, and how every program shows a set.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "common/command_line.hpp"
#include "common/json.hpp"
#include "ntru/analysis.hpp"
#include "ntru/signer.hpp"

namespace ntru::app {

Option params_option();
Option engine_option();
Option back_end_option();
Option strategy_option();
Option seed_option();

/// A file, a name or the one-line form, with progress if its proof takes long.
ParameterSet resolve_set(const std::string& text);

/// The set of -p, if it was given.
std::optional<ParameterSet> optional_set(const Arguments& arguments);

/// The built-in sets that sign, or those that do not.
std::vector<ParameterSet> built_in_sets(bool signing);

/// The sets of -p SET... Without it those, or the ones among them that claim --level.
std::vector<ParameterSet> chosen_sets(const Arguments& arguments, bool signing);

/// The length of a ciphertext or a padded signature, whichever the set has.
inline std::size_t sent_bytes(const ParameterSet& set) {
    return set.signs() ? set.sizes().signature : set.sizes().ciphertext;
}

/// Says on standard error all that the user of a set must know: its labels, and a borrowed name.
void warn_about(const ParameterSet& set);

/// The estimate's warnings, but for those that a label of the set already gives.
std::vector<std::string> warnings_beside_labels(const Estimate& estimate, const ParameterSet& set);

/// The Kem that --engine, --back-end and --strategy ask for. It warns about the set, and about a
/// fall-back to NTL.
Kem make_kem(const ParameterSet& set, const Arguments& arguments);

/// The same for a Signer, which has no --strategy.
Signer make_signer(const ParameterSet& set, const Arguments& arguments);

/// --strategy NAME..., for the programs that time the NTL engine under several at once.
Option strategies_option();

/// One for each of those strategies. It passes over any that does not apply to the set.
std::vector<Kem> under_each_strategy(const ParameterSet& set, const Arguments& arguments);

/// The 48 bytes that --seed stands for; empty without it.
SecretBytes seed_of(const Arguments& arguments);

/// NIST's generator for --seed, and otherwise the system's.
std::unique_ptr<RandomSource> make_random(const Arguments& arguments);

/// "toy, unreliable"
std::string label_names(const ParameterSet& set);

/// "144 bits classical, 131 quantum (core-SVP estimate)"
std::string security_text(const Estimate& estimate);

/// "fast (avx2), constant time"
std::string engine_text(const Kem& kem);

/// What every JSON report says of a set, and of a Kem or a Signer with its set.
Json::Members json_of(const ParameterSet& set);
Json::Members json_of(const Kem& kem);
Json::Members json_of(const Signer& signer);

}  // namespace ntru::app
