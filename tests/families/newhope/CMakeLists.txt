ntru_test(families SOURCES keys_test.cpp known_answers_test.cpp rejection_test.cpp
                   NTL_SOURCES model_test.cpp)
