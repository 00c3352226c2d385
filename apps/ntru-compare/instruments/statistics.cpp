#include "ntru-compare/instruments/statistics.hpp"

#include <algorithm>
#include <boost/math/distributions/students_t.hpp>
#include <cmath>
#include <numeric>

namespace ntru::app {

double median_of(std::vector<double> samples) {
    std::ranges::sort(samples);
    return (samples[(samples.size() - 1) / 2] + samples[samples.size() / 2]) / 2;
}

Distribution distribution_of(const std::vector<double>& samples) {
    const std::size_t runs = samples.size();
    const auto n = static_cast<double>(runs);
    const double mean = std::accumulate(samples.begin(), samples.end(), 0.0) / n;
    double squares = 0;
    for (const double sample : samples) squares += (sample - mean) * (sample - mean);
    std::vector<double> sorted = samples;
    std::ranges::sort(sorted);
    const double p99 = sorted[runs - 1 - runs / 100];
    return {runs, median_of(std::move(sorted)), mean, runs > 1 ? std::sqrt(squares / (n - 1)) : 0,
            p99};
}

Estimate estimate_median(std::vector<double> samples) {
    std::ranges::sort(samples);
    // The median lies below sample k (from 0) if at most k of n fair coins show heads. Take the
    // last k for which that chance is within 2.5%.
    const auto n = static_cast<double>(samples.size());
    double log_term = -n * std::log(2.0);
    double tail = std::exp(log_term);
    std::size_t k = 0;
    for (;; ++k) {
        log_term += std::log((n - static_cast<double>(k)) / static_cast<double>(k + 1));
        tail += std::exp(log_term);
        if (tail > 0.025) break;
    }
    return {median_of(samples), samples[k], samples[samples.size() - 1 - k]};
}

Welch welch_test(const Distribution& a, const Distribution& b) {
    const auto na = static_cast<double>(a.runs);
    const auto nb = static_cast<double>(b.runs);
    const double va = a.deviation * a.deviation / na;
    const double vb = b.deviation * b.deviation / nb;
    if (a.runs < 2 || b.runs < 2 || va + vb == 0) return {};
    const double t = (a.mean - b.mean) / std::sqrt(va + vb);
    const double degrees = (va + vb) * (va + vb) / (va * va / (na - 1) + vb * vb / (nb - 1));
    return {t, degrees, 2 * cdf(boost::math::students_t{degrees}, -std::abs(t))};
}

}  // namespace ntru::app
