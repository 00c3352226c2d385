#include "ntru/gtest.hpp"

namespace ntru {
namespace {

TEST(SamePoly, AcceptsEqualPolynomialsWhateverTheirStrategies) {
    const Ring ring = Ring::cyclic(7, 41);
    EXPECT_TRUE(same_poly(ring.with_strategy(Strategy::ntl).poly({42, -1}), ring.poly({1, 40})));
}

TEST(SamePoly, ShowsTheFirstFiveDifferencesAndWhereTheyEnd) {
    const Ring ring = Ring::cyclic(9, 41);
    const auto result = same_poly(ring.poly({0, 40, 2, 0, 4, 5, 6, 7}), ring.zero());
    EXPECT_FALSE(result);
    EXPECT_STREQ(result.message(),
                 "6 of 9 coefficients differ in Z_41[x]/(x^9 - 1)\n"
                 "  x^1: got 40, expected 0, off by -1\n"
                 "  x^2: got 2, expected 0, off by 2\n"
                 "  x^4: got 4, expected 0, off by 4\n"
                 "  x^5: got 5, expected 0, off by 5\n"
                 "  x^6: got 6, expected 0, off by 6\n"
                 "  and so on, up to x^7");
}

TEST(SamePoly, NamesBothRingsWhenTheyDiffer) {
    const auto result = same_poly(Ring::cyclic(7, 41).one(), Ring::negacyclic(7, 41).one());
    EXPECT_FALSE(result);
    EXPECT_STREQ(result.message(),
                 "it is in Z_41[x]/(x^7 - 1), and was expected in Z_41[x]/(x^7 + 1)");
}

}  // namespace
}  // namespace ntru
