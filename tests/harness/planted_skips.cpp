// The input of planted_skips.py. CTest does not run these cases by itself.
#include <gtest/gtest.h>

TEST(Planted, passes) { SUCCEED(); }
TEST(Planted, unexpected) { GTEST_SKIP() << "planted"; }
TEST(Planted, expected) { GTEST_SKIP() << "no skip is expected here"; }
