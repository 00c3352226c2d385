ntru_test(library SOURCES gaussian_test.cpp)
