ntru_test(ring SOURCES gtest_test.cpp parse_test.cpp ring_test.cpp strategies_test.cpp)
