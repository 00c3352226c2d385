ntru_family(ees
  FAST fast.cpp fast_generators.cpp
  NTL reference.cpp)
