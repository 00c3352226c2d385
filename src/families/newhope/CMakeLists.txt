ntru_family(newhope
  FAST fast.cpp
  NTL reference.cpp)
