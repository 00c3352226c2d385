ntru_test(catalogue
  SOURCES every_cca_kem_test.cpp every_family_test.cpp every_kem_test.cpp every_signer_test.cpp
  NTL_SOURCES engines_agree_test.cpp parameters_test.cpp strategies_test.cpp
  LIBRARIES ntru_test_sets)
ntru_test(footprint SOURCES footprint_test.cpp LIBRARIES ntru_test_sets)
