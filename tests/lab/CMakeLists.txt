ntru_test(library SOURCES lab_test.cpp)
