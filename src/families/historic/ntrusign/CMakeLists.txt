ntru_family(ntrusign
  NTL reference.cpp)
