ntru_test(families NTL_SOURCES textbook_test.cpp)
