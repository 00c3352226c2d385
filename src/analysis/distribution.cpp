#include "analysis/distribution.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <functional>

#include "core/words.hpp"
#include "ntru/error.hpp"

namespace ntru::analysis {
namespace {

using Points = std::vector<Distribution::Point>;

template <typename Operation>
Distribution combine(const Distribution& a, const Distribution& b, Operation operation) {
    Points points;
    for (const auto& x : a.points) {
        for (const auto& y : b.points) {
            points.push_back({operation(x.value, y.value), x.chance * y.chance});
        }
    }
    return Distribution::from(std::move(points));
}

}  // namespace

Distribution Distribution::from(Points points) {
    std::ranges::sort(points, {}, &Point::value);
    double total = 0;
    for (const Point& point : points) total += point.chance;
    Points joined;
    for (const auto& [value, chance] : points) {
        if (chance <= 0) continue;
        if (joined.empty() || joined.back().value != value) joined.push_back({value, 0});
        joined.back().chance += chance / total;
    }
    return {std::move(joined)};
}

Distribution Distribution::uniform(std::int64_t least, std::int64_t most) {
    const std::int64_t gaps = std::clamp<std::int64_t>(most - least, 1, (1 << 13) - 1);
    Points points;
    for (std::int64_t i = 0; i <= gaps; ++i)
        points.push_back({least + (most - least) * i / gaps, 1});
    return from(std::move(points));
}

Distribution Distribution::ternary(double density) {
    return from({{-1, density / 2}, {0, 1 - density}, {1, density / 2}});
}

Distribution Distribution::binomial(int k) {
    Points points{{-k, 1}};
    for (int i = 1; i <= 2 * k; ++i) {
        points.push_back({i - k, points.back().chance * (2 * k - i + 1) / i});
    }
    return from(std::move(points));
}

Distribution Distribution::gaussian(double sigma) {
    const auto bound = static_cast<std::int64_t>(std::ceil(6 * sigma));
    Points points;
    for (std::int64_t x = -bound; x <= bound; ++x) {
        points.push_back({x, std::exp(-std::pow(static_cast<double>(x) / sigma, 2) / 2)});
    }
    return Distribution::from(std::move(points));
}

Distribution Distribution::parse(std::string_view text, int n) {
    if (text == "ternary") return ternary();
    if (const std::size_t colon = text.find(':'); colon != text.npos) {
        const std::string_view name = text.substr(0, colon);
        const char* const end = text.data() + text.size();
        double size = 0;
        if (std::from_chars(text.data() + colon + 1, end, size).ptr != end) size = 0;
        const auto whole_up_to = [size](int most) {
            return size >= 1 && size <= most && size == std::floor(size);
        };
        if (name == "weight" && whole_up_to(n)) return ternary(size / n);
        if (name == "binomial" && whole_up_to(256)) return binomial(static_cast<int>(size));
        if (name == "uniform" && whole_up_to(4000)) {
            return uniform(-static_cast<int>(size), static_cast<int>(size));
        }
        if (name == "gaussian" && size >= 0.25 && size <= 10000) return gaussian(size);
    }
    throw Error(fmt::format(
        "\"{}\" is not a distribution\n  give ternary, weight:W (1 to {}), binomial:K (1 to 256), "
        "uniform:BOUND (1 to 4000) or gaussian:SIGMA (0.25 to 10000)",
        excerpt(text), n));
}

Distribution Distribution::scaled(std::int64_t factor) const {
    return *this * Distribution{{{factor, 1}}};
}

double Distribution::mean() const {
    double sum = 0;
    for (const auto& [value, chance] : points) sum += chance * static_cast<double>(value);
    return sum;
}

double Distribution::variance() const {
    const double centre = mean();
    double sum = 0;
    for (const auto& [value, chance] : points) {
        sum += chance * std::pow(static_cast<double>(value) - centre, 2);
    }
    return sum;
}

double Distribution::entropy() const {
    double sum = 0;
    for (const Point& point : points) sum -= point.chance * std::log2(point.chance);
    return sum;
}

std::int64_t Distribution::largest_magnitude() const {
    return std::max(-points.front().value, points.back().value);
}

Distribution operator*(const Distribution& a, const Distribution& b) {
    return combine(a, b, std::multiplies{});
}

Distribution operator+(const Distribution& a, const Distribution& b) {
    return combine(a, b, std::plus{});
}

}  // namespace ntru::analysis
