ntru_test(families SOURCES known_answers_test.cpp rejection_test.cpp
                   NTL_SOURCES irreducible_test.cpp model_test.cpp rules_test.cpp)
