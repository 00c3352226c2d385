// A tail of 2^-1000 is out of a double's reach. So each term is first tilted: the chance of x is
// multiplied by exp(theta x), with theta such that the sum's mean moves to the limit. Tilting
// commutes with convolution, so the tail is then computed among ordinary numbers, and the factor
// is taken out again as a logarithm. That is exact at any depth.
#include "analysis/failure.hpp"

#include <algorithm>
#include <numbers>

namespace ntru::analysis {
namespace {

using std::numbers::ln2;

constexpr double negligible = 1e-15;  // Beside the peak of a tilted distribution.
// A wider one moves to a coarser grid, which still has over 50 cells to a standard deviation.
constexpr std::size_t most_cells = 2048;

/// Masses at first, first + step, and so on.
struct Grid {
    double first = 0;
    double step = 1;
    std::vector<double> mass{1};

    double value(std::size_t i) const { return first + step * static_cast<double>(i); }
};

// Doubles the step. A mass between two cells is shared, which keeps the mean.
void coarsen(Grid& grid) {
    std::vector<double> mass(grid.mass.size() / 2 + 1);
    for (std::size_t i = 0; i < grid.mass.size(); ++i) {
        mass[i / 2] += grid.mass[i] / 2;
        mass[(i + 1) / 2] += grid.mass[i] / 2;
    }
    grid.mass = std::move(mass);
    grid.step *= 2;
}

Grid convolve(Grid a, Grid b) {
    while (a.step != b.step) coarsen(a.step < b.step ? a : b);
    std::vector<double> mass(a.mass.size() + b.mass.size() - 1);
    for (std::size_t i = 0; i < a.mass.size(); ++i) {
        const double factor = a.mass[i];
        for (std::size_t j = 0; j < b.mass.size(); ++j) mass[i + j] += factor * b.mass[j];
    }
    const double floor = negligible * *std::ranges::max_element(mass);
    const auto counts = [floor](double m) { return m >= floor; };
    const auto begin = std::ranges::find_if(mass, counts);
    const auto end = std::find_if(mass.rbegin(), mass.rend(), counts).base();
    Grid sum{a.first + b.first + a.step * static_cast<double>(begin - mass.begin()),
             a.step,
             {begin, end}};
    while (sum.mass.size() > most_cells) coarsen(sum);
    return sum;
}

Grid sum_of_copies(const Grid& grid, int count) {
    if (count <= 1) return count == 1 ? grid : Grid{};
    const Grid half = sum_of_copies(grid, count / 2);
    return count % 2 == 0 ? convolve(half, half) : convolve(convolve(half, half), grid);
}

/// A distribution under a tilt.
struct Tilted {
    Tilted(const Chances& distribution, double theta) : tilted(distribution) {
        const std::int64_t top = tilted.points.back().value;
        double total = 0;
        for (auto& [value, chance] : tilted.points) {
            chance *= std::exp(theta * static_cast<double>(value - top));
            total += chance;
        }
        for (auto& point : tilted.points) point.chance /= total;
        log_factor = std::log(total) + theta * static_cast<double>(top);
    }

    Grid on_grid() const {
        auto points = tilted.points;
        std::erase_if(points, [](const auto& point) { return point.chance < negligible; });
        const auto range = static_cast<double>(points.back().value - points.front().value);
        Grid grid{static_cast<double>(points.front().value)};
        while (range / grid.step > most_cells) grid.step *= 2;
        grid.mass.assign(static_cast<std::size_t>(range / grid.step) + 2, 0);
        for (const auto& [value, chance] : points) {
            const double place = (static_cast<double>(value) - grid.first) / grid.step;
            const auto cell = static_cast<std::size_t>(place);
            const double share = place - std::floor(place);
            grid.mass[cell] += chance * (1 - share);
            grid.mass[cell + 1] += chance * share;
        }
        return grid;
    }

    Chances tilted;
    double log_factor;  // ln E[exp(theta x)]
};

// Any theta gives the right tail, and a near one keeps the precision.
double tilt_towards(const std::vector<Term>& terms, double mean) {
    double low = 1e-22, high = 50;
    for (int i = 0; i < 18; ++i) {
        const double theta = std::sqrt(low * high);
        double reached = 0;
        for (const auto& [each, count] : terms)
            reached += count * Tilted{each, theta}.tilted.mean();
        (reached < mean ? low : high) = theta;
    }
    return low;
}

// The share of a cell that lies at or above the whole number `limit`.
double share_from(const Grid& grid, std::size_t i, double limit) {
    return std::clamp((grid.value(i) - limit + 0.5) / grid.step + 0.5, 0.0, 1.0);
}

// log2 of the chance that the sum reaches `limit`, or its bound if that is under `enough`.
double log2_tail(const std::vector<Term>& terms, double limit, int spread, double enough) {
    double largest = 0;
    for (const auto& [each, count] : terms) {
        largest += count * static_cast<double>(each.points.back().value);
    }
    if (spread * largest < limit) return -HUGE_VAL;

    const double theta = tilt_towards(terms, limit / spread);
    double log_factor = spread > 1 ? ln2 : 0;  // A magnitude comes from either sign.
    for (const auto& [each, count] : terms) log_factor += count * Tilted{each, theta}.log_factor;
    const double chernoff = (spread * log_factor - theta * limit) / ln2;
    if (chernoff < enough) return chernoff;

    Grid sum;
    for (const auto& [each, count] : terms) {
        sum = convolve(sum, sum_of_copies(Tilted{each, theta}.on_grid(), count));
    }
    if (spread > 1) {
        for (std::size_t i = 0; i < sum.mass.size(); ++i) sum.mass[i] *= share_from(sum, i, 0.5);
        sum = sum_of_copies(sum, spread);
    }
    double tail = 0;
    for (std::size_t i = 0; i < sum.mass.size(); ++i) {
        if (const double share = share_from(sum, i, limit); share > 0) {
            tail += share * sum.mass[i] * std::exp(-theta * std::max(sum.value(i) - limit, 0.0));
        }
    }
    return tail > 0 ? chernoff + std::log2(tail) : chernoff;
}

double log2_sum(double a, double b) {
    if (a < b) std::swap(a, b);
    return std::isinf(b) ? a : a + std::log2(1 + std::exp2(b - a));
}

// log2 of the sum of -ln(1 - p) over all decisions: the chance that none is wrong is exp(-sum).
double log2_hazard(const Noise& noise, bool bound_only) {
    constexpr double irrelevant = 30;  // Bits under the sum so far, where a bound will do.
    double hazard = -HUGE_VAL;
    for (const auto& [count, terms, least, most, spread] : noise.decisions) {
        const double enough = bound_only ? HUGE_VAL : hazard - irrelevant;
        double wrong = log2_tail(terms, static_cast<double>(most + 1), spread, enough);
        if (spread == 1) {
            std::vector<Term> negated;
            negated.reserve(terms.size());
            for (const Term& term : terms) negated.push_back({term.each.scaled(-1), term.count});
            const double floor = std::max(enough, wrong - irrelevant);
            wrong = log2_sum(wrong, log2_tail(negated, static_cast<double>(1 - least), 1, floor));
        }
        if (wrong >= 0) return HUGE_VAL;
        if (wrong > -irrelevant) wrong = std::log2(-std::log1p(-std::exp2(wrong)));
        hazard = log2_sum(hazard, wrong + std::log2(count));
    }
    return hazard;
}

}  // namespace

double log2_failure(const Noise& noise, double enough) {
    const auto rate = [&](bool bound_only) {
        const double hazard = log2_hazard(noise, bound_only);
        return hazard < -50 ? hazard : std::log2(-std::expm1(-std::exp2(hazard)));
    };
    const double bound = rate(true);
    return bound < enough ? bound : rate(false);
}

}  // namespace ntru::analysis
