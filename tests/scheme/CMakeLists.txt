ntru_test(library SOURCES back_end_test.cpp custom_signer_test.cpp kem_test.cpp spans_test.cpp)
