ntru_test(families SOURCES known_answers_test.cpp rejection_test.cpp
                   NTL_SOURCES model_test.cpp)
