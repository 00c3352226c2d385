// A run's ratios, gathered under the project's speed targets.
#pragma once

#include "ntru-compare/reports/results.hpp"

namespace ntru::app {

struct SummaryRow {
    std::string against, measure;
    std::uint64_t count = 0;  // Of ratios.
    double mean = 0, worst = 0;
    std::string worst_case{};
    std::optional<double> target{};
    bool target_is_for_mean = false;  // Otherwise it is for the worst case.
};

/// Only the rows for which the run has a ratio.
std::vector<SummaryRow> summarise(const Run& run);

}  // namespace ntru::app
