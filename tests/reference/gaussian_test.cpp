#include "ntru/gaussian.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>

#include "support/errors.hpp"
#include "support/seeded.hpp"

namespace ntru::testing {
namespace {

// Pearson's statistic against the exact distribution, in 21 bins: 20 degrees of freedom.
double chi_squared(const std::vector<std::int64_t>& samples, double sigma) {
    const double width = std::ceil(sigma / 3.2);
    const auto bin = [&](std::int64_t x) {
        return static_cast<std::size_t>(
            std::clamp(std::round(static_cast<double>(x) / width), -10.0, 10.0) + 10);
    };
    std::array<double, 21> weights{}, counts{};
    double total = 0;
    for (std::int64_t x = -5000; x <= 5000; ++x) {
        const double weight = std::exp(-static_cast<double>(x * x) / (2 * sigma * sigma));
        weights[bin(x)] += weight;
        total += weight;
    }
    for (const std::int64_t x : samples) ++counts[bin(x)];
    double sum = 0;
    for (std::size_t i = 0; i < counts.size(); ++i) {
        const double expected = weights[i] / total * static_cast<double>(samples.size());
        sum += std::pow(counts[i] - expected, 2) / expected;
    }
    return sum;
}

TEST(GaussianSamplers, FitTheExactDistributionAndWouldNotWithSigmaTwoPercentOff) {
    constexpr double once_in_a_million = 65.4;
    SeededRandom random = seeded(11);
    for (const GaussianMethod method : gaussian_methods) {
        for (const double sigma : {3.19, 215.0}) {
            const auto fit = [&](double factor) {
                return chi_squared(GaussianSampler{sigma * factor, method}.sample(200'000, random),
                                   sigma);
            };
            EXPECT_LT(fit(1), once_in_a_million) << name_of(method) << " " << sigma;
            EXPECT_GT(fit(sigma < 4 ? 1.02 : 0.98), once_in_a_million)
                << name_of(method) << " " << sigma;
        }
    }
}

TEST(GaussianSamplers, WorkAtTheEndsOfTheirRangeAndRefuseWhatIsBeyond) {
    SeededRandom random = seeded(12);
    for (const GaussianMethod method : gaussian_methods) {
        // For σ = 1/2, zero has the chance 1/(1 + 2e^-2 + 2e^-8).
        const auto zeros =
            std::ranges::count(GaussianSampler{0.5, method}.sample(10'000, random), 0);
        EXPECT_NEAR(static_cast<double>(zeros), 7866, 200) << name_of(method);
        double squares = 0;
        for (const auto x : GaussianSampler{4096, method}.sample(10'000, random))
            squares += static_cast<double>(x * x);
        EXPECT_NEAR(std::sqrt(squares / 10'000), 4096, 150) << name_of(method);
    }
    for (const double sigma : {0.4, 4097.0, std::nan("")}) {
        EXPECT_TRUE(refuses([&] { const GaussianSampler sampler{sigma}; }, {"0.5 to 4096"}));
    }
}

TEST(RandomBits, AreCountedAndComeLowestFirst) {
    SeededRandom source = seeded(1), copy = source;
    const Bytes bytes = random_bytes(copy, 512);
    RandomBits bits{source};
    EXPECT_EQ(bits.take(3), bytes[0] & 7U);
    EXPECT_EQ(bits.take(13), (bytes[0] | unsigned{bytes[1]} << 8) >> 3);
    EXPECT_TRUE(bits.chance(1) && !bits.chance(0) && bits.below(1) == 0);
    EXPECT_EQ(bits.used(), 16U);
}

}  // namespace
}  // namespace ntru::testing
