ntru_test(library SOURCES formats_test.cpp)
