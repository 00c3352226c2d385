#pragma once

#include <vector>

#include "ntru-compare/reports/results.hpp"

namespace ntru::app {

/// The fewest samples whose range is a 95% interval for their median.
inline constexpr std::size_t fewest_samples = 6;

// None of these takes an empty list.

double median_of(std::vector<double> samples);

/// The deviation divides by n - 1, and the percentile is the nearest rank.
Distribution distribution_of(const std::vector<double>& samples);

/// The median and the sign test's interval, which assumes no distribution.
Estimate estimate_median(std::vector<double> samples);

/// Two-sided. `t` is positive when `a` has the greater mean.
Welch welch_test(const Distribution& a, const Distribution& b);

}  // namespace ntru::app
