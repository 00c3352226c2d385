ntru_test(families NTL_SOURCES papers_test.cpp rlwe-exchange/reconciliation_test.cpp)
