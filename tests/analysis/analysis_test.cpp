#include "ntru/analysis.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <numbers>

#include "analysis/failure.hpp"
#include "support/estimates.hpp"

namespace ntru::testing {
namespace {

bool warns(const std::string& set, std::string_view phrase) {
    return std::ranges::any_of(estimate_of(set).warnings, [&](const std::string& warning) {
        return warning.find(phrase) != warning.npos;
    });
}

TEST(Estimate, TakesAProblemDirectly) {
    // Kyber768's specification gives 183 bits.
    const Estimate kyber = estimate(
        LatticeProblem{.n = 768, .q = 3329, .secret = "binomial:2", .error = "binomial:2"});
    EXPECT_NEAR(bits_of(kyber, "primal"), 183, 2);
}

TEST(Estimate, CallsTheSmallestSetsToysAndStaysWithinTheirDimension) {
    for (const char* set :
         {"ntru-textbook n=2 q=2", "ntru-textbook n=7 q=1073741824 p=1073741823", "ntru-hrss n=5",
          "ntru-hps n=5 q=2 w=2 allow_failures=true", "sntrup p=2 q=7 w=1 allow_failures=true",
          "ntru-textbook n=3 q=4 form=1998 df=2 dg=1 dr=1", "ntru-textbook n=61 q=512"}) {
        const Estimate result = estimate_of(set);
        EXPECT_TRUE(result.toy) << set;
        for (const AttackCost& cost : result.attacks) {
            EXPECT_GE(cost.block_size, 2) << set;
            EXPECT_LE(cost.block_size, cost.dimension) << set;
        }
        EXPECT_LE(failure_rate(ParameterSet::parse(set)).log2.value_or(0), 0) << set;
    }
}

TEST(Estimate, WarnsWhereItsFiguresOrAClaimMislead) {
    EXPECT_TRUE(warns("ntru-hrss n=509 q=65536", "overstretched"));
    EXPECT_TRUE(warns("ntru-textbook n=512 q=2048", "composite"));
    EXPECT_TRUE(warns("ntru-hps n=509 q=2048 nist_level=3", "out of line"));
    EXPECT_FALSE(warns("ntru-hps n=701 q=2048 nist_level=3", "out of line"));
}

TEST(BuiltInSets, HaveTheLabelsThatTheirFiguresGive) {
    for (const ParameterSet& set : ParameterSet::catalogue()) {
        const auto has = [&](const char* name) {
            return std::ranges::count(set.labels(), name, &Label::name) > 0;
        };
        EXPECT_EQ(has("toy"), estimate(set).classical_bits < 80) << set.name();
        EXPECT_EQ(has("unreliable"), failure_rate(set).log2.value_or(-HUGE_VAL) > -64)
            << set.name();
        EXPECT_TRUE(!set.nist_level() || estimate(set).warnings.empty()) << set.name();
    }
}

// log2 of the chance of at least `heads` in n fair tosses.
double binomial_tail(int n, int heads) {
    const auto log_ways = [n](int k) {
        return std::lgamma(n + 1) - std::lgamma(k + 1) - std::lgamma(n - k + 1);
    };
    double sum = 0;
    for (int k = heads; k <= n; ++k) sum += std::exp(log_ways(k) - log_ways(heads));
    return (std::log(sum) + log_ways(heads)) / std::numbers::ln2 - n;
}

TEST(Failure, GivesTheBinomialTailAtAnyDepth) {
    for (const auto& [n, heads] :
         {std::pair{20, 13}, {1000, 1000}, {2000, 1800}, {5000, 4900}, {400000, 217000}}) {
        const analysis::Noise noise{{{1, {{Distribution::uniform(0, 1), n}}, 0, heads - 1}}, ""};
        EXPECT_NEAR(analysis::log2_failure(noise), binomial_tail(n, heads), 0.05) << n;
    }
}

TEST(Failure, IsZeroUpToTheRuleAndNotBeyond) {
    EXPECT_FALSE(failure_rate(ParameterSet::named("sntrup761")).log2);
    EXPECT_FALSE(failure_rate(ParameterSet::parse("ntru-hps n=509 q=2048 w=254")).log2);
    // All 512 terms must be 1 in one of 509 coefficients.
    const auto beyond =
        failure_rate(ParameterSet::parse("ntru-hps n=509 q=2048 w=256 allow_failures=true"));
    EXPECT_NEAR(beyond.log2.value_or(0), std::log2(509) - 512 * std::log2(3), 0.01);
}

TEST(Search, FindsEachPublishedSetOrOneThatDominatesIt) {
    for (const char* name : {"ntruhps2048509", "ntruhps2048677", "ntruhps4096821", "ntruhrss701",
                             "sntrup653", "sntrup761", "ntrulpr653", "newhope512cca"}) {
        const ParameterSet published = ParameterSet::named(name);
        const Sizes& sizes = published.sizes();
        const double bits = estimate(published).classical_bits;
        const auto found = search({.family = published.family(),
                                   .classical_bits = bits,
                                   .bytes = std::max(sizes.public_key, sizes.ciphertext),
                                   .max_degree = 830,
                                   .count = 1});
        ASSERT_EQ(found.size(), 1U) << name;
        EXPECT_GE(estimate(found[0]).classical_bits, bits) << name;
        EXPECT_LE(found[0].sizes().public_key + found[0].sizes().ciphertext,
                  sizes.public_key + sizes.ciphertext)
            << name;
    }
}

}  // namespace
}  // namespace ntru::testing
