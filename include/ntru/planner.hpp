// Which strategy multiplies, why, and how fast each is on this machine.
#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <vector>

#include "ntru/ring.hpp"

namespace ntru {

/// Why a strategy does not apply to a ring, or nothing if it does.
std::optional<std::string> why_not(Strategy strategy, const Ring& ring);

struct Plan {
    Strategy strategy;
    std::string reason;
};

/// What `a * b` would use.
Plan plan(const Poly& a, const Poly& b);

/// The rings in which the NTL engine computes for a KEM set, the main one first. None for a set
/// that signs, has no polynomials or is custom. Throws if the strategy does not apply to them.
std::vector<Ring> engine_rings(const ParameterSet& set, Strategy strategy = Strategy::planned);

struct StrategyTime {
    Strategy strategy;
    double seconds;
};

/// The least time seen for `a * b`, for `automatic` and then each strategy that applies, with about
/// `budget` for each. It leaves out those that are worse than quasi-linear where one product would
/// take them more than about a tenth of a second.
std::vector<StrategyTime> time_strategies(const Poly& a, const Poly& b,
                                          std::chrono::milliseconds budget);

/// Measures this machine, and returns a profile: the text of a file that scales the planner's
/// estimates.
std::string tune_planner();

/// Where the planner looks for a profile, once, when it first plans: `$NTRU_PROFILE`, or else
/// `ntru/ring-profile` in `$XDG_CONFIG_HOME` or `~/.config`. Empty if `NTRU_PROFILE` is set but
/// empty, or there is no home. A stale or damaged profile gets a warning on standard error.
std::string profile_path();

/// Whether the planner uses that file.
bool is_planner_tuned();

}  // namespace ntru
