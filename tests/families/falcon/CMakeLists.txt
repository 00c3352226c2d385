ntru_test(families SOURCES signing_test.cpp NTL_SOURCES keys_test.cpp)
