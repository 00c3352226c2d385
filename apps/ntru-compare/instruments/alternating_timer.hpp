// Timing two operations in alternation, so that whatever slows the machine slows both.
#pragma once

#include <chrono>
#include <functional>
#include <string>
#include <vector>

#include "ntru-compare/reports/results.hpp"

namespace ntru::app {

using Seconds = std::chrono::duration<double>;

struct Lane {
    std::string contender;
    std::string operation;
    std::function<void()> call;
    std::size_t count = 1;         // How many operations one call does.
    std::vector<double> times{};   // Microseconds per operation, for each call.
    std::vector<double> bursts{};  // The median of each round.
};

/// Ours, then the peer's if there is one.
using Race = std::vector<Lane>;

/// Shares the time equally, but gives each race enough rounds for a confidence interval.
void run_races(std::vector<Race>& races, Seconds budget);

/// Of a race with two lanes.
Comparison outcome_of(const Race& race);

}  // namespace ntru::app
