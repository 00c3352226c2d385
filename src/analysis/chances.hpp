// The chance of each value of one coefficient, as a table to compute with.
#pragma once

#include <cstdint>
#include <utility>
#include <vector>

#include "core/distribution.hpp"

namespace ntru::analysis {

struct Chances {
    struct Point {
        std::int64_t value;
        double chance;
    };
    std::vector<Point> points;  // By rising value. No chance is zero.

    Chances(const Distribution& distribution);

    /// Sorts the points, joins equal values and scales the chances to a sum of 1.
    static Chances from(std::vector<Point> points);

    Chances scaled(std::int64_t factor) const;
    double mean() const;
    double variance() const;
    double entropy() const;  // In bits.
    std::int64_t largest_magnitude() const;

private:
    explicit Chances(std::vector<Point> sorted) : points(std::move(sorted)) {}
};

/// Of two independent values.
Chances operator*(const Chances& a, const Chances& b);
Chances operator+(const Chances& a, const Chances& b);

}  // namespace ntru::analysis
