#include <gtest/gtest.h>

#include <tuple>

#include "support/estimates.hpp"

namespace ntru::testing {
namespace {

// The figures are from John Schanck's estimator.
TEST(Estimate, MatchesNtrusDesigners) {
    for (const auto& [set, primal, hybrid] : {std::tuple{"ntruhps2048509", 106, 105},
                                              {"ntruhps2048677", 144, 144},
                                              {"ntruhps4096821", 179, 178},
                                              {"ntru-hps n=821 q=1024", 174, 152},
                                              {"ntruhrss701", 136, 134}}) {
        EXPECT_NEAR(bits_of(estimate_of(set), "primal"), primal, 2) << set;
        EXPECT_NEAR(bits_of(estimate_of(set), "hybrid"), hybrid, 4) << set;
    }
}

}  // namespace
}  // namespace ntru::testing
