// The planner estimates each strategy's time with a formula, and picks the least.
#pragma once

#include <array>

#include "ring/structure.hpp"

namespace ntru::rings {

/// What this machine's times are, as multiples of the formulas'.
struct Profile {
    static constexpr std::size_t strategy_count = static_cast<std::size_t>(Strategy::vector) + 1;

    Profile() { scales.fill(1); }

    /// A strategy has one scale for words and one for larger q, which run different code.
    static std::size_t index(Strategy strategy, bool large) {
        return 2 * static_cast<std::size_t>(strategy) + (large ? 1 : 0);
    }

    std::array<double, 2 * strategy_count> scales{};
    bool tuned = false;
};

/// Loaded once.
const Profile& active_profile();
std::string profile_text(const Profile& profile);

/// Throws `Error` with what is wrong.
Profile read_profile(const std::string& path);

/// Nanoseconds before the profile's scale; infinite for a strategy that is never the best here.
/// Only `sparse` reads `rows`.
double estimate(Strategy strategy, const Structure& ring, long rows);

struct Pick {
    Strategy strategy;
    const Poly* sparse_operand = nullptr;  // If the planner found one.
};

inline bool is_planned(const Ring& ring) {
    return ring.strategy() == Strategy::automatic || ring.strategy() == Strategy::planned;
}

/// The ring's own strategy, unless it leaves the choice to the planner.
Pick pick(const Ring& ring, const Poly& a, const Poly& b);
Strategy pick_to_prepare(const Ring& ring);

}  // namespace ntru::rings
