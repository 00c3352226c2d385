#include "analysis/chances.hpp"

#include <algorithm>
#include <cmath>
#include <functional>

namespace ntru::analysis {
namespace {

using Points = std::vector<Chances::Point>;

template <typename Operation>
Chances combine(const Chances& a, const Chances& b, Operation operation) {
    Points points;
    for (const auto& x : a.points) {
        for (const auto& y : b.points) {
            points.push_back({operation(x.value, y.value), x.chance * y.chance});
        }
    }
    return Chances::from(std::move(points));
}

// A range of more than 2^13 values is represented by 2^13 evenly spaced ones.
Points uniform_points(std::int64_t least, std::int64_t most) {
    const std::int64_t gaps = std::clamp<std::int64_t>(most - least, 1, (1 << 13) - 1);
    Points points;
    for (std::int64_t i = 0; i <= gaps; ++i) {
        points.push_back({least + (most - least) * i / gaps, 1});
    }
    return points;
}

Points ternary_points(double density) {
    return {{-1, density / 2}, {0, 1 - density}, {1, density / 2}};
}

Points binomial_points(int k) {
    Points points{{-k, 1}};
    for (int i = 1; i <= 2 * k; ++i) {
        points.push_back({i - k, points.back().chance * (2 * k - i + 1) / i});
    }
    return points;
}

// Cut off at six standard deviations.
Points gaussian_points(double sigma) {
    const auto bound = static_cast<std::int64_t>(std::ceil(6 * sigma));
    Points points;
    for (std::int64_t x = -bound; x <= bound; ++x) {
        points.push_back({x, std::exp(-std::pow(static_cast<double>(x) / sigma, 2) / 2)});
    }
    return points;
}

Points points_of(const Distribution& distribution) {
    switch (distribution.kind) {
        case Distribution::Kind::uniform:
            return uniform_points(distribution.least, distribution.most);
        case Distribution::Kind::weight:
            return ternary_points(static_cast<double>(distribution.weight) / distribution.length);
        case Distribution::Kind::binomial:
            return binomial_points(static_cast<int>(distribution.most));
        case Distribution::Kind::gaussian:
            break;
    }
    return gaussian_points(distribution.sigma);
}

}  // namespace

Chances::Chances(const Distribution& distribution) : Chances(from(points_of(distribution))) {}

Chances Chances::from(Points points) {
    std::ranges::sort(points, {}, &Point::value);
    double total = 0;
    for (const Point& point : points) total += point.chance;
    Points joined;
    for (const auto& [value, chance] : points) {
        if (chance <= 0) continue;
        if (joined.empty() || joined.back().value != value) joined.push_back({value, 0});
        joined.back().chance += chance / total;
    }
    return Chances{std::move(joined)};
}

Chances Chances::scaled(std::int64_t factor) const { return *this * Chances{Points{{factor, 1}}}; }

double Chances::mean() const {
    double sum = 0;
    for (const auto& [value, chance] : points) sum += chance * static_cast<double>(value);
    return sum;
}

double Chances::variance() const {
    const double centre = mean();
    double sum = 0;
    for (const auto& [value, chance] : points) {
        sum += chance * std::pow(static_cast<double>(value) - centre, 2);
    }
    return sum;
}

double Chances::entropy() const {
    double sum = 0;
    for (const Point& point : points) sum -= point.chance * std::log2(point.chance);
    return sum;
}

std::int64_t Chances::largest_magnitude() const {
    return std::max(-points.front().value, points.back().value);
}

Chances operator*(const Chances& a, const Chances& b) { return combine(a, b, std::multiplies{}); }

Chances operator+(const Chances& a, const Chances& b) { return combine(a, b, std::plus{}); }

}  // namespace ntru::analysis
