// All the races and measurements of one set.
#pragma once

#include <vector>

#include "ntru-compare/contenders/contender.hpp"
#include "ntru-compare/instruments/alternating_timer.hpp"

namespace ntru::app {

struct Heat {
    SetResult about;              // Without contenders and comparisons.
    std::vector<Contender> ours;  // Fastest first.
    std::vector<Contender> peers{};
    bool is_baseline = false;

    bool signs() const { return ours.front().signer != nullptr; }
};

/// For sharing a time budget between heats.
std::size_t race_count(const Heat& heat);

/// The heat's result so far: each peer checked against our first engine, and nothing timed.
SetResult check_heat(const Heat& heat, std::uint64_t exchanges);

/// Adds the measurements and comparisons to what `check_heat` gave.
void time_heat(const Heat& heat, Seconds budget, SetResult& result);

}  // namespace ntru::app
