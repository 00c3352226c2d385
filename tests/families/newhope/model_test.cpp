#include <gtest/gtest.h>

#include <tuple>

#include "support/estimates.hpp"

namespace ntru::testing {
namespace {

// The figures are from the designers' PQsecurity.py.
TEST(Estimate, MatchesNewHopesDesigners) {
    for (const auto& [set, primal, dual] : {std::tuple{"newhope512cca", 112, 112},
                                            {"newhope1024cca", 259, 257},
                                            {"newhope n=1024 q=12289 k=16", 282, 281}}) {
        EXPECT_NEAR(bits_of(estimate_of(set), "primal"), primal, 2) << set;
        EXPECT_NEAR(bits_of(estimate_of(set), "dual"), dual, 2) << set;
    }
}

TEST(Failure, StaysUnderNewHopesPublishedBounds) {
    EXPECT_LT(failure_rate(ParameterSet::named("newhope512cca")).log2.value_or(0), -213);
    EXPECT_LT(failure_rate(ParameterSet::named("newhope1024cca")).log2.value_or(0), -216);
}

}  // namespace
}  // namespace ntru::testing
