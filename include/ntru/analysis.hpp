// How secure a set is thought to be, how often it fails, and which sets fit a budget.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "ntru/keys.hpp"
#include "ntru/parameters.hpp"

namespace ntru {

/// The model behind every figure in bits. Others differ from it by tens of bits, so show it.
inline constexpr std::string_view cost_model =
    "core-SVP: one sieve in block size b costs 2^(0.292 b), or 2^(0.265 b) on a quantum computer";

struct AttackCost {
    std::string attack;  ///< "primal", "dual", "hybrid" or "forgery".
    std::string target;  ///< "key", "message" or "signature".
    int block_size = 0;  ///< Of the classical attack. Never above `dimension`.
    int dimension = 0;
    int guessed = 0;  ///< How many coefficients a hybrid attack searches for.
    double classical_bits = 0;
    double quantum_bits = 0;
};

/// The cost of known attacks under `cost_model`: an estimate, not a proof.
struct Estimate {
    std::vector<AttackCost> attacks;
    double classical_bits = 0;  ///< The least among the attacks.
    double quantum_bits = 0;
    bool toy = false;  ///< Under 80 classical bits.
    std::vector<std::string> notes;
    std::vector<std::string> warnings;
};

/// NTRU-HPS's designers give its denser secrets the distribution of the sparser, which is cautious.
enum class Variances { designers, actual };

/// Throws for a custom set, as `failure_rate` does.
Estimate estimate(const ParameterSet& set, Variances variances = Variances::designers);

/// A scheme that is no family here. A distribution is "ternary", "weight:W", "binomial:K",
/// "uniform:BOUND" or "gaussian:SIGMA".
struct LatticeProblem {
    enum class Kind { lwe, ntru };
    Kind kind = Kind::lwe;
    int n = 0;  ///< The ring's degree, times the rank of a module.
    double q = 0;
    std::string secret;
    std::string error;
    std::optional<int> samples{};  ///< n by default.
};

Estimate estimate(const LatticeProblem& problem);

struct FailureRate {
    std::optional<double> log2;  ///< Of the chance that an exchange fails. Nothing if none can.
    std::string method;          ///< With its assumptions.
};

FailureRate failure_rate(const ParameterSet& set);

/// The verdict on one rule.
struct RuleCheck {
    /// `allow_failures` waives a rule. One is skipped when something that it relies on has failed.
    enum class Outcome { passed, failed, waived, skipped };
    std::string key;
    std::string value;  ///< Empty if it could not be derived.
    std::string rule;
    Outcome outcome = Outcome::passed;
    std::vector<std::int64_t> nearest{};  ///< After a failure, values of the key that pass.
    std::string advice{};                 ///< What to do where there are none.
};

/// Judges what `ParameterSet::resolve` takes. Throws only if it cannot be read.
std::vector<RuleCheck> check_rules(const std::string& text);

struct SetCheck {
    std::vector<RuleCheck> rules;
    std::optional<ParameterSet> set;  ///< If no rule failed. A valid set may still have labels.
};

/// The same, with the set itself.
SetCheck check_set(const std::string& text);

struct SearchGoal {
    std::string family;
    double classical_bits = 128;
    /// The greatest failure rate. Without it: none, or 2^-128 in a family that always can fail.
    std::optional<double> log2_failure{};
    std::optional<std::size_t> bytes{};  ///< For the public key and the ciphertext, each.
    int max_degree = 1300;
    std::size_t count = 10;
};

/// The smallest set that meets the goal, by public key plus ciphertext, and then each next smallest
/// that is more secure, up to `count`. It uses every core.
std::vector<ParameterSet> search(const SearchGoal& goal);

/// A lattice that holds the secret key of an NTRU public key as a short vector.
struct KeyLattice {
    using Vector = std::vector<std::int64_t>;
    std::vector<Vector> basis;
    /// The bytes of a secret key made from a vector, if it has the shape of one. Test that it
    /// works.
    std::function<std::optional<Bytes>(const Vector&)> secret_key_from;
};

/// Throws unless the set is NTRU-HPS, NTRU-HRSS or textbook NTRUEncrypt, and the library has NTL.
KeyLattice key_lattice(const PublicKey& key);

}  // namespace ntru
