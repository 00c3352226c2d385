ntru_test(kernels SOURCES bounded_test.cpp ntt_test.cpp product_test.cpp)
