#pragma once

#include <algorithm>
#include <cmath>
#include <string>
#include <string_view>

#include "ntru/analysis.hpp"

namespace ntru::testing {

inline Estimate estimate_of(const std::string& set) { return estimate(ParameterSet::resolve(set)); }

inline double bits_of(const Estimate& result, std::string_view attack) {
    double least = HUGE_VAL;
    for (const AttackCost& cost : result.attacks) {
        if (cost.attack == attack) least = std::min(least, cost.classical_bits);
    }
    return least;
}

}  // namespace ntru::testing
