ntru_family(bliss
  NTL reference.cpp)
