ntru_test(ring SOURCES parse_test.cpp ring_test.cpp strategies_test.cpp)
