ntru_family(lindner_peikert
  NTL reference.cpp)
