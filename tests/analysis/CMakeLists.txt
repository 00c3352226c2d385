ntru_test(library SOURCES analysis_test.cpp)
