ntru_test(library SOURCES hash_test.cpp random_test.cpp)
ntru_test(fetch SOURCES fetch_test.cpp)
