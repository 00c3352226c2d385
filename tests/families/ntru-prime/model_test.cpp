#include <gtest/gtest.h>

#include <tuple>

#include "support/estimates.hpp"

namespace ntru::testing {
namespace {

// The figures are those of round 3.
TEST(Estimate, MatchesNtruPrimesDesigners) {
    for (const auto& [set, bits, tolerance] : {std::tuple{"sntrup653", 129, 4},
                                               {"sntrup761", 153, 4},
                                               {"sntrup857", 175, 4},
                                               {"ntrulpr653", 130, 2},
                                               {"ntrulpr761", 155, 2},
                                               {"ntrulpr857", 176, 2}}) {
        EXPECT_NEAR(bits_of(estimate_of(set), "primal"), bits, tolerance) << set;
        EXPECT_NEAR(bits_of(estimate_of(set), "dual"), bits, tolerance) << set;
    }
}

}  // namespace
}  // namespace ntru::testing
