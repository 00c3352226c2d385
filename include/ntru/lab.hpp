// Experiments on sets: failure trials, sweeps, and key recovery on toys. Trials and sweeps use
// every core.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "ntru/analysis.hpp"
#include "ntru/kem.hpp"

namespace ntru {

struct FailureTrials {
    std::int64_t trials;
    std::int64_t failures;

    double rate() const { return static_cast<double>(failures) / static_cast<double>(trials); }
    /// Wilson's score interval for the rate, at 95%.
    std::pair<double, double> interval_95() const;
};

/// Runs 1 or more exchanges, each with a new key. One seed gives one count on any machine.
FailureTrials run_failure_trials(const Kem& kem, std::int64_t trials, RandomSource& random);

/// The one-line forms that ranges such as "ntru-hps n=500..900:2 q=2048|4096" stand for, the last
/// key varying fastest. Throws for over a million, or for a key or value that cannot be read.
std::vector<std::string> expand_sweep(const std::string& ranges);

/// Share `index` of `count`, counting from 0. The shares get about as many valid sets each.
std::vector<std::string> share_of_sweep(std::vector<std::string> lines, std::size_t index,
                                        std::size_t count);

struct SetAnalysis {
    ParameterSet set;
    Estimate security;
    FailureRate failure;
};

struct SweepPoint {
    std::optional<SetAnalysis> analysis{};  ///< Nothing if the set was refused or passed over.
    std::string refusal{};                  ///< The rule that it breaks, if any.
};

/// One point for each line. It passes over the sets for which `is_done` holds, and may call that
/// from several threads at once.
std::vector<SweepPoint> analyse_sweep(std::span<const std::string> lines,
                                      const std::function<bool(const ParameterSet&)>& is_done = {});

/// Reduces a basis in place: by LLL for a block size of 2, and otherwise by BKZ for about
/// `seconds`.
using LatticeReducer =
    std::function<void(std::vector<KeyLattice::Vector>& basis, int block_size, double seconds)>;

struct KeyRecovery {
    std::optional<SecretKey> key{};  ///< One that decapsulates, though maybe not the owner's.
    int block_size = 0;              ///< The last that was tried.
    double seconds = 0;
};

/// The block size that `recover_key` is expected to need. Throws if it would not finish.
int predicted_recovery_block_size(const ParameterSet& set);

/// Reduces `key_lattice(key)` with ever larger blocks, for about `seconds` at most.
KeyRecovery recover_key(const PublicKey& key, const LatticeReducer& reduce, double seconds,
                        RandomSource& random);

}  // namespace ntru
