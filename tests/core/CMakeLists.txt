ntru_test(library SOURCES error_test.cpp)
